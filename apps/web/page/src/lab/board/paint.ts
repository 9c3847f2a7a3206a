import { cellsWith, charger, costOf, fileLetters, isWall } from "../problem/terrain";
import type { CellPainter } from "./paint_cells";
import type { Palette } from "./palette";
import type { Scene } from "./scene";
import { clamp, type Frame } from "./view";

/** Draws a scene. Closed cells are solid, open ones carry a ring, and paths are lines. */
export class Painter {
  /** The canvas pixels in one CSS pixel. */
  private readonly dot = devicePixelRatio;

  constructor(
    private readonly context: CanvasRenderingContext2D,
    private readonly frame: Frame,
    private readonly scene: Scene,
    private readonly palette: Palette,
  ) {}

  paint(cells: CellPainter) {
    const { context, frame, scene, dot } = this;
    const isRoomy = frame.size >= 7 * dot;
    const hasNumbers = scene.table !== undefined && frame.size >= 17 * dot;
    context.clearRect(0, 0, context.canvas.width, context.canvas.height);
    context.lineCap = context.lineJoin = "round";
    cells.paint(context, frame, isRoomy);
    if (isRoomy) this.rules();
    if (scene.problem.costs && !scene.table && frame.size >= 18 * dot) this.costs();
    if (isRoomy && !scene.table) this.rings();
    if (scene.problem.world === "board" && frame.size >= 28 * dot) this.coordinates();
    if (!hasNumbers) this.routes();
    if (!hasNumbers && scene.problem.world === "grid") this.chargers();
    this.ends(hasNumbers);
    if (hasNumbers) this.numbers();
    if (scene.cursor !== undefined) this.outline(scene.cursor, this.palette.ink);
  }

  private stroke(colour: string, width: number, shape: Path2D) {
    this.context.strokeStyle = colour;
    this.context.lineWidth = width;
    this.context.stroke(shape);
  }

  private rules() {
    const { left, top, size, columns, rows } = this.frame;
    const [width, height] = [(columns[1] - columns[0]) * size, (rows[1] - rows[0]) * size];
    const line = Math.floor(this.dot) || 1;
    this.context.fillStyle = this.palette.rule;
    for (let x = columns[0] + 1; x < columns[1]; ++x) {
      this.context.fillRect(Math.round(left + x * size), top + rows[0] * size, line, height);
    }
    for (let y = rows[0] + 1; y < rows[1]; ++y) {
      this.context.fillRect(left + columns[0] * size, Math.round(top + y * size), width, line);
    }
  }

  private circles(cells: number[], radius: number): Path2D {
    const circles = new Path2D();
    for (const cell of cells) {
      const [x, y] = this.frame.middleOf(cell);
      circles.moveTo(x + radius, y);
      circles.arc(x, y, radius, 0, 2 * Math.PI);
    }
    return circles;
  }

  private rings() {
    const { frame, dot } = this;
    const open: number[] = [];
    frame.forEachInSight((cell) => this.scene.replay?.isOpen(cell) && open.push(cell));
    const rings = this.circles(open, Math.min(frame.size * 0.24, 9 * dot));
    this.stroke(this.palette.open, clamp(frame.size / 10, dot, 2.5 * dot), rings);
  }

  private line(cells: number[], isPairs = false): Path2D {
    const line = new Path2D();
    cells.forEach((cell, index) => {
      if (isPairs && index % 2 === 0) line.moveTo(...this.frame.middleOf(cell));
      else line.lineTo(...this.frame.middleOf(cell));
    });
    return line;
  }

  private routes() {
    const { context, palette, dot } = this;
    const { replay, table } = this.scene;
    if (!replay) return;
    const width = clamp(this.frame.size / 5, 2 * dot, 4.5 * dot);
    if (replay.isFinished || table) {
      const { bundle = [], path } = replay.answer;
      context.globalAlpha = 0.6;
      this.stroke(palette.path, width / 3, this.line(bundle, true));
      context.globalAlpha = 1;
      this.stroke(palette.ground, width + 2 * dot, this.line(path));
      this.stroke(palette.path, width, this.line(path));
      // Dots tell one long move from two.
      if (this.frame.size >= 28 * dot) this.stroke(palette.path, width, this.circles(path, width / 2));
    } else {
      const trail = replay.trail();
      if (trail.length < 2000) context.setLineDash([width / 2, 1.5 * width]); // Long dashed lines are slow.
      this.stroke(palette.path, width * 0.7, this.line(trail));
      context.setLineDash([]);
      if (trail.length > 0) this.outline(trail[0], palette.path);
    }
  }

  private outline(cell: number, colour: string) {
    const [x, y] = this.frame.middleOf(cell);
    const half = Math.max(this.frame.size / 2 - this.dot, 3 * this.dot);
    const square = new Path2D();
    square.rect(x - half, y - half, 2 * half, 2 * half);
    this.stroke(colour, 2 * this.dot, square);
  }

  /** The start is a disc and a goal a diamond; hollow ones leave room for a number. */
  private ends(isHollow: boolean) {
    const { context, frame, palette, dot } = this;
    const radius = clamp(frame.size * 0.42, 5 * dot, (isHollow ? 18 : 13) * dot);
    const mark = (colour: string, shape: Path2D) => {
      this.stroke(isHollow ? colour : palette.ground, (isHollow ? 2 : 3) * dot, shape);
      context.fillStyle = colour;
      if (!isHollow) context.fill(shape);
    };
    for (const goal of this.scene.problem.goals) {
      const [x, y] = frame.middleOf(goal);
      const reach = radius * 1.2;
      mark(
        palette.goal,
        new Path2D(`M${x} ${y - reach}L${x + reach} ${y}L${x} ${y + reach}L${x - reach} ${y}Z`),
      );
    }
    mark(palette.start, this.circles([this.scene.problem.start], radius));
  }

  private write(text: string, x: number, y: number, size: number, weight = 500) {
    const { context } = this;
    context.font = `${weight} ${size}px system-ui, sans-serif`;
    context.textAlign = "center";
    context.textBaseline = "middle";
    context.fillStyle = this.palette.ink;
    context.fillText(text, x, y, this.frame.size * 0.9);
  }

  private numbers() {
    const { frame, scene } = this;
    const bundle = new Set(scene.replay?.answer.bundle);
    const size = clamp(frame.size * 0.38, 9 * this.dot, 18 * this.dot);
    frame.forEachInSight((cell) => {
      const distance = scene.table?.[cell] ?? null;
      if (distance === null || isWall(scene.problem, cell)) return;
      this.write(String(+distance.toFixed(1)), ...frame.middleOf(cell), size, bundle.has(cell) ? 800 : 400);
    });
  }

  /** In a corner, clear of rings and paths. */
  private costs() {
    const { context, frame, dot } = this;
    const size = clamp(frame.size * 0.33, 8 * dot, 13 * dot);
    const inset = frame.size / 2 - 2.5 * dot;
    context.font = `500 ${size}px system-ui, sans-serif`;
    context.textAlign = "left";
    context.textBaseline = "top";
    context.fillStyle = this.palette.ink;
    context.globalAlpha = 0.8;
    frame.forEachInSight((cell) => {
      const cost = costOf(this.scene.problem, cell);
      const [x, y] = frame.middleOf(cell);
      const text = String(cost < 100 ? +cost.toPrecision(3) : Math.round(cost));
      if (cost !== 1) context.fillText(text, x - inset, y - inset, 2 * inset);
    });
    context.globalAlpha = 1;
  }

  private chargers() {
    const { context, frame, palette, dot } = this;
    const scale = clamp(frame.size * 0.75, 8 * dot, 26 * dot) / 18;
    const bolt = new Path2D("M1 -9L-6 1h5l-1 8 8-11h-5z");
    const bolts = new Path2D();
    for (const cell of cellsWith(this.scene.problem.cells, charger))
      bolts.addPath(bolt, new DOMMatrix([scale, 0, 0, scale, ...frame.middleOf(cell)]));
    this.stroke(palette.ground, 2 * dot, bolts);
    context.fillStyle = palette.charger;
    context.fill(bolts);
  }

  private coordinates() {
    const { frame, dot } = this;
    const inset = frame.size / 2 - 7 * dot;
    this.context.globalAlpha = 0.65;
    frame.forEachInSight((cell, x, y) => {
      const [middleX, middleY] = frame.middleOf(cell);
      const rank = this.scene.problem.height - y;
      if (rank === 1) this.write(fileLetters(x), middleX + inset, middleY + inset, 10 * dot);
      if (x === 0) this.write(String(rank), middleX - inset, middleY - inset, 10 * dot);
    });
    this.context.globalAlpha = 1;
  }
}
