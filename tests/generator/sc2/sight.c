/* What our bot sees of the enemy, as the events that it would report. */
#include <stdlib.h>

#include "generator/sc2/match.h"

bwkb_event *sight_report(struct match *match, int32_t what, const struct piece *piece, int32_t item)
{
    bwkb_event *event = ARRAY_ADD(match->game->events);
    if (!event)
        abort();
    bwkb_event_init(event, sizeof *event);
    event->what = what;
    event->frame = match->frame;
    event->id = piece ? (int32_t)(piece - match->pieces) + 1 : BWKB_UNSET;
    event->type = item == NONE ? BWKB_UNSET : match->items[item].id;
    return event;
}

/* A building starts with a tenth of its hit points, but a nydus worm has them all. */
static int32_t hit_points_of(const struct match *match, const struct piece *piece)
{
    int32_t full = match->items[piece->type].unit.hp;
    for (const struct task *task = match->tasks; task < match->tasks + match->task_count; task++) {
        int32_t frames = task->way->frames;
        int32_t work = max32(frames - (task->ends_at - match->frame), 0);
        if (task->products[0] == piece && task->way->how == BY_BUILDING &&
            piece->type != match->ways->nydus_worm)
            return (full * (frames + 9 * work) + 10 * frames - 1) / (10 * frames);
    }
    return full;
}

/* An empty place tells only of what we saw there last. */
static void note_ends_seen(struct match *match, const struct piece *piece, bool only_as_shown)
{
    for (int32_t i = 0; i < piece->truth_count; i++) {
        struct truth *truth = &match->game->truths.at[piece->truths[i]];
        int32_t type = facts_item(match->ways->facts, BWKB_UNIT, truth->type);
        if (truth->ended != BWKB_NEVER &&
            (!only_as_shown || type_counts_as(match, piece->shown_as, type)))
            truth->end_seen = min32(truth->end_seen, match->frame);
    }
}

void sight_show(struct match *match, struct piece *piece)
{
    bwkb_event *event = sight_report(match, BWKB_EVENT_SEE, piece, piece->type);
    bool detected = chance(match, 4);
    int32_t hp = hit_points_of(match, piece);
    event->hp = chance(match, 8) ? 1 + random_below(&match->random, hp) : hp;
    event->flags = piece->state | (piece->unfinished ? BWKB_UNFINISHED : 0) |
                   (detected ? 0 : BWKB_MAYBE_HALLUCINATION) |
                   (detected && piece->copy ? BWKB_HALLUCINATION : 0);
    piece->shown_as = piece->type;
    piece->in_sight = true;
    piece->state = 0;
    note_ends_seen(match, piece, false);
}

/* A bot that reports no captures just stops seeing the unit when it is ours again. */
void sight_show_end(struct match *match, struct piece *piece)
{
    if (!piece->borrowed)
        sight_report(match, BWKB_EVENT_DESTROY, piece, NONE);
    else if (match->reports_captures)
        sight_report(match, BWKB_EVENT_CAPTURE, piece, piece->type)->amount = BWKB_SELF;
    else
        sight_report(match, BWKB_EVENT_HIDE, piece, NONE);
    piece->known_gone = true;
    if (!piece->borrowed || match->reports_captures)
        note_ends_seen(match, piece, false);
}

static void show_empty_place(struct match *match, struct piece *piece)
{
    sight_report(match, BWKB_EVENT_VACATE, piece, NONE);
    piece->known_gone = true;
    if (!item_is(&match->items[piece->shown_as], TRAIT_FLYING_BUILDING))
        note_ends_seen(match, piece, true);
}

void sight_look_around(struct match *match)
{
    for (EACH_PIECE(match)) {
        if (piece->known_gone || piece->lent_until)
            continue;
        bool looks = piece->in_sight ? piece->borrowed || !chance(match, 3)
                                     : random_below(&match->random, 1000) < match->scouting;
        if (looks && piece->alive && !piece->inside) {
            sight_show(match, piece);
        } else if (piece->in_sight) {
            sight_report(match, BWKB_EVENT_HIDE, piece, NONE);
            piece->in_sight = false;
        } else if (looks && !piece->alive && piece->shown_as != NONE &&
                   piece_is(match, piece, TRAIT_BUILDING)) {
            show_empty_place(match, piece);
        }
    }
    int32_t item = random_below(&match->random, match->ways->facts->tree_count);
    if (match->researched[item])
        sight_report(match, BWKB_EVENT_UPGRADE, NULL, item)->amount = 1;
}
