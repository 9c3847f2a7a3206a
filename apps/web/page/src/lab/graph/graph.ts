import { fileNameOf } from "../problem/command";
import type { Pairs, Posed } from "../problem/problem";

/** A graph as the lab holds it: the text of its files, which only the server reads, and its ends by name. */
export interface Graph {
  world: "graph";
  fileName: string;
  text: string;
  /** Empty without such a file, as is `values`. */
  coordinates: string;
  values: string;
  /** How the text is read: `KEY=VALUE`, with blanks between. */
  options: string;
  /** Empty while the text cannot be read. */
  start: string;
  goals: string[];
  /** Otherwise any one goal will do. */
  visitsAll: boolean;
}

export const graphOf = (fileName: string, text: string): Graph => ({
  ...{ world: "graph", fileName, text, coordinates: "", values: "", options: "" },
  ...{ start: "", goals: [], visitsAll: false },
});

/** Whether the two have the same nodes, in the same places. */
export const drawsAlike = (left: Graph, right: Graph) =>
  left.text === right.text && left.coordinates === right.coordinates && left.options === right.options;

/** A value may have blanks, as a column's name does, and may stand in quotes. */
function optionsIn(text: string): Pairs {
  const assignments = text.replaceAll("--set", " ").split(/[\s,]+(?=['"]?[\w-]+=)/);
  return assignments.flatMap((each): Pairs => {
    const [name, value = "true"] = each.replace(/['"]/g, "").trim().split(/=(.*)/);
    return name ? [[name, value]] : [];
  });
}

export function posedGraph(graph: Graph): Posed {
  const { start, goals, visitsAll } = graph;
  const goalFlag = visitsAll || goals.length === 1 ? "to" : "goal";
  const ends: Pairs = start
    ? [["from", start], ...goals.map((goal): Pairs[0] => [goalFlag, goal])]
    : [["any-ends", "true"]];
  const roles = (["coordinates", "values"] as const).filter((role) => graph[role]);
  const others = roles.map((role) => ({ extension: `${role}.txt`, text: graph[role] }));
  return {
    world: "graph",
    file: { extension: /\.(\w{1,8})$/.exec(graph.fileName)?.[1] ?? "txt", text: graph.text },
    others,
    flags: [
      ...ends,
      ...optionsIn(graph.options),
      ...roles.map((role, at): Pairs[0] => [role, fileNameOf(others[at])]),
    ],
  };
}

export function graphFields(graph: Graph): Pairs {
  const fields: Pairs = [
    ["file", graph.fileName],
    ["from", graph.start],
    ...graph.goals.map((goal): Pairs[0] => ["to", goal]),
    ["visit", graph.visitsAll ? "all" : ""],
    ["options", graph.options],
    ["coordinates", graph.coordinates],
    ["values", graph.values],
    ["text", graph.text],
    // A graph that is cut short is often still a graph, so the last field tells.
    ["length", String(graph.text.length)],
  ];
  return fields.filter(([, value]) => value);
}

export function graphIn(fields: URLSearchParams): Graph {
  const field = (name: string) => fields.get(name) ?? "";
  if (field("length") !== String(field("text").length)) throw new Error("its graph is not whole");
  return {
    ...graphOf(field("file"), field("text")),
    ...{ coordinates: field("coordinates"), values: field("values"), options: field("options") },
    ...{ start: field("from"), goals: fields.getAll("to"), visitsAll: field("visit") === "all" },
  };
}

export function withGoalToggled(graph: Graph, name: string): Graph {
  const others = graph.goals.filter((goal) => goal !== name);
  return { ...graph, goals: others.length < graph.goals.length ? others : [...others, name] };
}
