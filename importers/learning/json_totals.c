#include "importers/learning/json_totals.h"

#include <stdio.h>

static bool take_total(json_int_t total[2], struct input *input, const char *what, json_t *record)
{
    double counts[2];
    if (!json_take(input, what, record, "{s:F, s:F}", "wins", &counts[0], "losses", &counts[1]))
        return false;
    for (int i = 0; i < 2; i++) {
        if (counts[i] < 0 || counts[i] > LEARNING_MAX_GAMES || counts[i] != (int32_t)counts[i])
            return input_fail_at(input, 0, "%s: wins and losses must be whole numbers from 0 to %d",
                                 what, LEARNING_MAX_GAMES);
        total[i] = (json_int_t)counts[i];
    }
    return true;
}

bool json_totals_add(struct json_totals *totals, const char *key, const char *opening,
                     json_t *record)
{
    json_int_t total[2] = {0};
    char what[80];
    snprintf(what, sizeof what, "the opening \"%.60s\"", opening ? opening : "");
    if (!take_total(total, totals->file->input, what, record) ||
        !learning_add_total(totals->file, key, opening, total[0], total[1]))
        return false;
    totals->wins += total[0];
    totals->losses += total[1];
    return true;
}

bool json_totals_add_rest(struct json_totals *totals, const char *key, json_t *record)
{
    json_int_t total[2] = {0};
    if (!take_total(total, totals->file->input, "the total", record))
        return false;
    /* A bot that began to keep the overall total later has fewer games in it. */
    int64_t wins = total[0] > totals->wins ? total[0] - totals->wins : 0;
    int64_t losses = total[1] > totals->losses ? total[1] - totals->losses : 0;
    return learning_add_total(totals->file, key, NULL, wins, losses);
}
