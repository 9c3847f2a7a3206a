import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { IconButton } from "../../controls";
import { clamp, type View } from "../board/view";
import { takeWheel, zoomKeys } from "../board/zooming";
import type { Drawing } from "./drawing";
import type { Point } from "./layout";
import { type GraphScene, Marks } from "./marks";
import { Sheet } from "./sheet";

/** What the pictures of all panels share. */
export interface GraphViewer {
  view: View;
  setView: (view: View) => void;
  setCursor: (node: number | undefined) => void;
  /** Called for a node that is clicked. */
  pick?: (node: number) => void;
}

const greatestZoom = 256;
const strides: Record<string, number | undefined> = {
  ArrowRight: 1,
  ArrowDown: 1,
  ArrowLeft: -1,
  ArrowUp: -1,
};

const zoomedBy = (view: View, factor: number) => ({
  ...view,
  zoom: clamp(view.zoom * factor, 1, greatestZoom),
});

function centredOn(view: View, { points, width, height }: Drawing, node: number): View {
  return { ...view, x: points[node].x / (width || 1), y: points[node].y / (height || 1) };
}

export function GraphZoom({
  drawing,
  start,
  viewer,
}: {
  drawing?: Drawing;
  start: number;
  viewer: GraphViewer;
}) {
  const { view, setView } = viewer;
  const middle = view.zoom === 1 && drawing ? centredOn(view, drawing, start) : view;
  return (
    <>
      <IconButton
        icon="zoomOut"
        label="Zoom out"
        disabled={view.zoom <= 1}
        onClick={() => setView(zoomedBy(view, 1 / 2))}
      />
      <IconButton
        icon="zoomIn"
        label="Zoom in"
        disabled={view.zoom >= greatestZoom}
        onClick={() => setView(zoomedBy(middle, 2))}
      />
    </>
  );
}

/** The picture of one run on a graph. A drag moves it, and the wheel or a double click looks closer. */
export function GraphView({ scene, viewer }: { scene: GraphScene; viewer: GraphViewer }) {
  const { drawing, cursor } = scene;
  const { view, setView, setCursor, pick } = viewer;
  const stage = useRef<HTMLDivElement>(null);
  const press = useRef<{ at: Point; sheet: Sheet; isDrag: boolean } | null>(null);
  const [{ width, height }, setSize] = useState({ width: 0, height: 0 });
  const sheet = useMemo(() => new Sheet(drawing, view, width, height), [drawing, view, width, height]);

  useEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setSize(contentRect));
    observer.observe(stage.current as HTMLDivElement);
    return () => observer.disconnect();
  }, []);

  const pointOf = (event: MouseEvent) => ({ x: event.offsetX, y: event.offsetY });

  function onPointerMove(event: PointerEvent) {
    const at = pointOf(event);
    if (!press.current) return setCursor(sheet.nodeAt(at));
    const [dx, dy] = [at.x - press.current.at.x, at.y - press.current.at.y];
    press.current.isDrag ||= Math.hypot(dx, dy) > 6;
    if (press.current.isDrag && view.zoom > 1)
      setView(press.current.sheet.centredAt(view, { x: width / 2 - dx, y: height / 2 - dy }));
  }

  function onPointerDown(event: PointerEvent) {
    if (event.button !== 0 || !event.isPrimary) return;
    stage.current?.setPointerCapture(event.pointerId);
    press.current = { at: pointOf(event), sheet, isDrag: false };
    setCursor(sheet.nodeAt(press.current.at));
  }

  function endPress(event: PointerEvent) {
    const isClick = event.type === "pointerup" && press.current?.isDrag === false;
    const node = isClick ? sheet.nodeAt(pointOf(event)) : undefined;
    if (node !== undefined) pick?.(node);
    press.current = null;
  }

  function zoomAt(event: MouseEvent, factor: number | undefined) {
    if (factor && !press.current) setView(sheet.anchored(zoomedBy(view, factor), pointOf(event)));
  }

  function onKeyDown(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [stride, factor] = [strides[event.key], zoomKeys[event.key]];
    const count = drawing.names.length;
    if (stride !== undefined) {
      const next = cursor === undefined ? scene.start : (cursor + stride + count) % count;
      setCursor(next);
      setView(centredOn(view, drawing, next));
    } else if (factor) {
      setView(zoomedBy(centredOn(view, drawing, cursor ?? scene.start), factor));
    } else if (event.key === "Enter" && cursor !== undefined) {
      pick?.(cursor);
    } else {
      return;
    }
    event.preventDefault();
  }

  return (
    <div
      ref={stage}
      class={`graph ${view.zoom > 1 ? "zoomed" : ""} ${pick ? "picking" : ""}`}
      style={{ aspectRatio: String(clamp((drawing.width + 0.1) / (drawing.height + 0.15), 1, 2.5)) }}
      tabIndex={0}
      role="application"
      aria-label="Graph. Arrow keys go from node to node, and + and - zoom."
      onPointerDown={onPointerDown}
      onPointerMove={onPointerMove}
      onPointerUp={endPress}
      onPointerCancel={endPress}
      onPointerLeave={(event) => event.pointerType === "mouse" && setCursor(undefined)}
      onDblClick={(event) => !pick && zoomAt(event, 2)}
      onWheel={(event) => zoomAt(event, takeWheel(event, view))}
      onKeyDown={onKeyDown}
    >
      <svg aria-hidden="true">{width > 0 && <Marks sheet={sheet} scene={scene} />}</svg>
    </div>
  );
}
