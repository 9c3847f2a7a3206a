import { useMemo, useState } from "preact/hooks";
import { Alert, Choices, Icon, IconButton, TextField } from "../controls";
import { capitalised } from "../words";
import { costRange } from "./board/paint_cells";
import type { Tool } from "./board/strokes";
import { centredOn, greatestZoom, type View, zoomedBy } from "./board/view";
import { charger, isCost, type Terrain, water } from "./problem/terrain";

export const toolsFor = ({ world }: Terrain): Tool[] => [
  "wall",
  "cost",
  ...(world === "grid" ? ["charger" as const] : []),
  "start",
  "goal",
  "move",
];

interface ToolPickerProps {
  tools: Tool[];
  tool: Tool;
  onChange: (tool: Tool) => void;
}

export function ToolPicker({ tools, tool, onChange }: ToolPickerProps) {
  const face = (each: Tool) => (
    <>
      <Icon name={each} /> {capitalised(each)}
    </>
  );
  return (
    <Choices
      label="Tool"
      value={tool}
      choices={tools.map((each) => [each, face(each)])}
      onChange={onChange}
    />
  );
}

/** What the tool Cost paints. */
export function BrushCost({ cost, onChange }: { cost: number; onChange: (cost: number) => void }) {
  const [error, setError] = useState("");
  function read(text: string) {
    // 1,250 could be a thousand or so, or one and a quarter.
    const typed = /^[1-9]\d*,\d{3}$/.test(text) ? NaN : Number(text.replace(",", "."));
    setError(isCost(typed) ? "" : "A cost is a number above 0, such as 5 or 0.5.");
    if (isCost(typed)) onChange(typed);
  }
  return (
    <>
      <TextField label="Brush" class="short" inputMode="decimal" value={String(cost)} onChange={read} />
      <Alert message={error} />
    </>
  );
}

interface ZoomProps {
  problem: Terrain;
  view: View;
  /** The cell to zoom in on; without one, the start or what is in the middle. */
  cursor?: number;
  onChange: (view: View) => void;
}

export function Zoom({ problem, view, cursor, onChange }: ZoomProps) {
  const target = cursor ?? (view.zoom === 1 ? problem.start : undefined);
  const aimed = target === undefined ? view : centredOn(view, problem, target);
  return (
    <>
      <IconButton
        icon="zoomOut"
        label="Zoom out"
        disabled={view.zoom === 1}
        onClick={() => onChange(zoomedBy(view, problem, 1 / 2))}
      />
      <IconButton
        icon="zoomIn"
        label="Zoom in"
        disabled={view.zoom >= greatestZoom(problem)}
        onClick={() => onChange(zoomedBy(aimed, problem, 2))}
      />
    </>
  );
}

/** Water, chargers and costs are listed only where there are some. */
export function Legend({ problem }: { problem: Terrain }) {
  const features = useMemo(() => {
    const costs = costRange(problem);
    return {
      water: problem.cells.includes(water) && "Water",
      charger: problem.cells.includes(charger) && "Charger",
      cost: costs && `Cost ${costs.map((cost) => +cost.toPrecision(4)).join(" to ")}`,
    };
  }, [problem]);
  const entries = {
    ...{ start: "Start", goal: "Goal", wall: "Wall" },
    ...features,
    ...{ open: "Open", closed: "Closed", path: "Path" },
  };
  return (
    <ul class="legend" aria-label="Legend">
      {Object.entries(entries).map(
        ([name, words]) =>
          words && (
            <li key={name} class={name}>
              {words}
            </li>
          ),
      )}
    </ul>
  );
}
