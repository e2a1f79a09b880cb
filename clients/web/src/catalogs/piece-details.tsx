import { ExternalLink } from "lucide";
import { type Connection, useEvent, useLoad } from "../net";
import type { PieceFacts } from "../pieces";
import type { Catalog, Details } from "../protocol";
import { Button, ErrorNote } from "../ui";
import { pictureUrl } from "./library";
import { m } from "./messages";
import "./catalogs.css";

const fetched = new WeakMap<Connection, Promise<Catalog>>();

/** An event's copy of its catalogue is fetched once. */
function catalogOf(event: Connection): Promise<Catalog> {
  const catalog = fetched.get(event) ?? event.api<Catalog>("catalog");
  fetched.set(event, catalog);
  catalog.catch(() => fetched.delete(event));
  return catalog;
}

/** What the list says of a piece beyond the facts that the rules use. */
export function PieceDetails({ piece }: { piece: PieceFacts }) {
  const event = useEvent();
  const { data, error, reload } = useLoad(() => catalogOf(event), [event]);
  const details = data?.details[piece.key ?? ""];
  return details ? <ListedDetails name={piece.name} details={details} /> : <ErrorNote error={error} retry={reload} />;
}

export function ListedDetails({ name, details: { columns, link, picture } }: { name: string; details: Details }) {
  return (
    <>
      {picture && <img class="catalog-picture" src={pictureUrl(picture)} alt={m.pictureOf(name)} />}
      {columns.length > 0 && (
        <dl class="catalog-details">
          {columns.map(([heading, value]) => (
            <div key={heading}>
              <dt dir="auto">{heading.replaceAll("_", " ")}</dt>
              <dd dir="auto">{value}</dd>
            </div>
          ))}
        </dl>
      )}
      {/^https?:\/\//i.test(link) && (
        <Button icon={ExternalLink} href={link} newTab>
          {m.openLink}
        </Button>
      )}
    </>
  );
}
