// Which zone a chosen one has become in another position. It compares boards, and knows no rules.
import type { Ply } from "../game";

/** A main trajectory. */
export interface Main {
  /** Such as `w:king@f6`. */
  element: string;
  path: string[];
  /** Whether it passes other pieces, as an element may and a chess piece may not. */
  is_obstructed: boolean;
}

/** A zone as it was chosen: in the position `index` of these. */
export interface Choice {
  plies: Ply[];
  index: number;
  main: Main;
  /** Whether the page chose it, and so may choose another once it is gone. */
  isSuggested: boolean;
}

function piecesOf({ fen }: Ply): Map<string, string> {
  const ranks = fen
    .split(" ")[0]
    .replace(/\d/g, (count) => " ".repeat(Number(count)))
    .split("/");
  const squares = ranks.flatMap((rank, row) =>
    [...rank].map((piece, file) => [`${"abcdefgh"[file]}${8 - row}`, piece] as const),
  );
  return new Map(squares.filter(([, piece]) => piece !== " "));
}

/** Where the piece on a square stands after these positions; nothing once it is taken or promoted. */
function whereabouts(square: string, boards: Map<string, string>[]): string | undefined {
  const piece = boards[0].get(square);
  let at: string | undefined = square;
  for (let step = 1; step < boards.length && at; ++step) {
    const [before, after] = [boards[step - 1], boards[step]];
    if (after.get(at) !== piece)
      at = [...after.keys()].find((each) => after.get(each) === piece && before.get(each) !== piece);
  }
  return at;
}

/** The positions from the chosen one to the shown one, back to where their lines part and on from there. */
function positionsBetween(choice: Choice, plies: Ply[], index: number): Ply[] {
  let shared = 0;
  while (shared <= Math.min(choice.index, index) && choice.plies[shared].fen === plies[shared].fen) ++shared;
  return [...choice.plies.slice(shared - 1, choice.index + 1).reverse(), ...plies.slice(shared, index + 1)];
}

export const isOfGame = (choice: Choice, plies: Ply[]) => choice.plies[0].fen === plies[0].fen;

/** The same piece's attack on the same piece, or the same pawn's run, by the most similar trajectory. */
export function followed(choice: Choice, plies: Ply[], index: number, mains: Main[]): Main | undefined {
  const boards = positionsBetween(choice, plies, index).map(piecesOf);
  const { path, element } = choice.main;
  const [start, end] = [path[0], path[path.length - 1]];
  const isRun = element.includes(":pawn@") && start[0] === end[0] && !boards[0].has(end);
  const [from, to] = [whereabouts(start, boards), isRun ? end : whereabouts(end, boards)];
  const likeness = (main: Main) => main.path.filter((square) => path.includes(square)).length;
  return mains
    .filter((main) => main.path[0] === from && main.path.at(-1) === to)
    .sort((one, other) => likeness(other) - likeness(one))[0];
}
