#include "infer/api.h"

#include "infer/economy.h"
#include "map/api.h"

static const bwkb_known default_known = {.size = sizeof(bwkb_known),
                                         .kind = BWKB_UNSET,
                                         .type = BWKB_UNSET,
                                         .level = BWKB_UNSET,
                                         .first_seen = BWKB_NEVER,
                                         .known_at = BWKB_NEVER,
                                         .started_by = BWKB_NEVER,
                                         .done_by = BWKB_NEVER,
                                         .because_kind = BWKB_UNSET,
                                         .because_type = BWKB_UNSET,
                                         .because_level = BWKB_UNSET,
                                         .evidence_frame = BWKB_NEVER,
                                         .evidence_id = BWKB_UNSET};

void bwkb_known_init(bwkb_known *out, uint32_t size)
{
    SIZED_INIT(out, size, default_known);
}

void bwkb_step_init(bwkb_step *out, uint32_t size)
{
    const bwkb_step defaults = {.kind = BWKB_UNSET, .type = BWKB_UNSET, .level = BWKB_UNSET};
    SIZED_INIT(out, size, defaults);
}

void bwkb_economy_init(bwkb_economy *out, uint32_t size)
{
    const bwkb_economy defaults = {.size = sizeof defaults};
    SIZED_INIT(out, size, defaults);
}

int32_t bwkb_enemy_race(bwkb_game *game)
{
    return game ? infer_race(game->inference) : BWKB_UNKNOWN_RACE;
}

/* For questions that cannot fail: NONE unless the id is a unit type, a tech or an upgrade. */
static int32_t asked_item(const bwkb_game *game, int32_t kind, int32_t type)
{
    int32_t item = game ? facts_item(game->facts, kind, type) : NONE;
    return item != NONE && item < game->facts->tree_count ? item : NONE;
}

static int32_t require_tree_item(int32_t *item, bwkb *kb, int32_t kind, int32_t type, int32_t level)
{
    TRY(api_item(item, kb, kind, type, level));
    if (*item >= kb->facts->tree_count)
        return FAIL(&kb->error, BWKB_EINVAL, "%s is no unit type, tech or upgrade",
                    kb->facts->items[*item].name);
    return BWKB_OK;
}

int32_t bwkb_ever_had(bwkb_game *game, int32_t kind, int32_t type)
{
    int32_t item = asked_item(game, kind, type);
    return item != NONE && infer_status(game->inference, item) != BWKB_NOT_KNOWN;
}

int32_t bwkb_ever_seen(bwkb_game *game, int32_t kind, int32_t type)
{
    int32_t item = asked_item(game, kind, type);
    for (int32_t i = 0; item != NONE && i < game->facts->items[item].max_level; i++) {
        if (infer_status(game->inference, item + i) == BWKB_SEEN)
            return 1;
    }
    return 0;
}

int32_t bwkb_has_now(bwkb_game *game, int32_t kind, int32_t type)
{
    int32_t item = asked_item(game, kind, type);
    int32_t count = 0;
    for (int32_t i = 0; item != NONE && i < game->facts->items[item].max_level; i++)
        count += infer_census_without_copies(game->inference, item + i).now;
    return count;
}

bwkb_known describe_known(bwkb_game *game, int32_t item)
{
    const struct item *items = game->facts->items;
    struct knowledge knowledge = infer_known(game->inference, item);
    struct census census = infer_census_without_copies(game->inference, item);
    struct frame_bounds earliest = infer_earliest(game->inference, item);
    bwkb_known known = default_known;
    known.kind = items[item].kind;
    known.type = items[item].id;
    known.level = items[item].level;
    known.status = knowledge.status;
    known.first_seen = knowledge.first_seen;
    known.known_at = knowledge.known_at;
    known.started_by = knowledge.started_by;
    known.done_by = knowledge.done_by;
    known.earliest_start = earliest.started;
    known.earliest_ready = earliest.done;
    known.had = census.had;
    known.now = census.now;
    known.now_done = census.now_done;
    known.link = knowledge.link;
    known.depth = knowledge.depth;
    if (knowledge.because != NONE) {
        known.because_kind = items[knowledge.because].kind;
        known.because_type = items[knowledge.because].id;
        known.because_level = items[knowledge.because].level;
    }
    known.evidence_frame = knowledge.evidence_frame;
    known.evidence_id = knowledge.evidence_id;
    return known;
}

int32_t bwkb_known_get(bwkb_known *out, bwkb_game *game, int32_t kind, int32_t type, int32_t level)
{
    int32_t item = NONE;
    TRY(api_check_game(game, sized_valid(out)));
    TRY(require_tree_item(&item, game->kb, kind, type, level));
    bwkb_known known = describe_known(game, item);
    SIZED_WRITE(out, known);
    return BWKB_OK;
}

int32_t bwkb_known_count(bwkb_game *game)
{
    int32_t count = 0;
    for (int32_t item = 0; game && item < game->facts->tree_count; item++)
        count += infer_status(game->inference, item) != BWKB_NOT_KNOWN;
    return count;
}

int32_t bwkb_known_at(bwkb_known *out, bwkb_game *game, int32_t index)
{
    TRY(api_check_game(game, sized_valid(out)));
    for (int32_t item = 0, passed = 0; item < game->facts->tree_count; item++) {
        if (infer_status(game->inference, item) != BWKB_NOT_KNOWN && passed++ == index) {
            bwkb_known known = describe_known(game, item);
            SIZED_WRITE(out, known);
            return BWKB_OK;
        }
    }
    return FAIL(&game->kb->error, BWKB_ENOTFOUND, "there is no known item %d", (int)index);
}

int32_t bwkb_known_nth(int32_t *out_started_by, int32_t *out_done_by, bwkb_game *game, int32_t type,
                       int32_t n)
{
    int32_t item = NONE;
    TRY(api_check_game(game, true));
    TRY(api_item(&item, game->kb, BWKB_UNIT, type, 1));
    if (n < 1)
        return FAIL(&game->kb->error, BWKB_EINVAL, "units are counted from 1, not %d", (int)n);
    struct frame_bounds by = infer_nth_without_copies(game->inference, item, n);
    if (out_started_by)
        *out_started_by = by.started;
    if (out_done_by)
        *out_done_by = by.done;
    return BWKB_OK;
}

int32_t bwkb_known_changes(bwkb_game *game)
{
    return game ? infer_changes(game->inference) : 0;
}

int32_t bwkb_known_reason(const char **out, bwkb_game *game, int32_t kind, int32_t type,
                          int32_t level)
{
    int32_t item = NONE;
    TRY(api_check_game(game, out != NULL));
    TRY(require_tree_item(&item, game->kb, kind, type, level));
    *out = infer_reason(game->inference, item);
    return BWKB_OK;
}

int32_t bwkb_economy_get(bwkb_economy *out, bwkb_game *game)
{
    TRY(api_check_game(game, sized_valid(out)));
    TRY(facts_require_brood_war(game->facts, "a model of mining", &game->kb->error));
    bwkb_economy full = infer_economy(game->inference, game->survey, game->frame);
    SIZED_WRITE(out, full);
    return BWKB_OK;
}

const char *bwkb_link_name(int32_t link)
{
    static const char *const names[] = {
        "none", "start", "sighting", "order", "captured", "makes", "becomes", "required",
        "gas",  "power", "level",    "casts", "shown",    "state", "copied",  "took"};
    return link >= 0 && link < COUNT_OF(names) ? names[link] : NULL;
}

const char *bwkb_known_status_name(int32_t status)
{
    static const char *const names[] = {"unknown", "inferred", "ordered", "seen"};
    return status >= 0 && status < COUNT_OF(names) ? names[status] : NULL;
}

int32_t bwkb_missing(int32_t *out_count, bwkb_game *game, int32_t player, int32_t kind,
                     int32_t type, int32_t level)
{
    int32_t item = NONE;
    TRY(api_check_game(game, out_count != NULL));
    bwkb *kb = game->kb;
    if (player != BWKB_SELF && player != BWKB_ENEMY)
        return FAIL(&kb->error, BWKB_EINVAL, "%d is no player", (int)player);
    TRY(require_tree_item(&item, kb, kind, type, level));
    struct missing missing = infer_missing(game->inference, player, item, game->frame);
    if (!missing.possible)
        return FAIL(&kb->error, BWKB_ENOTFOUND, "%s cannot make %s",
                    player == BWKB_SELF ? "we" : "the enemy", kb->facts->items[item].name);
    infer_keep_missing(game->inference, missing);
    *out_count = missing.count;
    return BWKB_OK;
}

int32_t bwkb_missing_at(bwkb_step *out, bwkb_game *game, int32_t index)
{
    TRY(api_check_game(game, sized_valid(out)));
    const struct missing_step *kept = infer_kept_step(game->inference, index);
    if (!kept)
        return FAIL(&game->kb->error, BWKB_ENOTFOUND, "there is no step %d", (int)index);
    const struct item *item = &game->facts->items[kept->item];
    const bwkb_step step = {.kind = item->kind,
                            .type = item->id,
                            .level = item->level,
                            .count = kept->count,
                            .under_way = kept->under_way,
                            .minerals = kept->minerals,
                            .gas = kept->gas,
                            .start_in = kept->start_in,
                            .ready_in = kept->ready_in,
                            .lead = kept->lead};
    SIZED_WRITE(out, step);
    return BWKB_OK;
}
