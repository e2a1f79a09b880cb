import { PackageOpen, SearchX, Sparkles } from "lucide";
import type { RefObject } from "preact";
import { useCallback, useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { kindClass, kindIcon, kindPlural } from "../../pieces";
import { Button, Empty, Icon } from "../../ui";
import { type Arrangement, FRESH, UNFILTERED } from "./arrangement";
import { Card } from "./card";
import { Filters } from "./filters";
import { columnsIn, type Room, tilesInSight } from "./geometry";
import { m } from "./messages";
import type { Picker } from "./picker";
import { useSteadyTiles } from "./steady";
import { UnitSheet } from "./unit-sheet";

const LATE = "late";

/** The filters and the tiles. A pick does not render it again, only the tile that was taken. */
export function Board({ cards, picker }: { cards: Arrangement; picker?: Picker }) {
  const [inspected, inspect] = useState<string | null>(null);
  const tiles = useRef<HTMLElement>(null);
  const room = useRoom(tiles, cards);
  const onTap = useCallback((id: string) => (picker ? picker.tap(id) : inspect(id)), [picker]);
  const layout = cards.layout.value;
  useSteadyTiles(tiles, layout);

  const sections = [...layout.sections, { heading: LATE, stacks: cards.late.value }].filter(({ stacks }) => stacks[0]);
  // In one flat list a tile keeps its element, and so the focus, when it moves to another section.
  const list = sections.flatMap(({ heading, stacks }) => [
    <Heading key={heading} of={heading} />,
    ...stacks.map((stack) => (
      <Card key={stack.key} stack={stack} supply={cards.supply} picker={picker} onTap={onTap} />
    )),
  ]);
  const shown = useScreenByScreen(list.length, room);
  const near = () => cards.touch();
  const fingers = (event: TouchEvent) => cards.touch(event.touches.length > 0);
  return (
    <div
      class="board"
      onTouchStart={fingers}
      onTouchEnd={fingers}
      onTouchCancel={fingers}
      onPointerDown={near}
      onPointerMove={near}
      onWheel={near}
      onKeyDownCapture={near}
    >
      <Filters cards={cards} tiles={tiles} />
      <section
        class={layout.few ? "board-cards board-few" : "board-cards"}
        style={{ "--columns": columnsIn(room?.width ?? 0, layout.few) }}
        aria-label={m.table}
        // biome-ignore lint/a11y/noNoninteractiveTabindex: the one stop from which the arrow keys reach the cards
        tabIndex={0}
        ref={tiles}
      >
        {list.slice(0, shown)}
        {!sections.length && <Nothing cards={cards} />}
      </section>
      {inspected && <UnitSheet unit={inspected} supply={cards.supply} onClose={() => inspect(null)} />}
    </div>
  );
}

function Heading({ of }: { of: string }) {
  const fresh = of === FRESH || of === LATE;
  return (
    <h3 class={fresh ? "board-fresh" : kindClass(of)}>
      <Icon of={fresh ? Sparkles : kindIcon(of)} />
      {fresh ? m.justOpened : kindPlural(of)}
    </h3>
  );
}

function Nothing({ cards }: { cards: Arrangement }) {
  if (cards.supply.isEmpty.value) return <Empty icon={PackageOpen} title={m.emptyTable} />;
  return (
    <Empty icon={SearchX} title={m.noneOfKind}>
      <Button onClick={() => cards.show(UNFILTERED)}>{m.showAll}</Button>
    </Empty>
  );
}

/**
 * Gives how many tiles to show. A table that opens shows one more screen of them with each frame, since a slow phone
 * takes most of a second for them all. It shows none until their room is known, or they would be laid out twice.
 */
function useScreenByScreen(tiles: number, room: Room | null): number {
  const [screens, setScreens] = useState(1);
  const shown = room ? screens * tilesInSight(room) : 0;
  useEffect(() => {
    if (room) setScreens(shown < tiles ? screens + 1 : Number.POSITIVE_INFINITY);
  }, [shown]);
  return shown;
}

/** Measures the room that the tiles have, and tells the arrangement. */
function useRoom(element: RefObject<HTMLElement | null>, cards: Arrangement): Room | null {
  const [room, setRoom] = useState<Room | null>(null);
  useLayoutEffect(() => {
    const tiles = element.current;
    if (!tiles) return;
    const measure = () => {
      const em = Number.parseFloat(getComputedStyle(tiles).fontSize);
      const now = { width: tiles.clientWidth / em, height: tiles.clientHeight / em };
      cards.resize(now);
      setRoom((before) => (before?.width === now.width && before.height === now.height ? before : now));
    };
    // The parent is watched, because opening the search takes height from the tiles and must not cut the shelves anew.
    const observer = new ResizeObserver(measure);
    measure();
    observer.observe(tiles.parentElement ?? tiles);
    return () => observer.disconnect();
  }, []);
  return room;
}
