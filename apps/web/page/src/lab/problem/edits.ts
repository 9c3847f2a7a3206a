// Changes to a terrain. One that changes nothing returns the same object.
import {
  cellsFrom,
  costOf,
  ground,
  ifUneven,
  isEnd,
  isWall,
  mayHoldEnd,
  placeOf,
  type Terrain,
  water,
} from "./terrain";

function withCostsSet(terrain: Terrain, cells: number[], cost: number): Terrain {
  if (cells.every((cell) => costOf(terrain, cell) === cost)) return terrain;
  const costs = terrain.costs?.slice() ?? new Float64Array(terrain.cells.length).fill(1);
  for (const cell of cells) costs[cell] = cost;
  return { ...terrain, costs: cost === 1 ? ifUneven(costs) : costs };
}

/** Makes these cells walls, chargers or ground, of cost 1. The start and the goals are left alone. */
export function withCells(terrain: Terrain, changed: number[], character: string): Terrain {
  changed = changed.filter((cell) => !isEnd(terrain, cell) && terrain.cells[cell] !== character);
  if (changed.length === 0) return terrain;
  let [cells, copied] = ["", 0];
  for (const cell of [...new Set(changed)].sort((left, right) => left - right)) {
    cells += terrain.cells.slice(copied, cell) + character;
    copied = cell + 1;
  }
  return withCostsSet({ ...terrain, cells: cells + terrain.cells.slice(copied) }, changed, 1);
}

/** Walls stay walls. Water becomes land, as no file gives it a cost. */
export function withCost(terrain: Terrain, changed: number[], cost: number): Terrain {
  const open = changed.filter((cell) => !isWall(terrain, cell));
  const wet = open.filter((cell) => terrain.cells[cell] === water);
  const dried = withCells(terrain, wet, ground);
  const land = open.filter((cell) => dried.cells[cell] !== water);
  return withCostsSet(dried, land, cost);
}

export function cleared(terrain: Terrain): Terrain {
  return { ...terrain, cells: ground.repeat(terrain.cells.length), costs: undefined };
}

export function withRoomForEnd(terrain: Terrain, cell: number): Terrain {
  return mayHoldEnd(terrain, cell) ? terrain : withCells(terrain, [cell], ground);
}

/** Moves the start or the goal that stands on `from`, if `to` is free. */
export function withEndMoved(terrain: Terrain, from: number, to: number): Terrain {
  if (!mayHoldEnd(terrain, to) || isEnd(terrain, to)) return terrain;
  if (from === terrain.start) return { ...terrain, start: to };
  return { ...terrain, goals: terrain.goals.map((goal) => (goal === from ? to : goal)) };
}

export function withGoalToggled(terrain: Terrain, cell: number): Terrain {
  if (terrain.goals.includes(cell))
    return { ...terrain, goals: terrain.goals.filter((goal) => goal !== cell) };
  if (cell === terrain.start) return terrain;
  return { ...withRoomForEnd(terrain, cell), goals: [...terrain.goals, cell] };
}

/**
 * Every cell keeps its name, so a board keeps its bottom left corner and the others their top left. A start or
 * goal that would be cut off moves to the new edge.
 */
export function resized(terrain: Terrain, width: number, height: number): Terrain {
  if (width === terrain.width && height === terrain.height) return terrain;
  const rowsAbove = terrain.world === "board" ? height - terrain.height : 0;
  const inside = (cell: number) => {
    const { x, y } = placeOf(terrain, cell);
    return Math.min(Math.max(y + rowsAbove, 0), height - 1) * width + Math.min(x, width - 1);
  };
  const start = inside(terrain.start);
  const ends = new Set([start, ...terrain.goals.map(inside)]);
  const costs = terrain.costs && new Float64Array(width * height).fill(1);
  const cells = cellsFrom(width, height, (x, y) => {
    const old = (y - rowsAbove) * terrain.width + x;
    if (x >= terrain.width || terrain.cells[old] === undefined) return ground;
    if (costs) costs[y * width + x] = costOf(terrain, old);
    return ends.has(y * width + x) && !mayHoldEnd(terrain, old) ? ground : terrain.cells[old];
  });
  return { ...terrain, width, height, cells, costs: ifUneven(costs), start, goals: [...ends].slice(1) };
}

/** The land that orthogonal steps reach from `first`, nearest first. It is marked as seen. */
function regionOf(terrain: Terrain, first: number, isSeen = new Uint8Array(terrain.cells.length)): number[] {
  const { width, cells } = terrain;
  const region: number[] = [];
  const reach = (cell: number) => {
    if (isSeen[cell] !== 0 || isWall(terrain, cell) || cells[cell] === water) return;
    isSeen[cell] = 1;
    region.push(cell);
  };
  reach(first);
  for (const cell of region) {
    if (cell % width > 0) reach(cell - 1);
    if (cell % width < width - 1) reach(cell + 1);
    reach(cell - width);
    reach(cell + width);
  }
  return region;
}

export const farthestFrom = (terrain: Terrain, cell: number) => regionOf(terrain, cell).at(-1) ?? cell;

/** For a file that has no ends: they are set far apart in its largest region. */
export function withDistantEnds(terrain: Terrain): Terrain {
  const isSeen = new Uint8Array(terrain.cells.length);
  let largest: number[] = [];
  for (let first = 0; first < isSeen.length; ++first) {
    const region = regionOf(terrain, first, isSeen);
    if (region.length > largest.length) largest = region;
  }
  return largest.length < 2 ? terrain : { ...terrain, start: largest[0], goals: largest.slice(-1) };
}
