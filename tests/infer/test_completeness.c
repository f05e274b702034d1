/* What one sighting proves, against a slow search that shares no code or exception with the engine.
 * The search plays forward: a thing is proved if the sighting is out of reach without it. */
#include "infer/one_sighting.h"
#include "infer/scene.h"
#include "infer/tree.h"

enum { MOST_NAMED = 3 };

struct exception {
    const char *name;
    const char *others[MOST_NAMED];
};

/* These take no time and no money, and need only what is listed. */
static const struct exception conjured[] = {
    {"Zerg_Larva", {"Zerg_Hatchery"}},
    {"Zerg_Egg", {"Zerg_Larva"}},
    {"Zerg_Lurker_Egg", {"Zerg_Hydralisk", "Lurker_Aspect"}},
    {"Zerg_Cocoon", {"Zerg_Mutalisk", "Zerg_Greater_Spire"}},
    {"Zerg_Broodling", {"Zerg_Queen", "Spawn_Broodlings"}},
    {"Zerg_Infested_Command_Center", {"Zerg_Queen"}},
    {"Spell_Dark_Swarm", {"Zerg_Defiler"}},
    {"Terran_Siege_Tank_Siege_Mode", {"Terran_Siege_Tank_Tank_Mode", "Tank_Siege_Mode"}},
    {"Terran_Vulture_Spider_Mine", {"Terran_Vulture", "Spider_Mines"}},
    {"Spell_Scanner_Sweep", {"Terran_Comsat_Station"}},
    {"Protoss_Archon", {"Protoss_High_Templar"}},
    {"Protoss_Dark_Archon", {"Protoss_Dark_Templar"}},
    {"Spell_Disruption_Web", {"Protoss_Corsair", "Disruption_Web"}},
};

static const struct exception free_techs[] = {
    {"Nuclear_Strike", {"Terran_Nuclear_Missile", "Terran_Ghost"}},
};

/* Any one of those listed fires the bullet. The others, such as Melee, prove nothing. */
static const struct exception shooters[] = {
    {"Fusion_Cutter_Hit", {"SCV"}},
    {"Gauss_Rifle_Hit", {"Marine", "Goliath"}},
    {"C_10_Canister_Rifle_Hit", {"Ghost", "Terran_Siege_Tank_Tank_Mode"}},
    {"Gemini_Missiles", {"Wraith"}},
    {"Fragmentation_Grenade", {"Vulture"}},
    {"Longbolt_Missile", {"Goliath", "Missile Turret", "Lockdown"}},
    {"ATS_ATA_Laser_Battery", {"Battlecruiser"}},
    {"Burst_Lasers", {"Wraith"}},
    {"Arclite_Shock_Cannon_Hit", {"Terran_Siege_Tank_Siege_Mode"}},
    {"EMP_Missile", {"EMP_Shockwave"}},
    {"Dual_Photon_Blasters_Hit", {"Protoss_Scout"}},
    {"Particle_Beam_Hit", {"Probe"}},
    {"Anti_Matter_Missile", {"Protoss_Scout"}},
    {"Pulse_Cannon", {"Interceptor"}},
    {"Psionic_Shockwave_Hit", {"Archon"}},
    {"Psionic_Storm", {"Psionic_Storm"}},
    {"Yamato_Gun", {"Yamato_Gun"}},
    {"Phase_Disruptor", {"Dragoon", "Arbiter"}},
    {"STA_STS_Cannon_Overlay", {"Photon Cannon"}},
    {"Sunken_Colony_Tentacle", {"Sunken Colony"}},
    {"Acid_Spore", {"Guardian"}},
    {"Glave_Wurm", {"Mutalisk"}},
    {"Seeker_Spores", {"Spore Colony"}},
    {"Queen_Spell_Carrier", {"Parasite", "Spawn_Broodlings", "Ensnare"}},
    {"Plague_Cloud", {"Plague"}},
    {"Consume", {"Consume"}},
    {"Ensnare", {"Ensnare"}},
    {"Needle_Spine_Hit", {"Hydralisk", "Drone"}},
    {"Optical_Flare_Grenade", {"Optical_Flare"}},
    {"Halo_Rockets", {"Valkyrie"}},
    {"Subterranean_Spines", {"Lurker"}},
    {"Corrosive_Acid_Shot", {"Devourer"}},
    {"Neutron_Flare", {"Corsair"}},
};

struct search {
    bwkb *kb;
    const struct facts *facts;
    int32_t race, pylon, missile, ghost;
    int32_t named[FACTS_MAX_ITEMS][MOST_NAMED + 1]; /* each list ends with NONE */
    int32_t ready[FACTS_MAX_ITEMS];
    int32_t compared;
};

static int32_t index_of(const struct search *search, int32_t kinds, const char *name)
{
    struct error error;
    int32_t item = NONE;
    assert_int_equal(facts_find(&item, search->facts, kinds, name, &error), BWKB_OK);
    return item;
}

static void look_up(struct search *search, int32_t kind, const struct exception *list,
                    int32_t count)
{
    for (const struct exception *entry = list; entry < list + count; entry++) {
        int32_t *named = search->named[index_of(search, kind, entry->name)];
        for (int32_t i = 0; i < MOST_NAMED && entry->others[i]; i++)
            named[i] = index_of(search, BWKB_UNIT | BWKB_TECH, entry->others[i]);
    }
}

static int32_t first_user_ready(const struct search *search, const struct item *tech)
{
    int32_t first = OUT_OF_REACH;
    for (int32_t i = 0; i < tech->users.count; i++)
        first = min32(first, search->ready[tech->users.at[i]]);
    return first;
}

static int32_t time_of(const struct search *search, int32_t index)
{
    const struct item *item = &search->facts->items[index];
    return search->named[index][0] != NONE || item->maker == NONE ? 0 : item->frames;
}

static int32_t start_of(const struct search *search, int32_t index)
{
    const struct item *item = &search->facts->items[index];
    const int32_t *ready = search->ready;
    int32_t start = LONG_AGO;
    for (const int32_t *need = search->named[index]; *need != NONE; need++)
        start = max32(start, ready[*need]);
    if (search->named[index][0] != NONE)
        return start;
    if (item->maker == NONE || item_is(item, TRAIT_CAMPAIGN))
        return item->kind == BWKB_TECH ? first_user_ready(search, item) : OUT_OF_REACH;
    start = max32(ready[item->maker], item->level > 1 ? ready[index - 1] : LONG_AGO);
    for (int32_t i = 0; i < item->needs.count; i++)
        start = max32(start, ready[item->needs.at[i]]);
    if (item->gas)
        start = max32(start, ready[search->facts->races[search->race].refinery]);
    return item_is(item, TRAIT_REQUIRES_PSI) ? max32(start, ready[search->pylon]) : start;
}

/* Makes everything as early as can be from `begin` on, but `held` not before `held_until`. */
static void play_forward(struct search *search, int32_t begin, int32_t held, int32_t held_until)
{
    struct item_list start = search->facts->races[search->race].start;
    for (int32_t i = 0; i < search->facts->tree_count; i++)
        search->ready[i] = item_list_has(start, i) ? begin : OUT_OF_REACH;
    for (bool changed = true; changed;) {
        changed = false;
        for (int32_t i = 0; i < search->facts->tree_count; i++) {
            int32_t started = max32(start_of(search, i), i == held ? held_until : LONG_AGO);
            int32_t ready = min32(started + time_of(search, i), search->ready[i]);
            changed |= ready != search->ready[i];
            search->ready[i] = ready;
        }
    }
}

/* The first frame at which the item can be seen, or seen in use. */
static int32_t first_sight_of(const struct search *search, int32_t index)
{
    const struct item *item = &search->facts->items[index];
    int32_t first = OUT_OF_REACH;
    if (item->kind == BWKB_BULLET) {
        for (const int32_t *shooter = search->named[index]; *shooter != NONE; shooter++)
            first = min32(first, first_sight_of(search, *shooter));
        return first;
    }
    if (item->kind == BWKB_TECH)
        return max32(search->ready[index], first_user_ready(search, item));
    return max32(search->ready[index],
                 index == search->missile ? search->ready[search->ghost] : LONG_AGO);
}

/* Holds one thing back at a time, and sees by how much that delays each sighting. */
static void compare_started_by(struct search *search, bwkb_game *const *games, int32_t held)
{
    const struct facts *facts = search->facts;
    bool is_starting = item_list_has(facts->races[search->race].start, held);
    play_forward(search, LONG_AGO, held, 0);
    for (int32_t seen = 0; seen < facts->count; seen++) {
        if (!games[seen])
            continue;
        int32_t expected = is_starting ? 0 : started_by_for(first_sight_of(search, seen));
        assert_true(proves_started_by(search->kb, games[seen], seen, held, expected));
    }
}

static void compare_race(struct search *search)
{
    const struct facts *facts = search->facts;
    bwkb_game *games[FACTS_MAX_ITEMS] = {0};
    bwkb_game *blank = start_test_game(search->kb, (search->race + 1) % 3, search->race);
    play_forward(search, 0, NONE, 0);
    for (int32_t i = 0; i < facts->count && facts->items[i].kind != BWKB_WEAPON; i++) {
        if (first_sight_of(search, i) >= OUT_OF_REACH)
            continue;
        games[i] = game_with_sighting(search->kb, search->race, i, 0);
        search->compared++;
        if (i >= facts->tree_count)
            continue;
        /* The search knows nothing of money, which can only delay things. */
        assert_int_equal(search->kb->tech_tree->nodes[i].earliest_ready, search->ready[i]);
        assert_true(known_about(search->kb, blank, i).earliest_ready >= search->ready[i]);
    }
    for (int32_t held = 0; held < facts->tree_count; held++)
        compare_started_by(search, games, held);
    for (int32_t i = 0; i < facts->count; i++)
        bwkb_game_free(games[i]);
    bwkb_game_free(blank);
}

static int32_t count_melee_items(const struct facts *facts)
{
    int32_t count = 0;
    for (const struct item *item = facts->items; item < facts->items + facts->tree_count; item++)
        count += facts_is_race(facts, item->race) && !item_is(item, TRAIT_CAMPAIGN);
    return count;
}

static void every_single_sighting_proves_what_the_search_finds(void **state)
{
    static struct search search;
    search.kb = *state;
    search.facts = search.kb->facts;
    search.pylon = index_of(&search, BWKB_UNIT, "Protoss_Pylon");
    search.missile = index_of(&search, BWKB_UNIT, "Terran_Nuclear_Missile");
    search.ghost = index_of(&search, BWKB_UNIT, "Terran_Ghost");
    memset(search.named, NONE, sizeof search.named);
    look_up(&search, BWKB_UNIT, conjured, COUNT_OF(conjured));
    look_up(&search, BWKB_TECH, free_techs, COUNT_OF(free_techs));
    look_up(&search, BWKB_BULLET, shooters, COUNT_OF(shooters));
    for (search.race = BWKB_ZERG; search.race <= BWKB_PROTOSS; search.race++)
        compare_race(&search);
    print_message("%d sightings, each against %d items\n", (int)search.compared,
                  (int)search.facts->tree_count);
    assert_true(search.compared >= count_melee_items(search.facts) + COUNT_OF(shooters));
}

static void a_bullet_of_any_race_proves_nothing(void **state)
{
    bwkb_game *game = start_test_game(*state, BWKB_ZERG, BWKB_RANDOM);
    feed_events(*state, game, "[{event: bullet, name: Melee}, {event: bullet, name: Invisible}]");
    assert_int_equal(bwkb_known_count(game), 0);
    bwkb_game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_single_sighting_proves_what_the_search_finds),
        cmocka_unit_test(a_bullet_of_any_race_proves_nothing)};
    return cmocka_run_group_tests(tests, open_test_kb, close_test_kb);
}
