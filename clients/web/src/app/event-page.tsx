import { useSignalEffect } from "@preact/signals";
import { KeyRound } from "lucide";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo } from "preact/hooks";
import { currentGame } from "../lib/i18n";
import { explain } from "../lib/i18n/wording";
import { eventPath, navigate } from "../lib/router";
import { Connection, EventContext, type View } from "../net";
import { forgetSeat, roleOf, type Seat, seatsIn, updateSeat } from "../net/credentials";
import { fetchDials } from "../pieces/event-catalog";
import { fetchWordingFor, screenFor } from "../plug";
import { SeatAlerts } from "../shared/alerts/seat-alerts";
import { takePartInDeal } from "../shared/deal/seen";
import { Button, Empty, Loading, Page, toastError } from "../ui";
import { m } from "./messages";
import { WayBack } from "./way-back";

const ACTOR = /^([pjt]\d+|watcher)$/;

const isDrafting = (view: View) => view.get("event")?.stage === "pods";

/**
 * Opens an event for the actor in the address, so that one browser can be judge, room display and player in different
 * tabs.
 */
export function EventPage({ id, rest, missing }: { id: string; rest: string; missing: ComponentChildren }) {
  const [first = "", ...below] = rest.split("/");
  const named = ACTOR.test(first);
  const seat = seatsIn(id).find(({ actor }) => !named || actor === first);
  useEffect(() => {
    if (seat && !named) navigate(eventPath(id, seat.actor, rest), { replace: true });
  }, [seat, named]);
  if (!seat) return <NoSeat text={m.noSeatHint} forOrganiser={named && roleOf(first) === "judge"} />;
  if (!named) return null;
  return (
    <Connected key={seat.token} seat={seat}>
      {screenFor(below.join("/"), roleOf(seat.actor)) ?? missing}
    </Connected>
  );
}

function Connected({ seat, children }: { seat: Seat; children: ComponentChildren }) {
  const connection = useMemo(() => new Connection(seat, { showRefusal: toastError, isUrgent: isDrafting }), []);
  useLayoutEffect(() => {
    connection.open();
    return () => {
      connection.close();
      currentGame.value = "";
    };
  }, []);
  useSignalEffect(() => {
    const event = connection.view.get("event");
    if (!event) return;
    currentGame.value = event.game;
    fetchWordingFor(event);
    updateSeat(seat, { title: event.name, game: event.game, usedAt: Date.now() });
  });
  const hash = connection.view.get("deal")?.hash;
  const plays = roleOf(seat.actor) === "player" || Boolean(connection.view.get("judge", seat.actor)?.player);
  const mayAddValue = plays && connection.view.get("event")?.stage === "lobby";
  useEffect(() => {
    if (hash) takePartInDeal(connection, hash, mayAddValue);
  }, [hash, mayAddValue]);
  // The dials are asked for beside the socket's greeting, during which the link would be idle.
  const needsDials = plays || roleOf(seat.actor) === "tablet";
  useLayoutEffect(() => {
    if (needsDials) fetchDials(connection);
  }, [needsDials]);

  const refusal = connection.refusal.value;
  if (refusal)
    return (
      <NoSeat
        text={`${explain(refusal)} ${refusal.params?.handed_over ? m.handedOverHint : m.noSeatHint}`}
        onLeave={() => forgetSeat(seat)}
      />
    );
  return (
    <EventContext.Provider value={connection}>
      {connection.ready.value && <SeatAlerts />}
      {connection.ready.value ? (
        children
      ) : (
        <Page title={seat.title ?? m.connecting} heading={false}>
          <Loading text={m.connecting} />
        </Page>
      )}
      <WayBack />
    </EventContext.Provider>
  );
}

function NoSeat({ text, onLeave, forOrganiser }: { text: string; onLeave?: () => void; forOrganiser?: boolean }) {
  const leave = () => {
    navigate("/");
    onLeave?.();
  };
  return (
    <Page title={m.noSeat} width="narrow" heading={false}>
      <Empty icon={KeyRound} title={m.noSeat} text={text}>
        <Button kind="primary" onClick={leave}>
          {m.enterCode}
        </Button>
        {forOrganiser && <Button href="#/organiser">{m.iOrganise}</Button>}
      </Empty>
    </Page>
  );
}
