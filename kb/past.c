/* The public calls about our earlier games against this opponent. */
#include <sqlite3.h>

#include "forecast/history.h"
#include "rules/eval/api.h"

static const bwkb_past no_past = {.size = sizeof(bwkb_past),
                                  .least = BWKB_UNSET,
                                  .most = BWKB_UNSET,
                                  .mean = BWKB_UNSET,
                                  .last = BWKB_UNSET};

void bwkb_past_init(bwkb_past *out, uint32_t size)
{
    SIZED_INIT(out, size, no_past);
}

void bwkb_record_init(bwkb_record *out, uint32_t size)
{
    static const bwkb_record defaults = {.size = sizeof defaults};
    SIZED_INIT(out, size, defaults);
}

/* Turns BWKB_UNSET into a number that no history reaches. */
static int32_t check_past_question(bwkb_game *game, bool given, int32_t *last_games)
{
    TRY(api_check_handle(game, given));
    if (*last_games == BWKB_UNSET)
        *last_games = INT32_MAX;
    if (*last_games < 1)
        return FAIL(&game->kb->error, BWKB_EINVAL, "the number of games must be at least 1, not %d",
                    (int)*last_games);
    return BWKB_OK;
}

/* Our next older game against this opponent, or the newest if `after` is NULL. NULL at the end. */
static const struct past_game *older_game(const struct history *history,
                                          const struct past_game *after)
{
    for (ptrdiff_t i = after ? after - history->games.at : history->games.count; i-- > 0;) {
        if (history->games.at[i].ours && history->games.at[i].same_opponent)
            return &history->games.at[i];
    }
    return NULL;
}

/* The numbers come newest first. */
static void add_past_number(bwkb_past *past, double number)
{
    if (past->count++ == 0)
        past->least = past->most = past->mean = past->last = number;
    past->least = number < past->least ? number : past->least;
    past->most = number > past->most ? number : past->most;
    past->mean += number / past->count - past->mean / past->count;
}

int32_t bwkb_past_value(bwkb_past *out, bwkb_game *game, const char *name, int32_t last_games)
{
    TRY(check_past_question(game, sized_valid(out) && name, &last_games));
    const struct history *history = game->own_history;
    bwkb_past past = no_past;
    for (const struct past_game *at = NULL;
         past.games < last_games && (at = older_game(history, at)) != NULL; past.games++) {
        for (int32_t i = 0; i < at->values.count; i++) {
            const struct past_value *value = &history->values.at[at->values.first + i];
            if (sqlite3_stricmp(history->names.at[value->name], name) == 0)
                add_past_number(&past, value->value);
        }
    }
    SIZED_WRITE(out, past);
    return BWKB_OK;
}

/* `rule` is a name in the history, or NONE. Gives BWKB_NEVER if the game does not show it. */
static int32_t started_in_past_game(const struct history *history, const struct past_game *game,
                                    struct forecast_topic topic, int32_t rule)
{
    for (int32_t i = 0; i < game->timings.count; i++) {
        const struct past_timing *timing = &history->timings.at[game->timings.first + i];
        if (timing->item == topic.item && timing->nth == topic.nth)
            return timing->by;
    }
    for (int32_t i = 0; i < game->rules.count; i++) {
        const struct past_rule *verdict = &history->rules.at[game->rules.first + i];
        if (verdict->name == rule && verdict->state == BWKB_YES && !verdict->is_label)
            return verdict->happened_by;
    }
    return BWKB_NEVER;
}

int32_t bwkb_past_timing(bwkb_past *out, bwkb_game *game, const bwkb_subject *subject,
                         int32_t last_games)
{
    struct forecast_topic topic;
    TRY(check_past_question(game, sized_valid(out) && sized_valid(subject), &last_games));
    TRY(topic_of_subject(&topic, game, subject));
    const struct history *history = game->enemy_history;
    int32_t rule = history_find(history, topic.rule);
    bwkb_past past = no_past;
    for (const struct past_game *at = NULL;
         past.games < last_games && (at = older_game(history, at)) != NULL; past.games++) {
        int32_t frame = started_in_past_game(history, at, topic, rule);
        if (frame != BWKB_NEVER)
            add_past_number(&past, frame);
    }
    SIZED_WRITE(out, past);
    return BWKB_OK;
}

static void add_tallies_that_fit(bwkb_record *record, const struct history *history,
                                 int32_t last_games)
{
    int64_t games = 0;
    int64_t wins = 0;
    for (int32_t i = 0; i < history->tallies.count; i++) {
        const struct past_tally *tally = &history->tallies.at[i];
        games += tally->same_opponent ? tally->games : 0;
        wins += tally->same_opponent ? tally->wins : 0;
    }
    if (games > last_games - record->games)
        return;
    record->games += (int32_t)games;
    record->wins += (int32_t)wins;
    record->losses += (int32_t)(games - wins);
}

int32_t bwkb_past_record(bwkb_record *out, bwkb_game *game, int32_t last_games)
{
    TRY(check_past_question(game, sized_valid(out), &last_games));
    bwkb_record record = {.size = sizeof record};
    for (const struct past_game *at = NULL;
         record.games < last_games && (at = older_game(game->own_history, at)) != NULL;) {
        record.games += at->result != BWKB_NO_RESULT;
        record.wins += at->result == BWKB_WIN;
        record.losses += at->result == BWKB_LOSS;
        record.draws += at->result == BWKB_DRAW;
    }
    add_tallies_that_fit(&record, game->own_history, last_games);
    SIZED_WRITE(out, record);
    return BWKB_OK;
}
