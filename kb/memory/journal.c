#include "memory/journal.h"

#include <stdlib.h>
#include <string.h>

enum { STATE_EVENTS = 3 };

/* Shares copies, so that setting the same value in every frame allocates nothing. */
static bool intern_text(struct journal *journal, const char **text)
{
    enum { MAX_SHARED_TEXTS = 1024 };
    if (!*text)
        return true;
    for (int32_t i = 0; i < journal->texts.count; i++) {
        if (strcmp(journal->texts.at[i], *text) == 0) {
            *text = journal->texts.at[i];
            return true;
        }
    }
    *text = arena_copy(&journal->arena, *text);
    if (!*text || !ARRAY_RESERVE(journal->texts, journal->texts.count + 1))
        return false;
    if (journal->texts.count < MAX_SHARED_TEXTS)
        journal->texts.at[journal->texts.count++] = *text;
    return true;
}

int32_t journal_reserve(struct journal *journal, bwkb_event *event, struct error *error)
{
    enum { USUAL_EVENTS = 4096 };
    if (journal->kept.count >= BWKB_MAX_EVENTS)
        return FAIL(error, BWKB_ELIMIT, "more than the limit of %d events", BWKB_MAX_EVENTS);
    if (!ARRAY_RESERVE(journal->kept, max32(journal->kept.count + 1,
                                            max32(journal->expected_events, USUAL_EVENTS))) ||
        !intern_text(journal, &event->name) || !intern_text(journal, &event->option) ||
        !intern_text(journal, &event->options))
        return FAIL_MEMORY(error);
    return BWKB_OK;
}

static bwkb_event last_sighting(const struct memory *memory, const struct unit *unit, int32_t frame)
{
    bwkb_event event = event_defaults(BWKB_EVENT_SEE, frame);
    event.id = unit->id;
    event.kind = BWKB_UNIT;
    event.type = memory->facts->items[unit->type].id;
    event.flags = unit->vitals_flags;
    if (frame == unit->vitals_at) {
        event.hp = unit->hp;
        event.shields = unit->shields;
        event.energy = unit->energy;
    }
    if (frame == unit->last_seen) {
        event.flags = unit->flags;
        event.x = unit->x;
        event.y = unit->y;
        event.cooldown = unit->cooldown;
        event.amount = unit->resources;
    }
    return event;
}

/* `reserved` holds the place in the unsorted list, which makes the sort stable. */
static int compare_gathered(const void *a, const void *b)
{
    const bwkb_event *first = a;
    const bwkb_event *second = b;
    if (first->frame != second->frame)
        return first->frame - second->frame;
    return first->reserved < second->reserved ? -1 : 1;
}

/* Writes the events that the kept ones lack for a unit's present state, and gives their number. */
static int32_t write_last_state(bwkb_event out[STATE_EVENTS], const struct memory *memory,
                                const struct unit *unit)
{
    int32_t count = 0;
    if (unit->vitals_at > unit->first_seen && unit->vitals_at < unit->last_seen &&
        unit->vitals_at != unit->kept_at)
        out[count++] = last_sighting(memory, unit, unit->vitals_at);
    if (unit->last_seen > unit->kept_at)
        out[count++] = last_sighting(memory, unit, unit->last_seen);
    if (unit->presence == PRESENCE_HIDDEN) {
        out[count] = event_defaults(BWKB_EVENT_HIDE, unit->changed_at);
        out[count++].id = unit->id;
    }
    return count;
}

void journal_note_moves(struct journal *journal, const struct memory *memory, int32_t frame)
{
    for (EACH_LIVING(memory, slot)) {
        const struct unit *unit = &memory->units.at[slot];
        if (max32(unit->last_seen, unit->changed_at) < journal->moves_from ||
            !unit_is_enemy(memory, unit))
            continue;
        int32_t count = journal->moves.count;
        if (count >= BWKB_MAX_EVENTS || !ARRAY_RESERVE(journal->moves, count + STATE_EVENTS))
            return;
        journal->moves.count += write_last_state(journal->moves.at + count, memory, unit);
    }
    journal->moves_from = frame + 1;
}

int32_t journal_gather(struct journal *journal, const struct memory *memory, bool with_moves,
                       struct error *error)
{
    int32_t moves = with_moves ? journal->moves.count : 0;
    int32_t most = journal->kept.count + moves + STATE_EVENTS * memory->units.count + 1;
    if (!ARRAY_RESERVE(journal->gathered, most))
        return FAIL_MEMORY(error);
    bwkb_event *events = journal->gathered.at;
    int32_t count = 0;
    for (int32_t i = 0; i < journal->kept.count; i++)
        events[count++] = journal->kept.at[i];
    for (int32_t i = 0; i < moves; i++)
        events[count++] = journal->moves.at[i];
    for (int32_t slot = 0; slot < memory->units.count; slot++)
        count += write_last_state(events + count, memory, &memory->units.at[slot]);
    for (int32_t i = 0; i < count; i++)
        events[i].reserved = (uint32_t)i;
    journal->gathered.count = count;
    qsort(journal->gathered.at, (size_t)journal->gathered.count, sizeof(bwkb_event),
          compare_gathered);
    for (int32_t i = 0; i < journal->gathered.count; i++)
        journal->gathered.at[i].reserved = 0;
    return BWKB_OK;
}

void journal_free(struct journal *journal)
{
    free(journal->kept.at);
    free(journal->moves.at);
    free(journal->gathered.at);
    free((void *)journal->texts.at);
    arena_free(&journal->arena);
}
