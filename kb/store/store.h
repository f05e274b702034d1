/* The database. It knows reports, and rows that others have derived; it knows no rules. */
#ifndef KB_STORE_STORE_H
#define KB_STORE_STORE_H

#include "bwkb/store.h"
#include "facts/facts.h"
#include "store/names.h"
#include "store/sql.h"

/* The decision whose choice is a report's opening. */
#define OPENING_DECISION "opening"

#define LAST_REPORT_TIME INT64_C(253402300799) /* the end of the year 9999 */

/* A pair of names that the open transaction has written to. */
struct touched_pair {
    int64_t id;      /* or 0 if it has to be looked up */
    int64_t serial;  /* of the last write to it */
    int32_t writer;  /* the format and author of its reports, as an index in `writers` */
    bool simple;     /* it is new, and its reports are distinct games of one writer */
    bool has_extras; /* openings or tallies */
    bool settled;    /* its games and totals are up to date */
    int32_t reports, outcomes[3]; /* while it is simple; wins of each side, and draws */
};

/* What a rollback has to restore. */
struct store_counts {
    int64_t serial; /* counts writes */
    int64_t stored; /* counts rows that name a source */
    int32_t offered, tallies_added, tallies_known;
};

struct store_source {
    int64_t id;
    const char *path, *format;
};

/* A game, a report or a viewpoint in a list, with what orders it. */
struct listed {
    int64_t row, time;
    int64_t viewpoint; /* or BWKB_UNSET */
    uint64_t hash;
    int32_t sequence, side;
};

struct listing {
    ARRAY(struct listed) rows;
};

/* A report that was read, and the memory that it points into. */
struct reading {
    bwkb_report report;
    ARRAY(bwkb_event) events[2];
    struct arena arena;
};

/* How much of a viewpoint is left, as the column `thinned` gives it. */
enum thinning {
    THINNED_NOT,
    THINNED_TO_DERIVED, /* without events and units */
    THINNED_TO_HISTORY, /* only what a game's start reads */
    THINNED_TO_CHOICES
};

struct store {
    struct sql sql;
    const struct facts *facts;
    uint32_t seal; /* the checksum of the bytes that it was opened from, or 0 if they had none */
    bool read_only, bare; /* bare: in memory, where nobody can see views or the facts' mirror */
    int32_t depth;        /* of transactions and savepoints */

    /* The open transaction. */
    struct store_counts counts;
    bwkb_changes changes;
    int64_t last_old_report;
    struct name_set pair_keys, writers;
    ARRAY(struct touched_pair) pairs; /* by index in `pair_keys` */
    struct store_source source;

    /* The open import and source. */
    int64_t import;
    struct store_counts import_mark, source_mark;
    bool source_open, source_failed;
    struct arena source_arena;
    struct report_queue *queue;

    /* The last selection. */
    struct listing selection;
    int32_t selected_what;
    struct reading selected;

    /* Further stores, which a history reads for the games against other opponents. */
    struct store *const *layers;
    int32_t layer_count;
    int64_t rows_passed_over; /* by a history, which so reads only a layer's last reports */

    struct loaded_history *histories;
    struct arena arena;
};

/* database.c. Close `*out` even on failure. `flags` are BWKB_OPEN_ flags. */
INTERNAL int32_t store_open(struct store **out, const char *path, uint32_t flags,
                            const struct facts *facts, struct error *error);
INTERNAL void store_close(struct store *store);
/* Copies the write-ahead log into the file, without waiting for others. What it cannot copy stays
 * in the log. */
INTERNAL void store_drain_log(struct store *store);

/* Opens a file that is only ever replaced whole. Takes no lock, and makes no side file. */
INTERNAL int32_t store_open_frozen(struct store **out, const char *path, const struct facts *facts,
                                   struct error *error);
/* Opens a copy in memory of a file's bytes, or with `length` 0 a new store with small pages. */
INTERNAL int32_t store_open_bytes(struct store **out, const char *name, const void *bytes,
                                  size_t length, const struct facts *facts, struct error *error);
/* The same for the bytes of a file. */
INTERNAL int32_t store_open_copy(struct store **out, const char *path, const struct facts *facts,
                                 struct error *error);
/* The bytes of a store that store_open_bytes() opened, sealed. They live until its next use. */
INTERNAL const void *store_bytes(size_t *length, struct store *store);
/* Reads the whole file, as damage can hide rows without making any read fail. */
INTERNAL int32_t store_check_whole(struct store *store);

/* Gives a bare database the views and the facts' mirror. Needs an open transaction. */
INTERNAL int32_t store_furnish(struct store *store);

/* mirror.c */
INTERNAL int32_t store_mirror_facts(struct store *store);

/* transaction.c. Every write stands between these two, which nest. The outermost pair is the
 * transaction, and links what was added. A `status` that is not BWKB_OK rolls back, and is given
 * back. After a failed store_enter() there is nothing to leave. */
INTERNAL int32_t store_enter(struct store_counts *mark, struct store *store);
INTERNAL int32_t store_leave(const struct store_counts *mark, struct store *store, int32_t status);
/* Like store_enter(), for a write that cannot be part of an import. */
INTERNAL int32_t store_enter_alone(struct store_counts *mark, struct store *store);
/* Fails if SQLite has rolled the open transaction back by itself, as after a full disk. */
INTERNAL int32_t store_check_transaction(struct store *store);
/* Lets the reads between them see one state of the database. */
INTERNAL int32_t store_read_begin(struct store *store);
INTERNAL int32_t store_read_end(struct store *store, int32_t status);

INTERNAL int32_t store_import_begin(struct store *store, const char *note);
INTERNAL int32_t store_import_end(struct store *store, bool keep);
INTERNAL int32_t store_source_begin(struct store *store, const char *path, const char *format);
INTERNAL int32_t store_source_end(struct store *store, bool keep);

/* report.c. A `sequence` that puts a game after those of the same players and second. */
enum { SEQUENCE_NEXT = -2 };

/* Where a report went. `turned` is 1 if its side 0 is its pair's side 1. */
struct added_report {
    int64_t row;
    bool is_new;
    int32_t turned;
    int64_t recency;
};

INTERNAL bwkb_report store_report_defaults(void);
INTERNAL void store_turn_report(bwkb_report *report);
/* `event_sides` has a bit for each side of `report` for which the caller will add a viewpoint.
 * One without may be queued until its source ends, and then `out` says nothing. */
INTERNAL int32_t store_add_report(struct added_report *out, struct store *store,
                                  const bwkb_report *report, int32_t event_sides);
INTERNAL int32_t store_add_tally(struct store *store, const bwkb_tally *tally);

/* select.c */
INTERNAL int32_t store_select(struct store *store, const bwkb_selection *selection);
INTERNAL int32_t store_read_selected(struct store *store, int32_t index);
/* Lists the viewpoints that can be derived again: all, or those with another stamp. */
INTERNAL int32_t store_list_stale(struct listing *out, struct store *store, int64_t stamp,
                                  bool all);
/* Reads a listed row as a BWKB_SELECT_ value says. */
INTERNAL int32_t store_read_listed(struct reading *out, struct store *store,
                                   const struct listed *listed, int32_t what);
INTERNAL void reading_free(struct reading *reading);

/* undo.c and alias.c. Each needs an open transaction. */
INTERNAL int32_t store_undo(struct store *store, int64_t import);
INTERNAL int32_t store_alias(struct store *store, int32_t kind, const char *name,
                             const char *same_as);

/* merge.c. Each needs an open transaction, and only reads `other`. Derived rows come along with
 * their stamps. */
INTERNAL int32_t store_merge(struct store *store, struct store *other);
/* One row of the other's table `report`, which must not be a combined one. */
INTERNAL int32_t store_merge_report(struct store *store, struct store *other, int64_t row,
                                    enum thinning thinning);
INTERNAL int32_t store_merge_tallies(struct store *store, struct store *other);
INTERNAL int32_t store_merge_aliases(struct store *store, struct store *other);

/* thin.c and take.c. Each is a transaction of its own. */

/* Drops the detail of the oldest games until the store fits in `bytes`, if it can. */
INTERNAL int32_t store_thin(struct store *store, int64_t bytes);

/* Which of another store's reports to take: those whose row is above `after`, the last `last` that
 * it got, and those of them that started at `since` or later, up to `most` in all. */
struct recent_rows {
    int64_t after, since;
    int32_t last, most;
};

INTERNAL int32_t store_take_recent(struct store *store, struct store *other,
                                   struct recent_rows recent);
/* Takes what a history of `player` against `opponent` reads of that opponent, and the tallies. */
INTERNAL int32_t store_take_opponent(struct store *store, struct store *other, const char *player,
                                     const char *opponent);
INTERNAL int32_t store_take_aliases(struct store *store, struct store *other);
INTERNAL int32_t store_take_all(struct store *store, struct store *other);

/* A number that stays with the file, and out of merges; BWKB_UNSET if it was never set. */
INTERNAL int32_t store_setting(int64_t *out, struct store *store, const char *name);
INTERNAL int32_t store_set(struct store *store, const char *name, int64_t value);
INTERNAL int32_t store_last_row(int64_t *out, struct store *store);
/* Adds the names that stand for the same player as `name`, which is among them. */
INTERNAL int32_t store_names_of(struct name_set *out, struct store *store, const char *name);

#endif
