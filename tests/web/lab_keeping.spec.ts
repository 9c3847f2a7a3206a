// Nothing that was set up in the lab is lost.
import { expect, type Page } from "@playwright/test";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { button, field, savedText, sourcePath, test } from "./fixtures";
import { chooseFiles, drag, enter, expectCommandAgrees, panel, room, savedLab } from "./lab_actions";

const tab = (page: Page, name: string) => page.getByRole("link", { name });
const size = (page: Page) => field(page, "Size");
const start = (page: Page) => field(page, "From");

/** The set-up of a map that no link can hold, with nothing as it was. */
async function editLargeMap(page: Page) {
  await button(page, "512 × 512").click();
  await field(page, "Piece").selectOption("king");
  await field(panel(page, 0), "Algorithm").selectOption("greedy");
  await enter(page, "From", "1,1");
  await enter(page, "To", "2,2; 3,1");
  await expect(page.getByText("too large for a link")).toBeVisible();
  return savedLab(page);
}

/** The page warns of leaving while it is still storing. */
async function reloadWhenStored(page: Page) {
  await page.waitForFunction(() => dispatchEvent(new Event("beforeunload", { cancelable: true })));
  await page.reload();
}

test("an edit outlives Chess, a reload, and Back through both", async ({ page }) => {
  await page.goto(room("a-star", "lg"));
  await drag(page, [4, 0], [4, 2]);
  await tab(page, "Chess").click();
  await reloadWhenStored(page);
  await tab(page, "Search lab").click();
  await expect(page).toHaveURL(/cells=4ox7ox7ox11o$/);

  await enter(page, "From", "2,2");
  await page.goBack();
  await expect(tab(page, "Chess")).toHaveAttribute("aria-current", "page");
  await page.goBack();
  await expect(page).toHaveURL(/ends=18-15&cells=4ox7ox7ox11o$/);
  await expect(start(page)).toHaveValue("2,2");
});

test("a leap from another page to an earlier entry of the history finds the latest edit", async ({
  page,
  browserName,
}) => {
  test.skip(browserName === "firefox", "it keeps the page alive, and its driver then waits for a load");
  await page.goto(room("a-star", "lg"));
  await enter(page, "From", "1,1");
  await tab(page, "Chess").click();
  await tab(page, "Search lab").click();
  await enter(page, "From", "2,2");
  await expect(page).toHaveURL(/ends=18-15/);
  await page.goto("/licences.txt");
  await page.evaluate(() => history.go(-3));
  await expect(start(page)).toHaveValue("2,2");
});

test("a saved lab opens whatever the order of its keys", async ({ page }) => {
  await page.goto("/");
  await button(page, "Romania").click();
  const { problem, ...others } = await savedLab(page);
  await button(page, "Maze").click();
  await chooseFiles(page, { "sorted.json": JSON.stringify({ problem, ...others }) });
  await expect(start(page)).toHaveValue("Arad");
});

test("an example replaces nothing: Back, Undo and Recent all lead to the edited board", async ({ page }) => {
  await page.goto(room("a-star", "lg"));
  await enter(page, "From", "2,2");
  const edited = await savedLab(page);
  await button(page, "Maze").click();
  await button(page, "Undo").click();
  expect(await savedLab(page)).toEqual(edited);
  await button(page, "Redo").click();
  await enter(page, "Size", "9");
  await reloadWhenStored(page);
  await expect(size(page)).toHaveValue("9 × 9");

  await page.goBack();
  await expect(size(page)).toHaveValue("8 × 4");
  expect(await savedLab(page)).toEqual(edited);
  await page.goForward();
  await expect(size(page)).toHaveValue("9 × 9");
  await button(page, "Recent").click();
  await page.getByRole("button", { name: /^Link/ }).click();
  await expect(size(page)).toHaveValue("8 × 4");
  expect(await savedLab(page)).toEqual(edited);
});

test("a large map's whole set-up outlives a reload, an example and a new visit", async ({ page }) => {
  await page.goto("/");
  const edited = await editLargeMap(page);
  await reloadWhenStored(page);
  expect(await savedLab(page)).toEqual(edited);
  await button(page, "Maze").click();
  await reloadWhenStored(page);
  await expect(size(page)).toHaveValue("25 × 25");
  await page.goBack();
  await expect(size(page)).toHaveValue("512 × 512");
  expect(await savedLab(page)).toEqual(edited);
  await page.goto("/?again");
  expect(await savedLab(page)).toEqual(edited);
});

test("two browser tabs keep their own work", async ({ page, context }) => {
  await page.goto("/");
  await editLargeMap(page);
  await reloadWhenStored(page);
  const other = await context.newPage();
  await other.goto("/");
  await expect(start(other)).toHaveValue("1,1");
  await enter(other, "From", "0,2");
  await reloadWhenStored(other);
  await page.bringToFront();
  await reloadWhenStored(page);
  await expect(start(page)).toHaveValue("1,1");
  await enter(page, "From", "2,0");
  await reloadWhenStored(page);
  await reloadWhenStored(other);
  await expect(start(page)).toHaveValue("2,0");
  await expect(start(other)).toHaveValue("0,2");
});

for (const [fault, words] of [
  ["QuotaExceededError", "storage is full"],
  ["SecurityError", "does not let this page store"],
]) {
  test(`a storage that fails with ${fault} is said, and a link still keeps what it can`, async ({ page }) => {
    await page.addInitScript((name) => {
      const refuse = () => {
        throw new DOMException("", name);
      };
      if (name === "SecurityError") IDBFactory.prototype.open = refuse;
      else IDBObjectStore.prototype.put = refuse;
    }, fault);
    await page.goto("/");
    await enter(page, "From", "2,2");
    await expect(page.getByRole("alert")).toContainText(words);
    await tab(page, "Chess").click();
    await page.reload();
    await tab(page, "Search lab").click();
    await expect(start(page)).toHaveValue("2,2");

    await button(page, "512 × 512").click();
    await expect(page.getByRole("alert")).toContainText("A reload would lose this problem");
    expect(await page.evaluate(() => dispatchEvent(new Event("beforeunload", { cancelable: true })))).toBe(
      false,
    );
  });
}

test("a saved lab restores everything, and a damaged or later one is refused by name", async ({ page }) => {
  const ends = "ends=8-15-2&chargers=3-4";
  await page.goto(
    `/#v=2&a=a-star:h1,weight=2&a=lg&a=greedy&world=grid&size=8x4&piece=king&battery=9&goals=any&${ends}&cells=x31o`,
  );
  const text = await savedText(page, "Save lab");
  const link = page.url();
  expect(link).toContain(`goals=any&battery=9&${ends}&cells=x31o`);
  await button(page, "Maze").click();
  const maze = page.url();
  for (const [content, words] of [
    [text.slice(0, -20), "it is not whole JSON"],
    [text.replace('"foray-lab": 1', '"foray-lab": 2'), "it comes from a later version"],
    [text.replace("x31o", "x30o"), "its cells do not fill its size"],
    [text.replace('"king"', "7"), "its 'piece' must be text"],
  ]) {
    await chooseFiles(page, { "mine.json": content });
    await expect(page.getByRole("alert")).toContainText(`mine.json cannot be opened: ${words}`);
    await expect(page).toHaveURL(maze);
  }
  await chooseFiles(page, { "mine.json": `\ufeff${text.replaceAll("\n", "\r\n")}` });
  await expect(page).toHaveURL(link);
});

const frozen = sourcePath("tests/compatibility");
const releases = readdirSync(frozen).filter((release) => existsSync(path.join(frozen, release, "links.txt")));

test("the links and saved labs of every release open whole", async ({ page }) => {
  expect(releases.length).toBeGreaterThan(0);
  const sorted = (link: string) =>
    [...new URLSearchParams(link.slice(link.indexOf("#") + 1))].sort(([left], [right]) =>
      left.localeCompare(right),
    );
  for (const release of releases) {
    const read = (name: string) => readFileSync(path.join(frozen, release, name), "utf8");
    for (const link of read("links.txt").trim().split("\n")) {
      await page.goto(`/${link}`);
      await page.waitForFunction(() => history.state !== null); // The page has written the link anew.
      expect(sorted(page.url())).toEqual(sorted(link));
      await expect(page.locator(".lab > .alert")).toHaveCount(0);
      await expectCommandAgrees(page);
    }
    for (const name of readdirSync(path.join(frozen, release)).filter((each) =>
      each.endsWith(".foray.json"),
    )) {
      await chooseFiles(page, { [name]: read(name) });
      await expect
        .poll(() => savedLab(page))
        .toMatchObject(JSON.parse(read(name)) as Record<string, unknown>);
    }
  }
});
