/** The fields of a record that the page shows; docs/records.md defines them. */
export interface RunRecord {
  algorithm: string;
  status: string;
  message?: string;
  optimal: boolean;
  cost: number | null;
  moves: number | null;
  count?: string;
  generated: number;
  expanded: number;
}

/** A cost for each cell, or for each of a row; null where there is no way. */
export type DistanceTable = (number | null)[];

export interface SearchAnswer {
  record: RunRecord;
  /** The record's cost as the command line prints it. */
  cost_text?: string;
  /** As recording/event_log.hpp describes them. A graph's nodes take the place of cells. */
  events: number[];
  place_count?: number;
  cost_scale?: number;
  /** On a graph, as recording/frontier_log.hpp describes it. */
  frontier?: { entries: number[]; names: string[]; is_inferred: boolean };
  path: number[];
  /** What the world and the algorithm assumed. */
  notes?: string[];
  /** The moves of all shortest paths, two cells each. */
  bundle?: number[];
  tables?: { from_start: DistanceTable[]; to_goal: DistanceTable[] };
}

/** A node in the frontier. */
export interface Waiting {
  name: string;
  cell: number;
  g: number;
  h: number;
  isBackward: boolean;
}

const enum Kind {
  opened,
  closed,
  closedButCellOpen,
  iteration,
}

const enum Field {
  kind,
  cell,
  parent,
  g,
  h,
  generated,
  count,
}

/** A cell's look is a small number: whether it is open, and how often it was expanded, up to a point. */
export const lookCount = 64;
const lookOf = (isOpen: boolean, times: number) => Math.min(2 * times, lookCount - 2) + Number(isOpen);
export const readLook = (look: number) => ({ isOpen: (look & 1) === 1, times: look >> 1 });

/** A run that can be wound to any step, in time proportional to the distance. A step is one expansion. */
export class Replay {
  readonly answer: Omit<SearchAnswer, "events">;
  /** How many expansions were recorded. */
  readonly steps: number;
  step = 0;
  /** Of each cell, at this step. */
  readonly looks: Uint8Array;

  private readonly events: Float64Array;
  /** For each event: the one before it on its cell, and how often the iteration has expanded that cell. */
  private readonly previous: Int32Array;
  private readonly expansions: Int32Array;
  /** For each step: its expansion, the end of its events, its iteration's first event, the nodes generated. */
  private readonly marks = { expansion: [-1], end: [0], iteration: [-1], generated: [1] };
  /** For each cell: the last event on it among those applied. */
  private readonly latest: Int32Array;
  private applied = 0;

  constructor({ events, ...answer }: SearchAnswer, cellCount = answer.place_count ?? 0) {
    this.answer = answer;
    this.events = Float64Array.from(events);
    this.previous = new Int32Array(events.length / Field.count);
    this.expansions = new Int32Array(this.previous.length);
    this.latest = new Int32Array(cellCount).fill(-1);
    this.looks = new Uint8Array(cellCount);
    this.index();
    this.steps = Math.min(this.marks.end.length - 1, answer.record.expanded);
    this.latest.fill(-1);
  }

  get isFinished() {
    return this.step === this.steps;
  }

  get isCutShort() {
    return this.steps < this.answer.record.expanded;
  }

  /** The last step has the record's, so a recording that was cut short leaps to them. */
  get counts() {
    if (this.isFinished) return this.answer.record;
    return { expanded: this.step, generated: this.marks.generated[this.step] };
  }

  /** The bound of an iterative search at this step. */
  get bound(): number | undefined {
    const event = this.marks.iteration[this.step];
    return event < 0 || this.field(event, Field.g) < 0 ? undefined : this.cost(event, Field.g);
  }

  seek(step: number) {
    const iteration = this.marks.iteration[this.step];
    this.step = Math.min(step, this.steps);
    const end = this.marks.end[this.step];
    for (; this.applied < end; ++this.applied) this.setLatest(this.applied, this.applied);
    for (; this.applied > end; --this.applied)
      this.setLatest(this.applied - 1, this.previous[this.applied - 1]);
    if (this.marks.iteration[this.step] !== iteration) this.looks.forEach((_, cell) => this.updateLook(cell));
  }

  /** Whether some node on the cell has been reached and not yet expanded. */
  isOpen(cell: number): boolean {
    const event = this.eventOn(cell);
    return event >= 0 && this.kind(event) !== Kind.closed;
  }

  timesExpanded(cell: number): number {
    const event = this.eventOn(cell);
    return event < 0 ? 0 : this.expansions[event];
  }

  /** Those of the node that was last seen on the cell. */
  values(cell: number) {
    const event = this.eventOn(cell);
    return event < 0 ? undefined : { g: this.cost(event, Field.g), h: this.cost(event, Field.h) };
  }

  /** The cells from the node being expanded back to its root. */
  trail(): number[] {
    const cells = [];
    for (let event = this.marks.expansion[this.step]; event >= 0; event = this.field(event, Field.parent)) {
      if (this.field(event, Field.cell) >= 0) cells.push(this.field(event, Field.cell));
    }
    return cells;
  }

  /** The nodes that wait at this step, the next one first. Empty on terrain. */
  frontier(): Waiting[] {
    // No event tells of the duplicates that were thrown away after the last expansion.
    if (this.isFinished && this.answer.record.status === "unsolvable") return [];
    const { entries = [], names = [] } = this.answer.frontier ?? {};
    const waiting = [];
    for (let at = 0; at < entries.length; at += 4) {
      const [opened, removed] = [entries[at], entries[at + 1]];
      if (opened >= this.applied || (removed >= 0 && removed < this.applied)) continue;
      waiting.push({
        name: names[entries[at + 2]],
        cell: this.field(opened, Field.cell),
        g: this.cost(opened, Field.g),
        h: this.cost(opened, Field.h),
        isBackward: entries[at + 3] === 1,
      });
    }
    return waiting;
  }

  private field(event: number, field: Field): number {
    return this.events[event * Field.count + field];
  }

  private cost(event: number, field: Field): number {
    const scaled = this.field(event, field);
    return scaled < 0 ? Infinity : scaled / (this.answer.cost_scale ?? 1);
  }

  private kind(event: number): Kind {
    return this.field(event, Field.kind);
  }

  private eventOn(cell: number): number {
    return this.latest[cell] > this.marks.iteration[this.step] ? this.latest[cell] : -1;
  }

  private setLatest(event: number, latest: number) {
    const cell = this.field(event, Field.cell);
    if (cell < 0) return;
    this.latest[cell] = latest;
    this.updateLook(cell);
  }

  private updateLook(cell: number) {
    this.looks[cell] = lookOf(this.isOpen(cell), this.timesExpanded(cell));
  }

  private index() {
    const { marks } = this;
    let iteration = -1;
    for (let event = 0; event < this.previous.length; ++event) {
      const kind = this.kind(event);
      const cell = this.field(event, Field.cell);
      const isExpansion = kind === Kind.closed || kind === Kind.closedButCellOpen;
      if (kind === Kind.iteration) iteration = event;
      if (isExpansion) {
        marks.generated.push(marks.generated[marks.end.length - 1] + this.field(event, Field.generated));
        marks.expansion.push(event);
        marks.iteration.push(iteration);
        marks.end.push(event);
      }
      // A new iteration clears the board only with its first expansion.
      const step = marks.end.length - 1;
      if (marks.iteration[step] === iteration) marks.end[step] = event + 1;
      if (cell < 0) continue;
      const before = (this.previous[event] = this.latest[cell]);
      this.expansions[event] = (before > iteration ? this.expansions[before] : 0) + Number(isExpansion);
      this.latest[cell] = event;
    }
  }
}
