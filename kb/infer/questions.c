/* What is known of one item. */
#include "infer/state.h"

int32_t infer_race(struct inference *inference)
{
    inference_settle(inference);
    return inference->race == NONE ? BWKB_UNKNOWN_RACE : inference->race;
}

int32_t infer_changes(const struct inference *inference)
{
    return inference->clues.count + inference->memory->changes;
}

/* Only what they made proves anything further, so that reason is the one that chains run through.
 */
static struct proof reason_for(const struct inference *inference, int32_t item)
{
    const struct conclusion *known = &inference->items[item];
    if (is_only_ordered(known) && !inference_start_count(inference, item))
        return (struct proof){BWKB_LINK_ORDER, NONE,
                              inference->instances.at[known->orders.first - 1].first_seen, NONE};
    return known->made.started_by != BWKB_NEVER ? known->made.proof : known->had.proof;
}

int32_t infer_status(struct inference *inference, int32_t item)
{
    inference_settle(inference);
    const struct conclusion *known = &inference->items[item];
    if (known->first_seen != BWKB_NEVER)
        return BWKB_SEEN;
    if (known->orders.count)
        return BWKB_ORDERED;
    return known->known_at != BWKB_NEVER ? BWKB_INFERRED : BWKB_NOT_KNOWN;
}

struct knowledge infer_known(struct inference *inference, int32_t item)
{
    inference_settle(inference);
    const struct conclusion *known = &inference->items[item];
    if (known->known_at == BWKB_NEVER)
        return (struct knowledge){BWKB_NOT_KNOWN, BWKB_NEVER, BWKB_NEVER, BWKB_NEVER, BWKB_NEVER,
                                  BWKB_LINK_NONE, NONE,       BWKB_NEVER, BWKB_UNSET, 0};
    struct proof reason = reason_for(inference, item);
    struct proof evidence = reason;
    int32_t depth = 0;
    for (; link_leads_on(evidence.link) && depth < inference->tree->facts->tree_count; depth++)
        evidence = reason_for(inference, evidence.because);
    struct frame_bounds by = infer_nth(inference, item, 1);
    return (struct knowledge){.status = infer_status(inference, item),
                              .first_seen = known->first_seen,
                              .known_at = known->known_at,
                              .started_by = by.started,
                              .done_by = by.done,
                              .link = reason.link,
                              .because = reason.because,
                              .evidence_frame = evidence.frame,
                              .evidence_id = evidence.id,
                              .depth = depth};
}

struct frame_bounds infer_earliest(struct inference *inference, int32_t item)
{
    inference_settle(inference);
    struct frame_bounds earliest =
        bounds_earliest(inference, item, budget_earliest(inference, item));
    /* What was seen counts for more than the tables, as in a game that is no melee. */
    const struct bound *had = &inference->items[item].had;
    earliest.started = min32(earliest.started, max32(had->started_by, 0));
    earliest.done = min32(earliest.done, max32(had->done_by, 0));
    return earliest;
}
