"""One short game through ctypes. Usage: client.py PATH_OF_THE_SHARED_LIBRARY"""

import sys
from ctypes import CDLL, Structure, byref, sizeof
from ctypes import c_char_p, c_int32, c_int64, c_uint32, c_uint64, c_void_p

UNIT, WIN = 1, 1
DRAGOON, CYBERNETICS_CORE = 66, 164


# A struct carries its size, so a binding declares only the fields up to the last that it needs.
class Start(Structure):
    _fields_ = [("size", c_uint32), ("flags", c_uint32), ("time", c_int64), ("seed", c_uint64),
                ("self", c_char_p), ("enemy", c_char_p)]


class Sighting(Structure):
    _fields_ = [("size", c_uint32), ("id", c_int32), ("type", c_int32)]


def play(bwkb: CDLL) -> None:
    kb, game, start, dragoon = c_void_p(), c_void_p(), Start(), Sighting()
    bwkb.bwkb_error.restype = c_char_p

    def check(status: int) -> None:
        if status:
            raise RuntimeError(bwkb.bwkb_error(kb).decode())

    bwkb.bwkb_start_init(byref(start), sizeof(start))
    start.self, start.enemy = b"MyBot", b"Skynet"
    bwkb.bwkb_sighting_init(byref(dragoon), sizeof(dragoon))
    dragoon.id, dragoon.type = 1, DRAGOON
    try:
        check(bwkb.bwkb_open(byref(kb), None))
        check(bwkb.bwkb_game_start(byref(game), kb, byref(start)))
        check(bwkb.bwkb_frame_begin(game, 6000))
        check(bwkb.bwkb_see(game, byref(dragoon)))
        print("core:", bwkb.bwkb_ever_had(game, UNIT, CYBERNETICS_CORE))
        check(bwkb.bwkb_game_end(game, WIN))
    finally:
        bwkb.bwkb_game_free(game)
        bwkb.bwkb_close(kb)


if __name__ == "__main__":
    play(CDLL(sys.argv[1]))
