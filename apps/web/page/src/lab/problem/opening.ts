// Problem files are read by the server, with the readers of the command line.
import { ask } from "../../api";
import { isDimacs, openGraph } from "../graph/reading";
import { farthestFrom, withDistantEnds } from "./edits";
import type { Problem } from "./problem";
import { cellName, charger, mayHoldEnd, type Terrain, terrainFrom, type TerrainJson } from "./terrain";
import { isWorld } from "./worlds";

/** Files that were chosen together, and how to read them. An empty value is the default. */
export interface Source {
  files: File[];
  world: string;
  options: Record<"legend" | "skip" | "from", string>;
  /** Of a scenario, from 1. */
  row: number;
}

export const sourceOf = (files: File[]): Source => ({
  files,
  world: "",
  options: { legend: "", skip: "", from: "" },
  row: 1,
});

export interface Opened {
  /** Of the file that the others belong to. */
  name: string;
  /** Nothing for a scenario's row that starts or ends on a wall. */
  problem?: Problem;
  /** What was assumed. */
  notes: string[];
  rows?: number;
}

interface Answer {
  name: string;
  world: string;
  /** Where the file has no start or no goal, `terrain` has a stand-in. */
  terrain?: Omit<TerrainJson, "world">;
  /** The cells as a map spells them, where trees differ from walls. */
  letters?: string | null;
  has_start: boolean;
  has_goals: boolean;
  notes: string[];
  rows?: number;
  stated_cost?: number | null;
}

function withEnds(terrain: Terrain, { has_start, has_goals }: Answer): Terrain {
  if (has_start) return has_goals ? terrain : { ...terrain, goals: [farthestFrom(terrain, terrain.start)] };
  return has_goals
    ? { ...terrain, start: farthestFrom(terrain, terrain.goals[0]) }
    : withDistantEnds(terrain);
}

function assumptions(terrain: Terrain, answer: Answer, row: number): string[] {
  const { name, has_start, has_goals, stated_cost: stated } = answer;
  return [
    !has_start && `${name} has no start of its own; the lab put it at ${cellName(terrain, terrain.start)}`,
    !has_goals && `${name} has no goal; the lab put one at ${cellName(terrain, terrain.goals[0])}`,
    terrain.cells.includes(charger) && "Chargers are plain floor without a battery, which is set under Rules",
    stated !== undefined &&
      `Row ${row} states ${stated === null ? "that there is no route" : `a cost of ${stated}`}`,
  ].filter((note) => note !== false);
}

export async function openProblem({ files, world, options, row }: Source): Promise<Opened> {
  if (!world && files.some(isDimacs)) return openGraph(files, row);
  const heading = {
    files: files.map(({ name, size }) => [name, String(size)]),
    flags: Object.entries(options).filter(([, value]) => value),
    ...{ world, row },
  };
  const answer = await ask<Answer>("terrain", new Blob([JSON.stringify(heading), "\n", ...files]));
  const { name, notes, rows } = answer;
  if (answer.world === "graph") return openGraph(files, row, name);
  const kind = answer.world === "scenario" ? "map" : answer.world;
  if (!answer.terrain || !isWorld(kind))
    throw new Error(
      `${name} is for the world '${answer.world}', which the lab does not show; foray solve runs it.`,
    );
  const cells = answer.letters ?? answer.terrain.cells;
  const problem = withEnds(terrainFrom({ ...answer.terrain, world: kind, cells }), answer);
  if (![problem.start, ...problem.goals].every((end) => mayHoldEnd(problem, end)))
    return { name, rows, notes: [...notes, `Row ${row} starts or ends on a wall, and is not shown`] };
  return { name, problem, rows, notes: [...notes, ...assumptions(problem, answer, row)] };
}
