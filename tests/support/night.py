"""The harness for rule tests: one event on the bare engine, with an injected clock and no server.

    night = Night().to_picks()    # or .start(), .to_construction(), Night.at_rounds()
    night.wait(11)
    assert night.on_turn == "B"

After each test in tests/draft, `assert_sound` checks every night that the test made.
"""

from contextlib import contextmanager
from string import ascii_uppercase

import pytest

from boosterpod.draft.core.settings import Settings
from boosterpod.draft.event.engine import Engine
from boosterpod.draft.event.features import COMMANDS
from boosterpod.draft.event.record import record_for
from boosterpod.draft.games import GAMES
from boosterpod.draft.refusal import Refusal
from boosterpod.draft.rules.catalog.catalog import Catalog
from boosterpod.server.protocol.commands import read_as
from boosterpod.server.store import facts as stored

MW, MK = "mechwarrior", "mage-knight"


@contextmanager
def refused(code):
    """Expects the block to be refused with this code."""
    with pytest.raises(Refusal) as caught:
        yield caught
    assert caught.value.code == code, caught.value.message


def unencoded(key, value):
    """Leaves a view's values as they are, where the server would make JSON of them."""
    return value


class Night:
    """Players are named by letters; once started, those of pod 1 are A, B, C... clockwise from the first player."""

    def __init__(self, game=MW, players=4, *, catalog=None, seed=b"seed", checkable=False, **settings):
        if catalog is None:
            catalog = Catalog.empty(game) if settings.get("source") in ("real", "clock-only") else None
        self.seed = seed
        self.engine = Engine("e1", seed, catalog or GAMES[game].pieces.builtin(), unencoded)
        self.now, self.rows, self.timers, self.topics = 1_000_000, [], {}, {}
        chosen = read_as(Settings, {"game": game, **settings}, "settings")
        self.run("system", COMMANDS["create"](settings=chosen, seeded=not checkable))
        self.ids = {}
        self.watched = ()
        """Topics that every `view` includes."""
        self.silent = set()
        """Devices that do not answer the server, though it takes them to be online."""
        for number in range(players):
            self.join(f"Player {number + 1}")

    @classmethod
    def at_rounds(cls, game=MK, players=4, *, clubs=(), bots=0, **settings):
        """Makes a sealed event that waits for round 1. Its players, p1, p2..., have no devices and armies on paper."""
        night = cls(game, 0, seed=b"the seed of these tests", **{"format": "sealed"} | settings)
        clubs = [*clubs, *[None] * players]
        newcomers = [{"name": f"Player {n + 1}", "club": clubs[n]} for n in range(players)]
        night.judge("add-players", players=newcomers, checked_in=True)
        if bots:
            night.judge("add-bots", count=bots)
        night.judge("start")
        for pod in night.event.pods.values():
            while pod.phase == "signal":
                night.judge("give-signal", pod=pod.number)
        for n in range(players):
            night.judge("accept-army", player=f"p{n + 1}", paper_points=250)
        while night.event.stage == "pods":
            night.wait(1)
        night.watched = ("results",)
        return night

    @property
    def event(self):
        return self.engine.event

    @property
    def pod(self):
        return self.event.pods[1]

    def id(self, who):
        return self.ids.get(who, who)

    def letter(self, player):
        """Gives the letter of a player's id."""
        return next((letter for letter, id in self.ids.items() if id == player), player)

    def run(self, actor, command):
        """Runs a command object, keeps its facts and patches, and answers the server's pings."""
        outcome = self.engine.run(command, actor, self.now)
        self.rows.append((self.now, actor, stored.encode(outcome.facts)))
        self.timers = {scope: due for scope, due in (self.timers | outcome.timers).items() if due is not None}
        for topic, patch in outcome.patches.items():
            merged = self.topics.get(topic, {}) | patch
            self.topics[topic] = {key: value for key, value in merged.items() if value is not None}
        for asked in outcome.asked:
            if asked in self.event.online and self.letter(asked) not in self.silent:
                self.do("system", "pong", actor=asked, asked_at=self.now)
        return outcome

    def do(self, who, type, /, **fields):
        """Sends a command as a client would, and gives its result."""
        fields = {name: self.id(value) if name in ("player", "first") else value for name, value in fields.items()}
        return self.run(self.id(who), read_as(COMMANDS[type], fields, "command")).result

    def judge(self, type, /, **fields):
        return self.do("j1", type, **fields)

    def refusal(self, who, type, /, **fields):
        """Sends a command that must be refused, and gives the refusal."""
        with pytest.raises(Refusal) as caught:
            self.do(who, type, **fields)
        return caught.value

    def join(self, name):
        player = self.do("guest", "register", name=name)["player"]
        self.connect(player)
        return player

    def connect(self, *who, online=True):
        for each in who:
            self.do("system", "presence", actor=self.id(each), online=online)

    def disconnect(self, *who):
        self.connect(*who, online=False)

    def wait(self, seconds=0, *, minutes=0, hours=0):
        """Lets time pass. Every timer on the way fires at its own moment."""
        until = self.now + round((seconds + 60 * minutes + 3600 * hours) * 1000)
        while self.timers and (due := min(self.timers.values())) <= until:
            self.now = max(self.now, due)
            scope = min(self.timers, key=self.timers.get)
            self.run("system", COMMANDS["tick"](scope=scope))
            assert self.timers.get(scope, self.now + 1) > self.now, "a timer that fired is due again"
        self.now = until

    def reloaded(self, seed=b"another seed", catalog=None):
        """Gives a new engine that has read the stored log."""
        engine = Engine("e1", seed, catalog or Catalog.empty(self.event.settings.game), unencoded)
        engine.replay((at, actor, stored.decode(stored.VERSION, facts)) for at, actor, facts in self.rows)
        return engine

    def assert_sound(self):
        """The stored log gives the same state, and the patches add up to a fresh view."""
        fresh = self.reloaded()
        assert fresh.event == self.event
        for topic in {*fresh._projection._topics, *self.topics}:
            whole, patched = fresh.view([topic]), self.topics.get(topic, {})
            stale = [key for key in whole | patched if whole.get(key) != patched.get(key)]
            assert not stale, f"stale in {topic}: {stale}"

    def restart(self, after=60):
        """The server stops, and starts again `after` seconds later."""
        engine = self.reloaded(self.seed, self.engine.catalog)
        self.engine, self.timers = engine, engine.timers()
        since, self.now = self.now, self.now + after * 1000
        self.do("system", "outage", since=since, restart=True)

    def view(self, who="j1", *watch):
        """Gives the view of a client that has followed every patch."""
        topics = self.engine.topics(self.id(who), (*self.watched, *watch))
        return {key: value for topic in topics for key, value in self.topics.get(topic, {}).items()}

    def record(self, who="j1"):
        return record_for(self.event, self.id(who))

    def all(self, prefix):
        """Gives the values of the judge's view whose keys begin with `prefix/`."""
        return [value for key, value in self.view().items() if key.startswith(f"{prefix}/")]

    def needs_at_tables(self):
        """Gives what waits for the judge, each as its kind and its table."""
        return sorted((need["kind"], need.get("table")) for need in self.all("need"))

    def needs(self):
        """Gives the kinds of what waits for the judge."""
        return [need["kind"] for need in self.all("need")]

    def start(self):
        """Starts the event and gives the first signal."""
        self.judge("start")
        self.ids = dict(zip(ascii_uppercase, self.pod.seats, strict=False))
        for pod in self.event.pods.values():
            if pod.phase == "choose-first":
                self.judge("choose-first", player=pod.roll_winner, first=pod.seats[0])
        if self.pod.phase == "signal":
            self.judge("give-signal")
        return self

    def to_picks(self):
        """Goes on to the first turn."""
        self.start().judge("end-review")
        return self

    @property
    def phase(self):
        return self.view()["pod/1"]["phase"]

    @property
    def holds(self):
        return self.view()["pod/1"]["holds"]

    @property
    def on_turn(self):
        turn = self.view().get("turn/1")
        return turn and self.letter(turn["player"])

    @property
    def seconds_left(self):
        return self.pod.clock.left(self.now) / 1000

    def pool(self, who):
        return list(self.event.pool(self.id(who)))

    def box(self, who, index=0):
        return self.event.boxes[self.pod.boxes[self.id(who)][index]]

    def pick(self, unit=None, pod=None):
        """The player on turn takes this unit, or else the first one."""
        pod = pod or self.pod
        unit = unit or next(iter(pod.table))
        self.do(pod.on_turn, "pick", turn=pod.turn, unit=unit)
        return unit

    def picks(self, count):
        for _ in range(count):
            self.pick()

    def pass_turn(self):
        self.do(self.pod.on_turn, "pass", turn=self.pod.turn)

    def to_construction(self):
        """Makes every pick that is left."""
        for pod in self.event.pods.values():
            while pod.is_drafting:
                if pod.phase == "turn":
                    self.pick(pod=pod)
                else:
                    self.judge({"review": "end-review", "signal": "give-signal"}[pod.phase], pod=pod.number)
        return self

    def lock_all(self):
        """Locks the suggested army for each player."""
        for player, army in list(self.event.armies.items()):
            if army.status != "locked" and not self.event.players[player].dropped:
                self.do(player, "suggest-army")
                self.do(player, "lock-army")
        return self

    def sequence(self):
        """Gives pod 1's log as the rules write it: `+A` opens, `A` picks, `-A` loses the turn."""
        signs = {"open": "+", "pick": "", "pass": "-"}
        log = self.record()["pods"][0]["log"]
        return " ".join(signs[s["type"]] + self.letter(s["player"]) if "player" in s else s["type"] for s in log)

    @property
    def round(self):
        return self.view()["rounds"]["current"]

    def games(self, number=None):
        """Gives each table's two players."""
        games = self.record()["rounds"][(number or self.round) - 1]["games"]
        return {game["table"]: game["players"] for game in games}

    def preview(self):
        """Gives each table's two players in the pairing that is not yet published."""
        return {game["table"]: [each["id"] for each in game["players"]] for game in self.view()["pairing"]["games"]}

    def publish_round(self):
        """Pairs and publishes the next round, and gives its games."""
        self.judge("pair-round", round=self.round + 1)
        self.judge("publish-round", round=self.round + 1)
        return self.games()

    def enter_result(self, table, side=0, round=None):
        """The judge enters a win for the table's first (0) or second (1) player."""
        number = round or self.round
        winner = self.games(number)[table][side]
        self.judge("enter-result", round=number, table=table, winner=winner, objectives=(2 - side, 1 + side))

    def report(self, player, winner, **fields):
        """A player reports the result of their own game."""
        number = fields.pop("round", self.round)
        first = next(players[0] for players in self.games(number).values() if player in players)
        scores = {"objectives": (2, 1) if winner == first else (1, 2), "points": (100, 100)} | fields
        return self.do(player, "report-result", round=number, winner=winner, **scores)

    def play_rounds(self, rounds=1):
        """The first player of every game wins."""
        for _ in range(rounds):
            for table in self.publish_round():
                self.enter_result(table)

    def ranking(self):
        """Gives the players in the order of the standings."""
        return [row["player"] for row in self.record()["standings"]]
