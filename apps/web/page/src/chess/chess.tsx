import { useEffect } from "preact/hooks";
import type { Plugin } from "../api";
import { Alert, IconButton } from "../controls";
import { ChessboardView } from "./chessboard";
import { EarlierGames } from "./earlier_games";
import { type Game, opponent } from "./game";
import { GameActions, MoveEntry } from "./game_actions";
import { Exchange, NextGame } from "./game_setup";
import { Players, Status } from "./game_status";
import { MoveList } from "./move_list";
import { playMove, useAnswer, useServer } from "./requests";
import { apply, useTable } from "./store";
import {
  isAgentThinking,
  resumed,
  stepped,
  type Table,
  viewedPly,
  viewing,
  withError,
  withSettings,
} from "./table";
import { ZoneCard } from "./zones/zone_card";
import { ZoneDrawing } from "./zones/zone_drawing";
import { useZones } from "./zones/zones";

function stepByKey(event: KeyboardEvent) {
  const { key, target } = event;
  const plies = key === "ArrowLeft" ? -1 : key === "ArrowRight" ? 1 : 0;
  const isEditing =
    target instanceof HTMLSelectElement ||
    target instanceof HTMLTextAreaElement ||
    (target instanceof HTMLInputElement && target.type === "text" && target.value !== "");
  if (plies === 0 || isEditing || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  apply(stepped, plies);
}

const showBoard = () => document.querySelector(".chessboard")?.scrollIntoView({ block: "nearest" });

function Transport({ table }: { table: Table }) {
  return (
    <div class="transport">
      <IconButton icon="first" label="First position" onClick={() => apply(viewing, 0)} />
      <IconButton icon="back" label="Previous position" onClick={() => apply(stepped, -1)} />
      <IconButton icon="forward" label="Next position" onClick={() => apply(stepped, 1)} />
      <IconButton icon="last" label="Latest position" onClick={() => apply(viewing, Infinity)} />
      <span class="spacer" />
      <IconButton
        icon="flip"
        label="Turn the board"
        onClick={() => apply(withSettings, { bottom: opponent(table.settings.bottom) })}
      />
    </div>
  );
}

export function Chess({ plugins, isShown }: { plugins: Plugin[]; isShown: boolean }) {
  const table = useTable();
  const { game, settings, lookBack } = table;
  const viewed = viewedPly(table);
  useServer(table, isShown);
  const zones = useZones(isShown ? game?.plies : undefined, viewed);
  const earlierPosition = useAnswer<Game>(
    "chess",
    lookBack === undefined ? undefined : { action: "show", pgn: game?.pgn, ply: lookBack },
  );
  useEffect(() => {
    if (isShown) addEventListener("keydown", stepByKey);
    return () => removeEventListener("keydown", stepByKey);
  }, [isShown]);
  if (!isShown || !(game || table.isStopped)) return null;

  const mayMove = table.isRead && (lookBack !== undefined || !(game?.result || isAgentThinking(table)));
  return (
    <div class="chess">
      {game && (
        <ChessboardView
          key={settings.bottom}
          ply={game.plies[viewed]}
          legal={lookBack === undefined ? game.legal : (earlierPosition.answer?.legal ?? [])}
          mayMove={mayMove && table.pending === 0}
          bottom={settings.bottom}
          onMove={(move) => void playMove(table, move)}
        >
          {zones.zone && (
            <ZoneDrawing zone={zones.zone} depth={zones.settings.depth} bottom={settings.bottom} />
          )}
        </ChessboardView>
      )}
      <section class="card play" aria-label="Play">
        {game && (table.isRead || !table.isStopped) ? (
          <>
            <Status game={game} table={table} />
            <Players game={game} table={table} />
            <MoveList plies={game.plies} viewed={viewed} onView={(index) => apply(viewing, index)} />
            <Transport table={table} />
            <MoveEntry game={game} table={table} />
            <GameActions game={game} table={table} />
          </>
        ) : (
          <>
            <h2>The game could not be opened</h2>
            <button type="button" onClick={() => apply(resumed)}>
              Try again
            </button>
          </>
        )}
      </section>
      <div class="setup">
        {game && <ZoneCard zones={zones} />}
        <NextGame plugins={plugins} table={table} onStart={showBoard} />
        <Exchange table={table} onLoad={showBoard} />
        <EarlierGames games={table.earlier} onRestore={showBoard} />
      </div>
      {table.error && (
        <div class="chess-alert">
          <Alert message={table.error} />
          <IconButton icon="close" label="Dismiss" onClick={() => apply(withError, "")} />
        </div>
      )}
    </div>
  );
}
