#include "game.h"

#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "events/trace.h"
#include "feed.h"
#include "forecast/army.h"
#include "forecast/forecaster.h"
#include "learn/learner.h"
#include "open.h"
#include "rules/eval/api.h"
#include "save.h"
#include "storage.h"
#include "store/report_row.h"
#include "threat/threats.h"

/* The game and what it always has, in one allocation. */
struct whole_game {
    bwkb_game game;
    struct feed feed;
    struct journal journal;
    struct memory memory;
    struct own own;
    struct bases bases;
    struct survey survey;
    struct army_forecast army;
};

void bwkb_start_init(bwkb_start *out, uint32_t size)
{
    bwkb_start defaults = start_defaults();
    SIZED_INIT(out, size, defaults);
}

static int32_t check_start(bwkb *kb, const bwkb_start *start)
{
    const int32_t races[] = {start->self_race, start->enemy_race};
    const int32_t sides[] = {start->width, start->height};
    if (start->flags >= 2 * BWKB_GAME_NO_PRIORS)
        return FAIL(&kb->error, BWKB_EINVAL, "the start has unknown flags");
    if (start->time < BWKB_UNSET || start->time > LAST_REPORT_TIME)
        return FAIL(&kb->error, BWKB_EINVAL, "a game's time is in seconds from 1970 to 9999");
    for (int32_t i = 0; i < 2; i++) {
        if (!facts_is_race(kb->facts, races[i]) &&
            (races[i] < BWKB_RANDOM || races[i] > BWKB_UNKNOWN_RACE))
            return FAIL(&kb->error, BWKB_EINVAL, "no race has the id %d", (int)races[i]);
        if (sides[i] != BWKB_UNSET && (sides[i] < 1 || sides[i] > MAP_MAX_TILES))
            return FAIL(&kb->error, BWKB_EINVAL, "a map's sides are 1 to %d tiles, not %d",
                        MAP_MAX_TILES, (int)sides[i]);
    }
    return BWKB_OK;
}

static int32_t copy_start_texts(bwkb_game *game)
{
    bwkb_start *start = &game->start;
    const char **texts[] = {&start->self, &start->enemy, &start->map, &start->version, &start->id};
    for (int32_t i = 0; i < COUNT_OF(texts); i++) {
        if (!*texts[i])
            continue;
        if (strlen(*texts[i]) > BWKB_MAX_NAME)
            return FAIL(&game->kb->error, BWKB_ELIMIT,
                        "a name is longer than the limit of %d bytes", BWKB_MAX_NAME);
        *texts[i] = arena_copy(&game->journal->arena, *texts[i]);
        if (!*texts[i])
            return FAIL_MEMORY(&game->kb->error);
    }
    return BWKB_OK;
}

static int32_t complete_start(bwkb_game *game)
{
    bwkb_start *start = &game->start;
    struct {
        uint32_t id[4];
        uint64_t seed;
    } nonce = {{0}, 0};
    char id[33];
    sqlite3_randomness(sizeof nonce, &nonce);
    snprintf(id, sizeof id, "%08x%08x%08x%08x", (unsigned)nonce.id[0], (unsigned)nonce.id[1],
             (unsigned)nonce.id[2], (unsigned)nonce.id[3]);
    start->id = start->id && *start->id ? start->id : id;
    start->self = start->self ? start->self : "";
    start->enemy = start->enemy ? start->enemy : "";
    start->seed = start->seed ? start->seed : nonce.seed;
    start->time = start->time ? start->time : (int64_t)time(NULL);
    int32_t status = copy_start_texts(game);
    if (start->id == id)
        start->id = NULL;
    return status;
}

/* The learner tells games apart by the most important plan that the enemy played. */
static void give_plan_priorities(struct learner *learner, const struct compiled_rules *rules)
{
    for (int32_t i = 0; i < rules->count; i++) {
        const bwkb_rule *rule = &rules->at[i].about;
        int32_t name = rule->kind == BWKB_PLAN ? history_find(&learner->history, rule->name) : NONE;
        if (name != NONE)
            learner->priorities[name] = rule->priority;
    }
}

/* Each module may use those before it. Gives false if memory ran out. */
static bool start_modules(bwkb_game *game)
{
    bwkb *kb = game->kb;
    const bwkb_start *start = &game->start;
    size_t items = (size_t)kb->facts->count;
    game->own->counts = arena_alloc(&game->journal->arena, items, sizeof *game->own->counts);
    game->feed->item_met = arena_alloc(&game->journal->arena, items, sizeof *game->feed->item_met);
    game->inference =
        inference_new(kb->tech_tree, game->memory, game->own, start->self_race, start->enemy_race);
    game->threats =
        threats_new(kb->combat, game->memory, game->bases, game->inference,
                    map_side(start->width) * TILE_PIXELS, map_side(start->height) * TILE_PIXELS);
    game->forecaster = forecaster_new(game);
    game->army->priors = kb->army_priors;
    game->army->sources = (struct army_sources){game->memory, game->bases, game->inference,
                                                game->enemy_history, start->self_race};
    game->learner = learner_new(game->own_history);
    if (!game->own->counts || !game->feed->item_met || !game->inference ||
        !inference_reserve(game->inference) || !game->threats || !game->forecaster ||
        !game->learner)
        return false;
    link_forecasts_to_rules(game);
    give_plan_priorities(game->learner, &kb->rulebook->rules);
    game->evaluation = evaluation_new(&kb->rulebook->rules, game);
    return game->evaluation != NULL;
}

static int32_t set_up_game(bwkb_game *game)
{
    TRY(check_start(game->kb, &game->start));
    TRY(complete_start(game));
    game->memory->facts = game->facts;
    game->memory->aging = game->kb->aging;
    survey_init(game->survey, game->memory, game->bases, &game->start);
    TRY(storage_load_history(game));
    return start_modules(game) ? BWKB_OK : FAIL_MEMORY(&game->kb->error);
}

int32_t game_start(bwkb_game **out, bwkb *kb, const bwkb_start *start)
{
    struct whole_game *whole = calloc(1, sizeof *whole);
    if (!whole)
        return FAIL_MEMORY(&kb->error);
    bwkb_game *game = &whole->game;
    *game = (bwkb_game){.kb = kb,
                        .facts = kb->facts,
                        .start = start_defaults(),
                        .feed = &whole->feed,
                        .journal = &whole->journal,
                        .memory = &whole->memory,
                        .own = &whole->own,
                        .bases = &whole->bases,
                        .survey = &whole->survey,
                        .army = &whole->army};
    SIZED_READ(game->start, start);
    kb->game_count++;
    int32_t status = set_up_game(game);
    if (status == BWKB_OK)
        *out = game;
    else
        game_free(game);
    return status;
}

int32_t game_end(bwkb_game *game, int32_t result)
{
    TRY(api_check_game(game, true));
    if (result < BWKB_NO_RESULT || result > BWKB_DRAW)
        return FAIL(&game->kb->error, BWKB_EINVAL, "%d is no result", (int)result);
    if (game->ended)
        return FAIL(&game->kb->error, BWKB_ESTATE, "the game has already ended");
    game->result = result;
    game->ended = true;
    int32_t status = save_ended_game(game);
    if (status != BWKB_OK) {
        game->result = BWKB_NO_RESULT;
        game->ended = false;
        evaluation_refresh(game->evaluation, false);
    }
    return status;
}

void game_free(bwkb_game *game)
{
    if (!game)
        return;
    bwkb *kb = game->kb;
    evaluation_free(game->evaluation);
    learner_free(game->learner);
    forecaster_free(game->forecaster);
    threats_free(game->threats);
    inference_free(game->inference);
    storage_free_game(game);
    survey_free(game->survey);
    memory_free(game->memory);
    journal_free(game->journal);
    free(game);
    kb->game_count--;
    free_handle_if_unused(kb);
}

int32_t bwkb_game_start(bwkb_game **out, bwkb *kb, const bwkb_start *start)
{
    if (out)
        *out = NULL;
    TRY(api_check(kb, out && sized_valid(start)));
    return game_start(out, kb, start);
}

int32_t bwkb_game_end(bwkb_game *game, int32_t result)
{
    return game_end(game, result);
}

void bwkb_game_free(bwkb_game *game)
{
    game_free(game);
}

int32_t bwkb_game_frame(const bwkb_game *game)
{
    return game ? game->frame : BWKB_UNSET;
}

int32_t bwkb_game_result(const bwkb_game *game)
{
    return game ? game->result : BWKB_NO_RESULT;
}

int32_t bwkb_game_info(bwkb_start *out, bwkb_game *game)
{
    TRY(api_check_handle(game, sized_valid(out)));
    SIZED_WRITE(out, game->start);
    return BWKB_OK;
}
