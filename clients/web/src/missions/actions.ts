import { messages } from "../i18n";

/** The commands of mission set-up that a judge may send, as the audit trail names them. */
export const missionActions = messages({}, {});
