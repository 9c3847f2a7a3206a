import { withLastResult } from "../last_result";
import { isBlocked, isWall, type Terrain, water } from "../problem/terrain";
import { type DistanceTable, lookCount, readLook } from "../replay";
import { mixed, type Palette, pixel } from "./palette";
import type { Scene } from "./scene";
import type { Frame } from "./view";

/** Expansions of one cell at which it has its strongest colour. */
const often = 12;

/** Cells are tinted by their cost in so many steps, of which the first is no tint. */
const tintCount = 12;

/** The least and the greatest cost of an open cell, unless all cost 1. */
export const costRange = withLastResult((terrain: Terrain): [number, number] | undefined => {
  const { costs } = terrain;
  if (!costs) return undefined;
  let [least, greatest] = [Infinity, 0];
  for (let cell = 0; cell < costs.length; ++cell) {
    if (isWall(terrain, cell)) continue;
    least = Math.min(least, costs[cell]);
    greatest = Math.max(greatest, costs[cell]);
  }
  return [least, greatest];
});

/** Each cell's tint, by the logarithm of its cost. Only the cheapest cells have none. */
const tintsOf = withLastResult((terrain: Terrain): Uint8Array | undefined => {
  const { costs } = terrain;
  const [least, greatest] = costRange(terrain) ?? [1, 1];
  if (!costs || least === greatest) return undefined;
  const span = Math.log(greatest / least);
  const tints = new Uint8Array(costs.length);
  for (let cell = 0; cell < costs.length; ++cell) {
    if (costs[cell] > least)
      tints[cell] = Math.ceil((tintCount - 1) * Math.min(Math.log(costs[cell] / least) / span, 1));
  }
  return tints;
});

const tinted = (plain: number, dearest: string, tint: number) =>
  mixed(plain, pixel(dearest), tint / (tintCount - 1));

function terrainPixels(terrain: Terrain, palette: Palette, tints?: Uint8Array): Uint32Array {
  const { cells, world, width, height } = terrain;
  const grounds = Array.from({ length: tintCount }, (_, tint) =>
    tinted(pixel(palette.ground), palette.dear, tint),
  );
  const [wallPixel, waterPixel] = [pixel(palette.wall), pixel(palette.water)];
  const squares = [pixel(palette.ground), pixel(world === "board" ? palette.chequer : palette.ground)];
  return new Uint32Array(cells.length).map((_, cell) => {
    if (isBlocked(cells[cell])) return wallPixel;
    if (cells[cell] === water) return waterPixel;
    return tints?.[cell]
      ? grounds[tints[cell]]
      : squares[((cell % width) + height - Math.floor(cell / width)) & 1];
  });
}

function addTable(pixels: Uint32Array, table: DistanceTable, bundle: number[], palette: Palette) {
  const shadeCount = 32;
  const greatest = table.reduce<number>((most, distance) => Math.max(most, distance ?? 0), 1);
  const shades = Array.from({ length: shadeCount + 1 }, (_, shade) =>
    pixel(palette.ground, palette["closed-often"], (0.7 * shade) / shadeCount),
  );
  table.forEach((distance, cell) => {
    if (distance !== null) pixels[cell] = shades[Math.round((shadeCount * distance) / greatest)];
  });
  const inBundle = pixel(palette["path-fill"]);
  for (const cell of bundle) pixels[cell] = inBundle;
}

/** The pixel for each look of a cell, tint after tint, so that costs show through closed cells. */
function lookPixels(palette: Palette, hasRings: boolean, tints: number): Uint32Array {
  const plain = new Uint32Array(lookCount).map((_, look) => {
    const { isOpen, times } = readLook(look);
    if (isOpen && !hasRings) return pixel(palette.open);
    if (times === 0) return isOpen ? pixel(palette["open-fill"]) : 0;
    return pixel(palette.closed, palette["closed-often"], Math.min((times - 1) / (often - 1), 1));
  });
  return new Uint32Array(tints * lookCount).map((_, index) => {
    const [tint, look] = [Math.floor(index / lookCount), index % lookCount];
    return readLook(look).isOpen ? plain[look] : tinted(plain[look], palette["closed-dear"], tint);
  });
}

/**
 * Fills the cells from an image of one pixel each. All that does not change from step to step is worked out
 * beforehand, which keeps large maps quick.
 */
export class CellPainter {
  private readonly backdrop: Uint32Array;
  private readonly tints?: Uint8Array;
  private readonly colours: { ringed: Uint32Array; plain: Uint32Array };
  private readonly scratch = document.createElement("canvas");
  private image = new ImageData(1, 1);

  constructor(
    private readonly scene: Scene,
    private readonly palette: Palette,
  ) {
    this.tints = tintsOf(scene.problem);
    this.backdrop = terrainPixels(scene.problem, palette, this.tints);
    if (scene.table) addTable(this.backdrop, scene.table, scene.replay?.answer.bundle ?? [], palette);
    const tints = this.tints ? tintCount : 1;
    this.colours = { ringed: lookPixels(palette, true, tints), plain: lookPixels(palette, false, tints) };
  }

  paint(context: CanvasRenderingContext2D, frame: Frame, hasRings: boolean) {
    const { columns, rows, size } = frame;
    const [width, height] = [columns[1] - columns[0], rows[1] - rows[0]];
    if (this.image.width !== width || this.image.height !== height) {
      this.image = new ImageData(width, height);
      Object.assign(this.scratch, { width, height });
    }
    this.fill(frame, hasRings ? this.colours.ringed : this.colours.plain);
    this.scratch.getContext("2d")?.putImageData(this.image, 0, 0);
    context.imageSmoothingEnabled = size < 1;
    const [left, top] = [frame.left + columns[0] * size, frame.top + rows[0] * size];
    context.drawImage(this.scratch, left, top, width * size, height * size);
  }

  private fill({ columns, rows }: Frame, colours: Uint32Array) {
    const { backdrop, image, tints } = this;
    const { problem, replay, table } = this.scene;
    const pixels = new Uint32Array(image.data.buffer);
    const looks = table ? undefined : replay?.looks;
    const wallPixel = pixel(this.palette.wall);
    for (let y = rows[0], next = 0; y < rows[1]; ++y, next += image.width) {
      const first = y * problem.width + columns[0];
      pixels.set(backdrop.subarray(first, first + image.width), next);
      if (!looks) continue;
      for (let x = 0, count = image.width; x < count; ++x) {
        const look = looks[first + x];
        // A wall that has just been drawn lies on the old run's cells.
        if (look !== 0 && pixels[next + x] !== wallPixel)
          pixels[next + x] = colours[tints ? tints[first + x] * lookCount + look : look];
      }
    }
  }
}
