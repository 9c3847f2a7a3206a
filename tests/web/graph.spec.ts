import { expect, type Locator, type Page } from "@playwright/test";
import { button, field, solve, test } from "./fixtures";
import {
  chooseFiles,
  enter,
  example,
  expectCommandAgrees,
  expectCounts,
  panel,
  savedLab,
} from "./lab_actions";

const frontierRows = (within: Locator) => within.getByRole("table", { name: "Frontier" }).locator("tbody tr");
const expectFrontier = (within: Locator, rows: string[]) =>
  expect(frontierRows(within)).toHaveText(rows, { useInnerText: true });
const expectCost = (page: Page, cost: string) => expect(field(panel(page, 0), "Cost")).toHaveText(cost);

async function middleOf(shape: Locator) {
  await expect(shape).toBeVisible();
  return shape.evaluate((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2 };
  });
}

async function clickNode(page: Page, name: string) {
  const { x, y } = await middleOf(panel(page, 0).locator(".name").getByText(name, { exact: true }));
  await page.mouse.click(x, y);
}

/** Those that are not clearly nearest to their town, which is found by its position in Romania's file. */
async function misplacedNames(within: Locator) {
  const towns = [...example("romania.dot").matchAll(/^ +"?([\w ]+?)"? +\[h.*pos="(\d+),(\d+)"/gm)].map(
    ([, name, x, y]) => ({ name, x: Number(x), y: Number(y) }),
  );
  const [arad, bucharest] = towns;
  const start = await middleOf(within.locator("circle.start"));
  const scale = ((await middleOf(within.locator("path.goal"))).x - start.x) / (bucharest.x - arad.x);
  const boxes = await within.locator(".name").evaluateAll((names: SVGTextElement[]) =>
    names.map((name) => {
      // Firefox counts the halo into a text's rectangle, but not into its box.
      const [{ x, y, width, height }, sheet] = [
        name.getBBox(),
        name.ownerSVGElement!.getBoundingClientRect(),
      ];
      return new DOMRect(sheet.x + x, sheet.y + y, width, height).toJSON() as DOMRect;
    }),
  );
  const gap = ({ left, right, top, bottom }: DOMRect, town: typeof arad) => {
    const [x, y] = [start.x + scale * (town.x - arad.x), start.y - scale * (town.y - arad.y)];
    return Math.hypot(Math.max(left - x, x - right, 0), Math.max(top - y, y - bottom, 0));
  };
  return towns
    .filter((own, at) =>
      towns.some((other) => other !== own && gap(boxes[at], other) < gap(boxes[at], own) + 2),
    )
    .map(({ name }) => name);
}

test("Romania replays with the textbook's frontier, and survives a reload", async ({ page }) => {
  await page.goto("/");
  await button(page, "Romania").click();
  await expectCounts(panel(page, 1), solve(example("romania.dot"), "-a", "a-star:node-values"));
  await field(page, "Step").fill("2");
  await expectFrontier(panel(page, 0), ["Timisoara 118 0 118", "Sibiu 140 0 140", "Oradea 146 0 146"]);
  await expectFrontier(panel(page, 1), [
    ...["Rimnicu Vilcea 220 193 413", "Fagaras 239 176 415", "Timisoara 118 329 447"],
    ...["Zerind 75 374 449", "Oradea 291 380 671"],
  ]);
  await frontierRows(panel(page, 0)).nth(1).hover();
  await expect(panel(page, 1)).toContainText("Sibiu · closed · g 140 · h 253 · f 393");

  await field(page, "From").selectOption("Rimnicu Vilcea");
  await field(page, "To").selectOption("Urziceni");
  await page.reload();
  await expectCost(page, "283");
  await expectCommandAgrees(page);
});

test("a graph without coordinates is laid out, and its ends are chosen by pointer", async ({ page }) => {
  await page.goto("/");
  await chooseFiles(page, { "lecture.dot": example("lecture.dot") });
  await expectCost(page, "8");
  await button(page, "Start").click();
  await clickNode(page, "B");
  await expectCost(page, "5");
  await button(page, "Undo").click();
  await button(page, "Goal").click();
  await clickNode(page, "D");
  await expectCost(page, "3");
  await field(page, "Reach").selectOption("all");
  await expectCost(page, "12");
  await expectCommandAgrees(page);
});

test("every kind of graph file opens, and one that cannot be read can be mended", async ({ page }) => {
  await page.goto("/");
  await chooseFiles(page, { "ferries.csv": Buffer.from(`\ufeff${example("ferries.csv")}`, "utf16le") });
  await expect(page.getByText("no start was given, so it is 'North Quay'")).toBeVisible();
  await expectCost(page, "57");
  await chooseFiles(page, { "h.txt": "North Quay,50\nOld Mill,47\n" }, "Values…");
  await expect(field(panel(page, 1), "Heuristic")).toContainText("node-values (best)");

  await chooseFiles(page, { "matrix.txt": "  A B C\nA 0 4 9\nB 4 0 2.5\nC 9 1 0\n" });
  await expectCost(page, "6.5");
  await enter(page, "Read with", "no-edge=4");
  await expectCost(page, "9");

  await chooseFiles(
    page,
    Object.fromEntries(["roads.p2p", "roads.co", "roads.gr"].map((name) => [name, example(name)])),
  );
  await expectCost(page, "12.25");
  await expect(field(panel(page, 1), "Heuristic")).toContainText("euclidean (best)");
  await button(page, "Next row").click();
  await expectCost(page, "13");

  await chooseFiles(page, { "torn.dot": 'digraph {\n"<b>" -> B [cost=-2]\n}\n' });
  await expect(page.getByRole("alert")).toContainText("torn.dot");
  await button(page, "Edit the text").click();
  await field(page, "The graph's text").fill('digraph { "<b>" -> B [cost=2] }');
  await field(page, "The graph's text").blur();
  await expectCost(page, "2");
  await expect(field(page, "From")).toHaveValue("<b>");

  await chooseFiles(page, { "wide.gr": "p sp 2001 1\na 1 2 1\n" });
  await expect(page.getByRole("alert")).toContainText("at most 2,000 nodes");
});

test("a graph says when it takes other ends, and a search that finds no way has no frontier left", async ({
  page,
}) => {
  await page.goto("/");
  await chooseFiles(page, { "parts.txt": "A B 1\nA C 1\nB C 1\nC Z 1\n" });
  await expectCost(page, "2");
  await field(panel(page, 0), "Algorithm").selectOption("depth-first");
  await button(page, "Edit the text").click();
  await field(page, "The graph's text").fill("A B 1\nA C 1\nB C 1\nX Y 1\n");
  await field(page, "The graph's text").blur();
  await expect(page.locator(".remark")).toContainText("from A to Z, so it now goes from A to Y");
  await expect(panel(page, 0).locator(".verdict")).toContainText("Unsolvable");
  await expectFrontier(panel(page, 0), []);
});

test("the wheel zooms a graph towards the pointer, and keys towards the cursor", async ({ page }) => {
  await page.goto("/");
  await chooseFiles(page, { "ring.txt": "A B 1\nB C 1\nC D 1\nD E 1\nE F 1\nF A 1\nG A 1\nG C 1\nG E 1\n" });
  await expectCost(page, "1");
  const graph = panel(page, 0).getByRole("application");
  await graph.press("+");
  await graph.press("+");
  await expect(button(page, "Zoom out")).toBeEnabled();
  const start = graph.locator("circle.start");
  const middle = await middleOf(start);
  await page.mouse.move(middle.x, middle.y);
  await page.mouse.down();
  await page.mouse.move(middle.x + 40, middle.y + 30);
  await page.mouse.up();
  const [before, edges] = [await middleOf(start), await graph.locator(".edges").getAttribute("d")];
  await page.mouse.move(before.x, before.y);
  await page.mouse.wheel(0, -200);
  await expect(graph.locator(".edges")).not.toHaveAttribute("d", edges ?? "");
  const after = await middleOf(start);
  expect(Math.hypot(after.x - before.x, after.y - before.y)).toBeLessThan(3);
});

test("with four panels at any width, each name of Romania is nearest to its own town", async ({ page }) => {
  await page.goto("/");
  await button(page, "Romania").click();
  await button(page, "Add algorithm").click();
  await button(page, "Add algorithm").click();
  for (const width of [1280, 1700, 820, 390, 378]) {
    await page.setViewportSize({ width, height: 900 });
    await expect.poll(() => misplacedNames(panel(page, 3)), `at ${width}`).toEqual([]);
  }
});

test("a graph's text stays with it when an example is chosen before it has been read", async ({ page }) => {
  await page.goto("/");
  await button(page, "Romania").click();
  await expectCost(page, "418");
  await button(page, "Edit the text").click();
  await field(page, "The graph's text").fill("A B 1\nB C 2\n");
  await button(page, "Swamp").click();
  await expectCost(page, "83");
  await page.goBack();
  await expectCost(page, "3");
  await expect(field(page, "From")).toHaveValue("A");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await button(page, "Undo").click();
  await expectCost(page, "418");
});

test("a file keeps the algorithms but no heuristic that cannot fit, and advice names fields", async ({
  page,
}) => {
  await page.goto("/");
  await button(page, "Romania").click();
  await chooseFiles(page, { "ferries.csv": example("ferries.csv") });
  await expect(field(panel(page, 1), "Cost")).toHaveText("57");
  await expect(page.getByText("give directed=true under Read with")).toBeVisible();
  await field(panel(page, 1), "Heuristic").selectOption("node-values");
  await expect(page.getByRole("alert")).toContainText("or open a file with Values");
  await button(page, "Add algorithm").click();
  await chooseFiles(page, { "rooms.vw": example("rooms.vw") });
  await expect(field(page, "World")).toHaveValue("grid");
  expect((await savedLab(page)).algorithms).toEqual(["uniform-cost", "a-star", "breadth-first"]);
});

test("To the start, pressed during playback, stays at step 0", async ({ page }) => {
  await page.goto("/");
  await expect(field(panel(page, 0), "Cost")).toHaveText(/\d/);
  await field(page, "Speed").selectOption("4");
  await button(page, "Play").click();
  // Within a frame, just before playback's own turn in it.
  await button(page, "To the start").evaluate(async (first: HTMLElement) => {
    const slider = document.querySelector<HTMLInputElement>("input[type=range]");
    while (slider?.value === "0") await new Promise(requestAnimationFrame);
    await new Promise((resolve) => setTimeout(resolve));
    first.click();
    for (let frame = 0; frame < 5; ++frame) await new Promise(requestAnimationFrame);
  });
  await expect(field(page, "Step")).toHaveValue("0");
  await expectCounts(panel(page, 0), { expanded: 0, generated: 1 });
});
