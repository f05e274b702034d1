// What the adapter makes of the things that BWAPI shows.
#include <fstream>
#include <iterator>

#include "match.hpp"

BWAPI::Game *BWAPI::BroodwarPtr;

namespace
{

void sightings_bullets_and_upgrades_reach_the_engine(void **)
{
    Match match("sightings");
    BWAPI::Unit templar = match.add(THEM, "dark templar");
    BWAPI::BulletInterface storm = {157, match.world.enemy()};
    BWAPI::BulletInterface ownerless = {203, nullptr};
    match.world.bullets = {&storm, &ownerless};
    match.world.enemy()->levels[BWAPI::UpgradeTypes::Singularity_Charge] = 1;
    match.play(8000);
    templar->cloaked = true;
    templar->detected = false;
    match.world.enemy()->levels[BWAPI::UpgradeTypes::Singularity_Charge] = 0;
    match.play(8100);
    assert_int_equal(match.memoryOf(templar).hp, 30);
    assert_true(match.bot.memory.everHad(BWAPI::UpgradeTypes::Singularity_Charge));
    assert_true(match.had("archives") && match.had("storm", BWKB_TECH) && !match.had("lurker"));
    assert_contains(match.world.screen.c_str(), "Protoss_Templar_Archives (inferred)");
    assert_true(match.bot.memory.holds("dark_templar_rush"));
    assert_contains(match.world.screen.c_str(), "plan: dark_templar_rush");
}

void hiding_dying_and_empty_places_are_noticed(void **)
{
    Match match("hiding", BWKB_TERRAN);
    BWAPI::Unit tank = match.add(THEM, "sieged tank");
    BWAPI::Unit marine = match.add(THEM, "marine");
    BWAPI::Unit shop = match.add(THEM, "machine shop", 100, 3000);
    match.play(9000);
    match.lose(tank, BWAPI::EventType::UnitEvade);
    match.lose(marine, BWAPI::EventType::UnitDestroy);
    shop->player = &match.world.players[NOBODY];
    match.play(9001);
    assert_int_equal(match.memoryOf(tank).presence, BWKB_HIDDEN);
    assert_int_equal(match.memoryOf(marine).presence, BWKB_DESTROYED);
    assert_int_equal(match.memoryOf(shop).presence, BWKB_MOVED);
    assert_contains(match.world.screen.c_str(), "Terran_Siege_Tank_Siege_Mode 100%");
    match.world.eye = BWAPI::Position(3000, 3000);
    match.play(9100); // The tile may have shown before the tank.
    assert_int_equal(match.memoryOf(tank).presence, BWKB_HIDDEN);
    match.play(9108);
    assert_int_equal(match.memoryOf(tank).presence, BWKB_MOVED);
}

void our_scan_does_not_forget_a_lurker_that_it_has_yet_to_detect(void **)
{
    Match match("scan", BWKB_ZERG);
    match.bot.memory.settings.draw = false;
    match.bot.memory.settings.surveyEvery = 1;
    BWAPI::Unit lurker = match.add(THEM, "lurker");
    BWAPI::Unit gone = match.add(THEM, "lurker");
    lurker->burrowed = gone->burrowed = true;
    match.play(8000);
    match.show(lurker, false);
    match.show(gone, false);
    match.play(8001);
    match.add(US, "Spell_Scanner_Sweep");
    match.world.eye = lurker->position;
    BWAPI::DetectionTimer timer;
    timer.left = 30; // Its turn was just now, and the next would be at 8100.
    int frame = 8070;
    for (; !timer.isDue(frame); frame++) {
        match.play(frame);
        assert_int_equal(match.memoryOf(lurker).presence, BWKB_HIDDEN);
    }
    assert_int_equal(frame, 8129);
    match.show(lurker, true);
    match.play(8140);
    assert_int_equal(match.memoryOf(gone).presence, BWKB_MOVED);
}

void a_cannon_outlives_the_reset_of_sight(void **)
{
    for (int surveyEvery : {1, 2, 8, 50}) {
        Match match("reset");
        match.bot.memory.settings.draw = false;
        match.bot.memory.settings.surveyEvery = surveyEvery;
        BWAPI::Unit cannon = match.add(THEM, "cannon");
        match.world.eye = cannon->position;
        for (int frame = 5091; frame < 5210; frame++) {
            match.show(cannon, !BWAPI::sightIsBeingReset(frame));
            match.play(frame);
            assert_true(match.memoryOf(cannon).presence <= BWKB_HIDDEN);
        }
    }
}

void a_plagued_unit_of_ours_is_no_longer_hidden(void **)
{
    Match match("plague", BWKB_ZERG);
    match.add(THEM, "hydralisk");
    BWAPI::Unit ours = match.add(US, "lurker", 3100, 3000);
    ours->burrowed = true;
    match.play(20000);
    assert_true(match.bot.memory.danger(ours).attackers.empty());
    ours->plagued = true;
    assert_int_equal(match.bot.memory.danger(ours).attackers.size(), 1);
}

void the_terrain_is_given_and_its_entrances_are_drawn(void **)
{
    Match match("terrain");
    const bwkb_tile *tiles = nullptr;
    int32_t width = 0, height = 0;
    assert_int_equal(bwkb_terrain_get(&tiles, &width, &height, match.bot.memory.game()), BWKB_OK);
    assert_true(tiles[5].walkable == 0xffff && tiles[5].height == 1 && tiles[5].buildable);
    assert_true(tiles[29].walkable == 0 && tiles[29].height == 0 && !tiles[29].buildable);
    match.play(0);
    assert_contains(match.world.screen.c_str(), "entrance of base 0");
}

void a_neutral_building_blocks_the_way_until_it_is_gone(void **)
{
    for (bool diesInSight : {true, false}) {
        Match match("neutral");
        BWAPI::Unit block = match.add(NOBODY, "Special_Protoss_Temple", 928, 368);
        match.world.statics.push_back(block);
        match.world.statics.push_back(match.add(NOBODY, "Critter_Rhynadon"));
        match.bot.onStart();
        match.show(block, false);
        match.play(1);
        match.show(block, true);
        match.world.eye = block->position;
        for (int frame = 100; frame < 140; frame += 8)
            match.play(frame);
        assert_int_equal(match.walkOutOfTheMain(), BWKB_NEVER);
        assert_false(match.had("Special_Protoss_Temple"));
        match.lose(block,
                   diesInSight ? BWAPI::EventType::UnitDestroy : BWAPI::EventType::UnitEvade);
        for (int frame = 200; frame < 240; frame += 8)
            match.play(frame);
        assert_in_range(match.walkOutOfTheMain(), 1080, 1200);
    }
}

void a_stack_of_neutral_buildings_blocks_until_its_last_is_gone(void **)
{
    Match match("stack");
    BWAPI::Unit stack[2];
    for (BWAPI::Unit &block : stack) {
        block = match.add(NOBODY, "Special_Protoss_Temple", 928, 368);
        match.world.statics.push_back(block);
    }
    match.bot.onStart();
    match.lose(stack[0], BWAPI::EventType::UnitDestroy);
    match.play(100);
    assert_int_equal(match.walkOutOfTheMain(), BWKB_NEVER);
    match.lose(stack[1], BWAPI::EventType::UnitDestroy);
    match.play(200);
    assert_in_range(match.walkOutOfTheMain(), 1080, 1200);
}

void without_find_bases_the_bots_ids_hold(void **)
{
    Match match("given");
    match.bot.memory.settings.findBases = false;
    match.bot.onStart();
    bwkb_game *game = match.bot.memory.game();
    const BWAPI::Position places[] = {{1856, 2080}, {3584, 3568}, {320, 304}};
    const uint32_t roles[] = {0, BWKB_BASE_START, BWKB_BASE_START | BWKB_BASE_OUR_MAIN};
    bwkb_base base;
    bwkb_base_init(&base, sizeof base);
    for (base.id = 0; base.id < 3; base.id++) {
        base.x = places[base.id].x;
        base.y = places[base.id].y;
        base.roles = roles[base.id];
        assert_int_equal(bwkb_set_base(game, &base), BWKB_OK);
    }
    match.play(0);
    assert_int_equal(bwkb_base_count(game), 3);
    for (int id = 0; id < 3; id++) {
        assert_int_equal(bwkb_base_get(&base, game, id), BWKB_OK);
        assert_int_equal(base.x, places[id].x);
        assert_int_equal(base.owner == BWKB_SELF, id == 2);
    }
}

void a_change_of_owner_is_a_capture_unless_it_is_a_geyser(void **)
{
    Match match("captures");
    BWAPI::Unit lurker = match.add(US, "lurker");
    BWAPI::Unit geyser = match.add(US, "extractor");
    match.play(20000);
    geyser->player = match.world.enemy();
    geyser->type = type_of(match.names, "assimilator");
    match.play(21000);
    assert_false(match.had("dark archon"));
    lurker->player = match.world.enemy();
    match.play(22000);
    assert_true(match.had("dark archon") && match.had("lurker") && !match.had("hydralisk den"));
}

void a_spell_is_theirs_only_if_we_cannot_cast_it(void **)
{
    Match match("spells", BWKB_ZERG);
    match.add(US, "defiler");
    match.add(US, "zergling")->ensnared = true;
    match.play(19000);
    match.add(NOBODY, "Spell_Dark_Swarm");
    match.play(20000);
    assert_true(match.had("queen") && !match.had("defiler"));
}

void bases_are_found_from_the_resources(void **)
{
    Match match("bases");
    bwkb_base base;
    bwkb_base_init(&base, sizeof base);
    assert_int_equal(bwkb_base_count(match.bot.memory.game()), 3);
    assert_int_equal(bwkb_base_get(&base, match.bot.memory.game(), 1), BWKB_OK);
    assert_true(base.roles & BWKB_BASE_ENEMY_MAIN);
    assert_int_equal(bwkb_base_get(&base, match.bot.memory.game(), 2), BWKB_OK);
    assert_true(base.minerals == 9000 && std::abs(base.x - 2048) == 192);
}

void what_the_map_holds_is_not_theirs(void **)
{
    Match match("map", BWKB_UNKNOWN_RACE);
    match.world.statics.push_back(match.add(NOBODY, "assimilator"));
    match.world.statics.push_back(match.add(NOBODY, "Spell_Disruption_Web"));
    match.bot.onStart();
    match.play(0);
    assert_false(match.had("assimilator") || match.had("corsair"));
    match.add(NOBODY, "Spell_Disruption_Web");
    match.play(20000);
    assert_true(match.had("corsair"));
}

void a_hidden_race_was_picked_as_random(void **)
{
    Match match("random", BWKB_UNKNOWN_RACE);
    bwkb_start start;
    bwkb_start_init(&start, sizeof start);
    bwkb_game_info(&start, match.bot.memory.game());
    assert_int_equal(start.enemy_race, BWKB_RANDOM);
}

void a_refinery_that_dies_between_surveys_is_gone(void **)
{
    Match match("refinery");
    BWAPI::Unit geyser = match.add(THEM, "assimilator");
    match.play(5000);
    geyser->player = &match.world.players[NOBODY];
    geyser->type = BWAPI::UnitTypes::Resource_Vespene_Geyser;
    match.play(5001);
    assert_false(match.memoryOf(geyser).enemy);
}

void the_bots_own_bases_are_kept_and_marked(void **)
{
    Match match("own_bases");
    bwkb_game *game = match.bot.memory.game();
    bwkb_base base;
    bwkb_base_init(&base, sizeof base);
    assert_int_equal(bwkb_base_get(&base, game, 2), BWKB_OK);
    base.ground_distance = 4000;
    assert_int_equal(bwkb_set_base(game, &base), BWKB_OK);
    BWAPI::Unit hatchery = match.add(US, "hatchery", base.x, base.y);
    match.play(3000);
    assert_int_equal(bwkb_base_get(&base, game, 2), BWKB_OK);
    assert_true(base.owner == BWKB_SELF && base.ground_distance == 4000);
    match.lose(hatchery, BWAPI::EventType::UnitDestroy);
    match.play(4000);
    assert_int_equal(bwkb_base_get(&base, game, 2), BWKB_OK);
    assert_false(base.roles & BWKB_BASE_OURS);
}

void the_trace_shows_how_units_moved(void **)
{
    Match match("moves");
    BWAPI::Unit probe = match.add(THEM, "probe", 2000, 3000);
    for (int frame = 2400; frame < 2500; frame++, probe->position.x++)
        match.play(frame);
    match.bot.onEnd(false);
    std::ifstream file(scratch_path("game.jsonl"));
    const std::string trace{std::istreambuf_iterator<char>(file), {}};
    assert_contains(trace.c_str(), "\"x\": 2047");
}

void the_bot_follows_advice_and_its_game_is_kept(void **)
{
    {
        Match match("kept");
        BWAPI::Unit hatchery = &match.units.front();
        match.add(US, "extractor");
        match.add(US, "pool");
        match.add(US, "zergling");
        for (int frame = 0; frame < 9000; frame += 100)
            match.play(frame);
        assert_true(hatchery->researched == std::vector<int>{BWAPI::TechTypes::Burrowing});
        match.bot.onEnd(true);
        assert_string_equal(match.bot.memory.error().c_str(), "");
    }
    FILE *trace = fopen(scratch_path("game.jsonl"), "rb");
    assert_non_null(trace);
    fclose(trace);
    Match next("kept");
    bwkb_estimate estimate;
    bwkb_estimate_init(&estimate, sizeof estimate);
    int wins = 0;
    for (int option = 0; bwkb_estimate_at(&estimate, next.bot.memory.game(), option) == BWKB_OK;
         option++)
        wins += estimate.wins;
    assert_int_equal(wins, 1);
    assert_true(next.bot.memory.warnings().empty());
    write_scratch("kept/write/notes.db", "not a database");
    next.bot.onStart();
    assert_int_equal(next.bot.memory.warnings().size(), 1);
    assert_contains(next.bot.memory.warnings()[0].c_str(), "notes.db");
}

void a_crash_leaves_the_game_and_its_opening(void **)
{
    {
        Match match("crashed");
        match.bot.memory.settings.checkpointEvery = BWKB::Settings().checkpointEvery;
        assert_true(match.bot.memory.recordChoice("opening", "before the frames"));
        match.play(5000);
        assert_true(match.bot.memory.recordChoice("opening", "in a frame"));
    }
    bwkb *kb = nullptr;
    int32_t count = 0;
    bwkb_report game = BWKB::detail::defaults(bwkb_report_init);
    assert_int_equal(bwkb_open_tournament(&kb, scratch_path("crashed")), BWKB_OK);
    assert_ok(kb, bwkb_select(&count, kb, nullptr));
    assert_int_equal(count, 1);
    assert_ok(kb, bwkb_selected_at(&game, kb, 0));
    assert_string_equal(game.opening[0], "before the frames");
    assert_true(game.frames == 0 && game.result == BWKB_NO_RESULT);
    bwkb_close(kb);
}

} // namespace

int main()
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sightings_bullets_and_upgrades_reach_the_engine),
        cmocka_unit_test(hiding_dying_and_empty_places_are_noticed),
        cmocka_unit_test(our_scan_does_not_forget_a_lurker_that_it_has_yet_to_detect),
        cmocka_unit_test(a_cannon_outlives_the_reset_of_sight),
        cmocka_unit_test(a_plagued_unit_of_ours_is_no_longer_hidden),
        cmocka_unit_test(the_terrain_is_given_and_its_entrances_are_drawn),
        cmocka_unit_test(a_neutral_building_blocks_the_way_until_it_is_gone),
        cmocka_unit_test(a_stack_of_neutral_buildings_blocks_until_its_last_is_gone),
        cmocka_unit_test(without_find_bases_the_bots_ids_hold),
        cmocka_unit_test(a_change_of_owner_is_a_capture_unless_it_is_a_geyser),
        cmocka_unit_test(a_spell_is_theirs_only_if_we_cannot_cast_it),
        cmocka_unit_test(bases_are_found_from_the_resources),
        cmocka_unit_test(what_the_map_holds_is_not_theirs),
        cmocka_unit_test(a_hidden_race_was_picked_as_random),
        cmocka_unit_test(a_refinery_that_dies_between_surveys_is_gone),
        cmocka_unit_test(the_bots_own_bases_are_kept_and_marked),
        cmocka_unit_test(the_trace_shows_how_units_moved),
        cmocka_unit_test(the_bot_follows_advice_and_its_game_is_kept),
        cmocka_unit_test(a_crash_leaves_the_game_and_its_opening),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
