// What a pointer means where the marks of the start and the goals are larger than their cells.
import { mayHoldEnd, placeOf, type Terrain } from "../problem/terrain";
import type { Frame } from "./view";

export type Point = [number, number];

/** In CSS pixels: from this size on, a cell holds its mark. */
const roomyCell = 14;

/** How far from a mark's middle it is still hit, in canvas pixels. */
export function reachOf(frame: Frame, isTouch: boolean): number {
  if (frame.size >= roomyCell * devicePixelRatio) return 0;
  return (isTouch ? 14 : 9) * devicePixelRatio;
}

function nearest(frame: Frame, cells: number[], [x, y]: Point, reach: number): number | undefined {
  let best: number | undefined;
  for (const cell of cells) {
    const [middleX, middleY] = frame.middleOf(cell);
    const distance = Math.hypot(middleX - x, middleY - y);
    if (distance < reach) [best, reach] = [cell, distance];
  }
  return best;
}

/** The start or goal whose mark is at this point, or else the cell there. */
export function cellAimedAt(frame: Frame, terrain: Terrain, point: Point, reach: number) {
  return nearest(frame, [terrain.start, ...terrain.goals], point, reach) ?? frame.cellAt(...point);
}

/** Where a mark that is carried to this point comes down: beside a thin wall rather than not at all. */
export function landingAt(frame: Frame, terrain: Terrain, point: Point, reach: number) {
  const cell = frame.cellAt(...point);
  if (cell === undefined || mayHoldEnd(terrain, cell)) return cell;
  const { x, y } = placeOf(terrain, cell);
  const span = Math.ceil(reach / frame.size);
  const around = [];
  for (let row = Math.max(y - span, 0); row <= y + span; ++row) {
    for (let column = Math.max(x - span, 0); column <= Math.min(x + span, terrain.width - 1); ++column) {
      if (mayHoldEnd(terrain, row * terrain.width + column)) around.push(row * terrain.width + column);
    }
  }
  return nearest(frame, around, point, reach) ?? cell;
}
