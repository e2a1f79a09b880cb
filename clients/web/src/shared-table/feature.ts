import { type Feature, lazy } from "../app/plug";

export default {
  eventRoutes: {
    tablet: {
      "/": lazy(async () => (await import("./tablet")).Tablet),
      "/army": lazy(async () => (await import("./tablet")).TabletArmy),
    },
  },
} satisfies Feature;
