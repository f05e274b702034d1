/* Counts, rebuilt buildings, and other cases that take more than one sighting. */
#include "infer/scene.h"

enum { Z = BWKB_ZERG, T = BWKB_TERRAN, P = BWKB_PROTOSS, MOST_EVENTS = 8 };

struct count_case {
    const char *why;
    int32_t self_race, enemy_race;
    const char *name;
    int32_t had, now, now_done;
    const char *events[MOST_EVENTS];
};

#define SEE(frame, id, type) "{frame: " #frame ", id: " #id ", type: " #type "}"
#define BEGUN(frame, id, type) "{frame: " #frame ", id: " #id ", type: " #type ", completed: no}"
#define FAKE(frame, id, type)                                                                      \
    "{frame: " #frame ", id: " #id ", type: " #type ", hallucination: yes}"
#define KILL(frame, id) "{frame: " #frame ", id: " #id ", event: destroy}"
#define TAKE(frame, id, type, by)                                                                  \
    "{frame: " #frame ", id: " #id ", type: " #type ", event: capture, by: " #by "}"

/* clang-format off */
static const struct count_case cases[] = {
    {"a lair is the first hatchery", T, Z, "Hatchery", 1, 1, 1, {SEE(6000, 1, Lair)}},
    {"a lurker needs no second hatchery", T, Z, "Hatchery", 1, 1, 1,
     {SEE(2000, 1, Hatchery), SEE(9000, 2, Lurker)}},
    {"a morph out of sight counts once", T, Z, "Hatchery", 2, 2, 2,
     {SEE(4000, 1, Hatchery), SEE(4000, 2, Hatchery), SEE(14000, 1, Hive)}},
    {"a hive is a lair", T, Z, "Lair", 1, 1, 1, {SEE(14000, 1, Hive)}},
    {"a lair is no hive", T, Z, "Hive", 0, 0, 0, {SEE(14000, 1, Lair)}},
    {"a cancelled lair is gone", T, Z, "Lair", 1, 0, 0,
     {BEGUN(4000, 1, Lair), SEE(4200, 1, Hatchery)}},
    {"and its hatchery is back", T, Z, "Hatchery", 1, 1, 1,
     {SEE(3000, 1, Hatchery), BEGUN(4000, 1, Lair), SEE(4200, 1, Hatchery)}},
    {"an unfinished hatchery is not the first", T, Z, "Hatchery", 2, 2, 1,
     {BEGUN(3000, 1, Hatchery)}},
    {"a lurker uses its hydralisk up", T, Z, "Hydralisk", 2, 1, 1,
     {SEE(8000, 1, Hydralisk), SEE(8000, 2, Hydralisk), SEE(9500, 1, Lurker)}},
    {"a cancelled egg gives it back", T, Z, "Hydralisk", 1, 1, 1,
     {SEE(8000, 1, Hydralisk), SEE(8100, 1, Zerg_Lurker_Egg), SEE(8200, 1, Hydralisk)}},
    {"each sunken was a creep colony", T, Z, "Creep Colony", 2, 0, 0,
     {SEE(5000, 1, Sunken Colony), SEE(5000, 2, Sunken Colony)}},
    {"a tank is one in both modes", Z, T, "Terran_Siege_Tank_Tank_Mode", 1, 1, 1,
     {SEE(8000, 1, Terran_Siege_Tank_Tank_Mode), SEE(8100, 1, Terran_Siege_Tank_Siege_Mode)}},
    {"two archons were four templar", Z, P, "High Templar", 4, 0, 0,
     {SEE(6700, 1, Archon), SEE(6700, 2, Archon)}},
    {"the partner of a merge may be one that we remember", Z, P, "High Templar", 3, 1, 1,
     {SEE(6200, 1, High Templar), SEE(6200, 2, High Templar), SEE(6200, 3, High Templar),
      SEE(6700, 1, Archon)}},
    {"but not if it was seen to go", Z, P, "High Templar", 3, 1, 1,
     {SEE(6200, 1, High Templar), SEE(6200, 2, High Templar), SEE(6200, 3, High Templar),
      SEE(6700, 1, Archon), KILL(6700, 2)}},

    {"a vulture may be older than the loss of the factory", Z, T, "Factory", 1, 0, 0,
     {SEE(5000, 1, Factory), KILL(6000, 1), SEE(9000, 2, Vulture)}},
    {"a factory that was never finished made none", Z, T, "Factory", 2, 1, 1,
     {BEGUN(5000, 1, Factory), KILL(5000, 1), SEE(9000, 2, Vulture)}},
    {"nor did one that stood too briefly", Z, T, "Factory", 2, 1, 1,
     {BEGUN(5000, 1, Factory), SEE(5100, 1, Factory), KILL(5600, 1), SEE(9000, 2, Vulture),
      SEE(9000, 3, Vulture)}},
    {"though it had time for one", Z, T, "Factory", 1, 0, 0,
     {BEGUN(5000, 1, Factory), SEE(5100, 1, Factory), KILL(5600, 1), SEE(9000, 2, Vulture)}},
    {"no arbiter can be started as early as the stargate died", Z, P, "Stargate", 2, 1, 1,
     {SEE(3400, 1, Stargate), KILL(3500, 1), SEE(20000, 2, Arbiter)}},
    {"a larva hatched after the pool died", T, Z, "Spawning Pool", 2, 1, 1,
     {SEE(3000, 1, Spawning Pool), KILL(4000, 1), SEE(6000, 2, Larva), BEGUN(6100, 2, Zerg_Egg),
      SEE(6600, 2, Zergling)}},
    {"or its egg was still there long after", T, Z, "Spawning Pool", 2, 1, 1,
     {SEE(3000, 1, Spawning Pool), KILL(4000, 1), BEGUN(6000, 2, Zerg_Egg), SEE(6400, 2, Zergling)}},
    {"but an egg may be older than the loss", T, Z, "Spawning Pool", 1, 0, 0,
     {SEE(3000, 1, Spawning Pool), KILL(4000, 1), BEGUN(4300, 2, Zerg_Egg), SEE(6400, 2, Zergling)}},
    {"a cancelled lair was never finished", T, Z, "Lair", 2, 1, 1,
     {BEGUN(4000, 1, Lair), SEE(6000, 1, Hatchery), SEE(12000, 2, Mutalisk)}},
    {"nor was a cancelled pool", T, Z, "Spawning Pool", 2, 1, 1,
     {BEGUN(1500, 1, Spawning Pool), SEE(4000, 1, Drone), SEE(6000, 2, Zergling)}},
    {"a scan does not outlive its comsat for long", Z, T, "Comsat", 2, 1, 1,
     {SEE(6000, 1, Comsat), KILL(7000, 1), SEE(8000, 2, Spell_Scanner_Sweep)}},
    {"but it may for a moment", Z, T, "Comsat", 1, 0, 0,
     {SEE(6000, 1, Comsat), KILL(7000, 1), SEE(7100, 2, Spell_Scanner_Sweep)}},
    {"a gateway was begun long after the pylon died", T, P, "Pylon", 2, 1, 1,
     {SEE(2000, 1, Pylon), KILL(3000, 1), BEGUN(9000, 2, Gateway)}},
    {"gas may be older than the loss of the assimilator", T, P, "Assimilator", 1, 0, 0,
     {SEE(3000, 1, Assimilator), KILL(5000, 1), BEGUN(9000, 2, Stargate)}},
    {"a citadel was begun long after the core died", T, P, "Cybernetics Core", 2, 1, 1,
     {SEE(4000, 1, Cybernetics Core), KILL(4500, 1), BEGUN(9000, 2, Citadel of Adun)}},
    {"a starport may have stood unfinished since the factory died", P, T, "Factory", 1, 0, 0,
     {SEE(5000, 1, Factory), KILL(5500, 1), BEGUN(12000, 2, Starport)}},
    {"a rebuilt building that is seen is not inferred again", T, P, "Cybernetics Core", 2, 1, 1,
     {SEE(4000, 1, Cybernetics Core), KILL(4500, 1), BEGUN(9000, 2, Citadel of Adun),
      SEE(9500, 3, Cybernetics Core)}},
    {"a dragoon proves a gateway besides the unfinished one", T, P, "Gateway", 2, 2, 1,
     {BEGUN(5000, 1, Gateway), SEE(5000, 2, Dragoon)}},
    {"a refinery is begun again on its geyser", P, T, "Refinery", 2, 1, 0,
     {SEE(3000, 1, Refinery), BEGUN(8000, 1, Refinery)}},
    {"or the one that gave gas may have stood there in between", P, T, "Refinery", 2, 1, 0,
     {BEGUN(2000, 1, Refinery), SEE(6000, 2, Vulture), BEGUN(8000, 1, Refinery)}},
    {"also after we saw the bare geyser", P, T, "Refinery", 2, 1, 1,
     {SEE(3000, 1, Refinery), SEE(5000, 1, Resource_Vespene_Geyser), SEE(8000, 1, Refinery)}},

    {"a captured lurker was no hydralisk of theirs", Z, P, "Hydralisk", 0, 0, 0,
     {TAKE(20000, 1, Lurker, enemy), SEE(20000, 1, Lurker)}},
    {"and gives no Zerg building", Z, P, "Hatchery", 0, 0, 0,
     {SEE(20000, 1, Lurker), TAKE(20000, 1, Lurker, enemy)}},
    {"a cancelled hatchery may give back a drone that was captured unseen", Z, P, "Larva", 0, 0, 0,
     {BEGUN(20000, 1, Hatchery), SEE(20100, 1, Drone)}},
    {"a cancelled extractor gives a captured drone a new id", Z, P, "Hatchery", 0, 0, 0,
     {TAKE(20000, 1, Drone, enemy), SEE(20500, 2, Drone)}},
    {"and a cancelled egg such a hydralisk", Z, P, "Hydralisk Den", 0, 0, 0,
     {SEE(20000, 1, Zerg_Lurker_Egg), SEE(20100, 1, Hydralisk)}},
    {"a captured carrier comes with interceptors", P, P, "Stargate", 0, 0, 0,
     {TAKE(20000, 1, Carrier, enemy), SEE(20000, 2, Interceptor)}},
    {"what we take is no longer theirs", P, T, "Battlecruiser", 1, 0, 0,
     {SEE(20000, 1, Battlecruiser), TAKE(20000, 1, Battlecruiser, self)}},
    {"what they take back is the same one", P, P, "Carrier", 1, 1, 1,
     {SEE(19000, 1, Carrier), TAKE(20000, 1, Carrier, self), TAKE(21000, 1, Carrier, enemy)}},
    {"a center that we infest is gone", Z, T, "Command Center", 1, 0, 0,
     {SEE(20000, 1, Command Center), TAKE(20000, 1, Infested Command Center, self)}},
    {"an infestation may name the old type", T, Z, "Queen", 1, 0, 0,
     {TAKE(20000, 1, Command Center, enemy)}},
    {"and gives them no command center", T, Z, "Command Center", 0, 0, 0,
     {TAKE(20000, 1, Command Center, enemy)}},

    {"a unit that turns out to be a hallucination was not captured", T, P, "Mind Control", 0, 0, 0,
     {SEE(20000, 1, Battlecruiser), FAKE(20100, 1, Battlecruiser)}},
    {"nor is it counted", Z, P, "Carrier", 1, 1, 1,
     {SEE(20000, 1, Carrier), SEE(20000, 2, Carrier), FAKE(20100, 2, Carrier)}},
    {"and it proves a Protoss after all", T, BWKB_RANDOM, "Nexus", 1, 1, 1,
     {SEE(20000, 1, Marine), FAKE(20100, 1, Marine)}},
    {"only marines and firebats show stim", Z, P, "Academy", 0, 0, 0,
     {"{frame: 9000, id: 1, type: Zealot, stimmed: yes}"}},

    {"a marine's bullet may be a goliath's", Z, T, "Marine", 0, 0, 0,
     {"{frame: 9000, event: bullet, name: Gauss_Rifle_Hit}"}},
    {"but both need a barracks", Z, T, "Barracks", 1, 1, 1,
     {"{frame: 9000, event: bullet, name: Gauss_Rifle_Hit}"}},
    {"unless the marine was ours", T, P, "Barracks", 0, 0, 0,
     {TAKE(20000, 1, Marine, enemy), "{frame: 20001, event: bullet, name: Gauss_Rifle_Hit}"}},
    {"an order may have failed", Z, T, "Engineering Bay", 1, 0, 0,
     {"{frame: 9000, event: order, name: Engineering Bay}"}},
};
/* clang-format on */

static int32_t frame_of(const char *event)
{
    return (int32_t)strtol(strchr(event, ':') + 1, NULL, 10);
}

/* Plays a case with the events of each frame as they are written, or reversed. */
static bwkb_known play_case(bwkb *kb, const struct count_case *test, bool reversed)
{
    bwkb_game *game = start_test_game(kb, test->self_race, test->enemy_race);
    for (int32_t first = 0, end = 0; test->events[first]; first = end) {
        while (test->events[end] && frame_of(test->events[end]) == frame_of(test->events[first]))
            end++;
        for (int32_t i = first; i < end; i++)
            feed_events(kb, game, test->events[reversed ? first + end - 1 - i : i]);
        bwkb_enemy_race(game); /* Later frames must revise what a question has settled. */
    }
    bwkb_known known = known_of(kb, game, test->name);
    bwkb_game_free(game);
    return known;
}

static void every_count_is_right_in_either_order(void **state)
{
    int32_t faults = 0;
    for (int32_t i = 0; i < 2 * COUNT_OF(cases); i++) {
        const struct count_case *test = &cases[i / 2];
        bwkb_known known = play_case(*state, test, i % 2);
        if (known.had == test->had && known.now == test->now && known.now_done == test->now_done)
            continue;
        print_error("%s%s: %s had %d, now %d, done %d\n", test->why, i % 2 ? " (reversed)" : "",
                    test->name, (int)known.had, (int)known.now, (int)known.now_done);
        faults++;
    }
    assert_int_equal(faults, 0);
}

static void short_questions_tell_seen_from_inferred_and_now_from_ever(void **state)
{
    bwkb *kb = *state;
    bwkb_game *game = scene_of(kb, Z, P,
                               "[{frame: 6000, id: 1, type: Dragoon},"
                               " {frame: 6000, id: 2, type: Dragoon},"
                               " {frame: 20000, event: upgrade, name: Ground Weapons, level: 2}]");
    int32_t dragoon = known_of(kb, game, "Dragoon").type;
    int32_t gateway = known_of(kb, game, "Gateway").type;
    int32_t weapons = known_of(kb, game, "Ground Weapons").type;
    assert_int_equal(bwkb_ever_seen(game, BWKB_UNIT, gateway), 0);
    assert_int_equal(bwkb_has_now(game, BWKB_UNIT, gateway), 1);
    assert_int_equal(bwkb_has_now(game, BWKB_UNIT, dragoon), 2);
    assert_int_equal(bwkb_ever_seen(game, BWKB_UPGRADE, weapons), 1);
    assert_int_equal(bwkb_has_now(game, BWKB_UPGRADE, weapons), 2);

    feed_events(kb, game,
                "[{frame: 20100, event: destroy, id: 1}, {frame: 20100, event: destroy, id: 2}]");
    assert_int_equal(bwkb_has_now(game, BWKB_UNIT, dragoon), 0);
    assert_int_equal(bwkb_ever_seen(game, BWKB_UNIT, dragoon), 1);
    assert_int_equal(bwkb_has_now(game, BWKB_UNIT, 9999) + bwkb_ever_seen(game, BWKB_UNIT, 9999),
                     0);
    bwkb_game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_count_is_right_in_either_order),
        cmocka_unit_test(short_questions_tell_seen_from_inferred_and_now_from_ever)};
    return cmocka_run_group_tests(tests, open_test_kb, close_test_kb);
}
