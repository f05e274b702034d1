/* The right values for each exception in StarCraft II's facts. */
#include "infer/scene.h"
#include "infer/spending.h"
#include "support/engine.h"

enum { NOW = 20000, WARP_IN = 80 };

/* The game that was started last. */
static bwkb *kb;
static bwkb_game *game;

static void play(bwkb *handle, int32_t self_race, int32_t enemy_race, const char *events)
{
    bwkb_game_free(game);
    kb = handle;
    game = scene_of(kb, self_race, enemy_race, events);
}

/* Starts a game in which only this shows, at NOW. `more` may add keys to the sighting. */
static void see_only(bwkb *handle, const char *type, const char *more)
{
    char events[160];
    snprintf(events, sizeof events, "[{frame: %d, id: 1, type: %s%s}]", NOW, type, more);
    play(handle, BWKB_TERRAN, BWKB_RANDOM, events);
}

static bwkb_known known(const char *name)
{
    return known_of(kb, game, name);
}

static int32_t minerals_spent(void)
{
    return infer_spending(game->inference, false).minerals;
}

#define assert_started_ago(name, frames) assert_int_equal(known(name).started_by, NOW - (frames))
#define assert_not_known(name) assert_int_equal(known(name).status, BWKB_NOT_KNOWN)

static void a_dark_templar_proves_its_whole_chain(void **state)
{
    see_only(*state, "DarkTemplar", "");
    assert_started_ago("DarkShrine", WARP_IN + 1600);
    assert_started_ago("TwilightCouncil", WARP_IN + 1600 + 800);
    assert_started_ago("CyberneticsCore", WARP_IN + 1600 + 800 + 800);
    assert_started_ago("Gateway", WARP_IN + 1600 + 800 + 800 + 1040);
    assert_int_equal(known("DarkShrine").status, BWKB_INFERRED);
    assert_not_known("TemplarArchive");
    assert_not_known("WarpGateResearch");
}

static void chrono_boost_speeds_up_training_and_research_but_not_building(void **state)
{
    see_only(*state, "Immortal", "");
    assert_started_ago("Immortal", 880 * 2 / 3);
    assert_started_ago("RoboticsFacility", 880 * 2 / 3 + 1040);
    see_only(*state, "WarpGate", "");
    assert_started_ago("WarpGateResearch", 2240 * 2 / 3);
    see_only(*state, "Marine", "");
    assert_started_ago("Marine", 400);
}

static void a_warp_in_is_quick_but_its_research_is_not(void **state)
{
    see_only(*state, "Zealot", "");
    assert_started_ago("Zealot", WARP_IN);
    assert_started_ago("Gateway", 608 * 2 / 3 + 1040);
    assert_not_known("CyberneticsCore");
}

static void an_addon_may_have_been_built_by_another_building(void **state)
{
    see_only(*state, "StarportTechLab", "");
    assert_started_ago("Starport", 800);
    assert_started_ago("TechLab", 400);
    see_only(*state, "TechLab", "");
    assert_started_ago("Barracks", 400 + 1040);
    assert_not_known("Factory");
}

static void a_swapped_addon_is_still_one(void **state)
{
    play(*state, BWKB_ZERG, BWKB_TERRAN,
         "[{frame: 1600, id: 1, type: BarracksTechLab, completed: no},"
         " {frame: 2000, id: 1, type: TechLab}, {frame: 6000, id: 1, type: FactoryTechLab},"
         " {frame: 9000, id: 2, type: Ghost}]");
    assert_int_equal(known("TechLab").had, 1);
    assert_int_equal(known("TechLab").now, 1);
    assert_int_equal(known("BarracksTechLab").had, 1);
    assert_int_equal(known("BarracksTechLab").now, 0);
}

/* A barracks is ready at frame 1520 at best, and then starts two marines in each 400 frames. */
static void a_reactor_doubles_what_one_barracks_can_make(void **state)
{
    play(*state, BWKB_ZERG, BWKB_TERRAN, "[]");
    for (int32_t id = 1; id <= 12; id++)
        see_at(kb, game, 1520 + 6 * 400, id, "Marine");
    assert_int_equal(known("Barracks").had, 1);
    see_at(kb, game, 1520 + 6 * 400, 13, "Marine");
    assert_int_equal(known("Barracks").had, 2);
}

static void a_unit_in_another_form_is_the_same_unit(void **state)
{
    static const char *const forms[][2] = {
        {"BarracksFlying", "Barracks"},   {"SupplyDepotLowered", "SupplyDepot"},
        {"SiegeTankSieged", "SiegeTank"}, {"SpineCrawlerUprooted", "SpineCrawler"},
        {"RoachBurrowed", "Roach"},       {"WarpGate", "Gateway"}};
    for (int32_t i = 0; i < COUNT_OF(forms); i++) {
        see_only(*state, forms[i][0], "");
        assert_int_equal(known(forms[i][1]).now, 1);
        see_at(kb, game, NOW + 100, 1, forms[i][1]);
        assert_int_equal(known(forms[i][1]).had, 1);
        assert_int_equal(known(forms[i][0]).now, 0);
    }
}

static void only_some_forms_take_research(void **state)
{
    see_only(*state, "RoachBurrowed", "");
    assert_started_ago("Burrow", 1600);
    see_only(*state, "LurkerMPBurrowed", "");
    assert_not_known("Burrow");
    see_only(*state, "HellionTank", "");
    assert_started_ago("Armory", 1040);
    see_only(*state, "RefineryRich", "");
    assert_started_ago("RefineryRich", 480);
    assert_started_ago("Refinery", 480);
}

static void a_cocoon_proves_what_went_in_and_not_what_comes_out(void **state)
{
    see_only(*state, "BanelingCocoon", "");
    assert_started_ago("Zergling", 384);
    assert_started_ago("BanelingNest", 960);
    assert_not_known("Baneling");
    see_at(kb, game, NOW + 100, 1, "Baneling");
    assert_int_equal(known("Zergling").had, 1);
    assert_int_equal(known("Zergling").now, 0);
    see_only(*state, "Overseer", "");
    assert_started_ago("Lair", 266 + 1280);
    see_only(*state, "OrbitalCommand", "");
    assert_started_ago("Barracks", 560 + 1040);
    assert_int_equal(known("CommandCenter").had, 1);
}

static void a_hatchery_may_be_morphing_while_its_pool_dies(void **state)
{
    play(*state, BWKB_TERRAN, BWKB_ZERG,
         "[{frame: 4000, id: 1, type: pool}, {frame: 4000, event: destroy, id: 1},"
         " {frame: 4500, id: 2, type: hatchery}, {frame: 9000, id: 2, type: lair}]");
    assert_int_equal(known("pool").had, 1);
    assert_int_equal(known("pool").now, 0);
}

static void an_archon_proves_neither_kind_of_templar(void **state)
{
    see_only(*state, "Archon", "");
    assert_started_ago("TwilightCouncil", WARP_IN + 800 + 800);
    assert_not_known("HighTemplar");
    assert_not_known("DarkTemplar");
    assert_not_known("TemplarArchive");
}

static void what_is_summoned_proves_its_summoner(void **state)
{
    see_only(*state, "MULE", "");
    assert_started_ago("OrbitalCommand", 560);
    see_only(*state, "LocustMPFlying", "");
    assert_started_ago("SwarmHostMP", 640);
    see_only(*state, "ChangelingMarine", "");
    assert_int_equal(bwkb_enemy_race(game), BWKB_ZERG);
    assert_started_ago("Overseer", 266);
    see_only(*state, "Broodling", "");
    assert_not_known("BroodLord");
    play(*state, BWKB_ZERG, BWKB_TERRAN, "[{frame: 20000, event: tech, name: SCANNERSWEEP_SCAN}]");
    assert_started_ago("OrbitalCommand", 560);
}

static void a_unit_that_may_be_hallucinated_proves_what_a_sentry_needs_too(void **state)
{
    see_only(*state, "Colossus", ", maybe_hallucination: yes");
    assert_started_ago("CyberneticsCore", 512 * 2 / 3 + 800);
    assert_not_known("Colossus");
    assert_not_known("Sentry");
    feed_events(kb, game, "[{frame: 21001, id: 1, type: Colossus, maybe_hallucination: yes}]");
    assert_started_ago("RoboticsBay", 1200 * 2 / 3 + 1040);

    see_only(*state, "Colossus", ", hallucination: yes");
    assert_started_ago("Sentry", WARP_IN);
    assert_not_known("RoboticsFacility");
    see_only(*state, "DisruptorPhased", ", maybe_hallucination: yes");
    assert_not_known("RoboticsBay");
    see_only(*state, "Carrier", ", maybe_hallucination: yes");
    assert_int_equal(known("FleetBeacon").had, 1);
}

static void neural_parasite_leaves_them_nothing_of_ours(void **state)
{
    play(*state, BWKB_TERRAN, BWKB_ZERG,
         "[{frame: 20000, event: capture, id: 1, type: Marine, by: enemy},"
         " {frame: 20100, id: 1, type: Marine, stimmed: yes},"
         " {frame: 20240, event: capture, id: 1, type: Marine, by: self}]");
    assert_started_ago("NeuralParasite", 1760);
    assert_started_ago("Infestor", 800);
    assert_int_equal(known("Marine").now, 0);
    assert_not_known("Barracks");
    assert_not_known("Stimpack");
}

static void the_end_of_our_neural_parasite_proves_none_of_theirs(void **state)
{
    play(*state, BWKB_ZERG, BWKB_ZERG,
         "[{frame: 19000, id: 1, type: Roach},"
         " {frame: 20000, event: capture, id: 1, type: Roach, by: self},"
         " {frame: 20240, event: capture, id: 1, type: Roach, by: enemy}]");
    assert_int_equal(known("Roach").now, 1);
    assert_not_known("NeuralParasite");
    assert_not_known("Infestor");
}

static void our_prism_can_power_what_our_probe_builds_for_them(void **state)
{
    play(*state, BWKB_PROTOSS, BWKB_ZERG,
         "[{frame: 20000, event: capture, id: 1, type: WarpPrism, by: enemy},"
         " {frame: 20010, event: capture, id: 2, type: Probe, by: enemy},"
         " {frame: 20100, id: 3, type: Gateway, completed: no}]");
    assert_int_equal(known("Gateway").had, 1);
    assert_not_known("Pylon");
}

static void refunds_are_not_counted_as_spent(void **state)
{
    see_only(*state, "Extractor", ", completed: no");
    feed_events(kb, game, "[{event: destroy, id: 1}]");
    assert_int_equal(minerals_spent(), 25 - 19);
    see_only(*state, "Bunker", "");
    assert_int_equal(minerals_spent(), 100 + 150 + 24);
}

static void hit_points_date_a_building_but_not_a_nydus_worm(void **state)
{
    see_only(*state, "DarkShrine", ", completed: no, hp: 275");
    assert_in_range(known("DarkShrine").started_by, NOW - 800, NOW - 785);
    see_only(*state, "NydusCanal", ", completed: no, hp: 300");
    assert_started_ago("NydusCanal", 0);
}

static void a_conclusion_holds_in_each_patch(void **state)
{
    see_only(*state, "Cyclone", "");
    assert_not_known("TechLab");
    see_only(*state, "Ravager", "");
    assert_started_ago("Ravager", 192);
    see_only(*state, "Observer", "");
    assert_started_ago("Observer", 400 * 2 / 3);
}

static int close_kb(void **state)
{
    bwkb_game_free(game);
    return close_test_kb(state);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_dark_templar_proves_its_whole_chain),
        cmocka_unit_test(chrono_boost_speeds_up_training_and_research_but_not_building),
        cmocka_unit_test(a_warp_in_is_quick_but_its_research_is_not),
        cmocka_unit_test(an_addon_may_have_been_built_by_another_building),
        cmocka_unit_test(a_swapped_addon_is_still_one),
        cmocka_unit_test(a_reactor_doubles_what_one_barracks_can_make),
        cmocka_unit_test(a_unit_in_another_form_is_the_same_unit),
        cmocka_unit_test(only_some_forms_take_research),
        cmocka_unit_test(a_cocoon_proves_what_went_in_and_not_what_comes_out),
        cmocka_unit_test(a_hatchery_may_be_morphing_while_its_pool_dies),
        cmocka_unit_test(an_archon_proves_neither_kind_of_templar),
        cmocka_unit_test(what_is_summoned_proves_its_summoner),
        cmocka_unit_test(a_unit_that_may_be_hallucinated_proves_what_a_sentry_needs_too),
        cmocka_unit_test(neural_parasite_leaves_them_nothing_of_ours),
        cmocka_unit_test(the_end_of_our_neural_parasite_proves_none_of_theirs),
        cmocka_unit_test(our_prism_can_power_what_our_probe_builds_for_them),
        cmocka_unit_test(refunds_are_not_counted_as_spent),
        cmocka_unit_test(hit_points_date_a_building_but_not_a_nydus_worm),
        cmocka_unit_test(a_conclusion_holds_in_each_patch)};
    return cmocka_run_group_tests(tests, open_sc2_kb, close_kb);
}
