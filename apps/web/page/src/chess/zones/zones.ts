import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Ply } from "../game";
import { useAnswer } from "../requests";
import { type Choice, followed, isOfGame, type Main } from "./following";

interface Link {
  negation: number;
  element: string;
  from: string;
  to: string;
  moves: number;
  time: number;
  count: string;
}

/** As `foray lg zones --format json` has it. */
export interface Zone {
  main: string[];
  links: Link[];
  trajectories: { negation: number; path: string[] }[];
}

interface ZoneSettings {
  isOn: boolean;
  horizon: number;
  /** The last negation that is drawn. */
  depth: number;
  endsAct: boolean;
}

/** Those that a chess piece could take come first, and then the short ones. */
const byInterest = (one: Main, other: Main) =>
  Number(one.is_obstructed) - Number(other.is_obstructed) || one.path.length - other.path.length;

/** The zones of the position shown, and the one of them that is drawn. */
export function useZones(plies: Ply[] | undefined, index: number) {
  const [settings, setSettings] = useState<ZoneSettings>({
    isOn: false,
    horizon: 4,
    depth: 1,
    endsAct: false,
  });
  const [lastChoice, setChoice] = useState<Choice>();
  const fen = settings.isOn ? plies?.[index].fen.split(" ")[0] : undefined;

  const listing = useAnswer<{ mains: Main[]; complete: boolean }>(
    "zones",
    fen ? { flags: Object.entries({ fen, horizon: String(settings.horizon) }) } : undefined,
  );
  const mains = useMemo(() => listing.answer && [...listing.answer.mains].sort(byInterest), [listing.answer]);
  const choice = plies && lastChoice && isOfGame(lastChoice, plies) ? lastChoice : undefined;
  const main = useMemo(
    () => plies && mains && choice && followed(choice, plies, index, mains),
    [plies, index, mains, choice],
  );
  const choose = (chosen: Main | undefined) => setChoice(plies && chosen && { plies, index, main: chosen });
  useLayoutEffect(() => {
    if (!choice) choose(mains?.[0]);
  }, [choice, mains]);

  const flags = fen && main && { fen, main: main.path.join("-"), "ends-act": String(settings.endsAct) };
  const drawing = useAnswer<{ zones: Zone[]; complete: boolean }>(
    "zones",
    flags ? { flags: Object.entries(flags) } : undefined,
  );
  return {
    settings,
    change: (changes: Partial<ZoneSettings>) => setSettings({ ...settings, ...changes }),
    fen,
    mains,
    main,
    /** The chosen zone, if this position does not have it. */
    lost: mains && !main ? choice?.main : undefined,
    choose,
    zone: drawing.answer?.zones.at(0),
    isCutShort: listing.answer?.complete === false || drawing.answer?.complete === false,
    error: listing.error ?? drawing.error ?? "",
  };
}

export type Zones = ReturnType<typeof useZones>;
