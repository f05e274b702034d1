/* Bases, ways, areas and walls, on a map that is small enough to draw. */
#include "memory/scene.h"

/* Each letter is 4 by 4 tiles. Our main (1) has a ramp to its natural (N) and a backyard (Y), which
 * is nearer but has no gas. Across a cliff, the base (C) is the nearest by air. A ramp (-) is
 * two tiles wide. */
static const char *const drawing[32] = {
    "################################", "#.......#.....##################",
    "#.......#..C..##################", "#....1..#.....##################",
    "#.......#......................#", "#.......####...................#",
    "#..Y....####...................#", "#.......####...................#",
    "#####-######...................#", "#........###...................#",
    "#........###...................#", "#..N.....--....................#",
    "#........###...................#", "############...................#",
    "############...................#", "############...................#",
    "#.....######...................#", "#..I..######...................#",
    "#.....######...................#", "##########################-#####",
    "#######################........#", "#######################........#",
    "#######################.....M..#", "#######################........#",
    "##########################-#####", "#######################........#",
    "#######################........#", "#######################........#",
    "#######################...2....#", "#######################........#",
    "#######################........#", "################################"};

enum { SIDE = 128, BLOCK = 4, OUR_MAIN = 0, THEIR_MAIN = 1 };

struct point {
    int32_t x, y;
};

static struct point depot_at(char letter)
{
    for (int32_t row = 0; row < SIDE / BLOCK; row++) {
        const char *found = strchr(drawing[row], letter);
        if (found)
            return (struct point){(int32_t)(found - drawing[row]) * 128 + 64, row * 128 + 48};
    }
    return (struct point){0, 0};
}

static void give_terrain(void)
{
    static bwkb_tile tiles[SIDE * SIDE];
    for (int32_t i = 0; i < SIDE * SIDE; i++) {
        int32_t x = i % SIDE;
        int32_t y = i / SIDE;
        char letter = drawing[y / BLOCK][x / BLOCK];
        bool leads_down = letter == '-' && drawing[y / BLOCK][x / BLOCK - 1] == '#';
        bool is_open = letter == '-' ? (leads_down ? x : y) % BLOCK < 2 : letter != '#';
        is_open |= y / BLOCK == 11 && x / BLOCK == 11;
        tiles[i] = (bwkb_tile){is_open ? UINT16_MAX : 0, 0, is_open && letter != '-'};
    }
    scene_ok(bwkb_set_terrain(scene_game, tiles, SIDE, SIDE));
}

static void see_resource(const char *type, int32_t x, int32_t y, int32_t amount)
{
    bwkb_sighting sighting = scene_sighting(1000 + bwkb_unit_count(scene_game), type, x, y);
    sighting.resources = amount;
    scene_glimpse(&sighting);
}

static void give_resources(void)
{
    for (const char *letter = "12NYCIM"; *letter; letter++) {
        struct point depot = depot_at(*letter);
        for (int32_t i = -2; i <= 2; i++)
            see_resource("mineral patch", depot.x - 192, depot.y + 32 * i, 1500);
        if (*letter != 'Y')
            see_resource("geyser", depot.x, depot.y - 176, 5000);
    }
}

static void give_starts(void)
{
    scene_base(OUR_MAIN, depot_at('1').x, depot_at('1').y, BWKB_BASE_START | BWKB_BASE_OUR_MAIN);
    scene_base(THEIR_MAIN, depot_at('2').x, depot_at('2').y, BWKB_BASE_START);
}

static void give_map(void)
{
    give_resources();
    give_terrain();
    give_starts();
}

static bwkb_base base_at(char letter)
{
    bwkb_base base;
    bwkb_base_init(&base, sizeof base);
    for (int32_t id = 0; id < bwkb_base_count(scene_game); id++) {
        if (bwkb_base_get(&base, scene_game, id) == BWKB_OK && base.x == depot_at(letter).x &&
            base.y == depot_at(letter).y)
            return base;
    }
    fail_msg("no base at %c", letter);
    return base;
}

static int32_t walk(struct point from, struct point to)
{
    int32_t distance = 0;
    scene_ok(bwkb_ground_distance(&distance, scene_game, from.x, from.y, to.x, to.y));
    return distance;
}

static int32_t base_holding(int32_t x, int32_t y)
{
    int32_t base = 0;
    scene_ok(bwkb_base_at(&base, scene_game, x, y));
    return base;
}

static void bases_are_found_from_their_resources(void **state)
{
    (void)state;
    give_map();
    assert_int_equal(bwkb_base_count(scene_game), 7);
    assert_int_equal(base_at('N').roles, BWKB_BASE_OUR_NATURAL);
    assert_int_equal(base_at('M').roles, BWKB_BASE_ENEMY_NATURAL);
    assert_int_equal(base_at('I').roles, BWKB_BASE_ISLAND);
    assert_int_equal(base_at('C').roles | base_at('Y').roles, 0);
    assert_int_equal(base_at('1').natural, base_at('N').id);
    assert_int_equal(base_at('N').mineral_fields, 5);
    assert_int_equal(base_at('I').ground_distance, BWKB_UNSET);
    assert_true(base_at('C').ground_distance > 2 * base_at('N').ground_distance);
}

static void without_terrain_there_are_bases_and_no_naturals(void **state)
{
    (void)state;
    give_resources();
    give_starts();
    int32_t distance = 0;
    assert_int_equal(base_at('N').roles | base_at('C').roles | base_at('I').roles, 0);
    assert_int_equal(base_at('1').natural, BWKB_UNSET);
    assert_int_equal(bwkb_ground_distance(&distance, scene_game, 0, 0, 9, 9), BWKB_ENOTFOUND);
}

static void the_bots_own_bases_win(void **state)
{
    (void)state;
    give_map();
    int32_t taken = base_at('I').id;
    scene_base(taken, depot_at('Y').x + 32, depot_at('Y').y, BWKB_BASE_OUR_NATURAL);
    assert_int_equal(base_at('1').natural, taken);
    assert_int_equal(base_at('N').roles, 0);
    assert_int_equal(base_holding(depot_at('Y').x, depot_at('Y').y), taken);
    assert_int_not_equal(base_at('I').id, taken);
}

static void a_main_reaches_to_its_ramp_and_no_farther(void **state)
{
    (void)state;
    give_map();
    bwkb_entrance entrances[BWKB_MAX_ENTRANCES];
    int32_t count = 0;
    bwkb_entrance_init(entrances, sizeof *entrances);
    scene_ok(bwkb_entrances(&count, entrances, BWKB_MAX_ENTRANCES, scene_game, OUR_MAIN));
    assert_int_equal(count, 1);
    assert_int_equal(entrances[0].x, 5 * 128 + 32);
    assert_in_range(entrances[0].y, 8 * 128 - 32, 9 * 128);
    assert_int_equal(entrances[0].width, 64);
    assert_int_equal(base_holding(7 * 128 + 100, 128), OUR_MAIN);
    assert_int_equal(base_holding(depot_at('1').x, depot_at('1').y - 176), OUR_MAIN);
    assert_int_equal(base_holding(9 * 128 + 10, 3 * 128), base_at('C').id);
    assert_int_equal(base_holding(8 * 128, 12 * 128), base_at('N').id);
    assert_int_equal(base_holding(20 * 128, 12 * 128), BWKB_UNSET);
}

static void a_way_goes_round_cliffs_and_opens_when_its_blocker_dies(void **state)
{
    (void)state;
    give_map();
    struct point inside = {7 * 128, 11 * 128 + 32};
    struct point outside = {14 * 128, 11 * 128 + 32};
    bwkb_sighting egg = scene_sighting(7, "egg", 10 * 128, 11 * 128 + 16);
    egg.flags = BWKB_NEUTRAL;
    scene_ok(bwkb_see(scene_game, &egg));
    int32_t field = 1000 + bwkb_unit_count(scene_game);
    see_resource("mineral patch", 10 * 128, 11 * 128 + 48, 8);
    assert_int_equal(walk(inside, outside), BWKB_NEVER);
    assert_true(base_at('C').roles & BWKB_BASE_ISLAND);
    assert_false(bwkb_ever_had(scene_game, BWKB_UNIT, egg.type));
    scene_frame(100);
    scene_ok(bwkb_destroy(scene_game, 7));
    assert_in_range(walk(inside, outside), 7 * 128, 7 * 128 + 64);
    assert_int_equal(base_at('C').roles, 0);
    scene_ok(bwkb_destroy(scene_game, field));
    assert_int_equal(walk(outside, inside), 7 * 128);
    assert_int_equal(walk(depot_at('1'), depot_at('I')), BWKB_NEVER);
}

static void block_with_eggs(int32_t x, int32_t y)
{
    for (int32_t i = 0; i < 2; i++) {
        bwkb_sighting egg = scene_sighting(7 + i, "egg", x + 32 * i, y);
        egg.flags = BWKB_NEUTRAL;
        scene_ok(bwkb_see(scene_game, &egg));
    }
}

static int32_t entrances_of(int32_t base)
{
    bwkb_entrance entrances[BWKB_MAX_ENTRANCES];
    int32_t count = 0;
    bwkb_entrance_init(entrances, sizeof *entrances);
    scene_ok(bwkb_entrances(&count, entrances, BWKB_MAX_ENTRANCES, scene_game, base));
    return count;
}

static void a_main_that_was_shut_in_gets_its_natural_when_it_opens(void **state)
{
    (void)state;
    give_map();
    block_with_eggs(5 * 128 + 16, 8 * 128 + 48);
    assert_int_equal(base_at('N').roles, BWKB_BASE_ISLAND);
    scene_frame(100);
    scene_ok(bwkb_destroy(scene_game, 7));
    assert_int_equal(base_at('1').natural, base_at('N').id);
    assert_int_equal(entrances_of(OUR_MAIN), 1);
}

static void open_tiles(int32_t left, int32_t top, int32_t width, int32_t height)
{
    const bwkb_tile *given = NULL;
    static bwkb_tile tiles[SIDE * SIDE];
    int32_t side = 0;
    scene_ok(bwkb_terrain_get(&given, &side, &side, scene_game));
    memcpy(tiles, given, sizeof tiles);
    for (int32_t i = 0; i < width * height; i++)
        tiles[(top + i / width) * SIDE + left + i % width].walkable = UINT16_MAX;
    scene_ok(bwkb_set_terrain(scene_game, tiles, SIDE, SIDE));
}

static void a_blocked_back_door_is_no_entrance_until_it_opens(void **state)
{
    (void)state;
    give_map();
    open_tiles(6 * BLOCK, 8 * BLOCK, 2, BLOCK); /* So near the ramp, it is no short cut. */
    block_with_eggs(6 * 128 + 16, 8 * 128 + 48);
    assert_int_equal(entrances_of(OUR_MAIN), 1);
    scene_frame(100);
    scene_ok(bwkb_destroy(scene_game, 7));
    assert_int_equal(entrances_of(OUR_MAIN), 2);
}

static void questions_in_the_first_frame_change_no_id(void **state)
{
    (void)state;
    give_resources();
    assert_int_equal(bwkb_base_count(scene_game), 7);
    give_terrain();
    give_starts();
    assert_int_equal(bwkb_base_count(scene_game), 7);
    for (const char *letter = "12CYNIM"; *letter; letter++)
        assert_int_equal(base_at(*letter).id, 7 - strlen(letter));
}

static void a_high_id_leaves_room_for_the_found_bases(void **state)
{
    (void)state;
    give_resources();
    give_terrain();
    scene_base(BWKB_MAX_BASES - 1, depot_at('1').x, depot_at('1').y, BWKB_BASE_OUR_MAIN);
    assert_int_equal(base_at('N').roles, BWKB_BASE_OUR_NATURAL);
}

static int32_t closes(int32_t base, const char *walker, const bwkb_building *buildings,
                      int32_t count)
{
    int32_t answer = 0;
    scene_ok(bwkb_wall_closes(&answer, scene_game, base, BWKB_UNSET, type_of(scene_kb, walker),
                              buildings, count));
    return answer;
}

/* The ramp's pixels are 640 to 703. A pylon is 33 wide, and a zergling 16, a zealot 23. */
static void a_wall_is_judged_to_the_pixel(void **state)
{
    (void)state;
    give_map();
    bwkb_building pylon = {type_of(scene_kb, "pylon"), 640 + 16 + 15, 8 * 128 + 64};
    assert_int_equal(closes(OUR_MAIN, "ultralisk", NULL, 0), 0);
    assert_int_equal(closes(OUR_MAIN, "zergling", &pylon, 1), 0);
    assert_int_equal(closes(OUR_MAIN, "zealot", &pylon, 1), 1);
    assert_int_equal(closes(OUR_MAIN, "mutalisk", &pylon, 1), 0);
    pylon.x = 640 + 16 + 8;
    assert_int_equal(closes(OUR_MAIN, "zealot", &pylon, 1), 0);
    pylon.x++;
    assert_int_equal(closes(OUR_MAIN, "zealot", &pylon, 1), 1);
    const bwkb_building below[] = {{type_of(scene_kb, "barracks"), 672, 9 * 128 + 48}};
    assert_int_equal(closes(OUR_MAIN, "zergling", below, 1), 1);
    assert_int_equal(closes(base_at('N').id, "zergling", below, 1), 0);
    int32_t answer = 0;
    assert_int_equal(bwkb_wall_closes(&answer, scene_game, base_at('C').id, 0, 0, NULL, 0),
                     BWKB_ENOTFOUND);
}

/* Two buildings, one above the other, in a new way out of the main that is five tiles high. */
static int32_t pair_closes(const char *upper, int32_t upper_tiles, const char *lower,
                           const char *walker)
{
    const bwkb_building wall[] = {{type_of(scene_kb, upper), 1088, 256 + 16 * upper_tiles},
                                  {type_of(scene_kb, lower), 1088, 256 + 16 * (upper_tiles + 5)}};
    int32_t answer = 0;
    scene_ok(
        bwkb_wall_closes(&answer, scene_game, OUR_MAIN, 0, type_of(scene_kb, walker), wall, 2));
    return answer;
}

static void the_order_of_two_buildings_decides_as_players_know(void **state)
{
    (void)state;
    give_map();
    open_tiles(8 * BLOCK, 2 * BLOCK, BLOCK, 5);
    assert_int_equal(pair_closes("supply depot", 2, "barracks", "zergling"), 1);
    assert_int_equal(pair_closes("barracks", 3, "supply depot", "zealot"), 0);
    assert_int_equal(pair_closes("barracks", 3, "supply depot", "dragoon"), 1);
    assert_int_equal(pair_closes("gateway", 3, "forge", "zealot"), 1);
    assert_int_equal(pair_closes("gateway", 3, "forge", "zergling"), 0); /* Above the gateway. */
    assert_int_equal(pair_closes("forge", 2, "gateway", "zealot"), 0);
}

static void the_empty_geysers_of_a_gate_are_not_their_wall(void **state)
{
    (void)state;
    give_map();
    see_resource("geyser", 26 * 128 + 32, 24 * 128 + 64, 0);
    int32_t answer = 1;
    scene_ok(
        bwkb_enemy_wall_closes(&answer, scene_game, THEIR_MAIN, 0, type_of(scene_kb, "zergling")));
    assert_int_equal(answer, 0);
}

static void their_wall_opens_when_it_lifts(void **state)
{
    (void)state;
    give_map();
    scene_frame(3000);
    bwkb_sighting barracks = scene_sighting(1, "barracks", 26 * 128 + 32, 25 * 128 + 32);
    for (int32_t lifted = 0; lifted <= 1; lifted++) {
        int32_t answer = 0;
        barracks.flags = lifted ? BWKB_LIFTED : 0;
        scene_ok(bwkb_see(scene_game, &barracks));
        scene_ok(bwkb_enemy_wall_closes(&answer, scene_game, THEIR_MAIN, 0,
                                        type_of(scene_kb, "zergling")));
        assert_int_equal(answer, !lifted);
    }
}

static void a_hidden_unit_has_to_walk_round(void **state)
{
    (void)state;
    give_map();
    bwkb_sighting zealot = scene_sighting(1, "zealot", 9 * 128 + 32, 3 * 128);
    bwkb_sighting scout = scene_sighting(2, "Protoss_Scout", 9 * 128 + 32, 3 * 128);
    scene_glimpse(&zealot);
    scene_glimpse(&scout);
    bwkb_query query;
    bwkb_query_init(&query, sizeof query);
    query.flags = BWKB_QUERY_REACH;
    query.x = 7 * 128;
    query.y = 3 * 128;
    query.radius = 64;
    for (query.frame = 200; query.frame <= 600; query.frame += 400) {
        int32_t count = 0;
        scene_ok(bwkb_units_find(&count, NULL, 0, scene_game, &query));
        assert_int_equal(count, query.frame == 200 ? 1 : 2);
    }
}

static void the_next_expansion_is_near_on_foot(void **state)
{
    (void)state;
    give_resources();
    give_terrain();
    scene_base(0, depot_at('1').x, depot_at('1').y, BWKB_BASE_START);
    scene_base(1, depot_at('2').x, depot_at('2').y, BWKB_BASE_START | BWKB_BASE_OUR_MAIN);
    bwkb_place places[3];
    int32_t count = 0;
    bwkb_place_init(places, sizeof *places);
    scene_ok(bwkb_places_rank(&count, places, 3, scene_game, BWKB_NEXT_EXPANSION));
    assert_int_not_equal(places[0].base, base_at('C').id);
    assert_int_not_equal(places[1].base, base_at('C').id);
}

static void a_stored_look_keeps_its_base(void **state)
{
    (void)state;
    give_map();
    int32_t island = base_at('I').id;
    scene_frame(500);
    scene_ok(bwkb_scout(scene_game, island, 0));
    int32_t count = 0;
    bwkb_event event;
    bwkb_event_init(&event, sizeof event);
    scene_ok(bwkb_game_events(&count, scene_game));
    scene_ok(bwkb_game_event_at(&event, scene_game, count - 2));
    assert_true(event.what == BWKB_EVENT_BASE && event.id == island && event.x == depot_at('I').x);
    assert_int_equal(base_at('I').last_scouted, 500);
    assert_int_equal(base_at('I').roles, BWKB_BASE_ISLAND);
}

static void terrain_that_does_not_fit_is_refused(void **state)
{
    (void)state;
    static bwkb_tile tiles[SIDE * SIDE];
    assert_int_equal(bwkb_set_terrain(scene_game, tiles, SIDE / 2, SIDE), BWKB_EINVAL);
    assert_int_equal(bwkb_set_terrain(scene_game, tiles, SIDE, SIDE - 1), BWKB_EINVAL);
    tiles[5].height = 4;
    assert_int_equal(bwkb_set_terrain(scene_game, tiles, SIDE, SIDE), BWKB_EINVAL);
    assert_contains(bwkb_error(scene_kb), "tile 5 of row 0");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scene_test(bases_are_found_from_their_resources),
        scene_test(without_terrain_there_are_bases_and_no_naturals),
        scene_test(the_bots_own_bases_win),
        scene_test(a_main_reaches_to_its_ramp_and_no_farther),
        scene_test(a_way_goes_round_cliffs_and_opens_when_its_blocker_dies),
        scene_test(a_main_that_was_shut_in_gets_its_natural_when_it_opens),
        scene_test(a_blocked_back_door_is_no_entrance_until_it_opens),
        scene_test(questions_in_the_first_frame_change_no_id),
        scene_test(a_high_id_leaves_room_for_the_found_bases),
        scene_test(a_wall_is_judged_to_the_pixel),
        scene_test(the_order_of_two_buildings_decides_as_players_know),
        scene_test(the_empty_geysers_of_a_gate_are_not_their_wall),
        scene_test(their_wall_opens_when_it_lifts),
        scene_test(a_hidden_unit_has_to_walk_round),
        scene_test(the_next_expansion_is_near_on_foot),
        scene_test(a_stored_look_keeps_its_base),
        scene_test(terrain_that_does_not_fit_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
