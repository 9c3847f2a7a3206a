import romania from "../../../../../../examples/romania.dot?raw";
import { graphOf } from "../graph/graph";
import { withDistantEnds } from "./edits";
import type { Setup } from "./problem";
import { cellsFrom, defaultPieces, ground, ifUneven, type Terrain, wall } from "./terrain";

/** `#` is a wall, `@` the start, `*` a goal and a digit a cost. */
function drawn(world: Terrain["world"], picture: string): Terrain {
  const rows = picture.trim().split(/\s+/);
  const marks = [...rows.join("")];
  return {
    world,
    width: rows[0].length,
    height: rows.length,
    cells: marks.map((mark) => (mark === "#" ? wall : ground)).join(""),
    costs: ifUneven(Float64Array.from(marks, (mark) => Number(mark) || 1)),
    start: marks.indexOf("@"),
    goals: marks.flatMap((mark, cell) => (mark === "*" ? [cell] : [])),
    piece: defaultPieces[world],
    options: {},
  };
}

function generated(width: number, height: number, piece: string, blocks: (x: number, y: number) => boolean) {
  const cells = cellsFrom(width, height, (x, y) => (blocks(x, y) ? wall : ground));
  return withDistantEnds({ world: "map", width, height, cells, start: 0, goals: [], piece, options: {} });
}

/** Numbers from 0 up to 1, the same on every visit. */
function seededRandom(): () => number {
  let state = 2718;
  return () => (state = (state * 48271) % 0x7fffffff) / 0x7fffffff;
}

/** Corridors dug depth-first, and a few more gaps so that there are several ways through. */
function maze(width: number, height: number): Terrain {
  const random = seededRandom();
  const dug = new Set<number>();
  const dig = (x: number, y: number) => {
    dug.add(y * width + x);
    const ways = [1, -1].flatMap((sign) => [
      { dx: sign, dy: 0, rank: random() },
      { dx: 0, dy: sign, rank: random() },
    ]);
    for (const { dx, dy } of ways.sort((left, right) => left.rank - right.rank)) {
      const [nextX, nextY] = [x + 2 * dx, y + 2 * dy];
      if (nextX < 0 || nextY < 0 || nextX >= width || nextY >= height) continue;
      const isNew = !dug.has(nextY * width + nextX);
      if (isNew || random() < 0.06) dug.add((y + dy) * width + x + dx);
      if (isNew) dig(nextX, nextY);
    }
  };
  dig(0, 0);
  return generated(width, height, "robot", (x, y) => !dug.has(y * width + x));
}

function boulders(side: number): Terrain {
  const random = seededRandom();
  const rocks = Array.from({ length: 110 }, () => ({
    x: random() * side,
    y: random() * side,
    radius: 6 + random() * 20,
  }));
  return generated(side, side, defaultPieces.map, (x, y) =>
    rocks.some((rock) => (rock.x - x) ** 2 + (rock.y - y) ** 2 < rock.radius ** 2),
  );
}

const detour = `
  ...............................
  ...............................
  ......................#........
  ......................#........
  ......................#........
  ..........########....#........
  .................#....#........
  .................#....#....*...
  .................#....#........
  .................#....#........
  .....@...........#....####.....
  .................#.............
  .................#.............
  ............######.............
  ...............................
  ...............................
  ....#####............###.......
  ....#####............###.......
  .....................###.......
  ...............................
  ...............................`;

const swamp = `
  .....................
  ........333..........
  ......3333333........
  .....333999333...#...
  ....33399999333..#...
  ....33999999933..#...
  ..@.33999999933..#.*.
  ....33999999933......
  ....333999993333.....
  .....33399933333333..
  ...###3333333333333..
  ........3333333333...
  .....................`;

const errands = `
  .....#......#...*
  .*...#......#....
  .....#...*.......
  ............#....
  .....#......#....
  ##.#####.######.#
  .....#......#....
  .....#......#....
  ..@.........#....
  .....#.........*.
  .....#......#....`;

const knightsCorner = `
  .......*
  ........
  ........
  ........
  ........
  ........
  ........
  @.......`;

/** The page opens on the first. */
export const examples: Record<string, () => Setup> = {
  Detour: () => ({ problem: drawn("map", detour), algorithms: ["uniform-cost", "a-star:octile"] }),
  Maze: () => ({ problem: maze(25, 25), algorithms: ["breadth-first", "depth-first", "a-star"] }),
  Swamp: () => ({ problem: drawn("maze", swamp), algorithms: ["breadth-first", "a-star"] }),
  "Four goals": () => ({ problem: drawn("grid", errands), algorithms: ["a-star:h1", "a-star:h2"] }),
  "Knight's paths": () => ({ problem: drawn("board", knightsCorner), algorithms: ["lg", "a-star:h1"] }),
  Romania: () => ({
    problem: { ...graphOf("romania.dot", romania), start: "Arad", goals: ["Bucharest"] },
    algorithms: ["uniform-cost", "a-star"],
  }),
  "512 × 512": () => ({ problem: boulders(512), algorithms: ["uniform-cost", "a-star:octile"] }),
};
