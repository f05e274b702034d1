/* What the enemy may start, and what becomes of it. */
#include "generator/world.h"

#include "support/random.h"

enum { MOST_SUPPLY = 400, WALK_FRAMES = 900 };

static int32_t requirement_below(const struct world *world, int32_t item, const int32_t *counts)
{
    const struct item *facts = &world->items[item];
    if (item_is(facts, TRAIT_REQUIRES_PSI) && !counts[world->rules->pylon])
        return world->rules->pylon;
    if (facts->level > 1 && !counts[item - 1])
        return item - 1;
    for (int32_t i = 0; i < facts->needs.count; i++) {
        if (!counts[facts->needs.at[i]])
            return facts->needs.at[i];
    }
    return counts[facts->maker] < max32(facts->maker_count, 1) ? facts->maker : NONE;
}

int32_t absent_requirement(const struct world *world, int32_t item)
{
    int32_t refinery = world->rules->facts->races[world->race].refinery;
    if (world->items[item].gas > world->gas && !world->begun[refinery])
        return refinery;
    return requirement_below(world, item, world->begun);
}

static bool has_addon(const struct world *world, const struct body *body, int32_t type)
{
    const struct body *addon = body->addon == NONE ? NULL : &world->bodies.at[body->addon];
    return addon && addon->fate == ALIVE &&
           (type == NONE || (addon->type == type && body_is_ready(world, addon)));
}

static bool can_make(const struct world *world, const struct body *body, int32_t item)
{
    const struct item *facts = &world->items[item];
    enum making making = world->rules->lore[item].making;
    bool right_type = body->type == facts->maker ||
                      (making == RESEARCHED && body_counts_as(world, body, facts->maker));
    if (!right_type || !body_is_ready(world, body) || body->job.item != NONE ||
        (making == ATTACHED && has_addon(world, body, NONE)))
        return false;
    for (int32_t i = 0; i < facts->needs.count; i++) {
        int32_t need = facts->needs.at[i];
        if (type_is(world, need, TRAIT_ADDON) && world->items[need].maker == facts->maker &&
            !has_addon(world, body, need))
            return false;
    }
    return true;
}

static struct body *find_maker(const struct world *world, int32_t item, const struct body *other)
{
    for (int32_t i = 0; i < world->active.count; i++) {
        struct body *body = active_body(world, i);
        if (body != other && can_make(world, body, item))
            return body;
    }
    return NULL;
}

static bool base_is_taken(const struct world *world, enum place base)
{
    struct point centre = place_centre(base);
    for (int32_t i = 0; i < world->active.count; i++) {
        const struct body *body = active_body(world, i);
        if (body->fate == ALIVE && body->at.x == centre.x && body->at.y == centre.y &&
            type_is(world, body->type, TRAIT_RESOURCE_DEPOT))
            return true;
    }
    return false;
}

static struct body *find_geyser(const struct world *world)
{
    for (enum place base = MAIN; base < (enum place)ENEMY_BASES; base++) {
        struct body *geyser = &world->bodies.at[base];
        if (geyser->fate == ALIVE && geyser->type == world->rules->geyser &&
            base_is_taken(world, base))
            return geyser;
    }
    return NULL;
}

static void site_building(struct world *world, struct body *body, int32_t place)
{
    bool expands = place == NONE && type_is(world, body->type, TRAIT_RESOURCE_DEPOT);
    for (enum place base = MAIN; expands && base < (enum place)ENEMY_BASES; base++) {
        if (!base_is_taken(world, base)) {
            body->place = base;
            body->at = place_centre(base);
            return;
        }
    }
    body->place = place == NONE ? MAIN : (enum place)place;
    body->at = next_plot(world, body->place);
}

/* The tables' times are the least. Wild games often take no longer, to try bounds at their edge. */
static void begin_job(struct world *world, struct body *body, int32_t item, int32_t record,
                      int32_t was)
{
    static const int32_t animations[] = {[BWKB_ZERG] = 8, [BWKB_TERRAN] = 1, [BWKB_PROTOSS] = 71};
    const struct item *facts = &world->items[item];
    bool is_building = item_is(facts, TRAIT_BUILDING);
    int32_t pause = is_building && facts->race == BWKB_TERRAN && world->wild && one_in(world, 4)
                        ? random_below(&world->random, 3000)
                        : 0;
    int32_t animation =
        is_building && !(world->wild && one_in(world, 2)) ? animations[facts->race] : 0;
    body->job = (struct job){
        item, record, world->frame + pause, world->frame + pause + facts->frames + animation,
        was,  NONE};
}

static void start_building(struct world *world, struct body *maker, int32_t item, int32_t place)
{
    enum making making = world->rules->lore[item].making;
    bool on_geyser = type_is(world, item, TRAIT_REFINERY);
    struct body *site = on_geyser ? find_geyser(world) : maker;
    int32_t was = making == GROWN ? maker->type : NONE;
    if (making == GROWN && on_geyser)
        body_lose(world, maker, DYING);
    else if (making == GROWN)
        record_end_as(world, maker, maker->type);
    else if (!on_geyser)
        site = body_add(world, item, maker->place);
    body_become(site, item, BWKB_UNFINISHED);
    site->damage = 0;
    if (making == ATTACHED) {
        site->at = (struct point){maker->at.x + 96, maker->at.y + 16};
        maker->addon = (int32_t)(site - world->bodies.at);
    } else if (!on_geyser) {
        site->at = (struct point){0, 0};
        site_building(world, site, place);
    }
    begin_job(world, site, item, record_begin(world, item, site), was);
    site->job.drone = maker->last_record;
}

/* The exit takes no drone, money or hive, and the two ends die together. */
void start_nydus_exit(struct world *world, struct body *entrance)
{
    struct body *exit = body_add(world, entrance->type, NATURAL);
    body_become(exit, exit->type, BWKB_UNFINISHED);
    begin_job(world, exit, exit->type, record_begin(world, exit->type, exit), NONE);
    entrance->addon = (int32_t)(exit - world->bodies.at);
    exit->addon = (int32_t)(entrance - world->bodies.at);
}

static void start_morph(struct world *world, struct body *body, int32_t item)
{
    const struct lore *lore = &world->rules->lore[item];
    int32_t was = body->type;
    if (lore->making != IMPROVED)
        record_end_as(world, body, was);
    if (body->home != NONE)
        world->bodies.at[body->home].larvae--;
    body->home = NONE;
    if (lore->shell != NONE)
        record_resume_as(world, body, lore->shell);
    body_become(body, lore->shell == NONE ? item : lore->shell, BWKB_UNFINISHED);
    begin_job(world, body, item, record_begin(world, item, body),
              was == world->rules->larva ? NONE : was);
}

static void merge(struct world *world, struct body *body, struct body *partner, int32_t item)
{
    bool was_cloaked = body->flags & BWKB_CLOAKED;
    body_lose(world, partner, DYING);
    record_end_as(world, body, body->type);
    record_finish(world, record_begin(world, item, body));
    body_become(body, item, 0);
    if (was_cloaked)
        body_keep_cloak(world, body);
}

static void pay(struct world *world, int32_t minerals, int32_t gas)
{
    world->minerals -= minerals;
    world->gas -= gas;
    *(struct payment *)checked(ARRAY_ADD(world->game->payments)) =
        (struct payment){world->frame, minerals, gas};
}

static int32_t supply_for(const struct world *world, int32_t item)
{
    const struct item *facts = &world->items[item];
    if (world->rules->lore[item].making == MERGED)
        return 0;
    return facts->unit.supply * (item_is(facts, TRAIT_TWO_IN_ONE_EGG) ? 2 : 1);
}

enum attempt try_to_start(struct world *world, int32_t item, int32_t place)
{
    const struct item *facts = &world->items[item];
    enum making making = world->rules->lore[item].making;
    int32_t supply = supply_for(world, item);
    if (making == NOT_MADE || (making == RESEARCHED && world->begun[item]) || world_is_full(world))
        return POINTLESS;
    if (requirement_below(world, item, world->finished) != NONE || facts->gas > world->gas ||
        (supply && world->supply_used + supply > min32(world->supply_provided, MOST_SUPPLY)))
        return MUST_WAIT;
    if (facts->minerals > world->minerals)
        return NEEDS_MONEY;
    if (item_is(facts, TRAIT_REFINERY) && !find_geyser(world))
        return POINTLESS;
    struct body *maker = find_maker(world, item, NULL);
    struct body *partner = maker && making == MERGED ? find_maker(world, item, maker) : NULL;
    if (!maker || (making == MERGED && !partner))
        return MUST_WAIT;
    pay(world, facts->minerals, facts->gas);
    if (making == TRAINED || making == RESEARCHED)
        begin_job(world, maker, item, record_begin(world, item, NULL), NONE);
    else if (making == MERGED)
        merge(world, maker, partner, item);
    else if (making == MORPHED || making == IMPROVED)
        start_morph(world, maker, item);
    else
        start_building(world, maker, item, place);
    return STARTED;
}

static void send_out(struct world *world, struct body *body)
{
    const struct item *type = &world->items[body->type];
    if (type->unit.supply && !item_is(type, TRAIT_WORKER) && body->place != FIELD)
        body->leaves_at =
            world->frame + WALK_FRAMES / 2 + random_below(&world->random, WALK_FRAMES);
}

/* An egg's twin, or the drone that a cancelled extractor gives back: a new id with an old start. */
static void spawn_copy(struct world *world, int32_t record, int32_t type, enum place place)
{
    struct body *copy = body_spawn(world, type, place, false);
    world->game->truths.at[copy->last_record].started = world->game->truths.at[record].started;
    send_out(world, copy);
}

void finish_job(struct world *world, struct body *body)
{
    struct job job = body->job;
    const struct lore *lore = &world->rules->lore[job.item];
    body->job.item = NONE;
    record_finish(world, job.record);
    if (lore->making == RESEARCHED || job.item == world->rules->missile)
        return; /* A missile stays in its silo until it is launched. */
    if (lore->making == TRAINED) {
        body = body_add(world, job.item, body->place);
        record_attach(world, job.record, body);
    }
    if (lore->shell != NONE)
        record_end_as(world, body, lore->shell);
    body_become(body, job.item, type_is(world, job.item, TRAIT_PERMANENT_CLOAK) ? BWKB_CLOAKED : 0);
    send_out(world, body);
    if (type_is(world, job.item, TRAIT_TWO_IN_ONE_EGG))
        spawn_copy(world, job.record, job.item, body->place);
}

void cancel_job(struct world *world, struct body *body)
{
    struct job job = body->job;
    const struct item *facts = &world->items[job.item];
    const struct lore *lore = &world->rules->lore[job.item];
    if (job.item == world->rules->nydus && body->addon != NONE)
        return;
    int32_t quarters = item_is(facts, TRAIT_BUILDING) ? 3 : 4;
    pay(world, -(facts->minerals * quarters / 4), -(facts->gas * quarters / 4));
    record_end(world, job.record);
    body->job.item = NONE;
    if (lore->making == TRAINED || lore->making == RESEARCHED)
        return;
    if (job.was == NONE || item_is(facts, TRAIT_REFINERY)) {
        body_lose(world, body, DYING);
        if (job.was != NONE)
            spawn_copy(world, job.drone, job.was, body->place);
        return;
    }
    if (lore->shell != NONE)
        record_end_as(world, body, lore->shell);
    record_resume_as(world, body, job.was);
    body_become(body, job.was, 0);
}
