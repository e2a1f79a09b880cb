import { Cake } from "lucide";
import type { Told } from "../judge/need-row";
import type { Connection } from "../net";
import { nameOf } from "../player/names";
import type { NeedView } from "../protocol";
import { m } from "./messages";

export function bringingNeed({ view, act }: Connection, { kind, player = "" }: NeedView): Told | undefined {
  if (kind !== "age") return undefined;
  return {
    icon: Cake,
    title: m.ageAsk(nameOf(view, player), view.get("listing")?.age_limit ?? 0),
    detail: m.ageNote,
    actions: [[m.confirmAge, () => act({ type: "confirm-age", player })]],
  };
}
