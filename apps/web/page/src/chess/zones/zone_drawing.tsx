import type { Color } from "../game";
import type { Zone } from "./zones";

/** A friend of the attacker supports, and an enemy intercepts. */
export type Role = "main" | "enemy" | "friend";

interface Stroke {
  from: string;
  to: string;
  role: Role;
  negation: number;
  isLast: boolean;
}

/** Each move once, in the earliest negation that makes it; the earliest last, so that they lie on top. */
function strokesOf({ links, trajectories }: Zone, depth: number): Stroke[] {
  const sides = new Map(links.map(({ from, element }) => [from, element[0]]));
  const strokes = new Map<string, Stroke>();
  for (const { negation, path } of trajectories.filter((each) => each.negation <= depth)) {
    const role = negation === 0 ? "main" : sides.get(path[0]) === links[0].element[0] ? "friend" : "enemy";
    path.slice(1).forEach((to, index) => {
      const key = role + path[index] + to;
      const stroke = strokes.get(key) ?? { from: path[index], to, role, negation, isLast: false };
      strokes.set(key, { ...stroke, isLast: stroke.isLast || index === path.length - 2 });
    });
  }
  return [...strokes.values()].reverse();
}

type Point = [number, number];

/** A square is 100 wide. The line starts clear of a piece's middle, and an arrow's tip short of it. */
export function Arrow(props: { from: Point; to: Point; role: Role; isLater?: boolean; hasHead: boolean }) {
  const { from, to, role, isLater, hasHead } = props;
  const [across, down] = [to[0] - from[0], to[1] - from[1]];
  const tip = Math.hypot(across, down) - (hasHead ? 20 : 0);
  const head = role === "main" ? 28 : 19;
  const line = `M0 0H${hasHead ? tip - head : tip}`;
  return (
    <g
      class={`zone-stroke ${role}${isLater ? " later" : ""}`}
      transform={`translate(${from.join(" ")}) rotate(${(Math.atan2(down, across) * 180) / Math.PI})`}
    >
      <path class="halo" d={line} />
      <path class="line" d={line} />
      {hasHead ? (
        <path class="head" d={`M${tip} 0l${-head} ${head / 2}v${-head}z`} />
      ) : (
        <circle class="head" cx={tip} r={head / 2.6} />
      )}
    </g>
  );
}

export function TimeBadge({ at: [x, y], time }: { at: Point; time: number }) {
  return (
    <g class="zone-time" transform={`translate(${x} ${y})`}>
      <circle r="14" />
      <text>{time}</text>
    </g>
  );
}

/** Lies over the board, which still takes the pointer. */
export function ZoneDrawing({ zone, depth, bottom }: { zone: Zone; depth: number; bottom: Color }) {
  const middle = (square: string): Point => {
    const [x, y] = ["abcdefgh".indexOf(square[0]) * 100 + 50, 850 - Number(square[1]) * 100];
    return bottom === "white" ? [x, y] : [800 - x, 800 - y];
  };
  const strokes = strokesOf(zone, depth);
  const homes = new Set(zone.links.map(({ from }) => from));
  /** A line leaves a piece at its edge, so that the piece can be seen. */
  const start = (from: string, to: string): Point => {
    const [[x, y], [toX, toY]] = [middle(from), middle(to)];
    const share = homes.has(from) ? 30 / Math.hypot(toX - x, toY - y) : 0;
    return [x + (toX - x) * share, y + (toY - y) * share];
  };
  return (
    <svg
      class={`zone-drawing${strokes.length > 16 ? " dense" : ""}`}
      viewBox="0 0 800 800"
      role="img"
      aria-label={`The zone of ${zone.main.join("-")}`}
    >
      {strokes.map(({ from, to, role, negation, isLast }) => (
        <g key={role + from + to} data-move={`${from}-${to}`}>
          <Arrow from={start(from, to)} to={middle(to)} role={role} isLater={negation > 1} hasHead={isLast} />
        </g>
      ))}
      {zone.main.slice(1).map((square, index) => {
        const [x, y] = middle(square);
        return <TimeBadge key={square} at={[x + 32, y - 32]} time={index + 2} />;
      })}
    </svg>
  );
}
