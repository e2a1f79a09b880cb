import { goesOnAnother } from "./fit";
import type { Stack } from "./stacks";

// All lengths are in multiples of the board's font size. The heights are those of a tile whose name takes two lines.
const TILE = { width: 7.4, figure: 6.6, card: 5.4, part: 0.95, fit: 0.95 };
const LARGE_WIDTH = 10.8;
const GAP = 0.5;
const AROUND_TILES = { width: 0.6, height: 2.2 };
/** A very low screen would otherwise need more filter buttons than it can show. */
const LEAST_ON_A_SHELF = 12;

/** The size of the part of the screen that shows the tiles. */
export interface Room {
  width: number;
  height: number;
}

export const heightOf = ({ lane, pieces }: Stack) =>
  (lane === "card" ? TILE.card : TILE.figure) +
  TILE.part * (pieces.length - 1) +
  (pieces.some(goesOnAnother) ? TILE.fit : 0);

export const columnsIn = (width: number, large = false) =>
  Math.max(1, Math.floor((width - AROUND_TILES.width) / (large ? LARGE_WIDTH : TILE.width)));

/** How many figures' tiles fill one screen. */
export const tilesInSight = (room: Room) => (1 + Math.floor(room.height / (TILE.figure + GAP))) * columnsIn(room.width);

/** How many tiles of this height a player reaches with one screen of scrolling. */
export function capacityOf(room: Room, height: number): number {
  const rows = Math.floor((2 * room.height - AROUND_TILES.height) / (height + GAP));
  return Math.max(LEAST_ON_A_SHELF, rows * columnsIn(room.width));
}
