import { expect, type Locator, type Page } from "@playwright/test";
import { button, field, solve, test } from "./fixtures";
import { chooseFiles, enter, example, expectCommandAgrees, expectCounts, panel } from "./lab_actions";

const frontierRows = (within: Locator) => within.getByRole("table", { name: "Frontier" }).locator("tbody tr");
const expectFrontier = (within: Locator, rows: string[]) =>
  expect(frontierRows(within)).toHaveText(rows, { useInnerText: true });
const expectCost = (page: Page, cost: string) => expect(field(panel(page, 0), "Cost")).toHaveText(cost);

async function clickNode(page: Page, name: string) {
  const box = await panel(page, 0).locator(".name").getByText(name, { exact: true }).boundingBox();
  if (!box) throw new Error(`there is no node ${name}`);
  await page.mouse.click(box.x + box.width / 2, box.y + box.height / 2);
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
  await expect(field(panel(page, 1), "Heuristic")).toContainText("best (node-values)");

  await chooseFiles(page, { "matrix.txt": "  A B C\nA 0 4 9\nB 4 0 2.5\nC 9 1 0\n" });
  await expectCost(page, "6.5");
  await enter(page, "Read with", "no-edge=4");
  await expectCost(page, "9");

  await chooseFiles(
    page,
    Object.fromEntries(["roads.p2p", "roads.co", "roads.gr"].map((name) => [name, example(name)])),
  );
  await expectCost(page, "12.25");
  await expect(field(panel(page, 1), "Heuristic")).toContainText("best (euclidean)");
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
