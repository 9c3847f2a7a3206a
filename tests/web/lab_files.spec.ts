import { expect, type Locator, type Page } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { button, field, foray, solve, sourcePath, test } from "./fixtures";
import {
  chooseFiles,
  enter,
  example,
  expectCommandAgrees,
  expectCounts,
  panel,
  pointAt,
  room,
  savedProblem,
} from "./lab_actions";

const card = (page: Page) => page.getByRole("region", { name: "The opened file" });

test.beforeEach(({ page }) => page.goto(room("uniform-cost", "breadth-first")));

test("files open as they were saved, and are saved as they were opened", async ({ page }) => {
  for (const name of ["rooms.vw", "chargers.vw"]) {
    const grid = example(name);
    await chooseFiles(page, { [name]: Buffer.from(`\ufeff${grid.replaceAll("\n", "\r\n")}`, "utf16le") });
    await expect(card(page)).toContainText(name);
    await expectCounts(panel(page, 1), solve(grid, "-a", "breadth-first"));
    expect(await savedProblem(page)).toBe(grid);
  }
  await expect(card(page)).toContainText("plain floor without a battery");

  const map = "type octile\nheight 2\nwidth 4\nmap\nT..W\n@S.G\n";
  await chooseFiles(page, { "pond.map": map });
  await expect(card(page)).toContainText("pond.map has no start of its own; the lab put it at 1,0");
  expect(await savedProblem(page)).toBe(map);
  await expect(
    page.getByText("That file lacks the piece, the start, the goals and the algorithms"),
  ).toBeVisible();
  await button(page, "Read it differently").click();
  await enter(card(page), "Legend", "T=10");
  await expect(page.locator(".command code")).toContainText("a..W\n@...");
  await expectCommandAgrees(page);

  await chooseFiles(page, { "torn.vw": "3\n2\n@_*\n_x_\n" });
  await expect(page.getByRole("alert")).toContainText("torn.vw:4:2: unknown character 'x'");
  await expect(field(page, "Size")).toHaveValue("4 × 2");
  await chooseFiles(page, { "eight.tiles": example("eight.tiles") });
  await expect(page.getByRole("alert")).toContainText("for the world 'tiles', which the lab does not show");
});

test("mazes, Pacman layouts and matrices give the command line's counts", async ({ page }) => {
  const files = {
    "swamp.txt": example("swamp.txt"),
    "pacman.lay": "%%%%%%\n%P  .%\n% %% %\n%.  G%\n%%%%%%\n",
    "sheet.csv": "Kosten für März\nS;2,5;0\n1;9;1\n1;0,5;G\n",
  };
  for (const [name, text] of Object.entries(files)) {
    await chooseFiles(page, { [name]: Buffer.from(text, "latin1") });
    await expect(card(page)).toContainText(name);
    const expected = solve(text, "-a", "uniform-cost");
    await expectCounts(panel(page, 0), expected);
    await expect(field(panel(page, 0), "Cost")).toHaveText(String(expected.cost));
  }
  await expect(card(page)).toContainText("sheet.csv: passed over line 1");
  await pointAt(page, 1, 2, 3, 3);
  await expect(panel(page, 0)).toContainText("1,2 · cost 0.5");
});

test("a file that can be read in two ways is asked about", async ({ page }) => {
  await chooseFiles(page, { "bits.txt": "0110\n0000\n1101\n" });
  await expect(page.getByRole("alert")).toContainText("either could be the wall");
  await button(page, "Use 1=wall 0=1").click();
  await expect(page).toHaveURL(/world=maze.*cells=o2x5o2xox$/);

  await chooseFiles(page, { "square.txt": "0 2 3\n2 0 4\n3 4 0\n" });
  await expect(page.getByRole("alert")).toContainText("fits several worlds");
  await field(page, "Read as").selectOption("maze");
  await expect(page).toHaveURL(/costs=1_2_3_2_1_4_3_4_1&/);
});

test("on a large map the counters stay within their panels, and clear of the timeline", async ({ page }) => {
  const map = `type octile\nheight 400\nwidth 400\nmap\n${`${".".repeat(400)}\n`.repeat(400)}`;
  await chooseFiles(page, { "plain.map": map });
  await expect(field(panel(page, 0), "Cost")).toHaveText("564.27121");
  const box = async (part: Locator) => (await part.boundingBox())!;
  const [words, timeline] = [await box(panel(page, 0).locator(".words")), await box(field(page, "Timeline"))];
  expect(words.y + words.height).toBeLessThan(timeline.y);

  await button(page, "Add algorithm").click();
  await button(page, "Add algorithm").click();
  const [cost, whole] = [await box(field(panel(page, 0), "Cost")), await box(panel(page, 0))];
  expect(cost.x + cost.width).toBeLessThan(whole.x + whole.width);
  await pointAt(page, 210, 130, 400, 400);
  const readout = panel(page, 0).locator(".readout");
  await expect(readout).toContainText("· f ");
  expect(await readout.evaluate((line) => line.scrollWidth - line.clientWidth)).toBe(0);
});

test("a scenario asks for the file that it needs, and shows any of its rows", async ({ page }) => {
  for (const [scenario, other, row] of [
    ["island.scen", "island.map", 3],
    ["doors.scen", "doors.patch", 2],
  ] as const) {
    await chooseFiles(page, { [scenario]: example(scenario) });
    await expect(page.getByRole("alert")).toContainText(`'${other}' is needed too`);
    await chooseFiles(page, { [other]: example(other) }, "Add a file");
    await enter(page, "Row", String(row - 1));
    await expect(card(page)).toContainText(`Row ${row - 1} states`);
    await button(page, "Next row").click();
    await expect(card(page)).toContainText(`Row ${row} states`);
    const flags = ["-a", "uniform-cost", "--format", "jsonl"];
    const records = execFileSync(foray, ["compare", sourcePath(`examples/${scenario}`), ...flags], {
      encoding: "utf8",
    });
    await expectCounts(panel(page, 0), JSON.parse(records.split("\n")[row - 1]) as ReturnType<typeof solve>);
  }
  await enter(page, "Row", "999");
  await expect(page.getByRole("alert")).toContainText("doors.scen has rows from 1 to");
});
