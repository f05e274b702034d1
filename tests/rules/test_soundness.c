/* Properties of the shipped rules and of random ones, on generated games. BWKB_GAMES sets how many.
 */
#include <ctype.h>
#include <sqlite3.h>

#include "generator/generator.h"
#include "rules/eval/evaluation.h"
#include "rules/random_rules.h"
#include "rules/rule_test.h"
#include "support/engine.h"

enum { USUAL_GAMES = 12, RANDOM_RULES = 120, FRAMES = 14000, STOPS = 7, LEVELS = 3 };

static const double scouting_levels[LEVELS] = {0.15, 0.5, 1};

struct trial {
    uint64_t seed;
    bwkb *kb;
    char *rules;
    int faults;
    struct generated games[LEVELS];
};

static uint64_t game_count(void)
{
    const char *given = getenv("BWKB_GAMES");
    return given ? strtoull(given, NULL, 10) : USUAL_GAMES;
}

/* A wild enemy cancels and loses buildings out of sight, which a look is trusted not to miss. */
static void drop_looks(struct generated *game)
{
    int32_t kept = 0;
    for (int32_t i = 0; i < game->events.count; i++) {
        if (game->events.at[i].what != BWKB_EVENT_SCOUT)
            game->events.at[kept++] = game->events.at[i];
    }
    game->events.count = kept;
}

static void open_trial(struct trial *trial, uint64_t seed)
{
    struct recipe recipe = recipe_of(seed);
    recipe.enemy_race = (int32_t)(seed % 3);
    recipe.race_hidden = seed % 5 == 0;
    recipe.style = seed % 4 == 3 ? WILD_STYLE : NULL;
    recipe.frames = FRAMES;
    trial->seed = seed;
    trial->faults = 0;
    trial->rules = random_rules(seed, recipe.enemy_race, RANDOM_RULES);
    assert_int_equal(bwkb_open(&trial->kb, NULL), BWKB_OK);
    assert_ok(trial->kb, bwkb_rules_load_text(trial->kb, "random.yaml", trial->rules));
    struct generator *generator = generator_new(trial->kb);
    for (int level = 0; level < LEVELS; level++) {
        recipe.scouting = scouting_levels[level];
        assert_true(generate_game(&trial->games[level], generator, &recipe));
        if (recipe.style)
            drop_looks(&trial->games[level]);
    }
    generator_free(generator);
}

static void close_trial(struct trial *trial)
{
    for (int level = 0; level < LEVELS; level++)
        generated_free(&trial->games[level]);
    sqlite3_free(trial->rules);
    bwkb_close(trial->kb);
    assert_int_equal(trial->faults, 0);
}

/* Prints a random rule, and those that it refers to. */
static void print_random_rule(const struct trial *trial, long number)
{
    char start[64];
    snprintf(start, sizeof start, "{name: r%ld,", number);
    const char *line = strstr(trial->rules, start);
    int length = (int)strcspn(line, "\n");
    print_error("    %.*s\n", length, line);
    for (int i = (int)strlen(start); i < length; i++) {
        if (line[i] == 'r' && isdigit((unsigned char)line[i + 1]))
            print_random_rule(trial, strtol(line + i + 1, NULL, 10));
    }
}

static void blame_rule(struct trial *trial, int32_t index)
{
    const bwkb_rule *rule = &trial->kb->rulebook->rules.at[index].about;
    print_error("  seed %d, %s\n", (int)trial->seed, rule->name);
    if (!rule->shipped)
        print_random_rule(trial, strtol(rule->name + 1, NULL, 10));
    trial->faults++;
}

/* Feeds the events from `*next` on that are no later than `frame`. */
static void play_until(bwkb_game *game, const struct generated *source, int32_t *next,
                       int32_t frame)
{
    for (; *next < source->events.count && source->events.at[*next].frame <= frame; ++*next)
        assert_ok(game->kb, bwkb_feed(game, &source->events.at[*next]));
    assert_ok(game->kb, bwkb_frame_begin(game, frame));
}

static bwkb_game *start_like(bwkb *kb, const struct generated *source)
{
    bwkb_game *game = NULL;
    bwkb_start start = source->start;
    start.flags |= BWKB_GAME_UNSAVED | BWKB_GAME_NO_HISTORY;
    assert_ok(kb, bwkb_game_start(&game, kb, &start));
    return game;
}

/* Answers that rested on such a building are withdrawn, even settled ones. */
static bool saw_a_building_cancelled(bwkb_game *game)
{
    const struct sighting_log *sightings = &game->evaluation->sightings;
    for (int32_t i = 0; i < sightings->entries.count; i++) {
        const struct entry *entry = &sightings->entries.at[i];
        if (item_is(&game->facts->items[entry->item], TRAIT_BUILDING) &&
            infer_unit_times(game->inference, entry->slot, entry->item).started == BWKB_NEVER)
            return true;
    }
    return false;
}

struct settled_count {
    int yes, no;
};

/* `settled[stop][rule]` is the answer that less scouting had settled by that stop, or 0. */
static void check_level(struct trial *trial, int level, int32_t (*settled)[RULES_MAX],
                        struct settled_count *count)
{
    bwkb_game *game = start_like(trial->kb, &trial->games[level]);
    int32_t next = 0;
    for (int stop = 1; stop <= STOPS; stop++) {
        play_until(game, &trial->games[level], &next, stop * FRAMES / STOPS);
        if (saw_a_building_cancelled(game))
            break;
        for (int32_t rule = 0; rule < bwkb_rule_count(trial->kb); rule++) {
            bwkb_verdict verdict = verdict_of(trial->kb, game, rule);
            int32_t known = settled[stop][rule] ? settled[stop][rule] : settled[stop - 1][rule];
            if (known && verdict.state != known) {
                print_error("level %d, frame %d: %d became %d: %s\n", level, (int)game->frame,
                            known, (int)verdict.state, verdict.evidence);
                blame_rule(trial, rule);
                known = 0;
            }
            bool by_evidence = known && verdict.since > 0;
            count->yes += by_evidence && known == BWKB_YES;
            count->no += by_evidence && known == BWKB_NO;
            settled[stop][rule] = verdict.settled ? verdict.state : known;
        }
    }
    bwkb_game_free(game);
}

static void neither_time_nor_more_scouting_changes_a_settled_answer(void **state)
{
    (void)state;
    struct settled_count count = {0, 0};
    for (uint64_t seed = 0; seed < game_count(); seed++) {
        int32_t settled[STOPS + 1][RULES_MAX] = {{0}};
        struct trial trial;
        open_trial(&trial, seed);
        for (int level = 0; level < LEVELS; level++)
            check_level(&trial, level, settled, &count);
        close_trial(&trial);
    }
    print_message("%d settled yes and %d settled no held\n", count.yes, count.no);
    assert_true(count.yes > 100 * (int)game_count() && count.no > 20 * (int)game_count());
}

static void expect_same_verdicts(struct trial *trial, bwkb_game *a, bwkb_game *b, int32_t kinds)
{
    for (int32_t rule = 0; rule < bwkb_rule_count(trial->kb); rule++) {
        const struct rule *source = &trial->kb->rulebook->rules.at[rule];
        if (!(source->about.kind & kinds) || (source->reads & READS_LIVE))
            continue;
        bwkb_verdict one = verdict_of(trial->kb, a, rule);
        bwkb_verdict other = verdict_of(trial->kb, b, rule);
        if (one.state == other.state && one.settled == other.settled && one.since == other.since &&
            one.first_yes == other.first_yes && one.happened_by == other.happened_by)
            continue;
        print_error(
            "state %d and %d, frame %d and %d, first yes %d and %d, happened by %d and %d\n",
            (int)one.state, (int)other.state, (int)one.since, (int)other.since, (int)one.first_yes,
            (int)other.first_yes, (int)one.happened_by, (int)other.happened_by);
        blame_rule(trial, rule);
    }
}

static void the_kept_events_give_the_same_verdicts(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < game_count(); seed++) {
        struct trial trial;
        open_trial(&trial, seed);
        const struct generated *source = &trial.games[seed % 2 + 1];
        bwkb_game *live = start_like(trial.kb, source);
        bwkb_game *stored = start_like(trial.kb, source);
        bwkb_event event;
        bwkb_event_init(&event, sizeof event);
        int32_t count = 0;
        play_until(live, source, &(int32_t){0}, FRAMES);
        assert_ok(trial.kb, bwkb_game_events(&count, live));
        for (int32_t i = 0; i < count; i++) {
            assert_ok(trial.kb, bwkb_game_event_at(&event, live, i));
            assert_ok(trial.kb, bwkb_feed(stored, &event));
        }
        assert_ok(trial.kb, bwkb_frame_begin(stored, FRAMES));
        expect_same_verdicts(&trial, live, stored, BWKB_PLAN | BWKB_CONDITION);
        bwkb_game_free(live);
        bwkb_game_free(stored);
        close_trial(&trial);
    }
}

/* Judges every rule at every event and at frames in between, and asks in the middle of frames. */
static void play_restlessly(bwkb_game *game, const struct generated *source)
{
    enum { STRIDE = 97, ASK_EVERY = 7 };
    for (int32_t i = 0; i <= source->events.count; i++) {
        int32_t frame = i < source->events.count ? source->events.at[i].frame : FRAMES;
        while (game->frame < frame) {
            game->evaluation->changed = READS_ALL;
            game->evaluation->stale = true;
            assert_ok(game->kb, bwkb_frame_begin(game, min32(game->frame + STRIDE, frame)));
        }
        if (i % ASK_EVERY == 0)
            (void)bwkb_advice_count(game);
        if (i < source->events.count)
            assert_ok(game->kb, bwkb_feed(game, &source->events.at[i]));
    }
}

static void judging_only_what_changed_equals_judging_everything(void **state)
{
    (void)state;
    for (uint64_t seed = 0; seed < game_count(); seed++) {
        struct trial trial;
        open_trial(&trial, seed);
        const struct generated *source = &trial.games[seed % 2];
        bwkb_game *lazy = start_like(trial.kb, source);
        bwkb_game *restless = start_like(trial.kb, source);
        play_until(lazy, source, &(int32_t){0}, FRAMES);
        play_restlessly(restless, source);
        expect_same_verdicts(&trial, lazy, restless, BWKB_ANY_RULE);
        bwkb_game_free(lazy);
        bwkb_game_free(restless);
        close_trial(&trial);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(neither_time_nor_more_scouting_changes_a_settled_answer),
        cmocka_unit_test(the_kept_events_give_the_same_verdicts),
        cmocka_unit_test(judging_only_what_changed_equals_judging_everything),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
