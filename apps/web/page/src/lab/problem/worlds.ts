// What each world has room for; docs/costs.md has the same for the command line.
import { charger, ground, type Terrain, water } from "./terrain";

type World = Terrain["world"];

export const worlds: Record<World, { summary: string; hasCosts: boolean; options: string[] }> = {
  map: {
    summary: "A Moving AI map: landing on a goal visits it",
    hasCosts: true,
    options: ["goals", "cost-rule", "pass-through"],
  },
  grid: {
    summary: "Visiting a goal is an action that costs 1, and there may be a battery",
    hasCosts: false,
    options: ["goals", "visit", "battery", "pass-through"],
  },
  maze: {
    summary: "A matrix of costs: landing on a goal visits it",
    hasCosts: true,
    options: ["goals", "cost-rule", "pass-through"],
  },
  board: {
    summary: "A map whose squares have chess names",
    hasCosts: false,
    options: ["goals", "pass-through"],
  },
};

export const isWorld = (name: string): name is World => Object.hasOwn(worlds, name);

/** The terrain in another world, and in words what that has no room for. */
export function inWorld(terrain: Terrain, world: World): { terrain: Terrain; dropped: string[] } {
  const changed = { ...terrain, world, options: { ...terrain.options } };
  const dropped: string[] = [];
  for (const [character, home, name] of [
    [water, "map", "the water"],
    [charger, "grid", "the chargers"],
  ]) {
    if (world === home || !changed.cells.includes(character)) continue;
    changed.cells = changed.cells.replaceAll(character, ground);
    dropped.push(name);
  }
  if (terrain.costs && !worlds[world].hasCosts) {
    changed.costs = undefined;
    dropped.push("the costs");
  }
  if (world === "grid" && terrain.goals.includes(terrain.start)) {
    changed.goals = terrain.goals.filter((goal) => goal !== terrain.start);
    dropped.push("the goal under the start");
  }
  for (const [name, value] of Object.entries(terrain.options)) {
    if (worlds[world].options.includes(name)) continue;
    delete changed.options[name];
    dropped.push(`${name}=${value}`);
  }
  return { terrain: changed, dropped };
}
