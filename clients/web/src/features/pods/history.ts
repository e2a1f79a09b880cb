import type { View } from "../../net";
import type { PieceView } from "../../protocol";
import { piecesOf } from "./stacks";

export interface Move {
  turn: number;
  player: string;
  by: string;
  /** It is missing for a turn that was passed or lost. */
  unit?: string;
  pieces: PieceView[];
}

/** Lists the picks that were not undone and the latest passes, the newest first. */
export function movesOf(view: View, pod: string, laid: ReadonlyMap<string, unknown>): Move[] {
  const moves: Move[] = (view.get("pod", pod)?.passes ?? []).map((pass) => ({ ...pass, pieces: [] }));
  for (const unit of view.ids("pick")) {
    const pick = view.get("pick", unit);
    if (!pick?.player || !laid.has(unit)) continue;
    moves.push({ turn: pick.turn, player: pick.player, by: pick.by, unit, pieces: piecesOf(view, unit) });
  }
  return moves.sort((a, b) => b.turn - a.turn);
}

export const poolOf = (moves: Move[], player: string) =>
  moves.filter((move) => move.player === player).flatMap((move) => move.pieces);
