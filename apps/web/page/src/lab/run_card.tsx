import type { ComponentChildren } from "preact";
import { Alert } from "../controls";
import { capitalised, counted, shown } from "../words";
import type { Replay, RunRecord } from "./replay";

function pathCount(decimal: string): string {
  if (decimal.length <= 15) return counted(Number(decimal), "shortest path");
  return `about ${decimal[0]}.${decimal.slice(1, 3)} × 10^${decimal.length - 1} shortest paths`;
}

function verdict({ status, message, optimal, moves, count }: RunRecord): string {
  if (status !== "solved") return `${capitalised(status.replace("-", " "))}: ${message ?? ""}`;
  const parts = [
    optimal ? "Optimal" : "Not proved optimal",
    counted(moves ?? 0, "move"),
    count && pathCount(count),
    message,
  ];
  return parts.filter(Boolean).join(" · ");
}

/** Why the run has nothing to show; empty if it has. */
export function faultOf(replay?: Replay): string {
  const record = replay?.answer.record;
  return record?.status === "failed" || record?.status === "unsupported" ? verdict(record) : "";
}

function progress(replay: Replay): string {
  if (!replay.isFinished)
    return replay.bound === undefined ? "Searching" : `Searching to bound ${shown(replay.bound)}`;
  const cut = replay.isCutShort ? ` · only the first ${counted(replay.steps, "expansion")} are shown` : "";
  return verdict(replay.answer.record) + cut;
}

function Counters({ replay }: { replay?: Replay }) {
  const counters = {
    Expanded: replay && shown(replay.counts.expanded),
    Generated: replay && shown(replay.counts.generated),
    Cost: replay?.isFinished ? replay.answer.cost_text : undefined,
  };
  return (
    <dl class="counters">
      {Object.entries(counters).map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd aria-label={name}>{value ?? "–"}</dd>
        </div>
      ))}
    </dl>
  );
}

interface Props {
  name: string;
  head: ComponentChildren;
  picture: ComponentChildren;
  /** Already wound to the step. */
  replay?: Replay;
  error?: string;
  isBusy: boolean;
  /** What the cursor points at, and what to say while there is none. */
  readout?: string;
  hint: string;
  /** The end of the footer. */
  children?: ComponentChildren;
}

/** What every panel has around its picture: the counters, the verdict and any fault. */
export function RunCard({ name, head, picture, replay, error, isBusy, readout, hint, children }: Props) {
  const fault = faultOf(replay);
  return (
    <section class="panel card" aria-label={name} aria-busy={isBusy}>
      {head}
      <div class="picture">
        {picture}
        <Alert message={error ?? fault} />
      </div>
      <footer>
        <Counters replay={fault ? undefined : replay} />
        <div class="words">
          <p class="verdict">{isBusy ? "Running…" : replay && !fault && progress(replay)}</p>
          <p
            class={`readout ${readout === undefined ? "hint" : ""}`}
            aria-live={replay?.isFinished ? "polite" : "off"}
          >
            {readout ?? hint}
          </p>
        </div>
        {children}
      </footer>
    </section>
  );
}
