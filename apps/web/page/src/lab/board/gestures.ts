import { useRef } from "preact/hooks";
import { isEnd, placeOf, type Terrain } from "../problem/terrain";
import { cellAimedAt, landingAt, type Point, reachOf } from "./aim";
import { beginStroke, type Stroke, type Tool } from "./strokes";
import { centredOn, clamp, type Frame, type View, zoomedBy } from "./view";
import { takeWheel, zoomKeys } from "./zooming";

/** What the boards of all panels share. Without `commit` they can only be looked at. */
export interface Editor {
  tool: Tool;
  /** What the tool Cost paints. */
  cost?: number;
  view: View;
  setView: (view: View) => void;
  setCursor: (cell: number | undefined) => void;
  /** Shows a stroke under way; nothing, if it was given up. */
  preview?: (terrain: Terrain | undefined) => void;
  /** Ends a stroke, which can then be undone as a whole. */
  commit?: (terrain: Terrain) => void;
}

interface Press {
  /** Without one, the view is dragged. */
  stroke?: Stroke;
  frame: Frame;
  at: Point;
  /** From the pointer to the middle of the mark that it took hold of, which must not jump. */
  grip: Point;
}

const arrows: Record<string, Point | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

const pointOf = (event: MouseEvent): Point => [
  event.offsetX * devicePixelRatio,
  event.offsetY * devicePixelRatio,
];

/** The handlers of a board's canvas, for pointers, the wheel and the keyboard. */
export function useGestures(
  terrain: Terrain,
  cursor: number | undefined,
  editor: Editor,
  frameNow: () => Frame,
) {
  const { tool, view } = editor;
  const press = useRef<Press | null>(null);
  const strokeFrom = (cell: number) => editor.commit && beginStroke(tool, terrain, cell, editor.cost);

  function onPointerMove(event: PointerEvent) {
    if (!event.isPrimary) return;
    const [frame, [x, y]] = [frameNow(), pointOf(event)];
    const reach = reachOf(frame, event.pointerType === "touch");
    if (!press.current) return editor.setCursor(cellAimedAt(frame, terrain, [x, y], reach));
    const { stroke, at, grip } = press.current;
    if (!stroke) return editor.setView(press.current.frame.dragged(view, x - at[0], y - at[1]));
    const cell = stroke.carries
      ? landingAt(frame, terrain, [x + grip[0], y + grip[1]], reach)
      : frame.cellAt(x, y);
    editor.setCursor(cell);
    if (cell !== undefined) editor.preview?.(stroke.reach(cell));
  }

  function onPointerDown(event: PointerEvent) {
    const [frame, at] = [frameNow(), pointOf(event)];
    const reach = reachOf(frame, event.pointerType === "touch");
    const cell = cellAimedAt(frame, terrain, at, reach);
    if (event.button !== 0 || !event.isPrimary || cell === undefined) return;
    (event.currentTarget as HTMLElement).setPointerCapture(event.pointerId);
    const held = reach > 0 && isEnd(terrain, cell) ? frame.middleOf(cell) : at;
    const stroke = strokeFrom(cell);
    press.current = { stroke, frame, at, grip: [held[0] - at[0], held[1] - at[1]] };
    editor.setCursor(cell);
    if (stroke) editor.preview?.(stroke.reach(cell));
  }

  /** A touch that turns out to move the page is cancelled, and must leave no mark. */
  function endPress(event: PointerEvent) {
    const stroke = press.current?.stroke;
    press.current = null;
    if (stroke && event.type === "pointerup") editor.commit?.(stroke.lift());
    else if (stroke) editor.preview?.(undefined);
  }

  function onWheel(event: WheelEvent) {
    const factor = takeWheel(event, view);
    if (factor && !press.current)
      editor.setView(frameNow().anchored(zoomedBy(view, terrain, factor), ...pointOf(event)));
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const cell = cursor ?? terrain.start;
    const [arrow, factor] = [arrows[event.key], zoomKeys[event.key]];
    if (arrow) {
      const { x, y } = placeOf(terrain, cell);
      const stride = event.shiftKey ? 10 : 1;
      const next =
        clamp(y + stride * arrow[1], 0, terrain.height - 1) * terrain.width +
        clamp(x + stride * arrow[0], 0, terrain.width - 1);
      editor.setCursor(next);
      editor.setView(centredOn(view, terrain, next));
    } else if (factor) {
      editor.setView(zoomedBy(centredOn(view, terrain, cell), terrain, factor));
    } else if (event.key === "Enter" || event.key === " ") {
      const stroke = strokeFrom(cell);
      stroke?.reach(cell);
      if (stroke) editor.commit?.(stroke.lift());
    } else {
      return;
    }
    event.preventDefault();
  }

  return {
    ...{ onPointerDown, onPointerMove, onPointerUp: endPress, onPointerCancel: endPress, onWheel, onKeyDown },
    onPointerLeave: (event: PointerEvent) => event.pointerType === "mouse" && editor.setCursor(undefined),
    // With Move a finger scrolls the page, unless it has taken hold of a mark.
    onTouchStart: (event: TouchEvent) => press.current?.stroke?.carries && event.preventDefault(),
    onFocus: () => !press.current && editor.setCursor(cursor ?? terrain.start),
  };
}
