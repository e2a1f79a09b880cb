"""The parts that an event is made of: commands, facts, stages and sections, and the feature that lists them."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, cast

from typing_extensions import dataclass_transform

from boosterpod.draft.chance import Chance
from boosterpod.draft.core.sections import Id, SectionName
from boosterpod.draft.core.state import Event
from boosterpod.draft.games.formats import StageName
from boosterpod.draft.rules.armies.army import Lineup
from boosterpod.draft.rules.armies.legality import Problem
from boosterpod.draft.rules.catalog.catalog import Catalog
from boosterpod.draft.rules.catalog.entry import Entry


@dataclass(slots=True)
class Context:
    actor: str
    now: int
    catalog: Catalog
    find_chance: Callable[[], Chance] = field(repr=False)
    secret: bytes = field(repr=False)
    """What the event's seeds are made from. Draws use `chance`."""
    result: dict[str, str] = field(default_factory=dict)
    """What the sender is told, such as a new player's id."""
    on_behalf: str | None = None
    """The player for whom the sender acts, if that is somebody else."""

    @property
    def chance(self) -> Chance:
        """Works out the event's present chance. Few commands draw anything, so it is not done beforehand."""
        return self.find_chance()


def _make_dataclass(cls: type) -> None:
    """Leaves it to the type checker to forbid changes, because `frozen` makes building one three times as slow."""
    dataclass(kw_only=True, unsafe_hash=True)(cls)


@dataclass_transform(frozen_default=True, kw_only_default=True)
class Fact:
    """Something that happened, with its outcome.

    Facts are stored for ever, so a field may be added, but none is removed and no default changes.
    """

    type: ClassVar[str]
    logged: ClassVar[bool] = True
    """Whether it goes into the log. What must be erasable does not, and the server keeps it in a table of its own."""

    def __init_subclass__(cls, *, type: str) -> None:
        _make_dataclass(cls)
        cls.type = type

    def apply(self, event: Event, now: int) -> None:
        """Changes the event, and must not fail. It tells `event.changes` what to show anew and which scopes to wake."""
        raise NotImplementedError


Facts = Sequence[Fact]


@dataclass_transform(frozen_default=True, kw_only_default=True)
class Command:
    """A request to change the event. A subclass without a `type` is only a base class for other commands."""

    type: ClassVar[str]
    roles: ClassVar[frozenset[str]]
    audited: ClassVar[bool] = True
    """Whether it goes into the audit trail when a judge sends it."""
    quiet: ClassVar[bool] = False
    """Whether it is only written to the audit trail, with no notice for the players."""
    shown: ClassVar[tuple[str, ...]] = ()
    """The fields that everybody may read in the audit entry, besides `pod` and `player`."""
    after_the_end: ClassVar[bool] = False

    def __init_subclass__(cls, *, type: str = "", roles: Iterable[str] = ("judge",)) -> None:
        _make_dataclass(cls)
        if type:
            cls.type, cls.roles = type, frozenset(roles)

    def decide(self, event: Event, context: Context) -> Facts:
        """Returns the facts that the command brings about, or raises a refusal. It must not change the event."""
        raise NotImplementedError


class JudgeCommand(Command):
    reason: str = ""
    confirmed: str | None = None
    """The code of the consequences that the judge agreed to, or "" for none. If it is None, the judge is not asked."""


class SeatCommand(Command):
    """A command for one player. That player sends it, or a judge or the pod's tablet sends it and names the player."""

    player: str | None = None
    reason: str = ""


class Stage:
    """One part of an event's life, such as the draft or the rounds.

    A stage is divided into scopes, such as its pods. Each scope moves on by itself and has one timer.
    """

    name: ClassVar[StageName]
    by_pod: ClassVar[bool] = False
    """Whether the players sit in their pods during this stage. Its scopes are then the pods' numbers."""
    round_begins_with: ClassVar[tuple[str, ...]] = ()
    """The types of the commands that begin a new round of this stage."""
    can_go_on: ClassVar[bool] = False
    """Whether a judge can reopen an event that ended by itself in this stage."""

    def __init_subclass__(cls, *, name: StageName) -> None:
        cls.name = name

    def is_skipped(self, event: Event) -> bool:
        """Tells whether this event's settings leave the stage out."""
        return False

    def scopes(self, event: Event) -> Iterable[int]:
        return (0,)

    def follow(self, event: Event, scope: int, context: Context) -> Facts:
        """Returns the facts that come next without any command, such as the start of the next turn.

        The engine calls it for each woken scope, again and again until it returns nothing.
        """
        return ()

    def due(self, event: Event, scope: int) -> int | None:
        """Gives the time at which `follow` must be called if nobody acts, such as the end of a turn."""
        return None

    def after_outage(self, event: Event, since: int, now: int, *, restart: bool) -> None:
        """Gives the clocks back the time that an outage cost. It is called while a fact is applied."""

    def follow_after_the_end(self, event: Event) -> Facts:
        """Returns the facts that result from a judge's corrections to an event that ended in this stage."""
        return ()

    def after_reopening(self, event: Event) -> None:
        """Keeps a reopened event from ending again at once. It is called while a fact is applied."""

    def forget_round(self, event: Event, number: int) -> None:
        """Drops what this stage holds of a round that was withdrawn. It is called while a fact is applied."""

    def after_pairing(self, event: Event) -> None:
        """Marks what to show anew when a round is published or a game moves. It is called while a fact is applied."""

    def after_game_change(self, event: Event, players: Sequence[str]) -> None:
        """Marks what to show anew because these players' game has changed. It is called while a fact is applied."""

    def after_seat_change(self, event: Event, player: str) -> None:
        """Marks what to show anew when a player leaves, returns or is renamed. It is called while a fact is applied."""
        event.changes.touch_everything()

    def after_drop(self, event: Event, player: str, now: int) -> None:
        """Takes a player who has left out of this stage. It is called while a fact is applied."""

    def after_return(self, event: Event, player: str, now: int) -> None:
        """Puts a player who has come back into this stage again. It is called while a fact is applied."""

    def after_new_owner(self, event: Event, player: str) -> None:
        """Forgets what was private to the person who had this seat. It is called while a fact is applied."""

    def device_came_back(self, event: Event, actor: str, now: int) -> Facts:
        """Returns the facts that result when one of this actor's devices connects."""
        return ()

    def let_player_finish(self, event: Event, player: str) -> Facts:
        """Lets a player who returns to the event finish what they left unfinished in this stage."""
        return ()

    def topics(self, event: Event, actor: str) -> Iterable[str]:
        """Gives the topics that this actor is subscribed to. It is asked in every stage of the event."""
        return ()

    def may_watch(self, event: Event, actor: str, topic: str) -> bool:
        return False

    def army_problems(self, event: Event, player: str, lineup: Lineup) -> Iterable[Problem]:
        """Lists what this stage finds wrong with an army, beyond the game's army rules."""
        return ()

    def suggest_list(self, event: Event, player: str, legal: Sequence[Entry]) -> list[Entry] | None:
        """Chooses the pieces that a bot brings to this stage. None means any army near the build total."""
        return None

    def record(self, event: Event) -> Mapping[str, Any]:
        """Gives the fields that this stage adds to the event record."""
        return {}


def stage_named(event: Event, name: StageName) -> Stage:
    return cast(Stage, event.stages[name])


def format_stages(event: Event) -> list[Stage]:
    """Gives the stages of this event's format, between the lobby and the end."""
    return [stage_named(event, name) for name in event.format.stages]


Shown = Iterable[tuple[str, str, Any]]
"""Triples of topic, key and value. A key never changes its topic, and a value is not modified once it is shown."""


@dataclass(frozen=True, slots=True)
class Section:
    """Shows one kind of thing, such as a box. It is shown anew when a fact touches it."""

    name: SectionName[Any]
    render: Callable[[Event, Any], Shown]
    ids: Callable[[Event], Iterable[Any]]
    shapes: Mapping[str, type]
    """The shape of each view value, by the part of its key before the first slash."""
    settled: bool
    """Whether it looks the same in every stage, so that a new stage need not show it anew."""


def section(
    name: SectionName[Id], ids: Callable[[Event], Iterable[Id]], shapes: Mapping[str, type], *, settled: bool = False
) -> Callable[[Callable[[Event, Id], Shown]], Section]:
    """Makes a section of a function that shows one thing, and that shows nothing once the thing is gone."""
    return lambda render: Section(name, render, ids, shapes, settled)


def once(event: Event) -> tuple[None]:
    """Gives the ids for a section that shows only one thing in an event."""
    return (None,)


@dataclass(frozen=True, slots=True, kw_only=True)
class Feature:
    """All that one folder adds to an event. What is not listed here cannot be sent, stored or shown."""

    commands: tuple[type[Command], ...] = ()
    facts: tuple[type[Fact], ...] = ()
    stages: tuple[Stage, ...] = ()
    sections: tuple[Section, ...] = ()
    parts: tuple[type, ...] = ()
    """The classes that hold the feature's own state. Each needs no arguments, and is found with `Event.part`."""
    topics: Callable[[Event, str], Iterable[str]] | None = None
    """Gives the further topics that an actor is subscribed to, for a feature that has no stage."""
