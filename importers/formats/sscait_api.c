/* A page of SSCAIT's api/games.php. */
#include <stdio.h>
#include <string.h>

#include "importers/json.h"
#include "importers/tournament/sscait.h"

static enum fit recognise(struct input *input)
{
    return json_head_has(input, "host") && json_head_has(input, "guest") &&
                   json_head_has(input, "result")
               ? FIT_CERTAIN
               : FIT_NO;
}

/* The server's version decides whether a number comes in quotes. */
static const char *text_or_number(char buffer[32], const json_t *value)
{
    if (!json_is_integer(value))
        return json_is_string(value) ? json_string_value(value) : "";
    snprintf(buffer, 32, "%" JSON_INTEGER_FORMAT, json_integer_value(value));
    return buffer;
}

static bool read_game(struct import *import, struct input *input, json_t *game, size_t number)
{
    bwkb_report report = official_report(NULL);
    json_t *result = NULL, *time = NULL;
    char what[32], result_text[32], time_text[32];
    snprintf(what, sizeof what, "game %zu", number);
    if (!json_take(input, what, game, "{ss ss so so}", "host", &report.player[0], "guest",
                   &report.player[1], "result", &result, "timestamp", &time))
        return false;
    if (!*report.player[0] || !*report.player[1]) {
        import_skip(import, "a bot's account is gone, and its name with it");
        return true;
    }
    const char *map = json_text_at(game, "map");
    report.map = map && strrchr(map, '/') ? strrchr(map, '/') + 1 : map;
    return sscait_add(import, input, report, text_or_number(result_text, result),
                      json_text_at(game, "note"), text_or_number(time_text, time));
}

static bool read(struct import *import, struct input *input)
{
    json_t *games = json_read(input);
    bool ok = json_is_array(games) || input_fail(input, "expected a list of games");
    for (size_t i = 0; ok && i < json_array_size(games); i++)
        ok = read_game(import, input, json_array_get(games, i), i + 1);
    json_decref(games);
    return ok;
}

const struct format sscait_api_format = {
    .name = "sscait-api",
    .about = "SSCAIT: a page of the games API",
    .recognise = recognise,
    .read = read,
};
