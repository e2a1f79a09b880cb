"""The state of an event. It is built by applying the event's facts in order."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar, Protocol, TypeVar, cast

from boosterpod.draft.core.changes import Changes
from boosterpod.draft.core.people import Judge, Player
from boosterpod.draft.core.sections import ARMY, BOX, PICK, PLAYER, POD, POOL, TURN
from boosterpod.draft.core.settings import Settings
from boosterpod.draft.games import GAMES
from boosterpod.draft.games.formats import ROUND_STAGES, Format, StageName, Terms
from boosterpod.draft.games.game import Game
from boosterpod.draft.refusal import Param, Refusal
from boosterpod.draft.rules.armies.army import Army
from boosterpod.draft.rules.armies.legality import ArmyRules
from boosterpod.draft.rules.boxes.box import Box, Packing
from boosterpod.draft.rules.catalog.entry import Entry, Piece
from boosterpod.draft.rules.pods.pod import Pod
from boosterpod.draft.rules.rounds.settings import Departure

T = TypeVar("T")


@dataclass(frozen=True, slots=True, kw_only=True)
class AuditEntry:
    at: int
    actor: str
    action: str
    pod: int | None
    player: str | None
    details: dict[str, Param]
    reason: str
    quiet: bool
    disclosed: bool
    names: dict[str, str]


class StageTraits(Protocol):
    """What the state needs to know of a stage."""

    by_pod: ClassVar[bool]


@dataclass(kw_only=True)
class Event:
    id: str
    settings: Settings = field(default_factory=lambda: Settings(game=""))
    build_total: int = 0
    house_rules: tuple[Departure, ...] = ()
    seeded: bool = False
    hosted: bool = False
    """Whether somebody without the organiser key made it as an online night."""
    stage: StageName = "lobby"
    archived: bool = False
    play_began: bool = False
    """Round 1 has been published: armies are final, and their public sheets are out."""

    players: dict[str, Player] = field(default_factory=dict)
    registered: int = 0
    """How many players have ever registered. It counts removed ones too, so that no id is used twice."""
    names: dict[str, list[str]] = field(default_factory=dict)
    """The players of each name, by `names.name_key`."""
    judges: dict[str, Judge] = field(default_factory=lambda: {"j1": Judge(id="j1")})
    head_judge: str = "j1"
    online: set[str] = field(default_factory=set)
    audit: list[AuditEntry] = field(default_factory=list)

    pods: dict[int, Pod] = field(default_factory=dict)
    boxes: dict[str, Box] = field(default_factory=dict)
    dealt: Counter[str] = field(default_factory=Counter)
    """Copies taken from a collection, by entry key."""
    typed_entries: dict[str, Entry] = field(default_factory=dict)
    """Pieces that no catalogue knew."""
    typed_pools: dict[str, str] = field(default_factory=dict)
    """By player, the box that holds what they typed in or listed."""
    carried_pools: dict[str, str] = field(default_factory=dict)
    """By player, the box that holds what they bring from a sealed league's earlier nights."""
    armies: dict[str, Army] = field(default_factory=dict)

    parts: dict[type, Any]
    """The features' own state."""
    stages: Mapping[StageName, StageTraits] = field(compare=False, repr=False)
    """Every stage that any format can have. `kernel.stage_named` gives them with their type."""
    changes: Changes = field(default_factory=Changes, compare=False, repr=False)

    @property
    def game(self) -> Game:
        return GAMES[self.settings.game]

    @property
    def format(self) -> Format:
        return self.terms.format

    @property
    def terms(self) -> Terms:
        return GAMES[self.settings.game].formats[self.settings.format]

    @property
    def army_rules(self) -> ArmyRules:
        return self.terms.armies or self.game.armies

    @property
    def is_sanctioned(self) -> bool:
        """Tells whether the book allows all the house rules. A judge may play only if a second judge does not."""
        allowed = self.terms.sanctions
        if all(judge.player or judge.removed for judge in self.judges.values()):
            allowed -= {"judge-plays"}
        return all(rule.code in allowed for rule in self.house_rules)

    @property
    def pods_are_running(self) -> bool:
        return self.stages[self.stage].by_pod

    @property
    def in_rounds(self) -> bool:
        return self.stage in ROUND_STAGES

    @property
    def sheets_are_out(self) -> bool:
        return self.play_began or self.stage == "done"

    def part(self, kind: type[T]) -> T:
        return cast(T, self.parts[kind])

    def player(self, player: str) -> Player:
        if player not in self.players:
            raise Refusal("no-such-player", "This event has no such player.")
        return self.players[player]

    def holder_of(self, actor: str) -> int:
        """Counts the people who had this seat before its present player. With the seat's id, that names a person."""
        return len(self.players[actor].predecessors) if actor in self.players else 0

    def pod(self, number: int) -> Pod:
        if number not in self.pods:
            raise Refusal("no-such-pod", "This event has no such pod.")
        return self.pods[number]

    def box(self, box: str) -> Box:
        if box not in self.boxes:
            raise Refusal("no-such-box", "This event has no such box.")
        return self.boxes[box]

    def pod_of(self, player: str) -> Pod:
        if (number := self.players[player].pod) is None:
            raise Refusal("not-seated", "This player has no seat in a pod.")
        return self.pods[number]

    def running_pod(self, player: str) -> Pod | None:
        """Gives the player's pod while the pods are running. At other times, and for a late entry, it gives None."""
        number = self.players[player].pod
        return self.pods[number] if number is not None and self.pods_are_running else None

    def is_online(self, player: Player) -> bool:
        return player.id in self.online or player.judge in self.online

    def active(self, pod: Pod) -> list[Player]:
        """Lists the players who have not left the pod, clockwise."""
        return [player for seat in pod.seats if not (player := self.players[seat]).dropped]

    def gained(self, player: str) -> list[Piece]:
        """Lists the pieces that a player has picked in a draft, or has opened and kept in sealed (rules 1)."""
        if (number := self.players[player].pod) is None:
            return []
        pod = self.pods[number]
        if self.format.open_table:
            return [piece for unit in pod.picked.get(player, ()) for piece in unit.pieces]
        laid = (self.boxes[box] for box in pod.boxes.get(player, ()) if box in pod.laid and box not in pod.opening)
        return [piece for box in laid if not box.has_left for piece in box.pieces]

    def carried(self, player: str) -> list[Piece]:
        return self.boxes[self.carried_pools[player]].pieces if player in self.carried_pools else []

    def pool(self, player: str) -> dict[str, Piece]:
        typed = self.boxes[self.typed_pools[player]].pieces if player in self.typed_pools else []
        return {piece.id: piece for piece in (*self.carried(player), *self.gained(player), *typed)}

    def issue_box(self, player: str, packing: Packing) -> None:
        box = Box(id=f"b{len(self.boxes) + 1}", owner=player, packing=packing)
        self.boxes[box.id] = box
        self.pod_of(player).boxes[player].append(box.id)

    def require_stage(self, *stages: StageName) -> None:
        """Refuses in any other stage. "rounds" stands for every stage in which rounds are played."""
        if self.stage not in stages and not (self.in_rounds and "rounds" in stages):
            raise Refusal("wrong-stage", "The event is not at the stage for that.", stage=self.stage)

    def touch_player(self, player: str) -> None:
        self.changes.touch(PLAYER, player)
        if (number := self.players[player].pod) is not None:
            self.touch_pod(self.pods[number])

    def touch_pod(self, pod: Pod) -> None:
        self.changes.touch(POD, pod.number)
        if not pod.is_drafting:
            # Each army shows the clock.
            self.changes.touch(ARMY, *pod.seats)
        self.touch_turn(pod)

    def touch_turn(self, pod: Pod) -> None:
        self.changes.touch(TURN, pod.number)
        if self.pods_are_running:
            self.changes.wake(pod.number)

    def touch_table(self, pod: Pod) -> None:
        """Rebuilds the pod's table and shows it anew. This is needed when earlier steps or boxes have been changed."""
        before = list(pod.units)
        pod.refold(self.boxes, open_table=self.format.open_table)
        self.changes.touch(PICK, *((pod.number, unit) for unit in (*before, *pod.units)))
        self.changes.touch(BOX, *(box for boxes in pod.boxes.values() for box in boxes))
        self.changes.touch(ARMY, *pod.seats)
        self.changes.touch(POOL, *pod.seats)
        self.touch_pod(pod)
