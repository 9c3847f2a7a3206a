import { useEffect, useState } from "preact/hooks";

const names = [
  "ground",
  "chequer",
  "rule",
  "wall",
  "water",
  "dear",
  "charger",
  "closed",
  "closed-often",
  "closed-dear",
  "open",
  "open-fill",
  "path",
  "path-fill",
  "start",
  "goal",
  "ink",
] as const;

/** The board's colours as `#rrggbb`, from the style sheet's `--cell-*`. */
export type Palette = Record<(typeof names)[number], string>;

function readPalette(): Palette {
  const style = getComputedStyle(document.documentElement);
  const probe = document.createElement("canvas").getContext("2d") as CanvasRenderingContext2D;
  const colour = (name: string) => {
    probe.fillStyle = style.getPropertyValue(`--cell-${name}`); // A canvas spells every colour alike.
    return probe.fillStyle;
  };
  return Object.fromEntries(names.map((name) => [name, colour(name)])) as Palette;
}

export function usePalette(): Palette {
  const [palette, setPalette] = useState(readPalette);
  useEffect(() => {
    const scheme = matchMedia("(prefers-color-scheme: dark)");
    const update = () => setPalette(readPalette());
    scheme.addEventListener("change", update);
    return () => scheme.removeEventListener("change", update);
  }, []);
  return palette;
}

const wordOf = (channels: Iterable<number>) => new Uint32Array(Uint8ClampedArray.from(channels).buffer)[0];
const channelsOf = (word: number) => [...new Uint8Array(Uint32Array.of(word).buffer)];

/** The pixel that is one part of the way from the first to the second. */
export function mixed(first: number, second: number, part: number): number {
  const other = channelsOf(second);
  return wordOf(channelsOf(first).map((channel, index) => channel * (1 - part) + other[index] * part));
}

/** A colour, or one part of the way to another, as a word of an ImageData. */
export function pixel(colour: string, other = colour, part = 0): number {
  const word = (text: string) =>
    wordOf([1, 3, 5].map((at) => parseInt(text.slice(at, at + 2), 16)).concat(255));
  return mixed(word(colour), word(other), part);
}
