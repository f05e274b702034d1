"""Writes the classes of the package bwkb. What they call is in bindings/java/src/bwkb."""

from __future__ import annotations

import html
import json
import re
import textwrap

from .api import NUMBER_BYTES, Api, Field, Function, Listing, Parameter, Role, Struct
from .words import capitalised, indented, translated

PRIMITIVES = {
    **{
        f"{sign}int{8 * size}_t": name
        for sign in ("", "u")
        for size, name in zip((1, 2, 4, 8), ("byte", "short", "int", "long"))
    },
    **{"bool": "int", "float": "float", "double": "double"},
}
KEYWORDS = """abstract assert boolean byte catch class extends final finally implements import
    instanceof interface native new null package private protected public super synchronized this
    throw throws transient try""".split()
# Bots import JBWAPI, BWEM and java.lang whole, so a class with one of their names, or with one
# of the hand-written classes' names, gets a prefix.
TAKEN = """area base bullet error force game key map math number object order player point position
    process race record region text tile unit unit_type weapon_type fields handle owner""".split()
PREAMBLE = """\
// Written from the C headers by bindings/generator.
package bwkb;

import com.sun.jna.Pointer;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
"""


def name_of(name: str) -> str:
    camel = name[0] + capitalised(name)[1:]
    return f"{camel}_" if camel in KEYWORDS else camel


def type_of(kind: str, is_list: bool = False) -> str:
    if is_list:
        return f"{PRIMITIVES[kind]}[]" if kind in PRIMITIVES else f"List<{type_of(kind)}>"
    special = {"bool": "boolean", "text": "String", "void": "void", "bwkb": "KnowledgeBase"}
    # Java has no unsigned numbers, so a single small one is widened.
    special.update(uint8_t="int", uint16_t="int")
    prefix = "Bwkb" if kind in TAKEN else ""
    return special.get(kind) or PRIMITIVES.get(kind) or prefix + capitalised(kind)


def codec(kind: str) -> str:
    """The object that turns lists of this type into bytes and back."""
    if kind in PRIMITIVES:
        return f"Codec.{PRIMITIVES[kind].upper()}S"
    return "Codec.TEXTS" if kind == "text" else f"{type_of(kind)}.CODEC"


def read(kind: str, buffer: str, offset: str) -> str:
    if kind == "text":
        return f"Codec.textAt({buffer}, {offset})"
    value = f"{buffer}.get{PRIMITIVES[kind].capitalize().replace('Byte', '')}({offset})"
    return value + {"bool": " != 0", "uint8_t": " & 0xff", "uint16_t": " & 0xffff"}.get(kind, "")


def write(kind: str, offset: str, value: str) -> str:
    if kind == "text":
        return f"Codec.putPointer(bytes, {offset}, scratch.text({value}));"
    primitive = PRIMITIVES[kind]
    cast = f"({primitive}) " if primitive in ("byte", "short") else ""
    value += " ? 1 : 0" if kind == "bool" else ""
    return f"bytes.put{primitive.capitalize().replace('Byte', '')}({offset}, {cast}{value});"


def size_of(kind: str, array: str) -> str:
    return f"{array}.length" if kind in PRIMITIVES else f"{array}.size()"


def by_width(narrow: int, wide: int) -> str:
    return str(wide) if narrow == wide else f"(Codec.WIDE ? {wide} : {narrow})"


def block(head: str, body: list[str]) -> list[str]:
    return [f"{head} {{", *indented(body), "}"]


class StructWriter:
    """The statements that move one struct's fields to and from `bytes`, from the index `at`."""

    def __init__(self, struct: Struct) -> None:
        self.struct = struct
        self.fields = {member.name: member for member in struct.fields}

    @staticmethod
    def field_type(member: Field) -> str:
        if member.repeat and (member.length or member.type == "text"):
            return f"List<{type_of(member.type, bool(member.length))}>"
        return type_of(member.type, bool(member.length)) + "[]" * bool(member.repeat)

    def offset(self, member: Field, index: int) -> str:
        narrow, wide = (
            self.struct.layout(width)[0][member.name] + index * member.element_bytes(width)
            for width in (4, 8)
        )
        return f"at + {by_width(narrow, wide)}"

    def read_element(self, member: Field, index: int) -> str:
        if not member.length:
            return read(member.type, "bytes", self.offset(member, index))
        length = " * ".join(self.read_element(self.fields[name], index) for name in member.length)
        return f"{codec(member.type)}.view(bytes, {self.offset(member, index)}, {length})"

    def read_field(self, member: Field) -> str:
        value = ", ".join(self.read_element(member, i) for i in range(member.repeat or 1))
        kind = self.field_type(member)
        if member.repeat:
            is_list = kind.startswith("List")
            value = f"Arrays.asList({value})" if is_list else f"new {kind} {{{value}}}"
        return f"this.{name_of(member.name)} = {value};"

    def value(self, member: Field, index: int) -> str:
        if member.counts:
            array = self.fields[member.counts]
            return size_of(array.type, self.value(array, index))
        if not member.shown:
            return "size" if member.name == "size" else "0"
        element = f".get({index})" if self.field_type(member).startswith("List") else f"[{index}]"
        return f"value.{name_of(member.name)}{element if member.repeat else ''}"

    def write_element(self, member: Field, index: int) -> str:
        offset, value = self.offset(member, index), self.value(member, index)
        if not member.length:
            return write(member.type, offset, value)
        length = " * ".join(f"(long) {self.value(self.fields[n], index)}" for n in member.length)
        array = f'{codec(member.type)}.writeField(scratch, "{member.name}", {value}, {length})'
        return f"Codec.putPointer(bytes, {offset}, {array});"

    def conversions(self) -> list[str]:
        struct, name = self.struct, type_of(self.struct.name)
        size = by_width(struct.layout(4)[1], struct.layout(8)[1])
        init = f"C::bwkb_{struct.name}_init" if struct.sized else "null"
        writes = [self.write_element(m, i) for m in struct.fields for i in range(m.repeat or 1)]
        methods = block(
            f"@Override {name} readOne(ByteBuffer bytes, int at)",
            [f"return new {name}(bytes, at);"],
        ) + block(
            f"@Override void writeOne(Scratch scratch, ByteBuffer bytes, int at, {name} value)",
            writes,
        )
        kind = f"Codec.Structs<{name}>"
        return [
            *block(f"static final {kind} CODEC = new {kind}({size}, {init})", methods)[:-1],
            "};",
            "/** Every field starts with its default. */",
            *block(f"public {name}()", ["this(CODEC.defaults, 0);"]),
            *block(
                f"private {name}(ByteBuffer bytes, int at)",
                [self.read_field(member) for member in struct.shown],
            ),
        ]


class Writer:
    def __init__(self, api: Api) -> None:
        self.api = api

    def javadoc(self, doc: str) -> list[str]:
        text = html.escape(translated(self.api, doc, name_of, type_of, "null"), quote=False)
        text = re.sub(r"`([a-z_]+)`", lambda match: f"`{name_of(match[1])}`", text)
        text = re.sub(r"`([^`]*)`", r"<code>\1</code>", text.replace("\\", "&#92;"))
        return textwrap.wrap(f"/** {text} */", 92, subsequent_indent=" *  ") if text else []

    def struct(self, struct: Struct) -> list[str]:
        name, body = type_of(struct.name), []
        fields = [(name_of(item.name), StructWriter.field_type(item)) for item in struct.shown]
        for member, (label, kind) in zip(struct.shown, fields):
            body += [*self.javadoc(member.doc), f"public {kind} {label};"]
        if struct.in_c:
            body += StructWriter(struct).conversions()
        else:
            head = f"{name}({', '.join(f'{kind} {label}' for label, kind in fields)})"
            body += block(head, [f"this.{label} = {label};" for label, _ in fields])
        for label, kind in fields if struct.is_input else []:
            body.append(f"/** Sets {{@link #{label}}}, and returns this object. */")
            setter = [f"this.{label} = value;", "return this;"]
            body += block(f"public {name} {label}({kind} value)", setter)
        pairs = ", ".join(f'"{label}", {label}' for label, _ in fields)
        body += block("@Override Object[] namesAndValues()", [f"return new Object[] {{{pairs}}};"])
        return [
            *self.javadoc(struct.doc),
            *block(f"public final class {name} extends Fields", body),
        ]

    @staticmethod
    def argument(parameter: Parameter) -> str:
        name = name_of(parameter.name)
        if parameter.role == Role.HANDLE:
            return "handle"
        if parameter.role == Role.VALUE and parameter.type == "text":
            return f"scratch.text({name})"
        if parameter.role == Role.VALUE and parameter.type not in PRIMITIVES:
            return f"{codec(parameter.type)}.writeSingle(scratch, {name})"
        return f"{name}Array" if parameter.role == Role.ARRAY else name

    @staticmethod
    def read_output(parameter: Parameter) -> str:
        buffer, kind = f"{name_of(parameter.name)}.bytes", parameter.type
        if parameter.role == Role.OUT_VIEW:
            length = " * ".join(f"{name_of(count)}.bytes.getInt(0)" for count in parameter.length)
            return f"{codec(kind)}.view({buffer}, 0, {length})"
        if parameter.is_list:
            length = "count" if parameter.role == Role.OUT_ARRAY else "outCount.bytes.getInt(0)"
            return f"{codec(kind)}.read({buffer}, {length})"
        if kind == "game":
            return f"new BwkbGame(owner, Codec.pointerAt({buffer}, 0))"
        if kind in NUMBER_BYTES or kind == "text":
            return read(kind, buffer, "0")
        return f"{codec(kind)}.readOne({buffer}, 0)"

    @staticmethod
    def prepare(function: Function) -> list[str]:
        lines = ["Pointer handle = pointer();"] if function.handle else []
        lines.append("Scratch scratch = owner.scratch.emptied();")
        arrays = function.having(Role.ARRAY)
        for array in arrays:
            name = name_of(array.name)
            lines.append(f"NativeArray {name}Array = {codec(array.type)}.write(scratch, {name});")
        for count in function.having(Role.COUNT):
            array = function.counted_array(count)
            lines.append(
                f"int {name_of(count.name)} = {name_of(array.name)}Array.count / {array.group};"
            )
        for array in arrays:
            length = " * ".join([f"{array.group}L", *map(name_of, array.length)])
            lines.append(f'{name_of(array.name)}Array.checkLength("{array.name}", {length});')
        for output in function.having(Role.OUT, Role.OUT_COUNT, Role.OUT_ARRAY, Role.OUT_VIEW):
            is_pointer = output.role == Role.OUT_VIEW or output.type in ("bwkb", "game")
            room = "count" if output.role == Role.OUT_ARRAY else "1"
            maker = codec("text" if is_pointer else output.type)
            lines.append(f"NativeArray {name_of(output.name)} = {maker}.room(scratch, {room});")
        return lines

    def call(self, function: Function) -> list[str]:
        call = f"C.bwkb_{function.c_name}({', '.join(map(self.argument, function.parameters))})"
        if function.result[0] == "bwkb":
            made = "new KnowledgeBase(owner, Codec.pointerAt(out.bytes, 0), status)"
            return [f"int status = {call};", f"return {made};"]
        if function.returns != "status":
            forms = {"void": "{};", "text": "return Codec.text({});", "bool": "return {} != 0;"}
            return [forms.get(function.returns, "return {};").format(call)]
        lines = [f"owner.check({call});"]
        for output in function.having(Role.OUT_LIST):
            name = name_of(output.name)
            lines = [f"{name} = {codec(output.type)}.room(scratch, capacity);", *lines]
            lines += block("if (outCount.bytes.getInt(0) < capacity)", ["break;"])
            step = "capacity = 2 * outCount.bytes.getInt(0)"
            loop = block(f"for (int capacity = Codec.FIRST_CAPACITY; ; {step})", lines)
            lines = [f"NativeArray {name};", *loop]
        result = ", ".join(self.read_output(output) for output in function.outputs)
        if function.gathers:
            result = f"listed({result}, this::{name_of(function.gathers.name)})"
        elif len(function.outputs) > 1:
            result = f"new {type_of(function.result[0])}({result})"
        return [*lines, f"return {result};"] if result else lines

    @staticmethod
    def list_type(kind: str) -> str:
        boxed = {"int": "Integer"}.get(type_of(kind), type_of(kind)[0].upper() + type_of(kind)[1:])
        return f"List<{boxed}>"

    @staticmethod
    def head(name: str, result: str, inputs: list[Parameter]) -> str:
        declared = [f"{type_of(item.type, item.is_list)} {name_of(item.name)}" for item in inputs]
        return f"public {result} {name_of(name)}({', '.join(declared)})"

    def function(self, function: Function) -> list[str]:
        result = type_of(*function.result)
        result = self.list_type(function.result[0]) if function.gathers else result
        body = block("synchronized (owner)", self.prepare(function) + self.call(function))
        if not function.handle:
            result, body = f"static {result}", ["Owner owner = new Owner();", *body]
        inputs = function.inputs
        lines = [
            *self.javadoc(function.doc),
            *block(self.head(function.name, result, inputs), body),
        ]
        if inputs and inputs[-1].optional:
            given = ", ".join([*(name_of(item.name) for item in inputs[:-1]), "null"])
            call = (
                f"{'' if result.endswith('void') else 'return '}{name_of(function.name)}({given});"
            )
            lines += self.javadoc(f"The same, with NULL for `{inputs[-1].name}`.")
            lines += block(self.head(function.name, result, inputs[:-1]), [call])
        return lines

    def listing(self, listing: Listing) -> list[str]:
        element = listing.element
        given = [name_of(item.name) for item in element.inputs[:-1]]
        each = f"index -> {name_of(element.name)}({', '.join([*given, 'index'])})"
        count = f"{name_of(listing.count.name)}({', '.join(given)})" if listing.count else "-1"
        head = self.head(listing.name, self.list_type(element.result[0]), element.inputs[:-1])
        body = block("synchronized (owner)", [f"return listed({count}, {each});"])
        return self.javadoc(f"A list of all that bwkb_{element.c_name}() gives.") + block(
            head, body
        )

    def methods(self, handle: str) -> list[str]:
        lines = []
        for function in self.api.functions.values():
            home = function.handle or ("bwkb" if function.result[0] == "bwkb" else "")
            lines += [*self.function(function), ""] if home == handle else []
        for listing in self.api.listings:
            lines += [*self.listing(listing), ""] if listing.element.handle == handle else []
        return lines

    def prototypes(self) -> list[str]:
        lines = [
            "static { Loader.register(C.class); }",
            "static native void bwkb_close(Pointer kb);",
            "static native void bwkb_game_free(Pointer game);",
            "static native Pointer bwkb_error(Pointer kb);",
        ]
        for struct in self.api.structs.values():
            if struct.sized:
                lines.append(f"static native void bwkb_{struct.name}_init(Pointer out, int size);")
        for function in self.api.functions.values():
            declared = ", ".join(
                f"{type_of(item.type) if item.is_number else 'Pointer'} {name_of(item.name)}"
                for item in function.parameters
            )
            forms = {**PRIMITIVES, "status": "int", "text": "Pointer", "void": "void"}
            lines.append(
                f"static native {forms[function.returns]} bwkb_{function.c_name}({declared});"
            )
        return lines

    def constants(self) -> list[str]:
        lines = []
        for constant in self.api.constants:
            kind = {int: "int", float: "double", str: "String"}[type(constant.value)]
            value = json.dumps(constant.value)
            lines += self.javadoc(constant.doc)
            lines.append(f"public static final {kind} {constant.name} = {value};")
        return lines

    def classes(self) -> dict[str, str]:
        """The source of each class, by its name."""
        classes = {type_of(name): self.struct(item) for name, item in self.api.structs.items()}
        classes["C"] = block("final class C", self.prototypes())
        classes["Bwkb"] = self.javadoc("The constants, and the calls that need no handle.") + block(
            "public final class Bwkb", [*self.constants(), "private Bwkb() { }", *self.methods("")]
        )
        for handle, doc, parameter, argument in (
            ("bwkb", "Facts, rules and a database.", ", int status", ", status"),
            ("game", "One game.", "", ""),
        ):
            name = type_of(handle)
            body = block(
                f"{name}(Owner owner, Pointer pointer{parameter})",
                [f"super(owner, owner.adopt{'' if argument else 'Game'}(pointer{argument}));"],
            )
            head = f"public final class {name} extends Handle"
            classes[name] = self.javadoc(doc) + block(head, body + self.methods(handle))
        return {name: "\n".join([PREAMBLE, *lines, ""]) for name, lines in classes.items()}
