"""The sockets of one event, and what each of them is sent.

Receivers and frames are fixed when a command runs, and sent once it is committed. So a view and the patches after it
always fit together, however many commands are waiting for the disk.
"""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Protocol

from boosterpod.draft.event.engine import Engine
from boosterpod.draft.refusal import Refusal
from boosterpod.server.live import frames


class Listener(Protocol):
    actor: str
    token_hash: str
    watch: Sequence[str]

    def send(self, frame: bytes) -> None:
        """Queues a frame for sending, without waiting."""

    def dismiss(self, refusal: Refusal) -> None:
        """Closes the socket."""

    def check_alive(self, urgent: bool) -> None:
        """Checks that the device is still there. It is called every second."""

    def ask(self, mark: int, answered: Callable[[], None]) -> None:
        """Pings the device, and calls back on its answer. By then everything that it sent earlier has arrived."""


Post = list[tuple[Sequence[Listener], bytes]]
Topics = tuple[str, ...]
Groups = list[tuple[Topics, list[Listener]]]

GROUPINGS_KEPT = 256
"""One for each pod of the largest event."""


def deliver(post: Post) -> None:
    for listeners, frame in post:
        for listener in listeners:
            listener.send(frame)


class Audience:
    def __init__(self) -> None:
        self.topics: dict[Listener, Sequence[str]] = {}
        self.online: Counter[str] = Counter()
        self._by_topic: dict[str, dict[Listener, None]] = {}
        self._groups: dict[Topics, Groups] = {}
        """Who gets the same frame when these topics change. A pod's picks change the same topics again and again."""

    def add(self, listener: Listener) -> None:
        self.topics[listener] = ()
        self.online[listener.actor] += 1

    def remove(self, listener: Listener) -> bool:
        """Removes a listener, and tells whether that was its actor's last socket."""
        if listener not in self.topics:
            return False
        self.mute(listener)
        del self.topics[listener]
        self.online[listener.actor] -= 1
        if self.online[listener.actor]:
            return False
        del self.online[listener.actor]
        return True

    def mute(self, listener: Listener) -> None:
        self._subscribe(listener, ())

    def views(self, engine: Engine, changes: Mapping[Listener, Sequence[str]], now: int) -> Post:
        """Subscribes each listener to its new topics, and gives it their whole view."""
        encoded = {topic: frames.members(engine.view([topic])) for topic in set().union(*changes.values())}
        post: Post = []
        for listener, topics in changes.items():
            self._subscribe(listener, topics)
            post.append(((listener,), frames.view(listener.actor, now, (encoded[topic] for topic in topics))))
        return post

    def patches(self, patches: Mapping[str, Mapping[str, Any]]) -> Post:
        """Builds one frame for each listener, with the changes in all its topics."""
        encoded = {topic: frames.members(keys) for topic, keys in patches.items() if topic in self._by_topic}
        heard = tuple(encoded)
        if (groups := self._groups.get(heard)) is None:
            if len(self._groups) >= GROUPINGS_KEPT:
                self._groups.clear()
            groups = self._groups[heard] = self._group(heard)
        return [(listeners, frames.patch(map(encoded.__getitem__, topics))) for topics, listeners in groups]

    def _group(self, heard: Topics) -> Groups:
        """Groups the listeners by which of these topics they have."""
        theirs: dict[Listener, Topics] = {}
        for topic in heard:
            for listener in self._by_topic[topic]:
                theirs[listener] = (*theirs.get(listener, ()), topic)
        alike: dict[Topics, list[Listener]] = {}
        for listener, topics in theirs.items():
            alike.setdefault(topics, []).append(listener)
        return list(alike.items())

    def _subscribe(self, listener: Listener, topics: Sequence[str]) -> None:
        self._groups.clear()
        for topic in set(self.topics[listener]):
            del self._by_topic[topic][listener]
            if not self._by_topic[topic]:
                del self._by_topic[topic]
        self.topics[listener] = topics
        for topic in topics:
            self._by_topic.setdefault(topic, {})[listener] = None
