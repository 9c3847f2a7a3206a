import { useMemo } from "preact/hooks";
import type { Replay, Waiting } from "../replay";
import type { Drawing } from "./drawing";
import type { Label } from "./labels";
import type { Sheet } from "./sheet";

/** What a panel shows of a graph. */
export interface GraphScene {
  drawing: Drawing;
  start: number;
  goals: number[];
  replay?: Replay;
  frontier: Waiting[];
  cursor?: number;
}

function line({ points }: Sheet, nodes: number[], isPairs = false): string {
  const command = (index: number) => (index === 0 || (isPairs && index % 2 === 0) ? "M" : "L");
  return nodes.map((node, index) => `${command(index)}${points[node].x} ${points[node].y}`).join("");
}

function arrows(sheet: Sheet): string {
  const length = Math.min(sheet.radius + 2, 10);
  const heads = sheet.edges.flatMap(({ from, to, isTwoWay }) => {
    const [tail, tip] = [sheet.points[from], sheet.points[to]];
    const angle = Math.atan2(tail.y - tip.y, tail.x - tip.x);
    const corner = (back: number, aside: number) =>
      `${tip.x + back * Math.cos(angle) - aside * Math.sin(angle)} ${tip.y + back * Math.sin(angle) + aside * Math.cos(angle)}`;
    const gap = sheet.radius + 2;
    return isTwoWay
      ? []
      : `M${corner(gap, 0)}L${corner(gap + length, length / 2.4)}L${corner(gap + length, -length / 2.4)}Z`;
  });
  return heads.join("");
}

/** Many discs as one path, so that a large graph is a handful of elements. */
function Discs({ sheet, nodes, look }: { sheet: Sheet; nodes: number[]; look: string }) {
  const { radius } = sheet;
  const path = nodes.map((node) => `M${sheet.points[node].x} ${sheet.points[node].y}h0`).join("");
  const rim = look === "open" ? 2.2 : 1.2;
  return (
    <g class={`discs ${look}`}>
      <path d={path} stroke-width={2 * radius} />
      {radius >= 4 && <path class="core" d={path} stroke-width={2 * (radius - rim)} />}
    </g>
  );
}

function Text({ label: { lines, x, y, anchor = "middle" }, look }: { label: Label; look: string }) {
  return (
    <text class={look} y={y} text-anchor={anchor}>
      {lines.map((text, index) => (
        <tspan key={index} x={x} dy={`${index > 0 ? 1.1 : -0.55 * (lines.length - 1)}em`}>
          {text}
        </tspan>
      ))}
    </text>
  );
}

/** The marks of a scene, as on terrain: the start is a disc, a goal a diamond, and the open nodes are ringed. */
export function Marks({ sheet, scene }: { sheet: Sheet; scene: GraphScene }) {
  const { start, goals, replay, frontier, cursor } = scene;
  const { points, radius } = sheet;
  const ends = new Set([start, ...goals]);
  const isPlain = (node: number) => !ends.has(node);
  const fixed = useMemo(
    () => ({
      edges: line(
        sheet,
        sheet.edges.flatMap(({ from, to }) => [from, to]),
        true,
      ),
      arrows: sheet.isNamed ? arrows(sheet) : "",
      nodes: <Discs sheet={sheet} nodes={sheet.nodes.filter(isPlain)} look="unreached" />,
    }),
    [sheet, start, goals],
  );
  const open = new Set(frontier.map(({ cell }) => cell));
  const closed = sheet.nodes.filter((node) => replay?.timesExpanded(node) && !open.has(node));
  const trail = !replay || replay.isFinished ? [] : replay.trail();
  const { path = [], bundle = [] } = replay?.isFinished ? replay.answer : {};
  const endRadius = Math.max(radius, 5);
  const diamond = (node: number, reach = 1.3 * endRadius) =>
    `M${points[node].x - reach} ${points[node].y}l${reach} ${-reach}l${reach} ${reach}l${-reach} ${reach}Z`;
  const ring = (look: string, node: number, gap: number) => (
    <circle
      key={look + node}
      class={`ring ${look}`}
      cx={points[node].x}
      cy={points[node].y}
      r={endRadius + gap}
    />
  );
  // Below large nodes, and above small ones.
  const routes = (
    <>
      <path class="bundle" d={line(sheet, bundle, true)} />
      <path class="trail" d={line(sheet, trail.slice(0, 2000))} />
      <path class="plan" d={line(sheet, path)} />
    </>
  );

  return (
    <g class={sheet.isNamed ? "roomy" : ""} font-size={sheet.fontSize}>
      <path class="edges" d={fixed.edges} />
      {sheet.isNamed && routes}
      <path class="arrows" d={fixed.arrows} />
      {fixed.nodes}
      <Discs sheet={sheet} nodes={closed.filter(isPlain)} look="closed" />
      <Discs sheet={sheet} nodes={[...open].filter(isPlain)} look="open" />
      {!sheet.isNamed && routes}
      <path class="goal" d={goals.map((goal) => diamond(goal)).join("")} />
      <circle class="start" cx={points[start].x} cy={points[start].y} r={endRadius} />
      {[...ends].filter((node) => open.has(node)).map((node) => ring("waiting", node, 0.3 * endRadius + 2))}
      {trail.length > 0 && ring("current", trail[0], 3)}
      {cursor !== undefined && ring("cursor", cursor, 6)}
      {sheet.costs.map((label, index) => (
        <Text key={index} label={label} look="cost" />
      ))}
      {sheet.names.map((label, index) => (
        <Text
          key={`node ${index}`}
          label={label}
          look={`name ${sheet.hasInnerNames ? "inner" : ""} ${ends.has(sheet.nodes[index]) ? "end" : ""}`}
        />
      ))}
    </g>
  );
}
