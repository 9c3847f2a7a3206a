// The page of `foray compare --replay`: the lab's panels and timeline over recorded runs, without a server.
import { render } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import "../style/base.css";
import "../style/lab.css";
import { Alert, Select } from "../controls";
import { wholeView } from "../lab/board/view";
import { GraphLegend, GraphPanel, graphStepsPerSecond } from "../lab/graph/graph_panel";
import { GraphZoom } from "../lab/graph/graph_view";
import { Panel } from "../lab/panel";
import type { Replay } from "../lab/replay";
import { Timeline, usePlayback } from "../lab/timeline";
import { Legend, Zoom } from "../lab/toolbar";
import logo from "../logo.svg";
import { capitalised } from "../words";
import { notes, readProblem, titles } from "./recordings";
import "./standalone.css";

const shownAtFirst = 4;
const nameOf = (replay: Replay) => replay.answer.record.algorithm;

/** Those that the reader has chosen, if this problem has any of them; otherwise the first that have steps. */
function shownAmong(replays: Replay[], chosen: string[]): Replay[] {
  const wanted = replays.filter((replay) => chosen.includes(nameOf(replay)));
  if (wanted.length > 0) return wanted;
  const best = [...replays].sort((left, right) => Number(right.steps > 0) - Number(left.steps > 0));
  return replays.filter((replay) => best.indexOf(replay) < shownAtFirst);
}

function AlgorithmChips(props: { replays: Replay[]; shown: Replay[]; onChange: (names: string[]) => void }) {
  const { replays, shown, onChange } = props;
  const toggle = (toggled: Replay) => {
    const next = replays.filter((replay) => shown.includes(replay) !== (replay === toggled));
    if (next.length > 0) onChange(next.map(nameOf));
  };
  return (
    <div class="row algorithms" role="group" aria-label="Algorithms">
      {replays.map((replay) => (
        <button
          key={nameOf(replay)}
          type="button"
          class="chip"
          aria-pressed={shown.includes(replay)}
          onClick={() => toggle(replay)}
        >
          {nameOf(replay)}
        </button>
      ))}
    </div>
  );
}

function Head({ replay }: { replay: Replay }) {
  return (
    <header>
      <h2>{nameOf(replay)}</h2>
      {replay.answer.notes?.map((note) => (
        <p key={note}>{capitalised(note)}.</p>
      ))}
    </header>
  );
}

function Replays() {
  const [index, setIndex] = useState(0);
  const [chosen, setChosen] = useState<string[]>([]);
  const [view, setView] = useState(wholeView);
  const [cursor, setCursor] = useState<number>();
  const { terrain, graph, replays } = useMemo(() => readProblem(index), [index]);
  const shown = shownAmong(replays, chosen);
  const playback = usePlayback(
    Math.max(...shown.map(({ steps }) => steps)),
    true,
    graph && graphStepsPerSecond,
  );
  const viewer = { tool: "move" as const, view, setView, setCursor };

  useLayoutEffect(() => {
    document.title = `${titles[index]} · Foray`;
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) playback.seek(Infinity);
    else playback.restart();
  }, [index]);

  function showProblem(next: string) {
    setIndex(Number(next));
    setView(wholeView);
    setCursor(undefined);
  }

  const panel = (replay: Replay) => {
    const name = nameOf(replay);
    const common = { name, step: playback.step, cursor, children: <Head replay={replay} /> };
    if (!terrain) return <GraphPanel key={name} {...common} graph={graph} replay={replay} viewer={viewer} />;
    const run = { problem: terrain, algorithm: name, replay };
    return <Panel key={`${index} ${name}`} {...common} problem={terrain} run={run} editor={viewer} />;
  };

  return (
    <>
      <header class="masthead">
        <h1>
          <img src={logo} alt="" width="26" height="26" /> Foray
        </h1>
        {titles.length === 1 ? (
          <p class="title">{titles[0]}</p>
        ) : (
          <Select label="Problem" isBare value={index} onChange={showProblem}>
            {titles.map((title, at) => (
              <option key={at} value={at}>
                {title}
              </option>
            ))}
          </Select>
        )}
        <div class="row zoom">
          {terrain ? (
            <Zoom problem={terrain} view={view} onChange={setView} />
          ) : (
            <GraphZoom drawing={graph?.drawing} start={graph?.start ?? 0} viewer={viewer} />
          )}
        </div>
      </header>
      <main class="standalone">
        {replays.length > 2 && <AlgorithmChips replays={replays} shown={shown} onChange={setChosen} />}
        <div class="panels">{shown.map(panel)}</div>
        <Timeline playback={playback} />
        <div class="notes">
          {terrain ? <Legend problem={terrain} /> : <GraphLegend />}
          {notes.map((note) => (
            <p key={note}>Note: {note}.</p>
          ))}
        </div>
      </main>
    </>
  );
}

const blank = (
  <Alert message="This page is blank. foray compare --replay FILE.html makes one that holds runs." />
);
const app = document.getElementById("app") as HTMLElement;
app.replaceChildren();
render(titles.length > 0 ? <Replays /> : blank, app);
