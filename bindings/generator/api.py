"""Works out what the C declarations mean, by the conventions in bindings/README.md."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from enum import Enum, auto

from .headers import Constant, Declaration, HeaderError, Variable, read_headers

NUMBER_BYTES = {
    **{f"{sign}int{8 * size}_t": size for sign in ("", "u") for size in (1, 2, 4, 8)},
    "bool": 4,  # an int32_t that is 1 or 0
    "float": 4,
    "double": 8,
}
HANDLES = ("bwkb", "game")
HAND_WRITTEN = ("close", "error", "game_free")
TRUTH = re.compile(r"(Gives )?1 (if|for|or 0|under|when|while)\b|Whether\b")
UNCOUNTABLE = ("advice", "known", "army", "history")
# The fields whose product is the length of an array, where its name does not tell.
LENGTHS = {
    "event.tiles": ("amount",),
    "grid.cells": ("rows", "stride"),
    "decision.priors": ("option_count",),
}


@dataclass
class Field:
    name: str
    type: str
    doc: str = ""
    repeat: int = 0
    length: tuple[str, ...] = ()  # It points to an array, as long as the product of these fields.
    counts: str = ""  # It is the length of that array, and is filled in for the user.

    @property
    def shown(self) -> bool:
        return not (self.counts or re.fullmatch(r"size|reserved\d*", self.name))

    def element_bytes(self, pointer_bytes: int) -> int:
        return pointer_bytes if self.length or self.type == "text" else NUMBER_BYTES[self.type]


@dataclass
class Struct:
    name: str
    doc: str
    fields: list[Field]
    is_input: bool = False
    in_c: bool = True  # False for the class that holds the several outputs of one function.

    @property
    def sized(self) -> bool:
        return self.fields[0].name == "size"

    @property
    def shown(self) -> list[Field]:
        return [member for member in self.fields if member.shown]

    def layout(self, pointer_bytes: int) -> tuple[dict[str, int], int]:
        """The offsets and the size. On Windows an 8-byte number is aligned even in 32 bits."""
        offsets, end = {}, 0
        for member in self.fields:
            size = member.element_bytes(pointer_bytes)
            offsets[member.name] = end + -end % size
            end = offsets[member.name] + size * max(member.repeat, 1)
        return offsets, end + -end % max(m.element_bytes(pointer_bytes) for m in self.fields)


class Role(Enum):
    """What a parameter of a C function is for."""

    HANDLE = auto()  # the object that the method belongs to
    VALUE = auto()  # a number, a text or a struct
    ARRAY = auto()
    COUNT = auto()  # the length of the arrays before it
    CAPACITY = auto()  # the room in an OUT_LIST
    OUT = auto()  # a number, a text, a struct or a handle
    OUT_COUNT = auto()  # the length of an OUT_LIST
    OUT_LIST = auto()
    OUT_ARRAY = auto()  # one value for each of COUNT inputs
    OUT_VIEW = auto()  # an array that the library keeps


@dataclass
class Parameter:
    name: str
    type: str
    role: Role
    optional: bool = False
    length: tuple[str, ...] = ()  # the parameters whose product is an array's length
    group: int = 1  # how many of an array's numbers make one element: 2 for `xy`

    @property
    def is_list(self) -> bool:
        return self.role in (Role.ARRAY, Role.OUT_LIST, Role.OUT_ARRAY, Role.OUT_VIEW)

    @property
    def is_number(self) -> bool:
        """Whether C takes it by value. Every other parameter is a pointer."""
        return self.role in (Role.VALUE, Role.COUNT, Role.CAPACITY) and self.type in NUMBER_BYTES


@dataclass
class Function:
    c_name: str
    doc: str
    returns: str  # "status", "void", or a type
    parameters: list[Parameter]
    gathers: Function | None = None  # It counts things, and this function gives each of them.

    def having(self, *roles: Role) -> list[Parameter]:
        return [parameter for parameter in self.parameters if parameter.role in roles]

    @property
    def handle(self) -> str:
        return next((parameter.type for parameter in self.having(Role.HANDLE)), "")

    @property
    def name(self) -> str:
        return re.sub("^game_", "", self.c_name) if self.handle == "game" else self.c_name

    @property
    def inputs(self) -> list[Parameter]:
        return self.having(Role.VALUE, Role.ARRAY)

    @property
    def outputs(self) -> list[Parameter]:
        return self.having(Role.OUT, Role.OUT_LIST, Role.OUT_ARRAY, Role.OUT_VIEW)

    @property
    def result(self) -> tuple[str, bool]:
        """The type that the method returns, and whether it returns a list of them."""
        if self.gathers:
            return self.gathers.result[0], True
        if len(self.outputs) > 1:
            return f"{self.c_name}_result", False
        if self.outputs:
            return self.outputs[0].type, self.outputs[0].is_list
        return ("void" if self.returns == "status" else self.returns), False

    def counted_array(self, count: Parameter) -> Parameter:
        return next(array for array in self.having(Role.ARRAY) if array.length == (count.name,))


@dataclass
class Listing:
    """A method that returns everything that `element` gives one at a time."""

    name: str
    element: Function
    count: Function | None


@dataclass
class Api:
    constants: list[Constant]
    structs: dict[str, Struct] = field(default_factory=dict)
    functions: dict[str, Function] = field(default_factory=dict)
    listings: list[Listing] = field(default_factory=list)

    @property
    def version(self) -> str:
        return next(str(item.value) for item in self.constants if item.name == "VERSION")

    def refuse_unknown(self, kind: str, declaration: Declaration) -> None:
        if kind not in (*NUMBER_BYTES, *HANDLES, "text", *self.structs):
            raise HeaderError(f"{declaration.place}: the bindings do not know the type {kind}")


def read_field(api: Api, member: Variable, declaration: Declaration) -> Field:
    api.refuse_unknown(member.type, declaration)
    same = re.match(r"As in bwkb_(\w+)\.", member.doc)
    for model in api.structs[same[1]].fields if same and same[1] in api.structs else []:
        if model.name == member.name:
            return model
    kind = "bool" if member.type == "int32_t" and TRUTH.match(member.doc) else member.type
    result = Field(member.name, kind, member.doc, member.repeat)
    full_name = f"{declaration.head.name}.{member.name}"
    if member.pointers:
        names = [other.name for other in declaration.members]
        counts = [name for name in (f"{member.name[:-1]}_count", "count") if name in names]
        result.length = LENGTHS.get(full_name, tuple(counts[:1]))
    if not result.length and (member.pointers or kind in api.structs):
        raise HeaderError(
            f"{declaration.place}: {full_name} must be a number, a text, or an array such as "
            "`things` with a field `thing_count`"
        )
    return result


def read_struct(api: Api, declaration: Declaration) -> Struct:
    fields = {item.name: read_field(api, item, declaration) for item in declaration.members}
    for array in fields.values():
        if array.type in api.structs:
            api.structs[array.type].is_input = True
        if array.length and array.length[0].endswith("count"):
            count = fields[array.length[0]]
            count.counts = count.counts or array.name
    return Struct(declaration.head.name, declaration.doc, list(fields.values()))


def meaning_of(api: Api, declaration: Declaration) -> str:
    """The comment that says what a function gives: its own, or the one that it refers to."""
    like = re.match(r"Like bwkb_(\w+)\(\)", declaration.doc)
    if like and like[1] in api.functions:
        return api.functions[like[1]].doc
    if declaration.doc.startswith("The same"):
        earlier = reversed(list(api.functions.values()))
        return next(other.doc for other in earlier if not other.doc.startswith("The same"))
    return re.sub(r"^For [^.:]*: ", "", declaration.doc)


def return_type(declaration: Declaration, meaning: str) -> str:
    has_output = any(is_output(member) for member in declaration.members)
    if declaration.head.type != "int32_t":
        return declaration.head.type
    if has_output:
        return "status"
    if TRUTH.match(meaning):
        return "bool"
    if declaration.head.name.endswith("_count") or re.match(r"(The|An?|How|One|Returns) ", meaning):
        return "int32_t"
    if re.match(r"\w+s\b", meaning):
        return "status"
    raise HeaderError(
        f"{declaration.place}: start the comment of bwkb_{declaration.head.name} with a verb "
        '("Records") if it returns a status, "1 if" for a truth, or "The" for a number'
    )


def is_output(member: Variable) -> bool:
    return member.name == "out" or member.name.startswith("out_")


def read_output(member: Variable, declaration: Declaration, meaning: str) -> Parameter:
    names = [other.name for other in declaration.members]
    if member.pointers == 2 and member.type not in HANDLES:
        others = tuple(name for name in names if name.startswith("out_") and name != member.name)
        return Parameter(member.name, member.type, Role.OUT_VIEW, length=others)
    if "capacity" in names and member.name == "out_count":
        return Parameter(member.name, member.type, Role.OUT_COUNT)
    if "capacity" in names and names[names.index("capacity") - 1] == member.name:
        return Parameter(member.name, member.type, Role.OUT_LIST, length=("out_count",))
    if declaration.head.name.endswith("_many"):
        return Parameter(member.name, member.type, Role.OUT_ARRAY, length=("count",))
    truth = member.type == "int32_t" and member.name == "out" and TRUTH.match(meaning)
    return Parameter(member.name, "bool" if truth else member.type, Role.OUT)


def read_pointer(api: Api, member: Variable, declaration: Declaration) -> Parameter:
    """A pointer is an array if its length follows; otherwise it must point to one struct."""
    later = declaration.members[declaration.members.index(member) + 1 :]
    names = [other.name for other in later]
    is_struct = member.type in api.structs
    if not is_struct:  # Several arrays may share a count.
        names = [other.name for other in later if not other.pointers]
    kind = "uint8_t" if member.type == "void" else member.type
    if names[:2] == ["width", "height"]:
        return Parameter(member.name, kind, Role.ARRAY, length=("width", "height"))
    if names and re.fullmatch(r"(\w+_)?count|length", names[0]):
        if not is_struct or member.name != member.type:
            group = 2 if member.name.endswith("xy") else 1
            return Parameter(member.name, kind, Role.ARRAY, length=(names[0],), group=group)
    if not is_struct:
        raise HeaderError(f"{declaration.place}: `count` must follow the array {member.name}")
    return Parameter(member.name, kind, Role.VALUE)


def read_parameter(api: Api, member: Variable, declaration: Declaration, meaning: str) -> Parameter:
    if member.type != "void":
        api.refuse_unknown(member.type, declaration)
    if is_output(member):
        return read_output(member, declaration, meaning)
    if member.type in HANDLES:
        return Parameter(member.name, member.type, Role.HANDLE)
    if member.pointers and not member.const:
        raise HeaderError(f"{declaration.place}: name the output {member.name} `out_...`")
    if member.pointers:
        return read_pointer(api, member, declaration)
    role = Role.CAPACITY if member.name == "capacity" else Role.VALUE
    return Parameter(member.name, member.type, role)


def read_function(api: Api, declaration: Declaration) -> Function:
    meaning = meaning_of(api, declaration)
    parameters = [read_parameter(api, item, declaration, meaning) for item in declaration.members]
    returns = return_type(declaration, meaning)
    function = Function(declaration.head.name, declaration.doc, returns, parameters)
    counts = [array.length for array in function.having(Role.ARRAY)]
    for parameter in function.inputs:
        if (parameter.name,) in counts:
            parameter.role = Role.COUNT
        if parameter.type in api.structs:
            api.structs[parameter.type].is_input = True
    for last in function.inputs[-1:]:
        doc = meaning if last.type == "text" else declaration.doc
        about_inputs = re.sub(r"`\*?out\w*` (is|may be) NULL", "", doc)
        may_be_null = last.type == "text" or last.type in api.structs
        last.optional = may_be_null and not last.is_list and "NULL" in about_inputs
    roles = [parameter.role for parameter in parameters]
    if (
        roles.count(Role.HANDLE) > 1
        or (declaration.head.pointers and returns != "status")
        or len({roles.count(role) for role in (Role.CAPACITY, Role.OUT_LIST, Role.OUT_COUNT)}) > 1
        or not all(output.length for output in function.outputs if output.is_list)
    ):
        raise HeaderError(f"{declaration.place}: this follows no convention of bindings/README.md")
    return function


def result_struct(function: Function) -> Struct:
    fields = [
        Field(output.name[4:] or f"{output.type}s", output.type, length=output.length)
        for output in function.outputs
    ]
    return Struct(function.result[0], f"What bwkb_{function.c_name}() gives.", fields, in_c=False)


def find_lists(api: Api) -> None:
    """Pairs each function that gives one element with the one that tells how many there are."""
    functions = api.functions
    for function in functions.values():
        if [output.name for output in function.outputs] == ["out_count"]:
            bound = re.search(r"bound for bwkb_(\w+)\(\)", function.doc)
            function.gathers = functions.get(bound[1] if bound else f"{function.c_name}_at")
    for name, element in functions.items():
        stem, _, suffix = name.rpartition("_")
        count = functions.get(f"{stem}_count")
        if count and (count.outputs or len(count.inputs) != len(element.inputs) - 1):
            count = None
        if suffix == "at":
            indexed = bool(count) or [last.name for last in element.inputs[-1:]] == ["index"]
        else:
            indexed = suffix == "get" and count is not None and f"bwkb_{name}()" in count.doc
        if indexed and not any(other.gathers is element for other in functions.values()):
            plural = stem if stem.endswith(UNCOUNTABLE) else f"{stem}s"
            taken = plural in functions or any(other.name == plural for other in api.listings)
            api.listings.append(Listing(f"{name}_list" if taken else plural, element, count))


def read_api() -> Api:
    headers = read_headers()
    api = Api(list(headers.constants.values()))
    for declaration in headers.structs:
        api.structs[declaration.head.name] = read_struct(api, declaration)
    for declaration in headers.functions:
        name = declaration.head.name
        if name not in HAND_WRITTEN and not name.endswith("_init"):
            api.functions[name] = read_function(api, declaration)
    for function in api.functions.values():
        if len(function.outputs) > 1:
            api.structs[function.result[0]] = result_struct(function)
    find_lists(api)
    return api
