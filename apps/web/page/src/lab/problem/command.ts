import { shellCommand } from "../../program";
import type { Posed } from "./problem";

/** The options of a world that have flags of their own. */
const ownFlags = ["piece", "from", "to", "size", "blocked"];
/** Those that a file's content tells for sure, or the lack of a file. */
const plainWorlds = ["grid", "map", "board"];
const mostInlineCharacters = 3000;

/** It changes with the content, so that a command never runs on the file of an earlier one. */
export function fileNameOf({ extension, text }: NonNullable<Posed["file"]>): string {
  let hash = 0x811c9dc5; // FNV-1a
  for (let index = 0; index < text.length; ++index)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x1000193);
  return `problem-${(hash >>> 8).toString(16).padStart(6, "0")}.${extension}`;
}

/** The problem as the server takes it. */
export function requestFor({ world, file, others = [], flags }: Posed) {
  return { world, text: file?.text, flags, files: others.map((other) => [fileNameOf(other), other.text]) };
}

export interface Command {
  text: string;
  /** The name of the file that it reads, unless the problem is within it. */
  needs?: string;
}

/** The command that gives the same counts. A small file comes along as a here-document. */
export function commandFor(
  program: string,
  { world, file, flags }: Posed,
  algorithms: string[],
  libraries: string[],
): Command {
  // A terminal takes pasted tabs and other control characters for keys.
  const isInline = file && file.text.length <= mostInlineCharacters && !/^END$|[^\P{Cc}\n]/mu.test(file.text);
  const needs = file && !isInline ? fileNameOf(file) : undefined;
  const words = [
    ...[program, "compare"],
    ...(file ? [needs ?? "-"] : []),
    ...(plainWorlds.includes(world) ? [] : ["--world", world]),
    ...flags.flatMap(([name, value]) =>
      ownFlags.includes(name) ? [`--${name}`, value] : ["--set", `${name}=${value}`],
    ),
    ...libraries.flatMap((library) => ["--plugin", library]),
    ...algorithms.flatMap((algorithm) => ["-a", algorithm]),
  ];
  const input = isInline ? ` <<'END'\n${file.text.replace(/\n$/, "")}\nEND\n` : "";
  return { text: shellCommand(words) + input, needs };
}
