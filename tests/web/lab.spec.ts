import { expect } from "@playwright/test";
import { button, field, serve, solve, studentPlugin, test } from "./fixtures";
import {
  drag,
  enter,
  expectCommandAgrees,
  expectCounts,
  grouped,
  panel,
  pointAt,
  room,
  savedProblem,
  shownCommand,
} from "./lab_actions";

test("a drawn wall changes both searches, and their counts are the command line's", async ({ page }) => {
  const algorithms = ["uniform-cost", "a-star:h1"];
  await page.goto(room(...algorithms));
  await expect(field(panel(page, 0), "Cost")).toHaveText("8");
  await drag(page, [4, 0], [4, 2]);
  await drag(page, [0, 1], [1, 0]);
  await button(page, "Goal").click();
  await drag(page, [2, 3], [2, 3]);

  const grid = "8\n4\n_@__#___\n____#__*\n____#___\n__*_____\n";
  expect(await savedProblem(page)).toBe(grid);
  for (const [index, algorithm] of algorithms.entries()) {
    await expectCounts(panel(page, index), solve(grid, "-a", algorithm));
    await expect(field(panel(page, index), "Cost")).toHaveText("13");
  }

  await expect(page).toHaveURL(/ends=1-15-26/);
  await page.reload();
  expect(await savedProblem(page)).toBe(grid);
});

test("the timeline steps both ways, scrubs and plays, and a cell tells its g, h and f", async ({ page }) => {
  await page.goto(room("a-star:manhattan", "depth-first-id"));
  await expectCounts(
    panel(page, 1),
    solve("8\n4\n________\n@______*\n________\n________\n", "-a", "depth-first-id"),
  );
  await button(page, "To the start").click();
  await expectCounts(panel(page, 0), { expanded: 0, generated: 1 });
  await button(page, "Step forward").click({ clickCount: 2 });
  await expectCounts(panel(page, 0), { expanded: 2, generated: 8 });
  await pointAt(page, 1, 1);
  await expect(panel(page, 0)).toContainText("1,1 · closed · g 1 · h 6 · f 7");
  await button(page, "Step back").click();
  await pointAt(page, 1, 1);
  await expect(panel(page, 0)).toContainText("1,1 · open · g 1");
  await field(page, "Step").fill("0");
  await expect(panel(page, 0)).toContainText("1,1 · not reached");
  await field(page, "Speed").selectOption("4");
  await button(page, "Play").click();
  await expect(field(panel(page, 1), "Cost")).toHaveText("8");
  await expect(button(page, "Play")).toBeVisible();
});

test("the page opens on an example, which plays by itself", async ({ page, browserName }) => {
  test.skip(browserName !== "chromium", "a stock Firefox keeps the reduced motion that it was started with");
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.goto("/");
  await expect(button(page, "Pause")).toBeVisible();
  await expect(field(panel(page, 0), "Expanded")).toHaveText(/^[1-9]/);
});

test("lg shows its bundle and its distance tables", async ({ page }) => {
  await page.goto("/");
  await button(page, "Knight's paths").click();
  await expect(panel(page, 0)).toContainText("108 shortest paths");
  for (const [layer, distance] of Object.entries({ "From start": 1, "To goal": 5, Sum: 6 })) {
    await button(page, layer).click();
    await pointAt(page, 1, 5, 8, 8);
    await expect(panel(page, 0)).toContainText(`b3 · distance ${distance}`);
  }
});

test("an outside plugin is listed and runs, and its faults appear in words", async ({ page }) => {
  await page.goto(room("uniform-cost,ties=fifo", "breadth-first"));
  const choice = field(panel(page, 1), "Algorithm");
  await expect(choice.locator("optgroup[label='Your plugins'] option")).toHaveText([
    "crashes",
    "hangs",
    "homework",
  ]);
  await choice.selectOption("crashes");
  await expect(panel(page, 1).getByRole("alert")).toHaveText("The plugin crashed (Segmentation fault).");
  await choice.selectOption("homework");
  await expect(field(panel(page, 1), "Cost")).toHaveText("8");
  await expect(field(panel(page, 1), "Generated")).toHaveText(
    await field(panel(page, 0), "Generated").innerText(),
  );
});

test("the command runs as it is shown, with the plugins that it needs", async ({ page }) => {
  await page.goto("/");
  for (const name of ["Detour", "Swamp", "Four goals", "Knight's paths"]) {
    await button(page, name).click();
    await expectCommandAgrees(page);
  }
  expect(await shownCommand(page)).not.toContain("--plugin");
  await page.goto(room("homework", "a-star:hunch").replace("robot", "betza:WfF"));
  await expect(field(page, "Moves")).toHaveValue("WfF");
  await expectCommandAgrees(page);
  expect((await shownCommand(page)).match(/--plugin/g)).toHaveLength(1);
});

test("options are set, named in the heading, and their errors are in sight", async ({ page }) => {
  await page.goto(room("a-star:hunch,ties=fifo,goal-test=expansion", "lg", "greedy", "breadth-first"));
  const first = panel(page, 0);
  await field(first, "Options").click();
  await enter(first, "weight", "1.5");
  await enter(first, "heuristic.weight", "2");
  await button(page, "To the start").click();
  await field(first, "weight").press("Escape");
  await pointAt(page, 0, 1);
  await expect(first).toContainText("g 0 · h 2 ·");
  for (const setting of ["weight=1.5", "heuristic.weight=2"])
    await expect(first.locator("header").getByText(setting, { exact: true })).toBeInViewport({ ratio: 1 });

  await field(first, "Options").click();
  await enter(first, "weight", "heavy");
  await expect(first.getByRole("alert")).toContainText("heavy");
  await first.getByRole("alert").click(); // It would fail if anything covered it.
});

test("an outdated search is cancelled", async ({ page }) => {
  await page.goto(room("hangs", "lg"));
  await expect(field(panel(page, 1), "Cost")).toHaveText("8");
  const cancelled = page.waitForEvent("requestfailed");
  await field(panel(page, 0), "Algorithm").selectOption("breadth-first");
  expect((await cancelled).url()).toMatch(/search$/);
  await expect(field(panel(page, 0), "Cost")).toHaveText("8");
});

test("Run again finds a restarted server, and its new plugins", async ({ page }) => {
  const { url, stop } = await serve();
  try {
    await page.goto(url + room("homework", "lg").slice(1));
    await expect(panel(page, 0).getByRole("alert")).toContainText("homework");
  } finally {
    await stop();
  }
  await button(page, "Run again").click();
  await expect(panel(page, 1).getByRole("alert")).toContainText("Is foray serve still running?");
  const restarted = await serve("--plugin", studentPlugin, "--port", new URL(url).port);
  try {
    await button(page, "Run again").click();
    await expect(field(panel(page, 0), "Cost")).toHaveText("8");
    await expect(field(panel(page, 1), "Algorithm")).toContainText("crashes");
  } finally {
    await restarted.stop();
  }
});

test("a damaged link and a server that is gone are explained", async ({ page }) => {
  const { url, stop } = await serve();
  try {
    await page.goto(url + room("a-star", "lg").slice(1, -2));
    await expect(page.getByRole("alert")).toContainText("This link cannot be opened");
    await expect(panel(page, 1)).toContainText("Optimal");
  } finally {
    await stop();
  }
  await button(page, "Maze").click();
  await expect(panel(page, 0).getByRole("alert")).toContainText("Is foray serve still running?");
});

test("the lab works by keyboard, at phone width", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto(room("uniform-cost", "lg"));
  await expect(field(panel(page, 0), "Cost")).toHaveText("8");
  await field(panel(page, 0), "Options").focus();
  for (const key of ["Tab", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await expect(panel(page, 0)).toContainText("1,1 · wall");
  await expect(field(panel(page, 1), "Cost")).toHaveText("10");
  await button(page, "Undo").press("Enter");
  await expect(field(panel(page, 1), "Cost")).toHaveText("8");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
});

test("the page turns dark with the system", async ({ page, browserName }) => {
  test.skip(browserName !== "chromium", "a stock Firefox keeps the colour scheme that it was started with");
  await page.goto("/");
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(page.locator("html")).toHaveCSS("background-color", "rgb(15, 19, 26)");
});

test("a 512 by 512 map with over 100,000 expansions is scrubbed without the server", async ({ page }) => {
  await page.goto("/");
  await button(page, "512 × 512").click();
  await expect(field(panel(page, 0), "Expanded")).toHaveText(/^\d{3},\d{3}$/);
  await expect(panel(page, 1)).toContainText("Optimal");
  await expectCommandAgrees(page);

  await page.route("**/api/*", (route) => route.abort());
  const pictureAt = async (step: number) => {
    await field(page, "Step").fill(String(step));
    await expect(field(panel(page, 0), "Expanded")).toHaveText(grouped(step));
    return panel(page, 0)
      .locator("canvas")
      .evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  };
  const [backwards, early, forwards] = [
    await pictureAt(100_000),
    await pictureAt(10),
    await pictureAt(100_000),
  ];
  expect(forwards === backwards && forwards !== early).toBe(true);
});
