/* What one sighting proves in StarCraft II, against a slow search that shares no code or exception
 * with the engine. It plays forward: a thing is proved if the sighting is out of reach without it.
 */
#include "generator/sc2/ways.h"
#include "infer/one_sighting.h"
#include "infer/scene.h"

static const uint32_t looks[] = {0, BWKB_UNFINISHED, BWKB_MAYBE_HALLUCINATION};

struct search {
    bwkb *kb;
    struct sc2_ways *ways;
    int32_t race, held;
    int32_t started[FACTS_MAX_ITEMS], ready[FACTS_MAX_ITEMS];
    int32_t copied[FACTS_MAX_ITEMS]; /* when a hallucination of it can show */
    bool changed;
    int32_t sightings, conclusions, wrong;
};

static void bring_forward(struct search *search, int32_t *frame, int32_t to)
{
    search->changed |= to < *frame;
    *frame = min32(*frame, to);
}

static void reach(struct search *search, int32_t item, int32_t start, int32_t frames)
{
    bring_forward(search, &search->started[item], start);
    bring_forward(search, &search->ready[item], start + frames);
}

static int32_t held_back(const struct search *search, int32_t item, int32_t start)
{
    return item != NONE && item == search->held ? max32(start, 0) : start;
}

static void follow_way(struct search *search, const struct way *way)
{
    const struct sc2_ways *ways = search->ways;
    int32_t base = way_keeps_id(way) ? NONE : ways->base[way->product];
    int32_t needs = way->gas ? search->ready[ways->refinery[search->race]] : LONG_AGO;
    for (int32_t i = 0; i < way->need_count; i++)
        needs = max32(needs, search->ready[way->needs[i]]);
    int32_t start = max32(needs, search->ready[way->maker]);
    /* What is in a cocoon may never hatch, and a cocoon is no step that a player plans. */
    if (way->shell != NONE)
        reach(search, way->shell, held_back(search, way->shell, start), 0);
    start = held_back(search, base, held_back(search, way->product, start));
    reach(search, way->product, start, way_least_frames(way));
    if (base != NONE)
        reach(search, base, start, way_least_frames(way));

    /* A copy can change its mode, cast a shade or a nova, blink and charge. */
    int32_t by_copy = max32(needs, search->copied[way->maker]);
    if (way->how == BY_SWITCHING || (way->how == BY_SUMMONING && way->lifetime < 200))
        bring_forward(search, &search->copied[way->product], by_copy);
    if (way->how == BY_USE && !item_is(&ways->facts->items[way->maker], TRAIT_SPELLCASTER))
        reach(search, way->product, held_back(search, way->product, by_copy), 0);
}

/* Makes everything as early as can be from `begin` on, but starts `held` not before frame 0. */
static void play_forward(struct search *search, int32_t begin, int32_t held)
{
    const struct sc2_ways *ways = search->ways;
    search->held = held;
    for (int32_t i = 0; i < ways->facts->tree_count; i++) {
        bool is_there = ways->at_start[i] && ways->facts->items[i].race == search->race;
        search->started[i] = search->ready[i] = is_there ? begin : OUT_OF_REACH;
        search->copied[i] = OUT_OF_REACH;
    }
    do {
        search->changed = false;
        for (int32_t i = 0; i < ways->count; i++)
            follow_way(search, &ways->at[i]);
        for (int32_t i = 0; i < ways->facts->unit_count; i++) {
            if (ways->copyable[i])
                bring_forward(search, &search->copied[i], search->ready[ways->sentry]);
        }
    } while (search->changed);
}

static int32_t first_sight_of(const struct search *search, int32_t item, uint32_t flags)
{
    if (flags == BWKB_MAYBE_HALLUCINATION)
        return min32(search->ready[item], search->copied[item]);
    return flags == BWKB_UNFINISHED ? search->started[item] : search->ready[item];
}

/* Holds one thing back at a time, and sees by how much that delays each sighting. */
static void compare_sightings(struct search *search, uint32_t flags)
{
    const struct facts *facts = search->ways->facts;
    int32_t count = flags ? facts->unit_count : facts->tree_count;
    bwkb_game *games[FACTS_MAX_ITEMS] = {0};
    for (int32_t seen = 0; seen < count; seen++) {
        if (facts->items[seen].race == search->race)
            games[seen] = game_with_sighting(search->kb, search->race, seen, flags);
        search->sightings += games[seen] != NULL;
    }
    for (int32_t held = 0; held < facts->tree_count; held++) {
        bool is_starting = search->ways->at_start[held] && facts->items[held].race == search->race;
        play_forward(search, LONG_AGO, held);
        for (int32_t seen = 0; seen < count; seen++) {
            int32_t by = is_starting ? 0 : started_by_for(first_sight_of(search, seen, flags));
            search->conclusions += games[seen] && by != BWKB_NEVER;
            search->wrong +=
                games[seen] && !proves_started_by(search->kb, games[seen], seen, held, by);
        }
    }
    for (int32_t seen = 0; seen < count; seen++)
        bwkb_game_free(games[seen]);
}

/* Against a Terran, a Zerg cannot take one of its own units, and no other race takes any. */
static void compare_earliest_frames(struct search *search)
{
    const struct facts *facts = search->ways->facts;
    bwkb_game *blank = start_test_game(search->kb, BWKB_TERRAN, search->race);
    play_forward(search, 0, NONE);
    for (int32_t i = 0; i < facts->tree_count; i++) {
        bwkb_known known = known_about(search->kb, blank, i);
        if (facts->items[i].race != search->race || (known.earliest_start == search->started[i] &&
                                                     known.earliest_ready == search->ready[i]))
            continue;
        print_error("%s can be made from %d to %d, not from %d to %d\n", facts->items[i].name,
                    (int)search->started[i], (int)search->ready[i], (int)known.earliest_start,
                    (int)known.earliest_ready);
        search->wrong++;
    }
    bwkb_game_free(blank);
}

static void every_single_sighting_proves_what_the_search_finds(void **state)
{
    static struct search search;
    search.kb = *state;
    const struct facts *facts = search.kb->facts;
    search.ways = sc2_ways_new(facts);
    for (search.race = BWKB_ZERG; search.race <= BWKB_PROTOSS; search.race++) {
        compare_earliest_frames(&search);
        for (int32_t i = 0; i < COUNT_OF(looks); i++)
            compare_sightings(&search, looks[i]);
    }
    free(search.ways);
    print_message("%d sightings, each against %d items, prove %d things\n", (int)search.sightings,
                  (int)facts->tree_count, (int)search.conclusions);
    assert_int_equal(search.wrong, 0);
    assert_int_equal(search.sightings, facts->tree_count + 2 * facts->unit_count);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_single_sighting_proves_what_the_search_finds)};
    return cmocka_run_group_tests(tests, open_sc2_kb, close_test_kb);
}
