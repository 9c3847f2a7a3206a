import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { isEnd } from "../problem/terrain";
import { type Editor, useGestures } from "./gestures";
import { Painter } from "./paint";
import { CellPainter } from "./paint_cells";
import { usePalette } from "./palette";
import type { Scene } from "./scene";
import { Frame } from "./view";

export type { Editor };

/** The picture of one run, on which the terrain is edited by pointer or keyboard. */
export function Board({ scene, editor }: { scene: Scene; editor: Editor }) {
  const { problem, cursor } = scene;
  const { tool, view } = editor;
  const canvas = useRef<HTMLCanvasElement>(null);
  const [size, setSize] = useState({ width: 0, height: 0 });
  const palette = usePalette();
  const cells = useMemo(() => new CellPainter(scene, palette), [problem, scene.replay, scene.table, palette]);
  const frameNow = () => new Frame(problem, view, canvas.current as HTMLCanvasElement);
  const gestures = useGestures(problem, cursor, editor, frameNow);
  const isOnMark = editor.commit && cursor !== undefined && isEnd(problem, cursor);

  useEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) =>
      setSize({
        width: Math.round(contentRect.width * devicePixelRatio),
        height: Math.round(contentRect.height * devicePixelRatio),
      }),
    );
    observer.observe(canvas.current as HTMLCanvasElement);
    return () => observer.disconnect();
  }, []);

  useLayoutEffect(() => {
    const context = canvas.current?.getContext("2d");
    if (context && size.width > 0 && size.height > 0)
      new Painter(context, frameNow(), scene, palette).paint(cells);
  }, [cells, scene.replay?.step, cursor, view, size]);

  return (
    <div class="stage" style={{ aspectRatio: `${problem.width} / ${problem.height}` }}>
      <canvas
        ref={canvas}
        {...size}
        {...gestures}
        class={`tool-${tool} ${view.zoom > 1 ? "zoomed" : ""} ${isOnMark ? "on-mark" : ""}`}
        tabIndex={0}
        role="application"
        aria-label={`Board. Arrow keys move the cursor, and + and - zoom.${editor.commit ? " Enter uses the chosen tool." : ""}`}
      />
    </div>
  );
}
