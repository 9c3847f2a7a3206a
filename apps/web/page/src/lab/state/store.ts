import { useLayoutEffect, useState } from "preact/hooks";
import { isTerrain, type Problem, type Setup } from "../problem/problem";

/** A set-up, and what it was made from: an example, a file or a link. */
export interface Version {
  name: string;
  setup: Setup;
}

/** What became of one thing that was opened. Back and Forward go between works, Undo and Redo within one. */
export interface Work {
  id: string;
  now: Version;
  past: Version[];
  future: Version[];
}

/** `open` begins a work, `visit` returns to one, and `show` leaves the set-up as it is. */
export type Change = "open" | "visit" | "edit" | "show";

const mostUndos = 100;
/** Each undo holds the cells, so large maps have fewer. */
const mostCellsToUndo = 2 ** 25;

export const newWork = (now: Version, id: string = crypto.randomUUID()): Work => ({
  id,
  now,
  past: [],
  future: [],
});

function remembered({ past, now }: Work): Version[] {
  const { problem } = now.setup;
  const depth = Math.min(mostUndos, mostCellsToUndo / (isTerrain(problem) ? problem.cells.length : 1));
  return [...past, now].slice(-depth);
}

/** The one owner of the lab's set-up. The page, the address, the history and storage all follow it. */
export class Store {
  /** A stroke under way: it is shown and searched, but not kept. */
  private draft?: Problem;
  private readonly listeners = new Set<(change: Change) => void>();

  constructor(public work: Work) {}

  get setup(): Setup {
    return this.work.now.setup;
  }

  get shownProblem(): Problem {
    return this.draft ?? this.setup.problem;
  }

  /** Returns the function that ends the subscription. */
  subscribe(listener: (change: Change) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  open(name: string, setup: Setup) {
    this.begin(newWork({ name, setup }));
  }

  /** Undo brings back what was there before. */
  begin(work: Work) {
    this.become("open", { ...work, past: remembered(this.work) });
  }

  visit(work: Work) {
    this.become("visit", work);
  }

  edit({ problem = this.setup.problem, algorithms = this.setup.algorithms }: Partial<Setup>) {
    if (problem === this.setup.problem && algorithms === this.setup.algorithms)
      return this.preview(undefined);
    const now = { ...this.work.now, setup: { problem, algorithms } };
    this.become("edit", { ...this.work, now, past: remembered(this.work), future: [] });
  }

  /** Completes the last edit, and is undone with it. */
  amend(problem: Problem) {
    this.become("edit", { ...this.work, now: { ...this.work.now, setup: { ...this.setup, problem } } });
  }

  preview(draft: Problem | undefined) {
    if (draft !== this.draft) this.become("show", this.work, draft);
  }

  undo() {
    const { id, now, past, future } = this.work;
    const earlier = past.at(-1);
    if (earlier) this.become("edit", { id, now: earlier, past: past.slice(0, -1), future: [now, ...future] });
  }

  redo() {
    const { id, now, past, future } = this.work;
    if (future[0]) this.become("edit", { id, now: future[0], past: [...past, now], future: future.slice(1) });
  }

  private become(change: Change, work: Work, draft?: Problem) {
    this.work = work;
    this.draft = draft;
    for (const listener of this.listeners) listener(change);
  }
}

/** Renders the component anew after every change. */
export function useStore(store: Store) {
  const [, setChanges] = useState(0);
  useLayoutEffect(() => store.subscribe(() => setChanges((changes) => changes + 1)), [store]);
}
