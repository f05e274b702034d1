/* The enemy's units, and the truth about each type that they have been. */
#include <stdlib.h>

#include "generator/sc2/match.h"

bool type_counts_as(const struct match *match, int32_t type, int32_t wanted)
{
    while (type != NONE && type != wanted)
        type = match->ways->base[type];
    return type == wanted;
}

int32_t add_truth(struct match *match, int32_t item, int32_t done)
{
    struct truth *truth = ARRAY_ADD(match->game->truths);
    if (!truth)
        abort();
    *truth = (struct truth){.kind = match->items[item].kind,
                            .type = match->items[item].id,
                            .level = 1,
                            .id = BWKB_UNSET,
                            .started = match->frame,
                            .done = done,
                            .ended = BWKB_NEVER,
                            .end_seen = BWKB_NEVER};
    return match->game->truths.count - 1;
}

/* A piece that returns to a type is still one unit of it. */
static struct truth *truth_of(struct match *match, struct piece *piece, int32_t type)
{
    for (int32_t i = 0; i < piece->truth_count; i++) {
        if (match->game->truths.at[piece->truths[i]].type == match->items[type].id)
            return &match->game->truths.at[piece->truths[i]];
    }
    int32_t index = piece->truths[piece->truth_count++] = add_truth(match, type, BWKB_NEVER);
    match->game->truths.at[index].id = (int32_t)(piece - match->pieces) + 1;
    return &match->game->truths.at[index];
}

void piece_begin_type(struct match *match, struct piece *piece, int32_t type)
{
    for (; type != NONE && !piece->copy; type = match->ways->base[type]) {
        struct truth *truth = truth_of(match, piece, type);
        truth->ended = truth->end_seen = BWKB_NEVER;
    }
}

/* Gives it a type, or none, and ends its time as every other. */
static void settle_truths(struct match *match, const struct piece *piece, int32_t type)
{
    for (int32_t i = 0; i < piece->truth_count; i++) {
        struct truth *truth = &match->game->truths.at[piece->truths[i]];
        if (!type_counts_as(match, type, facts_item(match->ways->facts, BWKB_UNIT, truth->type)))
            truth->ended = min32(truth->ended, match->frame);
        else if (!piece->unfinished)
            truth->done = min32(truth->done, match->frame);
    }
}

void piece_become(struct match *match, struct piece *piece, int32_t type)
{
    piece->type = type;
    piece_begin_type(match, piece, type);
    settle_truths(match, piece, type);
}

struct piece *piece_new(struct match *match, int32_t type, bool unfinished, bool copy)
{
    if (match->piece_count == MOST_PIECES)
        abort();
    struct piece *piece = &match->pieces[match->piece_count++];
    *piece = (struct piece){.alive = true,
                            .unfinished = unfinished,
                            .copy = copy,
                            .ends_at = BWKB_NEVER,
                            .shown_as = NONE};
    piece_become(match, piece, type);
    return piece;
}

void piece_detach(struct match *match, struct piece *building)
{
    struct piece *addon = building->attached;
    if (!addon)
        return;
    building->attached = addon->attached = NULL;
    tasks_abandon(match, addon);
    if (addon->alive)
        piece_become(match, addon, match->ways->base[addon->type]);
}

void piece_remove(struct match *match, struct piece *piece)
{
    if (!piece->alive)
        return;
    piece->alive = false;
    tasks_abandon(match, piece);
    if (piece->attached)
        piece_detach(match, piece_is(match, piece, TRAIT_ADDON) ? piece->attached : piece);
    settle_truths(match, piece, NONE);
    if (piece->in_sight)
        sight_show_end(match, piece);
}

void match_pay(struct match *match, int32_t minerals, int32_t gas)
{
    struct payment *payment = ARRAY_ADD(match->game->payments);
    if (!payment)
        abort();
    *payment = (struct payment){match->frame, minerals, gas};
}
