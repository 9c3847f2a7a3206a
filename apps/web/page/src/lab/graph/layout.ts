import { forceLink, forceManyBody, forceSimulation, forceX, forceY } from "d3-force";

export interface Point {
  x: number;
  y: number;
}

export const between = (from: Point, to: Point, part: number) => ({
  x: from.x + (to.x - from.x) * part,
  y: from.y + (to.y - from.y) * part,
});

interface Link {
  from: number;
  to: number;
}

const edgeLength = 30;
/** Up to here every pair of nodes has a spring, which gives the clearest picture and takes square time. */
const mostNodesPaired = 150;

/** The edges between `origin` and each node, whatever their direction. A node out of reach gets one too many. */
function hopsFrom(origin: number, neighbours: number[][]): number[] {
  const hops = neighbours.map(() => -1);
  hops[origin] = 0;
  const reached = [origin];
  for (const node of reached) {
    for (const next of neighbours[node]) {
      if (hops[next] >= 0) continue;
      hops[next] = hops[node] + 1;
      reached.push(next);
    }
  }
  const beyond = hops[reached[reached.length - 1]] + 1;
  return hops.map((count) => (count < 0 ? beyond : count));
}

/** Forces cannot untangle a bad start, so nodes start at their distances from four that lie far apart. */
function firstPlaces(neighbours: number[][]): Point[] {
  const pivots = [hopsFrom(0, neighbours)];
  while (pivots.length < 5) {
    const counted = pivots.length > 1 ? pivots.slice(1) : pivots;
    const nearest = neighbours.map((_, node) => Math.min(...counted.map((hops) => hops[node])));
    pivots.push(hopsFrom(nearest.indexOf(Math.max(...nearest)), neighbours));
  }
  const [, east, west, north, south] = pivots;
  // Nodes with equal distances must not share a place.
  return neighbours.map((_, node) => ({
    x: (edgeLength * (west[node] - east[node])) / 2 + 9 * Math.cos(2.4 * node),
    y: (edgeLength * (north[node] - south[node])) / 2 + 9 * Math.sin(2.4 * node),
  }));
}

/** Turns the picture so that it is widest from left to right, with the first node towards the top left. */
function levelled(points: Point[]): Point[] {
  const mean = (value: (point: Point) => number) =>
    points.reduce((sum, point) => sum + value(point), 0) / points.length;
  const middle = { x: mean(({ x }) => x), y: mean(({ y }) => y) };
  const covariance = mean(({ x, y }) => (x - middle.x) * (y - middle.y));
  const angle =
    Math.atan2(
      2 * covariance,
      mean(({ x, y }) => (x - middle.x) ** 2 - (y - middle.y) ** 2),
    ) / 2;
  const turned = points.map(({ x, y }) => ({
    x: (x - middle.x) * Math.cos(angle) + (y - middle.y) * Math.sin(angle),
    y: (y - middle.y) * Math.cos(angle) - (x - middle.x) * Math.sin(angle),
  }));
  const [first] = turned;
  return turned.map(({ x, y }) => ({ x: first.x > 0 ? -x : x, y: first.y > 0 ? -y : y }));
}

/** Places for the nodes of a graph that has none; the same every time. */
export function laidOut(nodeCount: number, links: Link[]): Point[] {
  const neighbours = Array.from({ length: nodeCount }, (): number[] => []);
  for (const { from, to } of links) {
    neighbours[from].push(to);
    neighbours[to].push(from);
  }
  const points = firstPlaces(neighbours);
  const simulation = forceSimulation(points).stop();
  if (nodeCount <= mostNodesPaired) {
    const pairs = neighbours.flatMap((_, source) =>
      hopsFrom(source, neighbours)
        .slice(0, source)
        .map((hops, target) => ({ source, target, hops })),
    );
    const springs = forceLink(pairs)
      .distance(({ hops }) => edgeLength * hops)
      .strength(({ hops }) => 0.7 / hops ** 2);
    simulation.force("springs", springs).force("charge", forceManyBody().strength(-20)).tick(300);
  } else {
    const springs = forceLink(links.map(({ from, to }) => ({ source: from, target: to }))).distance(
      edgeLength,
    );
    simulation.force("springs", springs).force("charge", forceManyBody().theta(1.2));
    simulation.force("x", forceX().strength(0.002)).force("y", forceY().strength(0.002));
    simulation.alphaDecay(0.05).tick(90);
  }
  return levelled(points);
}
