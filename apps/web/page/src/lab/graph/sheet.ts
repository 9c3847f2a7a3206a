import { clamp, type View } from "../board/view";
import { costText, type Drawing, type Edge } from "./drawing";
import type { Point } from "./layout";

export interface Label extends Point {
  text: string;
}

interface Box extends Point {
  halfWidth: number;
  halfHeight: number;
}

/** The square pixels that a node in sight must have for names to be shown, and for costs. */
const [roomForName, roomForCost] = [1800, 3100];
const mostLabels = 250;
const longestName = 22;
/** Where a name may stand beside its node, the best first. */
const sides = [0, 4, 2, 6, 1, 7, 3, 5].map((eighth) => ({
  x: Math.sin((eighth * Math.PI) / 4),
  y: -Math.cos((eighth * Math.PI) / 4),
}));

const between = (from: Point, to: Point, part: number) => ({
  x: from.x + (to.x - from.x) * part,
  y: from.y + (to.y - from.y) * part,
});
const overlap = (left: Box, right: Box) =>
  Math.max(left.halfWidth + right.halfWidth - Math.abs(left.x - right.x), 0) *
  Math.max(left.halfHeight + right.halfHeight - Math.abs(left.y - right.y), 0);
const shortened = (name: string) =>
  name.length > longestName ? `${[...name].slice(0, longestName - 1).join("")}…` : name;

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
  readonly names = new Map<number, Label>();
  readonly costs: Label[] = [];

  /** Around a node, for its rings. */
  private readonly clearance: number;
  private readonly scale: Point;
  private readonly origin: Point;
  private readonly taken: Box[] = [];

  constructor(
    private readonly drawing: Drawing,
    view: View,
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
    this.clearance = 1.4 * this.radius;
    if (!this.isNamed) return;
    for (const node of this.nodes) this.take(this.points[node], this.clearance);
    if (room >= roomForCost && this.edges.length <= mostLabels)
      this.edges.forEach((edge) => this.addCost(edge));
    this.addNames();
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

  /** Whether the rectangle between two points comes into sight. */
  private reaches(from: Point, to: Point): boolean {
    const meets = (one: number, other: number, size: number) =>
      Math.max(one, other) >= -10 && Math.min(one, other) <= size + 10;
    return meets(from.x, to.x, this.width) && meets(from.y, to.y, this.height);
  }

  private take(point: Point, half: number) {
    this.taken.push({ ...point, halfWidth: half, halfHeight: half });
  }

  /** Takes the first of the places at which a text hides least. */
  private place(text: string, placesFor: (halfWidth: number, halfHeight: number) => Point[]): Label {
    const size = { halfWidth: 0.29 * this.fontSize * text.length + 1, halfHeight: 0.55 * this.fontSize };
    const panel = {
      x: this.width / 2,
      y: this.height / 2,
      halfWidth: this.width / 2,
      halfHeight: this.height / 2,
    };
    let best = { box: panel, harm: Infinity };
    for (const [rank, point] of placesFor(size.halfWidth, size.halfHeight).entries()) {
      const box = { ...point, ...size };
      const beyond = (axis: "x" | "y", half: number) =>
        Math.max(Math.abs(box[axis] - panel[axis]) + half - panel[axis], 0);
      const harm = this.taken.reduce(
        (sum, other) => sum + overlap(box, other),
        rank + 100 * (beyond("x", size.halfWidth) + beyond("y", size.halfHeight)),
      );
      if (harm < best.harm) best = { box, harm };
    }
    this.taken.push(best.box);
    return { text, x: best.box.x, y: best.box.y };
  }

  /** The cost of a one-way edge stands nearer to its arrow, which leaves room for that of the way back. */
  private addCost({ from, to, cost, isTwoWay }: Edge) {
    const parts = isTwoWay ? [0.5, 0.38, 0.62] : [0.62, 0.7, 0.54];
    const places = parts.map((part) => between(this.points[from], this.points[to], part));
    this.costs.push(this.place(costText(cost), () => places));
  }

  private addNames() {
    const { points, clearance } = this;
    for (const { from, to } of this.edges.slice(0, mostLabels)) {
      for (let part = 0.1; part < 0.95; part += 0.1) this.take(between(points[from], points[to], part), 0.3);
    }
    for (const node of this.nodes) {
      const { x, y } = points[node];
      const text = shortened(this.drawing.names[node]);
      const beside = (halfWidth: number, halfHeight: number) =>
        sides.map((side) => ({
          x: x + side.x * (clearance + 2) + Math.round(side.x) * halfWidth,
          y: y + side.y * (clearance + 1) + Math.round(side.y) * halfHeight,
        }));
      this.names.set(node, this.hasInnerNames ? { text, x, y } : this.place(text, beside));
    }
  }
}
