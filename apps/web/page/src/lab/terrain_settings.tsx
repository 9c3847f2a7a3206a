import { useEffect, useState } from "preact/hooks";
import type { Plugin, PluginOption } from "../api";
import { Alert, Icon, PluginOptions, Select, TextField } from "../controls";
import { listed, wordsOf } from "../words";
import { OptionField } from "./algorithm_picker";
import { endsNamed } from "./problem/cell_names";
import { resized } from "./problem/edits";
import { cellName, isSide, maxSide, type Terrain } from "./problem/terrain";
import { inWorld, worlds } from "./problem/worlds";

/** The server lists no option that takes free text. */
const battery: PluginOption = {
  name: "battery",
  summary: "every action needs a charge, and a charger refills it; the capacity, or auto",
  fallback: "none",
  choices: [],
};

function withSize(terrain: Terrain, text: string): Terrain {
  const sides = text.split(/\s*[x×*, ]\s*/i).map(Number);
  if (sides.length <= 2 && sides.every(isSide)) return resized(terrain, sides[0], sides[1] ?? sides[0]);
  throw new Error(`A size is a width and a height from 1 to ${maxSide}, as in 30 × 20.`);
}

function withEnds(terrain: Terrain, starts: number[], goals: number[]): Terrain {
  if (starts.length !== 1) throw new Error("There must be one start.");
  if (terrain.world === "grid" && goals.includes(starts[0]))
    throw new Error("On a grid the start cannot be a goal.");
  return { ...terrain, start: starts[0], goals: [...new Set(goals)] };
}

function withOption(terrain: Terrain, name: string, value: string): Terrain {
  const options = { ...terrain.options, [name]: value };
  if (value === "" || value === battery.fallback) delete options[name];
  return { ...terrain, options };
}

interface Props {
  plugins: Plugin[];
  terrain: Terrain;
  onChange: (terrain: Terrain, remark?: string) => void;
}

function PieceFields({ plugins, terrain, onChange }: Props) {
  const [name, definition] = terrain.piece.split(/:(.*)/) as [string, string?];
  const notations = plugins.filter((plugin) => plugin.kind === "piece-notation");
  const isDefined = definition !== undefined;
  return (
    <>
      <Select
        label="Piece"
        value={isDefined ? `${name}:` : name}
        onChange={(piece) => onChange({ ...terrain, piece })}
      >
        <PluginOptions plugins={plugins} kind="piece" chosen={isDefined ? "" : name} />
        {notations.map((notation) => (
          <option key={notation.name} value={`${notation.name}:`} title={notation.summary}>
            {notation.name}…
          </option>
        ))}
      </Select>
      {isDefined && (
        <TextField
          label="Moves"
          value={definition}
          onChange={(text) => onChange({ ...terrain, piece: `${name}:${text}` })}
        />
      )}
    </>
  );
}

/** The piece, the kind of world, its size, the ends and the rules. */
export function TerrainSettings({ plugins, terrain, onChange }: Props) {
  const [showsRules, setShowsRules] = useState(false);
  const [error, setError] = useState("");
  useEffect(() => setError(""), [terrain]);
  const { world, start, goals, options } = terrain;
  const declared = plugins.find(({ kind, name }) => kind === "world" && name === world)?.options ?? [];
  const rules = worlds[world].options.flatMap(
    (name) => [battery, ...declared].find((each) => each.name === name) ?? [],
  );

  const typing = (change: (text: string) => Terrain) => (text: string) => {
    try {
      onChange(change(text));
      setError("");
    } catch (cause) {
      setError(wordsOf(cause));
    }
  };

  function setWorld(chosen: string) {
    const { terrain: changed, dropped } = inWorld(terrain, chosen as Terrain["world"]);
    const loss = `A ${chosen} has no room for ${listed(dropped)}. Undo brings back what was there.`;
    onChange(changed, dropped.length > 0 ? loss : undefined);
  }

  return (
    <div class="settings">
      <div class="row problem-fields">
        <Select label="World" value={world} onChange={setWorld}>
          {Object.entries(worlds).map(([name, { summary }]) => (
            <option key={name} title={summary}>
              {name}
            </option>
          ))}
        </Select>
        <PieceFields plugins={plugins} terrain={terrain} onChange={onChange} />
        <TextField
          label="Size"
          value={`${terrain.width} × ${terrain.height}`}
          onChange={typing((text) => withSize(terrain, text))}
        />
        <TextField
          label="From"
          title="The start"
          class="short"
          value={cellName(terrain, start)}
          onChange={typing((text) => withEnds(terrain, endsNamed(terrain, text), goals))}
        />
        <TextField
          label="To"
          title="The goals, with semicolons between them"
          class={goals.length > 1 ? "long" : "short"}
          value={goals.map((goal) => cellName(terrain, goal)).join("; ")}
          onChange={typing((text) => withEnds(terrain, [start], endsNamed(terrain, text)))}
        />
        <button type="button" aria-expanded={showsRules} onClick={() => setShowsRules(!showsRules)}>
          <Icon name="options" /> Rules
        </button>
        {Object.entries(options).map(([name, value]) => (
          <span key={name} class="setting">{`${name}=${value}`}</span>
        ))}
      </div>
      {showsRules && (
        <ul class="options rules card">
          {rules.map((rule) => (
            <OptionField
              key={rule.name}
              option={rule}
              value={options[rule.name]}
              onChange={(value) => onChange(withOption(terrain, rule.name, value))}
            />
          ))}
        </ul>
      )}
      <Alert message={error} />
    </div>
  );
}
