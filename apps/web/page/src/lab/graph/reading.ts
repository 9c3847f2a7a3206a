// Graphs are read by the server, with the readers of the command line.
import { useEffect, useMemo, useState } from "preact/hooks";
import { ask } from "../../api";
import { capitalised, counted, wordsOf } from "../../words";
import { requestFor } from "../problem/command";
import type { Opened } from "../problem/opening";
import { type Drawing, drawingOf, type GraphPicture } from "./drawing";
import { drawsAlike, type Graph, graphOf, posedGraph } from "./graph";

interface Answer extends GraphPicture {
  notes: string[];
  problem_count: number;
}

interface Reading {
  picture?: GraphPicture;
  drawing?: Drawing;
  error?: string;
}

export const textOf = async (file: File) => (await ask<{ text: string }>("text", file)).text;

/** The server is never told the files' names, and its advice names flags, for which the page has fields. */
export const inTermsOf = ({ fileName }: Graph, words: string) =>
  words
    .replace(/^input\b/, () => fileName)
    .replace(/^problem-\w+\.(\w+)\.txt/, "the file of $1")
    .replace(
      /give --set (values|coordinates)=FILE/,
      (_, role: string) => `open a file with ${capitalised(role)}`,
    )
    .replace(/--set ((?:directed|weight|unweighted|no-edge)=[\w-]+)/g, "$1 under Read with");

let last: { graph: Graph; answer: Promise<Answer> } | undefined;

/** The nodes and edges, with the ends that the file gives. Choosing other ends asks nothing anew. */
function pictureOf(graph: Graph): Promise<Answer> {
  if (last && drawsAlike(last.graph, graph)) return last.answer;
  const answer = ask<Answer>("graph", requestFor(posedGraph({ ...graph, start: "", values: "" })));
  last = { graph, answer };
  answer.catch(() => (last = undefined));
  return answer;
}

/** Ends that the graph lacks give way to those of its file. */
function withEndsOf({ names, start, goals }: GraphPicture, graph: Graph): Graph {
  const kept = graph.goals.filter((goal) => names.includes(goal));
  return {
    ...graph,
    start: names.includes(graph.start) ? graph.start : names[start],
    goals: kept.length > 0 ? kept : goals.map((goal) => names[goal]),
  };
}

export const isDimacs = ({ name }: File) => /\.(gr|co|p2p)$/i.test(name);

/** A graph's file, and with it perhaps the coordinates and the queries of DIMACS. `row` is a query, from 1. */
export async function openGraph(files: File[], row: number, likeliest = ""): Promise<Opened> {
  const [places, queries] = [/\.co$/i, /\.p2p$/i].map((ending) =>
    files.find(({ name }) => ending.test(name)),
  );
  const others = files.filter((file) => file !== places && file !== queries);
  const main = others.find(({ name }) => name === likeliest) ?? others.at(0);
  if (!main) throw new Error(`${files[0].name} needs its graph. Add the .gr file.`);
  const { name } = main;
  const graph = { ...graphOf(name, await textOf(main)), coordinates: places ? await textOf(places) : "" };
  const notes = others.flatMap((file) =>
    file === main ? [] : `${file.name} is not used; open it with Coordinates or Values`,
  );
  const picture = await pictureOf(graph).catch(() => undefined);
  if (!picture) return { name, problem: graph, notes };
  if (!queries) {
    // The others come with every search.
    const assumedEnds = picture.notes.filter((note) => !/^(input|problem-)/.test(note));
    return { name, problem: withEndsOf(picture, graph), notes: [...notes, ...assumedEnds] };
  }
  const request = requestFor(posedGraph(graph));
  const query = await ask<Answer>("graph", {
    ...{ text: await textOf(queries), row },
    flags: [...request.flags, ["graph", name]],
    files: [...request.files, [name, graph.text]],
  }).catch((cause) => {
    throw new Error(wordsOf(cause).replace(/^input\b/, () => queries.name));
  });
  notes.push(`${queries.name} has ${counted(query.problem_count, "row")}, each a start and a goal`);
  return { name, problem: withEndsOf(query, graph), notes, rows: query.problem_count };
}

/**
 * The drawing of the graph and its ends, or why there is none. Neither, while it is being read. `fitted` is the
 * graph with other ends, if a change to what is read has left it without one of its own.
 */
export function useDrawing(graph: Graph | undefined, attempt: unknown) {
  const [read, setRead] = useState<Reading & { graph: Graph }>();
  const { picture, drawing, error }: Reading = graph && read && drawsAlike(read.graph, graph) ? read : {};

  useEffect(() => {
    if (!graph || drawing) return;
    let isWanted = true;
    pictureOf(graph).then(
      (picture) => isWanted && setRead({ graph, picture, drawing: drawingOf(picture) }),
      (cause) => isWanted && setRead({ graph, error: inTermsOf(graph, wordsOf(cause)) }),
    );
    return () => (isWanted = false);
  }, [graph, attempt]);

  const drawn = useMemo(() => {
    if (!graph || !drawing) return undefined;
    const nodes = new Map(drawing.names.map((name, node) => [name, node]));
    const goals = graph.goals.flatMap((goal) => nodes.get(goal) ?? []);
    return { drawing, start: nodes.get(graph.start) ?? 0, goals };
  }, [graph, drawing]);
  const fitted = useMemo(() => {
    const lacksEnd =
      graph && picture && [graph.start, ...graph.goals].some((end) => !picture.names.includes(end));
    return lacksEnd ? withEndsOf(picture, graph) : undefined;
  }, [graph, picture]);
  return { drawn, fitted, error };
}
