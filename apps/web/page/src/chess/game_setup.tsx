import { useState } from "preact/hooks";
import type { Plugin } from "../api";
import { download, OpenButton, PluginOptions, Select, TextField } from "../controls";
import { capitalised } from "../words";
import { type Color, colors, human, levels } from "./game";
import type { Settings } from "./kept";
import { openPgn, startGame } from "./requests";
import { apply } from "./store";
import { reseated, type Table, viewedPly, withError, withNextSeats, withSettings } from "./table";

const chess960Positions = 960;

export function NextGame({
  plugins,
  table,
  onStart,
}: {
  plugins: Plugin[];
  table: Table;
  onStart: () => void;
}) {
  const [number, setNumber] = useState("");
  const { game, settings, sitting } = table;
  const { isChess960 } = settings;
  const maySwap = game && !game.result && colors.some((color) => settings[color] !== sitting.seats[color]);

  async function start() {
    if (isChess960 && !/^\d{0,9}$/.test(number))
      return apply(withError, "A Chess960 position is a number from 0 to 959.");
    const chess960 = number ? Number(number) : Math.floor(Math.random() * chess960Positions);
    if (await startGame(isChess960 ? { chess960 } : {})) onStart();
  }

  const seat = (color: Color) => (
    <Select
      label={capitalised(color)}
      value={settings[color]}
      onChange={(name) => apply(withNextSeats, { [color]: name })}
    >
      <option value={human}>Person</option>
      <PluginOptions
        plugins={plugins}
        kind="agent"
        chosen={settings[color] === human ? "" : settings[color]}
      />
    </Select>
  );

  return (
    <section class="card form">
      <h2>Next game</h2>
      {seat("white")}
      {seat("black")}
      <Select
        label="Agents think"
        value={settings.level}
        onChange={(level) => apply(withSettings, { level: level as Settings["level"] })}
      >
        {Object.keys(levels).map((level) => (
          <option key={level}>{level}</option>
        ))}
      </Select>
      <Select
        label="Variant"
        value={Number(isChess960)}
        onChange={(value) => apply(withSettings, { isChess960: value === "1" })}
      >
        <option value={0}>Standard</option>
        <option value={1}>Chess960</option>
      </Select>
      {isChess960 && (
        <TextField
          label="Position"
          placeholder="random"
          inputMode="numeric"
          value={number}
          onChange={setNumber}
        />
      )}
      <button type="button" onClick={() => void start()}>
        New game
      </button>
      {maySwap && (
        <button type="button" onClick={() => apply(reseated)}>
          Seat them in this game
        </button>
      )}
    </section>
  );
}

/** FEN and PGN, in and out. */
export function Exchange({ table, onLoad }: { table: Table; onLoad: () => void }) {
  const [pasted, setPasted] = useState("");
  const pgn = table.isRead ? (table.game?.pgn ?? "") : table.sitting.pgn;
  const ply = table.game?.plies[viewedPly(table)];

  async function load() {
    const isFen = /^\s*[^\s/[{]+(\/[^\s/]+){2,}/.test(pasted);
    // Beside a FEN, any number only says how to read its castling rights.
    const chess960 = table.settings.isChess960 ? 0 : undefined;
    if (!(await (isFen ? startGame({ fen: pasted.trim(), chess960 }) : openPgn(new Blob([pasted]))))) return;
    setPasted("");
    onLoad();
  }

  return (
    <section class="card form">
      <h2>FEN and PGN</h2>
      <textarea
        aria-label="FEN"
        rows={3}
        readOnly
        value={ply?.shredder_fen ?? ply?.fen}
        onFocus={(event) => event.currentTarget.select()}
      />
      <textarea
        aria-label="FEN or PGN to load"
        placeholder="Paste a FEN or PGN"
        rows={2}
        spellcheck={false}
        value={pasted}
        onInput={(event) => setPasted(event.currentTarget.value)}
      />
      <div class="actions">
        <button type="button" disabled={!pasted.trim()} onClick={() => void load()}>
          Load
        </button>
        <OpenButton
          label="Open PGN"
          onOpen={(file) => void openPgn(file).then((isOpen) => isOpen && onLoad())}
        />
        <button
          type="button"
          onClick={() =>
            void navigator.clipboard
              .writeText(pgn)
              .catch(() => apply(withError, "The browser refused to copy."))
          }
        >
          Copy PGN
        </button>
        <button type="button" onClick={() => download("game.pgn", pgn)}>
          Save PGN
        </button>
      </div>
    </section>
  );
}
