"""What clients see of the event and its people, and the parts that several features show.

Each shape names its key and that key's topic.
"""

from collections.abc import Sequence

from typing_extensions import NotRequired, TypedDict  # noqa: UP035 - pydantic needs these before Python 3.12

from boosterpod.draft.core.settings import Settings
from boosterpod.draft.refusal import Param
from boosterpod.draft.rules.armies.army import ArmyStatus


class Remark(TypedDict):
    """A house rule, or what is wrong with an army. Clients word `code` and `params`; `message` is the English."""

    code: str
    section: str
    message: str
    params: dict[str, Param]


class EventView(TypedDict):
    """`event`, for everybody. A `build_total` of 0 is none. `kinds` are in display order."""

    id: str
    name: str
    game: str
    format: str
    stage: str
    stages: list[str]
    settings: Settings
    build_total: int
    house_rules: list[Remark]
    sanctioned: bool
    seeded: bool
    hosted: bool
    archived: bool
    open_table: bool
    rare_choice: bool
    play_began: bool
    kinds: list[str]
    figure_kinds: list[str]
    pods: int
    pod_size: int


class JudgeView(TypedDict):
    """`judge/<id>`, for everybody. `player` is the seat of a host who plays."""

    id: str
    name: str
    head: bool
    player: str | None
    sees_secrets: bool


class PlayerView(TypedDict):
    """A player, sent as `player/<id>` in `roster`, as `seat/<id>` in their pod, and as `me/<id>` in `player/<id>`."""

    id: str
    name: str
    pod: int | None
    bot: bool
    has_device: bool
    checked_in: bool
    dropped: bool
    online: bool
    offline_since: int | None
    calling: bool
    army: ArmyStatus | None
    faction: NotRequired[str]


class RegistrationView(TypedDict):
    """`registration/<player>`, for judges. `namesake` warns that another player has this name.

    Such players have a number after their name in every other view. `given_name` is the name without it.
    `name_key` is equal for all the ways to write one name.
    """

    player_id: str | None
    club: str | None
    namesake: bool
    given_name: str
    name_key: str


class PieceView(TypedDict):
    """One figure or card. `key` finds it in the event's catalogue, and fields that the list lacks are left out.

    `set`, `number` and `rarity` are also left out for generated boxes, where nobody has a real figure to look for.
    """

    id: str
    key: str
    name: str
    kind: str
    points: int
    set: NotRequired[str]
    number: NotRequired[str]
    factions: NotRequired[Sequence[str]]
    rank: NotRequired[str]
    fit: NotRequired[str]
    rarity: NotRequired[str]
    unique: NotRequired[bool]
    alter_ego: NotRequired[str]
    restricted: NotRequired[bool]


class NeedView(TypedDict):
    """`need/<anything>`, for judges: something that waits for one of them."""

    kind: str
    pod: NotRequired[int | None]
    player: NotRequired[str]
    box: NotRequired[str]
    round: NotRequired[int]
    table: NotRequired[int]
    since: NotRequired[int]
    note: NotRequired[str]
