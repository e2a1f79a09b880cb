import { type Feature, lazy } from "../app/plug";

export default {
  stages: {
    missions: {
      player: lazy(async () => (await import("./player")).PlayerMission),
      judge: lazy(async () => (await import("./desk")).MissionsDesk),
      display: lazy(async () => (await import("./display")).MissionsDisplay),
    },
  },
} satisfies Feature;
