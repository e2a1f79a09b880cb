import { useComputed } from "@preact/signals";
import { Ban, Check, Star } from "lucide";
import { useMemo } from "preact/hooks";
import { useEvent } from "../../net";
import { describeStart, describeUnit, detailsOf, kindClass } from "../../pieces";
import { UnitFace } from "../../pieces/unit-card";
import { nameOf } from "../../shared/players";
import { Icon, Name } from "../../ui";
import { goesOnAnother } from "./fit";
import { FitLine } from "./fit-notes";
import { m } from "./messages";
import type { Picker } from "./picker";
import type { Stack } from "./stacks";
import type { Supply } from "./supply";

interface CardProps {
  stack: Stack;
  supply: Supply;
  picker?: Picker;
  onTap(id: string): void;
}

/** The tile of a stack. When its last copy is taken it becomes a gap of the same size, until the table is tidied. */
export function Card({ stack: { key, pieces }, supply, picker, onTap }: CardProps) {
  const event = useEvent();
  // Each of these is a plain value, so that the tile renders again only when something about it has changed.
  const free = useComputed(() => supply.freeCopies(key).join(" ")).value;
  const isCopy = (unit: string | null) => supply.freeCopies(key).includes(unit ?? "");
  const selected = useComputed(() => (picker && isCopy(picker.selected.value) ? picker.selected.value : null)).value;
  const wish = useComputed(() => (picker?.wishes.value.findIndex(isCopy) ?? -1) + 1).value;
  const fresh = useComputed(() => supply.isFresh(key)).value;
  const barred = useComputed(() => Boolean(picker?.objection(supply.freeCopies(key)[0] ?? ""))).value;

  // Preact skips an element that it has seen before, and the face is most of a tile.
  const face = useMemo(() => <UnitFace pieces={pieces} described />, [pieces]);

  const copies = free ? free.split(" ") : [];
  const unit = selected ?? copies[0];
  const said = [
    describeUnit(pieces),
    pieces[0] && describeStart(detailsOf(event, pieces[0])),
    copies.length > 1 && m.copies(copies.length),
    barred && m.barred,
    fresh && m.fresh,
    wish > 0 && m.wishNumber(wish),
  ];
  const marks = [
    selected && (
      <span key="selected" class="unit-mark">
        <Icon of={Check} />
      </span>
    ),
    wish > 0 && (
      <span key="wish" class="unit-mark mark-wish">
        <Icon of={Star} />
        {wish}
      </span>
    ),
    fresh && (
      <span key="new" class="unit-mark mark-new">
        {m.fresh}
      </span>
    ),
    copies.length > 1 && (
      <span key="copies" class="unit-mark mark-copies">
        {`×${copies.length}`}
      </span>
    ),
    barred && (
      <span key="barred" class="unit-mark mark-barred">
        <Icon of={Ban} />
      </span>
    ),
  ].filter(Boolean);
  const state = !unit ? "taken" : barred ? "barred" : copies.length > 1 ? "stacked" : "";
  return (
    <button
      type="button"
      class={`unit ${kindClass(pieces[0]?.kind ?? "card")} ${state}`}
      data-unit={unit}
      data-copies={free}
      tabIndex={-1}
      aria-pressed={picker && Boolean(selected)}
      aria-disabled={!unit}
      onClick={() => unit && onTap(unit)}
    >
      {unit ? <span class="unit-said">{said.filter(Boolean).join(", ")}</span> : <Taker supply={supply} of={key} />}
      {face}
      {marks.length > 0 && (
        <span class="unit-marks" aria-hidden="true">
          {marks}
        </span>
      )}
      {picker && pieces.some(goesOnAnother) && <FitLine pieces={pieces} picker={picker} />}
    </button>
  );
}

function Taker({ supply, of }: { supply: Supply; of: string }) {
  const { view } = useEvent();
  const stack = supply.stacks.value.get(of);
  const picks = stack?.units.flatMap((unit) => view.get("pick", unit) ?? []) ?? [];
  const player = picks.sort((a, b) => b.turn - a.turn)[0]?.player;
  return (
    <span class="unit-taker">
      <Name>{stack?.pieces[0]?.name}</Name>
      <Name>{player ? nameOf(view, player) : m.discarded}</Name>
    </span>
  );
}
