"""Reads the constants, structs and functions that bwkb.h includes, each with its comment."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from pathlib import Path

INCLUDE = Path(__file__).resolve().parents[2] / "kb/include"

COMMENT = r"/\*\*(?!<)(?P<before>(?:(?!\*/).)*)\*/\s*"
TRAILING_COMMENT = r"(?:\s*/\*\*<(?P<after>(?:(?!\*/).)*)\*/)?"
BODY = r"(?:/\*(?:(?!\*/).)*\*/|[^{}/])*"
TOP_LEVEL = re.compile(
    rf"(?:{COMMENT})?^(?:#define BWKB_(?P<macro>\w+) (?P<value>[^\n/]+)"
    rf"|enum \{{(?P<enum>{BODY})\}};"
    rf"|typedef struct bwkb_(?P<struct>\w+) \{{(?P<fields>{BODY})\}}"
    r"|BWKB_API (?P<function>[^(;]+)\((?P<parameters>[^)]*)\);)",
    re.DOTALL | re.MULTILINE,
)
ENUMERATOR = re.compile(
    rf"(?:{COMMENT})?BWKB_(?P<name>\w+)(?: = (?P<value>[^,/]+))?,?{TRAILING_COMMENT}", re.DOTALL
)
FIELDS = re.compile(rf"(?:{COMMENT})?(?P<code>\w[^;/]*);{TRAILING_COMMENT}", re.DOTALL)


class HeaderError(Exception):
    """A declaration that the bindings cannot follow."""


@dataclass
class Variable:
    """A field, a parameter, or a function's name with its result. A string has the type "text"."""

    name: str
    type: str
    pointers: int
    const: bool
    repeat: int = 0  # the N of `name[N]`
    doc: str = ""


@dataclass
class Constant:
    name: str
    value: int | float | str
    doc: str


@dataclass
class Declaration:
    """A struct with its fields, or a function with its parameters."""

    head: Variable
    members: list[Variable]
    doc: str
    place: str


@dataclass
class Headers:
    constants: dict[str, Constant] = field(default_factory=dict)
    structs: list[Declaration] = field(default_factory=list)
    functions: list[Declaration] = field(default_factory=list)

    def evaluate(self, expression: str) -> int | float | str:
        names = {f"BWKB_{name}": constant.value for name, constant in self.constants.items()}
        expression = re.sub(r"(?<=\d)[uUL]+\b", "", expression.strip())
        value: int | float | str = eval(expression, {"INT32_MAX": 2**31 - 1, **names})
        return value

    def variable(self, code: str, doc: str = "") -> Variable:
        declarator, _, repeat = code.partition("[")
        words = re.findall(r"\w+", declarator)
        kind, name = (re.sub("^bwkb_", "", word) for word in words if word != "const")
        pointers = declarator.count("*")
        if kind == "char" and pointers:
            kind, pointers = "text", pointers - 1
        count = int(self.evaluate(repeat.strip("] "))) if repeat else 0
        return Variable(name, kind, pointers, "const" in words, count, doc)

    def read_enum(self, body: str, doc: str) -> None:
        value = -1
        for match in ENUMERATOR.finditer(body):
            value = int(self.evaluate(match["value"])) if match["value"] else value + 1
            own = prose(match["before"] or match["after"])
            self.constants[match["name"]] = Constant(match["name"], value, own or doc)

    def read_fields(self, body: str) -> list[Variable]:
        fields = []
        for match in FIELDS.finditer(body):
            first, *others = match["code"].split(",")
            kind = re.sub(r"[*\s]*\w+(\[.*)?$", " ", first)
            doc = prose(match["before"] or match["after"])
            fields += [self.variable(code, doc) for code in [first, *(kind + o for o in others)]]
        return fields

    def read_declaration(self, match: re.Match[str], place: str) -> None:
        doc = prose(match["before"])
        if match["macro"] and match["macro"] != "API":
            name = match["macro"]
            self.constants[name] = Constant(name, self.evaluate(match["value"]), doc)
        elif match["enum"]:
            self.read_enum(match["enum"], doc)
        elif match["struct"]:
            head = Variable(match["struct"], match["struct"], 0, False)
            self.structs.append(Declaration(head, self.read_fields(match["fields"]), doc, place))
        elif match["function"]:
            codes = [code for code in match["parameters"].split(",") if code != "void"]
            members = [self.variable(code) for code in codes]
            head = self.variable(match["function"])
            self.functions.append(Declaration(head, members, doc, place))

    def read_file(self, name: str, done: set[str]) -> None:
        if name in done:
            return
        done.add(name)
        text = (INCLUDE / name).read_text(encoding="utf-8")
        text = re.sub(r"/\*(?!\*).*?\*/", lambda m: "\n" * m[0].count("\n"), text, flags=re.DOTALL)
        for included in re.findall(r'^#include "(.*)"', text, re.MULTILINE):
            self.read_file(included, done)
        for match in TOP_LEVEL.finditer(text):
            place = f"{INCLUDE / name}:{len(text[: match.end()].splitlines())}"
            try:
                self.read_declaration(match, place)
            except (ValueError, NameError, SyntaxError) as cause:
                raise HeaderError(f"{place}: the bindings cannot read this: {cause}") from cause


def prose(comment: str | None) -> str:
    return " ".join(re.sub(r"\n\s*\*", " ", comment or "").split())


def read_headers() -> Headers:
    headers = Headers()
    headers.read_file("bwkb/bwkb.h", set())
    return headers
