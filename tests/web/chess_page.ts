import { expect, type Page } from "@playwright/test";
import { button, field } from "./fixtures";

export const heading = (page: Page) => page.locator(".play h2");
export const moves = (page: Page) => field(page, "Moves").getByRole("button");
export const square = (page: Page, name: string) => page.locator(`rect[data-square=${name}]`);

export async function sitDown(page: Page, black: string, fen?: string) {
  await page.goto("/#chess");
  await field(page, "Black").selectOption(black);
  if (!fen) return;
  await load(page, fen);
  await expect(field(page, "FEN")).toHaveValue(fen);
}

export async function type(page: Page, ...line: string[]) {
  for (const move of line) {
    await field(page, "Move").fill(move);
    await page.keyboard.press("Enter");
    await expect(field(page, "Move")).toHaveValue("");
  }
}

export async function drag(page: Page, from: string, to: string) {
  await expect(page.locator(".board.input-enabled")).toBeVisible();
  await square(page, from).dragTo(square(page, to));
}

export async function load(page: Page, text: string) {
  await field(page, "FEN or PGN to load").fill(text);
  await button(page, "Load").click();
  await expect(field(page, "FEN or PGN to load")).toHaveValue("");
}
