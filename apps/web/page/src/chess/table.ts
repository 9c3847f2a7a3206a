// The state of the chess page, and every way in which it changes. Nothing here has side effects.
import { counted } from "../words";
import { type Game, human, seatName, type Seats } from "./game";
import { type EarlierGame, type Kept, seatsOf, type Settings, type Sitting } from "./kept";

export interface Table extends Kept {
  /** The server's reading of the sitting. Until `isRead`, it is that of the one before. */
  game?: Game;
  isRead: boolean;
  /** The index of an earlier position that is being looked at. */
  lookBack?: number;
  /** How many of a person's requests are under way. */
  pending: number;
  error: string;
  /** Whether the game could not be read, or an agent failed to move. Nothing is asked until `resumed`. */
  isStopped: boolean;
  /** What has just put the first of the earlier games aside, which can be undone. */
  aside?: { words: string; isCut: boolean };
}

export const opened = (kept: Kept): Table => ({
  ...kept,
  isRead: false,
  pending: 0,
  error: "",
  isStopped: false,
});

export const isSameGame = (one: Sitting, other: Sitting) =>
  one.pgn === other.pgn && one.offer === other.offer;

export const isAgentsTurn = ({ game, sitting }: Table) =>
  game !== undefined && !game.result && sitting.seats[game.turn] !== human;

export const isAgentThinking = (table: Table) =>
  isAgentsTurn(table) && !table.sitting.isPaused && !table.isStopped;

export const viewedPly = ({ game, lookBack }: Table) => lookBack ?? (game?.plies.length ?? 1) - 1;

/** The names in the game's record, or the seats until there is a move. */
export function playersOf({ game, sitting: { seats } }: Table): Seats {
  const isUnplayed = game?.plies.length === 1 && !game.result;
  const name = (tag: string | undefined, seat: string) => (isUnplayed ? seat : tag || "Unknown");
  return { white: name(game?.tags.White, seats.white), black: name(game?.tags.Black, seats.black) };
}

function asEarlier(table: Table): EarlierGame {
  const { game, sitting } = table;
  if (!game || !table.isRead) return { ...sitting, title: "A game", summary: "Not opened in this tab" };
  const { white, black } = playersOf(table);
  const lastMove = game.plies.at(-1)?.move?.san;
  const facts = [
    counted(Math.floor(game.plies.length / 2), "move") + (lastMove ? `, to ${lastMove}` : ""),
    game.result.split(" ")[0],
    game.tags.Date,
  ];
  return {
    ...sitting,
    title: `${seatName(white)} – ${seatName(black)}`,
    summary: facts.filter(Boolean).join(" · "),
  };
}

/** Every change that would lose moves or a position goes through here. */
function putAside(table: Table, words: string, isCut = false): Pick<Table, "earlier" | "aside"> {
  const { game, sitting, earlier, aside } = table;
  // Nothing has been played since the last cut, so the whole of this game is in the one put aside then.
  if (aside?.isCut) return { earlier, aside: { words, isCut } };
  const isBlank =
    !sitting.pgn || (table.isRead && game?.plies.length === 1 && !sitting.pgn.includes("[FEN "));
  if (isBlank) return { earlier, aside: undefined };
  const others = earlier.filter((each) => each.pgn !== sitting.pgn);
  return { earlier: [asEarlier(table), ...others], aside: { words, isCut } };
}

const afresh = { lookBack: undefined, error: "", isStopped: false };

function withGame(table: Table, game: Game, changes: Partial<Sitting> = {}): Table {
  return {
    ...table,
    game,
    isRead: true,
    sitting: { ...table.sitting, pgn: game.pgn, offer: game.offer, ...changes },
  };
}

/** Another tab has kept this. */
export function adopted(table: Table, kept: Kept): Table {
  const aside = kept.earlier[0]?.pgn === table.earlier[0]?.pgn ? table.aside : undefined;
  if (isSameGame(table.sitting, kept.sitting)) return { ...table, ...kept, aside };
  return { ...table, ...kept, ...afresh, isRead: false, aside: undefined };
}

export const read = (table: Table, from: Sitting, game: Game): Table =>
  isSameGame(table.sitting, from) ? { ...table, game, isRead: true, lookBack: undefined } : table;

export function agentMoved(table: Table, from: Sitting, game: Game): Table {
  if (!isSameGame(table.sitting, from) || table.sitting.isPaused) return table;
  return { ...withGame(table, game), aside: table.aside && { ...table.aside, isCut: false } };
}

/** The answer to a person's action in the game as it was at `from`, cut to `ply` if that is given. */
export function acted(table: Table, from: Sitting, game: Game, ply?: number, isPaused = false): Table {
  if (!isSameGame(table.sitting, from) || !table.isRead) return table;
  const isCut = game.plies.length - 1 === ply;
  const words = isCut ? "Taken back." : "The game goes on from here.";
  const aside = ply === undefined ? { aside: undefined } : putAside(table, words, isCut);
  return { ...withGame(table, game, { isPaused }), ...afresh, ...aside };
}

/** A new or loaded game takes the table. */
export function replaced(table: Table, game: Game, seats: Seats, isPaused: boolean): Table {
  const aside = putAside(table, "The last game was put aside.");
  return { ...withGame(table, game, { seats, isPaused }), ...afresh, ...aside };
}

export function restored(table: Table, wanted: string): Table {
  const chosen = table.earlier.find((each) => each.pgn === wanted);
  if (!chosen) return table;
  const { pgn, offer, seats, isPaused } = chosen;
  const earlier = putAside(table, "").earlier.filter((each) => each.pgn !== pgn);
  return {
    ...table,
    ...afresh,
    sitting: { pgn, offer, seats, isPaused },
    earlier,
    isRead: false,
    aside: undefined,
  };
}

export const withoutEarlier = (table: Table): Table => ({ ...table, earlier: [], aside: undefined });

export const paused = (table: Table): Table => ({ ...table, sitting: { ...table.sitting, isPaused: true } });

export const resumed = (table: Table): Table => ({
  ...table,
  ...afresh,
  sitting: { ...table.sitting, isPaused: false },
});

/** The seats of the next game are taken in this one. */
export const reseated = (table: Table): Table =>
  resumed({ ...table, sitting: { ...table.sitting, seats: seatsOf(table.settings) } });

export const withSettings = (table: Table, changes: Partial<Settings>): Table => ({
  ...table,
  settings: { ...table.settings, ...changes },
});

/** A game without moves takes the seats too, but an agent does not begin it unasked. */
export function withNextSeats(table: Table, changes: Partial<Seats>): Table {
  const chosen = withSettings(table, changes);
  if (!table.isRead || table.game?.plies.length !== 1) return chosen;
  return paused(reseated(chosen));
}

export function viewing(table: Table, index: number): Table {
  const isLatest = index >= (table.game?.plies.length ?? 1) - 1;
  return { ...table, lookBack: isLatest || table.game?.plies.length === 1 ? undefined : Math.max(index, 0) };
}

export const stepped = (table: Table, plies: number) => viewing(table, viewedPly(table) + plies);

export const withError = (table: Table, error: string): Table => ({ ...table, error });

export const stopped = (table: Table, error: string): Table => ({ ...table, error, isStopped: true });

export const withPending = (table: Table, change: number): Table => ({
  ...table,
  pending: table.pending + change,
});
