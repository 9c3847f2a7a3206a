import { useLayoutEffect, useState } from "preact/hooks";
import type { Plugin } from "../api";
import { Alert, Icon, IconButton } from "../controls";
import { listed } from "../words";
import { AlgorithmPicker } from "./algorithm_picker";
import type { Editor } from "./board/board";
import type { Tool } from "./board/strokes";
import { wholeView } from "./board/view";
import { CommandLine } from "./command_line";
import { withGoalToggled } from "./graph/graph";
import { GraphLegend, GraphPanel, graphStepsPerSecond } from "./graph/graph_panel";
import { GraphSettings } from "./graph/graph_settings";
import { GraphZoom } from "./graph/graph_view";
import { inTermsOf, useDrawing } from "./graph/reading";
import { Panel } from "./panel";
import { cleared } from "./problem/edits";
import { isTerrain, maxAlgorithms, minAlgorithms, type Problem } from "./problem/problem";
import { inWorld } from "./problem/worlds";
import { faultOf } from "./run_card";
import { useRuns } from "./runs";
import { linkTo } from "./state/formats";
import { type Store, useStore } from "./state/store";
import { TerrainSettings } from "./terrain_settings";
import { Timeline, usePlayback } from "./timeline";
import { BrushCost, Legend, ToolPicker, toolsFor, Zoom } from "./toolbar";

const nextAlgorithms = ["a-star", "breadth-first", "depth-first", "lg"];
const graphTools: Tool[] = ["move", "start", "goal"];

/** The tool Cost makes a maze of a world that has no costs. */
function remarkOnStroke(before: Problem, after: Problem): string | undefined {
  if (before.world === after.world || !isTerrain(before)) return undefined;
  const { dropped } = inWorld(before, "maze");
  const loss = dropped.length > 0 ? `, without ${listed(dropped)}` : "";
  return `A ${before.world} has no costs, so this is now a maze${loss}. Undo brings back what was there.`;
}

interface Props {
  plugins: Plugin[];
  store: Store;
  isShown: boolean;
  onRunAgain: () => void;
}

/** The tools, and the runs side by side. What it holds itself is only how the set-up is looked at. */
export function Workbench({ plugins, store, isShown, onRunAgain }: Props) {
  useStore(store);
  const [chosenTool, setTool] = useState<Tool>("wall");
  const [cost, setCost] = useState(5);
  const [view, setView] = useState(wholeView);
  const [pointedAt, setCursor] = useState<number>();
  const [remark, setRemark] = useState<{ about: Problem; words?: string }>();
  const { setup, work, shownProblem: problem } = store;
  const { algorithms } = setup;
  const [terrain, graph] = isTerrain(problem) ? [problem] : [undefined, problem];
  const { drawn, fitted, error: graphFault } = useDrawing(graph, plugins);
  const { runs, runAgain } = useRuns({ problem, algorithms }, isShown);
  const isReady = isShown && runs.every((run) => run?.problem === problem);
  const playback = usePlayback(
    Math.max(...runs.map((run) => run?.replay?.steps ?? 0)),
    isReady && !(graph && !drawn),
    graph && graphStepsPerSecond,
  );

  useLayoutEffect(() => {
    setView(wholeView);
    setCursor(undefined);
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) playback.seek(Infinity);
    else playback.restart();
  }, [work.id]);

  useLayoutEffect(() => {
    if (!graph || !fitted) return;
    const ends = ({ start, goals }: typeof graph) => `from ${start} to ${goals.join(", ")}`;
    setRemark({
      about: fitted,
      words: `The graph lacks an end of the route ${ends(graph)}, so it now goes ${ends(fitted)}.`,
    });
    store.amend(fitted);
  }, [fitted]);

  function edit(edited: Problem, words?: string) {
    setRemark({ about: edited, words });
    store.edit({ problem: edited });
  }

  const tools = terrain ? toolsFor(terrain) : graphTools;
  const tool = tools.includes(chosenTool) ? chosenTool : tools[0];
  const placeCount = (terrain?.cells ?? drawn?.drawing.names ?? []).length;
  const cursor = pointedAt !== undefined && pointedAt < placeCount ? pointedAt : undefined;
  const editor: Editor = {
    ...{ tool, cost, view, setView, setCursor },
    preview: (edited) => store.preview(edited),
    commit: (edited) => edit(edited, remarkOnStroke(setup.problem, edited)),
  };
  function pickNode(node: number) {
    const name = drawn?.drawing.names[node];
    if (graph && name !== undefined)
      edit(tool === "goal" ? withGoalToggled(graph, name) : { ...graph, start: name });
  }
  const viewer = { view, setView, setCursor, pick: tool === "move" ? undefined : pickNode };
  const unused = nextAlgorithms.find((name) => !algorithms.some((each) => each.startsWith(name))) ?? "a-star";
  const isFull = algorithms.length === maxAlgorithms;
  const answers = runs.flatMap((run) => run?.replay?.answer ?? []);
  const notes = new Set(answers.flatMap((answer) => answer.notes ?? []));

  function panel(algorithm: string, index: number) {
    const run = runs[index];
    const head = (
      <AlgorithmPicker
        plugins={plugins}
        algorithm={algorithm}
        error={run?.error}
        settled={run?.replay?.answer.record.algorithm}
        onChange={(chosen) =>
          store.edit({ algorithms: algorithms.map((each, at) => (at === index ? chosen : each)) })
        }
      >
        {algorithms.length > minAlgorithms && (
          <IconButton
            icon="close"
            label="Remove"
            onClick={() => store.edit({ algorithms: algorithms.filter((_, at) => at !== index) })}
          />
        )}
      </AlgorithmPicker>
    );
    const shared = { name: algorithm, step: playback.step, cursor, children: head };
    if (isTerrain(problem))
      return <Panel key={index} {...shared} problem={problem} run={run} editor={editor} />;
    // A fault in the graph is told once, above the panels.
    const isBusy = run?.problem !== problem || !(drawn ?? graphFault);
    const error = drawn && !isBusy ? inTermsOf(problem, run.error ?? faultOf(run.replay)) : "";
    return (
      <GraphPanel key={index} {...shared} {...{ error, isBusy, viewer }} graph={drawn} replay={run?.replay} />
    );
  }

  return (
    <>
      {graph && <GraphSettings key={work.id} graph={graph} names={drawn?.drawing.names} onChange={edit} />}
      {terrain && <TerrainSettings plugins={plugins} terrain={terrain} onChange={edit} />}
      <div class="row tools">
        <ToolPicker tools={tools} tool={tool} onChange={setTool} />
        {tool === "cost" && <BrushCost cost={cost} onChange={setCost} />}
        <div class="transport">
          <IconButton
            icon="undo"
            label="Undo"
            disabled={work.past.length === 0}
            onClick={() => store.undo()}
          />
          <IconButton
            icon="redo"
            label="Redo"
            disabled={work.future.length === 0}
            onClick={() => store.redo()}
          />
          {terrain && (
            <IconButton icon="clear" label="Clear the cells" onClick={() => edit(cleared(terrain))} />
          )}
          {terrain && <Zoom problem={terrain} view={view} cursor={cursor} onChange={setView} />}
          {graph && <GraphZoom drawing={drawn?.drawing} start={drawn?.start ?? 0} viewer={viewer} />}
        </div>
      </div>
      <div class="row running">
        <button
          type="button"
          title="Load the plugins anew, and search again"
          onClick={() => {
            onRunAgain();
            runAgain();
          }}
        >
          <Icon name="again" /> Run again
        </button>
        <button
          type="button"
          aria-disabled={isFull}
          onClick={() => isFull || store.edit({ algorithms: [...algorithms, unused] })}
        >
          <Icon name="plus" /> Add algorithm
        </button>
      </div>
      {remark?.about === setup.problem && remark.words && (
        <p class="remark" role="status">
          {remark.words}
        </p>
      )}
      <Alert message={graphFault ?? ""} />
      <div class="panels">{algorithms.map(panel)}</div>
      <Timeline playback={playback} />
      <div class="notes">
        {terrain ? <Legend problem={terrain} /> : <GraphLegend />}
        <CommandLine
          plugins={plugins}
          setup={setup}
          settled={answers.map(({ record }) => record.algorithm)}
        />
        {[...notes].map((note) => (
          <p key={note}>Note: {graph ? inTermsOf(graph, note) : note.replace(/^input: /, "")}</p>
        ))}
        {!linkTo(setup) && <p>This problem is too large for a link. To pass it on, use Save lab.</p>}
      </div>
    </>
  );
}
