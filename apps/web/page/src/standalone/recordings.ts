// What apps/foray/compare/replay_page.cpp has set into this file.
import { drawingOf, type GraphPicture } from "../lab/graph/drawing";
import { terrainFrom, type TerrainJson } from "../lab/problem/terrain";
import { Replay, type SearchAnswer } from "../lab/replay";

type Recorded = { runs: SearchAnswer[] } & (
  { world: "graph"; picture: GraphPicture } | { world: "map" | "board"; picture: Omit<TerrainJson, "world"> }
);

const elements = [...document.querySelectorAll<HTMLElement>("script[data-problem]")];

export const titles = elements.map(({ dataset }) => dataset.problem ?? "");
export const notes = JSON.parse(document.getElementById("notes")?.textContent ?? "[]") as string[];

/** A problem is read only when it is shown, which spares a phone's memory. */
export function readProblem(index: number) {
  const { world, picture, runs } = JSON.parse(elements[index].textContent) as Recorded;
  const placeCount = world === "graph" ? picture.names.length : picture.cells.length;
  return {
    graph: world === "graph" ? { ...picture, drawing: drawingOf(picture) } : undefined,
    terrain: world === "graph" ? undefined : terrainFrom({ ...picture, world }),
    replays: runs.map((run) => new Replay(run, placeCount)),
  };
}
