#include "importers/learning/learning.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include <xxhash.h>

#include "importers/alloc.h"
#include "importers/values.h"

enum { LONGEST_GAME_SECONDS = 3600, LOADING_SECONDS = 60 };
enum { ROUNDED_SECONDS = 600 }; /* within which one game may follow another */

/* A browser saves a second download as "NAME (1).txt". */
static void drop_copy_number(struct learning_file *file)
{
    char *bracket = strrchr(file->opponent, '(');
    size_t digits = bracket ? strspn(bracket + 1, "0123456789") : 0;
    if (digits < 1 || digits > 2 || strcmp(bracket + 1 + digits, ")") != 0)
        return;
    *bracket = 0;
    learning_set_opponent(file, file->opponent);
}

void learning_open(struct learning_file *file, struct import *import, struct input *input,
                   const char *bot, const char *prefix)
{
    const char *self = import_self(import);
    *file = (struct learning_file){.import = import, .input = input, .self = self ? self : bot};
    const char *name = input_name(input);
    if (strncasecmp(name, prefix, strlen(prefix)) == 0)
        name += strlen(prefix);
    learning_set_opponent(file, name);
    char *extension = strrchr(file->opponent, '.');
    if (extension && is_one_of(extension + 1, "txt|json|csv"))
        *extension = 0;
    drop_copy_number(file);
}

void learning_set_opponent(struct learning_file *file, const char *name)
{
    name += strspn(name, " ");
    size_t length = strnlen(name, BWKB_MAX_NAME);
    while (length && name[length - 1] == ' ')
        length--;
    memmove(file->opponent, name, length); /* It may be a part of the present name. */
    file->opponent[length] = 0;
}

bwkb_report learning_game(const struct learning_file *file, bool won)
{
    bwkb_report game;
    bwkb_report_init(&game, sizeof game);
    game.origin = BWKB_FROM_LEARNING_FILE;
    game.sequence = file->games;
    game.player[0] = file->self;
    game.player[1] = file->opponent;
    game.result = won ? BWKB_WIN : BWKB_LOSS;
    return game;
}

/* Bots play at any speed up to real time. The end is kept as the time, since it keeps the order. */
void learning_ended_at(bwkb_report *game, int64_t time)
{
    game->time = time;
    game->time_error =
        LOADING_SECONDS +
        (game->frames == BWKB_UNSET ? LONGEST_GAME_SECONDS : game->frames / BWKB_FRAMES_PER_SECOND);
}

static void drop_if_empty(const char **text)
{
    if (*text && !**text)
        *text = NULL;
}

static bool has_opponent(const struct learning_file *file)
{
    if (*file->opponent && strcmp(file->opponent, "-") != 0)
        return true;
    return input_fail(file->input,
                      "the opponent has no name: keep the name that the bot gave the file");
}

bool learning_add(struct learning_file *file, bwkb_report *game, const char *key)
{
    drop_if_empty(&game->map);
    drop_if_empty(&game->opening[0]);
    game->key = key;
    file->games++;
    return has_opponent(file) && import_report(file->import, file->input, game);
}

bool learning_add_timed(struct learning_file *file, bwkb_report *game, const char *written,
                        struct repeats *alike)
{
    struct moment end;
    const char *problem = parse_date(&end, written, import_dates(file->import));
    if (problem)
        return input_fail(file->input, "the time \"%.60s\" %s", written, problem);
    learning_ended_at(game, end.time);
    game->time_error += end.error;
    if (!strstr(written, "E+") && !strstr(written, "e+"))
        return learning_add(file, game, written);

    char key[64];
    int length = snprintf(key, sizeof key, "%.0f", strtod(written, NULL));
    if (end.error > ROUNDED_SECONDS || strchr(written, ',') || repeats_count(alike, key) > 0) {
        char *record = need_text("%" PRId64 " %d %d %s %s", end.time, game->result, game->frames,
                                 game->map, game->opening[0]);
        snprintf(key + length, sizeof key - (size_t)length, " %016" PRIx64 " %u",
                 XXH3_64bits(record, strlen(record)), repeats_count(alike, record));
        free(record);
    }
    return learning_add(file, game, key);
}

bool learning_add_next(struct learning_file *file, bwkb_report *game, const char *record)
{
    file->chain = XXH3_64bits_withSeed(record, strlen(record), file->chain);
    char key[32];
    snprintf(key, sizeof key, "%016" PRIx64, file->chain);
    return learning_add(file, game, key);
}

bool learning_add_total(struct learning_file *file, const char *key, const char *opening,
                        int64_t wins, int64_t losses)
{
    if (wins < 0 || losses < 0 || wins > LEARNING_MAX_GAMES || losses > LEARNING_MAX_GAMES - wins)
        return input_fail(file->input, "wins and losses must be from 0 to %d in all",
                          LEARNING_MAX_GAMES);
    if (wins + losses == 0)
        return true;
    bwkb_tally tally;
    bwkb_tally_init(&tally, sizeof tally);
    tally.key = key;
    tally.player = file->self;
    tally.opponent = file->opponent;
    tally.opening = opening;
    drop_if_empty(&tally.opening);
    tally.games = (int32_t)(wins + losses);
    tally.wins = (int32_t)wins;
    return has_opponent(file) && import_tally(file->import, file->input, &tally);
}
