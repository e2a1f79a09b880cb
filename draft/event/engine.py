"""Runs every command: decides it, applies its facts, lets the stage move on, and works out the patches."""

from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from boosterpod.draft.core import access, audit, deal
from boosterpod.draft.core.changes import Changes
from boosterpod.draft.core.kernel import Command, Context, Fact
from boosterpod.draft.core.projection import Encode, Patches, Projection
from boosterpod.draft.core.state import Event
from boosterpod.draft.core.system import Tick
from boosterpod.draft.event import confirming as confirming
from boosterpod.draft.event.features import PARTS, SECTIONS, STAGES, TOPICS
from boosterpod.draft.games.formats import StageName
from boosterpod.draft.refusal import Refusal
from boosterpod.draft.rules.catalog.catalog import Catalog

Scope = tuple[StageName, int]
"""A stage, and one of its scopes."""


@dataclass(slots=True)
class Outcome:
    facts: list[Fact]
    patches: Patches
    timers: dict[Scope, int | None]
    """The new time of each timer that may have changed, or None for one that has stopped."""
    regrouped: bool
    result: dict[str, str]
    asked: list[str]


class Engine:
    def __init__(self, event_id: str, seed: bytes, catalog: Catalog, encode: Encode) -> None:
        self.event = Event(id=event_id, parts={kind: kind() for kind in PARTS}, stages=STAGES)
        self.catalog = catalog
        self._secret = seed
        self._projection = Projection(SECTIONS, encode)

    def replay(self, rows: Iterable[tuple[int, str, Iterable[Fact]]]) -> None:
        """Loads a stored event. It only applies facts, so today's rules and catalogue cannot change what happened."""
        for at, _, facts in rows:
            for fact in facts:
                fact.apply(self.event, at)
        self.event.changes = Changes()
        self._projection.update(self.event, Changes(everything=True, settled_too=True))

    def run(self, command: Command, actor: str, now: int) -> Outcome:
        """Runs one command. After a refusal nothing has changed; after any other exception the engine is unusable."""
        event = self.event
        context = Context(actor, now, self.catalog, partial(deal.chance_now, event, self._secret), self._secret)
        changes = event.changes = Changes()
        access.check(event, command, actor)
        facts = [*command.decide(event, context)]
        facts += audit.trail(event, command, context)
        confirming.require_confirmed(event, command, partial(self._try, facts, context))
        if isinstance(command, Tick) and command.scope[0] == event.stage:
            changes.wake(command.scope[1])
        timers: dict[Scope, int | None] = {}
        self._carry_out(facts, timers, context)
        if isinstance(command, Tick):
            timers.setdefault(command.scope, None)
        patches = self._projection.update(event, changes)
        return Outcome(facts, patches, timers, changes.regrouped, context.result, changes.asked)

    def _try(self, facts: list[Fact], context: Context, twin: Event) -> None:
        trial = copy(self)
        trial.event = twin
        trial._carry_out([*facts], {}, replace(context, find_chance=partial(deal.chance_now, twin, self._secret)))

    def _carry_out(self, facts: list[Fact], timers: dict[Scope, int | None], context: Context) -> None:
        """Applies the facts, then lets each woken scope move on. The facts that this brings are added to `facts`."""
        event, changes = self.event, self.event.changes
        name, all_woken = event.stage, False
        for fact in facts:
            fact.apply(event, context.now)
        while True:
            if name != event.stage:
                timers |= {(name, scope): None for scope in STAGES[name].scopes(event)}
                for fact in deal.reveal(event, name, self._secret):
                    fact.apply(event, context.now)
                    facts.append(fact)
                name, all_woken = event.stage, False
                changes.woken.clear()
            stage = STAGES[name]
            if changes.everything and not all_woken:
                changes.woken |= dict.fromkeys(stage.scopes(event))
                all_woken = True
            if not changes.woken:
                return
            scope = next(iter(changes.woken))
            if scope not in stage.scopes(event):
                # A fact that belongs to another stage has woken one of that stage's scopes.
                del changes.woken[scope]
                continue
            try:
                following = stage.follow(event, scope, context)
            except Refusal as refusal:
                if facts:
                    raise RuntimeError("A stage refused after facts were applied") from refusal
                raise
            if not following:
                del changes.woken[scope]
                timers[name, scope] = stage.due(event, scope)
            for fact in following:
                fact.apply(event, context.now)
            facts += following

    def timers(self) -> dict[Scope, int]:
        stage = STAGES[self.event.stage]
        dues = {scope: stage.due(self.event, scope) for scope in stage.scopes(self.event)}
        return {(stage.name, scope): due for scope, due in dues.items() if due is not None}

    def topics(self, actor: str, watch: Sequence[str] = ()) -> list[str]:
        found = access.topics(self.event, actor, watch)
        return found + [topic for topics_of in TOPICS for topic in topics_of(self.event, actor)]

    def view(self, topics: Iterable[str]) -> dict[str, Any]:
        """Gives all that these topics show now, by key and encoded."""
        return self._projection.view(topics)
