"""An event of four connected players at each kind of moment that has commands of its own."""

from contextlib import contextmanager

from tests.server.drafts import Draft


def to_the_rounds(draft):
    for player in draft.devices:
        draft.judge.do("accept-army", player=player, by_bot=True)
    draft.judge.do("pair-round", round=1)
    draft.judge.do("publish-round", round=1)


MOMENTS = {
    "lobby": ({"started": False}, None),
    "picking": ({}, Draft.pick),
    "real boxes": ({"source": "real", "game": "mage-knight"}, None),
    "clock only": ({"source": "clock-only"}, None),
    "construction": ({"format": "sealed"}, None),
    "rounds": ({"format": "sealed"}, to_the_rounds),
    "brought armies": ({"format": "constructed"}, None),
}


@contextmanager
def draft_at(server, moment):
    setup, then = MOMENTS[moment]
    with Draft(server, seed=1, **setup) as draft:
        if then:
            then(draft)
        yield draft
