#include "infer/audit.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "generator/world.h"
#include "infer/budget.h"
#include "infer/economy.h"
#include "support/engine.h"
#include "support/random.h"

enum { CHECKPOINTS = 4, MOST_COUNTED = 1024 };

/* The truth about one item, as far as it bears on the answers at one frame. */
struct reality {
    int32_t count;
    int32_t starts[MOST_COUNTED], finishes[MOST_COUNTED]; /* of the whole game, each sorted */
    int32_t had, now, now_done; /* a loss that we did not see is no loss here */
    int32_t uncancelled;        /* the first start of one that we did not see end unfinished */
};

struct hearing {
    struct audit *audit;
    bwkb *kb;
    const struct generator *rules;
    bwkb_game *played;
    const struct generated *game;
    uint64_t seed;
    int32_t *first_truth, *next_truth; /* lists by item, of an index + 1 */
    const struct item *item;
};

static void claim(struct hearing *hearing, bool holds, const char *what, int32_t said, int32_t real)
{
    hearing->audit->claims++;
    if (holds)
        return;
    hearing->audit->faults++;
    if (hearing->audit->quiet)
        return;
    fprintf(stderr, "seed %lu, frame %d: %s %d: %s is %d, but really %d\n",
            (unsigned long)hearing->seed, (int)bwkb_game_frame(hearing->played),
            hearing->item->name, (int)hearing->item->level, what, (int)said, (int)real);
}

static void insert_frame(int32_t *frames, int32_t count, int32_t frame)
{
    for (; count > 0 && frames[count - 1] > frame; count--)
        frames[count] = frames[count - 1];
    frames[count] = frame;
}

/* Nothing shows a cancel if the same unit was rising again as the same building when next seen. */
static bool cancel_was_seen(const struct hearing *hearing, int32_t at, int32_t frame)
{
    const struct truth *truth = &hearing->game->truths.at[at - 1];
    bool seen = truth->done == BWKB_NEVER && truth->end_seen <= frame;
    for (at = hearing->next_truth[at - 1]; seen && at; at = hearing->next_truth[at - 1]) {
        const struct truth *later = &hearing->game->truths.at[at - 1];
        seen = later->id != truth->id || later->started > truth->end_seen;
    }
    return seen;
}

static void add_reality(struct reality *real, const struct hearing *hearing, int32_t item)
{
    int32_t frame = bwkb_game_frame(hearing->played);
    for (int32_t at = hearing->first_truth[item]; at && real->count < MOST_COUNTED;
         at = hearing->next_truth[at - 1]) {
        const struct truth *truth = &hearing->game->truths.at[at - 1];
        bool stands = truth->started <= frame && truth->end_seen > frame;
        insert_frame(real->starts, real->count, truth->started);
        insert_frame(real->finishes, real->count++, truth->done);
        if (!cancel_was_seen(hearing, at, frame))
            real->uncancelled = min32(real->uncancelled, truth->started);
        real->had += truth->started <= frame;
        real->now += stands;
        real->now_done += stands && truth->done <= frame;
    }
}

/* In Brood War, a tech that takes no research is had by whoever has its user, and a strike by
 * whoever has a missile. */
static void find_reality(struct reality *real, const struct hearing *hearing, int32_t index)
{
    const struct item *item = hearing->item;
    real->count = real->had = real->now = real->now_done = 0;
    real->uncancelled = BWKB_NEVER;
    if (item->kind != BWKB_TECH || item->maker != NONE || !hearing->rules) {
        add_reality(real, hearing, index);
        return;
    }
    if (index == hearing->rules->nuclear_strike)
        add_reality(real, hearing, hearing->rules->missile);
    for (int32_t i = 0; index != hearing->rules->nuclear_strike && i < item->users.count; i++)
        add_reality(real, hearing, item->users.at[i]);
    for (int32_t i = 0; i < real->count; i++)
        real->starts[i] = real->finishes[i];
    real->now = real->now_done = real->had;
}

static void check_nth(struct hearing *hearing, const struct reality *real, int32_t n)
{
    int32_t started_by = 0;
    int32_t done_by = 0;
    bwkb_known_nth(&started_by, &done_by, hearing->played, hearing->item->id, n);
    int32_t start = n <= real->count ? real->starts[n - 1] : BWKB_NEVER;
    int32_t finish = n <= real->count ? real->finishes[n - 1] : BWKB_NEVER;
    claim(hearing, start <= started_by, "a later one's started_by", started_by, start);
    claim(hearing, finish <= done_by, "a later one's done_by", done_by, finish);
}

static void check_reason(struct hearing *hearing, const bwkb_known *known)
{
    int32_t frame = bwkb_game_frame(hearing->played);
    bwkb_known step = *known;
    int32_t length = 0;
    for (; step.depth > 0 && length < 100; length++)
        bwkb_known_get(&step, hearing->played, step.because_kind, step.because_type,
                       step.because_level);
    claim(hearing, length == known->depth && step.link != BWKB_LINK_NONE, "the last link",
          step.link, NONE);
    claim(hearing, known->evidence_frame <= frame, "evidence_frame", known->evidence_frame, frame);
}

static bool all_seen_are_gone(bwkb_game *game, int32_t type)
{
    bwkb_query query;
    int32_t count = 0;
    bwkb_query_init(&query, sizeof query);
    query.type = type;
    return bwkb_units_find(&count, NULL, 0, game, &query) == BWKB_OK && count == 0;
}

static void check_most(struct hearing *hearing, int32_t index)
{
    int32_t frame = bwkb_game_frame(hearing->played);
    for (int32_t ahead = 0; hearing->item->unit.supply && ahead <= 2000; ahead += 2000) {
        int32_t alive = 0;
        for (int32_t at = hearing->first_truth[index]; at; at = hearing->next_truth[at - 1]) {
            const struct truth *truth = &hearing->game->truths.at[at - 1];
            alive += truth->done <= frame + ahead && truth->ended > frame + ahead;
        }
        int32_t most = alive ? infer_at_most(hearing->played->inference, index, frame + ahead) : 0;
        claim(hearing, alive <= most, "at_most", most, alive);
    }
}

static void check_item(struct hearing *hearing, int32_t index)
{
    const struct item *item = hearing->item = &hearing->kb->facts->items[index];
    struct reality real;
    bwkb_known known;
    bwkb_known_init(&known, sizeof known);
    bwkb_known_get(&known, hearing->played, item->kind, item->id, item->level);
    find_reality(&real, hearing, index);
    if (real.count) {
        check_most(hearing, index);
        claim(hearing, known.earliest_start <= real.starts[0], "earliest_start",
              known.earliest_start, real.starts[0]);
        claim(hearing, known.earliest_ready <= real.finishes[0], "earliest_ready",
              known.earliest_ready, real.finishes[0]);
    }
    if (known.status == BWKB_NOT_KNOWN)
        return;
    claim(hearing, known.had >= 1 && known.had <= real.had, "had", known.had, real.had);
    if (!real.had)
        return;
    claim(hearing, real.starts[0] <= known.started_by, "started_by", known.started_by,
          real.starts[0]);
    claim(hearing, real.finishes[0] <= known.done_by, "done_by", known.done_by, real.finishes[0]);
    claim(hearing, known.now <= real.now, "now", known.now, real.now);
    claim(hearing, known.now_done <= real.now_done, "now_done", known.now_done, real.now_done);
    for (int32_t n = 2; item->kind == BWKB_UNIT && n <= known.had + 1; n++)
        check_nth(hearing, &real, n);
    int32_t uncancelled = infer_nth_uncancelled(hearing->played->inference, index, 1).started;
    claim(hearing, !item_is(item, TRAIT_BUILDING) || real.uncancelled <= uncancelled,
          "the start of one that was not cancelled", uncancelled, real.uncancelled);
    check_reason(hearing, &known);
    hearing->audit->exact_bounds +=
        known.status == BWKB_INFERRED && known.started_by > 0 && known.started_by == real.starts[0];
    hearing->audit->unseen_rebuilt += known.status == BWKB_SEEN && known.now && known.had > 1 &&
                                      item->kind == BWKB_UNIT && item->race != BWKB_ZERG &&
                                      item_is(item, TRAIT_BUILDING) &&
                                      all_seen_are_gone(hearing->played, item->id);
}

static void check_spending(struct hearing *hearing)
{
    struct payment net = {bwkb_game_frame(hearing->played), 0, 0};
    for (int32_t i = 0; i < hearing->game->payments.count; i++) {
        const struct payment *payment = &hearing->game->payments.at[i];
        net.minerals += payment->frame <= net.frame ? payment->minerals : 0;
        net.gas += payment->frame <= net.frame ? payment->gas : 0;
    }
    bwkb_economy economy =
        infer_economy(hearing->played->inference, hearing->played->survey, net.frame);
    claim(hearing, economy.minerals_spent <= net.minerals, "minerals_spent", economy.minerals_spent,
          net.minerals);
    int32_t worker = hearing->kb->facts->races[hearing->game->enemy_race].worker;
    if (hearing->rules)
        claim(hearing, budget_economy(hearing->played->inference, worker), "affordable", 0, 1);
    claim(hearing, economy.gas_spent <= net.gas, "gas_spent", economy.gas_spent, net.gas);
}

/* Where nothing is damaged or paused, no building is finished later than the guess. */
static void check_finish_frames(struct hearing *hearing)
{
    enum { TOLERANCE = 2 };
    for (int32_t i = 0; i < hearing->game->truths.count; i++) {
        const struct truth *truth = &hearing->game->truths.at[i];
        bwkb_unit unit;
        bwkb_unit_init(&unit, sizeof unit);
        if (truth->id == BWKB_UNSET || truth->done == BWKB_NEVER ||
            bwkb_unit_get(&unit, hearing->played, truth->id) != BWKB_OK ||
            unit.type != truth->type || unit.finish_frame == BWKB_UNSET)
            continue;
        const struct facts *facts = hearing->kb->facts;
        hearing->item = &facts->items[facts_item(facts, BWKB_UNIT, unit.type)];
        if (item_is(hearing->item, TRAIT_BUILDING))
            claim(hearing, truth->done <= unit.finish_frame + TOLERANCE, "finish_frame",
                  unit.finish_frame, truth->done);
    }
}

static void check_everything(struct hearing *hearing)
{
    if (strcmp(hearing->game->style, WILD_STYLE) != 0)
        check_finish_frames(hearing);
    check_spending(hearing);
    for (int32_t i = 0; i < hearing->kb->facts->tree_count; i++)
        check_item(hearing, i);
    int32_t race = bwkb_enemy_race(hearing->played);
    claim(hearing, race == BWKB_UNKNOWN_RACE || race == hearing->game->enemy_race, "the race", race,
          hearing->game->enemy_race);
}

static void index_truths(struct hearing *hearing)
{
    const struct facts *facts = hearing->kb->facts;
    const struct generated *game = hearing->game;
    hearing->first_truth =
        calloc((size_t)facts->tree_count + (size_t)game->truths.count, sizeof(int32_t));
    hearing->next_truth = hearing->first_truth + facts->tree_count;
    for (int32_t i = game->truths.count - 1; i >= 0; i--) {
        const struct truth *truth = &game->truths.at[i];
        int32_t item = facts_item(facts, truth->kind, truth->type) + truth->level - 1;
        hearing->next_truth[i] = hearing->first_truth[item];
        hearing->first_truth[item] = i + 1;
        hearing->audit->captures += truth->captured;
        hearing->audit->cancels += truth->done == BWKB_NEVER && truth->ended != BWKB_NEVER;
        hearing->audit->losses += truth->done != BWKB_NEVER && truth->ended != BWKB_NEVER;
    }
}

struct recipe audited_recipe(uint64_t seed)
{
    static const double levels[] = {0.02, 0.05, 0.1, 0.2, 0.35, 0.6, 1};
    struct recipe recipe = recipe_of(seed);
    recipe.style = seed % 8 ? WILD_STYLE : NULL;
    recipe.scouting = levels[seed % COUNT_OF(levels)];
    recipe.race_hidden = seed % 5 == 0;
    return recipe;
}

void audit_generated(struct audit *audit, bwkb *kb, const struct generator *generator,
                     const struct generated *game, uint64_t seed)
{
    struct random random = {seed};
    struct hearing hearing = {
        .audit = audit, .kb = kb, .rules = generator, .game = game, .seed = seed};
    hearing.item = kb->facts->items;
    hearing.played = generated_play(kb, game, 0);
    index_truths(&hearing);
    int32_t fed = 0;
    while (fed < game->events.count && game->events.at[fed].frame == 0)
        fed++;
    for (int32_t i = 1, stretch = game->last_frame / CHECKPOINTS; i <= CHECKPOINTS; i++) {
        int32_t frame = i * stretch - random_below(&random, stretch);
        for (; fed < game->events.count && game->events.at[fed].frame <= frame; fed++) {
            int32_t status = bwkb_feed(hearing.played, &game->events.at[fed]);
            if (status != BWKB_OK)
                claim(&hearing, false, bwkb_error(kb), status, BWKB_OK);
        }
        bwkb_frame_begin(hearing.played, frame);
        check_everything(&hearing);
    }
    audit->games++;
    free(hearing.first_truth);
    bwkb_game_free(hearing.played);
}

void audit_game(struct audit *audit, bwkb *kb, const struct generator *generator, uint64_t seed)
{
    struct recipe recipe = audited_recipe(seed);
    recipe.copies_unmarked = true;
    struct generated game;
    generate_game(&game, generator, &recipe);
    audit_generated(audit, kb, generator, &game, seed);
    generated_free(&game);
}

void audit_print(const struct audit *audit, FILE *to)
{
    fprintf(to,
            "%.0f games with %.0f captured things, %.0f never finished and %.0f gone\n"
            "%.0f claims, %.0f false; %.0f bounds exact; %.0f rebuilt out of sight\n",
            (double)audit->games, (double)audit->captures, (double)audit->cancels,
            (double)audit->losses, (double)audit->claims, (double)audit->faults,
            (double)audit->exact_bounds, (double)audit->unseen_rebuilt);
}
