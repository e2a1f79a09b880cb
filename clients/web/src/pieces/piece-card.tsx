import type { ComponentChildren } from "preact";
import { Name } from "../ui";
import { isCostless, kindName, type PieceFacts } from "./kinds";
import { m } from "./messages";
import { Portrait } from "./portrait";
import { StartingClick } from "./starting-click";

export function traitsOf({ factions = [], fit, rank, alter_ego, banned, restricted }: PieceFacts): string[] {
  const status = banned ? m.banned : restricted && m.restricted;
  return [factions.join("/"), fit, rank, alter_ego, status].filter((trait): trait is string => Boolean(trait));
}

interface PieceCardProps {
  piece: PieceFacts;
  /** Where the piece costs something else than its printed points. */
  points?: number;
  /** Takes the place of the line with number, faction and class. */
  note?: ComponentChildren;
  /** Makes the card a button. */
  onClick?(): void;
  /** What that button does, for screen readers. */
  label?: string;
  selected?: boolean;
  /** For a row whose style makes the picture too large for a thumbnail. */
  large?: boolean;
  /** Buttons at the end of the row. */
  children?: ComponentChildren;
}

/** One piece as a row: its picture, name, traits, starting click and cost. */
export function PieceCard({ piece, points, note, onClick, label, selected, large, children }: PieceCardProps) {
  const traits = [piece.number, ...traitsOf(piece)].filter(Boolean).join(" · ");
  const face = (
    <>
      <Portrait piece={piece} large={large} />
      <span class="piece-text">
        <Name wrap>{piece.name}</Name>
        <small>{note ?? <Name wrap>{traits || kindName(piece.kind)}</Name>}</small>
        <StartingClick piece={piece} />
      </span>
      {!isCostless(piece.kind) && <b class="piece-points">{points ?? piece.points}</b>}
    </>
  );
  return (
    <div class={selected ? "piece selected" : "piece"}>
      {onClick ? (
        <button type="button" class="piece-face" aria-pressed={selected} onClick={onClick}>
          {label && <span class="unseen">{label}</span>}
          {face}
        </button>
      ) : (
        <div class="piece-face">{face}</div>
      )}
      {children}
    </div>
  );
}
