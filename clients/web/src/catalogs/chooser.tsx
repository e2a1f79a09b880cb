import { useEffect, useState } from "preact/hooks";
import { useLoad } from "../net";
import type { CatalogSummary } from "../protocol";
import { ErrorNote, Select } from "../ui";
import { ImportButton } from "./import-sheet";
import { listCatalogs } from "./library";
import { m } from "./messages";

interface Props {
  game: string;
  /** A catalogue's id, "builtin" or "none". */
  value: string;
  /** Offers "none", as real boxes and clock-only drafts can. */
  allowNone?: boolean;
  /** Also called once the library has loaded, and when `value` is not on offer for the game. */
  onChange(id: string, about: { name: string; sets: string[] }): void;
}

/** Chooses an event's catalogue, or imports one on the spot. */
export function CatalogChooser({ game, value, allowNone, onChange }: Props) {
  const { data, error, reload } = useLoad(listCatalogs);
  const [fresh, setFresh] = useState<CatalogSummary[]>([]);
  const known = [...(data?.builtin ?? []), ...fresh, ...(data?.catalogs ?? [])].filter((each) => each.game === game);
  const none = { id: "none", name: "", sets: [], pieces: 0 };
  const offered = allowNone ? [...known, none] : known;
  const choose = (id: string) => {
    const chosen = offered.find((each) => each.id === id) ?? offered[0];
    if (chosen) onChange(chosen.id, { name: chosen.name, sets: chosen.sets });
  };
  useEffect(() => {
    if (data) choose(value);
  }, [data, game, value, allowNone]);

  const label = ({ id, name, pieces }: (typeof offered)[number]) =>
    id === "none" ? m.noCatalog : id === "builtin" ? m.inventedSet(name) : `${name} · ${m.pieces(pieces)}`;
  const options = offered.map((each) => ({ value: each.id, label: label(each) }));
  const imported = (catalog: CatalogSummary) => {
    setFresh([catalog, ...fresh]);
    onChange(catalog.id, { name: catalog.name, sets: catalog.sets });
  };
  return (
    <div class="stack tight">
      <div class="catalog-chooser">
        <Select label={m.catalog} options={options} value={value} onChange={choose} disabled={!data} />
        <ImportButton game={game} label={m.importList} onImported={imported} />
      </div>
      <ErrorNote error={error} retry={reload} />
    </div>
  );
}
