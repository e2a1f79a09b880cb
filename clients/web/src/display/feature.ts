import { type Feature, lazy } from "../app/plug";

const replay = { "/replay/:number": lazy(async () => (await import("./replay")).Replay) };

export default {
  eventRoutes: { watcher: { "/": lazy(async () => (await import("./room")).Room), ...replay }, judge: replay },
} satisfies Feature;
