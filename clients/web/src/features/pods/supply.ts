import { computed, signal, untracked } from "@preact/signals";
import type { View } from "../../net";
import { movesOf } from "./history";
import { piecesOf, stackKey, stacksOf } from "./stacks";

/** What lies on a pod's table, and what of it is new to one player. */
export class Supply {
  private readonly seats = computed(() => this.view.get("pod", this.pod)?.seats.join() ?? "");
  private readonly boxes = computed(() => {
    const seats = this.seats.value.split(",");
    return this.view.all("box").filter(({ owner, laid }) => laid !== null && seats.includes(owner));
  });
  /** The units that have reached the table, taken or not, each with its box's place in that order. */
  readonly laid = computed(() => {
    const units = this.boxes.value.flatMap((box) => box.units.map((id) => [id, box.laid ?? 0] as const));
    return new Map(units.filter(([id]) => this.view.get("unit", id)));
  });
  readonly moves = computed(() => movesOf(this.view, this.pod, this.laid.value));
  readonly stacks = computed(() => stacksOf(this.view, this.laid.value.keys()));
  /** Each stack has a signal of its own, so that a pick has only one of them counted again. */
  private readonly remains = computed(
    () => new Map([...this.stacks.value].map(([key, { units }]) => [key, computed(() => this.remainsOf(units))])),
  );
  readonly freeStacks = computed(() => [...this.stacks.value.values()].filter(({ key }) => this.freeCopies(key)[0]));
  readonly isEmpty = computed(() => !this.freeStacks.value.length);
  readonly lanes = computed(() => {
    const used = new Set([...this.stacks.value.values()].map(({ lane }) => lane));
    return [...(this.view.get("event")?.figure_kinds ?? []), "card"].filter((lane) => used.has(lane));
  });
  /** The number of the turn, while it is the player's. */
  readonly ownTurn = computed(() => {
    const turn = this.view.get("turn", this.pod);
    return turn && turn.player === this.player ? turn.number : null;
  });
  private readonly lastBox = computed(() => Math.max(0, ...this.laid.value.values()));
  /** The units of boxes laid after this one are new. */
  private readonly seenBox = signal(0);
  private noted = { turn: null as number | null, lastBox: 0 };

  constructor(
    private readonly view: View,
    private readonly pod: string,
    private readonly player?: string,
  ) {
    untracked(() => this.noteWhatWasSeen());
  }

  freeCopies(key: string): string[] {
    return this.remains.value.get(key)?.value.copies ?? [];
  }

  isFresh(key: string): boolean {
    return this.remains.value.get(key)?.value.fresh ?? false;
  }

  /** Gives the unit while it is free. Once somebody else has taken it, it gives a free copy, if there is one. */
  orCopy(unit: string): string | undefined {
    if (!this.laid.value.has(unit)) return undefined;
    const pick = this.view.get("pick", unit);
    if (!pick) return unit;
    return pick.player === this.player ? undefined : this.freeCopies(stackKey(piecesOf(this.view, unit)))[0];
  }

  /** A unit is new until the player has had a turn or a review with it. Call this whenever the view changes. */
  noteWhatWasSeen(): void {
    const [before, now] = [this.noted, { turn: this.ownTurn.value, lastBox: this.lastBox.value }];
    if (this.view.get("pod", this.pod)?.phase === "review") this.seenBox.value = now.lastBox;
    else if (!this.player || !before.lastBox) this.seenBox.value = this.probablySeenBox();
    else if (before.turn !== null && before.turn !== now.turn) this.seenBox.value = before.lastBox;
    this.noted = now;
  }

  private remainsOf(units: string[]) {
    const copies = units.filter((unit) => !this.view.get("pick", unit));
    return { copies, fresh: copies.some((unit) => (this.laid.value.get(unit) ?? 0) > this.seenBox.value) };
  }

  /**
   * After a reload, and on a shared tablet, the player's last pick tells what they have seen. Without one the last box
   * counts as new, until picks outnumber boxes. A box that is alone on the table has had its own review.
   */
  private probablySeenBox(): number {
    const last = this.lastBox.value;
    if ([...this.laid.value].every(([unit, box]) => box === last || this.view.get("pick", unit))) return last;
    const picks = [...this.laid.value.keys()].flatMap((unit) => this.view.get("pick", unit) ?? []);
    const lastPick = Math.max(0, ...picks.filter(({ player }) => player === this.player).map(({ turn }) => turn));
    if (!lastPick) return picks.length < last ? last - 1 : last;
    return Math.max(0, ...this.boxes.value.map(({ laid, after_turn }) => ((after_turn ?? 0) < lastPick && laid) || 0));
  }
}
