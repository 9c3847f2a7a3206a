import { counted, shown } from "../../words";
import { cellName, charger, costOf, isWall, type Terrain, water } from "../problem/terrain";
import type { DistanceTable, Replay, SearchAnswer } from "../replay";

/** What a panel shows. A table of distances takes the place of the open and closed cells. */
export interface Scene {
  problem: Terrain;
  replay?: Replay;
  table?: DistanceTable;
  cursor?: number;
}

export const layers = { search: "Search", from_start: "From start", to_goal: "To goal", sum: "Sum" };
export type Layer = keyof typeof layers;

export function tableOf(layer: Layer, tables: SearchAnswer["tables"]): DistanceTable | undefined {
  if (!tables || layer === "search") return undefined;
  if (layer !== "sum") return tables[layer].flat();
  const toGoal = tables.to_goal.flat();
  return tables.from_start.flat().map((there, cell) => {
    const onward = toGoal[cell];
    return there === null || onward === null ? null : there + onward;
  });
}

/** The cell under the cursor, in words. */
export function describeCell({ problem, replay, table }: Scene, cell: number): string {
  const parts = [cellName(problem, cell)];
  if (cell === problem.start) parts.push("start");
  if (problem.goals.includes(cell)) parts.push("goal");
  if (problem.cells[cell] === charger) parts.push("charger");
  if (problem.cells[cell] === water) parts.push("water");
  if (problem.costs && !isWall(problem, cell)) parts.push(`cost ${costOf(problem, cell)}`);
  const values = replay?.values(cell);
  if (isWall(problem, cell)) {
    parts.push("wall");
  } else if (table) {
    parts.push(table[cell] === null ? "no way" : `distance ${shown(table[cell])}`);
  } else if (replay && values) {
    const times = replay.timesExpanded(cell);
    parts.push(replay.isOpen(cell) ? "open" : "closed");
    parts.push(`g ${shown(values.g)}`, `h ${shown(values.h)}`, `f ${shown(values.g + values.h)}`);
    if (times > Number(!replay.isOpen(cell))) parts.push(`expanded ${counted(times, "time")}`);
  } else {
    parts.push("not reached");
  }
  return parts.join(" · ");
}
