#include "support/test.h"

static const char *found(bwkb *kb, int32_t kinds, const char *name)
{
    bwkb_item item;
    bwkb_item_init(&item, sizeof item);
    return bwkb_item_find(&item, kb, kinds, name) == BWKB_OK ? item.name : bwkb_error(kb);
}

static void names_resolve_as_bwapi_and_players_spell_them(void **state)
{
    static const char *const spellings[][2] = {
        {"Protoss_Cybernetics_Core", "Protoss_Cybernetics_Core"},
        {"cybernetics core", "Protoss_Cybernetics_Core"},
        {"CORE", "Protoss_Cybernetics_Core"},
        {"Queen's Nest", "Zerg_Queens_Nest"},
        {"hatcheries", "Zerg_Hatchery"},
        {"goons", "Protoss_Dragoon"},
        {"siege tank", "Terran_Siege_Tank_Tank_Mode"},
        {"siege mode", "Tank_Siege_Mode"},
        {"spider mine", "Terran_Vulture_Spider_Mine"},
        {"Spider Mines", "Spider_Mines"},
        {"Dark Swarm", "Dark_Swarm"},
        {"mines", "Spider_Mines"},
        {"scan", "Spell_Scanner_Sweep"},
        {"ling speed", "Metabolic_Boost"},
    };
    for (size_t i = 0; i < sizeof spellings / sizeof *spellings; i++)
        assert_string_equal(found(*state, BWKB_ANY_KIND, spellings[i][0]), spellings[i][1]);
}

static void every_name_finds_its_own_item(void **state)
{
    bwkb_item item;
    bwkb_item_init(&item, sizeof item);
    for (int32_t i = 0; i < bwkb_item_count(*state); i++) {
        assert_ok(*state, bwkb_item_at(&item, *state, i));
        assert_string_equal(found(*state, item.kind, item.name), item.name);
    }
}

static void a_number_picks_an_upgrade_level(void **state)
{
    bwkb_item item;
    bwkb_item_init(&item, sizeof item);
    assert_ok(*state, bwkb_item_find(&item, *state, BWKB_ANY_KIND, "carapace 2"));
    assert_int_equal(item.level, 2);
    assert_int_equal(item.frames, 4480);
    assert_int_equal(bwkb_item_find(&item, *state, BWKB_ANY_KIND, "carapace 4"), BWKB_ENOTFOUND);
}

static void a_wrong_name_gets_a_suggestion(void **state)
{
    assert_contains(found(*state, BWKB_UNIT, "dragon"), "did you mean Protoss_Dragoon?");
    assert_contains(found(*state, BWKB_UNIT, "Zerg_Lukrer"), "did you mean Zerg_Lurker?");
    assert_string_equal(found(*state, BWKB_UNIT, "qqqqqq"), "unknown unit type \"qqqqqq\"");
    assert_string_equal(found(*state, BWKB_UPGRADE, "stim"),
                        "Stim_Packs is a tech, not an upgrade");
}

static void races_and_times_are_read_as_typed(void **state)
{
    int32_t value = 0;
    assert_ok(*state, bwkb_race_find(&value, *state, "p"));
    assert_int_equal(value, BWKB_PROTOSS);
    assert_ok(*state, bwkb_race_find(&value, *state, "RANDOM"));
    assert_int_equal(value, BWKB_RANDOM);
    assert_int_equal(bwkb_race_find(&value, *state, "Teran"), BWKB_ENOTFOUND);
    assert_contains(bwkb_error(*state), "did you mean Terran?");
    assert_ok(*state, bwkb_time_parse(&value, *state, "5:30"));
    assert_int_equal(value, 7920);
    assert_int_equal(bwkb_time_parse(&value, *state, "5:3"), BWKB_EINVAL);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_resolve_as_bwapi_and_players_spell_them),
        cmocka_unit_test(every_name_finds_its_own_item),
        cmocka_unit_test(a_number_picks_an_upgrade_level),
        cmocka_unit_test(a_wrong_name_gets_a_suggestion),
        cmocka_unit_test(races_and_times_are_read_as_typed),
    };
    return cmocka_run_group_tests(tests, open_test_kb, close_test_kb);
}
