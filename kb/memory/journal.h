/* The events of a game that are worth keeping. */
#ifndef KB_MEMORY_JOURNAL_H
#define KB_MEMORY_JOURNAL_H

#include "events/format.h"
#include "memory/memory.h"

struct journal {
    ARRAY(bwkb_event) kept;
    ARRAY(bwkb_event) moves; /* sightings and hides that only a trace needs */
    int32_t moves_from;      /* the first frame that they do not cover */
    ARRAY(bwkb_event) gathered;
    ARRAY(const char *) texts;
    int32_t expected_events; /* to make room for at once */
    struct arena arena;      /* lives as long as the game */
};

/* Makes room for `event`, and points its text at copies that live as long as the journal. */
INTERNAL int32_t journal_reserve(struct journal *journal, bwkb_event *event, struct error *error);

/* Whether an event without text needs no journal_reserve(). */
static inline bool journal_has_room(const struct journal *journal)
{
    return journal->kept.count < min32(journal->kept.capacity, BWKB_MAX_EVENTS);
}

static inline void journal_keep(struct journal *journal, const bwkb_event *event)
{
    journal->kept.at[journal->kept.count++] = *event;
}

/* Notes the state of each enemy that was in sight since the last call, unless memory has run out.
 */
INTERNAL void journal_note_moves(struct journal *journal, const struct memory *memory,
                                 int32_t frame);

/* Fills `gathered` with the kept events and each unit's last state, in order of frames. */
INTERNAL int32_t journal_gather(struct journal *journal, const struct memory *memory,
                                bool with_moves, struct error *error);

INTERNAL void journal_free(struct journal *journal);

#endif
