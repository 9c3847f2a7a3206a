import { useMemo, useState } from "preact/hooks";
import type { Plugin } from "../api";
import { download } from "../controls";
import { useProgram } from "../program";
import { listed } from "../words";
import { readSpec } from "./algorithm_picker";
import { commandFor, fileNameOf } from "./problem/command";
import { type Posed, posed, type Setup } from "./problem/problem";

/** Linux takes 128 KiB in one argument, and about 2 MiB in all. */
const longestCommand = 120_000;

const flagWords: Record<string, string | undefined> = {
  piece: "the piece",
  from: "the start",
  to: "the goals",
  goal: "the goals",
  coordinates: "the coordinates",
  values: "the values",
  legend: "the legend of its costs",
};

/** The user's own plugins that the piece and these algorithms come from. */
function librariesFor(plugins: Plugin[], { flags }: Posed, algorithms: string[]): string[] {
  const [piece, definition] = (new Map(flags).get("piece") ?? "").split(":") as [string, string?];
  const specs = algorithms.map(readSpec);
  const used: Record<string, string[] | undefined> = {
    [definition === undefined ? "piece" : "piece-notation"]: [piece],
    searcher: specs.map(({ searcher }) => searcher),
    heuristic: specs.map(({ heuristic }) => heuristic),
  };
  const isUsed = ({ kind, name }: Plugin) =>
    used[kind]?.some((each) => each.toLowerCase() === name.toLowerCase());
  return [...new Set(plugins.filter(isUsed).flatMap(({ library }) => library ?? []))];
}

interface Props {
  plugins: Plugin[];
  setup: Setup;
  /** The algorithms as their runs name them, with the heuristics that they took. */
  settled: string[];
}

function Command({ plugins, setup, settled }: Props) {
  const program = useProgram(plugins);
  const [copied, setCopied] = useState("");
  const problem = useMemo(() => posed(setup.problem), [setup]);
  const { file, others = [], flags } = problem;
  const fileName = useMemo(() => file && fileNameOf(file), [file]);
  const { text, needs } = useMemo(() => {
    const libraries = librariesFor(plugins, problem, [...setup.algorithms, ...settled]);
    return commandFor(program ?? "", problem, setup.algorithms, libraries);
  }, [program, plugins, setup, settled.join(" ")]);
  const needed = [...(needs ? [needs] : []), ...others.map(fileNameOf)];
  const notInFile = [...new Set(flags.map(([name, value]) => flagWords[name] ?? `${name}=${value}`))];

  if (program === undefined) return null;
  if (text.length > longestCommand)
    return <p>The command would be too long for a shell. With the world maze, all cells go into a file.</p>;
  return (
    <>
      {needed.length > 0 && <p>Save {listed(needed)} first, and run the command in its folder.</p>}
      <code tabIndex={0}>{text}</code>
      <div class="row">
        <button
          type="button"
          onClick={() => void navigator.clipboard.writeText(text).then(() => setCopied(text))}
        >
          {copied === text ? "Copied" : "Copy"}
        </button>
        {others.map((other) => (
          <button key={other.extension} type="button" onClick={() => download(fileNameOf(other), other.text)}>
            Save {fileNameOf(other)}
          </button>
        ))}
        {file && fileName && (
          <>
            <button type="button" onClick={() => download(fileName, file.text)}>
              Save {fileName}
            </button>
            <p>
              That file lacks {listed([...notInFile, "the algorithms"])}. The command adds them, and Save lab
              keeps everything.
            </p>
          </>
        )}
      </div>
    </>
  );
}

/** The command that gives the same counts, and the file that it reads. */
export function CommandLine(props: Props) {
  const [isOpen, setIsOpen] = useState(false);
  return (
    <details class="command" onToggle={(event) => setIsOpen(event.currentTarget.open)}>
      <summary>The same on the command line</summary>
      {isOpen && <Command {...props} />}
    </details>
  );
}
