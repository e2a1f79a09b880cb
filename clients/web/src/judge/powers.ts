import { type Connection, useEvent } from "../net";
import { fileName } from "../organiser/events";
import { offeringHouseRules } from "../organiser/house-rules";
import type { Command } from "../protocol";
import { confirmWithReason } from "../ui";
import { eventOf, titleOf } from "./reading";
import { close } from "./sheets";

type Question = Parameters<typeof confirmWithReason>[0];

export function usePowers() {
  const { act, send, view } = useEvent();
  return {
    /** Asks first, and puts the reason into the audit trail. */
    async ask(question: Question, command: Command): Promise<void> {
      close();
      const reason = await confirmWithReason(question);
      if (reason !== null) await act({ ...command, reason } as Command);
    },
    /** For what the book may forbid. Gives undefined if the judge then keeps to the book. */
    bendingTheBook: (command: Command) =>
      offeringHouseRules(async (house_rules) => {
        if (house_rules) await send({ type: "configure", settings: { ...eventOf(view).settings, house_rules } });
        return send(command);
      }),
  };
}

export const downloadRecord = ({ download, view }: Connection) =>
  download("/record", fileName(titleOf(eventOf(view)), "json"));
