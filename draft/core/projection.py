"""Keeps what each topic shows now. A touched section is rendered anew, and only what differs becomes a patch."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Mapping
from typing import Any

from boosterpod.draft.core.changes import Changes
from boosterpod.draft.core.kernel import Section
from boosterpod.draft.core.sections import SectionName
from boosterpod.draft.core.state import Event

Patches = dict[str, dict[str, Any]]
"""The changed values, by topic and then by key. None stands for a key that is gone."""


class Projection:
    def __init__(self, sections: Mapping[SectionName[Any], Section]) -> None:
        self._sections = sections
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
                shown = self._topics[topic]
                if shown.get(key) != value:
                    shown[key] = patches[topic][key] = value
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
                patches[topic][key] = None
        return patches
