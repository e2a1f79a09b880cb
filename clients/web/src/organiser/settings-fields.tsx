import { Globe, Store } from "lucide";
import { gameEmblem, gameTitle } from "../entry/games";
import { lookUp } from "../i18n";
import { kindIcon } from "../pieces";
import type { FormatOffer, GameOffer, Settings } from "../protocol";
import { RoundSettingsFields } from "../rounds";
import { Checkbox, Choice, NumberField, TextField } from "../ui";
import { BoxMix, type Change, isDealt } from "./box-mix";
import { f, sourceHints, sourceNames } from "./form-messages";
import { formatNames } from "./messages";
import "./organiser.css";

interface Props {
  games: GameOffer[];
  value: Settings;
  set: Change;
  /** How far the event has come, which decides what can still be changed. */
  stage: "new" | "lobby" | "started" | "playing";
}

interface Part {
  value: Settings;
  set: Change;
  offer: FormatOffer;
}

function offerOf(games: GameOffer[], game: string, format?: string): FormatOffer | undefined {
  const formats = games.find(({ id }) => id === game)?.formats ?? [];
  return formats.find(({ id }) => id === format) ?? formats[0];
}

/** Games, formats and their defaults all come from the server, so a new one needs no change here. */
export function SettingsFields({ games, value, set, stage }: Props) {
  const offer = offerOf(games, value.game, value.format);
  if (!offer) return null;
  const switchTo = (game: string, format?: string) => {
    const book = offerOf(games, game, format)?.defaults;
    if (book) set({ game, format: book.format, boxes: book.boxes, build_total: book.build_total });
  };
  const formats = games.find(({ id }) => id === value.game)?.formats ?? [];
  const part = { value, set, offer };
  const beforeTheStart = stage === "new" || stage === "lobby";
  return (
    <>
      <TextField
        label={f.name}
        placeholder={f.nameExample}
        maxLength={120}
        value={value.name ?? ""}
        onChange={(name) => set({ name })}
      />
      {beforeTheStart && (
        <div class="grid" style={{ "--column": "320px" }}>
          {stage === "new" && (
            <Choice
              label={f.game}
              value={value.game}
              onChange={(game) => switchTo(game, value.format)}
              options={games.map(({ id, title }) => ({
                value: id,
                label: gameTitle(id) === id ? title : gameTitle(id),
                icon: kindIcon(gameEmblem(id)),
              }))}
            />
          )}
          <Choice
            label={f.format}
            value={offer.id}
            onChange={(format) => switchTo(value.game, format)}
            options={formats.map(({ id }) => ({ value: id, label: lookUp(formatNames, id) ?? id }))}
          />
        </div>
      )}
      {(beforeTheStart || isDealt(value)) && <Night {...part} />}
      {beforeTheStart && offer.sources.length > 0 && (
        <>
          <Source {...part} />
          <BoxMix {...part} />
        </>
      )}
      <HouseRules {...part} fixedTotal={!beforeTheStart} />
      <details class="organiser-fold">
        <summary>{f.more}</summary>
        <Extras {...part} stage={stage} />
      </details>
    </>
  );
}

function Night({ value, set, offer }: Part) {
  const choose = (night: string) => {
    if (night === "online") {
      const source = isDealt(value) ? value.source : "generated";
      return set({ unattended: true, house_rules: true, automatic_signals: null, source });
    }
    const bent = Object.entries(bookTimers(offer)).some(([name, book]) => value[name as keyof Settings] !== book);
    set({ unattended: false, house_rules: bent || typeof value.build_total === "number" });
  };
  return (
    <Choice
      label={f.night}
      value={value.unattended ? "online" : "shop"}
      onChange={choose}
      options={[
        { value: "shop", label: f.shop, hint: f.shopHint, icon: Store },
        { value: "online", label: f.online, hint: f.onlineHint, icon: Globe },
      ]}
    />
  );
}

function Source({ value, set, offer }: Part) {
  const choose = (source: Settings["source"]) => {
    // No real box holds the invented sets.
    const invented = value.catalog === "builtin" && !isDealt({ ...value, source });
    set(invented ? { source, catalog: "none" } : { source });
  };
  return (
    <Choice
      class="organiser-sources"
      label={f.source}
      value={value.source ?? "generated"}
      onChange={choose}
      options={offer.sources.map((source) => ({
        value: source,
        label: sourceNames[source],
        hint: sourceHints[source],
        disabled: value.unattended && !isDealt({ ...value, source }),
      }))}
    />
  );
}

function bookTimers({ defaults }: FormatOffer): Partial<Settings> {
  const { pick_seconds, review_seconds, build_minutes, automatic_pick } = defaults;
  return { pick_seconds, review_seconds, build_minutes, automatic_pick };
}

function Amount({
  value,
  set,
  name,
  label,
}: Part & { name: `${"pick" | "review" | "bot"}_seconds` | "build_minutes"; label: string }) {
  const change = (n: number | null) => set({ [name]: n ?? undefined });
  return <NumberField label={label} min={0} step="any" required value={value[name] ?? null} onChange={change} />;
}

function HouseRules({ fixedTotal, ...part }: Part & { fixedTotal: boolean }) {
  const { value, set, offer } = part;
  const total = fixedTotal ? {} : { build_total: null };
  const toggle = (on: boolean) =>
    set({ house_rules: on, ...(!on && { ...bookTimers(offer), ...total, unattended: false }) });
  return (
    <div class={value.house_rules ? "stack tight organiser-house-rules" : undefined}>
      <Checkbox label={f.houseRules} hint={f.houseRulesHint} value={value.house_rules ?? false} onChange={toggle} />
      {value.house_rules && (
        <div class="grid" style={{ "--column": "140px" }}>
          {offer.open_table && <Amount {...part} name="pick_seconds" label={f.pickSeconds} />}
          {offer.open_table && <Amount {...part} name="review_seconds" label={f.reviewSeconds} />}
          <Amount {...part} name="build_minutes" label={f.buildMinutes} />
        </div>
      )}
      {value.house_rules && offer.open_table && (
        <Checkbox
          label={f.automaticPick}
          hint={f.automaticPickHint}
          value={value.automatic_pick ?? false}
          onChange={(automatic_pick) => set({ automatic_pick })}
        />
      )}
    </div>
  );
}

function Extras({ stage, ...part }: Part & Pick<Props, "stage">) {
  const { value, set } = part;
  return (
    <div class="stack tight">
      <Checkbox
        label={f.automaticSignals}
        value={value.automatic_signals ?? isDealt(value)}
        disabled={value.unattended}
        onChange={(automatic_signals) => set({ automatic_signals })}
      />
      <Checkbox
        label={f.connectionHolds}
        hint={f.connectionHoldsHint}
        value={value.connection_holds ?? true}
        onChange={(connection_holds) => set({ connection_holds })}
      />
      <Amount {...part} name="bot_seconds" label={f.botSeconds} />
      <Checkbox
        label={f.playRounds}
        hint={f.playRoundsHint}
        value={value.play_rounds ?? true}
        disabled={stage === "started" || stage === "playing"}
        onChange={(play_rounds) => set({ play_rounds })}
      />
      {value.play_rounds && stage !== "playing" && (
        <RoundSettingsFields value={value.rounds ?? {}} onChange={(rounds) => set({ rounds })} />
      )}
    </div>
  );
}
