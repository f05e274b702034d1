#include "importers/learning/json_totals.h"

static bool take_total(json_int_t total[2], struct input *input, const char *what, json_t *record)
{
    if (!json_take(input, what, record, "{s:I, s:I}", "wins", &total[0], "losses", &total[1]))
        return false;
    return (total[0] >= 0 && total[1] >= 0) ||
           input_fail_at(input, 0, "%s: wins and losses cannot be negative", what);
}

bool json_totals_add(struct json_totals *totals, const char *key, const char *opening,
                     json_t *record)
{
    json_int_t total[2];
    if (!take_total(total, totals->file->input, "an opening's total", record) ||
        !learning_add_total(totals->file, key, opening, total[0], total[1]))
        return false;
    totals->wins += total[0];
    totals->losses += total[1];
    return true;
}

bool json_totals_add_rest(struct json_totals *totals, const char *key, json_t *record)
{
    json_int_t total[2];
    if (!take_total(total, totals->file->input, "the total", record))
        return false;
    /* A bot that began to keep the overall total later has fewer games in it. */
    int64_t wins = total[0] > totals->wins ? total[0] - totals->wins : 0;
    int64_t losses = total[1] > totals->losses ? total[1] - totals->losses : 0;
    return learning_add_total(totals->file, key, NULL, wins, losses);
}
