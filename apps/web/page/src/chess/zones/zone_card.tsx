import type { ComponentChildren } from "preact";
import { Alert, Select } from "../../controls";
import { shellCommand, useProgram } from "../../program";
import "../../style/zones.css";
import { counted } from "../../words";
import type { Main } from "./following";
import { Arrow, type Role, TimeBadge } from "./zone_drawing";
import type { Zone, Zones } from "./zones";

/** `w:king@f6` is `White king f6`. */
const elementName = (element: string) =>
  `${element[0] === "w" ? "White" : "Black"} ${element.slice(2).replace("@", " ")}`;
const pathName = (main: Main) => main.path.join("-");

function Check(props: { label: string; isOn: boolean; onChange: (isOn: boolean) => void }) {
  return (
    <label class="zone-check">
      <input
        type="checkbox"
        checked={props.isOn}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      {props.label}
    </label>
  );
}

function ZoneChoice({ zones: { mains = [], main, choose } }: { zones: Zones }) {
  const attackers = [...new Set(mains.map(({ element }) => element))].sort();
  const own = mains.filter(({ element }) => element === main?.element);
  const paths = (label: string, isObstructed: boolean) => {
    const listed = own.filter((each) => each.is_obstructed === isObstructed).map(pathName);
    return (
      listed.length > 0 && (
        <optgroup label={label}>
          {listed.map((name) => (
            <option key={name}>{name}</option>
          ))}
        </optgroup>
      )
    );
  };
  return (
    <>
      <Select
        label="Attacker"
        value={main?.element ?? ""}
        onChange={(element) => choose(mains.find((each) => each.element === element))}
      >
        {!main && <option value="">–</option>}
        {attackers.map((element) => (
          <option key={element} value={element}>
            {elementName(element)}
          </option>
        ))}
      </Select>
      <Select
        label="Trajectory"
        value={main ? pathName(main) : ""}
        onChange={(name) => choose(own.find((each) => pathName(each) === name))}
      >
        {!main && <option value="">–</option>}
        {paths("Over free squares", false)}
        {paths("Through other pieces", true)}
      </Select>
    </>
  );
}

function Legend({ depth }: { depth: number }) {
  const entry = (picture: ComponentChildren, words: string) => (
    <li>
      <svg viewBox="0 0 90 40" aria-hidden="true">
        {picture}
      </svg>
      {words}
    </li>
  );
  const arrow = (role: Role, isLater = false) => (
    <Arrow from={[8, 20]} to={[104, 20]} role={role} isLater={isLater} hasHead />
  );
  return (
    <ul class="zone-legend">
      {entry(arrow("main"), "The attack, or a pawn's run")}
      {entry(<TimeBadge at={[45, 20]} time={2} />, "Moves allowed to get there")}
      {depth > 0 && entry(arrow("enemy"), "An enemy that is in time")}
      {depth > 0 && entry(arrow("friend"), "A friend that supports")}
      {depth > 1 && entry(arrow("enemy", true), "Replies: later negations")}
    </ul>
  );
}

function Links({ zone, command }: { zone: Zone; command: string }) {
  return (
    <details class="zone-links">
      <summary>{counted(zone.links.length, "link")}, and the command</summary>
      <div>
        <table aria-label="Links">
          <thead>
            <tr>
              {["Neg.", "Piece", "To", "Moves", "Time"].map((name) => (
                <th key={name}>{name}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {zone.links.map(({ negation, element, to, moves, time }, row) => (
              <tr key={row}>
                {[negation, elementName(element), to, moves, time].map((cell, column) => (
                  <td key={column}>{cell}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <code>{command}</code>
    </details>
  );
}

function summary({ mains, lost, settings, isCutShort }: Zones): string {
  if (!mains) return "Looking for zones…";
  const count = `${counted(mains.length, "zone")} within ${counted(settings.horizon, "move")}.`;
  if (lost) return `${count} That of ${pathName(lost)} is not among them.`;
  return isCutShort ? `${count} There is more than the page can show.` : count;
}

export function ZoneCard({ zones }: { zones: Zones }) {
  const { settings, change, zone } = zones;
  const program = useProgram() ?? "foray";
  const flags = ["--fen", zones.fen ?? "", "--main", zone?.main.join("-") ?? ""];
  const command = shellCommand([program, "lg", "zones", ...flags]);
  return (
    <section class={`card form zones${settings.isOn ? " on" : ""}`} aria-label="Zones">
      <div class="row">
        <h2 class="spacer">Zones</h2>
        <Check label="Show zones" isOn={settings.isOn} onChange={(isOn) => change({ isOn })} />
      </div>
      {settings.isOn && (
        <>
          <ZoneChoice zones={zones} />
          <Select
            label="Horizon"
            value={settings.horizon}
            onChange={(moves) => change({ horizon: Number(moves) })}
          >
            {[1, 2, 3, 4, 5, 6, 7].map((moves) => (
              <option key={moves} value={moves}>
                {counted(moves, "move")}
              </option>
            ))}
          </Select>
          <Select
            label="Negations"
            value={settings.depth}
            onChange={(depth) => change({ depth: Number(depth) })}
          >
            <option value={0}>None</option>
            <option value={1}>The first</option>
            <option value={2}>The first two</option>
            <option value={Infinity}>All</option>
          </Select>
          <Check
            label="Attacker and target act too"
            isOn={settings.endsAct}
            onChange={(endsAct) => change({ endsAct })}
          />
          <Alert message={zones.error} />
          <Legend depth={settings.depth} />
          <small role="status">{zones.error ? "" : summary(zones)}</small>
          <small>
            In a zone, pieces pass through each other, checks do not count, and a pawn has no double step.
          </small>
          {zone && <Links zone={zone} command={command + (settings.endsAct ? " --ends-act" : "")} />}
        </>
      )}
    </section>
  );
}
