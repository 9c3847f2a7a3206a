import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Plugin } from "./api";

const icons = {
  first: "M6 5v14M18 6l-8 6 8 6z",
  back: "M15 6l-6 6 6 6",
  play: "M8 5l11 7-11 7z",
  pause: "M8 5v14M16 5v14",
  forward: "M9 6l6 6-6 6",
  last: "M18 5v14M6 6l8 6-8 6z",
  plus: "M12 5v14M5 12h14",
  zoomIn: "M11 4a7 7 0 100 14 7 7 0 000-14zM16 16l4 4M8 11h6M11 8v6",
  zoomOut: "M11 4a7 7 0 100 14 7 7 0 000-14zM16 16l4 4M8 11h6",
  close: "M6 6l12 12M18 6L6 18",
  undo: "M9 5L4 10l5 5M4 10h11a5 5 0 010 10h-3",
  redo: "M15 5l5 5-5 5M20 10H9a5 5 0 000 10h3",
  again: "M20 5v5h-5M20 10a8.2 8.2 0 10-.6 5.5",
  cost: "M3 19l6.5-12 4 7 2.5-4 5 9z",
  charger: "M13 3L6 13h5l-1 8 8-11h-5z",
  clear: "M5 7h14M10 4h4M7 7l1 13h8l1-13",
  options: "M4 8h9m4 0h3M4 16h3m4 0h9M15 5v6M9 13v6",
  flip: "M8 20V4M4 8l4-4 4 4M16 4v16m-4-4l4 4 4-4",
  wall: "M4 5h16v14H4zM4 12h16M10 5v7m4 0v7",
  start: "M12 5a7 7 0 100 14 7 7 0 000-14zM12 11v2",
  goal: "M12 4l8 8-8 8-8-8z",
  move: "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3",
};

export type IconName = keyof typeof icons;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={icons[name]} />
    </svg>
  );
}

interface IconButtonProps {
  icon: IconName;
  label: string;
  onClick: () => void;
  disabled?: boolean;
  class?: string;
  "aria-expanded"?: boolean;
}

/** A disabled one stays focusable, as the press that disables it would otherwise drop the focus. */
export function IconButton({
  icon,
  label,
  class: style = "quiet",
  disabled,
  onClick,
  ...rest
}: IconButtonProps) {
  return (
    <button
      type="button"
      class={`square ${style}`}
      aria-label={label}
      title={label}
      aria-disabled={disabled}
      onClick={() => disabled || onClick()}
      {...rest}
    >
      <Icon name={icon} />
    </button>
  );
}

export function Alert({ message }: { message: string }) {
  return message ? (
    <p class="alert" role="alert">
      {message}
    </p>
  ) : null;
}

interface SelectProps {
  label: string;
  /** Whether the label is for screen readers only. */
  isBare?: boolean;
  value: string | number;
  onChange: (value: string) => void;
  children: ComponentChildren;
}

export function Select({ label, isBare, value, onChange, children }: SelectProps) {
  const select = (
    <select aria-label={label} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
      {children}
    </select>
  );
  if (isBare) return select;
  return (
    <label class="field">
      <span>{label}</span>
      {select}
    </label>
  );
}

/** The plugins of one kind, the user's own first. A chosen name that none of them has is listed too. */
export function PluginOptions({
  plugins,
  kind,
  chosen,
}: {
  plugins: Plugin[];
  kind: string;
  chosen: string;
}) {
  const offered = plugins.filter((plugin) => plugin.kind === kind);
  const options = (isShipped: boolean) =>
    offered
      .filter((plugin) => plugin.is_shipped === isShipped)
      .map(({ name, summary }) => (
        <option key={name} value={name} title={summary}>
          {name}
        </option>
      ));
  const own = options(false);
  return (
    <>
      {chosen && !offered.some((plugin) => plugin.name === chosen) && (
        <option value={chosen}>{chosen}</option>
      )}
      {own.length > 0 && <optgroup label="Your plugins">{own}</optgroup>}
      {own.length > 0 ? <optgroup label="Shipped">{options(true)}</optgroup> : options(true)}
    </>
  );
}

interface OpenButtonProps {
  label: string;
  multiple?: boolean;
  onOpen: (...files: File[]) => void;
}

export function OpenButton({ label, multiple, onOpen }: OpenButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" onClick={() => input.current?.click()}>
        {label}
      </button>
      <input
        ref={input}
        type="file"
        hidden
        multiple={multiple}
        onChange={({ currentTarget }) => {
          const files = [...(currentTarget.files ?? [])];
          currentTarget.value = "";
          if (files.length > 0) onOpen(...files);
        }}
      />
    </>
  );
}

export function download(name: string, text: string) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 10_000);
}

interface TextFieldProps {
  label: string;
  value: string;
  placeholder?: string;
  title?: string;
  class?: string;
  inputMode?: "numeric" | "decimal";
  /** Called on Enter and on leaving the field. */
  onChange: (value: string) => void;
}

export function TextField({ label, value, onChange, ...rest }: TextFieldProps) {
  const [draft, setDraft] = useState<string>();
  return (
    <label class="field">
      <span>{label}</span>
      <input
        {...rest}
        value={draft ?? value}
        spellcheck={false}
        autocapitalize="off"
        onInput={({ currentTarget }) => setDraft(currentTarget.value)}
        onChange={({ currentTarget }) => {
          setDraft(undefined);
          onChange(currentTarget.value.trim());
        }}
      />
    </label>
  );
}

interface ChoicesProps<Value> {
  label: string;
  value: Value;
  choices: [Value, ComponentChildren][];
  onChange: (value: Value) => void;
}

/** A row of buttons of which one is pressed. */
export function Choices<Value extends string>({ label, value, choices, onChange }: ChoicesProps<Value>) {
  return (
    <div class="choices" role="group" aria-label={label}>
      {choices.map(([choice, face]) => (
        <button key={choice} type="button" aria-pressed={choice === value} onClick={() => onChange(choice)}>
          {face}
        </button>
      ))}
    </div>
  );
}
