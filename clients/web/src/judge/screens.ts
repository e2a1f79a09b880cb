/** One chunk for the whole desk, so that a judge who walks out of the Wi-Fi's reach can still change tabs. */
export { LogTab } from "./audit";
export { ArmyOfPlayer, HostSeat, PickForPlayer, PodPage } from "./errands";
export { BoxesTab } from "./ledger";
export { Overview } from "./overview";
export { PlayersTab } from "./player-list";
export { SettingsPage } from "./settings-page";
export { ToolsTab } from "./tools";
