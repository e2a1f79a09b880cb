import type { Feature } from "../app/plug";
import { ArmyPage, PlayerHome } from "./screen";

export default { eventRoutes: { player: { "/": PlayerHome, "/army": ArmyPage } } } satisfies Feature;
