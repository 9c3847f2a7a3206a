// A terrain as the command line takes it, which is also how the server takes it.
import type { Pairs, Posed } from "./problem";
import { cellName, charger, costOf, isWall, type Terrain } from "./terrain";

/** So many squares to one `--blocked`, as the system limits the length of an argument. */
const squaresInFlag = 5000;

function rows({ width, height }: Terrain, textOf: (cell: number) => string, separator = ""): string {
  const row = new Array<string>(width);
  let text = "";
  for (let y = 0; y < height; ++y) {
    for (let x = 0; x < width; ++x) row[x] = textOf(y * width + x);
    text += row.join(separator) + "\n";
  }
  return text;
}

function endFlags(terrain: Terrain): Pairs {
  const goals: Pairs = terrain.goals.map((goal) => ["to", cellName(terrain, goal)]);
  return [["from", cellName(terrain, terrain.start)], ...goals];
}

function marksOf({ start, goals }: Terrain, startMark: string, goalMark: string): Map<number, string> {
  return new Map(goals.map((goal) => [goal, goalMark])).set(start, startMark);
}

function grid(terrain: Terrain) {
  const marks = marksOf(terrain, "@", "*");
  const floor = (cell: number) => (terrain.cells[cell] === charger ? charger : "_");
  const cells = rows(terrain, (cell) => marks.get(cell) ?? (isWall(terrain, cell) ? "#" : floor(cell)));
  return { file: { extension: "vw", text: `${terrain.width}\n${terrain.height}\n${cells}` }, flags: [] };
}

/** A digit stands for itself. Other costs get small letters, and then ideographs, of which there are plenty. */
function symbolsFor(costs: Iterable<number>): Map<number, string> {
  const symbols = new Map<number, string>();
  let letters = 0;
  const nextLetter = () => String.fromCodePoint(letters < 26 ? 97 + letters++ : 0x20000 + letters++);
  for (const cost of new Set(costs)) {
    if (cost !== 1) symbols.set(cost, String(cost).length === 1 ? String(cost) : nextLetter());
  }
  return symbols;
}

function map(terrain: Terrain) {
  const { width, height } = terrain;
  const symbols = symbolsFor(terrain.costs ?? []);
  const cells = rows(terrain, (cell) => symbols.get(costOf(terrain, cell)) ?? terrain.cells[cell]);
  const legend = [...symbols].map(([cost, symbol]) => `${symbol}=${cost}`).join(" ");
  return {
    file: { extension: "map", text: `type octile\nheight ${height}\nwidth ${width}\nmap\n${cells}` },
    flags: endFlags(terrain).concat(legend ? [["legend", legend]] : []),
  };
}

function maze(terrain: Terrain) {
  const { start, goals, width } = terrain;
  // A marked cell costs 1. A single column has no commas, and is told from a picture by its decimal points.
  const isMarked =
    width > 1 && !goals.includes(start) && [start, ...goals].every((end) => costOf(terrain, end) === 1);
  const marks = isMarked ? marksOf(terrain, "S", "G") : undefined;
  const field = (cell: number) => {
    const cost = String(costOf(terrain, cell));
    if (width > 1) return marks?.get(cell) ?? (isWall(terrain, cell) ? "#" : cost);
    return isWall(terrain, cell) ? "-1.0" : cost.replace(/^\d+(?=$|e)/, "$&.0");
  };
  return {
    file: { extension: "csv", text: rows(terrain, field, ",") },
    flags: marks ? [] : endFlags(terrain),
  };
}

function board(terrain: Terrain) {
  const blocked = [...terrain.cells].flatMap((_, cell) =>
    isWall(terrain, cell) ? [cellName(terrain, cell)] : [],
  );
  const flags: Pairs = [...endFlags(terrain), ["size", `${terrain.width}x${terrain.height}`]];
  for (let first = 0; first < blocked.length; first += squaresInFlag)
    flags.push(["blocked", blocked.slice(first, first + squaresInFlag).join(",")]);
  return { flags };
}

export function posedTerrain(terrain: Terrain): Posed {
  const { world, piece, options } = terrain;
  const { flags, ...file } = { grid, map, maze, board }[world](terrain);
  return { world, ...file, flags: [["piece", piece], ...flags, ...Object.entries(options)] };
}
