import type { RefObject } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Layout } from "./arrangement";

/** A tap that comes this soon after a tile has moved was aimed at what lay there before. */
const REACTION_MS = 450;

function placesIn(board: HTMLElement | null) {
  const tiles = [...(board?.querySelectorAll<HTMLElement>(".unit") ?? [])];
  const scrolled = board?.scrollTop ?? 0;
  return new Map(tiles.map((tile) => [tile, { x: tile.offsetLeft, y: tile.offsetTop - scrolled }]));
}

/** One timer frees them all. A tile that has moved again meanwhile bears a later timer's number, and waits for that. */
function ignoreTapsBriefly(tiles: HTMLElement[]): void {
  const timer = String(
    setTimeout(() => {
      for (const { dataset } of tiles) if (dataset.moved === timer) delete dataset.moved;
    }, REACTION_MS),
  );
  for (const { dataset } of tiles) dataset.moved = timer;
}

/**
 * Keeps the player's bearings when the layout changes by itself: the scroll position follows the tiles in sight, and a
 * tile that has moved takes no taps for a moment. A layout that the player asked for is shown from its top.
 */
export function useSteadyTiles(element: RefObject<HTMLElement | null>, layout: Layout): void {
  // This runs while rendering, when the page still shows the layout before.
  const before = useMemo(
    () => ({ places: placesIn(element.current), focused: element.current?.contains(document.activeElement) }),
    [layout],
  );
  useLayoutEffect(() => {
    const board = element.current;
    if (!board) return;
    if (before.focused && !board.contains(document.activeElement)) board.focus({ preventScroll: true });
    if (layout.asked) board.scrollTop = 0;
    if (layout.asked || !before.places.size) return;

    const [places, scrolled, height] = [[...placesIn(board)], board.scrollTop, board.clientHeight];
    const shifts = places.flatMap(([tile, { y }]) => {
      const was = before.places.get(tile);
      return was && was.y >= 0 && was.y < height ? y - was.y : [];
    });
    if (scrolled > 0) board.scrollTop += shifts.sort((a, b) => a - b)[shifts.length >> 1] ?? 0;

    const followed = board.scrollTop - scrolled;
    const moved = places.filter(([tile, { x, y }]) => {
      const was = before.places.get(tile);
      return was?.x !== x || was.y !== y - followed;
    });
    ignoreTapsBriefly(moved.map(([tile]) => tile));
  }, [layout]);
}
