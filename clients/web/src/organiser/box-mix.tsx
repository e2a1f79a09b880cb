import { useState } from "preact/hooks";
import { CatalogChooser } from "../catalogs/chooser";
import { organiserKey } from "../net";
import type { BoxChoice, FormatOffer, Settings } from "../protocol";
import { NumberField, Select } from "../ui";
import { f } from "./form-messages";

const KINDS = ["booster", "starter"] as const;
const COUNTS = Array.from({ length: 13 }, (_, n) => ({ value: n, label: String(n) }));
const IN_TURN = -2;
const MIXED = -1;

export type Change = (changes: Partial<Settings>) => void;

export const isDealt = ({ source = "generated" }: Settings) => source === "generated" || source === "collection";

/** The catalogue, what each player gets from it, and the build total. */
export function BoxMix({ value, offer, set }: { value: Settings; offer: FormatOffer; set: Change }) {
  const [sets, setSets] = useState<string[]>([]);
  const boxes = value.boxes ?? [];
  const ofKind = (kind: string) => boxes.filter((box) => (box.kind ?? "booster") === kind);
  const resize = (changed: string, n: number) =>
    KINDS.flatMap((kind) => {
      const had = ofKind(kind);
      return kind === changed ? Array.from({ length: n }, (_, i): BoxChoice => had[i] ?? { kind }) : had;
    });
  const chooseCatalog = (catalog: string, about: { sets: string[] }) => {
    setSets(about.sets);
    if (catalog !== value.catalog) set({ catalog, boxes: boxes.map(({ kind }) => ({ kind })) });
  };
  return (
    <>
      {organiserKey.value && (
        <CatalogChooser
          game={value.game}
          value={value.catalog ?? "builtin"}
          allowNone={!isDealt(value)}
          onChange={chooseCatalog}
        />
      )}
      <div class="grid" style={{ "--column": "140px" }}>
        {KINDS.map((kind) => (
          <Select
            key={kind}
            label={f[`${kind}s`]}
            options={COUNTS}
            value={ofKind(kind).length}
            onChange={(n) => set({ boxes: resize(kind, n) })}
          />
        ))}
        <BuildTotal value={value} offer={offer} set={set} />
      </div>
      {sets.length > 1 && <Sets value={value} sets={sets} set={set} />}
    </>
  );
}

function BuildTotal({ value, offer, set }: { value: Settings; offer: FormatOffer; set: Change }) {
  const choose = (build_total: number | null) => set({ build_total });
  if (value.house_rules) {
    return (
      <NumberField label={f.total} hint={f.totalHint} min={1} value={value.build_total ?? null} onChange={choose} />
    );
  }
  const [usual, ...others] = offer.build_totals;
  if (!usual || others.length === 0) return null;
  const options = [usual, ...others].sort((a, b) => a - b).map((total) => ({ value: total, label: String(total) }));
  return <Select label={f.total} options={options} value={value.build_total ?? usual} onChange={choose} />;
}

function Sets({ value, sets, set }: { value: Settings; sets: string[]; set: Change }) {
  const boxes = value.boxes ?? [];
  const fromShelf = value.source === "collection";
  const options = [
    ...(fromShelf ? [] : [{ value: IN_TURN, label: f.setsInTurn }]),
    { value: MIXED, label: f.setsMixed },
    ...sets.map((label, index) => ({ value: index, label })),
  ];
  const chosen = (box: BoxChoice) =>
    typeof box.set === "string" ? sets.indexOf(box.set) : fromShelf ? MIXED : IN_TURN;
  const choose = (box: number, index: number) =>
    set({
      boxes: boxes.map((each, i) =>
        i === box ? { ...each, set: index === IN_TURN ? null : (sets[index] ?? "") } : each,
      ),
    });
  return (
    <div class="grid" style={{ "--column": "180px" }}>
      {boxes.map((box, i) => (
        <Select
          key={i}
          label={f.setOf(f[box.kind ?? "booster"], i + 1)}
          options={options}
          value={chosen(box)}
          onChange={(index) => choose(i, index)}
        />
      ))}
    </div>
  );
}
