"""Runs one event: takes commands, hands their facts to the writer, and sends answers and patches after the commit."""

import asyncio
import logging
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any

from pydantic_core import to_json
from sqlalchemy.exc import SQLAlchemyError

from boosterpod.draft.core.disclosure import look_by_watching
from boosterpod.draft.core.kernel import Command
from boosterpod.draft.core.reopening import ReopenEvent
from boosterpod.draft.core.system import Claimed, Outage, Presence, Tick
from boosterpod.draft.event.engine import Engine, Outcome
from boosterpod.draft.features.lobby.configuring import Configure
from boosterpod.draft.features.pods.pong import Pong
from boosterpod.draft.refusal import Refusal
from boosterpod.draft.rules.rounds.deferred import Deferred
from boosterpod.server.live import copies, frames, refusals
from boosterpod.server.live.audience import Audience, Listener, Post, deliver
from boosterpod.server.live.host import Follower, Host
from boosterpod.server.live.loading import NO_RESULT, Loaded, answer_key
from boosterpod.server.live.summary import summarise
from boosterpod.server.store import chat, events, facts
from boosterpod.server.store.log import Row, Write

logger = logging.getLogger("boosterpod")

Result = Mapping[str, str]
Answer = Callable[[Result | Refusal], None]
Effects = Callable[[Result], Sequence[Write]]
"""Further writes, such as a new token, that are committed in the same transaction as a command."""

RETRY_TIMER_MS = 5000


class LiveEvent:
    def __init__(self, host: Host["LiveEvent"], state: Loaded) -> None:
        self.id = state.head.id
        self.host = host
        self.state = state
        self.audience = Audience()
        self.trouble: str | None = None
        """Why `state` cannot be trusted, until it has been loaded again. It is None while all is well."""
        self.timers: dict[Any, int] = {}
        self.active_at = host.now()
        self.follower: Follower | None = None
        self._summary = summarise(state.engine.event)
        self._ever_online: set[str] = set()
        self._offered: tuple[str, copies.Copy] | None = None
        self._not_before: dict[Hashable, int] = {}
        """For a scope whose timer caused a fault, the earliest time at which it may fire again."""
        self._alarms: dict[Hashable, int] = {}
        """The earliest alarm that is set for each scope."""

    @property
    def engine(self) -> Engine:
        return self.state.engine

    @property
    def is_closed(self) -> bool:
        return self.trouble == "closed"

    @property
    def is_waiting(self) -> bool:
        return self.trouble is not None or self.host.held_since is not None

    # Commands

    def submit(
        self,
        command: Command,
        actor: str,
        command_id: str | None = None,
        answer: Answer | None = None,
        effects: Effects | None = None,
    ) -> None:
        now = self.active_at = self.host.check_for_stall()
        if self.trouble or (answer and self.host.held_since is not None):
            return answer(refusals.try_again()) if answer else None
        if command_id and (first := self.state.answers.get(answer_key(actor, command_id))) is not None:
            return self._finish(None, (), [], answer, first)
        engine = self.state.engine
        try:
            try:
                outcome = engine.run(command, actor, now)
            except Deferred as deferred:
                self.host.spawn(self._after_worker(deferred, command, actor, command_id, answer))
                return None
            except Refusal as refusal:
                self._retry_timer(command)
                # Without its traceback it is in no cycle, so it is freed without a collection.
                return self._finish(None, (), [], answer, refusal.with_traceback(None))
            row = self._row(outcome, actor, command_id, now)
            post = self._publish(outcome, now)
            writes = [*effects(outcome.result)] if effects else []
            writes += (signed_out := self.state.keyring.follow(outcome.facts))
            writes += chat.writes_for(self.id, outcome.facts)
            if (summary := summarise(engine.event)) != self._summary:
                self._summary = summary
                writes.append(partial(events.set_summary, event_id=self.id, summary=summary.encode()))
        except Exception:
            self.fault(command.type)
            return answer(refusals.fault()) if answer else None
        for scope, due in outcome.timers.items():
            self._set_timer(scope, due)
        self._finish(row, writes, post, answer, outcome.result)
        if self.follower and outcome.facts and engine.event.stage != "pods" and not isinstance(command, Presence):
            self.follower.notice()
        if outcome.asked:
            self._ask(outcome.asked, now)
        if self._offered:
            self._take_offered_catalog()
        if isinstance(command, ReopenEvent):
            self._tell_presence()
        return self.expel_revoked() if signed_out or (isinstance(command, Claimed) and command.replaced) else None

    async def run(
        self, command: Command, actor: str, command_id: str | None = None, effects: Effects | None = None
    ) -> Result:
        return await _answered(lambda answer: self.submit(command, actor, command_id, answer, effects))

    async def settled(self) -> None:
        """Waits until everything that has happened so far is committed, so that what was read may be sent out."""
        if self.is_waiting:
            raise refusals.try_again()
        await _answered(lambda answer: self._finish(None, (), [], answer, NO_RESULT))

    async def commit(self, writes: Sequence[Write] = ()) -> None:
        """Commits these writes. That also proves that this server still owns the event, so its state is up to date."""
        if self.is_waiting:
            raise refusals.try_again()
        await _answered(lambda answer: self._finish(None, writes or [_nothing], [], answer, NO_RESULT))

    def _row(self, outcome: Outcome, actor: str, command_id: str | None, now: int) -> Row | None:
        # Even a command that changed nothing is stored if it has an id, so that a late repeat changes nothing either.
        if not outcome.facts and not command_id:
            return None
        if command_id:
            self.state.answers[answer_key(actor, command_id)] = outcome.result or NO_RESULT
        self.state.lease.seq += 1
        result = to_json(outcome.result).decode() if outcome.result else None
        stored = facts.encode([fact for fact in outcome.facts if fact.logged])
        return Row(self.id, self.state.lease.seq, facts.VERSION, now, actor, command_id, stored, result)

    def _publish(self, outcome: Outcome, now: int) -> Post:
        if not outcome.regrouped:
            return self.audience.patches(outcome.patches)
        before = self.audience.topics
        subscribed = [listener for listener, topics in before.items() if topics]
        moved = {listener: new for listener, new in self._regroup(subscribed).items() if new != before[listener]}
        # Those who have moved get a whole view in place of the patch.
        for listener in moved:
            self.audience.mute(listener)
        return self.audience.patches(outcome.patches) + self.audience.views(self.engine, moved, now)

    def _finish(
        self, row: Row | None, writes: Sequence[Write], post: Post, answer: Answer | None, result: Result | Refusal
    ) -> None:
        def then(committed: bool) -> None:
            if committed:
                deliver(post)
            if answer:
                answer(result if committed else refusals.try_again())

        if row or writes or self.state.lease.waiting:
            self.host.writer.submit(self.state.lease, row, writes, then)
        else:
            then(not self.state.lease.lost)

    async def _after_worker(
        self, deferred: Deferred, command: Command, actor: str, command_id: str | None, answer: Answer | None
    ) -> None:
        try:
            deferred.keep(await self.host.workers.run(deferred.job))
        except Exception:
            logger.exception("A worker failed", extra={"event": self.id})
            self._retry_timer(command)
            if answer:
                answer(deferred)
        else:
            self.submit(command, actor, command_id, answer)

    # The library's catalogue

    @property
    def follows_library(self) -> bool:
        return self.engine.event.stage == "lobby" and not self.engine.event.hosted

    async def follow_library(self, before: Command | None = None) -> None:
        """Fetches the library's present catalogue, as long as the event has not started.

        If it is deleted, the copy stays.
        """
        if not self.follows_library or self.is_waiting:
            return
        settings = self.engine.event.settings
        wanted = before.settings.catalog if isinstance(before, Configure) else settings.catalog
        try:
            copy = await copies.from_library(self.host.database, wanted, settings.game)
        except SQLAlchemyError:
            raise refusals.try_again() from None
        except Refusal:
            if wanted != settings.catalog:
                raise
            return
        self._offered = (wanted, copy)
        self._take_offered_catalog()

    def _take_offered_catalog(self) -> None:
        """Switches to the catalogue that was fetched, as soon as the event's settings name it."""
        if self._offered is None or self._offered[0] != self.engine.event.settings.catalog:
            return
        copy, self._offered = self._offered[1], None
        if self.follows_library and not self.trouble and copy is not self.state.copy:
            self.state.copy, self.engine.catalog = copy, copy.catalog
            write = partial(events.set_catalog, event_id=self.id, digest=copy.digest, document=copy.document)
            self._finish(None, [write], [], None, NO_RESULT)

    # Timers

    def _set_timer(self, scope: Hashable, due: int | None) -> None:
        if due is None:
            self.timers.pop(scope, None)
        else:
            self.timers[scope] = due
            self._set_alarm(scope, max(due, self._not_before.get(scope, due)))

    def _set_alarm(self, scope: Hashable, at: int) -> None:
        """Sets an alarm unless an earlier one is set.

        Each pick moves its timer later, and the old alarm then sets a new one.
        """
        if at < self._alarms.get(scope, at + 1):
            self._alarms[scope] = at
            self.host.alarms.set(at, self.id, scope)

    def _retry_timer(self, failed: Command) -> None:
        if isinstance(failed, Tick):
            self._set_alarm(failed.scope, self.host.now() + RETRY_TIMER_MS)

    def ring(self, scope: Any, now: int) -> None:
        if self._alarms.get(scope, now) <= now:
            self._alarms.pop(scope, None)
        if self.trouble or (due := self.timers.get(scope)) is None:
            return
        if max(due, self._not_before.get(scope, due)) > now:
            self._set_timer(scope, due)
            return
        self.host.metrics.timer_lateness_seconds.observe((now - due) / 1000)
        self.submit(Tick(scope=scope), "system")
        if self.trouble:
            # Its timer is due again as soon as the event is reloaded, which would keep the other pods waiting too.
            self._not_before[scope] = now + RETRY_TIMER_MS

    # Sockets

    def attach(self, listener: Listener) -> None:
        if not self.audience.topics:
            self.host.watch_sockets(self)
        self.audience.add(listener)
        self._ever_online.add(listener.actor)
        self.submit(Presence(actor=listener.actor, online=True), "system")
        if self.is_waiting:
            listener.send(frames.trouble(self.trouble or "database"))
        else:
            self._show([listener])

    def detach(self, listener: Listener) -> None:
        if self.audience.remove(listener) and not self.host.closing:
            self.submit(Presence(actor=listener.actor, online=False), "system")

    def _ask(self, actors: Sequence[str], now: int) -> None:
        for listener in self.audience.topics:
            if listener.actor in actors:
                listener.ask(now, partial(self.submit, Pong(actor=listener.actor, asked_at=now), "system"))

    def _tell_presence(self) -> None:
        for actor in self._ever_online:
            self.submit(Presence(actor=actor, online=actor in self.audience.online), "system")

    def watch(self, listener: Listener, topics: Sequence[str]) -> None:
        if not self.trouble:
            self.engine.topics(listener.actor, topics)
        listener.watch = topics
        if not self.is_waiting:
            self._show([listener])

    def refresh(self) -> None:
        """Sends everybody their whole view."""
        self._show(list(self.audience.topics))

    def expel_revoked(self) -> None:
        for listener in list(self.audience.topics):
            if self.state.keyring.actor(listener.token_hash) != listener.actor:
                self._expel(listener, self.state.keyring.why_revoked(listener.token_hash) or refusals.revoked())

    def _show(self, listeners: list[Listener], writes: Sequence[Write] = ()) -> None:
        if self.trouble:
            return
        try:
            post = self.audience.views(self.engine, self._regroup(listeners), self.host.now())
        except Exception:
            self.fault("view")
        else:
            self._finish(None, writes, post, None, NO_RESULT)

    def _regroup(self, listeners: Iterable[Listener]) -> dict[Listener, Sequence[str]]:
        found: dict[Listener, Sequence[str]] = {}
        for listener in listeners:
            try:
                found[listener] = self._topics(listener)
            except Refusal as refusal:
                self.audience.mute(listener)
                asyncio.get_running_loop().call_soon(self._expel, listener, refusal)
            else:
                if look := look_by_watching(self.engine.event, listener.actor, found[listener]):
                    asyncio.get_running_loop().call_soon(self.submit, look, "system")
        return found

    def _topics(self, listener: Listener) -> Sequence[str]:
        """Gives a listener's topics. If a watched one has ended or become secret, it gets only its own."""
        try:
            return self.engine.topics(listener.actor, listener.watch)
        except Refusal:
            return self.engine.topics(listener.actor)

    def _expel(self, listener: Listener, refusal: Refusal) -> None:
        self.detach(listener)
        self._finish(None, (), [], lambda why: listener.dismiss(why if isinstance(why, Refusal) else refusal), refusal)

    # Trouble

    def begin(self, state: Loaded, outage: Outage | None) -> None:
        """Goes on from a state that was just loaded."""
        self.state, self.trouble, self.timers = state, None, {}
        self._summary = summarise(state.engine.event)
        for listener in self.audience.topics:
            self.audience.mute(listener)
        for scope, due in self.engine.timers().items():
            self._set_timer(scope, due)
        if outage and self.engine.event.stage != "done":
            self.submit(outage, "system")
        self.expel_revoked()
        self._tell_presence()
        if self.audience.topics:
            # A real write first, so that nobody is told that all is well while the disk is still full.
            self._show(list(self.audience.topics), [partial(events.touch, event_id=self.id, now=self.host.now())])

    def fault(self, doing: str) -> None:
        logger.exception("An event failed and is reloaded", extra={"event": self.id, "doing": doing})
        self.host.metrics.faults.inc()
        self.suspend("fault")

    def suspend(self, cause: str) -> None:
        self.trouble = cause
        self.announce(cause)
        self.host.recover(self)

    def announce(self, cause: str) -> None:
        deliver([(list(self.audience.topics), frames.trouble(cause))])

    def close(self, why: Refusal) -> None:
        self.trouble = "closed"
        for listener in list(self.audience.topics):
            self.audience.remove(listener)
            listener.dismiss(why)


async def _answered(ask: Callable[[Answer], None]) -> Result:
    future: asyncio.Future[Result | Refusal] = asyncio.get_running_loop().create_future()
    ask(lambda result: None if future.done() else future.set_result(result))
    if isinstance(result := await future, Refusal):
        raise result
    return result


def _nothing(_: object) -> None:
    """A write that makes the writer check the epoch."""
