#include "rules/eval/losses.h"

#include "infer/tree.h"
#include "memory/aging.h"
#include "memory/own.h"

bool losses_init(struct losses *losses, struct arena *arena, const struct facts *facts)
{
    losses->types = arena_alloc(arena, (size_t)facts->unit_count + 1, sizeof *losses->types);
    return losses->types != NULL;
}

static void note_count_change(struct losses *losses, const bwkb_game *game, int32_t item)
{
    const struct tree_node *nodes = game->kb->tech_tree->nodes;
    const struct own_count *count = &game->own->counts[item];
    struct type_losses *type = &losses->types[item];
    int64_t finished = (int64_t)count->done - type->done;
    int64_t started = (int64_t)count->under_way - type->under_way;
    type->done = count->done;
    type->under_way = count->under_way;
    int32_t first_form = item;
    while (nodes[first_form].stands_in)
        first_form = nodes[first_form].source;
    losses->types[first_form].fall -= nodes[item].stands_in ? finished + started : finished;
    int32_t source = nodes[item].source;
    if (source == NONE || nodes[item].stands_in || finished + started <= 0)
        return;
    if (nodes[item].morphed || game->kb->aging->types[item].was_worker)
        losses->types[source].fall -=
            (finished + started) * max32(game->facts->items[item].maker_count, 1);
}

bool losses_update(struct losses *losses, const bwkb_game *game)
{
    bool any = false;
    if (losses->seen_own == game->own->changes)
        return false;
    losses->seen_own = game->own->changes;
    for (int32_t item = 0; item < game->facts->unit_count; item++)
        note_count_change(losses, game, item);
    for (int32_t item = 0; item < game->facts->unit_count; item++) {
        struct type_losses *type = &losses->types[item];
        if (type->fall > 0 && !game->kb->tech_tree->nodes[item].is_free) {
            type->lost += (double)type->fall;
            any = true;
        }
        type->fall = 0;
    }
    return any;
}
