#include "learn/decision.h"

#include <math.h>
#include <stdlib.h>
#include <xxhash.h>

#include "base/arena.h"
#include "base/random.h"
#include "bwkb/store.h"
#include "learn/decision_reactions.h"

#define CRASH_WEIGHT 0.1
#define TIME_LIMIT_WEIGHT 0.5 /* Such a game goes to the higher score. */
#define INTERVAL_DEVIATIONS 1.645

enum { TALLY_LESSONS = 40, FOREIGN_TALLY_LESSONS = 4 };

/* One decision's pass over the history. */
struct study {
    const struct history *history;
    struct sides sides;
    int32_t plan; /* name: the one that is recognised today, or NONE */
    bwkb_estimate *estimates;
    struct model model;
    struct series *series;
    struct model_opponent *opponents; /* by name; then one for the nameless, and today's */
    int32_t *index_of; /* by name: the option's index, or NONE if it is not offered */
    struct candidate *options;
    struct strength *strengths;
    struct prospect *prospects;
};

static int32_t matchup_id(int32_t self_race, int32_t enemy_race)
{
    return self_race * 256 + enemy_race;
}

/* A race that was not given is the one in which the two last met. */
static struct sides complete_sides(const struct history *history, struct sides sides)
{
    for (int32_t i = history->games.count - 1; i >= 0; i--) {
        const struct past_game *game = &history->games.at[i];
        if (!game->same_opponent)
            continue;
        if (sides.self_race == BWKB_UNKNOWN_RACE)
            sides.self_race = game->self_race;
        if (sides.enemy_race == BWKB_UNKNOWN_RACE)
            sides.enemy_race = game->enemy_race;
    }
    return sides;
}

static struct model_opponent *opponent_named(struct study *study, int32_t name, bool is_todays)
{
    int32_t names = study->history->names.count;
    return &study->opponents[is_todays ? names + 1 : name == NONE ? names : name];
}

static struct setting todays_setting(struct study *study, int32_t map)
{
    return (struct setting){opponent_named(study, NONE, true),
                            matchup_id(study->sides.self_race, study->sides.enemy_race), map};
}

static struct setting past_setting(struct study *study, const struct past_game *game)
{
    struct sides today = study->sides;
    if (is_rematch(game, today))
        return todays_setting(study, game->map);
    /* Before a random opponent is revealed, the games to borrow are those against others. */
    int32_t enemy = today.enemy_race == BWKB_RANDOM ? game->enemy_race : game->played_race;
    int32_t self =
        races_may_agree(game->self_race, today.self_race) ? today.self_race : game->self_race;
    return (struct setting){opponent_named(study, game->opponent, false), matchup_id(self, enemy),
                            game->map};
}

static struct candidate candidate_named(const struct study *study, int32_t name)
{
    int32_t index = study->index_of[name];
    return index == NONE ? (struct candidate){name, 0} : study->options[index];
}

static void count_games(struct study *study, int32_t option, int32_t games, int32_t wins,
                        int32_t crashes)
{
    if (study->index_of[option] == NONE)
        return;
    bwkb_estimate *estimate = &study->estimates[study->index_of[option]];
    games = min32(games, INT32_MAX - estimate->games);
    estimate->games += games;
    estimate->wins += min32(wins, games);
    estimate->crashes += crashes;
}

/* A tally becomes games that each score its win rate. Tallies take turns, so that none of them
 * alone sets the opponent's level. */
static bool study_tallies(struct study *study)
{
    for (int32_t round = 0; round < TALLY_LESSONS; round++) {
        for (int32_t i = 0; i < study->history->tallies.count; i++) {
            const struct past_tally *tally = &study->history->tallies.at[i];
            if (tally->opening == NONE || round >= tally->games ||
                (!tally->same_opponent && round >= FOREIGN_TALLY_LESSONS))
                continue;
            if (round == 0 && tally->same_opponent) {
                count_games(study, tally->opening, tally->games, tally->wins, 0);
                series_trust_model(study->series);
            }
            struct setting setting = todays_setting(study, NONE);
            if (!tally->same_opponent)
                setting =
                    (struct setting){opponent_named(study, tally->opponent, false), NONE, NONE};
            struct lesson lesson = {candidate_named(study, tally->opening), NONE,
                                    (double)tally->wins / tally->games, 1, true};
            if (!model_reserve(&study->model))
                return false;
            model_learn(&study->model, &setting, &lesson);
        }
    }
    return true;
}

/* The last option that was taken for a decision gets the credit. */
static int32_t credited_option(const struct history *history, const struct past_game *game,
                               int32_t decision)
{
    for (int32_t i = game->choices.count - 1; i >= 0; i--) {
        const struct past_choice *choice = &history->choices.at[game->choices.first + i];
        if (choice->decision == decision)
            return choice->option;
    }
    return NONE;
}

static void study_game(struct study *study, const struct past_game *game, int32_t decision,
                       bool recent)
{
    struct setting setting = past_setting(study, game);
    bool rematch = is_rematch(game, study->sides);
    int32_t option = credited_option(study->history, game, decision);
    bool crashed = game->ending == BWKB_ENDED_BY_CRASH || game->ending == BWKB_ENDED_BY_SLOW_FRAMES;
    struct lesson lesson = {.plan = enemy_plan(study->history, game, study->plan),
                            .score = game->result == BWKB_WIN    ? 1
                                     : game->result == BWKB_DRAW ? 0.5
                                                                 : 0,
                            .weight = crashed                                    ? CRASH_WEIGHT
                                      : game->ending == BWKB_ENDED_BY_TIME_LIMIT ? TIME_LIMIT_WEIGHT
                                                                                 : 1};
    bool counts = game->result != BWKB_NO_RESULT && option != NONE;
    lesson.option = counts ? candidate_named(study, option) : (struct candidate){NONE, 0};
    if (rematch && recent)
        series_learn(study->series, &study->model, &setting, &lesson);
    else if (!rematch && setting.race == todays_setting(study, NONE).race)
        habits_lend(&study->series->habits, lesson.plan);
    if (!counts) {
        /* A game that only a tournament reported says nothing of the time between ours. */
        if (option != NONE || lesson.plan != NONE)
            model_pass(&study->model, setting.opponent, lesson.plan);
        return;
    }
    model_learn(&study->model, &setting, &lesson);
    if (rematch)
        count_games(study, option, 1, game->result == BWKB_WIN, crashed);
}

static bool study_games(struct study *study, int32_t decision)
{
    const struct history *history = study->history;
    int32_t rematches = 0;
    for (int32_t i = 0; i < history->games.count; i++)
        rematches += is_rematch(&history->games.at[i], study->sides);
    for (int32_t i = 0; i < history->games.count; i++) {
        const struct past_game *game = &history->games.at[i];
        rematches -= is_rematch(game, study->sides);
        if (!model_reserve(&study->model))
            return false;
        if (game->ending != BWKB_NEVER_STARTED)
            study_game(study, game, decision, rematches < GUESS_GAMES);
    }
    return true;
}

static bool study_prepare(struct study *study, struct arena *arena, const bwkb_decision *decision)
{
    int32_t names = study->history->names.count, count = decision->option_count;
    study->opponents = arena_alloc(arena, (size_t)names + 2, sizeof *study->opponents);
    study->index_of = arena_alloc(arena, (size_t)names + 1, sizeof *study->index_of);
    study->options = arena_alloc(arena, (size_t)count, sizeof *study->options);
    study->strengths = arena_alloc(arena, (size_t)count, sizeof *study->strengths);
    study->prospects = arena_alloc(arena, (size_t)count, sizeof *study->prospects);
    study->series = arena_alloc(arena, 1, sizeof *study->series);
    if (!study->prospects || !study->series || !study->opponents || !study->index_of ||
        !study->options || !study->strengths)
        return false;
    for (int32_t i = 0; i < names + 2; i++)
        study->opponents[i] = model_opponent_new(i);
    for (int32_t i = 0; i < names; i++)
        study->index_of[i] = NONE;
    for (int32_t i = 0; i < count; i++) {
        int32_t name = history_find(study->history, decision->options[i]);
        study->options[i].id = name != NONE ? name : names + i;
        if (name != NONE)
            study->index_of[name] = i;
        if (decision->priors && decision->priors[i] != BWKB_UNSET)
            study->options[i].head_start = model_head_start(model_defaults(), decision->priors[i]);
        study->estimates[i] = (bwkb_estimate){.size = sizeof(bwkb_estimate)};
    }
    return model_reserve(&study->model);
}

static void rate_options(struct study *study, const struct occasion *occasion)
{
    const bwkb_decision *decision = occasion->decision;
    struct series *series = study->series;
    struct setting setting = todays_setting(study, study->history->map);
    struct next_plans next = {0};
    if (!occasion->plan)
        next = habits_next_plans(&series->habits, &series->guesses, &study->model, &setting);
    else if (study->plan != NONE)
        next = (struct next_plans){1, {study->plan}, {1}};
    model_rate(study->strengths, &study->model, &setting, &next, study->options,
               decision->option_count);
    int32_t left = decision->games_left == BWKB_UNSET ? USUAL_GAMES_LEFT : decision->games_left;
    struct offer offer = {
        study->options, study->strengths, decision->option_count, setting.map,
        decision->flags & BWKB_CHOOSE_GREEDY ? 0 : model_optimism(model_defaults(), left)};
    /* Once its plan is recognised, there is no need to guess how it has reacted. */
    series_rate(study->prospects, study->plan != NONE ? NULL : series, &offer);
}

/* The model's bound, moved along with the win rate so that it stays between 0 and 1. */
static double moved_bound(const struct strength *strength, const struct prospect *prospect,
                          double deviations)
{
    double bound = strength_bound(strength, deviations),
           before = prospect->win_rate - prospect->shift;
    if (prospect->shift > 0)
        return 1 - (1 - bound) * (1 - prospect->win_rate) / (1 - before);
    return prospect->shift < 0 ? bound * prospect->win_rate / before : bound;
}

static int32_t pick_option(const struct study *study, const struct occasion *occasion)
{
    const bwkb_decision *decision = occasion->decision;
    for (int32_t i = 0; i < decision->option_count; i++) {
        const struct prospect *prospect = &study->prospects[i];
        bwkb_estimate *estimate = &study->estimates[i];
        estimate->win_rate = prospect->win_rate;
        estimate->low = moved_bound(&study->strengths[i], prospect, -INTERVAL_DEVIATIONS);
        estimate->high = moved_bound(&study->strengths[i], prospect, INTERVAL_DEVIATIONS);
        estimate->chance = prospect->chance;
    }
    /* The history enters too, so that a bot that always gives one seed still mixes. */
    const struct history *history = study->history;
    uint64_t seed = occasion->seed;
    for (int32_t i = 0; i < history->games.count; i++)
        seed = seed * 31 + (uint64_t)history->games.at[i].result + 1;
    struct random random = {XXH64(decision->name, strlen(decision->name), seed)};
    return prospects_draw(study->prospects, decision->option_count, random_real(&random));
}

int32_t decide(bwkb_estimate *estimates, const struct history *history,
               const struct occasion *occasion)
{
    const char *name = occasion->decision->name;
    struct arena arena = {0};
    struct study study = {.history = history,
                          .sides = complete_sides(history, occasion->sides),
                          .plan = history_find(history, occasion->plan),
                          .estimates = estimates,
                          .model = model_new(model_defaults())};
    int32_t choice = NONE;
    if (study_prepare(&study, &arena, occasion->decision) &&
        (strcmp(name, "opening") != 0 || study_tallies(&study)) &&
        study_games(&study, history_find(history, name))) {
        rate_options(&study, occasion);
        choice = pick_option(&study, occasion);
    }
    free(study.model.beliefs);
    arena_free(&arena);
    return choice;
}
