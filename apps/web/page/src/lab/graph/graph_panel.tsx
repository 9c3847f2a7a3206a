import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { counted } from "../../words";
import type { Replay } from "../replay";
import { RunCard } from "../run_card";
import { costText, type Drawing } from "./drawing";
import { FrontierTable } from "./frontier_table";
import "./graph.css";
import { GraphView, type GraphViewer } from "./graph_view";
import type { GraphScene } from "./marks";

/** A graph is followed node by node, so it plays more slowly than terrain. */
export const graphStepsPerSecond = 1.5;

function describeNode({ drawing, start, goals, replay, frontier }: GraphScene, node: number): string {
  const waiting = frontier.find(({ cell }) => cell === node);
  const times = replay?.timesExpanded(node) ?? 0;
  const values = waiting ?? replay?.values(node);
  const state = waiting ? "open" : times > 0 ? "closed" : values ? "passed over" : "not reached";
  const parts = [drawing.names[node], node === start && "start", goals.includes(node) && "goal", state];
  if (values)
    parts.push(`g ${costText(values.g)}`, `h ${costText(values.h)}`, `f ${costText(values.g + values.h)}`);
  if (times > Number(!waiting)) parts.push(`expanded ${counted(times, "time")}`);
  return parts.filter(Boolean).join(" · ");
}

interface Props {
  name: string;
  /** Nothing while the graph is being read, or if it cannot be. */
  graph?: { drawing: Drawing; start: number; goals: number[] };
  replay?: Replay;
  error?: string;
  isBusy?: boolean;
  step: number;
  cursor?: number;
  viewer: GraphViewer;
  /** The panel's head. */
  children: ComponentChildren;
}

/** One algorithm's replay on a graph. */
export function GraphPanel({
  name,
  graph,
  replay,
  error,
  isBusy = false,
  step,
  cursor,
  viewer,
  children,
}: Props) {
  replay?.seek(step);
  const frontier = useMemo(() => replay?.frontier() ?? [], [replay, replay?.step]);
  const scene = graph && { ...graph, replay, frontier, cursor };
  return (
    <RunCard
      name={name}
      head={children}
      picture={
        <>
          {scene ? <GraphView scene={scene} viewer={viewer} /> : <div class="graph" />}
          <FrontierTable replay={replay} frontier={frontier} cursor={cursor} setCursor={viewer.setCursor} />
        </>
      }
      replay={replay}
      error={error}
      isBusy={isBusy}
      readout={scene && cursor !== undefined ? describeNode(scene, cursor) : undefined}
      hint="Point at a node for its g, h and f"
    />
  );
}

export function GraphLegend() {
  return (
    <ul class="legend of-graph" aria-label="Legend">
      {["Start", "Goal", "Open", "Closed", "Path"].map((name) => (
        <li key={name} class={name.toLowerCase()}>
          {name}
        </li>
      ))}
    </ul>
  );
}
