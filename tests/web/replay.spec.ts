// The files that Foray writes for a browser, opened from the disk with the network off.
import { expect, type Page, test } from "@playwright/test";
import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { buildPath, button, field, foray, sourcePath, studentPlugin } from "./fixtures";
import { expectCounts, panel } from "./lab_actions";

interface Row {
  instance: string;
  algorithm: string;
  expanded: number;
  generated: number;
  cost: number | null;
}

const exampleFile = (name: string) => sourcePath(`examples/${name}`);
const panelOf = (page: Page, algorithm: string) => page.getByRole("region", { name: algorithm, exact: true });

let faults: string[];
test.use({ offline: true });
test.beforeEach(({ page }) => {
  faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on(
    "request",
    (request) =>
      request.isNavigationRequest() || request.url().startsWith("data:") || faults.push(request.url()),
  );
});
test.afterEach(() => expect(faults).toEqual([]));

/** Opens the replay of a comparison, and returns the comparison's records. */
async function openReplay(page: Page, ...words: string[]): Promise<Row[]> {
  const file = test.info().outputPath("replay.html");
  const { stdout, stderr } = spawnSync(foray, ["compare", ...words, "--format", "jsonl", "--replay", file], {
    encoding: "utf8",
  });
  expect(stderr).toContain("in any browser");
  expect(readFileSync(file, "utf8")).not.toContain(sourcePath(""));
  await page.goto(pathToFileURL(file).href);
  return stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line) as Row);
}

async function expectRows(page: Page, rows: Row[]) {
  for (const row of rows) {
    const within = panelOf(page, row.algorithm);
    await expectCounts(within, row);
    await expect(field(within, "Cost")).toHaveText(row.cost === null ? "–" : String(+row.cost.toFixed(5)));
  }
}

test("every kind of terrain ends at the table's counts", async ({ page }) => {
  for (const problem of [
    [exampleFile("swamp.txt")],
    [exampleFile("chargers.vw"), "--set", "battery=auto"],
    ["--piece", "knight", "--from", "a1", "--to", "h8", "--node-limit", "200"],
  ]) {
    await expectRows(
      page,
      await openReplay(page, ...problem, "-a", "uniform-cost", "-a", "a-star,weight=1.5"),
    );
    await field(page, "Step").fill("2");
    await expect(field(panel(page, 0), "Expanded")).toHaveText("2");
  }
  await panel(page, 0).locator("canvas").press("Enter");
  await expect(panel(page, 0)).toContainText("a1 · start · closed · g 0");
});

test("a scenario's rows are in a menu, and each of many algorithms has a button", async ({ page }) => {
  const algorithms = ["a-star,weight={1,2,3}", "uniform-cost", "jps"].flatMap((each) => ["-a", each]);
  const rows = await openReplay(page, exampleFile("island.scen"), "--sample", "2", ...algorithms);
  await expect(page.locator(".panel")).toHaveCount(4);
  await button(page, "jps").click();
  await expectRows(page, rows.slice(0, 5));
  await field(page, "Problem").selectOption({ index: 1 });
  await expectRows(page, rows.slice(5));
});

test("on a phone a graph plays with its frontier, a crash is told, and names stay text", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  const name = "</script><img src=x>";
  const graph = test.info().outputPath("<i>.dot");
  writeFileSync(
    graph,
    `digraph { start=S; goal=G; S -> "${name}" [cost=1.5]; S -> G [cost=9]; "${name}" -> G }`,
  );
  const [own] = await openReplay(page, graph, "--plugin", studentPlugin, "-a", "homework", "-a", "crashes");
  await expectRows(page, [own]);
  await expect(panel(page, 1).getByRole("alert")).toContainText("crashed");
  await expect(page).toHaveTitle("<i>.dot · Foray");
  await button(page, "Step back").click();
  await expect(panel(page, 0).locator("tbody tr")).toHaveText([`${name} 1.5 0 1.5`, "G 9 0 9"], {
    useInnerText: true,
  });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  await button(page, "Play").click();
  await expectRows(page, [own]);
});

test("a searcher in Python is listed in the order in which it takes its nodes", async ({ page }) => {
  test.skip(!existsSync(buildPath("lib/foray/python")), "Foray was built without Python");
  const plugin = test.info().outputPath("mine.py");
  writeFileSync(
    plugin,
    `import foray

@foray.searcher(name="queue")
def queue(search):
    routes, seen = [[search.start]], {search.start}
    for route in routes:
        if search.is_goal(route[-1]):
            return route
        for state, _ in search.expand(route[-1]):
            if state not in seen:
                seen.add(state)
                routes.append([*route, state])
`,
  );
  await expectRows(
    page,
    await openReplay(page, exampleFile("romania.dot"), "--plugin", plugin, "-a", "queue"),
  );
  await field(page, "Step").fill("1");
  await expect(panel(page, 0).locator("tbody th")).toHaveText(["Sibiu", "Timisoara", "Zerind"]);
  await expect(panel(page, 0)).toContainText("in the order they were taken");
});

test("a plugin that never runs the same way twice keeps the table's counts, and says so", async ({
  page,
}) => {
  test.skip(!existsSync(buildPath("lib/foray/python")), "Foray was built without Python");
  const plugin = test.info().outputPath("fickle.py");
  writeFileSync(
    plugin,
    `import foray, pathlib

@foray.searcher(name="fickle")
def fickle(search):
    mark = pathlib.Path(__file__ + ".ran")
    for _ in range(7 if mark.exists() else 3):
        search.expand(search.start)
    mark.touch()

@foray.searcher(name="raises")
def raises(search):
    raise ValueError(f"cannot read {__file__}")
`,
  );
  const [row] = await openReplay(
    page,
    exampleFile("tiny.vw"),
    "--plugin",
    plugin,
    "-a",
    "fickle",
    "-a",
    "raises",
  );
  expect(row.expanded).toBe(3);
  await expectRows(page, [row]);
  await expect(panel(page, 0)).toContainText("went differently (incomplete, 7 expanded");
  await expect(panel(page, 1).getByRole("alert")).toContainText("cannot read fickle.py");
});

test("after Back, a report's plots show what its menus name", async ({ page, browserName }) => {
  test.skip(browserName === "firefox", "it keeps the page alive, and its driver then waits for a load");
  const [results, report] = ["runs.jsonl", "report.html"].map((name) => test.info().outputPath(name));
  execFileSync(foray, [
    "compare",
    exampleFile("island.scen"),
    "-a",
    "a-star",
    "-a",
    "uniform-cost",
    "--out",
    results,
  ]);
  execFileSync(foray, ["report", results, "--html", report]);
  await page.goto(pathToFileURL(report).href);
  const [measure] = await page.locator("#measure").selectOption({ index: 1 });
  const [across] = await page.locator("#across").selectOption({ index: 1 });
  await page.goto("about:blank");
  await page.goBack();
  await expect(page.locator("#measure")).toHaveValue(measure);
  await expect(page.locator("[data-pixels]:visible")).toHaveAttribute("data-measure", measure);
  await expect(page.locator("[data-pixels]:visible .across")).toHaveText(across);
});
