"""Holds the events that this process runs.

It loads them, fires their timers, reloads them after a fault and frees them.
"""

import asyncio
import logging
from collections.abc import Callable, Coroutine
from contextlib import suppress
from functools import partial
from typing import Any

from sqlalchemy.exc import SQLAlchemyError

from boosterpod.draft.core.system import Outage
from boosterpod.draft.refusal import Refusal
from boosterpod.server import limits
from boosterpod.server.live import refusals
from boosterpod.server.live.event import LiveEvent
from boosterpod.server.live.loading import Loaded, load
from boosterpod.server.live.metrics import Metrics
from boosterpod.server.live.timeline import Alarms, Source
from boosterpod.server.live.writer import Lease, Loss, Writer
from boosterpod.server.store import events
from boosterpod.server.store.database import Database
from boosterpod.server.workers import Workers

logger = logging.getLogger("boosterpod")

STALL_MS = 500
"""A stall longer than this gives the clocks their time back. A shorter one is covered by a pick's grace."""
SLOW_COMMIT_MS = 1500
IDLE_MS = 5 * 60_000
IDLE_WHEN_DONE_MS = 10_000
KEYLESS_KEPT_MS = limits.KEYLESS_KEPT_DAYS * 24 * 60 * 60_000
RETRY_SECONDS = 0.5


class Hub:
    def __init__(self, database: Database, now: Source) -> None:
        self.database = database
        self.now = now
        self.metrics = Metrics()
        self.workers = Workers()
        self.writer = Writer(database, now, self.metrics, self._lost)
        self.alarms = Alarms(now, self.ring)
        self.events: dict[str, LiveEvent] = {}
        self.held_since: int | None = None
        """When a commit began to hang. Until it ends, no timer fires and no command is taken."""
        self.closing = False
        self.after_loading: Callable[[LiveEvent], None] = lambda _: None
        self._alive_at = now()
        self._loading: dict[str, asyncio.Task[LiveEvent]] = {}
        self._recovering: set[LiveEvent] = set()
        self._swept: set[LiveEvent] = set()
        self._one_reload = asyncio.Lock()
        self._tasks: set[asyncio.Task[None]] = set()
        self.metrics.events.set_function(lambda: len(self.events))
        self.metrics.sockets.set_function(lambda: sum(len(live.audience.topics) for live in self.events.values()))

    def start(self) -> None:
        self._alive_at = self.now()
        self.spawn(self._keep_time())
        self.spawn(self._keep_tidy())

    async def close(self) -> None:
        self.closing = True
        self.alarms.stop()
        for task in self._tasks:
            task.cancel()
        self.stamp()
        for live in self.events.values():
            live.close(refusals.try_again())
        with suppress(TimeoutError):
            await asyncio.wait_for(self.writer.close(), 5)

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    # Taking events and letting them go

    async def get(self, event_id: str) -> LiveEvent:
        """Gives a running event, and loads it if need be. Only such a request makes this process take an event over."""
        if live := self.events.get(event_id):
            live.active_at = self.now()
            return live
        if event_id not in self._loading:
            self._loading[event_id] = asyncio.create_task(self._take(event_id))
        return await asyncio.shield(self._loading[event_id])

    def adopt(self, state: Loaded) -> None:
        """Runs an event that was just stored, unless a request has already loaded it."""
        if state.head.id not in self.events and state.head.id not in self._loading and not self.closing:
            self.events[state.head.id] = live = LiveEvent(self, state)
            live.begin(state, None)

    async def _take(self, event_id: str) -> LiveEvent:
        try:
            state = await asyncio.to_thread(load, self.database, event_id)
            if state is None:
                raise refusals.no_such_event()
            if self.closing:
                raise refusals.try_again()
            self.check_for_stall()
            live = LiveEvent(self, state)
            live.begin(state, Outage(since=state.last_alive, restart=True))
        except Refusal:
            raise
        except SQLAlchemyError:
            raise refusals.try_again() from None
        except Exception:
            logger.exception("An event cannot be loaded", extra={"event": event_id})
            raise refusals.broken_event() from None
        finally:
            del self._loading[event_id]
        self.events[event_id] = live
        self.after_loading(live)
        return live

    def drop(self, live: LiveEvent, why: Refusal) -> None:
        if self.events.get(live.id) is live:
            del self.events[live.id]
        live.state.lease.lost = True
        live.close(why)

    def release_idle(self) -> None:
        now = self.now()
        quiet = [live for live in self.events.values() if now - live.active_at > IDLE_WHEN_DONE_MS]
        for live in [live for live in quiet if not live.audience.topics]:
            patience = IDLE_WHEN_DONE_MS if live.engine.event.stage == "done" else IDLE_MS
            ticking = not live.trouble and bool(live.timers or (live.follower and live.follower.is_busy))
            if now - live.active_at > patience and not ticking and not live.state.lease.waiting:
                self.drop(live, refusals.try_again())

    # Time

    def check_for_stall(self) -> int:
        """Returns the time. If the server or its database has stalled, every clock first gets that time back."""
        now, since = self.now(), self._alive_at
        self._alive_at = now
        if now - since > STALL_MS and self.held_since is None:
            self.reset_stall_check()
            self._give_time_back(since)
        elif (busy_since := self.writer.busy_since) is not None and now - busy_since > SLOW_COMMIT_MS:
            if self.held_since is None:
                self.held_since = busy_since
                for live in self.events.values():
                    live.announce("database")
        elif self.held_since is not None:
            since, self.held_since = self.held_since, None
            self._give_time_back(since)
            for live in list(self.events.values()):
                live.refresh()
            self.alarms.arm()
        return now

    def reset_stall_check(self) -> None:
        """Keeps the time that has just passed from counting as a stall or as a slow commit."""
        self._alive_at = self.now()
        if self.writer.busy_since is not None:
            self.writer.busy_since = self._alive_at

    def _give_time_back(self, since: int) -> None:
        logger.warning("The server stalled, and clocks get the time back", extra={"ms": self.now() - since})
        self.metrics.stalls.inc()
        for live in list(self.events.values()):
            if live.engine.event.stage != "done":
                self.reset_stall_check()
                live.submit(Outage(since=since, restart=False), "system")

    def ring(self) -> None:
        self.check_for_stall()
        if self.held_since is None and not self.closing:
            for event_id, scope in self.alarms.take_due():
                if live := self.events.get(event_id):
                    live.ring(scope, self.now())

    def stamp(self) -> None:
        """Stores that the events were running until now, and finds out which of them another server has taken."""
        self.check_for_stall()
        self.writer.stamp([live.state.lease for live in self.events.values() if not live.is_waiting])

    async def _keep_time(self) -> None:
        while True:
            for _ in range(10):
                await asyncio.sleep(0.1)
                # The loop's timers stand still while a laptop sleeps, so the one that `alarms` has set may be late.
                self.ring()
                # Freeing an event takes a millisecond, so a second's worth at once would be felt.
                self.release_idle()
            self.stamp()

    def watch_sockets(self, live: LiveEvent) -> None:
        """Checks an event's sockets every second.

        Each event has its own timer, which spreads out a busy server's pings.
        """
        if live not in self._swept:
            self._swept.add(live)
            asyncio.get_running_loop().call_later(1, self._sweep, live)

    def _sweep(self, live: LiveEvent) -> None:
        self._swept.discard(live)
        urgent = live.engine.event.stage == "lobby" or live.engine.event.pods_are_running
        for listener in list(live.audience.topics):
            listener.check_alive(urgent)
        if live.audience.topics:
            self.watch_sockets(live)

    async def tidy(self) -> None:
        await self.database.write(partial(events.tidy, practice_before=self.now() - KEYLESS_KEPT_MS))

    async def _keep_tidy(self) -> None:
        while True:
            await asyncio.sleep(60)
            with suppress(SQLAlchemyError):
                await self.tidy()
            await asyncio.sleep(3600)

    # Trouble

    def _lost(self, lease: Lease, loss: Loss) -> None:
        live = self.events.get(lease.event)
        if live is None or live.state.lease is not lease:
            return
        if loss is Loss.DISPLACED:
            logger.info("An event has left this server", extra={"event": live.id})
            self.drop(live, refusals.try_again())
        else:
            live.suspend("database")

    def recover(self, live: LiveEvent) -> None:
        if live not in self._recovering and not self.closing:
            self._recovering.add(live)
            self.spawn(self._reload(live))

    async def _reload(self, live: LiveEvent) -> None:
        """Loads an event again after trouble. If another server has taken it meanwhile, the clients must go there."""
        patience = RETRY_SECONDS
        try:
            while live.trouble and self.events.get(live.id) is live:
                await asyncio.sleep(patience)
                if live.state.lease.waiting:
                    continue
                live.state.lease.lost = True
                try:
                    # One at a time, so that many events waiting for a dead database do not use up the threads.
                    async with self._one_reload:
                        state = await asyncio.to_thread(load, self.database, live.id, live.state.lease.epoch)
                    self.check_for_stall()
                    if state is None:
                        self.drop(live, refusals.try_again())
                    elif self.events.get(live.id) is live:
                        live.begin(state, Outage(since=state.last_alive, restart=False))
                        patience = min(2 * patience, 30)
                except SQLAlchemyError:
                    continue
                except Exception:
                    logger.exception("An event cannot be loaded", extra={"event": live.id})
                    self.drop(live, refusals.broken_event())
        finally:
            self._recovering.discard(live)
