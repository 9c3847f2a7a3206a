import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Choices } from "../controls";
import { Board, type Editor } from "./board/board";
import { describeCell, type Layer, layers, tableOf } from "./board/scene";
import type { Terrain } from "./problem/terrain";
import { RunCard } from "./run_card";
import type { Run } from "./runs";

interface Props {
  name: string;
  problem: Terrain;
  run?: Run;
  step: number;
  cursor?: number;
  editor: Editor;
  /** The panel's head. */
  children: ComponentChildren;
}

/** One algorithm's replay on terrain. */
export function Panel({ name, problem, run, step, cursor, editor, children }: Props) {
  const [layer, setLayer] = useState<Layer>("search");
  const replay = run?.replay;
  replay?.seek(step);
  const { tables, bundle } = replay?.answer ?? {};
  const table = useMemo(() => tableOf(layer, tables), [layer, tables]);
  const scene = { problem, replay, table, cursor };

  return (
    <RunCard
      name={name}
      head={children}
      picture={<Board scene={scene} editor={editor} />}
      replay={replay}
      error={run?.error}
      isBusy={run?.problem !== problem}
      readout={cursor === undefined ? undefined : describeCell(scene, cursor)}
      hint={
        bundle && !tables
          ? "Distance tables need one goal, plain moves and at most 512 × 512 cells"
          : "Point at a cell for its g, h and f"
      }
    >
      {tables && (
        <Choices
          label="Layer"
          value={layer}
          choices={Object.entries(layers) as [Layer, string][]}
          onChange={setLayer}
        />
      )}
    </RunCard>
  );
}
