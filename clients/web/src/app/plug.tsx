import { signal } from "@preact/signals";
import { type ComponentType, h } from "preact";
import type { PieceFacts } from "../pieces/kinds";
import { ErrorNote, Loading } from "../ui/states";
import { match } from "./router";

/** Places on the player's screens that other folders fill, and the props each gets. */
export interface Slots {
  /** A pod in its "open" phase, for one of its players. Shown above the table's cards. */
  "pod-open": { player: string; pod: string };
  /** Takes the place of the table when the pod has no cards to show: a sealed opening, a clock-only draft. */
  "pod-without-table": { player: string; pod: string };
  /** Buttons among the table's tools, such as claiming a defect. */
  "table-tools": { player: string; pod: string };
  /** Above the builder and the finished army: typing in a pool, the pull list. */
  "pool-tools": { player: string };
  /** The player's whole screen in the stages "rounds" and "done". */
  rounds: { player: string };
  /** Rows in the player's menu. */
  "player-menu": { player: string };
  /** Below the facts in a piece's sheet: every imported column, the link, the picture. */
  "piece-details": { piece: PieceFacts };
}

export type Role = "player" | "judge" | "tablet" | "watcher";

// biome-ignore lint/suspicious/noExplicitAny: a screen's props are the `:name` segments of its own pattern
type Routes = Record<string, ComponentType<any>>;

export interface Feature {
  /** By pattern, such as "/catalogs/:id". */
  routes?: Routes;
  /** By pattern below /event/<id>/<actor>, for each role; "/" is the role's home. These may call `useEvent`. */
  eventRoutes?: Partial<Record<Role, Routes>>;
  slots?: { [Name in keyof Slots]?: ComponentType<Slots[Name]> };
}

let features: Feature[] = [];

export function install(found: Feature[]): void {
  features = found;
}

export function screenFor(path: string, role?: Role) {
  for (const feature of features) {
    for (const [pattern, screen] of Object.entries((role ? feature.eventRoutes?.[role] : feature.routes) ?? {})) {
      const params = match(pattern, path);
      if (params) return h(screen, params);
    }
  }
  return null;
}

export function Slot<Name extends keyof Slots>({ name, ...props }: { name: Name } & Slots[Name]) {
  const fills = features.map((feature) => feature.slots?.[name] as ComponentType<object> | undefined);
  return <>{fills.map((fill) => fill && h(fill, props))}</>;
}

export const isFilled = (name: keyof Slots) => features.some((feature) => feature.slots?.[name]);

/** Fetches the code of some slots before it is needed, since the Wi-Fi may be gone by then. */
export function preload(...names: (keyof Slots)[]): void {
  for (const { slots } of features) {
    for (const name of names) (slots?.[name] as { preload?: () => void } | undefined)?.preload?.();
  }
}

/** A component whose code is fetched when it is first shown. A `quiet` one shows nothing meanwhile. */
export function lazy<Props extends object>(load: () => Promise<ComponentType<Props>>, { quiet = false } = {}) {
  const state = signal<{ component?: ComponentType<Props>; failed?: boolean }>({});
  let started = false;
  const start = () => {
    if (started) return;
    started = true;
    load().then(
      (component) => (state.value = { component }),
      () => (state.value = { failed: true }),
    );
  };
  function Lazy(props: Props) {
    start();
    const { component, failed } = state.value;
    if (component) return h(component, props);
    // Browsers remember a failed import until the page is loaded again.
    if (failed) return <ErrorNote error={{ code: "unreachable" }} retry={() => location.reload()} />;
    return quiet ? null : <Loading />;
  }
  return Object.assign(Lazy, { preload: start });
}
