import { messages } from "../i18n";

/** The commands of the one-booster games that a judge may send, as the audit trail names them. */
export const tableActions = messages({}, {});
