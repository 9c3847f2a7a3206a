import { useState } from "preact/hooks";
import { capitalised } from "../words";
import { type Color, colors, type Game, human, opponent } from "./game";
import { Question } from "./question";
import { act, playMove } from "./requests";
import { apply } from "./store";
import { restored, type Table } from "./table";

export function MoveEntry({ game, table }: { game: Game; table: Table }) {
  const [move, setMove] = useState("");
  async function play() {
    if (move.trim() && (await playMove(table, move))) setMove((now) => (now === move ? "" : now));
  }
  return (
    <form
      class="row"
      onSubmit={(event) => {
        event.preventDefault();
        void play();
      }}
    >
      <input
        aria-label="Move"
        placeholder="Nf3, O-O, e8=Q …"
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        value={move}
        onInput={(event) => setMove(event.currentTarget.value)}
      />
      <button class="primary" disabled={game.result !== "" && table.lookBack === undefined}>
        Play
      </button>
    </form>
  );
}

/** A decided result is taken back alone. Against an agent, a move goes back to the person's own turn. */
function pliesToTakeBack(game: Game, people: Color[]): number {
  if (game.can_resume) return 0;
  return people.length === 1 && people[0] === game.turn ? 2 : 1;
}

const decisions = {
  resign: { question: "Who resigns?", verb: "resigns" },
  offer: { question: "Who offers a draw?", verb: "offers" },
};
type Decision = keyof typeof decisions;

const button = (label: string, isEnabled: boolean, onClick: () => unknown) => (
  <button type="button" disabled={!isEnabled} onClick={onClick}>
    {label}
  </button>
);

/** What a person at the board can do besides moving. */
export function GameActions({ game, table }: { game: Game; table: Table }) {
  const [asked, setAsked] = useState<Decision>();
  const { offer } = game;
  const { lookBack, aside } = table;
  const people = colors.filter((color) => table.sitting.seats[color] === human);
  const isPlaying = !game.result && people.length > 0;
  const ply = game.plies.length - 1 - pliesToTakeBack(game, people);
  // The page cannot know which of two people has clicked.
  const decide = (action: Decision) =>
    people.length === 2 || action === "resign" ? setAsked(action) : act(table, { action, by: people[0] });
  return (
    <>
      {aside && (
        <div class="row notice" role="status">
          <span class="spacer">{aside.words}</span>
          {button("Undo", true, () => apply(restored, table.earlier[0].pgn))}
        </div>
      )}
      {offer && (
        <div class="row notice offer" role="status">
          <span class="spacer">{capitalised(offer)} offers a draw.</span>
          {button("Accept", true, () => act(table, { action: "accept", by: opponent(offer) }))}
          {button("Decline", true, () => act(table, { action: "decline", by: opponent(offer) }))}
        </div>
      )}
      {lookBack !== undefined &&
        button("Play on from here", true, () => act(table, { action: "show", ply: lookBack }))}
      <div class="actions">
        {button("Take back", ply >= 0, () => act(table, { action: "show", ply }, true))}
        {button("Resign", isPlaying, () => decide("resign"))}
        {button("Offer draw", isPlaying && !offer, () => decide("offer"))}
        {button("Claim draw", game.can_claim && people.includes(game.turn), () =>
          act(table, { action: "claim" }),
        )}
      </div>
      {asked && (
        <Question
          words={people.length === 2 ? decisions[asked].question : "Resign this game?"}
          answers={people.map((by) => [
            `${capitalised(by)} ${decisions[asked].verb}`,
            () => void act(table, { action: asked, by }),
          ])}
          onClose={() => setAsked(undefined)}
        />
      )}
    </>
  );
}
