/* The Tournament Manager's detailed_results_json.js: a script that has one game on each line. */
#include <string.h>

#include "importers/json.h"
#include "importers/tournament/tm.h"
#include "importers/values.h"

static bool assigns(struct input *input, const char *statement)
{
    const char *head = input_head(input, NULL);
    return strncmp(head + strspn(head, " \t\r\n"), "var ", 4) == 0 && strstr(head, statement);
}

static enum fit recognise(struct input *input)
{
    bool lists_games = assigns(input, "var replayPath =") || assigns(input, "\"Round/Game\"");
    return lists_games || assigns(input, "var resultsSummary =") ? FIT_CERTAIN : FIT_NO;
}

struct texts {
    const char *length, *start;
};

/* 2017 to 2018. */
static bool parse_named(struct tm_game *game, struct texts *texts, struct input *input, json_t *row)
{
    const char *number = "", *crashed = "", *too_slow = "";
    if (!json_take(input, "the game", row, "{ss ss ss ss ss ss ss si si ss}", "Round/Game", &number,
                   "WinnerName", &game->bots[0], "LoserName", &game->bots[1], "Crash", &crashed,
                   "Timeout", &too_slow, "Map", &game->map, "Duration", &texts->length, "W Score",
                   &game->scores[0], "L Score", &game->scores[1], "Start", &texts->start))
        return false;
    game->crashed = tm_side_named(game, crashed);
    game->too_slow = tm_side_named(game, too_slow);
    const char *space = strrchr(number, ' ');
    return (space && parse_integer(&game->id, space + 1)) ||
           input_fail(input, "Round/Game \"%.40s\" is not like \"3 / 00042\"", number);
}

static bool is_side(int side)
{
    return side >= NO_SIDE && side <= 1;
}

/* Since 2018. */
static bool parse_indexed(struct tm_game *game, struct texts *texts, struct input *input,
                          json_t *row)
{
    const char *end_type = "";
    if (!json_take(input, "the game", row, "{si s[ss!] s[ii!] si si si ss ss ss ss}", "gameID",
                   &game->id, "bots", &game->bots[0], &game->bots[1], "scores", &game->scores[0],
                   &game->scores[1], "winner", &game->winner, "crash", &game->crashed, "timeout",
                   &game->too_slow, "map", &game->map, "gameEndType", &end_type, "duration",
                   &texts->length, "start", &texts->start))
        return false;
    tm_set_end_type(game, end_type);
    return (is_side(game->winner) && is_side(game->crashed) && is_side(game->too_slow)) ||
           input_fail(input, "winner, crash and timeout must each be 0, 1 or -1");
}

static bool read_game(struct import *import, struct input *input, json_t *row)
{
    struct tm_game game = {.frames_error = BWKB_FRAMES_PER_SECOND};
    struct texts texts = {"", ""};
    if (!(json_object_get(row, "Round/Game") ? parse_named : parse_indexed)(&game, &texts, input,
                                                                            row))
        return false;
    if (!parse_length(&game.frames, import_kb(import), texts.length))
        return input_fail(input, "the duration \"%.40s\" is not like 00:12:30", texts.length);
    /* The duration is rounded down, and a game can end within its first second. */
    if (game.frames == 0 && game.winner != NO_SIDE && game.scores[game.winner] > 0)
        game.frames = 1;
    return tm_date(&game.start, import, input, texts.start) && tm_add(import, input, &game);
}

static bool read_games(struct import *import, struct input *input)
{
    for (char *line; (line = input_line(input));) {
        line += strspn(line, " \t");
        if (*line == ']')
            return true;
        char *last = strrchr(line, '}');
        if (last && last[1] == ',' && !last[2 + strspn(last + 2, " \t")])
            last[1] = '\0';
        json_t *row = *line ? json_read_line(input, line) : NULL;
        if (row)
            read_game(import, input, row);
        json_decref(row);
    }
    return input_fail(input, "the file is cut short: the list of games is not closed");
}

static bool read(struct import *import, struct input *input)
{
    for (const char *line; (line = input_line(input));) {
        if (strstr(line, "var resultsSummary =")) {
            import_skip(import, "a summary of the games that detailed_results_json.js lists");
            return true;
        }
        if (!strstr(line, "var detailedResults ="))
            continue;
        return strchr(line, '{') ? input_fail(input, "expected each game on a line of its own")
                                 : read_games(import, input);
    }
    return input_fail(input, "the script does not set detailedResults");
}

const struct format tm_js_format = {
    .name = "tm-js",
    .about = "Tournament Manager: detailed_results_json.js, in both layouts",
    .recognise = recognise,
    .read = read,
};
