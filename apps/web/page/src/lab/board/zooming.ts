// By how much the wheel and the keys zoom a picture, be it a board or a graph.
import type { View } from "./view";

export const zoomKeys: Record<string, number | undefined> = { "+": 2, "=": 2, "-": 1 / 2 };
const wheelPixelsToDouble = 200;

/** Nothing if the turn is left to the page: over a whole picture that scrolls, while it has somewhere to go. */
export function takeWheel(event: WheelEvent, { zoom }: View): number | undefined {
  const isAimed = document.activeElement === event.currentTarget;
  if (zoom === 1 && !event.ctrlKey && (event.deltaY >= 0 || (scrollY > 0 && !isAimed))) return undefined;
  event.preventDefault();
  const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 33);
  return 2 ** (-pixels / wheelPixelsToDouble);
}
