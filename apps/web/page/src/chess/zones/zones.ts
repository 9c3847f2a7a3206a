import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { ask } from "../../api";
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

const zoneQuestion = (fen: string, main: Main, endsAct: boolean) => ({
  flags: Object.entries({ fen, main: main.path.join("-"), "ends-act": String(endsAct) }),
});

const mostTried = 12;

/** The zone to begin with: the first in which another piece takes part, if one is soon found. */
async function firstContested(fen: string, mains: Main[], signal: AbortSignal): Promise<Main> {
  for (const main of mains.slice(0, mostTried)) {
    const asking = ask<{ zones: Zone[] }>("zones", zoneQuestion(fen, main, false), signal);
    const answer = await asking.catch(() => undefined);
    if (!answer || answer.zones.some(({ links }) => links.length > 1)) return main;
  }
  return mains[0];
}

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
  const choose = (chosen: Main | undefined, isSuggested = false) =>
    setChoice(plies && chosen && { plies, index, main: chosen, isSuggested });
  const needsSuggestion = !main && (!choice || choice.isSuggested);
  useLayoutEffect(() => {
    if (!needsSuggestion || !fen || !mains?.length) return;
    const controller = new AbortController();
    const { signal } = controller;
    void firstContested(fen, mains, signal).then((first) => signal.aborted || choose(first, true));
    return () => controller.abort();
  }, [needsSuggestion, mains]);

  const drawing = useAnswer<{ zones: Zone[]; complete: boolean }>(
    "zones",
    fen && main ? zoneQuestion(fen, main, settings.endsAct) : undefined,
  );
  return {
    settings,
    change: (changes: Partial<ZoneSettings>) => setSettings({ ...settings, ...changes }),
    fen,
    mains,
    main,
    /** The chosen zone, if this position does not have it. */
    lost: mains && !main && !needsSuggestion ? choice?.main : undefined,
    choose,
    zone: drawing.answer?.zones.at(0),
    isCutShort: listing.answer?.complete === false || drawing.answer?.complete === false,
    error: listing.error ?? drawing.error ?? "",
  };
}

export type Zones = ReturnType<typeof useZones>;
