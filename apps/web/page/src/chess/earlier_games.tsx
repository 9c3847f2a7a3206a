import { useState } from "preact/hooks";
import { download } from "../controls";
import { counted } from "../words";
import type { EarlierGame } from "./kept";
import { Question } from "./question";
import { apply } from "./store";
import { restored, withoutEarlier } from "./table";

/** The games that others have replaced. Choosing one swaps it with that on the board. */
export function EarlierGames({ games, onRestore }: { games: EarlierGame[]; onRestore: () => void }) {
  const [isAsking, setIsAsking] = useState(false);
  if (games.length === 0) return null;
  return (
    <section class="card form" aria-label="Earlier games">
      <h2>Earlier games</h2>
      <ul class="earlier">
        {games.map(({ pgn, title, summary }) => (
          <li key={pgn}>
            <button
              type="button"
              class="quiet"
              title="Put this game back on the board"
              onClick={() => {
                apply(restored, pgn);
                onRestore();
              }}
            >
              <span>{title}</span>
              <small>{summary}</small>
            </button>
          </li>
        ))}
      </ul>
      <div class="actions">
        <button
          type="button"
          onClick={() => download("earlier-games.pgn", games.map(({ pgn }) => pgn).join(""))}
        >
          Save all
        </button>
        <button type="button" onClick={() => setIsAsking(true)}>
          Delete all
        </button>
      </div>
      {isAsking && (
        <Question
          words={`Delete ${counted(games.length, "earlier game")} for good?`}
          answers={[["Delete", () => apply(withoutEarlier)]]}
          onClose={() => setIsAsking(false)}
        />
      )}
    </section>
  );
}
