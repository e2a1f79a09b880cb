import { messages } from "../i18n";

/** The commands of brought armies that a judge may send, as the audit trail names them. */
export const bringingActions = messages({}, {});
