import { batch, effect, signal, untracked } from "@preact/signals";
import { capacityOf, heightOf, type Room } from "./geometry";
import { isOn, type Shelf, shelvesOf } from "./shelves";
import { byOrder, factionsOf, isFound, type Order, type Stack, type StatOf } from "./stacks";
import type { Supply } from "./supply";

/** A hand counts as near the table for this long after a touch. A taken tile's place stays empty for as long. */
export const QUIET_MS = 1500;

/** A table of no more than this many gets large tiles. */
const FEW_TILES = 10;

export const FRESH = "fresh";

/** Tiles under one heading, which is a lane or `FRESH`. */
export interface Section {
  heading: string;
  stacks: Stack[];
}

export interface Filter {
  shelf: Shelf | null;
  faction: string;
  typed: string;
  order: Order;
}

export interface Layout {
  sections: Section[];
  /** Whether the player caused this layout, and so expects it. */
  asked: boolean;
  few: boolean;
}

export const UNFILTERED = { shelf: null, faction: "", typed: "" };

const isSameList = (one: unknown[], other: unknown[]) =>
  one.length === other.length && one.every((each, i) => each === other[i]);

const orderOf = ({ sections, few }: Layout) => [
  few,
  ...sections.flatMap(({ heading, stacks }) => [heading, ...stacks]),
];

/**
 * Where each tile lies. A tile moves only in `tidy`, which closes the gaps and puts new units first. It runs when the
 * player asks for another view, and by itself only while no hand is near and the player's clock is not running.
 */
export class Arrangement {
  readonly filter = signal<Filter>({ ...UNFILTERED, order: "most-expensive" });
  readonly shelves = signal<Shelf[]>([]);
  readonly layout = signal<Layout>({ sections: [], asked: true, few: false });
  /** Units that came while the tiles had to keep their places. They lie at the end until the next `tidy`. */
  readonly late = signal<Stack[]>([]);

  private room: Room = { width: 0, height: Number.POSITIVE_INFINITY };
  private hand: "away" | "near" | "down" = "away";
  private untidy = false;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(
    readonly supply: Supply,
    private readonly statOf: StatOf,
  ) {
    untracked(() => this.tidy());
  }

  /** The shelves stay as they are, so that a button shows what it said when it was tapped. */
  show(change: Partial<Filter>): void {
    batch(() => {
      this.filter.value = { ...this.filter.value, ...change };
      this.layOut(true);
    });
  }

  resize(room: Room): void {
    this.room = room;
    this.cutShelves();
    if (this.filter.value.shelf) this.layOut(false);
  }

  /** Goes back to the top of the whole table. The faction and the order stay, as they are the player's plan. */
  startOver(): void {
    batch(() => {
      this.cutShelves();
      this.show({ shelf: null, typed: "" });
    });
  }

  /** Notes a touch, a key or a move of the mouse. */
  touch(down = this.hand === "down"): void {
    this.hand = down ? "down" : "near";
    this.waitForQuiet();
  }

  /** Keeps up with the view until the returned function is called. */
  follow(): () => void {
    let turnBefore = this.supply.ownTurn.peek();
    const stop = effect(() => {
      const turn = this.supply.ownTurn.value;
      this.supply.noteWhatWasSeen();
      // This is read so that each pick runs the effect again.
      void this.supply.freeStacks.value;
      untracked(() => this.keepUp(turn !== null && turn === turnBefore));
      turnBefore = turn;
    });
    return () => {
      stop();
      clearTimeout(this.timer);
    };
  }

  passes(stack: Stack, { shelf, faction, typed }: Filter): boolean {
    return (
      (!shelf || isOn(shelf, stack)) &&
      (!faction || factionsOf(stack).includes(faction)) &&
      (!typed || isFound(stack, typed))
    );
  }

  private tidy(): void {
    batch(() => {
      this.cutShelves();
      this.layOut(false);
    });
  }

  private keepUp(inMidTurn: boolean): void {
    const shown = [...this.layout.value.sections.flatMap(({ stacks }) => stacks), ...this.late.value];
    const keys = new Set(shown.map(({ key }) => key));
    const added = this.wanted().filter(({ key }) => !keys.has(key));
    const nothingToAimAt = !shown.some(({ key }) => this.supply.freeCopies(key).length);
    if (added.length && (nothingToAimAt || (this.hand === "away" && !inMidTurn))) {
      this.tidy();
      return;
    }
    if (added.length) this.late.value = [...this.late.value, ...added];
    this.untidy = true;
    if (!this.timer) this.waitForQuiet();
  }

  private waitForQuiet(): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.timer = undefined;
      if (this.hand === "down") return;
      this.hand = "away";
      if (this.untidy && this.supply.ownTurn.value === null) this.tidy();
    }, QUIET_MS);
  }

  private wanted(): Stack[] {
    return this.supply.freeStacks.value.filter((stack) => this.passes(stack, this.filter.value));
  }

  private cutShelves(): void {
    const shelves = this.supply.lanes.value.flatMap((lane) => {
      const stacks = this.supply.freeStacks.value.filter((stack) => stack.lane === lane);
      const capacity = capacityOf(this.room, Math.max(0, ...stacks.map(heightOf)));
      const before = this.shelves.value.filter((shelf) => shelf.lane === lane);
      const costs = stacks.map(({ points }) => points);
      return shelvesOf(lane, costs, capacity, before);
    });
    if (!isSameList(shelves, this.shelves.value)) this.shelves.value = shelves;
    const { shelf } = this.filter.value;
    if (shelf && !shelves.includes(shelf)) {
      const heir = shelves.find((other) => isOn(other, { lane: shelf.lane, points: shelf.most }));
      this.filter.value = { ...this.filter.value, shelf: heir ?? null };
    }
  }

  private layOut(asked: boolean): void {
    const { shelf, order } = this.filter.value;
    const stacks = this.wanted().sort(byOrder(order, this.statOf));
    const fresh = stacks.filter(({ key }) => this.supply.isFresh(key));
    const known = stacks.filter((stack) => !fresh.includes(stack));
    const inLane = (heading: string) => ({ heading, stacks: known.filter(({ lane }) => lane === heading) });
    const sections = shelf
      ? [{ heading: shelf.lane, stacks: [...fresh, ...known] }]
      : [{ heading: FRESH, stacks: fresh }, ...this.supply.lanes.value.map(inLane)];
    const few = this.supply.freeStacks.value.length <= FEW_TILES;
    const layout = { sections: sections.filter((section) => section.stacks.length), asked, few };
    // Most picks take one of several copies and leave no gap. Showing a new layout would measure every tile for nothing.
    const same = !this.late.value.length && isSameList(orderOf(layout), orderOf(this.layout.value));
    this.untidy = false;
    if (same && !asked) return;
    this.layout.value = layout;
    this.late.value = [];
  }
}
