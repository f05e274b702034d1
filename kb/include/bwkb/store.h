/* Reports of games, and the database that keeps them. */
#ifndef BWKB_STORE_H
#define BWKB_STORE_H

#include "bwkb/game.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Who wrote a report. */
enum {
    BWKB_FROM_BOT = 1,           /**< The bot, at the end of the game; also a trace. */
    BWKB_FROM_CHECKPOINT = 2,    /**< The bot, during the game. */
    BWKB_FROM_TOURNAMENT = 3,    /**< An official result, which outranks all others. */
    BWKB_FROM_LEARNING_FILE = 4, /**< A bot's own record in another format. */
    BWKB_FROM_REPLAY = 5,        /**< Its winner is a guess. */
    BWKB_FROM_DATA_SET = 6       /**< A build order, without names or result. */
};

/** How a game ended. */
enum {
    BWKB_ENDED_NORMALLY = 0,
    BWKB_ENDED_BY_CRASH = 1,
    BWKB_ENDED_BY_SLOW_FRAMES = 2,
    BWKB_ENDED_BY_TIME_LIMIT = 3,
    BWKB_NEVER_STARTED = 4
};

/** One source's account of one game. Each pair is indexed by side; in a bot's own report side 0
 *  is the bot. Numbers default to BWKB_UNSET and text to NULL, unless said otherwise. */
typedef struct bwkb_report {
    uint32_t size;
    int32_t origin;     /**< A BWKB_FROM_ value; required. */
    int64_t time;       /**< When the game started, in Unix seconds. */
    int32_t time_error; /**< Seconds by which `time` may be off; default 0. */
    int32_t sequence;   /**< Its place in the source, to order games that have no time. */
    const char *key;    /**< What tells it from the source's other games; required. */
    const char *player[2];
    const char *opening[2];
    const char *version[2];
    const char *map;
    const bwkb_event *events[2]; /**< The game as played from that side: what it saw of the other
                                      side, and what it chose. */
    int32_t event_count[2];      /**< Default 0. */
    int32_t race[2];             /**< Default BWKB_UNKNOWN_RACE. */
    int32_t score[2];
    int32_t width, height;
    int32_t frames;
    int32_t result;  /**< For side 0; default BWKB_NO_RESULT. */
    int32_t ending;  /**< Default BWKB_ENDED_NORMALLY. */
    int32_t culprit; /**< The side that crashed or was too slow. */
    uint32_t flags;  /**< BWKB_GAME_ORDERS if the events are build orders; default 0. */
} bwkb_report;

/** Totals from a learning file that lists no games. A later snapshot replaces an earlier one. */
typedef struct bwkb_tally {
    uint32_t size;
    int32_t games, wins;
    const char *key; /**< Tells apart tallies of the same players and opening; default NULL. */
    const char *player, *opponent;
    const char *opening; /**< Default NULL. */
} bwkb_tally;

#ifdef __cplusplus
}
#endif
#endif
