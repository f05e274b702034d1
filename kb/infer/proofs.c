/* What each kind of clue proves at first hand. */
#include "infer/state.h"

static struct proof proof_by(const struct evidence *clue, int32_t link)
{
    bool about_itself = link <= BWKB_LINK_CAPTURED;
    return (struct proof){link, about_itself ? NONE : clue->item, clue->frame, clue->id};
}

static void prove_use(struct inference *inference, int32_t item, struct proof proof)
{
    int32_t user = inference->tree->nodes[item].sole_user;
    bounds_needed(inference, item, proof.frame, proof);
    if (proof.link == BWKB_LINK_SIGHTING)
        proof = (struct proof){BWKB_LINK_CASTS, item, proof.frame, proof.id};
    if (user != NONE)
        bounds_needed(inference, user, proof.frame, proof);
}

/* The first capture took a caster and research of their own, whatever was captured. */
static void prove_capture(struct inference *inference, const struct evidence *clue)
{
    const struct tech_tree *tree = inference->tree;
    if (!ownership_can_capture(inference))
        return;
    const int32_t items[] = {tree->capture, tree->nodes[tree->capture].sole_user};
    for (int32_t i = 0; i < COUNT_OF(items) && items[i] != NONE; i++) {
        struct frame_bounds by = {clue->frame - tree->nodes[items[i]].least_frames, clue->frame};
        bounds_made(inference, items[i], by, proof_by(clue, BWKB_LINK_TOOK));
    }
}

static void prove_what_it_shows(struct inference *inference, const struct evidence *clue)
{
    struct item_list shows = inference->tree->nodes[clue->item].shows;
    for (int32_t i = 0; i < shows.count; i++)
        prove_use(inference, shows.at[i], proof_by(clue, BWKB_LINK_SHOWN));
}

bool proofs_state_holds(const struct inference *inference, const struct state_rule *rule,
                        const struct evidence *clue)
{
    return (clue->flags & rule->flag) && !(clue->flags & rule->unless) &&
           (rule->owner == NONE || rule->owner == inference->race) &&
           (rule->units.count == 0 || item_list_has(rule->units, clue->item)) &&
           !item_list_has(rule->except, clue->item);
}

/* What another unit did to this one lingers, so after a capture it may be our own doing. */
static bool state_may_be_ours(const struct inference *inference, const struct state_rule *rule,
                              const struct evidence *clue)
{
    return inference->suspects.at[clue->slot].taken &&
           rule->shows < inference->tree->facts->unit_count &&
           ownership_may_be_ours(inference, inference->tree->nodes[rule->shows].race);
}

static void prove_states(struct inference *inference, const struct evidence *clue)
{
    const struct tech_tree *tree = inference->tree;
    struct proof proof = proof_by(clue, BWKB_LINK_STATE);
    for (int32_t i = 0; i < tree->state_count; i++) {
        if (proofs_state_holds(inference, &tree->states[i], clue) &&
            !state_may_be_ours(inference, &tree->states[i], clue))
            bounds_needed(inference, tree->states[i].shows, clue->frame, proof);
    }
    if (clue->extra_energy)
        bounds_needed(inference, tree->nodes[clue->item].energy_upgrade, clue->frame, proof);
}

static void prove_hallucination(struct inference *inference, const struct evidence *clue)
{
    const struct tech_tree *tree = inference->tree;
    struct proof proof = proof_by(clue, BWKB_LINK_COPIED);
    if (tree->copy == NONE || ownership_is_foreign(inference, tree->copy))
        return;
    prove_use(inference, tree->copy, proof);
    if (!tree->copies.count && !ownership_may_be_ours(inference, tree->nodes[clue->item].race) &&
        !ownership_is_foreign(inference, clue->item))
        bounds_needed(inference, clue->item, clue->frame, proof);
}

static void mark_seen(struct inference *inference, int32_t item, int32_t frame)
{
    inference->items[item].first_seen = min32(inference->items[item].first_seen, frame);
}

/* The type as which a unit that is new to us may have been captured, or NONE. That may be what it
 * has morphed from, or the worker that became it, as a cancel turns it back. */
static int32_t type_at_unseen_capture(const struct inference *inference, int32_t item)
{
    const struct tree_node *nodes = inference->tree->nodes;
    if (nodes[item].stands_in && inference->items[nodes[item].source].may_be_taken_unseen)
        return item;
    while (nodes[item].morphed && !inference->items[item].may_be_taken_unseen)
        item = nodes[item].source;
    int32_t source = nodes[item].source;
    if (!inference->items[item].may_be_taken_unseen && source != NONE && nodes[source].worker)
        item = source;
    return inference->items[item].may_be_taken_unseen ? item : NONE;
}

static void prove_unit(struct inference *inference, const struct evidence *clue)
{
    const struct tree_node *node = &inference->tree->nodes[clue->item];
    struct suspect *suspect = &inference->suspects.at[clue->slot];
    int32_t item = clue->item;
    if (!suspect->met && !suspect->taken) {
        suspect->taken_as = type_at_unseen_capture(inference, item);
        suspect->taken = suspect->taken_as != NONE;
    }
    struct evidence seen = *clue;
    if (clue->kind == CLUE_TAKEN_BY_US && node->taken_from != NONE) {
        seen.item = item = node->taken_from;
        seen.started_by = clue->frame - inference->tree->nodes[item].least_frames;
    }
    bool made = ownership_made(inference, suspect, item);
    seen.started_by = made ? seen.started_by : clue->frame;
    /* A unit that turns out to be real was real when we first saw it. */
    int32_t earlier =
        made && suspect->doubted && suspect->doubted_as == item && !(clue->flags & BWKB_UNFINISHED)
            ? clue->frame - suspect->doubted_at
            : 0;
    seen.started_by -= earlier;
    struct frame_bounds by = {seen.started_by,
                              clue->flags & BWKB_UNFINISHED ? BWKB_NEVER : clue->frame - earlier};
    struct proof proof = proof_by(clue, made ? BWKB_LINK_SIGHTING : BWKB_LINK_CAPTURED);
    (made ? bounds_made : bounds_had)(inference, item, by, proof);
    mark_seen(inference, item, clue->frame);
    instances_add_sighting(inference, &seen, item, made);
    prove_what_it_shows(inference, &seen);
    prove_states(inference, &seen);
    /* An add-on changes hands by standing next to a building of the right type. */
    if (!made && item_is(&inference->tree->facts->items[item], TRAIT_ADDON) && node->source != NONE)
        bounds_needed(inference, node->source, clue->frame, proof_by(clue, BWKB_LINK_TOOK));
    if (ownership_is_foreign(inference, item))
        prove_capture(inference, &seen);
}

static void prove_unit_in_doubt(struct inference *inference, const struct evidence *clue)
{
    struct suspect *suspect = &inference->suspects.at[clue->slot];
    if (!suspect->doubted) {
        suspect->doubted = true;
        suspect->doubted_as = clue->item;
        suspect->doubted_at = clue->frame;
    }
    const int32_t real_or_copied[] = {clue->item, inference->tree->copy};
    bounds_any_of(inference, (struct item_list){real_or_copied, COUNT_OF(real_or_copied)},
                  clue->frame, proof_by(clue, BWKB_LINK_SHOWN));
}

void proofs_apply(struct inference *inference, const struct evidence *clue)
{
    const struct tree_node *node = &inference->tree->nodes[clue->item];
    if (clue_is_fake(inference, clue)) {
        prove_hallucination(inference, clue);
        return;
    }
    if (clue->kind == CLUE_TAKEN_BY_THEM && node->capturable)
        prove_capture(inference, clue);
    if (ownership_is_open(inference, clue->item)) {
        if (clue->slot != NONE)
            instances_add_sighting(inference, clue, NONE, false);
        return;
    }
    if (clue->kind == CLUE_UNIT && !inference->suspects.at[clue->slot].met &&
        sighting_is_in_doubt(inference, clue->item, clue->slot, clue->flags, clue->frame)) {
        prove_unit_in_doubt(inference, clue);
        return;
    }
    if (clue->slot != NONE) {
        prove_unit(inference, clue);
        return;
    }
    if (clue->kind == CLUE_ORDER) {
        bounds_made(inference, clue->item, (struct frame_bounds){clue->frame, BWKB_NEVER},
                    proof_by(clue, BWKB_LINK_ORDER));
        instances_add_order(inference, clue);
    } else if (clue->item < inference->tree->facts->tree_count) {
        prove_use(inference, clue->item, proof_by(clue, BWKB_LINK_SIGHTING));
        mark_seen(inference, clue->item, clue->frame);
    } else if (node->sources.count == 1) {
        prove_use(inference, node->sources.at[0], proof_by(clue, BWKB_LINK_SHOWN));
    } else if (node->sources.count > 1) {
        bounds_any_of(inference, node->sources, clue->frame, proof_by(clue, BWKB_LINK_SHOWN));
    }
    if (ownership_is_foreign(inference, clue->item))
        prove_capture(inference, clue);
}
