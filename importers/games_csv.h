/* The plain CSV of games: its columns and words, for the reader and the writer. */
#ifndef IMPORTERS_GAMES_CSV_H
#define IMPORTERS_GAMES_CSV_H

#include <bwkb/bwkb.h>
#include <stdbool.h>
#include <stdio.h>

/* A pair is the player's column, then the opponent's. */
enum games_column {
    GAMES_TIME,
    GAMES_PLAYER,
    GAMES_RESULT = GAMES_PLAYER + 2,
    GAMES_MAP,
    GAMES_FRAMES,
    GAMES_RACE,
    GAMES_OPENING = GAMES_RACE + 2,
    GAMES_VERSION = GAMES_OPENING + 2,
    GAMES_SCORE = GAMES_VERSION + 2,
    GAMES_ENDING = GAMES_SCORE + 2,
    GAMES_CULPRIT,
    GAMES_PLAYED_RACE,
    GAMES_TIME_ERROR = GAMES_PLAYED_RACE + 2,
    GAMES_FRAMES_ERROR,
    GAMES_SEQUENCE,
    GAMES_ORIGIN,
    GAMES_FORMAT,
    GAMES_KEY,
    /* These are read and never written. */
    GAMES_WINNER,
    GAMES_LOSER,
    GAMES_DATE,
    GAMES_LENGTH,
    GAMES_ID,
    GAMES_BARE_RACE,
    GAMES_COLUMNS
};

/* A constant of the public header and its word. Lists end with zeroes. */
struct games_word {
    int32_t value;
    const char *written, *spellings;
};

const struct games_word *games_words(enum games_column column);

/* Undoes what the writer does to keep a spreadsheet from taking text for a formula. */
const char *games_unguard(const char *cell);

void games_write_header(FILE *out);
void games_write_row(FILE *out, const bwkb_report *game);

#endif
