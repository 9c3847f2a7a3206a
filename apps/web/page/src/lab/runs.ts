import { useEffect, useMemo, useState } from "preact/hooks";
import { ask, wordsOf } from "../api";
import { drawsAlike } from "./graph/graph";
import { requestFor } from "./problem/command";
import { isTerrain, maxAlgorithms, posed, type Problem, type Setup } from "./problem/problem";
import { Replay, type SearchAnswer } from "./replay";

interface Job {
  problem: Problem;
  algorithm: string;
}

export interface Run extends Job {
  replay?: Replay;
  error?: string;
}

/** A search that is outdated may run so long, so that quick ones keep up with a stroke. */
const graceMilliseconds = 250;

async function search(job: Job, signal: AbortSignal): Promise<Run> {
  const { problem, algorithm } = job;
  if (problem.world !== "grid" && problem.goals.length === 0) {
    return { ...job, error: "There is no goal. Add one with the Goal tool." };
  }
  try {
    const answer = await ask<SearchAnswer>("search", { ...requestFor(posed(problem)), algorithm }, signal);
    return { ...job, replay: new Replay(answer) };
  } catch (cause) {
    return { ...job, error: wordsOf(cause) };
  }
}

function hasSamePlaces(left: Problem, right: Problem): boolean {
  if (isTerrain(left)) return isTerrain(right) && left.width === right.width && left.height === right.height;
  return !isTerrain(right) && drawsAlike(left, right);
}

const isSameJob = (left?: Job, right?: Job) =>
  left?.problem === right?.problem && left?.algorithm === right?.algorithm;

/** Runs one search at a time, and then only the newest that was asked for meanwhile. */
class Lane {
  run?: Run;
  private wanted?: Job;
  private current?: { job: Job; began: number; controller: AbortController };

  constructor(private readonly onChange: () => void) {}

  want(job?: Job) {
    this.wanted = job;
    const { current } = this;
    if (!current) return void this.work();
    const cancel = () => isSameJob(current.job, this.wanted) || current.controller.abort();
    setTimeout(cancel, current.began + graceMilliseconds - performance.now());
  }

  runAgain() {
    this.run = undefined;
    this.current?.controller.abort();
    this.want(this.wanted);
    this.onChange();
  }

  private async work() {
    while (this.wanted && !isSameJob(this.run, this.wanted)) {
      const controller = new AbortController();
      this.current = { job: this.wanted, began: performance.now(), controller };
      const run = await search(this.wanted, controller.signal);
      if (!controller.signal.aborted) this.run = run;
      this.onChange();
    }
    this.current = undefined;
  }
}

/**
 * The last run of each algorithm. While the next is under way, it may be of the problem as it was before an
 * edit, so that drawing does not flicker.
 */
export function useRuns({ problem, algorithms }: Setup, isWanted: boolean) {
  const [, setChanges] = useState(0);
  const lanes = useMemo(
    () => Array.from({ length: maxAlgorithms }, () => new Lane(() => setChanges((count) => count + 1))),
    [],
  );
  useEffect(() => {
    lanes.forEach((lane, index) =>
      lane.want(
        isWanted && index < algorithms.length ? { problem, algorithm: algorithms[index] } : undefined,
      ),
    );
  }, [problem, algorithms, isWanted]);
  const runs = algorithms.map((algorithm, index) => {
    const { run } = lanes[index];
    return run && hasSamePlaces(run.problem, problem) && run.algorithm === algorithm ? run : undefined;
  });
  return { runs, runAgain: () => lanes.forEach((lane) => lane.runAgain()) };
}
