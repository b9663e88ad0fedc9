"""Splits typed dice notation into tokens, and says why one cannot be read."""

import re
from collections.abc import Container

from rules.dice.caps import MAX_CHARACTERS
from rules.errors import RefusalError

_END = ""

_SPELLINGS = str.maketrans({"−": "-", "–": "-", "*": "×", "/": "÷", "≥": ">=", "≤": "<="})
_TOKEN = re.compile(r"[0-9]+|[kd][hl]|ro|[<>]=|××|.")
_SPLIT_NUMBER = re.compile(r"([0-9]+)\s+([0-9]+)")

_WHOLE_NUMBERS = "Use whole numbers with no separator, like 1000, and / to divide."
_MODIFIER_ORDER = (
    "Modifiers go straight after the dice, one of each kind, in the order "
    "reroll, explode, keep or drop, count: 6d10r1!kh4>=7."
)
_ONE_DIE_AT_A_TIME = (
    "A comparison goes straight after the dice and counts those that pass, as in 6d10>=7. "
    "It cannot test a total."
)
_ADVICE = {
    ",": _WHOLE_NUMBERS,
    ".": _WHOLE_NUMBERS,
    "××": "There are no powers. Multiply with a single sign, as in 2d6×2.",
    "x": "Multiply with × or an asterisk, as in 2d6×2, and repeat a roll with the times option.",
    "(": "Put +, -, × or / before the bracket.",
    ")": "Each closing bracket needs an opening one, and dice or a number before it.",
    "d": "Join dice with + or -, as in 1d8+2d6, and drop the lowest with dl, as in 4d6dl1.",
    **dict.fromkeys(("r", "ro", "!", "k", "kh", "kl", "dh", "dl"), _MODIFIER_ORDER),
    **dict.fromkeys(("<", "<=", "=", ">=", ">"), _ONE_DIE_AT_A_TIME),
}


class Tokens:
    """The tokens of one expression, read from left to right."""

    def __init__(self, text: str) -> None:
        self._tokens: list[str] = [*_TOKEN.findall(_normalised(text)), _END]
        self._place = 0

    def take(self, *wanted: str) -> str | None:
        """Consumes and returns the next token, if it is one of those wanted."""
        token = self._tokens[self._place]
        if token not in wanted:
            return None
        self._place += 1
        return token

    def take_number(self) -> int | None:
        token = self._tokens[self._place]
        if not (token.isascii() and token.isdigit()):
            return None
        self._place += 1
        return int(token)

    def next_is(self, wanted: Container[str]) -> bool:
        return self._tokens[self._place] in wanted

    def at_end(self) -> bool:
        return self._tokens[self._place] == _END

    def refusal(self, wanted: str) -> RefusalError:
        """The error for a next token that is not what the notation calls for."""
        token = self._tokens[self._place]
        before = "".join(self._tokens[: self._place])
        if token == _END:
            return RefusalError(f"{before} is unfinished. Add {wanted}.")
        where = f"after {before}" if before else "at the start"
        shown = f'"{token}"' if token.isprintable() else f"the character U+{ord(token):04X}"
        return RefusalError(f"Cannot read {shown} {where}. {_advice(token, wanted)}")


def _normalised(text: str) -> str:
    if len(text) > MAX_CHARACTERS:
        raise RefusalError(
            f"That is {len(text):,} characters, and the limit for dice is "
            f"{MAX_CHARACTERS} characters. Shorten it."
        )
    # This is the one place where a space matters: 1d6 2 must not become 1d62.
    if split := _SPLIT_NUMBER.search(text):
        raise RefusalError(
            f"Only a space stands between {split[1]} and {split[2]}. "
            "Put a sign such as + between them, or remove the space."
        )
    compact = "".join(text.split())
    if not compact:
        raise RefusalError("There is nothing to roll. Write dice like 1d20+5 or 4d6kh3.")
    return compact.lower().translate(_SPELLINGS)


def _advice(token: str, wanted: str) -> str:
    if token.isnumeric() and not token.isascii():
        return "Write numbers with the plain digits 0 to 9."
    if token.isalpha() and token not in _ADVICE:
        return "Write dice like 1d20+5 or 4d6kh3, and leave words out."
    return _ADVICE.get(token, f"Put {wanted} there.")
