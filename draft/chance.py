"""Every random draw of an event."""

import hmac
from dataclasses import dataclass, field
from random import Random


@dataclass(frozen=True, slots=True)
class Chance:
    seed: bytes = field(repr=False)

    def of(self, purpose: str, *ids: str | int) -> Random:
        """The draws for one purpose. They depend on the seed and these ids alone, not on how pods interleave."""
        label = "\0".join([purpose, *map(str, ids)])
        return Random(hmac.digest(self.seed, label.encode(), "sha256"))
