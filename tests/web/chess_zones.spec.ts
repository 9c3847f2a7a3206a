import { expect, type Page } from "@playwright/test";
import { execFileSync } from "node:child_process";
import { drag, load, moves, sitDown, square, type } from "./chess_page";
import { button, field, foray, test } from "./fixtures";

const reti = "7K/8/k1P5/7p/8/8/8/8 w - - 0 1";

function zonesOf(fen: string, ...flags: string[]) {
  const output = execFileSync(foray, ["lg", "zones", "--fen", fen, "--format", "json", ...flags], {
    encoding: "utf8",
  });
  return JSON.parse(output) as {
    main_count: string;
    zones: { links: unknown[]; trajectories: { path: string[] }[] }[];
  };
}

/** Every move of the zone that the command line gives for the position shown is drawn, and no other. */
async function expectZone(page: Page, main: string, ...flags: string[]) {
  await expect(field(page, `The zone of ${main}`)).toBeVisible();
  const [zone] = zonesOf(await field(page, "FEN").inputValue(), "--main", main, ...flags).zones;
  const steps = zone.trajectories.flatMap(({ path }) =>
    path.slice(1).map((to, index) => `${path[index]}-${to}`),
  );
  const drawn = () =>
    page.locator("[data-move]").evaluateAll((all) => all.map((each) => each.getAttribute("data-move")));
  await expect.poll(async () => new Set(await drawn())).toEqual(new Set(steps));
  const widths = await page
    .locator("[data-move] .head")
    .evaluateAll((heads) => heads.map((head) => head.getBoundingClientRect().width));
  expect(widths).not.toContain(0);
  await expect(page.locator(".zone-links tbody tr")).toHaveCount(zone.links.length);
}

test("the zones of Réti's study are the command line's, and follow the moves", async ({ page }) => {
  await sitDown(page, "human", reti);
  await field(page, "Show zones").check();
  await field(page, "Negations").selectOption("All");
  await expect(field(page, "Zones")).toContainText(
    `${zonesOf(reti, "--horizon", "4").main_count} zones within 4`,
  );
  await field(page, "Attacker").selectOption("White pawn c6");
  await field(page, "Attacker and target act too").check();
  await expectZone(page, "c6-c7-c8", "--ends-act");
  await field(page, "Attacker and target act too").uncheck();

  await field(page, "Attacker").selectOption("Black pawn h5");
  await expectZone(page, "h5-h4-h3-h2-h1");
  await drag(page, "h8", "g7");
  await expect(moves(page)).toHaveCount(1);
  await type(page, "h4", "Kf6", "Kb6", "Ke5", "Kxc6");
  await expectZone(page, "h4-h3-h2-h1");
  await expect(page.locator("[data-move=e5-f4]")).toHaveCount(1);
  await type(page, "Kf4", "Kd5", "Kg4", "Ke5", "Kxh4");
  await expect(field(page, "Zones")).toContainText("That of h5-h4-h3-h2-h1 is not among them");
  await button(page, "First position").click();
  await expectZone(page, "h5-h4-h3-h2-h1");

  await button(page, "Turn the board").click();
  const [badge, end] = [
    await page.locator(".zone-drawing .zone-time").last().boundingBox(),
    await square(page, "h1").boundingBox(),
  ];
  expect(Math.hypot(badge!.x - end!.x, badge!.y - end!.y)).toBeLessThan(end!.width);
});

test("the page begins with a zone that is contested, finds another when it is gone, and its command runs", async ({
  page,
}) => {
  await sitDown(page, "human", reti);
  await field(page, "Show zones").check();
  await expect(field(page, "Trajectory")).toHaveValue("c6-c7-c8");
  const command = (await page.locator(".zone-links code").textContent()) ?? "";
  expect(execFileSync("sh", { input: command, encoding: "utf8" })).toContain("c6-c7-c8");

  await load(page, "8/5pk1/6p1/R7/5P2/r5P1/6K1/8 b - - 0 1");
  await expect(field(page, "Trajectory")).toHaveValue("a3-g3");
  await type(page, "Rxg3");
  await expect(field(page, "Trajectory")).toHaveValue(/^(?!a3)\w/);
});

test("on a crowded board, a zone follows its target through castling", async ({ page }) => {
  await sitDown(page, "human", "r1bqk2r/pppp1ppp/2n2n2/2b1p3/2B1P3/5N2/PPPP1PPP/RNBQK2R w KQkq - 4 5");
  await field(page, "Show zones").check();
  await field(page, "Negations").selectOption("All");
  await field(page, "Attacker").selectOption("Black knight f6");
  await field(page, "Trajectory").selectOption("f6-e4-f2-h1");
  await expectZone(page, "f6-e4-f2-h1");
  await type(page, "O-O");
  await expect(field(page, "Trajectory")).toHaveValue(/^f6-e4-..-f1$/);
  await expectZone(page, await field(page, "Trajectory").inputValue());
});
