import { shown } from "../../words";
import type { Replay, Waiting } from "../replay";
import { costText } from "./drawing";

const mostRows = 100;

interface Props {
  replay?: Replay;
  frontier: Waiting[];
  cursor?: number;
  setCursor: (node: number | undefined) => void;
}

function Rows({ frontier, cursor, setCursor }: Props) {
  return (
    <tbody onPointerLeave={() => setCursor(undefined)}>
      {frontier.slice(0, mostRows).map(({ name, cell, g, h }, index) => (
        <tr key={index} class={cell === cursor ? "pointed" : ""} onPointerEnter={() => setCursor(cell)}>
          <th scope="row" title={name}>
            {name}
          </th>
          <td>{costText(g)}</td>
          <td>{costText(h)}</td>
          <td>{costText(g + h)}</td>
        </tr>
      ))}
      {frontier.length > mostRows && (
        <tr>
          <th colSpan={4}>and {shown(frontier.length - mostRows)} more</th>
        </tr>
      )}
    </tbody>
  );
}

function summary({ replay, frontier }: Props): string {
  const log = replay?.answer.frontier;
  if (!log) return "";
  if (log.entries.length === 0) return "not reported";
  if (frontier.length === 0) return "empty";
  return `(${shown(frontier.length)})${log.is_inferred ? " in the order they were taken" : ""}`;
}

/** The nodes that wait to be expanded, in their order. */
export function FrontierTable(props: Props) {
  const side = (isBackward: boolean) => props.frontier.filter((each) => each.isBackward === isBackward);
  return (
    <div class="frontier" tabIndex={0}>
      <table aria-label="Frontier">
        <thead>
          <tr>
            <th title="The first is the next to leave">
              Frontier <small>{summary(props)}</small>
            </th>
            <th>g</th>
            <th>h</th>
            <th title="g + h">f</th>
          </tr>
        </thead>
        <Rows {...props} frontier={side(false)} />
        {side(true).length > 0 && (
          <tbody class="heading">
            <tr>
              <th colSpan={4}>Backward</th>
            </tr>
          </tbody>
        )}
        <Rows {...props} frontier={side(true)} />
      </table>
    </div>
  );
}
