"""Writes the module bwkb._api. What it calls is in bindings/python/bwkb/_native.py."""

from __future__ import annotations

import keyword
import textwrap

from .api import NUMBER_BYTES, Api, Field, Function, Listing, Parameter, Role, Struct
from .words import capitalised, indented, translated

FORMATS = {
    **{f"int{8 * size}_t": code for size, code in zip((1, 2, 4, 8), "bhiq")},
    **{f"uint{8 * size}_t": code for size, code in zip((1, 2, 4, 8), "BHIQ")},
    **{"bool": "i", "float": "f", "double": "d", "text": "P", "bwkb": "P", "game": "P"},
}
TYPES = {
    **dict.fromkeys(NUMBER_BYTES, "int"),
    **{"bool": "bool", "float": "float", "double": "float", "text": "str", "void": "None"},
    "bwkb": "KnowledgeBase",
}
PREAMBLE = '''\
"""Written from the C headers by bindings/generator."""

from __future__ import annotations

import ctypes as _ctypes
import dataclasses as _dataclasses
import typing as _typing

from . import _native
'''


def name_of(name: str) -> str:
    return f"{name}_" if keyword.iskeyword(name) else name


def type_of(kind: str, is_list: bool = False) -> str:
    element = TYPES.get(kind) or capitalised(kind)
    return f"list[{element}]" if is_list else element


def c_type(kind: str) -> str:
    special = {"void": "None", "text": "_ctypes.c_char_p"}
    number = "int32" if kind in ("status", "bool") else kind.replace("_t", "")
    return special.get(kind, f"_ctypes.c_{number}")


def codec(kind: str) -> str:
    """The object that turns lists of this type into bytes and back."""
    if kind == "text":
        return "_native.TEXTS"
    return f'_native.Numbers("{FORMATS[kind]}")' if kind in FORMATS else f"_{kind}_struct"


class Writer:
    def __init__(self, api: Api) -> None:
        self.api = api

    def docstring(self, doc: str) -> list[str]:
        text = translated(self.api, doc, name_of, type_of, "None").replace("\\", "\\\\")
        return textwrap.wrap(f'"""{text} """'.replace('. """', '."""'), 92) if text else []

    @staticmethod
    def may_be_none(struct: Struct, member: Field) -> bool:
        single_text = member.type == "text" and not member.length
        return single_text and (struct.is_input or "NULL" in member.doc)

    def field_type(self, struct: Struct, member: Field) -> str:
        kind = type_of(member.type, bool(member.length))
        kind += " | None" if self.may_be_none(struct, member) else ""
        return f"list[{kind}]" if member.repeat else kind

    def read_field(self, struct: Struct, member: Field, values: str) -> str:
        slots = [other.name for other in struct.fields for _ in range(other.repeat or 1)]

        def element(index: int) -> str:
            value = f"{values}[{slots.index(member.name) + index}]"
            if member.length:
                length = " * ".join(f"{values}[{slots.index(n) + index}]" for n in member.length)
                return f"{codec(member.type)}.view({value}, {length})"
            if member.type == "text":
                return f"_native.text_at({value})" + (
                    "" if self.may_be_none(struct, member) else ' or ""'
                )
            return f"bool({value})" if member.type == "bool" else value

        if member.repeat:
            return f"[{', '.join(element(index) for index in range(member.repeat))}]"
        return element(0)

    def write_field(self, struct: Struct, member: Field, index: str) -> str:
        if member.counts:
            return f"len(value.{name_of(member.counts)}{index})"
        if not member.shown:
            return f"_{struct.name}_struct.size" if member.name == "size" else "0"
        value = f"value.{name_of(member.name)}{index}"
        if member.length:
            factors = [other for other in struct.fields if other.name in member.length]
            length = " * ".join(self.write_field(struct, other, index) for other in factors)
            return f'kept.array("{member.name}", {codec(member.type)}, {value}, {length})'
        return f"kept.text({value})" if member.type == "text" else value

    def struct_codec(self, struct: Struct) -> list[str]:
        name = type_of(struct.name)
        codes = "".join(
            ("P" if member.length else FORMATS[member.type]) * (member.repeat or 1)
            for member in struct.fields
        )
        reads = ", ".join(self.read_field(struct, member, "values") for member in struct.shown)
        writes = ", ".join(
            self.write_field(struct, member, index)
            for member in struct.fields
            for index in [f"[{i}]" for i in range(member.repeat)] or [""]
        )
        init = f'"bwkb_{struct.name}_init"' if struct.sized else "None"
        arguments = [f'"{codes}",', f"{init},", f"lambda values: {name}({reads}),"]
        arguments.append(f"lambda value, kept: ({writes},),")
        head = f"_{struct.name}_struct: _native.Structs[{name}] = _native.Structs("
        return [head, *indented(arguments), ")", ""]

    def struct(self, struct: Struct) -> list[str]:
        body = self.docstring(struct.doc)
        for member in struct.shown:
            line = f"{name_of(member.name)}: {self.field_type(struct, member)}"
            if struct.in_c:
                default = self.read_field(struct, member, f"_{struct.name}_struct.defaults")
                if member.length or member.repeat:
                    default = f"_dataclasses.field(default_factory=lambda: {default})"
                line += f" = {default}"
            body += [line, *self.docstring(member.doc)]
        lines = self.struct_codec(struct) if struct.in_c else []
        return [
            *lines,
            "@_dataclasses.dataclass",
            f"class {type_of(struct.name)}:",
            *indented(body),
        ]

    @staticmethod
    def declare(parameter: Parameter) -> str:
        kind = type_of(parameter.type)
        if parameter.is_list:
            kind = f"_typing.Iterable[{kind}]"
        elif parameter.name.endswith(("path", "folder")):
            kind = "_native.Path"
        default = " | None = None" if parameter.optional else ""
        return f"{name_of(parameter.name)}: {kind}{default}"

    def head(self, name: str, handle: str, inputs: list[Parameter], result: str) -> str:
        parameters = ["self"] * bool(handle) + [self.declare(item) for item in inputs]
        return f"def {name_of(name)}({', '.join(parameters)}) -> {result}:"

    @staticmethod
    def argument(function: Function, parameter: Parameter) -> str:
        name = name_of(parameter.name)
        if parameter.role == Role.HANDLE:
            return "self._pointer()"
        if parameter.role == Role.VALUE and parameter.type == "text":
            return f"_native.encode({name})"
        if parameter.role == Role.VALUE and parameter.type not in FORMATS:
            return f"None if {name} is None else {codec(parameter.type)}.pack([{name}], kept)"
        if parameter.role == Role.ARRAY:
            return f"{codec(parameter.type)}.pack({name}, kept)"
        return name

    @staticmethod
    def read_output(parameter: Parameter) -> str:
        name, kind = parameter.name, parameter.type
        if parameter.role == Role.OUT_VIEW:
            length = " * ".join(f"_native.first('i', {count})" for count in parameter.length)
            return f"{codec(kind)}.view(_native.first('P', {name}), {length})"
        if parameter.is_list:
            length = "count" if parameter.role == Role.OUT_ARRAY else "found"
            return f"{codec(kind)}.unpack({name}, {length})"
        if kind in NUMBER_BYTES:
            return f"{type_of(kind)}(_native.first('{FORMATS[kind]}', {name}))"
        if kind == "game":
            return f"Game(owner, _native.first('P', {name}))"
        return f"{codec(kind)}.unpack({name}, 1)[0]"

    def prepare(self, function: Function) -> list[str]:
        lines = [f"owner = {'self._owner' if function.handle else '_native.Owner()'}"]
        if any(item.is_list or item.type not in FORMATS for item in function.inputs):
            lines.append("kept = _native.Kept()")
        arrays = function.having(Role.ARRAY)
        lines += [f"{array.name} = _native.as_list({array.name})" for array in arrays]
        for count in function.having(Role.COUNT):
            array = function.counted_array(count)
            lines.append(f"{count.name} = len({array.name}) // {array.group}")
        for array in arrays:
            length = " * ".join([*array.length, str(array.group)])
            lines.append(f'_native.check_length("{array.name}", {array.name}, {length})')
        for output in function.having(Role.OUT, Role.OUT_COUNT, Role.OUT_ARRAY, Role.OUT_VIEW):
            kind = "text" if output.role == Role.OUT_VIEW else output.type
            room = "count" if output.role == Role.OUT_ARRAY else "1"
            lines.append(f"{output.name} = {codec(kind)}.room({room})")
        return lines

    def call(self, function: Function) -> list[str]:
        arguments = ", ".join(self.argument(function, item) for item in function.parameters)
        call = f"_{function.c_name}({arguments})"
        if function.result[0] == "bwkb":
            return [
                f"status = {call}",
                "return KnowledgeBase(owner, _native.first('P', out), status)",
            ]
        if function.returns == "void":
            return [call]
        if function.returns == "text":
            return [f"return _native.decode({call})" + ("" if "NULL" in function.doc else ' or ""')]
        if function.returns != "status":
            return [f"return {type_of(function.returns)}({call})"]
        lines = [f"owner.check({call})"]
        for output in function.having(Role.OUT_LIST):
            room = f"{output.name} = {codec(output.type)}.room(capacity)"
            lines = [room, *lines, "found = _native.first('i', out_count)"]
            lines += ["if found < capacity:", "    break", "capacity = 2 * found"]
            lines = ["capacity = _native.FIRST_CAPACITY", "while True:", *indented(lines)]
        result = ", ".join(self.read_output(output) for output in function.outputs)
        if function.gathers:
            result = f"[self.{function.gathers.name}(index) for index in range({result})]"
        elif len(function.outputs) > 1:
            result = f"{type_of(function.result[0])}({result})"
        return [*lines, f"return {result}"] if result else lines

    def function(self, function: Function) -> list[str]:
        result = type_of(*function.result)
        result += " | None" if function.returns == "text" and "NULL" in function.doc else ""
        body = [*self.docstring(function.doc), *self.prepare(function), "with owner.lock:"]
        head = self.head(function.name, function.handle, function.inputs, result)
        return [head, *indented(body + indented(self.call(function))), ""]

    def listing(self, listing: Listing) -> list[str]:
        element = listing.element
        inputs = element.inputs[:-1]
        given = "".join(f"{name_of(item.name)}, " for item in inputs)
        count = f"self.{listing.count.name}({given})" if listing.count else "None"
        body = [
            *self.docstring(f"A list of all that bwkb_{element.c_name}() gives."),
            "with self._owner.lock:",
            f"    return _native.listed({count}, lambda index: self.{element.name}({given}index))",
        ]
        result = type_of(element.result[0], True)
        return [self.head(listing.name, element.handle, inputs, result), *indented(body), ""]

    def methods(self, handle: str) -> list[str]:
        lines = []
        for function in self.api.functions.values():
            lines += self.function(function) if function.handle == handle else []
        for listing in self.api.listings:
            lines += self.listing(listing) if listing.element.handle == handle else []
        return lines

    @staticmethod
    def prototype(function: Function) -> str:
        types = [c_type(function.returns)] + [
            c_type(item.type) if item.is_number else "_ctypes.c_void_p"
            for item in function.parameters
        ]
        return (
            f'_{function.c_name} = _native.function("bwkb_{function.c_name}", {", ".join(types)})'
        )

    def module(self) -> str:
        api = self.api
        names = [item.name for item in api.constants] + [type_of(name) for name in api.structs]
        names += [item.name for item in api.functions.values() if not item.handle]
        lines = [PREAMBLE, f"__all__ = {[*names, 'KnowledgeBase', 'Game']}", ""]
        for item in api.constants:
            lines += [f"{item.name}: _typing.Final = {item.value!r}", *self.docstring(item.doc)]
        lines += ["", *(self.prototype(function) for function in api.functions.values()), ""]
        for struct in api.structs.values():
            lines += [*self.struct(struct), ""]
        for handle, doc in ("bwkb", "Facts, rules and a database."), ("game", "One game."):
            lines.append(f"class {type_of(handle)}(_native.{type_of(handle)}Handle):")
            lines += indented([*self.docstring(doc), "", *self.methods(handle)])
        return "\n".join(lines + self.methods(""))
