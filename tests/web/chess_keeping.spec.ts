import { expect } from "@playwright/test";
import { readdirSync, readFileSync } from "node:fs";
import { heading, load, moves, sitDown, type } from "./chess_page";
import { button, field, savedText, sourcePath, test } from "./fixtures";

test("a second tab follows the game, and a stale one cannot overwrite it", async ({ page, context }) => {
  await sitDown(page, "human");
  await type(page, "e4");
  const [second, stale] = [await context.newPage(), await context.newPage()];
  await stale.addInitScript(() => addEventListener("storage", (event) => event.stopImmediatePropagation()));
  for (const tab of [second, stale]) {
    await tab.goto("/#chess");
    await expect(moves(tab)).toHaveText(["e4"]);
  }
  await field(stale, "Move").fill("c5");
  await page.bringToFront();
  await type(page, "e5", "Nf3");
  await expect(moves(second)).toHaveText(["e4", "e5", "Nf3"]);

  await stale.bringToFront();
  await button(stale, "Play").click();
  await expect(stale.getByRole("alert")).toContainText("another tab");
  await button(stale, "Turn the board").click();
  await page.reload();
  for (const tab of [page, stale]) await expect(moves(tab)).toHaveText(["e4", "e5", "Nf3"]);
});

test("New game, Load and Take back put the game aside, and a reload keeps it", async ({ page }) => {
  await sitDown(page, "human");
  await type(page, "e4", "e5", "f4");
  await button(page, "New game").click();
  await expect(moves(page)).toHaveCount(0);
  await button(page, "Undo").click();
  await expect(moves(page)).toHaveText(["e4", "e5", "f4"]);

  for (const left of [2, 1]) {
    await button(page, "Take back").click();
    await expect(moves(page)).toHaveCount(left);
  }
  await type(page, "c5");
  await load(page, "1. d4 *");
  await page.reload();
  const earlier = field(page, "Earlier games").getByRole("listitem");
  await expect(earlier).toHaveText([/1 move, to c5/, /2 moves, to f4/]);
  await earlier.nth(1).click();
  await expect(moves(page)).toHaveText(["e4", "e5", "f4"]);
  expect(await savedText(page, "Save all")).toMatch(/1\. d4 \*[^]*1\. e4 c5 \*/);

  await button(page, "Delete all").click();
  await button(page, "Cancel").click();
  await expect(earlier).toHaveCount(2);
  await button(page, "Delete all").click();
  await button(page, "Delete").click();
  await expect(earlier).toHaveCount(0);
});

test("Resign asks who does, and Take back then withdraws only the result", async ({ page }) => {
  await sitDown(page, "human");
  await type(page, "e4", "e5");
  await button(page, "Resign").click();
  await button(page, "Black resigns").click();
  await expect(heading(page)).toHaveText("1-0 (resignation)");
  await button(page, "Take back").click();
  await expect(heading(page)).toHaveText("White to move");
  await expect(moves(page)).toHaveText(["e4", "e5"]);

  await field(page, "Black").selectOption("obliging");
  await button(page, "Seat them in this game").click();
  await button(page, "Resign").click();
  await button(page, "White resigns").click();
  await expect(heading(page)).toHaveText("0-1 (resignation)");
  await button(page, "Take back").click();
  await expect(heading(page)).toHaveText("White to move");
  await expect(moves(page)).toHaveText(["e4", "e5"]);
});

test("a stored game that cannot be read is kept, and a full storage is told", async ({ page }) => {
  await page.goto("/licences.txt");
  await page.evaluate(() => localStorage.setItem("foray.chess/1", '{"pgn": "1. e4 e4 *"}'));
  await page.goto("/#chess");
  await expect(heading(page)).toHaveText("The game could not be opened");
  await button(page, "New game").click();
  expect(await savedText(page, "Save all")).toBe("1. e4 e4 *");

  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("", "QuotaExceededError");
    };
  });
  await button(page, "Turn the board").click();
  await expect(page.getByRole("alert")).toContainText("storage is full");
});

interface Stored {
  pgn: string;
  offer: string | null;
  settings: Record<"white" | "black" | "level" | "bottom", string>;
}

const releases = sourcePath("tests/compatibility");
const samples = readdirSync(releases, { recursive: true, encoding: "utf8" });
for (const sample of samples.filter((name) => name.endsWith("stored-game.json"))) {
  test(`the game of ${sample} opens whole`, async ({ page }) => {
    const storage = JSON.parse(readFileSync(`${releases}/${sample}`, "utf8")) as Record<string, string>;
    const { pgn, offer, settings } = JSON.parse(storage["foray.chess/1"]) as Stored;
    const earlier = JSON.parse(storage["foray.chess.earlier/1"] ?? "[]") as Stored[];
    await page.goto("/licences.txt");
    await page.evaluate((entries) => void Object.assign(localStorage, entries), storage);
    await page.goto("/#chess");
    await expect(moves(page).first()).toBeVisible();
    expect(await savedText(page, "Save PGN")).toBe(pgn);
    await expect(page.locator(".offer")).toHaveText(offer ? [new RegExp(`^${offer} offers`, "i")] : []);
    await expect(field(page, "White")).toHaveValue(settings.white);
    await expect(field(page, "Black")).toHaveValue(settings.black);
    await expect(field(page, "Agents think")).toHaveValue(settings.level);
    await expect(page.locator("rect[data-square]").first()).toHaveAttribute(
      "data-square",
      settings.bottom === "white" ? "a1" : "h8",
    );
    await expect(field(page, "Earlier games").getByRole("listitem")).toHaveCount(earlier.length);
  });
}
