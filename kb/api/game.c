/* The life of a game, from start to end. */
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#include "api/handles.h"
#include "facts/distance.h"
#include "save.h"
#include "storage.h"
#include "store/report_row.h"

static const bwkb_start default_start = {.size = sizeof(bwkb_start),
                                         .self = "",
                                         .enemy = "",
                                         .self_race = BWKB_UNKNOWN_RACE,
                                         .enemy_race = BWKB_UNKNOWN_RACE,
                                         .width = BWKB_UNSET,
                                         .height = BWKB_UNSET};

void bwkb_start_init(bwkb_start *out, uint32_t size)
{
    SIZED_INIT(out, size, default_start);
}

static int32_t check_start(bwkb *kb, const bwkb_start *start)
{
    const int32_t races[] = {start->self_race, start->enemy_race};
    const int32_t sides[] = {start->width, start->height};
    if (start->flags >= 2 * BWKB_GAME_MOVES)
        return FAIL(&kb->error, BWKB_EINVAL, "the start has unknown flags");
    if (start->time < BWKB_UNSET || start->time > LAST_REPORT_TIME)
        return FAIL(&kb->error, BWKB_EINVAL, "a game's time is in seconds from 1970 to 9999");
    for (int32_t i = 0; i < 2; i++) {
        if (!facts_is_race(&kb->facts, races[i]) &&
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
        *texts[i] = arena_copy(&game->journal.arena, *texts[i]);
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
    start->id = start->id ? start->id : id;
    start->self = start->self ? start->self : "";
    start->enemy = start->enemy ? start->enemy : "";
    start->seed = start->seed ? start->seed : nonce.seed;
    start->time = start->time ? start->time : (int64_t)time(NULL);
    int32_t status = copy_start_texts(game);
    if (start->id == id)
        start->id = NULL;
    return status;
}

static int32_t set_up_game(bwkb_game *game)
{
    bwkb *kb = game->kb;
    struct arena *arena = &game->journal.arena;
    TRY(check_start(kb, &game->start));
    TRY(complete_start(game));
    game->memory.facts = &kb->facts;
    game->memory.aging = &kb->aging;
    game->own.counts = arena_alloc(arena, (size_t)kb->facts.count, sizeof *game->own.counts);
    game->item_met = arena_alloc(arena, (size_t)kb->facts.count, sizeof *game->item_met);
    if (!game->own.counts || !game->item_met)
        return FAIL_MEMORY(&kb->error);
    TRY(storage_load_history(game));
    for (int32_t i = 0; i < PART_COUNT; i++) {
        if (kb->parts[i]->start)
            TRY(kb->parts[i]->start(game));
    }
    return BWKB_OK;
}

int32_t bwkb_game_start(bwkb_game **out, bwkb *kb, const bwkb_start *start)
{
    if (out)
        *out = NULL;
    TRY(api_check(kb, out && sized_valid(start)));
    bwkb_game *game = calloc(1, sizeof *game);
    if (!game)
        return FAIL_MEMORY(&kb->error);
    game->kb = kb;
    kb->game_count++;
    game->start = default_start;
    SIZED_READ(game->start, start);
    int32_t status = set_up_game(game);
    if (status == BWKB_OK)
        *out = game;
    else
        bwkb_game_free(game);
    return status;
}

int32_t bwkb_game_end(bwkb_game *game, int32_t result)
{
    TRY(api_check_game(game, true));
    bwkb *kb = game->kb;
    if (result < BWKB_NO_RESULT || result > BWKB_DRAW)
        return FAIL(&kb->error, BWKB_EINVAL, "%d is no result", (int)result);
    if (game->saved)
        return FAIL(&kb->error, BWKB_ESTATE, "the game has already ended");
    game->result = result;
    game->ended = true;
    for (int32_t i = 0; i < PART_COUNT; i++) {
        if (kb->parts[i]->end)
            TRY(kb->parts[i]->end(game));
    }
    TRY(save_ended_game(game));
    game->saved = true;
    return BWKB_OK;
}

void bwkb_game_free(bwkb_game *game)
{
    if (!game)
        return;
    for (int32_t i = PART_COUNT - 1; i >= 0; i--) {
        if (game->kb->parts[i]->free)
            game->kb->parts[i]->free(game);
    }
    storage_free_game(game);
    game->kb->game_count--;
    memory_free(&game->memory);
    journal_free(&game->journal);
    free(game);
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
    TRY(api_check_game(game, sized_valid(out)));
    SIZED_WRITE(out, game->start);
    return BWKB_OK;
}

int32_t bwkb_game_events(int32_t *out_count, bwkb_game *game)
{
    TRY(api_check_game(game, out_count != NULL));
    TRY(journal_gather(&game->journal, &game->memory, false, &game->kb->error));
    *out_count = game->journal.gathered.count;
    return BWKB_OK;
}

int32_t bwkb_game_event_at(bwkb_event *out, bwkb_game *game, int32_t index)
{
    TRY(api_check_game(game, sized_valid(out)));
    if (index < 0 || index >= game->journal.gathered.count)
        return FAIL(&game->kb->error, BWKB_ENOTFOUND, "there is no event %d", (int)index);
    SIZED_WRITE(out, game->journal.gathered.at[index]);
    return BWKB_OK;
}
