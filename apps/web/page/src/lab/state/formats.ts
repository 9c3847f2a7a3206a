// A set-up as a link and as a file. People keep both, so every version must stay readable.
import { wordsOf } from "../../words";
import {
  fieldsOf,
  maxAlgorithms,
  minAlgorithms,
  type Pairs,
  problemFrom,
  type Setup,
} from "../problem/problem";

const maxLinkLength = 4000;
const firstVersion = {
  worlds: ["grid", "map", "board"],
  fields: ["world", "size", "piece", "ends", "cells"],
};
const fileMark = "foray-lab";
const fileVersion = 1;
const laterVersion = "it comes from a later version of Foray";

function setupFrom(fields: URLSearchParams, algorithms: string[]): Setup {
  const problem = problemFrom(fields);
  if (algorithms.length >= minAlgorithms && algorithms.length <= maxAlgorithms)
    return { problem, algorithms };
  throw new Error(`it needs ${minAlgorithms} to ${maxAlgorithms} algorithms`);
}

/** The address's fragment, in the oldest version that holds it all; nothing if it would be too long. */
export function linkTo({ problem, algorithms }: Setup): string | undefined {
  const fields = fieldsOf(problem);
  if (fields.some(([, value]) => value.length > maxLinkLength)) return undefined;
  const isFirstVersion =
    firstVersion.worlds.includes(problem.world) &&
    fields.every(([name]) => firstVersion.fields.includes(name));
  const all = [["v", isFirstVersion ? "1" : "2"], ...algorithms.map((each) => ["a", each]), ...fields];
  const link = `#${new URLSearchParams(all).toString().replaceAll("%3A", ":")}`;
  return link.length <= maxLinkLength ? link : undefined;
}

/** Nothing if the fragment holds no problem. Throws if it holds a damaged one. */
export function readLink(fragment: string): Setup | undefined {
  const fields = new URLSearchParams(fragment.slice(1));
  const version = fields.get("v");
  if (version === null) return undefined;
  if (Number(version) > 2) throw new Error(`This link cannot be opened: ${laterVersion}.`);
  try {
    if (version !== "1" && version !== "2") throw new Error("it has no version");
    return setupFrom(fields, fields.getAll("a"));
  } catch (cause) {
    throw new Error(`This link cannot be opened: ${wordsOf(cause)}. Was all of it copied?`);
  }
}

/** JSON with the fields of a link. One that comes several times is a list. */
export function labFileText({ problem, algorithms }: Setup): string {
  const fields: Record<string, string | string[]> = {};
  for (const [name, value] of fieldsOf(problem))
    fields[name] = Object.hasOwn(fields, name) ? [fields[name], value].flat() : value;
  return JSON.stringify({ [fileMark]: fileVersion, algorithms, problem: fields }, null, 2) + "\n";
}

/** Whether a file is meant to be one of these, even if it is damaged, reordered or in another encoding. */
export async function isLabFile(file: Blob): Promise<boolean> {
  const ends = await new Blob([file.slice(0, 1000), file.slice(-1000)]).text();
  return ends.replaceAll("\0", "").includes(`"${fileMark}"`);
}

function textsIn(value: unknown, name: string): string[] {
  const texts: unknown[] = [value].flat();
  if (texts.every((text) => typeof text === "string")) return texts;
  throw new Error(`its '${name}' must be text`);
}

export function readLabFile(name: string, text: string): Setup {
  try {
    const file = JSON.parse(text) as Record<string, unknown>;
    if (Number(file[fileMark]) > fileVersion) throw new Error(laterVersion);
    if (file[fileMark] !== fileVersion) throw new Error("it has no version");
    const fields: Pairs = Object.entries(file.problem ?? {}).flatMap(([key, value]) =>
      textsIn(value, key).map((each): [string, string] => [key, each]),
    );
    return setupFrom(new URLSearchParams(fields), textsIn(file.algorithms, "algorithms"));
  } catch (cause) {
    const fault = cause instanceof SyntaxError ? `it is not whole JSON in UTF-8 (${cause.message})` : cause;
    throw new Error(`${name} cannot be opened: ${wordsOf(fault)}.`);
  }
}
