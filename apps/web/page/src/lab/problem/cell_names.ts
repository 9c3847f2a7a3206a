import { cellName, isWall, mayHoldEnd, type Terrain } from "./terrain";

const fileNumber = (letters: string) =>
  [...letters].reduce((number, letter) => 26 * number + letter.charCodeAt(0) - 96, 0);

/** The cells for a start or goals, typed as `3,4; 5,6`, or on a board also as `d5 f7`. Throws in words. */
export function endsNamed(terrain: Terrain, text: string): number[] {
  const { width, height } = terrain;
  const isBoard = terrain.world === "board";
  const name = isBoard ? /(\d+) *[, ] *(\d+)|([a-z]+)(\d+)/g : /(\d+) *[, ] *(\d+)/g;
  const typed = text.toLowerCase();
  const corners = isBoard ? [(height - 1) * width, width - 1] : [0, width * height - 1];
  const range = `from ${corners.map((corner) => cellName(terrain, corner)).join(" to ")}`;
  if (/[^\s,;()]/.test(typed.replace(name, "")))
    throw new Error(`'${text}' names no cell; they run ${range}.`);
  return [...typed.matchAll(name)].map(([written, column, row, letters, rank]) => {
    const x = letters ? fileNumber(letters) - 1 : Number(column);
    const y = letters ? Number(rank) - 1 : Number(row);
    if (x >= width || y < 0 || y >= height)
      throw new Error(`${written} is off the board, which runs ${range}.`);
    const cell = (isBoard ? height - 1 - y : y) * width + x;
    if (mayHoldEnd(terrain, cell)) return cell;
    throw new Error(`${written} is a ${isWall(terrain, cell) ? "wall" : "charger"}.`);
  });
}
