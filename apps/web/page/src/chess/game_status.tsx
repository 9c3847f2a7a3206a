import { Icon } from "../controls";
import { capitalised } from "../words";
import { colors, type Game, human, seatName, turnIn } from "./game";
import { apply } from "./store";
import { isAgentsTurn, paused, playersOf, resumed, type Table, viewedPly } from "./table";

function heading(game: Game, table: Table): string {
  const ply = game.plies[viewedPly(table)];
  const isLatest = table.lookBack === undefined;
  if (isLatest && game.result) return game.result;
  if (isLatest && isAgentsTurn(table)) {
    const doing = table.isStopped ? "has stopped" : table.sitting.isPaused ? "is paused" : "is thinking…";
    return `${table.sitting.seats[game.turn]} ${doing}`;
  }
  return `${capitalised(turnIn(ply))} to move${ply.check ? ", in check" : ""}`;
}

function remark(game: Game, table: Table): string {
  if (table.lookBack !== undefined) return "Earlier position: you may play on.";
  return game.can_claim ? "A draw can be claimed." : game.notes.join(" ");
}

/** Pause where no person would get a turn, and Resume wherever an agent waits. */
function PauseButton({ game, table }: { game: Game; table: Table }) {
  const isWaiting = isAgentsTurn(table) && (table.sitting.isPaused || table.isStopped);
  const isUnattended = !game.result && colors.every((color) => table.sitting.seats[color] !== human);
  if (!isWaiting && !isUnattended) return null;
  return (
    <button type="button" onClick={() => apply(isWaiting ? resumed : paused)}>
      <Icon name={isWaiting ? "play" : "pause"} />
      {isWaiting ? "Resume" : "Pause"}
    </button>
  );
}

export function Status({ game, table }: { game: Game; table: Table }) {
  const isOver = game.result && table.lookBack === undefined;
  return (
    <>
      <div class="game-status" role="status">
        <h2 class={isOver ? "" : `turn ${turnIn(game.plies[viewedPly(table)])}`}>{heading(game, table)}</h2>
        <p>{remark(game, table)}</p>
      </div>
      <PauseButton game={game} table={table} />
    </>
  );
}

/** Who played each side and with what score, and who would play on if that is somebody else. */
export function Players({ game, table }: { game: Game; table: Table }) {
  const players = playersOf(table);
  const { seats } = table.sitting;
  const scores = game.result.split(" ")[0].replaceAll("1/2", "½").split("-");
  const { Event, Date, ContinuedFrom } = game.tags;
  const occasion = Event && Event !== "Casual game" ? [Event, Date].filter(Boolean).join(", ") : "";
  return (
    <div class="players" role="group" aria-label="Players">
      {colors.map((color, index) => (
        <p key={color} class={`turn ${color}`} title={capitalised(color)}>
          <span class="spacer">
            {seatName(players[color])}
            {!game.result && players[color] !== seats[color] && (
              <small> · next: {seatName(seats[color])}</small>
            )}
          </span>
          {game.result && <b>{scores[index]}</b>}
        </p>
      ))}
      {occasion && <small>{occasion}</small>}
      {ContinuedFrom && <small title={ContinuedFrom}>From {ContinuedFrom}</small>}
    </div>
  );
}
