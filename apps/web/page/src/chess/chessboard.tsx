import "cm-chessboard/assets/chessboard.css";
import "cm-chessboard/assets/extensions/markers/markers.css";
import markerSprite from "cm-chessboard/assets/extensions/markers/markers.svg";
import pieceSprite from "cm-chessboard/assets/pieces/standard.svg";
import { Chessboard, type MoveInputEvent } from "cm-chessboard/src/Chessboard.js";
import { Markers } from "cm-chessboard/src/extensions/markers/Markers.js";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { IconButton } from "../controls";
import { capitalised } from "../words";
import { type Color, type Move, type Ply, turnIn } from "./game";

const markers = {
  lastMove: { class: "last-move", slice: "markerSquare" },
  held: { class: "held", slice: "markerSquare" },
  check: { class: "check", slice: "markerCircleFilled" },
};

interface Props {
  ply: Ply;
  /** The moves to point out. Any other is passed on too, as its two squares, to be refused with a reason. */
  legal: Move[];
  mayMove: boolean;
  bottom: Color;
  onMove: (move: string) => void;
  /** Drawn over the board. */
  children: ComponentChildren;
}

function PromotionChoice(props: { moves: Move[]; turn: Color; onChoice: (move?: Move) => void }) {
  const { moves, turn, onChoice } = props;
  const dialog = useRef<HTMLDivElement>(null);
  useEffect(() => dialog.current?.querySelector("button")?.focus(), []);
  return (
    <div class="promotion" onKeyDown={(event) => event.key === "Escape" && onChoice()}>
      <div ref={dialog} class="card" role="dialog" aria-label="Promote to">
        {["queen", "rook", "bishop", "knight"].map((piece, index) => (
          <button
            key={piece}
            type="button"
            aria-label={capitalised(piece)}
            onClick={() => onChoice(moves.find((move) => move.promotion === piece))}
          >
            <svg viewBox="0 0 40 40" aria-hidden="true">
              <use href={`#${turn[0]}${"qrbn"[index]}`} />
            </svg>
          </button>
        ))}
        <IconButton icon="close" label="Cancel" onClick={() => onChoice()} />
      </div>
    </div>
  );
}

/** The board knows no rules: it offers the moves that it is given. Give it a new `key` to turn it round. */
export function ChessboardView(props: Props) {
  const { ply, mayMove, bottom, onMove, children } = props;
  const element = useRef<HTMLDivElement>(null);
  const [board, setBoard] = useState<Chessboard>();
  const [promotions, setPromotions] = useState<Move[]>([]);
  const latest = useRef(props); // The board keeps its handler across renders.
  latest.current = props;
  const unlisted = useRef("");

  useEffect(() => {
    const isStill = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const made = new Chessboard(element.current as HTMLElement, {
      position: ply.fen,
      orientation: bottom[0],
      style: { cssClass: "foray", pieces: { file: pieceSprite }, animationDuration: isStill ? 0 : 180 },
      extensions: [{ class: Markers, props: { sprite: markerSprite, autoMarkers: null } }],
    });
    setBoard(made);
    return () => made.destroy();
  }, []);

  function onInput({ type, squareFrom, squareTo }: MoveInputEvent): boolean {
    if (!board || type === "movingOverSquare" || type === "moveInputFinished") return true;
    const moves = latest.current.legal.filter((move) => move.from === squareFrom);
    board.removeLegalMovesMarkers();
    board.removeMarkers(markers.held);
    unlisted.current = "";
    if (type === "moveInputStarted") {
      board.addMarker(markers.held, squareFrom);
      board.addLegalMovesMarkers([...new Set(moves.flatMap((move) => move.targets))].map((to) => ({ to })));
      return true;
    }
    if (type !== "validateMoveInput" || !squareTo) return false;
    const fitting = moves.filter((move) => move.targets.includes(squareTo));
    if (fitting.length > 1) setPromotions(fitting);
    if (fitting.length === 1) latest.current.onMove(fitting[0].san);
    if (fitting.length === 0) {
      // A click on another of one's pieces is no move, as the board's next event will tell at once.
      unlisted.current = squareFrom + squareTo;
      queueMicrotask(() => unlisted.current && latest.current.onMove(unlisted.current));
    }
    // Castling moves two pieces, so it waits for the position that follows.
    return fitting.length === 1 && !fitting[0].san.startsWith("O-O");
  }

  useLayoutEffect(() => {
    if (!board) return;
    setPromotions([]);
    board.removeMarkers();
    for (const square of ply.move?.targets.length ? [ply.move.from, ply.move.targets[0]] : [])
      board.addMarker(markers.lastMove, square);
    if (ply.check) board.addMarker(markers.check, ply.check);
    void board.setPosition(ply.fen, true);
  }, [board, ply.fen, ply.move?.san]);

  useLayoutEffect(() => {
    board?.disableMoveInput();
    if (!mayMove) return;
    void board?.setPosition(ply.fen, true); // Takes back a move that never reached the server.
    board?.enableMoveInput(onInput);
  }, [board, mayMove]);

  return (
    <div class="chessboard">
      <div ref={element} role="img" aria-label={`Chessboard: ${ply.fen}`} />
      {children}
      {promotions.length > 0 && (
        <PromotionChoice
          moves={promotions}
          turn={turnIn(ply)}
          onChoice={(move) => {
            setPromotions([]);
            if (move) onMove(move.san);
          }}
        />
      )}
    </div>
  );
}
