/* Compares the shipped facts with BWAPI's tables. */
#include "base/text.h"
#include "facts/facts.h"
#include "support/test.h"
#include "support/tsv.h"

static struct facts facts;
static struct tsv row;

static void expect_number(const char *title, int32_t ours)
{
    if (ours != tsv_int(&row, title))
        fail_msg("%s of %s is %d", title, tsv_text(&row, "name"), (int)ours);
}

/* Upgrade_60 is BWAPI's stand-in for no upgrade. */
static void expect_item(const char *title, int32_t ours)
{
    const char *theirs = tsv_text(&row, title);
    assert_string_equal(ours == NONE ? "None" : facts.items[ours].name,
                        strcmp(theirs, "Upgrade_60") ? theirs : "None");
}

/* Checks that each name in the cell is in the list or is `also`, and gives how many are in the
 * list. */
static int32_t count_listed(const char *title, struct item_list ours, int32_t also)
{
    char names[2048];
    struct error error;
    int32_t count = 0;
    snprintf(names, sizeof names, "%s", tsv_text(&row, title));
    for (char *name = strtok(names, ",:12"); name; name = strtok(NULL, ",:12")) {
        int32_t item = NONE;
        if (strcmp(name, "None") == 0 || strcmp(name, "-") == 0)
            continue;
        assert_int_equal(facts_find(&item, &facts, BWKB_UNIT | BWKB_TECH, name, &error), BWKB_OK);
        assert_true(item == also || item_list_has(ours, item));
        count += item != also;
    }
    return count;
}

static const struct item *item_of_row(int32_t kind, int32_t level)
{
    int32_t item = facts_level(&facts, facts_item(&facts, kind, tsv_int(&row, "id")), level);
    assert_int_not_equal(item, NONE);
    assert_string_equal(facts.items[item].name, tsv_text(&row, "name"));
    return &facts.items[item];
}

static void expect_price(const struct item *item, const char *time, const char *maker)
{
    assert_string_equal(facts_race_name(&facts, item->race), tsv_text(&row, "race"));
    expect_number("minerals", item->minerals);
    expect_number("gas", item->gas);
    expect_number(time, item->frames);
    expect_item(maker, item->maker);
}

static void expect_traits(const struct item *item)
{
    static const char *const titles[] = {
        "is_building",         "is_addon",          "is_flying_building", "is_flyer",
        "is_worker",           "is_resource_depot", "is_refinery",        "is_resource_container",
        "is_mineral_field",    "is_detector",       "is_spellcaster",     "is_organic",
        "is_mechanical",       "is_robotic",        "is_burrowable",      "is_cloakable",
        "has_permanent_cloak", "is_invincible",     "two_in_one_egg",     "regenerates_hp",
        "requires_psi",        "requires_creep",    "produces_larva",     "can_produce",
        "can_attack",          "can_move",          "is_spell",           "is_neutral",
        "is_critter"};
    for (int trait = 0; trait < COUNT_OF(titles); trait++)
        expect_number(titles[trait], item_is(item, (enum trait)trait));
}

static void units_match(void **state)
{
    (void)state;
    static const char *const sizes[] = {"Independent", "Small", "Medium", "Large"};
    int32_t rows = 0;
    for (tsv_open(&row, "data/facts/units.tsv"); tsv_next(&row); rows++) {
        const struct item *item = item_of_row(BWKB_UNIT, 1);
        const struct unit_facts *unit = &item->unit;
        const struct {
            const char *title;
            int32_t ours;
        } numbers[] = {{"supply_required", unit->supply},
                       {"supply_provided", unit->supply_provided},
                       {"hp", unit->hp},
                       {"shields", unit->shields},
                       {"energy", unit->energy},
                       {"armor", unit->armor},
                       {"left", unit->left},
                       {"up", unit->up},
                       {"right", unit->right},
                       {"down", unit->down},
                       {"tile_width", unit->tile_width},
                       {"tile_height", unit->tile_height},
                       {"sight_range", unit->sight},
                       {"seek_range", unit->seek},
                       {"max_ground_hits", unit->ground_hits},
                       {"max_air_hits", unit->air_hits},
                       {"space_required", unit->space},
                       {"space_provided", unit->space_provided},
                       {"what_builds_count", item->maker_count}};
        for (int i = 0; i < COUNT_OF(numbers); i++)
            expect_number(numbers[i].title, numbers[i].ours);
        expect_price(item, "build_time", "what_builds");
        expect_item("armor_upgrade", unit->armor_upgrade);
        expect_item("ground_weapon", unit->ground_weapon);
        expect_item("air_weapon", unit->air_weapon);
        expect_item("cloaking_tech", unit->cloaking_tech);
        assert_string_equal(sizes[unit->size], tsv_text(&row, "size"));
        assert_float_equal(unit->speed, strtod(tsv_text(&row, "top_speed"), NULL), 1e-6);
        assert_int_equal(item->needs.count,
                         count_listed("required_units", item->needs, item->maker) +
                             count_listed("required_tech", item->needs, NONE));
        expect_traits(item);
    }
    assert_int_equal(rows, facts.unit_count);
}

static void research_matches(void **state)
{
    (void)state;
    int32_t rows = 0;
    for (tsv_open(&row, "data/facts/techs.tsv"); tsv_next(&row); rows++) {
        const struct item *tech = item_of_row(BWKB_TECH, 1);
        expect_price(tech, "research_time", "what_researches");
        expect_number("energy_cost", tech->energy_cost);
        assert_int_equal(tech->needs.count, count_listed("required_unit", tech->needs, NONE));
        assert_int_equal(tech->users.count, count_listed("what_uses", tech->users, NONE));
    }
    for (tsv_open(&row, "data/facts/upgrades.tsv"); tsv_next(&row); rows++) {
        const struct item *level = item_of_row(BWKB_UPGRADE, tsv_int(&row, "level"));
        expect_price(level, "upgrade_time", "what_upgrades");
        expect_number("max_level", level->max_level);
        assert_int_equal(level->needs.count, count_listed("required_unit", level->needs, NONE));
        assert_int_equal(level->users.count, count_listed("what_uses", level->users, NONE));
    }
    assert_int_equal(rows, facts.tree_count - facts.unit_count);
}

static void weapons_and_bullets_match(void **state)
{
    (void)state;
    static const char *const types[] = {"Independent", "Explosive", "Concussive", "Normal",
                                        "Ignore_Armor"};
    int32_t rows = 0;
    for (tsv_open(&row, "data/facts/weapons.tsv"); tsv_next(&row); rows++) {
        const struct weapon_facts *weapon = &item_of_row(BWKB_WEAPON, 1)->weapon;
        expect_number("damage", weapon->damage);
        expect_number("damage_bonus", weapon->bonus);
        expect_number("damage_factor", weapon->factor);
        expect_number("cooldown", weapon->cooldown);
        expect_number("min_range", weapon->min_range);
        expect_number("max_range", weapon->max_range);
        expect_number("inner_splash", weapon->splash[0]);
        expect_number("median_splash", weapon->splash[1]);
        expect_number("outer_splash", weapon->splash[2]);
        expect_number("targets_air", weapon->hits_air);
        expect_number("targets_ground", weapon->hits_ground);
        expect_item("upgrade", weapon->upgrade);
        expect_item("tech", weapon->tech);
        assert_string_equal(types[weapon->damage_type], tsv_text(&row, "damage_type"));
        assert_true(text_same_name(weapon->explosion, tsv_text(&row, "explosion_type")));
    }
    for (tsv_open(&row, "data/facts/bullets.tsv"); tsv_next(&row); rows++)
        item_of_row(BWKB_BULLET, 1);
    assert_int_equal(rows, facts.count - facts.tree_count);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(units_match),
                                       cmocka_unit_test(research_matches),
                                       cmocka_unit_test(weapons_and_bullets_match)};
    struct error error;
    int failed =
        facts_load(&facts, NULL, &error) != BWKB_OK || cmocka_run_group_tests(tests, NULL, NULL);
    facts_free(&facts);
    return failed;
}
