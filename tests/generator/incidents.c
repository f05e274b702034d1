/* Losses, cancels and captures. */
#include "generator/world.h"

#include "support/random.h"

static struct body *any_body(struct world *world)
{
    return active_body(world, random_below(&world->random, world->active.count));
}

static void report_capture(struct world *world, struct body *body, int32_t type, int32_t by)
{
    if (by == BWKB_ENEMY && world->captures_unreported)
        return;
    bwkb_event *event = emit(world, BWKB_EVENT_CAPTURE);
    event->id = body->id;
    event->kind = BWKB_UNIT;
    event->type = world->items[type].id;
    event->amount = by;
    body->in_sight = by == BWKB_ENEMY;
}

/* What a captured unit can use may come with it, if we had it. Levels never do. */
static void pass_on_research(struct world *world, int32_t type)
{
    const struct generator *rules = world->rules;
    for (int32_t i = 0; i < rules->lore[type].abilities.count; i++) {
        int32_t item = rules->lore[type].abilities.at[i];
        bool passes = rules->lore[item].making == RESEARCHED && world->items[item].max_level == 1 &&
                      !(type == rules->lurker && item == rules->burrowing);
        if (passes && !world->begun[item] && one_in(world, 2))
            record_captured(world, record_begin(world, item, NULL));
    }
}

static int32_t pick_type_of_ours(struct world *world, int32_t room)
{
    const struct facts *facts = world->rules->facts;
    if (one_in(world, 3))
        return facts->races[world->self_race].worker;
    for (;;) {
        int32_t type = random_below(&world->random, facts->unit_count);
        if (world->rules->lore[type].capturable && world->items[type].race == world->self_race &&
            world->items[type].unit.space <= room)
            return type;
    }
}

static struct body *take_over(struct world *world, int32_t type)
{
    const struct generator *rules = world->rules;
    struct body *body = body_spawn(world, type, FIELD, true);
    if (type == rules->sieged_tank) {
        record_captured(world, record_begin(world, rules->tank, body));
        if (!world->finished[rules->siege])
            record_captured(world, record_begin(world, rules->siege, NULL));
    }
    if (world->self_race == BWKB_PROTOSS && type != rules->arbiter && one_in(world, 4))
        body_keep_cloak(world, body); /* It was under our arbiter. */
    pass_on_research(world, type);
    for (int32_t load = 0; load < rules->facts->unit_count; load++) {
        if (rules->lore[load].making == TRAINED && world->items[load].maker == type)
            body_spawn(world, load, FIELD, true); /* a carrier's interceptor or a reaver's scarab */
    }
    return body;
}

static bool take_back(struct world *world)
{
    for (int32_t i = 0; i < world->active.count; i++) {
        struct body *body = active_body(world, i);
        if (body->fate != OURS || body->changed || !world->rules->lore[body->type].capturable)
            continue;
        body->fate = ALIVE;
        if (body->type == world->rules->sieged_tank)
            record_resume_as(world, body, world->rules->tank);
        record_resume_as(world, body, body->type);
        pass_on_research(world, body->type);
        report_capture(world, body, body->type, BWKB_ENEMY);
        body->changed = true;
        return true;
    }
    return false;
}

void capture_one_of_ours(struct world *world)
{
    if (one_in(world, 2) && take_back(world))
        return;
    int32_t type = pick_type_of_ours(world, INT32_MAX);
    report_capture(world, take_over(world, type), type, BWKB_ENEMY);
    for (int32_t room = world->items[type].unit.space_provided; room > 0 && !one_in(world, 3);) {
        int32_t cargo = pick_type_of_ours(world, room);
        room -= world->items[cargo].unit.space;
        take_over(world, cargo);
    }
}

static void capture_one_of_theirs(struct world *world, struct body *body)
{
    const struct generator *rules = world->rules;
    bool infests =
        world->self_race == BWKB_ZERG && body->type == rules->facts->races[BWKB_TERRAN].depot;
    bool controls = world->self_race == BWKB_PROTOSS && rules->lore[body->type].capturable;
    if (body->changed || (!infests && !controls))
        return;
    report_capture(world, body, infests ? rules->infested_center : body->type, BWKB_SELF);
    records_reveal(world, body);
    body_lose(world, body, OURS);
    records_reveal(world, body);
}

/* In a Terran mirror, a building that lands beside one of our add-ons takes it. */
static void adopt_addon(struct world *world, struct body *parent)
{
    for (int32_t type = 0; parent->addon == NONE && type < world->rules->facts->unit_count;
         type++) {
        if (world->rules->lore[type].making != ATTACHED ||
            world->items[type].maker != parent->type || one_in(world, 2))
            continue;
        struct body *addon = body_spawn(world, type, parent->place, true);
        parent->addon = (int32_t)(addon - world->bodies.at);
        report_capture(world, addon, type, BWKB_ENEMY);
    }
}

/* The building lifts off from its add-on, or lands beside it again. */
static void leave_or_rejoin_addon(struct world *world, const struct body *parent)
{
    struct body *addon = &world->bodies.at[parent->addon];
    if (addon->fate == ALONE) {
        addon->fate = ALIVE;
        addon->changed = true;
        record_resume_as(world, addon, addon->type);
    } else if (body_is_ready(world, addon) && parent->job.item == NONE && !addon->changed) {
        body_lose(world, addon, ALONE);
    }
}

static void change_an_owner(struct world *world, struct body *body)
{
    const struct generator *rules = world->rules;
    if (world->self_race != BWKB_TERRAN)
        capture_one_of_theirs(world, body);
    else if (world->race == BWKB_TERRAN)
        adopt_addon(world, body);
    else if (world->race == BWKB_ZERG && world->finished[rules->queen])
        report_capture(world, body_spawn(world, rules->infested_center, OUR_NATURAL, false),
                       rules->infested_center, BWKB_ENEMY);
}

static void cause_wild_incidents(struct world *world)
{
    enum { FIRST_CAPTURE = 8000, SAFE_SIZE = 20 };
    struct body *body = any_body(world);
    if (body->fate != ALIVE || body->type == world->rules->geyser)
        return;
    if (body->job.item != NONE && one_in(world, 6))
        cancel_job(world, body);
    else if (one_in(world, world->active.count < SAFE_SIZE ? 40 : 5))
        body_lose(world, body, DYING);
    else if (body->addon != NONE && type_is(world, body->type, TRAIT_FLYING_BUILDING))
        leave_or_rejoin_addon(world, body);
    else if (one_in(world, 10))
        body->damage = random_below(&world->random, 60);
    else if (body_is_ready(world, body) && world->frame > FIRST_CAPTURE && one_in(world, 30))
        change_an_owner(world, body);
    if (world->finished[world->rules->mind_control] && world->finished[world->rules->dark_archon] &&
        one_in(world, 25))
        capture_one_of_ours(world);
}

void cause_incidents(struct world *world)
{
    if (world_is_full(world))
        return;
    struct body *body = any_body(world);
    if (body_is_ready(world, body) &&
        (world->wild || body->place == FIELD || type_is(world, body->type, TRAIT_SPELLCASTER)))
        use_ability(world, body);
    if (world->wild)
        cause_wild_incidents(world);
    else if (body->fate == ALIVE && body->place == FIELD && one_in(world, 8))
        body_lose(world, body, DYING);
}
