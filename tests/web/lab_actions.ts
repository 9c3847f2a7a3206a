// What the lab's tests do to the page, and read from it.
import { expect, type Locator, type Page } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
import { button, field, savedFile, savedText, sourcePath, test } from "./fixtures";

/** An empty grid of 8 by 4 with the start at 0,1 and the goal at 7,1. */
export const room = (...algorithms: string[]) =>
  `/#v=1&world=grid&size=8x4&piece=robot&a=${algorithms.join("&a=")}&ends=8-15&cells=32o`;

export const panel = (page: Page, index: number) => page.locator(".panel").nth(index);
export const board = (page: Page) => panel(page, 0).locator("canvas");
export const grouped = (number: number) => number.toLocaleString("en");
export const example = (name: string) => readFileSync(sourcePath(`examples/${name}`), "utf8");

/** Where a cell of the first board is on the page. */
export async function pointOf(page: Page, x: number, y: number, columns = 8, rows = 4) {
  const box = await board(page).boundingBox();
  if (!box) throw new Error("there is no board");
  const size = Math.min(box.width / columns, box.height / rows);
  const along = (middle: number, cell: number, cells: number) => middle + (cell + 0.5 - cells / 2) * size;
  return { x: along(box.x + box.width / 2, x, columns), y: along(box.y + box.height / 2, y, rows) };
}

export async function pointAt(page: Page, x: number, y: number, columns = 8, rows = 4) {
  const point = await pointOf(page, x, y, columns, rows);
  await page.mouse.move(point.x, point.y);
}

export async function drag(page: Page, from: [number, number], to: [number, number]) {
  await pointAt(page, ...from);
  await page.mouse.down();
  await pointAt(page, ...to);
  await page.mouse.up();
}

export async function enter(within: Page | Locator, label: string, text: string) {
  await field(within, label).fill(text);
  await field(within, label).press("Enter");
}

export async function expectCounts(within: Locator, counts: { expanded: number; generated: number }) {
  await expect(field(within, "Expanded")).toHaveText(grouped(counts.expanded));
  await expect(field(within, "Generated")).toHaveText(grouped(counts.generated));
}

export async function chooseFiles(page: Page, files: Record<string, string | Buffer>, label = "Open file") {
  const chosen = Object.entries(files).map(([name, content]) => ({
    name,
    mimeType: "text/plain",
    buffer: Buffer.from(content),
  }));
  // Driven by BiDi, Firefox opens the dialogue of an input only once.
  await button(page, label).locator("+ input").setInputFiles(chosen);
}

/** All of the set-up, as Save lab writes it. */
export async function savedLab(page: Page) {
  const text = await savedText(page, "Save lab");
  return JSON.parse(text) as { algorithms: string[]; problem: Record<string, string> };
}

export async function shownCommand(page: Page): Promise<string> {
  await expect(page.locator(".panel[aria-busy=false]").first()).toBeVisible();
  await expect(page.locator(".panel[aria-busy=true]")).toHaveCount(0);
  if ((await page.locator(".command[open]").count()) === 0) await page.locator(".command summary").click();
  return (await page.locator(".command code").textContent()) ?? "";
}

const problemButton = (page: Page) => page.getByRole("button", { name: /^Save problem/ }).innerText();

/** The text of the file that is offered below the command. */
export async function savedProblem(page: Page): Promise<string> {
  await shownCommand(page);
  return savedText(page, await problemButton(page));
}

/** Does what the page says, in a folder of its own, and compares the command's table with the panels. */
export async function expectCommandAgrees(page: Page) {
  const command = await shownCommand(page);
  const folder = test.info().outputPath("command");
  mkdirSync(folder, { recursive: true });
  if (await page.getByText(/^Save \S+ first/).isVisible()) {
    const { name, text } = await savedFile(page, await problemButton(page));
    writeFileSync(path.join(folder, name), text);
  }
  const output = execFileSync("sh", { input: command, cwd: folder, encoding: "utf8", stdio: "pipe" });
  const lines = output.trim().split("\n");
  const [heading, ...rows] = lines
    .slice(lines.findIndex((line) => line.startsWith("algorithm")))
    .map((line) => line.split(/ {2,}/));
  expect(rows.length).toBeGreaterThanOrEqual(await page.locator(".panel").count());
  for (const [index, each] of (await page.locator(".panel").all()).entries()) {
    const count = (name: string) => Number(rows[index][heading.indexOf(name)].replaceAll(",", ""));
    await expectCounts(each, { expanded: count("expanded"), generated: count("generated") });
  }
}
