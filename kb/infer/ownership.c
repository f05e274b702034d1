/* The enemy's race, and which of its things it may have captured instead of making them. */
#include "infer/state.h"

bool ownership_is_open(const struct inference *inference, int32_t item)
{
    const struct tree_node *node = &inference->tree->nodes[item];
    return node->scenery || (node->ownerless && ownership_may_be_ours(inference, node->race));
}

bool ownership_made(const struct inference *inference, const struct suspect *suspect, int32_t item)
{
    const struct tree_node *nodes = inference->tree->nodes;
    if (!suspect->taken || nodes[item].stands_in)
        return true;
    int32_t was = suspect->taken_as;
    while (was != item && nodes[was].morphed)
        was = nodes[was].source;
    return was != item;
}

static void allow_capture_of(struct inference *inference, int32_t item, bool unseen)
{
    const struct tree_node *node = &inference->tree->nodes[item];
    inference->items[item].may_be_taken = true;
    inference->items[item].may_be_taken_unseen |= unseen;
    for (int32_t i = 0; i < node->brings.count; i++) {
        struct conclusion *brought = &inference->items[node->brings.at[i]];
        brought->may_be_taken = brought->may_be_taken_unseen = true;
    }
    if (node->stands_in)
        allow_capture_of(inference, node->source, unseen);
}

static void allow_cargo_of(struct inference *inference, const struct item *transport)
{
    const struct tech_tree *tree = inference->tree;
    for (int32_t i = 0; i < tree->facts->unit_count; i++) {
        const struct item *cargo = &tree->facts->items[i];
        if (tree->nodes[i].capturable && !item_is(cargo, TRAIT_FLYER) &&
            cargo->unit.space <= transport->unit.space_provided &&
            ownership_may_be_ours(inference, tree->nodes[i].race))
            allow_capture_of(inference, i, true);
    }
}

static void note_capture_by_them(struct inference *inference, const struct evidence *clue)
{
    const struct tree_node *node = &inference->tree->nodes[clue->item];
    const struct item *type = &inference->tree->facts->items[clue->item];
    if (node->taken_from != NONE)
        return; /* The capture is how it is made. */
    inference->suspects.at[clue->slot].taken = true;
    inference->suspects.at[clue->slot].taken_as = clue->item;
    allow_capture_of(inference, clue->item, false);
    if (node->capturable && type->unit.space_provided > 0)
        allow_cargo_of(inference, type);
}

static int32_t race_of_item(const struct inference *inference, int32_t item)
{
    return item == NONE ? NONE : inference->tree->nodes[item].race;
}

static int32_t race_shown_by(const struct inference *inference, const struct evidence *clue)
{
    const struct tech_tree *tree = inference->tree;
    const struct tree_node *node = &tree->nodes[clue->item];
    if (clue_is_fake(inference, clue))
        return race_of_item(inference, tree->copy);
    if (clue->kind == CLUE_TAKEN_BY_THEM && node->capturable)
        return race_of_item(inference, tree->capture);
    if (clue->kind == CLUE_TAKEN_BY_THEM && node->taken_from == NONE)
        return item_is(&tree->facts->items[clue->item], TRAIT_ADDON) ? node->race : NONE;
    if (clue->kind == CLUE_TAKEN_BY_US && node->taken_from != NONE)
        return race_of_item(inference, node->taken_from);
    if (clue->slot != NONE && inference->suspects.at[clue->slot].taken)
        return NONE;
    return ownership_is_open(inference, clue->item) ? NONE : node->race;
}

/* If one frame shows several races, only one that can capture explains them all. */
static bool settle_race(struct inference *inference, const struct evidence *clues, int32_t count)
{
    int32_t captor = race_of_item(inference, inference->tree->capture);
    int32_t race = NONE;
    for (int32_t i = 0; i < count && (race == NONE || race != captor); i++) {
        int32_t shown = race_shown_by(inference, &clues[i]);
        if (shown > race || (shown == captor && shown != NONE))
            race = shown;
    }
    if (race == NONE)
        return false;
    inference->race = race;
    bounds_starting_units(inference, clues[0].frame);
    return true;
}

static bool can_be_theirs(const struct inference *inference, int32_t item)
{
    const struct conclusion *known = &inference->items[item];
    return !ownership_is_foreign(inference, item) || known->may_be_taken ||
           (known->makeable && !inference->tree->nodes[item].worker);
}

static void find_makeable_items(struct inference *inference)
{
    const struct tech_tree *tree = inference->tree;
    for (int32_t i = 0; i < tree->facts->tree_count; i++) {
        const struct tree_node *node = &tree->nodes[tree->order[i]];
        bool makeable = true;
        for (int32_t r = 0; r < node->requirement_count; r++)
            makeable &= can_be_theirs(
                inference, tree_required_item(tree, node->requirements[r], inference->race));
        inference->items[tree->order[i]].makeable = makeable;
    }
}

static bool use_is_explained(const struct inference *inference, int32_t item)
{
    int32_t user = inference->tree->nodes[item].sole_user;
    return can_be_theirs(inference, item) && (user == NONE || can_be_theirs(inference, user));
}

/* Whether the captures that we know of account for a clue. */
static bool clue_is_explained(const struct inference *inference, const struct evidence *clue)
{
    const struct tree_node *node = &inference->tree->nodes[clue->item];
    const struct suspect *suspect = clue->slot == NONE ? NULL : &inference->suspects.at[clue->slot];
    if (!ownership_is_foreign(inference, clue->item) || ownership_is_open(inference, clue->item) ||
        clue_is_fake(inference, clue) ||
        (clue->kind == CLUE_TAKEN_BY_US && node->taken_from != NONE))
        return true;
    for (int32_t i = 0; i < node->shows.count; i++) {
        if (!use_is_explained(inference, node->shows.at[i]))
            return false;
    }
    for (int32_t i = 0; i < node->sources.count; i++) {
        if (use_is_explained(inference, node->sources.at[i]))
            return true;
    }
    if (clue->item >= inference->tree->facts->tree_count)
        return false;
    if (!suspect)
        return use_is_explained(inference, clue->item);
    int32_t first_type = node->stands_in ? node->source : clue->item;
    const struct conclusion *known = &inference->items[first_type];
    return !ownership_made(inference, suspect, first_type) || known->makeable ||
           known->may_be_taken_unseen;
}

static bool find_unreported_capture(struct inference *inference, const struct evidence *clues,
                                    int32_t count)
{
    bool explained = true;
    for (int32_t i = 0; i < count && !inference->captures_unreported; i++)
        explained &= clue_is_explained(inference, &clues[i]);
    if (explained)
        return false;
    inference->captures_unreported = true;
    for (int32_t i = 0; i < inference->tree->facts->unit_count; i++) {
        if (inference->tree->nodes[i].capturable && ownership_is_foreign(inference, i))
            allow_capture_of(inference, i, true);
    }
    return true;
}

bool ownership_update(struct inference *inference, const struct evidence *clues, int32_t count)
{
    bool owners_changed = false;
    for (int32_t i = 0; i < count; i++) {
        const struct tree_node *node = &inference->tree->nodes[clues[i].item];
        if (clues[i].kind == CLUE_TAKEN_BY_US && node->capturable && node->race != NONE)
            inference->we_took[node->race] = owners_changed = true;
    }
    for (int32_t i = 0; i < count; i++) {
        if (clues[i].kind == CLUE_TAKEN_BY_THEM) {
            note_capture_by_them(inference, &clues[i]);
            owners_changed = true;
        }
    }
    if (inference->race == NONE)
        owners_changed |= settle_race(inference, clues, count);
    if (owners_changed)
        find_makeable_items(inference);
    return find_unreported_capture(inference, clues, count) || owners_changed;
}
