"""The trail of what judges did: who, when and why. Players see that it happened."""

from dataclasses import field

from boosterpod.draft.event.kernel import Command, Context, Fact, Facts, JudgeCommand, Shown, section
from boosterpod.draft.event.people import note
from boosterpod.draft.event.shapes import AuditView, NoticeView
from boosterpod.draft.event.state import AuditEntry, Event
from boosterpod.draft.refusal import Param


class Audited(Fact, type="audited"):
    actor: str
    action: str
    pod: int | None = None
    player: str | None = None
    details: dict[str, Param] = field(default_factory=dict)
    reason: str = ""
    quiet: bool = False

    def apply(self, event: Event, now: int) -> None:
        event.audit.append(AuditEntry(at=now, **vars(self)))
        event.changes.touch("audit", len(event.audit))


def trail(event: Event, command: Command, context: Context) -> Facts:
    """A host's own picks are no judge's action; a pause by a player on an online night is."""
    as_judge = context.actor in event.judges and (context.on_behalf or "player" not in command.roles)
    if not command.audited or not (as_judge or isinstance(command, JudgeCommand)):
        return ()
    box = event.boxes.get(getattr(command, "box", ""))
    player = event.players.get(context.on_behalf or getattr(command, "player", None) or (box.owner if box else ""))
    pod = getattr(command, "pod", None) or (player.pod if player else None)
    details = {name: value for name in command.shown if (value := getattr(command, name)) is not None}
    entry = Audited(
        actor=context.actor,
        action=command.type,
        pod=pod if event.stage == "pods" else None,
        player=player.id if player else None,
        details={name: note(value) if isinstance(value, str) else value for name, value in details.items()},
        reason=note(getattr(command, "reason", "")),
        quiet=command.quiet,
    )
    return [entry]


class Announce(JudgeCommand, type="announce"):
    """To all, or to one pod. Its notice is the announcement."""

    text: str
    pod: int | None = None

    shown = ("text",)
    after_the_end = True

    def decide(self, event: Event, context: Context) -> Facts:
        note(self.text, required=True)
        if self.pod is not None:
            event.require_stage("pods")
            event.pod(self.pod)
        return ()


@section(
    "audit", lambda event: range(1, len(event.audit) + 1), {"audit": AuditView, "notice": NoticeView}, settled=True
)
def audit(event: Event, number: int) -> Shown:
    entry = event.audit[number - 1]
    notice = NoticeView(
        at=entry.at, actor=entry.actor, action=entry.action, pod=entry.pod, player=entry.player, details=entry.details
    )
    yield "judges", f"audit/{number}", AuditView(**notice, reason=entry.reason)
    if not entry.quiet:
        yield "event" if entry.pod is None else f"pod/{entry.pod}", f"notice/{number}", notice
