"""`boosterpod bench`."""

import json
import sys
from time import perf_counter
from typing import Annotated, Any

from typer import Option

from boosterpod.bots.errors import BadInput
from boosterpod.server.cli.checking import AsJson
from boosterpod.server.cli.rehearse import failures_in_words

MOST_PODS, LARGEST_EVENT_PODS = 3000, 256
MOST_SECONDS = 7200
SWISS_ROUNDS = 6

SUITE_HELP = (
    "compare: saturation and paced load, on the server and the relay. saturation: only that half. "
    "paced: the server alone. soak: the same, with sockets coming and going. "
    "large: one event of all the pods, its loading and pairing, and the time to start."
)


def bench(
    pods: Annotated[int, Option(metavar="N", help="Of eight players each.")] = 128,
    seconds: Annotated[float, Option(metavar="S", help="Of paced load. Saturation lasts as long, up to 20.")] = 10,
    suite: Annotated[str, Option(help=SUITE_HELP)] = "compare",
    as_json: AsJson = False,
) -> None:
    """Measure the real server, and a bare relay under the same load. Both run on loopback, in a temporary folder."""
    from boosterpod.bots import process
    from boosterpod.bots.bench import suites
    from boosterpod.bots.bench.pod import SEATS

    with failures_in_words():
        if suite not in suites.SUITES:
            raise BadInput(f"--suite must be one of {', '.join(suites.SUITES)}.")
        most = LARGEST_EVENT_PODS if suite == "large" else MOST_PODS
        if not 1 <= pods <= most:
            raise BadInput(f"--pods must be between 1 and {most}.")
        if not 0 < seconds <= MOST_SECONDS:
            raise BadInput(f"--seconds must be above 0 and at most {MOST_SECONDS}.")
        process.allow_sockets(round(pods * SEATS * 1.1))
        figures = process.run(suites.run(suite, pods, seconds, lambda step: print(f"{step} ...", file=sys.stderr)))
    if suite == "large":
        figures["boosterpod"]["pairing_ms_by_round"] = _time_pairing(pods * SEATS)
    if any(each.get("load_was_the_limit") for each in figures.values()):
        print("The load process was fully busy, so a saturation figure is only a lower bound.", file=sys.stderr)
    print(json.dumps(figures, indent=1) if as_json else _table(figures))


def _time_pairing(players: int) -> list[float]:
    """Times the pairing of each round. The first includes loading the matching library."""
    from boosterpod.draft.rules.rounds.rehearsal import swiss_fields
    from boosterpod.draft.rules.rounds.swiss import pair

    times = []
    for field in swiss_fields(players, rounds=SWISS_ROUNDS, seed=1):
        started_at = perf_counter()
        pair(field)
        times.append(round((perf_counter() - started_at) * 1000, 1))
    return times


def _table(figures: dict[str, dict[str, Any]]) -> str:
    rows = [["", *figures]]
    names = dict.fromkeys(name for each in figures.values() for name in each)
    rows += [[name, *(str(each.get(name, "")) for each in figures.values())] for name in names]
    width = max(len(row[0]) for row in rows)
    return "\n".join(
        " ".join([name.ljust(width), *(cell.rjust(11) for cell in cells)]).rstrip() for name, *cells in rows
    )
