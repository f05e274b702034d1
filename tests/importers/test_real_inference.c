/* Shows the engine parts of real games, and holds what it infers against the whole. A record of
 * orders may hold one that the game must have refused; only such a record may cause an exception.
 * BWKB_DRAWS sets how many parts of each game are shown, and lists the exceptions. */
#include "support/engine.h"
#include "support/test.h"
#include "tool_support/real_builds.h"

enum flaw { NO_FLAW, REPEATED_LEVEL, OTHER_FLAW, FLAWS };

struct review {
    struct random random;
    int32_t draws;
    bool lists;
    int32_t conclusions, exceptions;
    int32_t faulty_builds[FLAWS];
};

static int32_t first_possible_start(const struct facts *facts, const struct real_build *build,
                                    int32_t index);

static int32_t first_finish(const struct facts *facts, const struct real_build *build,
                            int32_t index)
{
    if (index == NONE || item_list_has(facts->races[build->race].start, index))
        return 0;
    int32_t start = build->first_order[index];
    start = start == NONE ? first_possible_start(facts, build, index) : start;
    return start == BWKB_NEVER ? start : start + facts->items[index].frames;
}

static int32_t first_possible_start(const struct facts *facts, const struct real_build *build,
                                    int32_t index)
{
    const struct item *item = &facts->items[index];
    const struct race_facts *race = &facts->races[build->race];
    const int32_t required[] = {item->maker, item->level > 1 ? index - 1 : NONE,
                                item->gas > 1 ? race->refinery : NONE,
                                item_is(item, TRAIT_REQUIRES_PSI) ? race->supply : NONE};
    int32_t start = 0;
    for (int32_t i = 0; i < COUNT_OF(required); i++)
        start = max32(start, first_finish(facts, build, required[i]));
    for (int32_t i = 0; i < item->needs.count; i++)
        start = max32(start, first_finish(facts, build, item->needs.at[i]));
    return start;
}

/* Looks at the record alone, without the engine. */
static enum flaw flaw_of(const struct facts *facts, const struct real_build *build, bool lists)
{
    enum flaw flaw = NO_FLAW;
    for (int32_t i = 0; i < facts->tree_count; i++) {
        int32_t order = build->first_order[i];
        if (order == NONE || order >= first_possible_start(facts, build, i))
            continue;
        flaw = facts->items[i].level > 1 && flaw != OTHER_FLAW ? REPEATED_LEVEL : OTHER_FLAW;
        if (lists)
            print_message("%s:%d: %s %d is ordered at %d, before it can be\n", build->path,
                          (int)build->place, facts->items[i].name, (int)facts->items[i].level,
                          (int)order);
    }
    return flaw;
}

static void review_game(struct review *review, bwkb *kb, const struct real_build *build,
                        bwkb_game *game)
{
    for (int32_t i = 0; i < kb->facts->tree_count; i++) {
        const struct item *item = &kb->facts->items[i];
        int32_t order = build->first_order[i];
        if (order == NONE || !bwkb_ever_had(game, item->kind, item->id))
            continue;
        bwkb_known known;
        bwkb_known_init(&known, sizeof known);
        assert_ok(kb, bwkb_known_get(&known, game, item->kind, item->id, item->level));
        if (known.status == BWKB_NOT_KNOWN || known.status == BWKB_ORDERED)
            continue;
        review->conclusions++;
        review->exceptions += order > known.started_by || order < known.earliest_start;
    }
}

static void review_build(bwkb *kb, const struct real_build *build, void *context)
{
    static const double hidden[] = {0.5, 0.8, 0.2, 0};
    struct review *review = context;
    int32_t before = review->exceptions;
    for (int32_t draw = 0; draw < review->draws; draw++) {
        bool shown[FACTS_MAX_ITEMS];
        bwkb_game *game =
            real_build_play(kb, build, hidden[draw % COUNT_OF(hidden)], &review->random, shown);
        review_game(review, kb, build, game);
        bwkb_game_free(game);
    }
    if (review->exceptions == before)
        return;
    enum flaw flaw = flaw_of(kb->facts, build, review->lists);
    review->faulty_builds[flaw]++;
    if (flaw == NO_FLAW)
        print_message("%s:%d: a conclusion is false\n", build->path, (int)build->place);
}

static void review_source(bwkb *kb, enum real_source source, int32_t draws)
{
    const char *asked = getenv("BWKB_DRAWS");
    struct review review = {.random = {1},
                            .draws = asked ? (int32_t)strtol(asked, NULL, 10) : draws,
                            .lists = asked != NULL};
    int32_t builds = real_builds_visit(kb, source, review_build, &review);
    print_message("%s: %d builds, %d conclusions, %d exceptions: in %d builds with an impossible "
                  "level, and %d with another impossible order\n",
                  real_source_names[source], (int)builds, (int)review.conclusions,
                  (int)review.exceptions, (int)review.faulty_builds[REPEATED_LEVEL],
                  (int)review.faulty_builds[OTHER_FLAW]);
    assert_true(review.conclusions > 0);
    assert_int_equal(review.faulty_builds[NO_FLAW], 0);
}

static void parts_of_timing_tables_agree_with_the_whole(void **state)
{
    shared_path("data/timings");
    review_source(*state, REAL_TABLES, 1);
}

static void parts_of_replays_agree_with_the_whole(void **state)
{
    shared_path("data/replays");
    review_source(*state, REAL_REPLAYS, 8);
}

static void traces_agree_with_the_replays_of_their_games(void **state)
{
    shared_path("data/replays");
    shared_path("data/traces");
    review_source(*state, REAL_TRACES, 40);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(parts_of_timing_tables_agree_with_the_whole),
        cmocka_unit_test(parts_of_replays_agree_with_the_whole),
        cmocka_unit_test(traces_agree_with_the_replays_of_their_games)};
    return cmocka_run_group_tests(tests, open_test_kb, close_test_kb);
}
