/* One short game through the public header. Usage: client [DATABASE] */
#include <bwkb/bwkb.h>
#include <stdio.h>

enum { DARK_TEMPLAR = 61, TEMPLAR_ARCHIVES = 165 }; /* BWAPI's UnitType ids */

int main(int argc, char **argv)
{
    const char *openings[] = {"9pool", "12hatch"};
    bwkb *kb = NULL;
    bwkb_game *game = NULL;
    int32_t opening = 0;
    int32_t rush = 0;

    bwkb_start start;
    bwkb_start_init(&start, sizeof start);
    start.self = "MyBot";
    start.self_race = BWKB_ZERG;
    start.enemy = "Skynet";
    start.enemy_race = BWKB_PROTOSS;

    bwkb_sighting templar;
    bwkb_sighting_init(&templar, sizeof templar);
    templar.id = 42;
    templar.type = DARK_TEMPLAR;

    /* BWKB_OK is 0, so the first failure ends the chain. */
    int failed =
        bwkb_open(&kb, argc > 1 ? argv[1] : NULL) ||
        bwkb_rule_find(&rush, kb, BWKB_PLAN, "dark_templar_rush") ||
        bwkb_game_start(&game, kb, &start) || bwkb_choose(&opening, game, "opening", openings, 2) ||
        bwkb_frame_begin(game, 7200) || bwkb_see(game, &templar) || bwkb_game_end(game, BWKB_LOSS);
    if (failed)
        fprintf(stderr, "%s\n", bwkb_error(kb));
    else
        printf("opening: %s\narchives: %d\ndark templar rush: %d\n", openings[opening],
               bwkb_ever_had(game, BWKB_UNIT, TEMPLAR_ARCHIVES), bwkb_rule_holds(game, rush));
    bwkb_game_free(game);
    bwkb_close(kb);
    return failed;
}
