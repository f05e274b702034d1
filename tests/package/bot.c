/* Plays a game in the folder bwapi-data, and leaves its trace. */
#include <stdio.h>

#ifdef FROM_TWO_FILES
#include "bwkb.h"
#else
#include <bwkb/bwkb.h>
#endif

int main(void)
{
    enum { DARK_TEMPLAR = 61 };
    bwkb *kb = NULL;
    bwkb_game *game = NULL;
    bwkb_start start;
    bwkb_sighting sighting;
    bwkb_start_init(&start, sizeof start);
    bwkb_sighting_init(&sighting, sizeof sighting);
    start.self = "Us";
    start.enemy = "Them";
    sighting.id = 1;
    sighting.type = DARK_TEMPLAR;
    int failed = bwkb_open_tournament(&kb, "bwapi-data") || bwkb_game_start(&game, kb, &start) ||
                 bwkb_frame_begin(game, 7200) || bwkb_see(game, &sighting) ||
                 bwkb_game_end(game, BWKB_WIN) || bwkb_game_write_trace(game, "game.jsonl");
    if (failed)
        fprintf(stderr, "%s\n", bwkb_error(kb));
    bwkb_game_free(game);
    bwkb_close(kb);
    return failed;
}
