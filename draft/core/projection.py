"""Keeps what each topic shows now. A touched section is rendered anew, and only what differs becomes a patch."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import Any

from boosterpod.draft.core.changes import Changes
from boosterpod.draft.core.kernel import Section
from boosterpod.draft.core.sections import SectionName
from boosterpod.draft.core.state import Event

Encode = Callable[[str, Any], Any]
"""Turns a key and its value into the form in which they are kept and sent. The value of a key that is gone is None."""
Patches = dict[str, dict[str, Any]]
"""The encoded changes, by topic and then by key."""


class Projection:
    def __init__(self, sections: Mapping[SectionName[Any], Section], encode: Encode) -> None:
        self._sections = sections
        self._encode = encode
        self._topics: defaultdict[str, dict[str, Any]] = defaultdict(dict)
        self._keys: dict[tuple[SectionName[Any], Hashable], tuple[tuple[str, str], ...]] = {}

    def view(self, topics: Iterable[str]) -> dict[str, Any]:
        keys: dict[str, Any] = {}
        for topic in topics:
            keys |= self._topics.get(topic, {})
        return keys

    def update(self, event: Event, changes: Changes) -> Patches:
        touched = changes.touched
        if changes.everything:
            due = {name: each for name, each in self._sections.items() if changes.settled_too or not each.settled}
            present = [(name, each) for name, section in due.items() for each in section.ids(event)]
            touched = dict.fromkeys([*(each for each in self._keys if each[0] in due), *present, *touched])
        patches: Patches = defaultdict(dict)
        gone: list[tuple[str, str]] = []
        for section in touched:
            keys = []
            for topic, key, value in self._sections[section[0]].render(event, section[1]):
                keys.append((topic, key))
                shown, encoded = self._topics[topic], self._encode(key, value)
                if shown.get(key) != encoded:
                    shown[key] = patches[topic][key] = encoded
            if (now := tuple(keys)) != (before := self._keys.get(section, ())):
                gone += before
                if now:
                    self._keys[section] = now
                else:
                    del self._keys[section]
        if gone:
            # A key stays if any touched section still shows it. A player's moves to another section with a new table.
            for topic, key in set(gone).difference(*(self._keys.get(section, ()) for section in touched)):
                del self._topics[topic][key]
                patches[topic][key] = self._encode(key, None)
        return patches
