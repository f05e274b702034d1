/* Importing and upkeep, as the command-line tool does them. A bot needs none of this, and bwkb.h
 * does not include it. The statuses are those of bwkb/store.h. */
#ifndef BWKB_TOOL_H
#define BWKB_TOOL_H

#include "bwkb/bwkb.h"

#ifdef __cplusplus
extern "C" {
#endif

struct sqlite3;

/** Fields of bwkb_event that an event may use, besides those that its format has a key for. */
enum {
    BWKB_FIELD_PLACE = 1,  /**< `x` and `y` */
    BWKB_FIELD_VITALS = 2, /**< `hp`, `shields`, `energy` and `cooldown` */
    BWKB_FIELD_CAPTOR = 4, /**< `amount`, as the word under "by" */
    BWKB_FIELD_OPTION = 8, /**< `option` and `options` */
    BWKB_FIELD_TILES = 16  /**< `tiles` and their `amount` */
};

/** What one kind of event holds, and how a trace spells it. */
typedef struct bwkb_event_format {
    const char *event;
    const char *required; /**< Keys, separated by spaces. */
    uint32_t fields;      /**< BWKB_FIELD_ flags. */
    uint32_t flags;       /**< Those that the event may have. */
    int32_t kinds;        /**< Those that its type may have. */
    /** The key of each field, or NULL if the event does not use it. */
    const char *id, *type, *amount, *extra, *value, *name;
} bwkb_event_format;

/** How a flag is spelled. A trace has `"key": true`, or `false` where there is an `opposite`, which
 *  is then the flag's name in rules. */
typedef struct bwkb_flag_format {
    int32_t what; /**< The event that has it. */
    uint32_t flag;
    const char *key, *opposite;
} bwkb_flag_format;

/** The format of a BWKB_EVENT_ value and of each flag in turn, or NULL. They live for ever. */
BWKB_API const bwkb_event_format *bwkb_event_format_get(int32_t what);
BWKB_API const bwkb_flag_format *bwkb_flag_format_at(int32_t index);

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
    int32_t removed;  /**< Games that an undo took away. */
    int32_t derived;  /**< Stored games that were played again. */
    int32_t outdated; /**< Stored games that should have been, but have lost their events. */
} bwkb_changes;

/** Kinds of alias. */
enum { BWKB_ALIAS_PLAYER = 1, BWKB_ALIAS_MAP = 2 };

/** Each fills the first `size` bytes with defaults. Pass `sizeof *out`. */
BWKB_API void bwkb_tally_init(bwkb_tally *out, uint32_t size);
BWKB_API void bwkb_changes_init(bwkb_changes *out, uint32_t size);

/** Begins an import: one transaction, which other writers wait for. A bot does not: its game waits
 *  beside the database, and goes in at the import's end. `note` may be NULL. Closing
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

/** Flags of bwkb_derive(). */
enum {
    BWKB_DERIVE_ALL = 1, /**< Also play the games that are up to date. */
    BWKB_DERIVE_DROP = 2 /**< Drop the verdicts of rules that are not loaded. */
};

/** Plays again the stored games whose inferences and plans came from other facts, rules or terrain,
 *  or from another version of bwkb, and stores what follows now. `out` may be NULL. Takes
 *  milliseconds a game, and keeps what it has done if it fails midway. Gives BWKB_ENOTFOUND, and
 *  changes nothing, if a game was judged by rules that are not loaded. */
BWKB_API int32_t bwkb_derive(bwkb_changes *out, bwkb *kb, uint32_t flags);

/** Starts an unsaved game without history, and plays one side's events into it up to `frame`. With
 *  BWKB_NEVER it plays them all and ends the game. It borrows terrain as the next call does.
 *  Free the game with bwkb_game_free(). */
BWKB_API int32_t bwkb_play(bwkb_game **out, bwkb *kb, const bwkb_report *report, int32_t side,
                           int32_t frame);

/** Gives a game without terrain that of a stored map with the same size and resources, if there is
 *  one. Call it after the events of frame 0. */
BWKB_API int32_t bwkb_borrow_terrain(bwkb_game *game);

/** Which games to keep. A time that does not matter is BWKB_UNSET, and such a text is NULL. */
typedef struct bwkb_filter {
    int64_t since, until; /**< Unix seconds, both included. */
    const char *map;
    const char *version; /**< That of `player`, or without one of the player that is named first. */
    const char *player;
} bwkb_filter;

/** Lets a handle that was opened for reading see only these games, and no tallies. It works on a
 *  copy in memory, so call it before bwkb_views(). BWKB_ENOTFOUND if no game is left. */
BWKB_API int32_t bwkb_keep_games(bwkb *kb, const bwkb_filter *filter);

/** What a game must hold for a rule to be able to fire in it. */
enum { BWKB_NEEDS_BASES = 1, BWKB_NEEDS_TERRAIN = 2, BWKB_NEEDS_OWN = 4, BWKB_NEEDS_VALUES = 8 };

/** Gives a rule's BWKB_NEEDS_ flags. */
BWKB_API int32_t bwkb_rule_needs(uint32_t *out, bwkb *kb, int32_t rule);

/** Gives the handle's own connection, to read the SQL views with. It lives as long as the handle.
 *  Do not write through it or close it. */
BWKB_API int32_t bwkb_views(struct sqlite3 **out, bwkb *kb);

#ifdef __cplusplus
}
#endif
#endif
