"""Names and comments, as another language spells them."""

from __future__ import annotations

import re
from typing import Callable

from .api import Api


def capitalised(name: str) -> str:
    return "".join(word.capitalize() for word in name.split("_"))


def indented(lines: list[str]) -> list[str]:
    return [f"    {line}" if line else "" for line in lines]


def translated(
    api: Api, doc: str, method: Callable[[str], str], kind: Callable[[str], str], null: str
) -> str:
    """A C comment, with the language's own names and without the sentences that only C needs."""

    def name_of(match: re.Match[str]) -> str:
        name = match[1]
        if name in api.functions:
            return method(api.functions[name].name)
        return kind(name) if name in api.structs else {"game_free": "close"}.get(name, name)

    only_for_c = r"_init\(|`\*?out(\b|_)|\blives? (until|as|for)\b"
    sentences = re.split(r"(?<=\.) ", doc)
    kept = sentences[:1] + [text for text in sentences[1:] if not re.search(only_for_c, text)]
    text = re.sub(r"^(Gives )?1 (if|for|under|when|while)", r"True \2", " ".join(kept))
    if text.startswith("True"):
        text = re.sub(r"\b(else|otherwise) 0\b|(?<=\. )0(?= (if|also))", false_for_zero, text)
    text = re.sub(r"\b([Rr])eturns? (?=BWKB_E)", lambda m: fails_with(m[1]), text)
    text = re.sub(r"\bbwkb_(\w+)", name_of, text)
    return re.sub(r"\bBWKB_", "", text).replace("NULL", null)


def false_for_zero(match: re.Match[str]) -> str:
    return f"{match[1]} false" if match[1] else "False"


def fails_with(first_letter: str) -> str:
    return "Fails with " if first_letter == "R" else "fails with "
