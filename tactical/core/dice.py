"""Dice: a seeded generator small enough to live in the state and be copied with it."""

from __future__ import annotations

from dataclasses import dataclass
from hashlib import blake2b
from typing import TYPE_CHECKING, Final

from tactical.core.record import Record

if TYPE_CHECKING:
    from mypy_extensions import i64

# L'Ecuyer's combined generator (1988). Its state is two numbers, where random.Random has 625, and
# its products fit a machine word.
_MODULUS_A: Final = 2147483563
_MODULUS_B: Final = 2147483399


@dataclass
class Dice(Record):
    a: int
    b: int
    rolled: int = 0

    def roll(self, faces: int) -> int:
        """One die, from 1 to `faces`."""
        a: i64 = self.a % _MODULUS_A  # as a machine word, or the product would be a Python object
        b: i64 = self.b % _MODULUS_B
        self.a = a = a * 40014 % _MODULUS_A
        self.b = b = b * 40692 % _MODULUS_B
        self.rolled += 1
        return int((a - b) % (_MODULUS_A - 1)) % faces + 1

    def d6(self) -> int:
        return self.roll(6)


@dataclass
class ScriptedDice(Dice):
    """Dice that come up as listed, for tests and worked examples."""

    script: tuple[int, ...] = ()

    def roll(self, faces: int) -> int:
        if self.rolled == len(self.script):
            raise LookupError(f"The script has no roll {self.rolled + 1}, of a d{faces}")
        face = self.script[self.rolled]
        if not 1 <= face <= faces:
            raise LookupError(f"Roll {self.rolled + 1} of the script is {face}, on a d{faces}")
        self.rolled += 1
        return face


def scripted(*faces: int) -> ScriptedDice:
    return ScriptedDice(1, 1, 0, faces)


def derive_seed(seed: int, purpose: str) -> int:
    """A new seed for one purpose, from which the original seed cannot be worked out."""
    return int.from_bytes(blake2b(f"{seed} {purpose}".encode(), digest_size=7).digest(), "big")


def seeded(seed: int) -> Dice:
    a = derive_seed(seed, "a") % (_MODULUS_A - 1)
    b = derive_seed(seed, "b") % (_MODULUS_B - 1)
    return Dice(a + 1, b + 1)
