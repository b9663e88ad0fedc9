"""Names as people type them: cleaning one, and finding the one that was meant."""

import unicodedata
from collections.abc import Iterable, Mapping
from typing import TypeVar

from rules.errors import RefusalError

T = TypeVar("T")

LONGEST_NAME = 32
LONGEST_LABEL = 100
_MOST_LISTED = 20

_LOOKALIKES = str.maketrans("’‘′´“”_-–—", "''''\"\"    ")
# Controls, lone surrogates and the marks that reverse the text after them.
_UNPRINTABLE = ("Cc", "Cs")
_DIRECTION_MARKS = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")


def clean_text(text: str, what: str = "A name", longest: int = LONGEST_NAME) -> str:
    """The text on one line, as it will be stored and shown."""
    line = " ".join(unicodedata.normalize("NFC", text).split())
    if len(line) > longest:
        raise RefusalError(
            f"{what} can have {longest} characters at most, and that has {len(line)}."
        )
    for letter in line:
        if (
            unicodedata.category(letter) in _UNPRINTABLE
            or unicodedata.bidirectional(letter) in _DIRECTION_MARKS
        ):
            raise RefusalError(f"{what} cannot hold control characters. Type it afresh.")
    if not name_key(line):
        raise RefusalError(f"{what} cannot be blank.")
    return line


def name_key(name: str) -> str:
    """What two spellings of one name have in common."""
    folded = unicodedata.normalize("NFKC", name.translate(_LOOKALIKES)).casefold()
    visible = "".join(letter for letter in folded if unicodedata.category(letter) != "Cf")
    return " ".join(visible.replace("armor", "armour").split())


def matches(text: str, options: Mapping[str, T]) -> dict[str, T]:
    """The exact name, or else those that start with the text, or else have a word that does."""
    wanted = name_key(text)
    keys = {name: name_key(name) for name in options} if wanted else {}
    found = (
        [name for name, key in keys.items() if key == wanted]
        or [name for name, key in keys.items() if key.replace(" ", "") == wanted.replace(" ", "")]
        or [name for name, key in keys.items() if key.startswith(wanted)]
        or [name for name, key in keys.items() if f" {wanted}" in key]
    )
    return {name: options[name] for name in found}


def choose(text: str, options: Mapping[str, T], what: str, remedy: str = "") -> T:
    found = matches(text, options)
    first = next(iter(found.values()), None)
    if found and all(value == first for value in found.values()):  # several names, one meaning
        return found.popitem()[1]
    if found:
        raise RefusalError(f"“{text}” could mean {listed(found, 'or')}. Type more of the name.")
    advice = f"Choose {listed(options, 'or')}." if options else remedy
    raise RefusalError(f"There is no {what} called “{text[:LONGEST_LABEL]}”. {advice}".strip())


def choose_word(text: str, words: Iterable[str], what: str) -> str:
    return choose(text, {word: word for word in words}, what)


def listed(names: Iterable[str], conjunction: str = "and") -> str:
    shown = list(names)
    if len(shown) > _MOST_LISTED:
        shown[_MOST_LISTED - 1 :] = [f"{len(shown) - _MOST_LISTED + 1} others"]
    if len(shown) < 2:
        return "".join(shown)
    return f"{', '.join(shown[:-1])} {conjunction} {shown[-1]}"
