import { gameTitle } from "../entry/games";
import { lookUp } from "../i18n";
import { explain } from "../i18n/refusals";
import type { EventView } from "../protocol";
import { Banner, words } from "../ui";
import { formats, m, sources } from "./messages";

/** The terms of the event, with every departure from the book. */
export function About({ event }: { event: EventView }) {
  const { source = "generated", boxes = [], pick_seconds = 0, build_minutes = 0 } = event.settings;
  const starters = boxes.filter((box) => box.kind === "starter").length;
  const terms = [
    [m.game, `${gameTitle(event.game)}, ${lookUp(formats, event.format) ?? event.format}`],
    [m.boxes, `${m.boxMix(boxes.length - starters, starters)}, ${lookUp(sources, source)}`],
    event.open_table && [m.eachPick, `${pick_seconds} s`],
    [m.army, `${words.points(event.build_total)}, ${m.builtIn(build_minutes)}`],
    [m.rules, !event.house_rules.length ? m.byTheBook : event.sanctioned ? m.houseRules : m.unsanctioned],
  ].filter((term) => term !== false);
  return (
    <>
      <dl class="player-terms">
        {terms.map(([name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      {event.house_rules.length > 0 && (
        <ul class="player-rules">
          {event.house_rules.map((rule, i) => (
            <li key={i}>
              {explain(rule)} <small>{rule.section}</small>
            </li>
          ))}
        </ul>
      )}
      {event.seeded && <Banner tone="warn">{m.seeded}</Banner>}
    </>
  );
}
