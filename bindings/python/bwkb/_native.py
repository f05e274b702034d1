"""The library, the lifetime of its handles, and how values cross into C and back."""

from __future__ import annotations

import ctypes
import os
import struct
import sys
import threading
import weakref
from typing import Any, Callable, Generic, Iterable, Sequence, TypeVar, Union

T = TypeVar("T")
H = TypeVar("H", bound="Handle")
Path = Union[str, "os.PathLike[str]"]
Buffer = Union[bytes, "ctypes.Array[ctypes.c_char]"]

FIRST_CAPACITY = 256
FOLDER = os.path.dirname(os.path.abspath(__file__))
_ENOTFOUND, _ESTATE = -4, -7
_FILE = {"win32": "bwkb.dll", "darwin": "libbwkb.dylib"}.get(sys.platform, "libbwkb.so")
_library = ctypes.CDLL(os.path.join(FOLDER, _FILE))


def function(name: str, result: Any, *parameters: Any) -> Any:
    return ctypes.CFUNCTYPE(result, *parameters)((name, _library))


_close = function("bwkb_close", None, ctypes.c_void_p)
_game_free = function("bwkb_game_free", None, ctypes.c_void_p)
_error = function("bwkb_error", ctypes.c_char_p, ctypes.c_void_p)


class Error(Exception):
    """A call has failed. `status` is EINVAL, EIO or the like."""

    def __init__(self, message: str, status: int) -> None:
        super().__init__(message, status)
        self.status = status

    def __str__(self) -> str:
        return str(self.args[0])


class NotFoundError(Error, LookupError):
    """There is no such name, unit or index."""


class Owner:
    """A knowledge base, which C lets one thread use at a time. Its games keep it alive."""

    def __init__(self) -> None:
        self.lock = threading.RLock()
        self.kb = 0
        self.games: set[int] = set()

    def adopt(self, kb: int, status: int) -> None:
        self.kb = kb
        self._free = finalizer(self, _free_all, self.lock, kb, self.games)
        try:
            self.check(status)
        except Error:
            self.close()
            raise

    def check(self, status: int) -> None:
        if status < 0:
            message = _error(self.kb).decode(errors="replace") if self.kb else f"status {status}"
            raise (NotFoundError if status == _ENOTFOUND else Error)(message, status)

    def close(self) -> None:
        with self.lock:
            self.kb = 0
            self._free()


def finalizer(value: object, free: Callable[..., None], *arguments: object) -> Callable[[], object]:
    """Calls `free` once: when the result is called, or when `value` is collected."""
    result = weakref.finalize(value, free, *arguments)
    result.atexit = False  # The bot's own exit handlers may still save a game.
    return result


def _free_all(lock: threading.RLock, kb: int, games: set[int]) -> None:
    with lock:
        while games:
            _game_free(games.pop())
        _close(kb)


def _free_game(owner: Owner, game: int) -> None:
    with owner.lock:
        if game in owner.games:
            owner.games.remove(game)
            _game_free(game)


class Handle:
    def __init__(self, owner: Owner, address: int, free: Callable[[], object]) -> None:
        self._owner = owner
        self._address = address
        self._free = free

    def _pointer(self) -> int:
        if not (self._address and self._owner.kb):
            raise Error(f"this {type(self).__name__} is closed", _ESTATE)
        return self._address

    def close(self) -> None:
        """Frees it, and a knowledge base's games too. It saves nothing, and can be repeated."""
        with self._owner.lock:
            self._address = 0
            self._free()

    def __enter__(self: H) -> H:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __reduce__(self) -> Any:
        raise TypeError(f"a {type(self).__name__} cannot be copied or pickled")


class KnowledgeBaseHandle(Handle):
    def __init__(self, owner: Owner, address: int, status: int) -> None:
        owner.adopt(address, status)
        super().__init__(owner, address, owner.close)


class GameHandle(Handle):
    def __init__(self, owner: Owner, address: int) -> None:
        owner.games.add(address)
        super().__init__(owner, address, finalizer(self, _free_game, owner, address))


def encode(text: Path | None) -> bytes | None:
    if text is None:
        return None
    data = os.fspath(text).encode(errors="surrogateescape")
    if b"\0" in data:
        raise ValueError("a text for bwkb must not hold a null character")
    return data


def decode(data: bytes | None) -> str | None:
    """Players' names may be any bytes. Those that are not UTF-8 go back to C unchanged."""
    return None if data is None else data.decode(errors="surrogateescape")


def text_at(address: int) -> str | None:
    return decode(ctypes.string_at(address)) if address else None


def first(code: str, buffer: Buffer) -> Any:
    return struct.unpack_from(code, buffer)[0]


def as_list(values: Iterable[T]) -> list[T]:
    if isinstance(values, str):
        raise TypeError("a list is needed here, not one text")
    return list(values)


def check_length(name: str, values: Sequence[object], length: int) -> None:
    if len(values) != length:
        raise ValueError(f"{name} has {len(values)} elements, but {length} are needed")


def listed(count: int | None, element: Callable[[int], T | None]) -> list[T]:
    """The elements below `count` that exist, or without a count those up to the first gap."""
    found = []
    for index in range(sys.maxsize if count is None else count):
        try:
            found.append(element(index))
        except NotFoundError:
            if count is None:
                break
    return [item for item in found if item is not None]


class Kept:
    """What the structs of one call point to."""

    def __init__(self) -> None:
        self._buffers: list[object] = []

    def _address(self, data: bytes) -> int:
        buffer = ctypes.create_string_buffer(data)
        self._buffers.append(buffer)
        return ctypes.addressof(buffer)

    def text(self, text: Path | None) -> int:
        data = encode(text)
        return 0 if data is None else self._address(data)

    def array(self, name: str, codec: Codec[T], values: Iterable[T], length: int) -> int:
        values = as_list(values)
        if not values:
            return 0
        check_length(name, values, length)
        return self._address(codec.pack(values, self))


class Codec(Generic[T]):
    """Turns a list into a C array, and back."""

    size: int

    def pack(self, values: Sequence[T], kept: Kept) -> bytes:
        raise NotImplementedError

    def unpack(self, buffer: Buffer, count: int) -> list[T]:
        raise NotImplementedError

    def room(self, count: int) -> Buffer:
        return ctypes.create_string_buffer(self.size * count)

    def view(self, address: int, count: int) -> list[T]:
        """A copy of an array that the library keeps."""
        if not address or count <= 0:
            return []
        return self.unpack(ctypes.string_at(address, self.size * count), count)


class Numbers(Codec[Any]):
    def __init__(self, code: str) -> None:
        self._code = code
        self.size = struct.calcsize(code)

    def pack(self, values: Sequence[Any], kept: Kept) -> bytes:
        return struct.pack(f"{len(values)}{self._code}", *values)

    def unpack(self, buffer: Buffer, count: int) -> list[Any]:
        return list(struct.unpack_from(f"{count}{self._code}", buffer))


class Texts(Codec[str]):
    _pointers = Numbers("P")
    size = _pointers.size

    def pack(self, values: Sequence[str], kept: Kept) -> bytes:
        return self._pointers.pack([kept.text(value) for value in values], kept)

    def unpack(self, buffer: Buffer, count: int) -> list[str]:
        return [text_at(address) or "" for address in self._pointers.unpack(buffer, count)]


TEXTS = Texts()


class Structs(Codec[T]):
    def __init__(
        self,
        codes: str,
        init: str | None,
        make: Callable[[Any], T],
        take_apart: Callable[[T, Kept], tuple[object, ...]],
    ) -> None:
        self._format = struct.Struct(f"{codes}0{max(codes, key=struct.calcsize)}")
        self._make = make
        self._take_apart = take_apart
        self.size = self._format.size
        buffer = ctypes.create_string_buffer(self.size)
        if init:
            function(init, None, ctypes.c_void_p, ctypes.c_uint32)(buffer, self.size)
        self._default_bytes = buffer.raw
        self.defaults: Any = self._format.unpack(buffer.raw)

    def pack(self, values: Sequence[T], kept: Kept) -> bytes:
        pack, take_apart = self._format.pack, self._take_apart
        parts = []
        for value in values:
            try:
                parts.append(pack(*take_apart(value, kept)))
            except struct.error as error:
                raise ValueError(f"{error}, in {value!r}") from None
        return b"".join(parts)

    def unpack(self, buffer: Buffer, count: int) -> list[T]:
        unpack = self._format.unpack_from
        return [self._make(unpack(buffer, index * self.size)) for index in range(count)]

    def room(self, count: int) -> Buffer:
        return ctypes.create_string_buffer(self._default_bytes * count)
