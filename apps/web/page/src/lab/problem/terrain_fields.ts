// A terrain as named fields, of which links and saved files are made. What was written must stay readable.
import type { Pairs } from "./problem";
import {
  cellsWith,
  charger,
  ground,
  ifUneven,
  isCost,
  isSide,
  isWall,
  maxSide,
  mayHoldEnd,
  type Terrain,
  wall,
  water,
  withChargers,
} from "./terrain";
import { isWorld, worlds } from "./worlds";

/** Runs of equal cells, as in `12o3x`: o is open ground and x a wall. */
function packedCells(cells: string): string {
  return cells
    .replaceAll(charger, ground)
    .replace(/(.)\1{1,9999}/g, (run, character: string) => run.length + character)
    .replaceAll(ground, "o")
    .replaceAll(wall, "x");
}

/** Empty unless the runs make exactly `count` cells. */
function unpackedCells(text: string, count: number): string {
  let cells = "";
  for (const [, length, character] of text.matchAll(/(\d{0,9})([oxGSEOTW])/g)) {
    if (cells.length + Number(length || 1) > count) return "";
    cells += character.repeat(Number(length || 1));
  }
  return cells.length === count ? cells.replaceAll("o", ground).replaceAll("x", wall) : "";
}

/** Runs of equal costs, as in `12*1_2.5_3*9`. */
function packedCosts(costs: Float64Array): string {
  const runs = [];
  for (let first = 0, end = 0; first < costs.length; first = end) {
    while (costs[end] === costs[first]) ++end;
    runs.push(end - first > 1 ? `${end - first}*${costs[first]}` : costs[first]);
  }
  return runs.join("_");
}

function unpackedCosts(text: string, count: number): Float64Array | undefined {
  const costs = new Float64Array(count);
  let filled = 0;
  for (const run of text.split("_")) {
    const [cost, length = 1] = run.split("*").map(Number).reverse();
    if (!isCost(cost) || !Number.isInteger(length) || length < 1 || filled + length > count) return undefined;
    costs.fill(cost, filled, (filled += length));
  }
  return filled === count ? costs : undefined;
}

/** The cells come last, so that a link that was cut short is noticed. */
export function terrainFields(terrain: Terrain): Pairs {
  const fields: Pairs = [
    ["size", `${terrain.width}x${terrain.height}`],
    ["piece", terrain.piece],
    ...Object.entries(terrain.options),
    ["ends", [terrain.start, ...terrain.goals].join("-")],
  ];
  if (terrain.cells.includes(charger)) fields.push(["chargers", cellsWith(terrain.cells, charger).join("-")]);
  if (terrain.costs) fields.push(["costs", packedCosts(terrain.costs)]);
  return [...fields, ["cells", packedCells(terrain.cells)]];
}

function require(holds: unknown, fault: string): asserts holds {
  if (!holds) throw new Error(fault);
}

export function terrainIn(fields: URLSearchParams): Terrain {
  const field = (name: string) => fields.get(name) ?? "";
  const world = field("world");
  require(isWorld(world), "it names no known kind of world");
  const [width, height] = field("size").split("x").map(Number);
  require(isSide(width) && isSide(height), `its sides must be from 1 to ${maxSide} cells`);
  const cells = unpackedCells(field("cells"), width * height);
  require(cells, "its cells do not fill its size");
  const [start, ...goals] = field("ends").split("-").map(Number);
  const terrain: Terrain = {
    ...{ world, width, height, cells, start },
    ...{ goals: [...new Set(goals)], piece: field("piece"), options: {} },
  };
  for (const name of new Set(Object.values(worlds).flatMap(({ options }) => options))) {
    if (!fields.has(name)) continue;
    require(worlds[world].options.includes(name), `a ${world} has no option '${name}'`);
    terrain.options[name] = field(name);
  }
  const isOpen = (cell: number) => mayHoldEnd(terrain, cell);
  if (fields.has("chargers")) {
    const chargers = field("chargers").split("-").map(Number);
    require(world === "grid" && chargers.every(isOpen), "a charger is not on an open cell of a grid");
    terrain.cells = withChargers(cells, chargers);
  }
  if (fields.has("costs")) {
    require(worlds[world].hasCosts, `a ${world} has no costs`);
    const costs = unpackedCosts(field("costs"), cells.length);
    require(costs, "its costs are not a positive number for each cell");
    const isLand = (cell: number) => !isWall(terrain, cell) && cells[cell] !== water;
    require(costs.every((cost, cell) => cost === 1 || isLand(cell)), "a wall or water has a cost");
    terrain.costs = ifUneven(costs);
  }
  require([start, ...goals].every(isOpen), "its start or a goal is not on an open cell");
  return terrain;
}
