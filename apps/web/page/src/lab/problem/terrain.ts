/** A piece on a rectangle, as the lab edits it. It is a value: every edit makes a new one. */
export interface Terrain {
  /** On a grid, visiting a goal is an action of its own. A board is a map with chess names. */
  world: "grid" | "map" | "maze" | "board";
  width: number;
  height: number;
  /** For each cell, row by row, a character of the Moving AI format or a charger. A cell is its index here. */
  cells: string;
  /** Of each cell, and 1 for a wall. Absent if all are 1. */
  costs?: Float64Array;
  start: number;
  goals: number[];
  piece: string;
  /** The options of the world that differ from their defaults. */
  options: Record<string, string>;
}

export const maxSide = 2048;
export const [ground, wall, water, charger] = [".", "@", "W", ":"];
export const defaultPieces = { map: "octile-mover", grid: "robot", maze: "robot", board: "knight" };

export const isSide = (side: number) => Number.isInteger(side) && side >= 1 && side <= maxSide;
export const isCost = (cost: number) => cost > 0 && Number.isFinite(cost);
export const isBlocked = (character: string) => character === wall || character === "T" || character === "O";
export const isWall = (terrain: Terrain, cell: number) => isBlocked(terrain.cells[cell]);
export const isEnd = (terrain: Terrain, cell: number) =>
  cell === terrain.start || terrain.goals.includes(cell);
/** A grid's file has one character for a cell, so nothing stands on a charger. */
export const mayHoldEnd = (terrain: Terrain, cell: number) =>
  terrain.cells[cell] !== undefined && !isWall(terrain, cell) && terrain.cells[cell] !== charger;
export const costOf = (terrain: Terrain, cell: number) => terrain.costs?.[cell] ?? 1;
export const ifUneven = (costs?: Float64Array) => (costs?.some((cost) => cost !== 1) ? costs : undefined);
export const placeOf = ({ width }: { width: number }, cell: number) => ({
  x: cell % width,
  y: Math.floor(cell / width),
});

export function fileLetters(x: number): string {
  return (x >= 26 ? fileLetters(Math.floor(x / 26) - 1) : "") + String.fromCharCode(97 + (x % 26));
}

export function cellName(terrain: Terrain, cell: number): string {
  const { x, y } = placeOf(terrain, cell);
  return terrain.world === "board" ? `${fileLetters(x)}${terrain.height - y}` : `${x},${y}`;
}

export function cellsFrom(
  width: number,
  height: number,
  characterAt: (x: number, y: number) => string,
): string {
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => characterAt(x, y)).join(""),
  ).join("");
}

export function cellsWith(cells: string, character: string): number[] {
  const found = [];
  for (let cell = -1; (cell = cells.indexOf(character, cell + 1)) >= 0;) found.push(cell);
  return found;
}

export function withChargers(cells: string, chargers: number[]): string {
  if (chargers.length === 0) return cells;
  const characters = [...cells];
  for (const cell of chargers) characters[cell] = charger;
  return characters.join("");
}

/** As `terrain_json` of the C++ side writes it. A wall costs 0 there. */
export interface TerrainJson extends Omit<Terrain, "costs" | "piece" | "options"> {
  costs?: number[];
}

export function terrainFrom(json: TerrainJson & { piece?: string }): Terrain {
  const { world, width, height, cells, start, goals, piece = defaultPieces[world] } = json;
  const costs = ifUneven(json.costs && Float64Array.from(json.costs, (cost) => cost || 1));
  return { world, width, height, cells, costs, start, goals, piece, options: {} };
}
