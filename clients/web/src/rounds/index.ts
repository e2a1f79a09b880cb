import { lazy } from "../app/plug";

export const RoundControl = lazy(async () => (await import("./control")).RoundControl);
export const RoundsDisplay = lazy(async () => (await import("./display")).RoundsDisplay);
export const RoundClock = lazy(async () => (await import("./clock")).RoundClock, { quiet: true });
export const RoundSettingsFields = lazy(async () => (await import("./settings-fields")).RoundSettingsFields);
