/* Reports of games, and the database that keeps them.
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
    int32_t race[2];             /**< Default BWKB_UNKNOWN_RACE. */
    int32_t score[2];            /**< The tournament's own. */
    int32_t width, height;       /**< Of the map, in tiles. */
    int32_t result;              /**< For side 0; default BWKB_NO_RESULT. */
    int32_t ending;              /**< Default BWKB_ENDED_NORMALLY. */
    int32_t culprit;             /**< The side that crashed or was too slow. */
    uint32_t flags;              /**< BWKB_GAME_ORDERS if the events are build orders; default 0. */
} bwkb_report;

/** Totals from a learning file that lists no games. Of the snapshots with the same players, key
 *  and opening, the one with the most games counts. */
typedef struct bwkb_tally {
    uint32_t size;
    int32_t games, wins; /**< Default 0. */
    uint32_t reserved;   /**< Padding; leave it 0. */
    const char *key;     /**< Tells apart tallies of the same players and opening; default NULL. */
    const char *player, *opponent;
    const char *opening; /**< Default NULL. */
} bwkb_tally;

/** What an import, a merge or an undo changed. Each report is added, known or corrected. */
typedef struct bwkb_changes {
    uint32_t size;
    int32_t number;    /**< The import's, for bwkb_undo(), or BWKB_UNSET if nothing was stored. */
    int32_t added;     /**< New games. */
    int32_t known;     /**< Reports of games that were there already. */
    int32_t corrected; /**< Games whose result one report now overrules in another. */
    int32_t doubtful;  /**< New reports that may be of a known game, and were left apart. */
    int32_t tallies_added, tallies_known;
    int32_t removed; /**< Games that an undo took away. */
    int32_t derived; /**< Stored games that were played again. */
} bwkb_changes;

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

/** Kinds of alias. */
enum { BWKB_ALIAS_PLAYER = 1, BWKB_ALIAS_MAP = 2 };

/** Each fills the first `size` bytes with defaults. Pass `sizeof *out`. */
BWKB_API void bwkb_report_init(bwkb_report *out, uint32_t size);
BWKB_API void bwkb_tally_init(bwkb_tally *out, uint32_t size);
BWKB_API void bwkb_changes_init(bwkb_changes *out, uint32_t size);
BWKB_API void bwkb_selection_init(bwkb_selection *out, uint32_t size);

/** Begins an import: one transaction, which other writers wait for. `note` may be NULL. Closing
 *  the handle before the import's end discards it. */
BWKB_API int32_t bwkb_import_begin(bwkb *kb, const char *note);

/** Links the new reports into games and gives what changed; `out` may be NULL. With `keep` 0, for
 *  a dry run, or on failure, the database stays as it was. The import is over in any case. */
BWKB_API int32_t bwkb_import_end(bwkb_changes *out, bwkb *kb, int32_t keep);

/** Begins one file of an import. Costs microseconds. */
BWKB_API int32_t bwkb_source_begin(bwkb *kb, const char *path, const char *format);

/** Ends the file, and writes the reports that were still held back. With `keep` 0, or on failure,
 *  all that it added is taken back. */
BWKB_API int32_t bwkb_source_end(bwkb *kb, int32_t keep);

/** Adds a report to the open source, or outside an import in a transaction of its own. A known
 *  report adds nothing. The events of a new one are played, and what follows from them is stored.
 */
BWKB_API int32_t bwkb_add_report(bwkb *kb, const bwkb_report *report);

/** Like bwkb_add_report(), for a tally. */
BWKB_API int32_t bwkb_add_tally(bwkb *kb, const bwkb_tally *tally);

/** Like bwkb_add_report(), for a game that was started with BWKB_GAME_UNSAVED, as it stands:
 *  one that has not ended is stored as a checkpoint. */
BWKB_API int32_t bwkb_add_game(bwkb_game *game);

/** Saves a game in progress, so that a crash leaves what was seen. A later checkpoint or the
 *  game's end replaces it. Costs as much as bwkb_game_end(). With BWKB_GAME_UNSAVED it does
 *  nothing. */
BWKB_API int32_t bwkb_checkpoint(bwkb_game *game);

/** Adds the reports, tallies and aliases of another database, which is only read. Call it in an
 *  import, outside a source; it goes in whole or not at all. BWKB_EFORMAT for a damaged, foreign
 *  or newer file. */
BWKB_API int32_t bwkb_merge(bwkb *kb, const char *path);

/** Like bwkb_merge(), for the bytes of the file `name`, which it copies for the time of the call.
 */
BWKB_API int32_t bwkb_merge_bytes(bwkb *kb, const char *name, const void *bytes, int32_t length);

/** Takes back an import, or with BWKB_UNSET the last one. Reports that another import also held
 *  stay. `out` may be NULL. BWKB_ENOTFOUND if there is no such import. */
BWKB_API int32_t bwkb_undo(bwkb_changes *out, bwkb *kb, int32_t number);

/** Declares `name` to be another name of the player or map `same_as`, and links their games again.
 *  NULL takes that back, or gives BWKB_ENOTFOUND if it was never declared. */
BWKB_API int32_t bwkb_alias(bwkb *kb, int32_t kind, const char *name, const char *same_as);

/** Plays again the stored games whose inferences and plans came from other facts or rules, or with
 *  `all` 1 every one, and stores what follows now. `out` may be NULL. Takes milliseconds a game,
 *  and keeps what it has done if it fails midway. */
BWKB_API int32_t bwkb_derive(bwkb_changes *out, bwkb *kb, int32_t all);

/** Lists stored games, oldest first; `selection` may be NULL. `*out_count` is the bound for
 *  bwkb_selected_at() until the next selection or write. */
BWKB_API int32_t bwkb_select(int32_t *out_count, bwkb *kb, const bwkb_selection *selection);

/** Reads one of them, or gives BWKB_ENOTFOUND. Its text and events live until the next call of
 *  this function or bwkb_select(). */
BWKB_API int32_t bwkb_selected_at(bwkb_report *out, bwkb *kb, int32_t index);

/** Starts an unsaved game without history, and plays one side's events into it up to `frame`. With
 *  BWKB_NEVER it plays them all and ends the game. Free the game with bwkb_game_free(). */
BWKB_API int32_t bwkb_play(bwkb_game **out, bwkb *kb, const bwkb_report *report, int32_t side,
                           int32_t frame);

#ifdef __cplusplus
}
#endif
#endif
