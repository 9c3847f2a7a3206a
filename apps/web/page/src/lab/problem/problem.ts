// Every kind of problem that the lab shows, and what the rest of the lab needs of each.
import { type Graph, graphFields, graphIn, posedGraph } from "../graph/graph";
import { withLastResult } from "../last_result";
import type { Terrain } from "./terrain";
import { terrainFields, terrainIn } from "./terrain_fields";
import { posedTerrain } from "./terrain_text";
import { isWorld } from "./worlds";

/** A value: every edit makes a new one. Its `world` tells its kind. */
export type Problem = Terrain | Graph;

export const isTerrain = (problem: Problem): problem is Terrain => isWorld(problem.world);

/** All that the user has set up. */
export interface Setup {
  problem: Problem;
  algorithms: string[];
}

export const [minAlgorithms, maxAlgorithms] = [2, 4];

/** Names and values. A name may come several times. */
export type Pairs = [string, string][];

/** A problem as the command line and the server take it. */
export interface Posed {
  world: string;
  file?: { extension: string; text: string };
  /** Files that the flags name, by `fileNameOf`. */
  others?: { extension: string; text: string }[];
  /** The options of the world. */
  flags: Pairs;
}

export const posed = withLastResult((problem: Problem): Posed =>
  isTerrain(problem) ? posedTerrain(problem) : posedGraph(problem),
);

/** What links, storage and saved files hold of a problem. */
export const fieldsOf = withLastResult((problem: Problem): Pairs => [
  ["world", problem.world],
  ...(isTerrain(problem) ? terrainFields(problem) : graphFields(problem)),
]);

/** Throws, with a clause that names the fault, unless the fields make a whole problem. */
export function problemFrom(fields: URLSearchParams): Problem {
  return fields.get("world") === "graph" ? graphIn(fields) : terrainIn(fields);
}
