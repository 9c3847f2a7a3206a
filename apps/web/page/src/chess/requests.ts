// What the chess page asks the server: for a person, and because the table calls for it.
import { useEffect, useState } from "preact/hooks";
import { ask, wordsOf } from "../api";
import { type Action, colors, type Game, human, levels } from "./game";
import { seatsOf, type Sitting } from "./kept";
import { apply, currentTable } from "./store";
import * as to from "./table";

const about = ({ pgn, offer, seats }: Sitting) => ({ pgn, offer, ...seats });
const newSeed = () => Math.floor(Math.random() * 2 ** 31);

/** Resolves to whether it was answered. Agents wait meanwhile. */
async function askForPerson(topic: string, question: object, take: (game: Game) => void): Promise<boolean> {
  apply(to.withPending, 1);
  try {
    take(await ask<Game>(topic, question));
    return true;
  } catch (cause) {
    apply(to.withError, wordsOf(cause));
    return false;
  } finally {
    apply(to.withPending, -1);
  }
}

/** Acts in the game that `seen` shows, unless another action or tab has changed it first. */
export function act(seen: to.Table, action: Action, pauses = false): Promise<boolean> {
  const from = seen.sitting;
  if (!seen.isRead || currentTable().pending > 0) return Promise.resolve(false);
  return askForPerson("chess", { ...about(from), seed: newSeed(), ...action }, (game) => {
    if (!to.isSameGame(currentTable().sitting, from))
      throw new Error("The game had changed in another tab, so that was not played. This is the newer game.");
    apply(to.acted, from, game, "ply" in action ? action.ply : undefined, pauses);
  });
}

/** In the position shown. */
export function playMove(seen: to.Table, move: string): Promise<boolean> {
  if (seen.lookBack !== undefined || !to.isAgentThinking(seen))
    return act(seen, { action: "move", move, ply: seen.lookBack });
  apply(to.withError, `It is ${seen.sitting.seats[seen.game?.turn ?? "white"]}'s move.`);
  return Promise.resolve(false);
}

export function startGame(start: { fen?: string; chess960?: number }): Promise<boolean> {
  const seats = seatsOf(currentTable().settings);
  return askForPerson("chess", { action: "start", ...seats, ...start }, (game) => {
    const people = colors.filter((color) => seats[color] === human);
    if (people.length === 1) apply(to.withSettings, { bottom: people[0] });
    apply(to.replaced, game, seats, false);
  });
}

/** No agent adds to it unasked. */
export function openPgn(pgn: Blob): Promise<boolean> {
  const seats = seatsOf(currentTable().settings);
  return askForPerson("pgn", pgn, (game) => apply(to.replaced, game, seats, true));
}

const wait = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

/** An effect that asks, a second time if need be, and stops asking when it is cleaned up. */
function asking<Answer>(
  topic: string,
  question: object,
  onAnswer: (answer: Answer) => void,
  onFailure: (words: string) => void,
  delay = 0,
) {
  const controller = new AbortController();
  const { signal } = controller;
  const attempt = (after: number) => wait(after).then(() => ask<Answer>(topic, question, signal));
  attempt(delay)
    .catch(() => attempt(500))
    .then(
      (answer) => signal.aborted || onAnswer(answer),
      (cause) => signal.aborted || onFailure(wordsOf(cause)),
    );
  return () => controller.abort();
}

/** Has the kept game read, and lets its agents move. */
export function useServer(table: to.Table, isShown: boolean) {
  const { sitting, isRead, settings } = table;
  const isWanted =
    isShown && !table.isStopped && (!isRead || (to.isAgentThinking(table) && table.pending === 0));
  const stop = (words: string) => apply(to.stopped, words);
  useEffect(() => {
    if (!isWanted) return;
    if (!isRead)
      return asking<Game>(
        "chess",
        { ...about(sitting), action: "show" },
        (game) => apply(to.read, sitting, game),
        stop,
      );
    const question = { ...about(sitting), action: "think", seed: newSeed(), ...levels[settings.level] };
    const slidingTime = 250;
    return asking<Game>("chess", question, (game) => apply(to.agentMoved, sitting, game), stop, slidingTime);
  }, [isWanted, isRead, JSON.stringify(about(sitting)), settings.level]);
}

/** The answer to this very question, never to an earlier one. */
export function useAnswer<Answer>(topic: string, question?: object): { answer?: Answer; error?: string } {
  const key = JSON.stringify(question);
  const [last, setLast] = useState<{ key: string; answer?: Answer; error?: string }>();
  useEffect(
    () =>
      question &&
      asking<Answer>(
        topic,
        question,
        (answer) => setLast({ key, answer }),
        (error) => setLast({ key, error }),
      ),
    [key],
  );
  return question && last?.key === key ? last : {};
}
