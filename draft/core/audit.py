"""The trail of what judges did: who, when and why. Players see that it happened."""

from dataclasses import field, replace

from typing_extensions import TypedDict

from boosterpod.draft.core.access import host_plays, may_see_all
from boosterpod.draft.core.kernel import Command, Context, Fact, Facts, JudgeCommand, Shown, format_stages, section
from boosterpod.draft.core.names import names_of
from boosterpod.draft.core.people import note
from boosterpod.draft.core.sections import AUDIT, DISCLOSURE
from boosterpod.draft.core.state import AuditEntry, Event
from boosterpod.draft.refusal import Param


class NoticeView(TypedDict):
    """`notice/<n>`, for the pod concerned or else for everybody. `action` is the type of the judge's command.

    `names` has the players and judges of this line, by id, as they were called at that time.
    """

    at: int
    actor: str
    action: str
    pod: int | None
    player: str | None
    details: dict[str, Param]
    names: dict[str, str]


class AuditView(NoticeView):
    """`audit/<n>`, for judges."""

    reason: str


class Audited(Fact, type="audited"):
    actor: str
    action: str
    pod: int | None = None
    player: str | None = None
    details: dict[str, Param] = field(default_factory=dict)
    reason: str = ""
    quiet: bool = False
    disclosed: bool = False
    """Whether the action touched a player's secrets. If a host plays, that player is told of it."""
    names: dict[str, str] = field(default_factory=dict)
    """The names that people had before this command renamed or removed them."""

    def apply(self, event: Event, now: int) -> None:
        names = _named_in(event, self.actor, self.player, self.details) | self.names
        event.audit.append(AuditEntry(at=now, **vars(replace(self, names=names))))
        event.changes.touch(AUDIT, len(event.audit))
        event.changes.touch(DISCLOSURE, len(event.audit))


def _named_in(event: Event, actor: str, player: str | None, details: dict[str, Param]) -> dict[str, str]:
    return names_of(event, actor, player, *(value for name, value in details.items() if name not in ("name", "text")))


def trail(event: Event, command: Command, context: Context) -> Facts:
    """Gives the audit entry for a command, if it needs one.

    A host's own picks need none, but a pause by a player on an online night does.
    """
    as_judge = context.actor in event.judges and (context.on_behalf or "player" not in command.roles)
    if not (as_judge or isinstance(command, JudgeCommand)):
        return ()
    unannounced = command.quiet or not command.audited
    in_secret = bool(context.on_behalf) and unannounced and may_see_all(event, context.actor)
    # An ended event shows a host every secret, which matters if it then goes on.
    disclosed = (in_secret or command.type == "reopen-event") and host_plays(event)
    if not (command.audited or disclosed):
        return ()
    box = event.boxes.get(getattr(command, "box", ""))
    player = event.players.get(context.on_behalf or getattr(command, "player", None) or (box.owner if box else ""))
    pod = getattr(command, "pod", None) or (player.pod if player else None)
    details = {name: value for name in command.shown if (value := getattr(command, name)) is not None}
    if (turn := details.get("turn")) and pod in event.pods and (count := event.pods[pod].count_of(turn)) != turn:
        details["turn_count"] = count
    entry = Audited(
        actor=context.actor,
        action=command.type,
        pod=pod if event.pods_are_running else None,
        player=player.id if player else None,
        details={name: note(value) if isinstance(value, str) else value for name, value in details.items()},
        reason=note(getattr(command, "reason", "")),
        quiet=unannounced,
        disclosed=disclosed,
        names=_named_in(event, context.actor, player.id if player else None, details),
    )
    return [entry]


class Announce(JudgeCommand, type="announce"):
    """Sends a message to everybody, or to one pod. They read it in the notice that the audit entry makes."""

    text: str
    pod: int | None = None

    shown = ("text",)
    after_the_end = True

    def decide(self, event: Event, context: Context) -> Facts:
        note(self.text, required=True)
        if self.pod is not None:
            event.require_stage(*(stage.name for stage in format_stages(event) if stage.by_pod))
            event.pod(self.pod)
        return ()


@section(AUDIT, lambda event: range(1, len(event.audit) + 1), {"audit": AuditView, "notice": NoticeView}, settled=True)
def audit(event: Event, number: int) -> Shown:
    entry = event.audit[number - 1]
    notice = NoticeView(
        at=entry.at,
        actor=entry.actor,
        action=entry.action,
        pod=entry.pod,
        player=entry.player,
        details=entry.details,
        names=entry.names,
    )
    yield "judges", f"audit/{number}", AuditView(**notice, reason=entry.reason)
    if not entry.quiet:
        yield "event" if entry.pod is None else f"pod/{entry.pod}", f"notice/{number}", notice
