import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Plugin, PluginOption } from "../api";
import { Alert, IconButton, PluginOptions, Select, TextField } from "../controls";

/** The parts of `NAME[:HEURISTIC][,KEY=VALUE…]`. */
interface Spec {
  searcher: string;
  heuristic: string;
  options: Record<string, string>;
}

export function readSpec(text: string): Spec {
  const [names, ...assignments] = text.split(",");
  const [searcher, heuristic = ""] = names.split(":");
  const options = assignments.map((assignment) => assignment.split("=") as [string, string]);
  return { searcher, heuristic, options: Object.fromEntries(options) };
}

function writeSpec({ searcher, heuristic, options }: Spec): string {
  const assignments = Object.entries(options).flatMap(([key, value]) => (value ? [`${key}=${value}`] : []));
  return [heuristic ? `${searcher}:${heuristic}` : searcher, ...assignments].join(",");
}

/** A heuristic's option is called `heuristic.NAME` where the searcher has one of its name. */
function optionsOf(searcher?: Plugin, heuristic?: Plugin): PluginOption[] {
  const own = searcher?.options ?? [];
  const isTaken = (name: string) => own.some((option) => option.name.toLowerCase() === name.toLowerCase());
  const renamed = (option: PluginOption) => ({ ...option, name: `heuristic.${option.name}` });
  return own.concat(
    heuristic?.options.map((option) => (isTaken(option.name) ? renamed(option) : option)) ?? [],
  );
}

interface OptionFieldProps {
  option: PluginOption;
  value?: string;
  onChange: (value: string) => void;
}

/** An empty value stands for the default. */
export function OptionField({ option, value = "", onChange }: OptionFieldProps) {
  const isListed = value === "" || option.choices.includes(value);
  return (
    <li>
      {option.choices.length > 0 ? (
        <Select label={option.name} value={value} onChange={onChange}>
          <option value="">default{option.fallback && ` (${option.fallback})`}</option>
          {option.choices.concat(isListed ? [] : value).map((choice) => (
            <option key={choice}>{choice}</option>
          ))}
        </Select>
      ) : (
        <TextField label={option.name} value={value} placeholder={option.fallback} onChange={onChange} />
      )}
      <small>{option.summary}</small>
    </li>
  );
}

interface Props {
  plugins: Plugin[];
  algorithm: string;
  /** What the run made of it, which names the heuristic that it took. */
  settled?: string;
  /** Why it did not run. The box of options covers the board, and so shows this itself. */
  error?: string;
  onChange: (algorithm: string) => void;
  children: ComponentChildren;
}

export function AlgorithmPicker({ plugins, algorithm, settled = "", error = "", onChange, children }: Props) {
  const [showsOptions, setShowsOptions] = useState(false);
  const spec = readSpec(algorithm);
  const find = (kind: string, name: string) =>
    plugins.find((each) => each.kind === kind && each.name === name);
  const searcher = find("searcher", spec.searcher);
  const options = optionsOf(searcher, find("heuristic", spec.heuristic));
  const taken = spec.heuristic ? "" : readSpec(settled).heuristic;
  const change = (parts: Partial<Spec>) => onChange(writeSpec({ ...spec, ...parts }));
  const ownOptions = Object.entries(spec.options).filter(([key]) =>
    searcher?.options.some(({ name }) => name === key),
  );

  return (
    <div class="algorithm-picker" onKeyDown={({ key }) => key === "Escape" && setShowsOptions(false)}>
      <header>
        <div class="names">
          <Select label="Algorithm" isBare value={spec.searcher} onChange={onChange}>
            <PluginOptions plugins={plugins} kind="searcher" chosen={spec.searcher} />
          </Select>
          {searcher?.takes_heuristic && (
            <Select
              label="Heuristic"
              isBare
              value={spec.heuristic}
              onChange={(heuristic) => change({ heuristic, options: Object.fromEntries(ownOptions) })}
            >
              <option value="">{taken ? `${taken} (best)` : "best"}</option>
              <PluginOptions plugins={plugins} kind="heuristic" chosen={spec.heuristic} />
            </Select>
          )}
          {algorithm
            .split(",")
            .slice(1)
            .map((assignment) => (
              <span key={assignment} class="setting">
                {assignment}
              </span>
            ))}
        </div>
        {options.length > 0 && (
          <IconButton
            icon="options"
            label="Options"
            aria-expanded={showsOptions}
            onClick={() => setShowsOptions(!showsOptions)}
          />
        )}
        {children}
      </header>
      {showsOptions && options.length > 0 && (
        <div class="popup card">
          <Alert message={error} />
          <ul class="options">
            {options.map((option) => (
              <OptionField
                key={option.name}
                option={option}
                value={spec.options[option.name]}
                onChange={(value) => change({ options: { ...spec.options, [option.name]: value } })}
              />
            ))}
          </ul>
        </div>
      )}
    </div>
  );
}
