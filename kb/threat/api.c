/* The public calls about threats. */
#include "map/api.h"
#include "events/format.h"
#include "threat/threats.h"

enum { TARGET_MAX_POINTS = 1000000, TARGET_MAX_SPORES = 255 };

static const bwkb_target default_target = {.size = sizeof(bwkb_target),
                                           .type = BWKB_UNSET,
                                           .x = BWKB_UNSET,
                                           .y = BWKB_UNSET,
                                           .hp = BWKB_UNSET,
                                           .shields = BWKB_UNSET};

void bwkb_grid_init(bwkb_grid *out, uint32_t size)
{
    static const bwkb_grid defaults = {.size = sizeof defaults};
    SIZED_INIT(out, size, defaults);
}

void bwkb_target_init(bwkb_target *out, uint32_t size)
{
    SIZED_INIT(out, size, default_target);
}

void bwkb_danger_init(bwkb_danger *out, uint32_t size)
{
    static const bwkb_danger defaults = {.first_shot = BWKB_NEVER};
    SIZED_INIT(out, size, defaults);
}

void bwkb_attacker_init(bwkb_attacker *out, uint32_t size)
{
    static const bwkb_attacker defaults = {
        .id = BWKB_UNSET, .type = BWKB_UNSET, .weapon = BWKB_UNSET, .next_shot = BWKB_NEVER};
    SIZED_INIT(out, size, defaults);
}

void bwkb_run_init(bwkb_run *out, uint32_t size)
{
    static const bwkb_run defaults = {.first_death = BWKB_NEVER};
    SIZED_INIT(out, size, defaults);
}

static int32_t check_threat_number(bwkb_game *game, const char *what, int32_t value, int32_t low,
                                   int32_t high)
{
    if (value >= low && value <= high)
        return BWKB_OK;
    return FAIL(&game->kb->error, BWKB_EINVAL, "%s must be from %d to %d, not %d", what, (int)low,
                (int)high, (int)value);
}

static int32_t check_has_threats(bwkb_game *game)
{
    return facts_require_brood_war(game->facts, "threats", &game->kb->error);
}

static int32_t check_layer(bwkb_game *game, int32_t layer, int32_t margin)
{
    TRY(check_has_threats(game));
    TRY(check_threat_number(game, "a layer", layer, 0, LAYER_COUNT - 1));
    return check_threat_number(game, "a margin", margin, 0, BWKB_MAX_MARGIN);
}

static int32_t check_threat_place(bwkb_game *game, int32_t x, int32_t y)
{
    TRY(check_threat_number(game, "x", x, 0, game->threats->width - 1));
    return check_threat_number(game, "y", y, 0, game->threats->height - 1);
}

int32_t bwkb_threat_at_many(int32_t *out, bwkb_game *game, int32_t layer, int32_t margin,
                            const int32_t *xy, int32_t count)
{
    TRY(api_check_game(game, count == 0 || (out && xy)));
    TRY(check_layer(game, layer, margin));
    TRY(check_threat_number(game, "a count", count, 0, INT32_MAX / 2));
    struct layer_question question = {game->frame, layer, margin};
    if (!threats_sum_points(out, game->threats, &question, xy, count))
        return FAIL_MEMORY(&game->kb->error);
    return BWKB_OK;
}

static inline int32_t read_point(int32_t *out, const struct point_reader *reader, int32_t x,
                                 int32_t y)
{
    if (!job_covers(&reader->job, x, y)) {
        *out = 0;
        return BWKB_OK;
    }
    return reader->sum(out, &reader->job, x, y);
}

static NOT_INLINED int32_t prepare_and_read_point(int32_t *out, bwkb_game *game, int32_t layer,
                                                  int32_t margin, int32_t x, int32_t y)
{
    TRY(api_check_game(game, out));
    TRY(check_layer(game, layer, margin));
    struct layer_question question = {game->frame, layer, margin};
    if (!threats_prepare_reader(game->threats, &question))
        return FAIL_MEMORY(&game->kb->error);
    return read_point(out, game->threats->ready[layer], x, y);
}

/* Bots call this most, so a question like the last about its layer goes straight to a kernel. */
int32_t bwkb_threat_at(int32_t *out, bwkb_game *game, int32_t layer, int32_t margin, int32_t x,
                       int32_t y)
{
    const struct point_reader *reader =
        game && (uint32_t)layer < LAYER_COUNT ? game->threats->ready[layer] : NULL;
    if (!reader || !out || margin != reader->job.margin)
        return prepare_and_read_point(out, game, layer, margin, x, y);
    return read_point(out, reader, x, y);
}

int32_t bwkb_threat_grid(bwkb_grid *out, bwkb_game *game, int32_t layer, int32_t margin,
                         int32_t left, int32_t top, int32_t right, int32_t bottom)
{
    TRY(api_check_game(game, sized_valid(out)));
    TRY(check_layer(game, layer, margin));
    if (left > right || top > bottom)
        return FAIL(&game->kb->error, BWKB_EINVAL, "the rectangle ends before it starts");
    struct layer_question question = {game->frame, layer, margin};
    if (!threats_fill_grid(game->threats, &question, (struct box){left, top, right, bottom}))
        return FAIL_MEMORY(&game->kb->error);
    const struct threat_grid *grid = &game->threats->grids[layer];
    bwkb_grid answer = {sizeof answer, grid->columns, grid->rows, grid->stride, grid->cells};
    SIZED_WRITE(out, answer);
    return BWKB_OK;
}

static int32_t read_victim(struct victim *victim, bwkb_game *game, const bwkb_target *given)
{
    bwkb_target target = default_target;
    int32_t item = NONE;
    SIZED_READ(target, given);
    TRY(check_has_threats(game));
    TRY(api_item(&item, game->kb, BWKB_UNIT, target.type, 1));
    TRY(check_threat_place(game, target.x, target.y));
    if (target.hp != BWKB_UNSET)
        TRY(check_threat_number(game, "hp", target.hp, 1, TARGET_MAX_POINTS));
    if (target.shields != BWKB_UNSET)
        TRY(check_threat_number(game, "shields", target.shields, 0, TARGET_MAX_POINTS));
    TRY(check_threat_number(game, "a matrix", target.matrix, 0, TARGET_MAX_POINTS));
    TRY(check_threat_number(game, "acid spores", target.acid_spores, 0, TARGET_MAX_SPORES));
    TRY(check_threat_number(game, "a margin", target.margin, 0, BWKB_MAX_MARGIN));
    if (target.flags & ~(uint32_t)ALL_SIGHTING_FLAGS)
        return FAIL(&game->kb->error, BWKB_EINVAL, "the target has unknown flags");
    *victim = victim_of(game->kb->combat, &game->threats->own_upgrades, item, &target);
    return BWKB_OK;
}

static int32_t answer_danger(bwkb_danger *out, bwkb_game *game, const bwkb_target *target,
                             int32_t by)
{
    struct victim victim;
    bwkb_danger danger;
    TRY(api_check_game(game, sized_valid(out) && sized_valid(target)));
    TRY(read_victim(&victim, game, target));
    if (!threats_find_danger(&danger, game->threats, &victim, game->frame, by))
        return FAIL_MEMORY(&game->kb->error);
    SIZED_WRITE(out, danger);
    return BWKB_OK;
}

int32_t bwkb_danger_now(bwkb_danger *out, bwkb_game *game, const bwkb_target *target)
{
    return answer_danger(out, game, target, NONE);
}

int32_t bwkb_danger_by(bwkb_danger *out, bwkb_game *game, const bwkb_target *target, int32_t frame)
{
    TRY(api_check_game(game, true));
    TRY(check_threat_number(game, "the frame", frame, game->frame, BWKB_NEVER));
    return answer_danger(out, game, target, frame);
}

int32_t bwkb_attacker_at(bwkb_attacker *out, bwkb_game *game, int32_t index)
{
    TRY(api_check_game(game, sized_valid(out)));
    if (index < 0 || index >= game->threats->attackers.count)
        return FAIL(&game->kb->error, BWKB_ENOTFOUND, "there is no attacker %d", (int)index);
    SIZED_WRITE(out, game->threats->attackers.at[index]);
    return BWKB_OK;
}

static int32_t check_run_length(bwkb_game *game, const struct run_plan *plan,
                                const struct victim *victim)
{
    if (run_plan_frames(plan, victim) <= BWKB_MAX_RUN_FRAMES)
        return BWKB_OK;
    return FAIL(&game->kb->error, BWKB_ELIMIT, "the run takes more than the limit of %d frames",
                BWKB_MAX_RUN_FRAMES);
}

static int32_t check_run_plan(bwkb_game *game, const struct run_plan *plan,
                              const struct victim *victim)
{
    struct error *error = &game->kb->error;
    if (plan->group > BWKB_MAX_GROUP)
        return FAIL(error, BWKB_ELIMIT, "a group of more than the limit of %d", BWKB_MAX_GROUP);
    TRY(check_threat_number(game, "a group", plan->group, 1, BWKB_MAX_GROUP));
    TRY(check_threat_number(game, "the spacing", plan->spacing, 0, MAP_MAX_PIXELS));
    TRY(check_threat_number(game, "a count", plan->count, 1, INT32_MAX / 2));
    for (const int32_t *point = plan->xy; point < plan->xy + 2 * (size_t)plan->count; point += 2)
        TRY(check_threat_place(game, point[0], point[1]));
    if (victim->speed == 0)
        return FAIL(error, BWKB_EINVAL, "the target cannot move");
    return check_run_length(game, plan, victim);
}

int32_t bwkb_run_by(bwkb_run *out, bwkb_game *game, const bwkb_target *target, const int32_t *xy,
                    int32_t count, int32_t group, int32_t spacing)
{
    struct run_plan plan = {xy, count, group, spacing};
    struct victim victim;
    bwkb_run run = {.first_death = BWKB_NEVER, .blocked = 1};
    TRY(api_check_game(game, sized_valid(out) && sized_valid(target) && xy));
    TRY(read_victim(&victim, game, target));
    TRY(check_run_plan(game, &plan, &victim));
    int32_t way = run_plan_follow_ground(&plan, game->threats, &victim);
    if (plan.xy != xy)
        TRY(check_run_length(game, &plan, &victim));
    if (way == BWKB_ENOMEM ||
        (way == BWKB_OK && !threats_run_by(&run, game->threats, &victim, &plan, game->frame)))
        return FAIL_MEMORY(&game->kb->error);
    SIZED_WRITE(out, run);
    return BWKB_OK;
}
