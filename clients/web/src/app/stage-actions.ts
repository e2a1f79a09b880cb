import { bringingActions } from "../bringing/actions";
import { lookUp } from "../i18n";
import { missionActions } from "../missions/actions";
import { roundActions } from "../rounds/actions";
import { tableActions } from "../tables/actions";

const CATALOGUES = [roundActions, bringingActions, tableActions, missionActions];

/** A judge's command in a stage after the pods, for the audit trail and the players' notices. */
export function stageAction(action: string): string | undefined {
  return CATALOGUES.map((catalogue) => lookUp(catalogue, action)).find(Boolean);
}
