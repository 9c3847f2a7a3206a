import { expect, type Page } from "@playwright/test";
import { button, field, solve, test } from "./fixtures";
import {
  board,
  chooseFiles,
  drag,
  enter,
  expectCommandAgrees,
  expectCounts,
  panel,
  pointAt,
  pointOf,
  room,
  savedLab,
  savedProblem,
} from "./lab_actions";

const readout = (page: Page) => panel(page, 0).locator(".readout");
/** Its cells are smaller than a pixel, and the goal is at 400,300. */
const plain = "/#v=1&world=map&size=600x600&piece=octile-mover&a=jps&a=greedy&ends=0-180400&cells=360000o";

test("the whole of a marker takes hold of it, however small the cells", async ({ page }) => {
  await page.goto(plain);
  await expect(panel(page, 1)).toContainText("moves");
  const before = await savedLab(page);
  const box = await board(page).boundingBox();
  if (!box) throw new Error("there is no board");
  const size = (box.height - 14) / 600; // The rest is room for the markers.
  const [x, y] = [box.x + box.width / 2 + 100.5 * size, box.y + box.height / 2];
  await page.mouse.click(x + 4, y + 2);
  expect(await savedLab(page)).toEqual(before);

  await page.mouse.move(x - 2, y - 4);
  await page.mouse.down();
  await page.mouse.move(x - 2, y - 4 + 100 * size);
  await page.mouse.up();
  await expect(field(page, "To")).toHaveValue(/^400,(399|400|401)$/);
  expect((await savedLab(page)).problem.cells).toBe(before.problem.cells);
});

test("the wheel zooms to the pointer", async ({ page }) => {
  await page.goto(room("greedy", "lg").replace("8x4", "64x32").replace("32o", "2048o"));
  await expect(panel(page, 1)).toContainText("moves");
  const { x, y } = await pointOf(page, 50, 9, 64, 32);
  await page.mouse.move(x, y);
  await expect(readout(page)).toHaveText(/^50,9 /);
  await page.mouse.wheel(0, -400);
  await expect(button(page, "Zoom out")).toBeEnabled();
  await page.mouse.move(x + 35, y);
  await expect(readout(page)).toHaveText(/^51,9 /);
});

test("ends are typed, and squares keep their names when a board is resized", async ({ page }) => {
  await page.goto("/#v=1&world=board&size=8x8&piece=knight&a=lg&a=a-star&ends=56-7&cells=50ox13o");
  await enter(page, "From", "B1");
  await enter(page, "To", "e4, 0,2");
  for (const [typed, words] of [
    ["c2", "c2 is a wall"],
    ["j9", "j9 is off the board, which runs from a1 to h8"],
    ["there", "'there' names no cell"],
    ["a1 a2", "There must be one start"],
  ]) {
    await enter(page, "From", typed);
    await expect(page.getByRole("alert")).toContainText(words);
  }
  for (const size of ["10x12", "5x4"]) {
    await enter(page, "Size", size);
    await expect(page).toHaveURL(new RegExp(`size=${size}`));
    await expect(field(page, "From")).toHaveValue("b1");
    await expect(field(page, "To")).toHaveValue("e4; a3");
    await enter(page, "From", "c2");
    await expect(page.getByRole("alert")).toContainText("c2 is a wall");
  }
});

test("the brush paints costs, which the searches pay and links keep", async ({ page }) => {
  await page.goto(room("breadth-first", "uniform-cost"));
  await button(page, "Cost").click();
  await enter(page, "Brush", "0");
  await expect(page.getByRole("alert")).toContainText("above 0");
  await enter(page, "Brush", "2,5");
  await drag(page, [3, 0], [3, 3]);
  await expect(page.getByRole("status")).toContainText("A grid has no costs, so this is now a maze");
  await enter(page, "Brush", "9");
  await drag(page, [5, 0], [5, 3]);
  await drag(page, [5, 3], [5, 3]);
  await page.reload();

  const matrix = "1,1,1,2.5,1,9,1,1\nS,1,1,2.5,1,9,1,G\n1,1,1,2.5,1,9,1,1\n1,1,1,2.5,1,1,1,1\n";
  expect(await savedProblem(page)).toBe(matrix);
  await expect(field(panel(page, 0), "Cost")).toHaveText("16.5");
  await expect(field(panel(page, 1), "Cost")).toHaveText("12.5");
  await board(page).scrollIntoViewIfNeeded();
  await pointAt(page, 3, 1);
  await expect(panel(page, 1)).toContainText("3,1 · cost 2.5 · closed · g 4.5");

  await field(page, "World").selectOption("map");
  await expect(page.locator(".command code")).toContainText("'legend=a=2.5 9=9'");
  await expectCommandAgrees(page);
  await field(page, "World").selectOption("board");
  await expect(page.getByRole("status")).toContainText("A board has no room for the costs");
  await button(page, "Undo").click();
  await expect(field(panel(page, 1), "Cost")).toHaveText("12.5");
});

test("a maze of any shape reaches the command line as it is drawn", async ({ page }) => {
  for (const [size, ends, costs, cells, cost] of [
    ["1x3", "0-2", "12_34_56", "3o", "90"],
    ["1x4", "1-3", "4*1", "x3o", "2"],
    ["3x1", "0-2", "1_2_3", "3o", "5"],
    ["2x2", "0-3", "2_2_7_0.125", "4o", "2.125"],
    ["4x3", "4-7", "5*1_3_6*1", "4x4o4x", "5"],
    ["3x3", "0-8", "1_2_3_4_5_6_7_8_1e-3", "9o", "11.001"],
  ]) {
    await page.goto(
      `/#v=2&a=uniform-cost&a=lg&world=maze&size=${size}&piece=robot&ends=${ends}&costs=${costs}&cells=${cells}`,
    );
    await expect(field(page, "Size")).toHaveValue(size.replace("x", " × "));
    await expect(field(panel(page, 0), "Cost")).toHaveText(cost);
    await expectCommandAgrees(page);
  }
});

test("chargers are drawn, and matter once there is a battery", async ({ page }) => {
  await page.goto(room("uniform-cost", "a-star"));
  await button(page, "Charger").click();
  await drag(page, [4, 1], [4, 1]);
  await expect(readout(page)).toContainText("4,1 · charger");
  await button(page, "Rules").click();
  await enter(page, "battery", "5");
  await expect(field(panel(page, 0), "Cost")).toHaveText("9");
  const grid = "8\n4\n________\n@___:__*\n________\n________\n";
  await expectCounts(panel(page, 1), solve(grid, "--set", "battery=5", "-a", "a-star"));
  expect(await savedProblem(page)).toBe(grid);
  await expect(page.getByText("That file lacks the piece, battery=5 and the algorithms")).toBeVisible();
  await field(page, "visit").selectOption("landing");
  await expect(field(panel(page, 0), "Cost")).toHaveText("8");
  await expectCommandAgrees(page);
});

test("by keyboard the cursor stays, and the focus is never dropped", async ({ page }) => {
  await page.goto(room("a-star", "lg", "greedy"));
  await board(page).focus();
  for (const key of ["ArrowRight", "ArrowRight", "ArrowDown"]) await page.keyboard.press(key);
  await button(page, "Goal").press("Enter");
  await board(page).press("Enter");
  await expect(field(page, "To")).toHaveValue("7,1; 2,2");

  await button(page, "Undo").press("Enter");
  await expect(button(page, "Undo")).toBeDisabled();
  await expect(button(page, "Undo")).toBeFocused();
  await button(page, "Add algorithm").press("Enter");
  await expect(button(page, "Add algorithm")).toBeFocused();
  const holdsFocus = page.locator(".lab:focus-within");
  for (const index of [3, 0]) {
    await button(panel(page, index), "Remove").press("Enter");
    await expect(holdsFocus).toHaveCount(1);
  }
  await chooseFiles(page, { "a.vw": "2 1\n@*\n" });
  await button(page, "Close").press("Enter");
  await expect(holdsFocus).toHaveCount(1);
  await page.keyboard.press("Control+z");
  await expect(field(page, "Size")).toHaveValue("8 × 4");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 640 }, hasTouch: true });

  test("an example does not look chosen after a tap", async ({ page, browserName }) => {
    test.skip(browserName !== "chromium", "a stock Firefox cannot be made to lose its mouse");
    await page.goto("/");
    await button(page, "Maze").tap();
    await expect(field(page, "Size")).toHaveValue("25 × 25");
    await expect(button(page, "Maze")).toHaveCSS("background-color", "rgb(255, 255, 255)");
  });

  test("a vertical drag draws, and the verdict stays after a tap", async ({ page, browserName }) => {
    test.skip(browserName !== "chromium", "only Chromium can be sent a moving finger");
    await page.goto(room("uniform-cost", "lg"));
    await expect(field(panel(page, 0), "Cost")).toHaveText("8");
    const devtools = await page.context().newCDPSession(page);
    async function swipe(x: number, from: number, to: number) {
      for (let y = from; y <= to; y += 0.5) {
        const touchPoints = [await pointOf(page, x, y)];
        await devtools.send("Input.dispatchTouchEvent", {
          type: y === from ? "touchStart" : "touchMove",
          touchPoints,
        });
      }
      await devtools.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    }
    await swipe(4, 0, 2);
    await expect(page).toHaveURL(/cells=4ox7ox7ox11o$/);
    await expect(async () => {
      // A tap right after a quick swipe can be lost.
      await button(page, "Move").tap();
      await expect(button(page, "Move")).toHaveAttribute("aria-pressed", "true", { timeout: 1000 });
    }).toPass();
    await swipe(0, 1, 3);
    await expect(field(page, "From")).toHaveValue("0,3");

    const { x, y } = await pointOf(page, 1, 3);
    await page.touchscreen.tap(x, y);
    await expect(readout(page)).toContainText("1,3 · closed");
    await expect(panel(page, 0).getByText("Optimal")).toBeVisible();
  });
});
