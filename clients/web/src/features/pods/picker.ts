import { computed, effect, type Signal, signal, untracked } from "@preact/signals";
import type { Connection } from "../../net";
import type { Command, Remark, WishesView } from "../../protocol";
import { toastError } from "../../ui";
import type { Arrangement } from "./arrangement";
import { piecesOf } from "./stacks";

/** Taps are ignored for this long after a pick, so that a double tap cannot hit the next turn or a card that moved. */
const SETTLE_MS = 400;

/** What one player does at the table: select, wish, pick and pass. */
export class Picker {
  /** Only a player's own device sees the wish list; a judge or a shared tablet selects for itself alone. */
  readonly own: boolean;
  readonly turn = computed(() => this.cards.supply.ownTurn.value);
  /** A string stays equal when somebody else picks. So `pool` stays too, and the many tiles that read it are left alone. */
  private readonly picked = computed(() =>
    this.cards.supply.moves.value.flatMap(({ player, unit }) => (player === this.player && unit) || []).join(),
  );
  readonly pool = computed(() => {
    const picked = this.picked.value.split(",");
    const units = [...this.cards.supply.laid.value.keys()].filter((unit) => picked.includes(unit));
    return units.flatMap((unit) => piecesOf(this.event.view, unit));
  });
  private readonly chosen = signal<WishesView>({ selected: null, units: [] });
  private readonly unanswered = signal(0);
  /** The copy that was last sent, so that a refusal does not make it go out for ever. */
  private lastCopy?: string;
  readonly selected = computed(() => this.stillThere([this.chosen.value.selected])[0] ?? null);
  readonly wishes = computed(() => this.stillThere(this.chosen.value.units));

  constructor(
    private readonly event: Connection,
    readonly player: string,
    readonly cards: Arrangement,
    /** True from a pick or pass until just after its answer. On a shared tablet all players share it. */
    readonly busy: Signal<boolean>,
  ) {
    this.own = event.you === player || event.view.get("judge", event.you)?.player === player;
  }

  /** Shows taps at once, and the server's wish list whenever the server has answered them all. */
  follow(): () => void {
    return effect(() => {
      const saved = this.own && this.event.view.get("wishes", this.player);
      if (saved && !this.unanswered.value) this.chosen.value = saved;
      // The server knows units, not stacks. So a choice that has passed to a copy is sent again, for the clock to pick.
      const named = [this.chosen.value.selected, ...this.chosen.value.units];
      const meant = { selected: this.selected.value, units: this.wishes.value };
      const copy = [meant.selected, ...meant.units].find((unit) => unit !== null && !named.includes(unit));
      if (copy && this.lastCopy !== copy) {
        this.lastCopy = copy;
        untracked(() => this.choose(meant));
      }
    });
  }

  /** Why this player may not pick the unit, if there is a reason. */
  objection(unit: string): Remark | undefined {
    return this.event.view.get("barred", this.player)?.units[unit];
  }

  /**
   * Selects a unit, or picks it if it is selected. Out of turn a second tap does nothing, as the turn could begin just
   * then.
   */
  tap(unit: string): void {
    const objection = this.objection(unit);
    if (objection) toastError(objection);
    else if (unit === this.selected.value) this.pick();
    else this.select(unit);
  }

  select(unit: string | null): void {
    this.choose({ selected: unit, units: this.wishes.value });
  }

  wish(units: string[]): void {
    this.choose({ selected: this.selected.value, units });
  }

  async pick(): Promise<void> {
    const [turn, unit] = [this.turn.value, this.selected.value];
    if (turn === null || unit === null) return;
    const picked = await this.spendTurn({ type: "pick", turn, unit, player: this.player });
    if (!picked) return;
    // A filter that stayed would hide the next box. With a second turn to come, only the spent search has to go.
    if (this.turn.value === null) this.cards.startOver();
    else if (this.cards.filter.value.typed) this.cards.show({ typed: "" });
  }

  async pass(): Promise<void> {
    if (this.turn.value !== null) await this.spendTurn({ type: "pass", turn: this.turn.value, player: this.player });
  }

  private async spendTurn(command: Command): Promise<boolean> {
    if (this.busy.value) return false;
    this.busy.value = true;
    const done = await this.event.act(command);
    setTimeout(() => (this.busy.value = false), SETTLE_MS);
    return done;
  }

  private async choose(wishes: WishesView): Promise<void> {
    this.unanswered.value++;
    this.chosen.value = wishes;
    if (this.own) await this.event.act({ type: "set-wishes", ...wishes, player: this.player });
    this.unanswered.value--;
  }

  private stillThere(units: (string | null)[]): string[] {
    const free = units.flatMap((unit) => (unit && this.cards.supply.orCopy(unit)) ?? []);
    return [...new Set(free)].filter((unit) => !this.objection(unit));
  }
}
