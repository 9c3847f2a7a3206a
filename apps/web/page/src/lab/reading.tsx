import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Alert, IconButton, OpenButton, Select, TextField } from "../controls";
import { shown, wordsOf } from "../words";
import { type Opened, openProblem, type Source, sourceOf } from "./problem/opening";
import { isTerrain, type Problem, type Setup } from "./problem/problem";
import { isLabFile, readLabFile } from "./state/formats";
import type { Store } from "./state/store";

/** How the opening of some files went. */
interface Reading extends Partial<Opened> {
  /** Nothing for a lab's own file, which can be read in one way only. */
  source?: Source;
  error?: string;
  /** The work that shows the files, once one does. */
  work?: string;
}

/** Another row of a scenario is tried with the same piece and rules. */
function withRulesOf(old: Problem, problem: Problem): Problem {
  const isAlike = isTerrain(old) && isTerrain(problem) && old.world === problem.world;
  return isAlike ? { ...problem, piece: old.piece, options: old.options } : problem;
}

/** The algorithms stay, but not the heuristics that were chosen for the other kind of problem. */
function setupFor(problem: Problem, { problem: old, algorithms }: Setup): Setup {
  if (isTerrain(old) === isTerrain(problem)) return { problem, algorithms };
  return { problem, algorithms: algorithms.map((each) => each.split(":")[0]) };
}

/** Opens files into the store, and holds what there is to say about the last. */
export function useReading(store: Store) {
  const [reading, setReading] = useState<Reading>();
  const lastAttempt = useRef(0);

  function close() {
    ++lastAttempt.current;
    setReading(undefined);
  }
  useLayoutEffect(
    () => store.subscribe((change) => (change === "open" || change === "visit") && close()),
    [],
  );

  /** `earlier` is a reading of the same files, whose work goes on. */
  async function read(source: Source, earlier: Reading = {}) {
    const attempt = ++lastAttempt.current;
    try {
      const opened = await openProblem(source);
      if (attempt !== lastAttempt.current) return;
      const { name, problem, rows } = opened;
      if (problem && earlier.work !== store.work.id) store.open(name, setupFor(problem, store.setup));
      else if (problem)
        store.edit(setupFor(rows ? withRulesOf(store.setup.problem, problem) : problem, store.setup));
      setReading({ ...opened, source, work: problem ? store.work.id : earlier.work });
    } catch (cause) {
      const { name, rows, work } = earlier;
      if (attempt === lastAttempt.current) setReading({ name, rows, work, source, error: wordsOf(cause) });
    }
  }

  async function open(...files: File[]) {
    const [{ name }] = files;
    try {
      if (files.length > 1 || !(await isLabFile(files[0]))) return await read(sourceOf(files));
      store.open(name, readLabFile(name, await files[0].text()));
    } catch (cause) {
      setReading({ name, error: wordsOf(cause) });
    }
  }

  return { reading, open, read, close };
}

function ReadingOptions({
  source,
  error = "",
  onChange,
}: {
  source: Source;
  error?: string;
  onChange: (source: Source) => void;
}) {
  const setOption = (name: keyof Source["options"]) => (value: string) =>
    onChange({ ...source, options: { ...source.options, [name]: value } });
  const suggested = [...error.matchAll(/--set 'legend=([^']+)'(?!\\)/g)].map(([, legend]) => legend);
  const { legend, skip, from } = source.options;
  const adding = (...added: File[]) => {
    const kept = source.files.filter(({ name }) => !added.some((file) => file.name === name));
    onChange({ ...source, files: [...kept, ...added] });
  };
  return (
    <div class="row problem-fields">
      {suggested.map((each) => (
        <button key={each} type="button" class="suggestion" onClick={() => setOption("legend")(each)}>
          Use {each}
        </button>
      ))}
      <Select label="Read as" value={source.world} onChange={(world) => onChange({ ...source, world })}>
        <option value="">automatic</option>
        {["grid", "map", "maze", "scenario", "graph"].map((world) => (
          <option key={world}>{world}</option>
        ))}
      </Select>
      <TextField
        label="Legend"
        class="long"
        placeholder="X=wall f=2.5"
        value={legend}
        onChange={setOption("legend")}
      />
      <TextField
        label="Skip lines"
        class="short"
        inputMode="numeric"
        placeholder="0"
        value={skip}
        onChange={setOption("skip")}
      />
      <TextField label="Start at" class="short" placeholder="X,Y" value={from} onChange={setOption("from")} />
      <OpenButton label="Add a file" multiple onOpen={adding} />
    </div>
  );
}

/** The readers' advice names flags, for which the card has fields. */
const inFieldNames = (message: string) =>
  message
    .replaceAll("with --world", "under Read as")
    .replaceAll("with --from", "under Start at")
    .replace(/--set 'legend=([^']+)'(?!\\)/g, "the legend $1")
    .replace(/add --set skip=(\d+)/g, "set Skip lines to $1");

/** What the reader assumed or refused, and the means to read the files in another way. */
export function ReadingCard({ reader }: { reader: ReturnType<typeof useReading> }) {
  const [showsOptions, setShowsOptions] = useState(false);
  const { reading } = reader;
  if (!reading) return null;
  const { source, name = source?.files[0].name, error, notes = [], rows } = reading;
  const read = (changed: Source) => void reader.read(changed, reading);
  return (
    <section class="reading card" aria-label="The opened file">
      <div class="row problem-fields">
        <strong>{name}</strong>
        {source && rows && (
          <span class="row">
            <TextField
              label="Row"
              class="short"
              inputMode="numeric"
              value={String(source.row)}
              onChange={(row) => read({ ...source, row: Number(row.replaceAll(",", "")) || 0 })}
            />
            <span class="caption">of {shown(rows)}</span>
            <IconButton
              icon="back"
              label="Previous row"
              disabled={source.row <= 1}
              onClick={() => read({ ...source, row: source.row - 1 })}
            />
            <IconButton
              icon="forward"
              label="Next row"
              disabled={source.row >= rows}
              onClick={() => read({ ...source, row: source.row + 1 })}
            />
          </span>
        )}
        <ul class="spacer" aria-label="What was assumed" aria-live="polite">
          {notes.map((note) => (
            <li key={note}>{note}</li>
          ))}
        </ul>
        <span class="row">
          {source && !error && (
            <IconButton
              icon="options"
              label="Read it differently"
              aria-expanded={showsOptions}
              onClick={() => setShowsOptions(!showsOptions)}
            />
          )}
          <IconButton icon="close" label="Close" onClick={reader.close} />
        </span>
      </div>
      <Alert message={inFieldNames(error ?? "")} />
      {source && (error || showsOptions) && <ReadingOptions source={source} error={error} onChange={read} />}
    </section>
  );
}
