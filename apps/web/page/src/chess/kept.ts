// What this browser keeps of chess. All its tabs share it.
import { type Color, human, levels, type Seats } from "./game";

/** A game as it is kept. */
export interface Sitting {
  pgn: string;
  offer: Color | null;
  seats: Seats;
  /** Whether its agents wait. */
  isPaused: boolean;
}

/** Its seats are those of the next game. */
export interface Settings extends Seats {
  level: keyof typeof levels;
  bottom: Color;
  isChess960: boolean;
}

export interface EarlierGame extends Sitting {
  title: string;
  summary: string;
}

export interface Kept {
  sitting: Sitting;
  settings: Settings;
  /** The newest first. */
  earlier: EarlierGame[];
}

const gameKey = "foray.chess/1";
/** A key of its own, which a page of 1.0 that is still open leaves alone. */
const earlierKey = "foray.chess.earlier/1";
const defaults: Settings = {
  white: human,
  black: "alpha-beta",
  level: "4 plies",
  bottom: "white",
  isChess960: false,
};

export const seatsOf = ({ white, black }: Seats): Seats => ({ white, black });

function textUnder(key: string): string {
  try {
    return localStorage.getItem(key) ?? "";
  } catch {
    return "";
  }
}

function parsed(key: string): unknown {
  try {
    return JSON.parse(textUnder(key));
  } catch {
    return null;
  }
}

/** Changes whenever any tab has kept something new. */
export const keptVersion = () => textUnder(gameKey) + textUnder(earlierKey);

export function readKept(): Kept {
  const stored = (parsed(gameKey) ?? {}) as Partial<Sitting> & { settings?: Partial<Settings> };
  const settings = { ...defaults, ...stored.settings };
  // 1.0 had only the seats of `settings`.
  const { pgn = "", offer = null, seats = seatsOf(settings), isPaused = false } = stored;
  const earlier = parsed(earlierKey);
  return {
    sitting: { pgn, offer, seats, isPaused },
    settings,
    earlier: Array.isArray(earlier) ? (earlier as EarlierGame[]) : [],
  };
}

/** Throws if the browser refuses. Earlier games go first, so that none is overwritten before it is safe. */
export function writeKept({ sitting, settings, earlier }: Kept) {
  localStorage.setItem(earlierKey, JSON.stringify(earlier));
  localStorage.setItem(gameKey, JSON.stringify({ settings, ...sitting }));
}
