import { withCells, withCost, withEndMoved, withGoalToggled, withRoomForEnd } from "../problem/edits";
import { charger, costOf, ground, isEnd, isWall, placeOf, type Terrain, wall } from "../problem/terrain";
import { inWorld, worlds } from "../problem/worlds";

export type Tool = "wall" | "cost" | "charger" | "start" | "goal" | "move";

/** One press of a tool, from where it goes down to where it is lifted. */
export interface Stroke {
  /** Whether it moves the start or a goal. */
  carries: boolean;
  /** The terrain once the tool has been dragged on to this cell. */
  reach(cell: number): Terrain;
  /** The terrain once the tool is lifted. */
  lift(): Terrain;
}

function cellsBetween(terrain: Terrain, from: number, to: number): number[] {
  const [first, last] = [placeOf(terrain, from), placeOf(terrain, to)];
  const length = Math.max(Math.abs(last.x - first.x), Math.abs(last.y - first.y), 1);
  return Array.from({ length }, (_, index) => {
    const along = (start: number, end: number) => Math.round(start + ((end - start) * (index + 1)) / length);
    return along(first.y, last.y) * terrain.width + along(first.x, last.x);
  });
}

function brushStroke(
  terrain: Terrain,
  last: number,
  paint: (terrain: Terrain, cells: number[]) => Terrain,
): Stroke {
  return {
    carries: false,
    reach(cell) {
      terrain = paint(terrain, cellsBetween(terrain, last, cell));
      last = cell;
      return terrain;
    },
    lift: () => terrain,
  };
}

/** Draws walls or chargers; begun on one, it erases them. */
function cellStroke(terrain: Terrain, first: number, character: string): Stroke {
  const has = (cell: number) =>
    character === wall ? isWall(terrain, cell) : terrain.cells[cell] === character;
  const erases = has(first);
  return brushStroke(terrain, first, (painted, cells) =>
    withCells(
      painted,
      cells.filter((cell) => has(cell) === erases),
      erases ? ground : character,
    ),
  );
}

/** Begun on a cell of this cost, it erases. A world without costs becomes a maze. */
function costStroke(terrain: Terrain, first: number, cost: number): Stroke {
  const painted = costOf(terrain, first) === cost ? 1 : cost;
  return brushStroke(terrain, first, (before, cells) => {
    const after = withCost(before, cells, painted);
    return after === before || worlds[after.world].hasCosts ? after : inWorld(after, "maze").terrain;
  });
}

/** Carries the start or goal on `held`. With `isRemovable`, a goal that is not moved is taken away. */
function endStroke(terrain: Terrain, held: number, isRemovable = false): Stroke {
  return {
    carries: true,
    reach(cell) {
      isRemovable &&= cell === held;
      const moved = withEndMoved(terrain, held, cell);
      if (moved !== terrain) held = cell;
      return (terrain = moved);
    },
    lift: () => (isRemovable ? withGoalToggled(terrain, held) : terrain),
  };
}

/** Every tool drags the start and the goals. Nothing if the tool leaves this cell alone. */
export function beginStroke(tool: Tool, terrain: Terrain, cell: number, cost = 1): Stroke | undefined {
  if (isEnd(terrain, cell)) return endStroke(terrain, cell, tool === "goal");
  switch (tool) {
    case "wall":
      return cellStroke(terrain, cell, wall);
    case "charger":
      return cellStroke(terrain, cell, charger);
    case "cost":
      return costStroke(terrain, cell, cost);
    case "start":
      return endStroke(withRoomForEnd(terrain, cell), terrain.start);
    case "goal":
      return endStroke(withGoalToggled(terrain, cell), cell);
    case "move":
      return undefined;
  }
}
