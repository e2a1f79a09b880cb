"""Every random draw of an event. `docs/checking-the-deal.md` describes the same drawing for other programs."""

import hashlib
import hmac
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import count, pairwise
from random import Random
from typing import Any

SEEDS_IN_A_CHAIN = 256
_BITS = 53


@dataclass(frozen=True, slots=True)
class Chance:
    key: bytes = field(repr=False)
    checkable: bool = False
    """Whether the numbers are those of `Stream`. Otherwise they are Python's, as in 0.1.0 and with a chosen seed."""

    @classmethod
    def mixed(cls, seed: str, mix: str) -> "Chance":
        """Makes the chance of a checkable event from the server's seed and the mix of the players' values."""
        return cls(hmac.digest(bytes.fromhex(seed), mix.encode(), "sha256"), checkable=True)

    def of(self, purpose: str, *ids: str | int) -> Random:
        """Gives the random numbers for one purpose.

        They depend only on the key and these ids, so pods cannot affect each other.
        """
        label = "\0".join([purpose, *map(str, ids)])
        key = hmac.digest(self.key, label.encode(), "sha256")
        return Stream(key) if self.checkable else Random(key)


class Stream(Random):
    """Random numbers that any language can repeat. The draws that are checked use only the methods defined here."""

    def __init__(self, key: bytes) -> None:
        self._blocks = (hmac.digest(key, str(number).encode(), "sha256") for number in count())

    def random(self) -> float:
        return (int.from_bytes(next(self._blocks)[:8]) >> (64 - _BITS)) / (1 << _BITS)

    def getrandbits(self, k: int, /) -> int:
        return int(self.random() * (1 << k))

    def randint(self, a: int, b: int) -> int:
        return a + int(self.random() * (b - a + 1))

    def sample(self, population: Sequence[Any], k: int, *, counts: Iterable[int] | None = None) -> list[Any]:
        left = list(population)
        return [left.pop(self.randint(0, len(left) - 1)) for _ in range(k)]


def hash_of(seed: str) -> str:
    return hashlib.sha256(bytes.fromhex(seed)).hexdigest()


def mixed_in(mix: str, value: str) -> str:
    return hashlib.sha256((mix + value).encode()).hexdigest()


def _chain(secret: bytes) -> list[bytes]:
    """Lists an event's hash and then its seeds. Each is the hash of the next, so the first one fixes them all."""
    chain = [hmac.digest(secret, b"chain of seeds", "sha256")]
    for _ in range(SEEDS_IN_A_CHAIN):
        chain.append(hashlib.sha256(chain[-1]).digest())
    return chain[::-1]


def first_hash(secret: bytes) -> str:
    return _chain(secret)[0].hex()


@lru_cache(maxsize=4096)
def seed_behind(secret: bytes, shown: str) -> str | None:
    """Gives the seed whose hash is `shown`, or None if that hash is another server's or the chain is used up."""
    return next((seed.hex() for hashed, seed in pairwise(_chain(secret)) if hashed.hex() == shown), None)
