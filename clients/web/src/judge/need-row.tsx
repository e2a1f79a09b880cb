import type { IconNode } from "lucide";
import type { ComponentChildren } from "preact";
import type { NeedView } from "../protocol";
import { Button, Icon } from "../ui";
import { m } from "./messages";
import { Since } from "./player-state";

/** The first of the `actions` is the usual cure. */
export interface Told {
  icon: IconNode;
  title: string;
  detail?: ComponentChildren;
  actions: [label: string, run: () => unknown][];
}

/** One line of the judge's list. */
export function NeedRow({ need, icon, title, detail, actions }: Told & { need: NeedView }) {
  const facts = [need.pod && m.pod(need.pod), need.since && <Since at={need.since} />, detail].filter(Boolean);
  return (
    <li class="judge-need">
      <Icon of={icon} />
      <div>
        <b>{title}</b>
        <p class="muted small">{facts.flatMap((fact, i) => (i ? [" · ", fact] : [fact]))}</p>
      </div>
      <div class="row end">
        {actions.map(([label, run], i) => (
          <Button key={label} kind={i ? "plain" : "primary"} onClick={run}>
            {label}
          </Button>
        ))}
      </div>
    </li>
  );
}
