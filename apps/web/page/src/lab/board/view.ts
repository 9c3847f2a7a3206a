import { placeOf, type Terrain } from "../problem/terrain";

/** What all panels show: the magnification, and the middle as a fraction of the width and height. */
export interface View {
  zoom: number;
  x: number;
  y: number;
}

export const wholeView: View = { zoom: 1, x: 0.5, y: 0.5 };

export const clamp = (value: number, least: number, greatest: number) =>
  Math.min(Math.max(value, least), greatest);

const fewestCellsInSight = 8;

export const greatestZoom = ({ width, height }: Terrain) =>
  Math.max(1, Math.max(width, height) / fewestCellsInSight);

export function zoomedBy(view: View, problem: Terrain, factor: number): View {
  return { ...view, zoom: clamp(view.zoom * factor, 1, greatestZoom(problem)) };
}

export function centredOn(view: View, problem: Terrain, cell: number): View {
  const { x, y } = placeOf(problem, cell);
  return { ...view, x: (x + 0.5) / problem.width, y: (y + 0.5) / problem.height };
}

/** Where the cells lie on one canvas, in its own pixels. */
export class Frame {
  /** The side of a cell; whole where rounding would show. */
  readonly size: number;
  readonly left: number;
  readonly top: number;
  /** The cells in sight: from the first up to, but without, the second. */
  readonly columns: [number, number];
  readonly rows: [number, number];

  constructor(
    private readonly problem: Terrain,
    view: View,
    private readonly canvas: HTMLCanvasElement,
  ) {
    const fit = (margin: number) =>
      Math.min((canvas.width - margin) / problem.width, (canvas.height - margin) / problem.height);
    // The start and the goals are larger than a small cell, and must not be cut off at the edge.
    const markRoom = 14 * devicePixelRatio;
    const exact = view.zoom * fit(fit(0) < markRoom / 2 ? Math.min(markRoom, canvas.height / 2) : 0);
    const size = (this.size = exact >= 10 ? Math.floor(exact) : exact);
    const offset = (pixels: number, cells: number, middle: number) => {
      const spare = pixels - cells * size;
      return Math.round(spare >= 0 ? spare / 2 : clamp(pixels / 2 - middle * cells * size, spare, 0));
    };
    const inSight = (pixels: number, cells: number, first: number): [number, number] => [
      Math.max(0, Math.floor(-first / size)),
      Math.min(cells, Math.ceil((pixels - first) / size)),
    ];
    this.left = offset(canvas.width, problem.width, view.x);
    this.top = offset(canvas.height, problem.height, view.y);
    this.columns = inSight(canvas.width, problem.width, this.left);
    this.rows = inSight(canvas.height, problem.height, this.top);
  }

  middleOf(cell: number): [number, number] {
    const { x, y } = placeOf(this.problem, cell);
    return [this.left + (x + 0.5) * this.size, this.top + (y + 0.5) * this.size];
  }

  cellAt(pixelX: number, pixelY: number): number | undefined {
    const { width, height } = this.problem;
    const x = Math.floor((pixelX - this.left) / this.size);
    const y = Math.floor((pixelY - this.top) / this.size);
    return x >= 0 && y >= 0 && x < width && y < height ? y * width + x : undefined;
  }

  /** The view after the picture is dragged by so many pixels. */
  dragged(view: View, dx: number, dy: number): View {
    const x = (this.canvas.width / 2 - this.left - dx) / (this.size * this.problem.width);
    const y = (this.canvas.height / 2 - this.top - dy) / (this.size * this.problem.height);
    return { ...view, x, y };
  }

  /** That view, shifted so that what is now at this pixel stays there. */
  anchored(view: View, pixelX: number, pixelY: number): View {
    const { canvas, problem } = this;
    const { size } = new Frame(problem, view, canvas);
    const x = (pixelX - this.left) / this.size + (canvas.width / 2 - pixelX) / size;
    const y = (pixelY - this.top) / this.size + (canvas.height / 2 - pixelY) / size;
    return { ...view, x: x / problem.width, y: y / problem.height };
  }

  forEachInSight(visit: (cell: number, x: number, y: number) => void) {
    for (let y = this.rows[0]; y < this.rows[1]; ++y) {
      for (let x = this.columns[0]; x < this.columns[1]; ++x) visit(y * this.problem.width + x, x, y);
    }
  }
}
