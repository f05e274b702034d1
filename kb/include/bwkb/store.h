/* Saving a game in progress, and reading the stored games.
 *
 * What is stored is reports: the bot's own, a tournament's row, a replay. A fixed rule links the
 * reports of one game, so their order and their repeats do not matter. All but the init functions
 * touch the disk. They return BWKB_OK, BWKB_EINVAL, BWKB_ENOMEM or BWKB_EIO, and BWKB_ESTATE for a
 * write to a read-only database or a call out of order. */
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

/** One source's account of one game. Each pair is indexed by side; in a bot's own report (from
 *  the bot, a checkpoint or a learning file) side 0 is the bot. Numbers default to BWKB_UNSET and
 *  text to NULL, unless said otherwise. */
typedef struct bwkb_report {
    uint32_t size;
    int32_t origin;        /**< A BWKB_FROM_ value; required. */
    int64_t time;          /**< When the game started, in Unix seconds. */
    int32_t time_error;    /**< Seconds by which `time` may be off; default 0. */
    int32_t frames;        /**< The game's length. */
    int32_t frames_error;  /**< Frames by which `frames` may be off; default 0. */
    int32_t sequence;      /**< Its place in the source, to order games that have no time. */
    const char *format;    /**< Whose keys these are. Default: the source's format, else "bwkb". */
    const char *key;       /**< Required. Reports with the same format and players are one game if
                                their keys are equal, and never if they differ. */
    const char *player[2]; /**< NULL or "" for a nameless one. */
    const char *opening[2];
    const char *version[2];
    const char *map;
    const char *game;            /**< Output only: the game's id, as the SQL views show it. */
    const bwkb_event *events[2]; /**< The game as played from that side: what it saw of the other
                                      side, and what it chose. */
    int32_t event_count[2];      /**< Default 0. */
    int32_t race[2];             /**< As picked; default BWKB_UNKNOWN_RACE. */
    int32_t score[2];            /**< The tournament's own. */
    int32_t width, height;       /**< Of the map, in tiles. */
    int32_t result;              /**< For side 0; default BWKB_NO_RESULT. */
    int32_t ending;              /**< Default BWKB_ENDED_NORMALLY. */
    int32_t culprit;             /**< The side that crashed or was too slow. */
    uint32_t flags;              /**< BWKB_GAME_ORDERS if the events are build orders; default 0. */
    int32_t played_race[2];      /**< What a side played whose `race` is BWKB_RANDOM or unknown;
                                      default BWKB_UNKNOWN_RACE. */
} bwkb_report;

/** What bwkb_select() lists. */
enum {
    BWKB_SELECT_GAMES = 1,   /**< Each game once, its reports combined, without events. */
    BWKB_SELECT_REPORTS = 2, /**< Each report as it was added, with its kept events. */
    BWKB_SELECT_PLAYABLE = 3 /**< Each side of a game that has events, turned to be side 0, with
                                  those events and the game's result. A side that has both
                                  sightings and orders is listed once for each. */
};

typedef struct bwkb_selection {
    uint32_t size;
    int32_t what;         /**< A BWKB_SELECT_ value; default BWKB_SELECT_GAMES. */
    const char *player;   /**< Only this player's games; default NULL. */
    const char *opponent; /**< Only games against this one; default NULL. With either name, each
                               game is turned so that the opponent is side 1. */
    const char *game;     /**< Only games whose id starts with this; default NULL. */
} bwkb_selection;

/** Each fills the first `size` bytes with defaults. Pass `sizeof *out`. */
BWKB_API void bwkb_report_init(bwkb_report *out, uint32_t size);
BWKB_API void bwkb_selection_init(bwkb_selection *out, uint32_t size);

/** Saves a game in progress, so that a crash leaves what was seen. A later checkpoint or the
 *  game's end replaces it. Costs as much as bwkb_game_end(). With BWKB_GAME_UNSAVED it does
 *  nothing. */
BWKB_API int32_t bwkb_checkpoint(bwkb_game *game);

/** Lists stored games, oldest first; `selection` may be NULL. `*out_count` is the bound for
 *  bwkb_selected_at() until the next selection or write. */
BWKB_API int32_t bwkb_select(int32_t *out_count, bwkb *kb, const bwkb_selection *selection);

/** Reads one of them, or gives BWKB_ENOTFOUND. Its text and events live until the next call of
 *  this function or bwkb_select(). */
BWKB_API int32_t bwkb_selected_at(bwkb_report *out, bwkb *kb, int32_t index);

#ifdef __cplusplus
}
#endif
#endif
