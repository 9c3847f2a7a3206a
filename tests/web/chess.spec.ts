import { expect } from "@playwright/test";
import { drag, heading, load, moves, sitDown, square, type } from "./chess_page";
import { button, field, savedText, test } from "./fixtures";
import { chooseFiles } from "./lab_actions";

test("two people play to mate by dragging and typing, across a reload", async ({ page }) => {
  await sitDown(page, "human");
  await square(page, "f2").click();
  await expect(page.locator(".marker-dot")).toHaveCount(2);
  await square(page, "f3").click();
  await expect(moves(page)).toHaveText(["f3"]);
  await type(page, "e5", "g4");
  await page.reload();
  await expect(moves(page)).toHaveText(["f3", "e5", "g4"]);
  await field(page, "Move").fill("Qh5");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("alert")).toContainText("queen");
  await drag(page, "d8", "h4");
  await expect(heading(page)).toHaveText("0-1 (checkmate)");
  expect(await savedText(page, "Save PGN")).toContain("1. f3 e5 2. g4 Qh4# 0-1");
});

test("an agent replies and mates, and a takeback returns to the person's move", async ({ page }) => {
  await sitDown(page, "alpha-beta", "r5k1/5ppp/8/8/8/8/5PPP/1R4K1 w - - 0 30");
  await type(page, "Rb7");
  await expect(moves(page)).toHaveText(["Rb7", "Ra1+"]);
  await button(page, "Take back").click();
  await expect(moves(page)).toHaveCount(0);
  await type(page, "Ra1");
  await expect(heading(page)).toHaveText("0-1 (checkmate)");
});

test("castling and underpromotion work on the board, at phone width", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await sitDown(page, "human", "6k1/8/8/8/8/8/p7/4K2R b K - 0 1");
  await drag(page, "a2", "a1");
  await button(page, "Knight").click();
  await expect(moves(page)).toHaveText(["a1=N"]);
  await drag(page, "e1", "g1");
  await expect(field(page, "FEN")).toHaveValue("6k1/8/8/8/8/8/8/n4RK1 b - - 1 2");
  await expect(page.locator("[data-piece=wr]")).toHaveAttribute("data-square", "f1");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
});

test("draws are offered, declined, claimed and agreed", async ({ page }) => {
  await sitDown(page, "human");
  await button(page, "Offer draw").click();
  await button(page, "Black offers").click();
  await expect(page.getByText("Black offers a draw.")).toBeVisible();
  await button(page, "Decline").click();
  await expect(button(page, "Offer draw")).toBeEnabled();
  await expect(button(page, "Claim draw")).toBeDisabled();
  await type(page, "Nf3", "Nf6", "Ng1", "Ng8", "Nf3", "Nf6", "Ng1", "Ng8");
  await button(page, "Claim draw").click();
  await expect(heading(page)).toHaveText("1/2-1/2 (threefold repetition)");

  await field(page, "Black").selectOption("obliging");
  await button(page, "New game").click();
  await expect(moves(page)).toHaveCount(0);
  await button(page, "Offer draw").click();
  await expect(heading(page)).toHaveText("1/2-1/2 (agreement)");
});

test("Chess960 starts by number, and a Latin-1 PGN file resumes", async ({ page }) => {
  await sitDown(page, "human");
  await field(page, "Variant").selectOption("Chess960");
  await field(page, "Position").fill("0");
  await button(page, "New game").click();
  await expect(field(page, "FEN")).toHaveValue(/^bbqnnrkr\//);

  const old = Buffer.from('[White "Réti"]\r\n\r\n1. Nf3 d5 *\r\n', "latin1");
  await chooseFiles(page, { "old.pgn": old }, "Open PGN");
  await expect(moves(page)).toHaveText(["Nf3", "d5"]);
  expect(await savedText(page, "Save PGN")).toContain('[White "Réti"]');
  await type(page, "c4");
  await chooseFiles(page, { "bad.pgn": "1. e4 e4 *\n" }, "Open PGN");
  await expect(page.getByRole("alert")).toContainText("bad.pgn:1:");
  await expect(moves(page)).toHaveCount(3);
});

test("arrow keys step, and play goes on from the position shown", async ({ page }) => {
  await sitDown(page, "human");
  await type(page, "e4", "e5", "Nf3", "Nc6");
  for (const key of ["ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowRight"]) await page.keyboard.press(key);
  await expect(field(page, "FEN")).toHaveValue(/^rnbqkbnr\/pppp1ppp\/8\/4p3\/4P3\/8\/PPPP1PPP\/RNBQKBNR w /);
  await type(page, "Bc4");
  await expect(moves(page)).toHaveText(["e4", "e5", "Bc4"]);
  await button(page, "Undo").click();
  await expect(moves(page)).toHaveText(["e4", "e5", "Nf3", "Nc6"]);
  await button(page, "e4").click();
  await expect(heading(page)).toHaveText("Black to move");
  await drag(page, "c7", "c5");
  await expect(moves(page)).toHaveText(["e4", "c5"]);
});

test("a double click, a failed Load and a dropped request do not stop the agent", async ({ page }) => {
  await sitDown(page, "obliging");
  await field(page, "Move").fill("e4");
  await button(page, "Play").dblclick();
  await expect(moves(page)).toHaveCount(2);

  let dropsLeft = 1;
  await page.route("**/api/chess", (route) => (dropsLeft-- > 0 ? route.abort() : route.continue()));
  await drag(page, "d2", "d4");
  await expect(page.getByRole("alert")).toContainText("does not answer");
  await expect(page.locator("[data-piece=wp][data-square=d2]")).toBeVisible();

  // The person's move goes through, and then so many of the agent's requests are dropped.
  async function moveAndDrop(move: string, drops: number) {
    await page.unrouteAll();
    let count = 0;
    await page.route("**/api/chess", (route) =>
      count++ > 0 && drops-- > 0 ? route.abort() : route.continue(),
    );
    await type(page, move);
  }
  await moveAndDrop("d4", 1);
  await expect(moves(page)).toHaveCount(4);
  await moveAndDrop("a3", 2);
  await expect(heading(page)).toHaveText("obliging has stopped");
  await button(page, "Resume").click();
  await expect(moves(page)).toHaveCount(6);

  await field(page, "FEN or PGN to load").fill("1. e4 e4");
  await type(page, "h3");
  await button(page, "Load").click();
  await expect(page.getByRole("alert")).toContainText("e4");
  await expect(moves(page)).toHaveCount(8);
});

test("a game between agents pauses, also across a reload", async ({ page }) => {
  await sitDown(page, "random");
  await field(page, "White").selectOption("random");
  await expect(heading(page)).toHaveText("random is paused");
  await button(page, "New game").click();
  await expect(moves(page).nth(1)).toBeVisible();
  await button(page, "Pause").click();
  await expect(heading(page)).toHaveText("random is paused");
  const played = await moves(page).allTextContents();
  await page.reload();
  await expect(heading(page)).toHaveText("random is paused");
  await expect(moves(page)).toHaveText(played);
  await button(page, "Resume").click();
  await expect(moves(page).nth(played.length)).toBeVisible();
});

test("a dragged illegal move gets its reason, and picking another piece does not", async ({ page }) => {
  await sitDown(page, "human", "4r1k1/8/8/8/8/8/4N3/4K2R w - - 0 1");
  await square(page, "e1").click();
  await square(page, "h1").click();
  await square(page, "h2").hover();
  await expect(page.locator(".marker-dot")).toHaveCount(9);
  await square(page, "h1").click();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await drag(page, "e2", "c3");
  await expect(page.getByRole("alert")).toContainText("the knight is pinned by the rook on e8");
  await drag(page, "e1", "g1");
  await expect(page.getByRole("alert")).toContainText("no right to castle");
  await drag(page, "g8", "g7");
  await expect(page.getByRole("alert")).toContainText("White");
  await expect(moves(page)).toHaveCount(0);
});

test("the seats of the next game are taken in this one only when asked", async ({ page }) => {
  await sitDown(page, "human");
  await type(page, "e4");
  await field(page, "Black").selectOption("alpha-beta");
  await page.reload();
  await expect(heading(page)).toHaveText("Black to move");
  await type(page, "e5", "Nf3");
  await button(page, "Seat them in this game").click();
  await expect(moves(page)).toHaveCount(4);
  await expect(page.locator(".play")).toContainText(/[+-]\d\.\d\d for Black/);
});

test("the page's own Chess960 FEN keeps its castling", async ({ page }) => {
  await sitDown(page, "human");
  await field(page, "Variant").selectOption("Chess960");
  await field(page, "Position").fill("3");
  await button(page, "New game").click();
  await expect(field(page, "FEN")).toHaveValue(/^bqnnrkrb/);
  await type(page, "e4", "e5");
  const fen = await field(page, "FEN").inputValue();
  await field(page, "Variant").selectOption("Standard");
  for (const text of [fen, "bqnnrkrb/pppppppp/8/8/8/8/PPPPPPPP/BQNNRKRB w KQkq - 0 1"]) {
    await load(page, text);
    await type(page, "O-O");
    await expect(field(page, "FEN")).toHaveValue(/BQNNRRKB b ge /);
  }
});

test("a loaded game shows its players and score, and goes on under new names", async ({ page }) => {
  await sitDown(page, "obliging");
  const tags = '[Event "Vienna"] [White "Réti"] [Black "<i>Tartakower</i>"] [WhiteElo "2600"]';
  await load(page, `${tags} 1. e4 c6 2. d4 1-0`);
  await expect(field(page, "Players").locator("p")).toHaveText(["Réti1", "<i>Tartakower</i>0"]);
  await button(page, "c6").click();
  await type(page, "Nf3");
  await expect(moves(page)).toHaveCount(4);
  await expect(field(page, "Players").locator("p")).toHaveText(["Person", "obliging"]);
  const pgn = await savedText(page, "Save PGN");
  expect(pgn).toContain('[White "human"]\n[Black "obliging"]\n[Result "*"]');
  expect(pgn).toContain('[ContinuedFrom "Réti - <i>Tartakower</i>, Vienna, after 2 plies"]');
  expect(pgn).not.toContain("2600");
});

test("on a phone, an error is on the screen", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await sitDown(page, "human");
  await field(page, "FEN or PGN to load").fill("8/8/8/8 w");
  await button(page, "Load").click();
  await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });
  await button(page, "Dismiss").click();
  await drag(page, "e2", "e5");
  await expect(page.getByRole("alert")).toBeInViewport({ ratio: 1 });
});

test("on a phone, held either way, the whole board and its letters fit the screen", async ({ page }) => {
  await sitDown(page, "human");
  const board = page.locator(".chessboard");
  for (const [width, height] of [
    [360, 640],
    [844, 390],
  ]) {
    await page.setViewportSize({ width, height });
    await board.evaluate((element) => element.scrollIntoView());
    await expect(board).toBeInViewport({ ratio: 0.99 });
    await expect(async () => {
      const [whole, h] = [await board.boundingBox(), await board.locator(".file").last().boundingBox()];
      expect(h!.x + h!.width / 2).toBeLessThan(whole!.x + whole!.width - 4);
    }).toPass();
  }
});

test("a loaded game without names is not credited to the seats", async ({ page }) => {
  await sitDown(page, "alpha-beta");
  await load(page, "1. f3 e5 2. g4 Qh4# 0-1");
  await expect(field(page, "Players")).toHaveText("Unknown0Unknown1");
});
