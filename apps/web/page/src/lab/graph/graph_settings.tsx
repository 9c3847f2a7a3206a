import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Alert, IconButton, OpenButton, Select, TextField } from "../../controls";
import { capitalised, wordsOf } from "../../words";
import type { Graph } from "./graph";
import { textOf } from "./reading";

/** A longer menu is of no use, and a longer text is slow to edit. */
const [mostNodesListed, longestTextEdited] = [300, 200_000];

const collator = new Intl.Collator("en", { numeric: true });

interface NodeFieldProps {
  label: string;
  names?: string[];
  chosen: string[];
  onChange: (name: string) => void;
  onError: (message: string) => void;
}

function NodeField({ label, names = [], chosen, onChange, onError }: NodeFieldProps) {
  const value = chosen.join("; ");
  if (names.length > mostNodesListed) {
    const choose = (name: string) =>
      names.includes(name) ? onChange(name) : onError(`There is no node '${name}'.`);
    return <TextField label={label} value={value} onChange={choose} />;
  }
  return (
    <Select label={label} value={value} onChange={onChange}>
      {!names.includes(value) && <option value={value}>{value}</option>}
      {[...names]
        .sort((left, right) => collator.compare(left, right))
        .map((name) => (
          <option key={name} value={name}>
            {name}
          </option>
        ))}
    </Select>
  );
}

function TextEditor({ text, onChange }: { text: string; onChange: (text: string) => void }) {
  const [draft, setDraft] = useState(text);
  useEffect(() => setDraft(text), [text]);
  return (
    <div class="graph-text">
      <textarea
        aria-label="The graph's text"
        rows={10}
        spellcheck={false}
        value={draft}
        onInput={({ currentTarget }) => setDraft(currentTarget.value)}
        onChange={({ currentTarget }) => onChange(currentTarget.value)}
      />
      <p class="caption">It is read when you leave the box. From and To count, whatever ends it names.</p>
    </div>
  );
}

interface Props {
  graph: Graph;
  /** Of its nodes; nothing until it has been read. */
  names?: string[];
  onChange: (graph: Graph) => void;
}

/** The ends of a graph, its other files, how it is read, and its text. */
export function GraphSettings({ graph, names, onChange }: Props) {
  const [showsText, setShowsText] = useState(false);
  const [error, setError] = useState("");
  // A file takes a moment to read, in which the user may choose other ends or go on to another problem.
  const shown = useRef<Graph | undefined>(graph);
  shown.current = graph;
  useLayoutEffect(() => () => (shown.current = undefined), []);
  useEffect(() => setError(""), [graph]);
  const change = (parts: Partial<Graph>) => shown.current && onChange({ ...shown.current, ...parts });

  const attachment = (role: "coordinates" | "values") => (
    <span class="row attachment">
      <OpenButton
        label={`${capitalised(role)}${graph[role] ? " ✓" : "…"}`}
        onOpen={(file) =>
          void textOf(file).then(
            (text) => change({ [role]: text }),
            (cause) => setError(wordsOf(cause)),
          )
        }
      />
      {graph[role] && (
        <IconButton icon="close" label={`Remove the ${role}`} onClick={() => change({ [role]: "" })} />
      )}
    </span>
  );

  return (
    <div class="settings">
      <div class="row problem-fields graph-fields">
        <NodeField
          label="From"
          names={names}
          chosen={[graph.start]}
          onChange={(start) => onChange({ ...graph, start })}
          onError={setError}
        />
        <NodeField
          label="To"
          names={names}
          chosen={graph.goals}
          onChange={(goal) => onChange({ ...graph, goals: [goal] })}
          onError={setError}
        />
        {graph.goals.length > 1 && (
          <Select
            label="Reach"
            value={graph.visitsAll ? "all" : "any"}
            onChange={(rule) => onChange({ ...graph, visitsAll: rule === "all" })}
          >
            <option value="any">any one</option>
            <option value="all">all</option>
          </Select>
        )}
        <TextField
          label="Read with"
          title="As for --set: directed, weight, unweighted and no-edge"
          class="long"
          placeholder="weight=NAME"
          value={graph.options}
          onChange={(options) => change({ options })}
        />
        {attachment("coordinates")}
        {attachment("values")}
        {graph.text.length <= longestTextEdited && (
          <button type="button" aria-expanded={showsText} onClick={() => setShowsText(!showsText)}>
            Edit the text
          </button>
        )}
      </div>
      {showsText && graph.text.length <= longestTextEdited && (
        <TextEditor text={graph.text} onChange={(text) => change({ text })} />
      )}
      <Alert message={error} />
    </div>
  );
}
