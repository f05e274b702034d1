#include "forecast/army.h"

#include "map/api.h"

const bwkb_army *army_totals(struct army_forecast *army, int32_t now, int32_t frame)
{
    if (!army->priors)
        return NULL;
    const struct bases *bases = army->sources.bases;
    struct army_question question = {now, frame, infer_changes(army->sources.inference),
                                     bases->changes, 0};
    for (int32_t i = 0; i < bases->count; i++)
        question.last_scouted += bases->at[i].depot_scouted;
    if (!army->has_answer || memcmp(&question, &army->answered, sizeof question) != 0) {
        army_gather_evidence(&army->evidence, &army->sources, now, frame);
        army_estimate_from(&army->estimate, army->priors, &army->evidence);
        army->answered = question;
        army->has_answer = true;
    }
    return &army->estimate.totals;
}

const bwkb_army_type *army_count(struct army_forecast *army, int32_t item, int32_t now,
                                 int32_t frame)
{
    if (!army_totals(army, now, frame))
        return NULL;
    int32_t index = army_find_type(&army->evidence, &army->sources, item);
    return index == NONE ? NULL : &army->estimate.types[index];
}

void bwkb_army_init(bwkb_army *out, uint32_t size)
{
    const bwkb_army defaults = {.size = sizeof defaults};
    SIZED_INIT(out, size, defaults);
}

void bwkb_army_type_init(bwkb_army_type *out, uint32_t size)
{
    const bwkb_army_type defaults = {.size = sizeof defaults, .type = BWKB_UNSET};
    SIZED_INIT(out, size, defaults);
}

int32_t ask_for_army(bwkb_game *game, int32_t frame)
{
    struct error *error = &game->kb->error;
    TRY(facts_require_brood_war(game->facts, "army estimates", error));
    frame = frame == BWKB_UNSET ? game->frame : frame;
    if (frame < game->frame)
        return FAIL(error, BWKB_EINVAL, "frame %d is before the current frame, %d", (int)frame,
                    (int)game->frame);
    if (frame - game->frame > BWKB_MAX_ARMY_AHEAD)
        return FAIL(error, BWKB_ELIMIT, "frame %d is more than the limit of %d frames ahead",
                    (int)frame, BWKB_MAX_ARMY_AHEAD);
    if (!army_totals(game->army, game->frame, frame))
        return FAIL(error, BWKB_ENOTFOUND,
                    "the army cannot be estimated with these facts: the priors are for the shipped "
                    "facts of Brood War");
    return BWKB_OK;
}

int32_t bwkb_army_get(bwkb_army *out, bwkb_game *game, int32_t frame)
{
    TRY(api_check_game(game, sized_valid(out)));
    TRY(ask_for_army(game, frame));
    SIZED_WRITE(out, game->army->estimate.totals);
    return BWKB_OK;
}

int32_t bwkb_army_count(bwkb_army_type *out, bwkb_game *game, int32_t type, int32_t frame)
{
    TRY(api_check_game(game, sized_valid(out)));
    int32_t item = NONE;
    TRY(api_item(&item, game->kb, BWKB_UNIT, type, 1));
    TRY(ask_for_army(game, frame));
    const bwkb_army_type *count =
        army_count(game->army, item, game->frame, game->army->answered.frame);
    if (!count)
        return FAIL(&game->kb->error, BWKB_EINVAL, "%s is no part of an army",
                    game->facts->items[item].name);
    SIZED_WRITE(out, *count);
    return BWKB_OK;
}

int32_t bwkb_army_types(int32_t *out_count, bwkb_army_type *out, int32_t capacity, bwkb_game *game,
                        int32_t frame)
{
    TRY(api_check_game(game, out_count && capacity > 0 && sized_valid(out)));
    TRY(ask_for_army(game, frame));
    const struct army_forecast *army = game->army;
    bwkb_army_type sorted[BWKB_MAX_ARMY_TYPES];
    double supplies[BWKB_MAX_ARMY_TYPES];
    int32_t count = 0;
    for (int32_t i = 0; i < army->evidence.type_count; i++) {
        if (!army->estimate.types[i].at_most)
            continue;
        double supply = army->estimate.types[i].estimate * army->evidence.types[i].supply;
        int32_t at = count++;
        for (; at > 0 && supplies[at - 1] < supply; at--) {
            sorted[at] = sorted[at - 1];
            supplies[at] = supplies[at - 1];
        }
        sorted[at] = army->estimate.types[i];
        supplies[at] = supply;
    }
    *out_count = min32(count, capacity);
    sized_write_list(out, sorted, *out_count, sizeof *out);
    return BWKB_OK;
}
