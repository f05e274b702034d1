"""The frames of tests/bindings/main_frame_from_c.c."""

import time

import bwkb

UNITS, POINTS, FRAMES = 200, 1000, 2000
TYPES = (0, 5, 37, 38, 43, 65, 66, 162)


def play(game, frame, together):
    game.frame_begin(frame)
    sightings = [
        bwkb.Sighting(
            id=i,
            type=TYPES[i % 8],
            x=1000 + i % 20 * 60 + (0 if i % 8 == 7 else frame % 100 * 2),
            y=1000 + i // 20 * 60,
            hp=30,
        )
        for i in range(UNITS)
    ]
    xy = [n for i in range(POINTS) for n in (800 + (i * 37 + frame) % 1800, 800 + i)]
    if together:
        game.see_many(sightings)
        return sum(game.threat_at_many(bwkb.LAYER_GROUND, 0, xy))
    for sighting in sightings:
        game.see(sighting)
    return sum(game.threat_at(bwkb.LAYER_GROUND, 0, x, y) for x, y in zip(xy[::2], xy[1::2]))


total = 0
for together in True, False:
    game = bwkb.open().game_start(bwkb.Start())
    begun = time.thread_time()
    total += sum(play(game, frame, together) for frame in range(FRAMES))
    print(1000 * (time.thread_time() - begun) / FRAMES, end=" ")
print(total)
