import { useMemo } from "preact/hooks";
import { type Connection, useEvent, useLoad, useWatch } from "../net";
import type { PieceFacts } from "../pieces";
import type { Catalog } from "../protocol";

const fetched = new WeakMap<Connection, Promise<Catalog>>();

function catalogOf(event: Connection): Promise<Catalog> {
  const catalog = fetched.get(event) ?? event.api<Catalog>("/catalog");
  fetched.set(event, catalog);
  catalog.catch(() => fetched.delete(event));
  return catalog;
}

/** The event's catalogue and the pieces that players have added. A failed download is tried again on reconnecting. */
export function useKnownPieces() {
  const event = useEvent();
  useWatch("typed");
  const { data, error, reload } = useLoad(() => catalogOf(event), [event, event.quality.value === "lost"]);
  const typed = event.view.get("typed");
  const entries = useMemo<PieceFacts[]>(
    () => [...(data?.entries ?? []), ...(typed?.entries ?? [])].map((entry) => ({ points: 0, ...entry })),
    [data, typed],
  );
  return { entries, loading: !data && !error, error, reload };
}
