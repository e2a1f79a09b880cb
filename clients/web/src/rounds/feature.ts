import { type Feature, lazy } from "../app/plug";

export default {
  eventRoutes: {
    judge: {
      "/print/pairings": lazy(async () => (await import("./print")).PrintedPairings),
      "/print/slips": lazy(async () => (await import("./print")).PrintedSlips),
      "/print/standings": lazy(async () => (await import("./print")).PrintedStandings),
    },
  },
  slots: { rounds: lazy(async () => (await import("./player")).PlayerRounds) },
} satisfies Feature;
