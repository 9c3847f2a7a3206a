// Where the names of nodes and the costs of edges stand, so that they hide little and are not misread.
import { between, type Point } from "./layout";

interface Box extends Point {
  halfWidth: number;
  halfHeight: number;
}

export interface Label extends Point {
  lines: string[];
  /** Which part of the text is at x; its middle, unless this says otherwise. */
  anchor?: "start" | "middle" | "end";
}

/** A way to write a label, and what speaks against it whatever the other labels do. */
interface Option extends Label, Box {
  harm: number;
}

const longestName = 22;
/** A name must be so many pixels nearer to its own node than to any other. */
const lead = 12;
const rounds = 3;
/** Where a name may stand beside its node, the best first. */
const sides = [0, 4, 2, 6, 1, 7, 3, 5].map((eighth) => ({
  x: Math.sin((eighth * Math.PI) / 4),
  y: -Math.cos((eighth * Math.PI) / 4),
}));

const sum = <Item>(items: Item[], value: (item: Item) => number) =>
  items.reduce((total, item) => total + value(item), 0);
const square = ({ x, y }: Point, half: number): Box => ({ x, y, halfWidth: half, halfHeight: half });
const area = (box: Box) => 4 * box.halfWidth * box.halfHeight;
const overlap = (left: Box, right: Box) =>
  Math.max(left.halfWidth + right.halfWidth - Math.abs(left.x - right.x), 0) *
  Math.max(left.halfHeight + right.halfHeight - Math.abs(left.y - right.y), 0);
const gap = (box: Box, { x, y }: Point) =>
  Math.hypot(
    Math.max(Math.abs(box.x - x) - box.halfWidth, 0),
    Math.max(Math.abs(box.y - y) - box.halfHeight, 0),
  );

/** On one line, and if it has a blank, on two. */
function spellings(name: string): string[][] {
  const text = name.length > longestName ? `${[...name].slice(0, longestName - 1).join("")}…` : name;
  const cut = text.indexOf(" ", text.length / 3) + 1;
  return cut > 0 ? [[text], [text.slice(0, cut), text.slice(cut)]] : [[text]];
}

/** Each label in turn takes the option that harms least; in later rounds it knows where all others stand. */
function settled(labels: Option[][]): Option[] {
  const chosen: Option[] = [];
  for (let round = 0; round < rounds; ++round) {
    labels.forEach((options, index) => {
      const others = chosen.filter((other, at) => at !== index && gap(other, options[0]) < 200);
      const harms = options.map((each) => each.harm + sum(others, (other) => overlap(each, other)));
      chosen[index] = options[harms.indexOf(Math.min(...harms))];
    });
  }
  return chosen;
}

/** A text's width is a guess, so a name beside its node is held by the end that is nearer. */
function heldTowards(node: Point, { lines, x, y, halfWidth }: Option): Label {
  if (Math.abs(x - node.x) < 1) return { lines, x, y };
  const side = Math.sign(x - node.x);
  return { lines, x: x - side * halfWidth, y, anchor: side > 0 ? "start" : "end" };
}

interface Surroundings {
  width: number;
  height: number;
  fontSize: number;
  nodes: Point[];
  /** Around a node, for its rings. */
  clearance: number;
  edges: [Point, Point][];
}

/** The labels of these names and costs, in their order. A cost that would cover another label is left out. */
export function labelled(
  { width, height, fontSize, nodes, clearance, edges }: Surroundings,
  names: { text: string; node: Point }[],
  costs: { text: string; places: Point[] }[],
) {
  const discs = nodes.map((node) => square(node, clearance));
  const dots = edges.flatMap(([from, to]) => [0.2, 0.35, 0.5, 0.65, 0.8].map((at) => between(from, to, at)));
  const sized = (lines: string[]) => ({
    lines,
    halfWidth: 0.3 * fontSize * Math.max(...lines.map((line) => line.trim().length)) + 1,
    halfHeight: 0.55 * fontSize * lines.length,
  });
  const beyond = (middle: number, half: number, size: number) =>
    Math.max(half - middle, middle + half - size, 0);
  const hiding = (box: Box) =>
    sum(discs, (disc) => overlap(box, disc)) +
    100 * (beyond(box.x, box.halfWidth, width) + beyond(box.y, box.halfHeight, height));

  function nameOptions({ text, node }: (typeof names)[0]): Option[] {
    const isNear = ({ x, y }: Point) => Math.abs(x - node.x) < 200 && Math.abs(y - node.y) < 60;
    const [rivals, nearDots] = [nodes.filter((each) => each !== node && isNear(each)), dots.filter(isNear)];
    const boxes = spellings(text)
      .map(sized)
      .flatMap((size) =>
        sides.map((side) => ({
          ...size,
          x: node.x + side.x * (clearance + 2) + Math.round(side.x) * size.halfWidth,
          y: node.y + side.y * (clearance + 1) + Math.round(side.y) * size.halfHeight,
        })),
      );
    return boxes.map((box, rank) => {
      const doubt = sum(rivals, (rival) => Math.max(gap(box, node) + lead - gap(box, rival), 0) ** 2);
      const crossing = sum(nearDots, (dot) => Number(gap(box, dot) === 0));
      return { ...box, harm: 2 * rank + hiding(box) + 2 * doubt + 3 * crossing };
    });
  }

  const costOptions = ({ text, places }: (typeof costs)[0]) =>
    places
      .map((place) => ({ ...sized([text]), ...place }))
      .map((box, rank) => ({ ...box, harm: rank + hiding(box) }));

  const all = settled([...costs.map(costOptions), ...names.map(nameOptions)]);
  const isLegible = (cost: Box, index: number) =>
    sum(all.slice(index + 1), (other) => overlap(cost, other)) < area(cost) / 8;
  return {
    names: names.map(({ node }, index) => heldTowards(node, all[costs.length + index])),
    costs: all.slice(0, costs.length).filter(isLegible),
  };
}
