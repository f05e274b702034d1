/* A map's terrain in the database. */
#include "store/databases.h"
#include "store/tiles.h"
#include <bwkb/terrain.h>

enum { WIDTH = 96, HEIGHT = 64, SOME_MAP = 1, OTHER_MAP = 2 };

static bwkb_tile tiles[WIDTH * HEIGHT];

/* Plain ground with patches of every kind of tile. */
static void make_tiles(uint32_t seed)
{
    for (int32_t i = 0; i < WIDTH * HEIGHT; i++) {
        seed = seed * 1664525 + 1013904223;
        tiles[i] = i % WIDTH / 8 % 4 == 3 && i / WIDTH % 16 < 4
                       ? (bwkb_tile){(uint16_t)(seed >> 30 ? seed >> 8 : 0),
                                     (uint8_t)((seed >> 24) % 3), seed >> 27 & 1}
                       : (bwkb_tile){UINT16_MAX, 0, 1};
    }
}

/* Imports a game on `map`, of whose terrain it knows the first `rows`. */
static bwkb_changes import_game(bwkb *kb, const char *key, int32_t map, int32_t rows)
{
    bwkb_event events[HEIGHT + 2];
    int32_t count = rows + 2;
    make_tiles((uint32_t)map);
    for (int32_t i = 0; i < count; i++) {
        bwkb_event *event = &events[i];
        bwkb_event_init(event, sizeof *event);
        event->what = i < rows ? BWKB_EVENT_TERRAIN : BWKB_EVENT_SEE;
        event->frame = 0;
        event->id = i;
        event->amount = WIDTH;
        event->tiles = i < rows ? &tiles[(ptrdiff_t)i * WIDTH] : NULL;
        event->type = type_of(kb, "Resource_Mineral_Field");
        event->x = 320 * map;
        event->y = 336 + 32 * (i - rows);
    }
    bwkb_report report = report_of(BWKB_FROM_BOT, key, key, "Them", NOON);
    report.width = WIDTH;
    report.height = HEIGHT;
    report.events[0] = events;
    report.event_count[0] = count;
    return import_reports(kb, key, &report, 1);
}

static bool plays_on(bwkb *kb, const char *player, int32_t map)
{
    bwkb_selection selection = {
        .size = sizeof selection, .what = BWKB_SELECT_PLAYABLE, .player = player};
    bwkb_report report = {.size = sizeof report};
    bwkb_game *game = NULL;
    const bwkb_tile *played = NULL;
    int32_t count = 0, width = 0, height = 0;
    assert_ok(kb, bwkb_select(&count, kb, &selection));
    assert_ok(kb, bwkb_selected_at(&report, kb, 0));
    assert_ok(kb, bwkb_play(&game, kb, &report, 0, BWKB_NEVER));
    make_tiles((uint32_t)map);
    bool same = bwkb_terrain_get(&played, &width, &height, game) == BWKB_OK && width == WIDTH &&
                height == HEIGHT && memcmp(played, tiles, sizeof tiles) == 0;
    bwkb_game_free(game);
    return same;
}

static void a_map_is_stored_once_and_goes_with_its_last_game(void **state)
{
    (void)state;
    bwkb *kb = open_fresh("t.db");
    import_game(kb, "a", SOME_MAP, HEIGHT);
    import_game(kb, "b", SOME_MAP, HEIGHT);
    import_game(kb, "c", OTHER_MAP, HEIGHT);
    assert_answer("t.db", "SELECT count(*), max(length(tiles)) < 2000 FROM map_terrain", "2|1");
    assert_true(plays_on(kb, "a", SOME_MAP) && plays_on(kb, "c", OTHER_MAP));
    assert_ok(kb, bwkb_undo(NULL, kb, 1));
    assert_true(plays_on(kb, "b", SOME_MAP));
    assert_ok(kb, bwkb_undo(NULL, kb, 2));
    assert_answer("t.db", "SELECT count(*) FROM map_terrain", "1");
    bwkb_close(kb);
}

static void a_game_borrows_terrain_whichever_comes_first(void **state)
{
    (void)state;
    const char *borrowers = "SELECT player FROM viewpoints WHERE terrain = 'borrowed'";
    bwkb *kb = open_fresh("t.db");
    import_game(kb, "bare", SOME_MAP, 0);
    import_game(kb, "elsewhere", OTHER_MAP, 0);
    import_game(kb, "half", SOME_MAP, HEIGHT / 2);
    assert_answer("t.db", borrowers, "");
    import_game(kb, "whole", SOME_MAP, HEIGHT);
    assert_answer("t.db", borrowers, "bare");
    assert_true(plays_on(kb, "bare", SOME_MAP));

    bwkb *other = open_fresh("other.db");
    import_game(other, "whole", SOME_MAP, HEIGHT);
    import_game(other, "half", SOME_MAP, HEIGHT / 2);
    import_game(other, "elsewhere", OTHER_MAP, 0);
    import_game(other, "bare", SOME_MAP, 0);
    assert_same_contents("t.db", "other.db");
    bwkb_close(other);

    assert_ok(kb, bwkb_undo(NULL, kb, BWKB_UNSET));
    assert_answer("t.db", borrowers, "");
    assert_false(plays_on(kb, "bare", SOME_MAP));
    merge_database(kb, "other.db");
    assert_answer("t.db", borrowers, "bare");
    assert_true(plays_on(kb, "whole", SOME_MAP));
    bwkb_close(kb);
}

static void a_merge_refuses_damaged_terrain(void **state)
{
    (void)state;
    bwkb *kb = open_fresh("other.db");
    import_game(kb, "a", SOME_MAP, HEIGHT);
    bwkb_close(kb);
    ask("other.db", "UPDATE map_terrain SET tiles = substr(tiles, 2)");
    kb = open_fresh("t.db");
    assert_ok(kb, bwkb_import_begin(kb, NULL));
    assert_int_equal(bwkb_merge(kb, scratch_path("other.db")), BWKB_EFORMAT);
    bwkb_close(kb);
}

static void packed_tiles_that_are_cut_inside_a_row_are_refused(void **state)
{
    (void)state;
    static unsigned char bytes[4 * WIDTH];
    make_tiles(SOME_MAP);
    size_t length = tiles_pack(bytes, &(struct tile_rows){WIDTH, {tiles}});
    for (size_t cut = 2; cut <= length; cut++) {
        struct arena arena = {0};
        struct tile_rows rows = {0};
        assert_int_equal(tiles_unpack(&rows, bytes, cut, &arena),
                         cut < length ? BWKB_EFORMAT : BWKB_OK);
        arena_free(&arena);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_map_is_stored_once_and_goes_with_its_last_game),
        cmocka_unit_test(a_game_borrows_terrain_whichever_comes_first),
        cmocka_unit_test(a_merge_refuses_damaged_terrain),
        cmocka_unit_test(packed_tiles_that_are_cut_inside_a_row_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
