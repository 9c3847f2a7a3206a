import { useEffect, useRef, useState } from "preact/hooks";
import { Alert, IconButton, OpenButton, Select, TextField } from "../../controls";
import { capitalised, wordsOf } from "../../words";
import type { Graph } from "./graph";
import { reread, textOf } from "./reading";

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
  const shown = useRef(graph);
  shown.current = graph;
  useEffect(() => setError(""), [graph]);

  /** Reading takes a moment, in which the user may have chosen other ends or gone on to another graph. */
  async function change(parts: Partial<Graph>) {
    const read = await reread({ ...graph, ...parts });
    if (shown.current === graph) onChange(read);
    else if (shown.current.fileName === graph.fileName)
      onChange(await reread({ ...shown.current, ...parts }));
  }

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
        <IconButton icon="close" label={`Remove the ${role}`} onClick={() => void change({ [role]: "" })} />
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
          onChange={(options) => void change({ options })}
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
        <TextEditor text={graph.text} onChange={(text) => void change({ text })} />
      )}
      <Alert message={error} />
    </div>
  );
}
