#include "importers/games_csv.h"

#include <csv.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "importers/alloc.h"
#include "importers/values.h"

const struct games_word *games_words(enum games_column column)
{
    static const struct games_word results[] = {
        {BWKB_NO_RESULT, "", "|none|unknown|na|null"},
        {BWKB_WIN, "win", "win|won|w|victory|1|true|yes|y"},
        {BWKB_LOSS, "loss", "loss|lost|lose|l|defeat|0|false|no|n"},
        {BWKB_DRAW, "draw", "draw|drawn|d|tie"},
        {0}};
    static const struct games_word endings[] = {
        {BWKB_ENDED_NORMALLY, "normal", "|normal"},
        {BWKB_ENDED_BY_CRASH, "crash", "crash"},
        {BWKB_ENDED_BY_SLOW_FRAMES, "slow frames", "slowframes"},
        {BWKB_ENDED_BY_TIME_LIMIT, "time limit", "timelimit"},
        {BWKB_NEVER_STARTED, "never started", "neverstarted"},
        {0}};
    static const struct games_word culprits[] = {
        {BWKB_UNSET, "", ""}, {0, "player", "player"}, {1, "opponent", "opponent"}, {0}};
    static const struct games_word origins[] = {
        {0, "", ""},
        {BWKB_FROM_BOT, "bot", "bot"},
        {BWKB_FROM_CHECKPOINT, "checkpoint", "checkpoint"},
        {BWKB_FROM_TOURNAMENT, "tournament", "tournament"},
        {BWKB_FROM_LEARNING_FILE, "learning file", "learningfile"},
        {BWKB_FROM_REPLAY, "replay", "replay"},
        {BWKB_FROM_DATA_SET, "data set", "dataset"},
        {0}};
    return column == GAMES_RESULT    ? results
           : column == GAMES_ENDING  ? endings
           : column == GAMES_CULPRIT ? culprits
                                     : origins;
}

/* The apostrophe is among them so that a guard can be told from a name that starts with one. */
static bool needs_guard(const char *text)
{
    return *text && strchr("=+-@ \t\r\n'", *text);
}

const char *games_unguard(const char *cell)
{
    return cell + (*cell == '\'' && needs_guard(cell + 1));
}

void games_write_header(FILE *out)
{
    fputs("time,player,opponent,result,map,frames,player_race,opponent_race,player_opening,"
          "opponent_opening,player_version,opponent_version,player_score,opponent_score,ending,"
          "culprit,player_played_race,opponent_played_race,time_error,frames_error,sequence,origin,"
          "format,key\n",
          out);
}

static void write_text(FILE *out, const char *text, char separator)
{
    char *cell = need_text("%s%s", text && needs_guard(text) ? "'" : "", text ? text : "");
    if (*cell || separator == '\n')
        csv_fwrite(out, cell, strlen(cell));
    free(cell);
    fputc(separator, out);
}

static void write_count(FILE *out, int32_t count)
{
    if (count >= 0)
        fprintf(out, "%d", (int)count);
    fputc(',', out);
}

static void write_word(FILE *out, enum games_column column, int32_t value)
{
    const struct games_word *word = games_words(column);
    while (word->written && word->value != value)
        word++;
    fprintf(out, "%s,", word->written ? word->written : "");
}

static void write_time(FILE *out, int64_t seconds)
{
    char text[32] = "";
    time_t time = seconds;
    struct tm fields;
    if (seconds != BWKB_UNSET && gmtime_r(&time, &fields))
        strftime(text, sizeof text, "%Y-%m-%dT%H:%M:%SZ", &fields);
    fprintf(out, "%s,", text);
}

static void write_pair(FILE *out, const char *const *texts)
{
    write_text(out, texts[0], ',');
    write_text(out, texts[1], ',');
}

void games_write_row(FILE *out, const bwkb_report *game)
{
    write_time(out, game->time);
    write_pair(out, game->player);
    write_word(out, GAMES_RESULT, game->result);
    write_text(out, game->map, ',');
    write_count(out, game->frames);
    fprintf(out, "%s,%s,", race_text(game->race[0]), race_text(game->race[1]));
    write_pair(out, game->opening);
    write_pair(out, game->version);
    write_count(out, game->score[0]);
    write_count(out, game->score[1]);
    write_word(out, GAMES_ENDING, game->ending);
    write_word(out, GAMES_CULPRIT, game->culprit);
    fprintf(out, "%s,%s,", race_text(game->played_race[0]), race_text(game->played_race[1]));
    write_count(out, game->time_error);
    write_count(out, game->frames_error);
    write_count(out, game->sequence);
    write_word(out, GAMES_ORIGIN, game->origin);
    write_text(out, game->format, ',');
    write_text(out, game->key, '\n');
}
