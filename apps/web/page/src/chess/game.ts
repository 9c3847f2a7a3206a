export type Color = "white" | "black";
export const colors = ["white", "black"] as const;
export const opponent = (color: Color): Color => (color === "white" ? "black" : "white");

export interface Move {
  san: string;
  from: string;
  /** The squares on which the piece may be dropped: for castling, the rook's too. */
  targets: string[];
  /** The new piece's name, or empty. */
  promotion: string;
}

/** A position of the game, and the move that led to it. */
export interface Ply {
  fen: string;
  /** Where `fen` would not be read back as Chess960. */
  shredder_fen?: string;
  /** The square of a king in check, or empty. */
  check: string;
  move?: Move;
}

/** All that the page knows of a game; the server keeps nothing, and reads it back from `pgn` and `offer`. */
export interface Game {
  pgn: string;
  offer: Color | null;
  turn: Color;
  /** The start position comes first. */
  plies: Ply[];
  legal: Move[];
  can_claim: boolean;
  /** Such as `1-0 (checkmate)`; empty while the game goes on. */
  result: string;
  /** Whether the result is the players' decision, and not the board's. */
  can_resume: boolean;
  /** Empty where unknown. */
  tags: Record<"White" | "Black" | "Event" | "Date" | "ContinuedFrom", string>;
  /** Warnings about the input, or what an agent made of its turn. */
  notes: string[];
}

/** With `ply`, the game is first cut to so many plies. */
export type Action =
  | { action: "show"; ply: number }
  | { action: "move"; move: string; ply?: number }
  | { action: "claim" }
  | { action: "offer" | "accept" | "decline" | "resign"; by: Color };

/** How far agents look ahead. */
export const levels = {
  "2 plies": { depth: 2, seconds: 3 },
  "4 plies": { depth: 4, seconds: 3 },
  "1 second": { seconds: 1 },
  "3 seconds": { seconds: 3 },
};

export const human = "human";

/** `human` or an agent's name. */
export type Seats = Record<Color, string>;

export const seatName = (seat: string) => (seat === human ? "Person" : seat);

export const turnIn = ({ fen }: Ply): Color => (fen.includes(" w ") ? "white" : "black");
