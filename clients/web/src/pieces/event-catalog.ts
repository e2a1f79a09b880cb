import type { Connection } from "../net";
import type { Catalog } from "../protocol";

const fetched = new WeakMap<Connection, Promise<Catalog>>();

/** An event's copy of its catalogue is fetched once. */
export function catalogOf(event: Connection): Promise<Catalog> {
  const catalog = fetched.get(event) ?? event.api<Catalog>("/catalog");
  fetched.set(event, catalog);
  catalog.catch(() => fetched.delete(event));
  return catalog;
}
