import { clamp, type View } from "../board/view";
import { costText, type Drawing, type Edge } from "./drawing";
import { type Label, labelled } from "./labels";
import { between, type Point } from "./layout";

/** The square pixels that a node in sight must have for names to be shown, and for costs. */
const [roomForName, roomForCost] = [1800, 3100];
const mostLabels = 250;

/** Where a drawing lies in one panel, in CSS pixels, and its labels: all that no step of a run changes. */
export class Sheet {
  readonly points: Point[];
  /** Those in sight. */
  readonly nodes: number[];
  readonly edges: Edge[];
  readonly radius: number;
  readonly fontSize: number;
  readonly isNamed: boolean;
  /** Short names stand inside their nodes. */
  readonly hasInnerNames: boolean;
  /** Of the nodes in sight, in their order. */
  readonly names: Label[] = [];
  readonly costs: Label[] = [];

  private readonly scale: Point;
  private readonly origin: Point;

  constructor(
    private readonly drawing: Drawing,
    private readonly view: View,
    private readonly width: number,
    private readonly height: number,
  ) {
    const margin = width < 420 ? 22 : 30;
    const fit = (pixels: number, side: number) => Math.max(pixels - 2 * margin, 1) / Math.max(side, 1e-9);
    const fits = { x: fit(width, drawing.width), y: fit(height, drawing.height) };
    // A map keeps its shape, and a layout may be stretched a little to fill the panel.
    const most = Math.min(fits.x, fits.y) * (drawing.isLaidOut ? 1.5 : 1);
    this.scale = { x: view.zoom * Math.min(fits.x, most), y: view.zoom * Math.min(fits.y, most) };
    const offset = (pixels: number, size: number, middle: number) =>
      size + 2 * margin <= pixels
        ? (pixels - size) / 2
        : clamp(pixels / 2 - middle * size, pixels - size - margin, margin);
    this.origin = {
      x: offset(width, drawing.width * this.scale.x, view.x),
      y: offset(height, drawing.height * this.scale.y, view.y),
    };
    this.points = drawing.points.map(({ x, y }) => ({
      x: Math.round(10 * (this.origin.x + x * this.scale.x)) / 10,
      y: Math.round(10 * (this.origin.y + y * this.scale.y)) / 10,
    }));
    this.nodes = this.points.flatMap((point, node) => (this.reaches(point, point) ? [node] : []));
    this.edges = drawing.edges.filter(({ from, to }) => this.reaches(this.points[from], this.points[to]));

    const room = (width * height) / Math.max(this.nodes.length, 1);
    this.isNamed = room >= roomForName && this.nodes.length <= mostLabels;
    this.hasInnerNames = this.isNamed && drawing.names.every((name) => name.length <= 2);
    this.radius = clamp(Math.sqrt(room) / (this.hasInnerNames ? 5 : 11), 1.3, this.hasInnerNames ? 14 : 8);
    this.fontSize = room < 6000 ? 10 : 12;
    if (this.isNamed) this.addLabels(room >= roomForCost && this.edges.length <= mostLabels);
  }

  /** The nearest node, if it is within a finger's reach. */
  nodeAt(at: Point): number | undefined {
    let nearest = { node: undefined as number | undefined, distance: this.radius + 14 };
    for (const node of this.nodes) {
      const distance = Math.hypot(this.points[node].x - at.x, this.points[node].y - at.y);
      if (distance < nearest.distance) nearest = { node, distance };
    }
    return nearest.node;
  }

  /** The view that has this pixel in its middle. */
  centredAt(view: View, { x, y }: Point): View {
    const { drawing, origin, scale } = this;
    return {
      ...view,
      x: (x - origin.x) / (drawing.width * scale.x || 1),
      y: (y - origin.y) / (drawing.height * scale.y || 1),
    };
  }

  /** That view, shifted so that what is now at this pixel stays there. */
  anchored(view: View, at: Point): View {
    const middle = { x: this.width / 2, y: this.height / 2 };
    return this.centredAt(view, between(at, middle, this.view.zoom / view.zoom));
  }

  /** Whether the rectangle between two points comes into sight. */
  private reaches(from: Point, to: Point): boolean {
    const meets = (one: number, other: number, size: number) =>
      Math.max(one, other) >= -10 && Math.min(one, other) <= size + 10;
    return meets(from.x, to.x, this.width) && meets(from.y, to.y, this.height);
  }

  private addLabels(hasCosts: boolean) {
    const { points, width, height, fontSize, hasInnerNames } = this;
    const nodes = this.nodes.map((node) => points[node]);
    const edges = this.edges
      .slice(0, mostLabels)
      .map(({ from, to }): [Point, Point] => [points[from], points[to]]);
    const names = this.nodes.map((node) => ({ text: this.drawing.names[node], node: points[node] }));
    // The cost of a one-way edge stands nearer to its arrow, which leaves room for that of the way back.
    const costs = (hasCosts ? this.edges : []).map(({ cost, isTwoWay }, index) => ({
      text: costText(cost),
      places: (isTwoWay ? [0.5, 0.38, 0.62] : [0.62, 0.7, 0.54]).map((part) =>
        between(...edges[index], part),
      ),
    }));
    const surroundings = { width, height, fontSize, nodes, edges, clearance: 1.4 * this.radius };
    const placed = labelled(surroundings, hasInnerNames ? [] : names, costs);
    const inner = names.map(({ text, node }) => ({ ...node, lines: [text] }));
    this.names.push(...(hasInnerNames ? inner : placed.names));
    this.costs.push(...placed.costs);
  }
}
