// The set-ups that the browser keeps, each as the text of a saved file.
import { createStore, delMany, get, getMany, keys, setMany } from "idb-keyval";
import { labFileText, readLabFile } from "./formats";
import type { Version } from "./store";

export interface Label {
  id: string;
  name: string;
  /** Of the last change, in milliseconds. */
  time: number;
}

const mostKept = 50;
const shelf = createStore("foray-lab", "setups");
// Labels lie apart from the texts, which may be large, so that they can be listed.
const [labelPrefix, textPrefix] = ["label:", "text:"];

/** The newest first. */
export async function listShelf(): Promise<Label[]> {
  const labelKeys = (await keys<string>(shelf)).filter((key) => key.startsWith(labelPrefix));
  const labels = await getMany<Label | undefined>(labelKeys, shelf);
  return labels.filter((label) => label !== undefined).sort((left, right) => right.time - left.time);
}

export async function shelve(id: string, { name, setup }: Version) {
  const label: Label = { id, name, time: Date.now() };
  await setMany(
    [
      [labelPrefix + id, label],
      [textPrefix + id, labFileText(setup)],
    ],
    shelf,
  );
  const oldest = (await listShelf()).slice(mostKept);
  await delMany(
    oldest.flatMap((old) => [labelPrefix + old.id, textPrefix + old.id]),
    shelf,
  );
}

export async function unshelve(id: string): Promise<Version | undefined> {
  const [label, text] = [
    await get<Label>(labelPrefix + id, shelf),
    await get<string>(textPrefix + id, shelf),
  ];
  return label && text ? { name: label.name, setup: readLabFile(label.name, text) } : undefined;
}
