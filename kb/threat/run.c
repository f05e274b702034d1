/* A group of our units runs along a path in single file, past foes that stand and fire. */
#include <math.h>

#include "threat/high_ground.h"
#include "threat/threats.h"

struct runner {
    struct health health;
    int32_t x, y;
    int32_t leg;        /* the index of the point that it is heading for, */
    int32_t leg_start;  /* how many pixels of the path lie before that leg, */
    int32_t leg_length; /* and its length */
    int32_t arrives_at;
    int32_t spell_free_at; /* Spells do not stack. */
};

/* Frames count from the start of the run. */
struct dash {
    struct threats *threats;
    const struct victim *victim;
    const struct run_plan *plan;
    bwkb_run *run;
    int32_t now, frame;
    int32_t first; /* Those before it have arrived or died. */
    int32_t luck;  /* Each shot uphill adds its chance, and hits if that makes a whole. */
    int64_t damage;
    struct runner runners[BWKB_MAX_GROUP];
};

/* Point -1 is the victim's own place. */
static struct waypoint waypoint_at(const struct run_plan *plan, const struct victim *victim,
                                   int32_t point)
{
    if (point < 0)
        return (struct waypoint){victim->x, victim->y};
    return (struct waypoint){plan->xy[2 * (size_t)point], plan->xy[2 * (size_t)point + 1]};
}

int32_t run_plan_follow_ground(struct run_plan *plan, struct threats *threats,
                               const struct victim *victim)
{
    struct approaches *approaches = &threats->approaches;
    if (!approaches_update(approaches, threats->roster.sources.bases))
        return BWKB_ENOMEM;
    if (!approaches->ground || victim->altitude == ALTITUDE_AIR)
        return BWKB_OK;
    struct waypoint at = waypoint_at(plan, victim, -1);
    approaches->route.count = 0;
    for (int32_t point = 0; point < plan->count; point++)
        TRY(approach_add_leg(approaches, &at, waypoint_at(plan, victim, point)));
    plan->xy = approaches->route.at;
    plan->count = approaches->route.count / 2;
    return BWKB_OK;
}

/* Units travel true distances, not the game's approximation. */
static int32_t length_of_leg(const struct run_plan *plan, const struct victim *victim, int32_t leg)
{
    struct waypoint from = waypoint_at(plan, victim, leg - 1);
    struct waypoint to = waypoint_at(plan, victim, leg);
    int32_t square = (to.x - from.x) * (to.x - from.x) + (to.y - from.y) * (to.y - from.y);
    return (int32_t)(sqrt(square) + 0.5);
}

static int64_t length_of_path(const struct run_plan *plan, const struct victim *victim)
{
    int64_t length = 0;
    for (int32_t leg = 0; leg < plan->count; leg++)
        length += length_of_leg(plan, victim, leg);
    return length;
}

static int64_t frames_to_travel(const struct victim *victim, int64_t pixels)
{
    return (pixels * FINE + victim->speed - 1) / victim->speed;
}

int64_t run_plan_frames(const struct run_plan *plan, const struct victim *victim)
{
    return frames_to_travel(victim, length_of_path(plan, victim) +
                                        (int64_t)(plan->group - 1) * plan->spacing);
}

static bool is_running(const struct dash *dash, const struct runner *runner)
{
    return runner->health.hp > 0 && dash->frame < runner->arrives_at;
}

static struct box runner_box(const struct dash *dash, const struct runner *runner)
{
    return box_moved(dash->victim->extent, runner->x, runner->y);
}

static void move_runners(struct dash *dash)
{
    const struct run_plan *plan = dash->plan;
    int32_t lead = (int32_t)((int64_t)dash->frame * dash->victim->speed / FINE);
    for (int32_t i = dash->first; i < plan->group; i++) {
        struct runner *runner = &dash->runners[i];
        int32_t travelled = lead - i * plan->spacing;
        if (travelled <= 0 || !is_running(dash, runner))
            continue;
        while (travelled >= runner->leg_start + runner->leg_length) {
            runner->leg_start += runner->leg_length;
            runner->leg_length = length_of_leg(plan, dash->victim, ++runner->leg);
        }
        struct waypoint from = waypoint_at(plan, dash->victim, runner->leg - 1);
        struct waypoint to = waypoint_at(plan, dash->victim, runner->leg);
        int32_t along = travelled - runner->leg_start;
        runner->x = from.x + (to.x - from.x) * along / runner->leg_length;
        runner->y = from.y + (to.y - from.y) * along / runner->leg_length;
    }
}

/* The next frame at which a runner can be within `range` of the foe. */
static int32_t next_possible_frame(const struct dash *dash, const struct foe *foe, int32_t range)
{
    enum { ROUNDING_PIXELS = 4 };
    int32_t gap = MAP_MAX_PIXELS;
    for (int32_t i = dash->first; i < dash->plan->group; i++) {
        if (is_running(dash, &dash->runners[i]))
            gap = min32(gap, widest_gap(foe_box(foe), runner_box(dash, &dash->runners[i])));
    }
    gap -= range + dash->victim->margin + ROUNDING_PIXELS;
    return dash->frame + max32(1, max32(gap, 0) * FINE / dash->victim->speed);
}

static bool is_watched_by(const struct dash *dash, const struct runner *runner,
                          const struct foe *foe)
{
    return dash->now + dash->frame < foe->ends_at &&
           box_distance(foe_box(foe), runner_box(dash, runner)) <=
               foe->detection + dash->victim->margin;
}

static bool can_be_shot(const struct dash *dash, const struct runner *runner, const struct foe *foe)
{
    const struct victim *victim = dash->victim;
    int32_t distance = box_distance(foe_box(foe), runner_box(dash, runner));
    if (!is_running(dash, runner) ||
        pixels_out_of_range(&foe->attacks[victim->altitude], victim->margin, distance))
        return false;
    bool detected = false;
    for (int32_t i = 0; i < dash->threats->watchers.count && !detected; i++)
        detected = is_watched_by(dash, runner, dash->threats->watchers.at[i].foe);
    return victim_is_open_to(victim, foe, detected);
}

static void hurt_runner(struct dash *dash, struct runner *runner, const struct attack *attack,
                        int32_t ring)
{
    struct health *health = &runner->health;
    int32_t before = health->hp + health->shields;
    deal_hits(health, dash->victim, attack, ring);
    dash->damage += before - health->hp - health->shields;
    if (health->hp > 0)
        return;
    dash->run->first_death = min32(dash->run->first_death, dash->frame);
    dash->run->frames = dash->frame;
}

/* The misses are spread evenly, so that a run has one answer. */
static bool shot_misses(struct dash *dash, const struct gunner *gunner, const struct runner *target)
{
    if (!shoots_uphill(&dash->threats->roster.sources, gunner->unit, dash->victim, target->x,
                       target->y))
        return false;
    dash->luck = dash->luck % FINE + UPHILL_HITS;
    return dash->luck < FINE;
}

/* Gives whether there was anyone to shoot at. */
static bool shoot_foremost(struct dash *dash, const struct gunner *gunner,
                           const struct attack *attack)
{
    struct runner *end = dash->runners + dash->plan->group;
    struct runner *target = dash->runners + dash->first;
    while (target < end && !can_be_shot(dash, target, gunner->foe))
        target++;
    if (target == end)
        return false;
    int32_t target_ring =
        shot_misses(dash, gunner, target) ? ring_of_miss(attack, dash->victim) : 0;
    if (target_ring != NONE)
        hurt_runner(dash, target, attack, target_ring);
    struct box impact = {target->x, target->y, target->x, target->y};
    for (struct runner *other = dash->runners + dash->first; other < end; other++) {
        if (!attack_splashes(attack) || other == target || !is_running(dash, other))
            continue;
        int32_t ring =
            splash_ring(attack, dash->victim, box_distance(impact, runner_box(dash, other)));
        if (ring != NONE)
            hurt_runner(dash, other, attack, ring);
    }
    return true;
}

static void work_spell(struct dash *dash, const struct foe *foe, const struct attack *attack)
{
    for (int32_t i = dash->first; i < dash->plan->group; i++) {
        struct runner *runner = &dash->runners[i];
        if (dash->frame < runner->spell_free_at || !can_be_shot(dash, runner, foe))
            continue;
        runner->spell_free_at = dash->frame + attack->cooldown;
        dash->run->attacks++;
        hurt_runner(dash, runner, attack, 0);
    }
}

/* Each gives the frame of the foe's next turn. */
static int32_t take_gunner_turn(struct dash *dash, const struct gunner *gunner)
{
    const struct foe *foe = gunner->foe;
    const struct attack *attack = &foe->attacks[dash->victim->altitude];
    int32_t shots = 0;
    if (dash->now + dash->frame >= foe->ends_at)
        return BWKB_NEVER;
    if (foe->kind == FOE_SPELL)
        work_spell(dash, foe, attack);
    while (foe->kind != FOE_SPELL && shots < foe->crew && shoot_foremost(dash, gunner, attack))
        shots++;
    if (!shots)
        return next_possible_frame(dash, foe, attack->range);
    dash->run->attacks++;
    return gunner->once ? BWKB_NEVER : dash->frame + attack->cooldown;
}

static int32_t take_watcher_turn(struct dash *dash, const struct foe *foe)
{
    for (int32_t i = dash->first; i < dash->plan->group && !dash->run->detected; i++) {
        const struct runner *runner = &dash->runners[i];
        dash->run->detected = is_running(dash, runner) && is_watched_by(dash, runner, foe);
    }
    return dash->run->detected ? BWKB_NEVER : next_possible_frame(dash, foe, foe->detection);
}

/* Gives the next frame at which anything can happen. */
static int32_t play_dash_frame(struct dash *dash)
{
    struct threats *threats = dash->threats;
    int32_t next = BWKB_NEVER;
    move_runners(dash);
    for (int32_t i = 0; i < threats->watchers.count; i++) {
        struct gunner *watcher = &threats->watchers.at[i];
        if (watcher->next_look <= dash->frame)
            watcher->next_look = take_watcher_turn(dash, watcher->foe);
        next = min32(next, watcher->next_look);
    }
    for (int32_t i = 0; i < threats->gunners.count; i++) {
        struct gunner *gunner = &threats->gunners.at[i];
        if (gunner->next_look <= dash->frame)
            gunner->next_look = take_gunner_turn(dash, gunner);
        next = min32(next, gunner->next_look);
    }
    while (dash->first < dash->plan->group && !is_running(dash, &dash->runners[dash->first]))
        dash->first++;
    return next;
}

/* All that the victim's box and margin sweep over. */
static struct box bounds_of_run(const struct run_plan *plan, const struct victim *victim)
{
    struct box bounds = {INT32_MAX, INT32_MAX, 0, 0};
    for (int32_t point = -1; point < plan->count; point++) {
        struct waypoint at = waypoint_at(plan, victim, point);
        struct box box = box_moved(victim->extent, at.x, at.y);
        bounds = (struct box){min32(bounds.left, box.left), min32(bounds.top, box.top),
                              max32(bounds.right, box.right), max32(bounds.bottom, box.bottom)};
    }
    return bounds;
}

static void line_up_foes(struct dash *dash)
{
    struct threats *threats = dash->threats;
    const struct roster *roster = &threats->roster;
    const struct victim *victim = dash->victim;
    struct box bounds = bounds_of_run(dash->plan, victim);
    threats->gunners.count = threats->watchers.count = 0;
    for (int32_t i = 0; i < roster->present.count; i++) {
        int32_t index = roster->present.at[i];
        const struct foe *foe = &roster->foes.at[index];
        const struct attack *attack = &foe->attacks[victim->altitude];
        const struct unit *unit = foe_unit(&roster->sources, index);
        int32_t gap = max32(widest_gap(foe_box(foe), bounds) - victim->margin, 0);
        if (foe->counts && victim->cloaked && gap <= foe->detection)
            threats->watchers.at[threats->watchers.count++] = (struct gunner){.foe = foe};
        if (foe->counts && foe->in_stance && attack->weapon != NONE && gap <= attack->range)
            threats->gunners.at[threats->gunners.count++] =
                (struct gunner){foe, foe_loaded_at(&roster->sources, index, dash->now) - dash->now,
                                unit && roster->sources.combat->types[unit->type].once, unit};
    }
}

static void count_arrivals(struct dash *dash)
{
    bwkb_run *run = dash->run;
    struct health best = {0};
    for (int32_t i = 0; i < dash->plan->group; i++) {
        const struct runner *runner = &dash->runners[i];
        if (runner->health.hp <= 0)
            continue;
        run->arrivals++;
        run->frames = max32(run->frames, runner->arrives_at);
        if (runner->health.hp + runner->health.shields > best.hp + best.shields)
            best = runner->health;
    }
    run->hp = (best.hp + FINE - 1) / FINE;
    run->shields = (best.shields + FINE - 1) / FINE;
    run->damage = (double)dash->damage / FINE;
}

bool threats_run_by(bwkb_run *run, struct threats *threats, const struct victim *victim,
                    const struct run_plan *plan, int32_t now)
{
    if (!roster_update(&threats->roster, now) ||
        !ARRAY_RESERVE(threats->gunners, threats->roster.present.capacity) ||
        !ARRAY_RESERVE(threats->watchers, threats->roster.present.capacity))
        return false;
    struct dash dash = {.threats = threats,
                        .victim = victim,
                        .plan = plan,
                        .run = run,
                        .now = now,
                        .luck = FINE / 2};
    int64_t length = length_of_path(plan, victim);
    for (int32_t i = 0; i < plan->group; i++) {
        int64_t frames = frames_to_travel(victim, length + (int64_t)i * plan->spacing);
        dash.runners[i] = (struct runner){.health = victim->health,
                                          .x = victim->x,
                                          .y = victim->y,
                                          .leg = -1,
                                          .arrives_at = (int32_t)frames};
    }
    *run = (bwkb_run){.first_death = BWKB_NEVER, .detected = victim->revealed};
    line_up_foes(&dash);
    while (dash.first < plan->group && dash.frame < dash.runners[plan->group - 1].arrives_at)
        dash.frame = play_dash_frame(&dash);
    count_arrivals(&dash);
    return true;
}
