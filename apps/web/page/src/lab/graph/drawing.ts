import { laidOut, type Point } from "./layout";

/** A graph as recording/picture.cpp writes it. Nodes are known by their place in `names`. */
export interface GraphPicture {
  names: string[];
  /** X and y of each node, with y upwards; empty unless all have them. */
  positions: number[];
  /** From, to and cost of each arc. */
  arcs: number[];
  start: number;
  goals: number[];
}

export interface Edge {
  from: number;
  to: number;
  cost: number;
  /** Whether the way back costs the same, and so has no edge of its own. */
  isTwoWay: boolean;
}

/** A graph on a sheet whose longer side is 1, with y downwards. */
export interface Drawing {
  names: string[];
  points: Point[];
  edges: Edge[];
  width: number;
  height: number;
  /** Whether the places are the layout's and not the file's. */
  isLaidOut: boolean;
}

function edgesOf({ names, arcs }: GraphPicture): Edge[] {
  const edges = new Map<number, Edge>();
  for (let at = 0; at < arcs.length; at += 3) {
    const [from, to, cost] = arcs.slice(at, at + 3);
    const back = edges.get(to * names.length + from);
    if (back?.cost === cost) back.isTwoWay = true;
    else if (from !== to) edges.set(from * names.length + to, { from, to, cost, isTwoWay: false });
  }
  return [...edges.values()];
}

function span(values: number[]) {
  const least = values.reduce((left, right) => Math.min(left, right));
  return { least, size: values.reduce((left, right) => Math.max(left, right)) - least };
}

export function drawingOf(picture: GraphPicture): Drawing {
  const { names, positions } = picture;
  const edges = edgesOf(picture);
  // Halves cannot overflow when they are subtracted.
  const given = names.map((_, node) => ({ x: positions[2 * node] / 2, y: -positions[2 * node + 1] / 2 }));
  const isLaidOut = positions.length === 0 || given.every(({ x, y }) => x === given[0].x && y === given[0].y);
  const places = isLaidOut ? laidOut(names.length, edges) : given;
  const [across, down] = [span(places.map(({ x }) => x)), span(places.map(({ y }) => y))];
  const side = Math.max(across.size, down.size) || 1;
  const points = places.map(({ x, y }) => ({ x: (x - across.least) / side, y: (y - down.least) / side }));
  return { names, points, edges, width: across.size / side, height: down.size / side, isLaidOut };
}

const decimals = new Intl.NumberFormat("en", { maximumFractionDigits: 5, useGrouping: false });

/** A cost as the command line prints it. */
export const costText = (cost: number) =>
  cost !== 0 && cost < 0.001 ? String(Number(cost.toPrecision(3))) : decimals.format(cost);
