/* What we get to see. The scout's luck is a hash of the place and the time, so that it takes
 * nothing from the enemy's dice, and better scouting only ever adds to it. */
#include <math.h>

#include "generator/world.h"

enum luck { LUCK_VISIT, LUCK_WHOLE, LUCK_BODY, LUCK_FIRST_SCOUT };

bwkb_event *emit(struct world *world, int32_t what)
{
    bwkb_event *event = checked(ARRAY_ADD(world->game->events));
    bwkb_event_init(event, sizeof *event);
    event->what = what;
    event->frame = world->frame;
    return event;
}

static double luck_at(const struct world *world, enum luck luck, int32_t subject, int32_t window)
{
    struct random random = {world->scout_seed ^ (uint64_t)luck << 60 ^ (uint64_t)subject << 30 ^
                            (uint64_t)window};
    return random_real(&random);
}

static double luck_now(const struct world *world, enum luck luck, int32_t subject)
{
    return luck_at(world, luck, subject, world->frame / SCOUT_WINDOW);
}

/* A worker looks at the main and the natural some time from 1:50 to 2:40, for half a minute. */
static bool visits(const struct world *world, enum place place)
{
    int32_t arrival = 11 + (int32_t)(6 * luck_at(world, LUCK_FIRST_SCOUT, 0, 0));
    int32_t since = world->frame / SCOUT_WINDOW - arrival;
    double chance = world->scouting * world->scouting;
    if (since < 0 || place > NATURAL)
        chance *= since < 0 ? chance * chance * chance : world->scouting;
    else if (since < 3)
        chance = sqrt(world->scouting);
    return luck_now(world, LUCK_VISIT, (int32_t)place) < chance;
}

static bool sees_whole(const struct world *world, enum place place)
{
    return luck_now(world, LUCK_WHOLE, (int32_t)place) < sqrt(world->scouting);
}

bool scout_sees(const struct world *world, const struct body *body)
{
    if (body->place >= OUR_NATURAL) {
        double chance = world->scouting * (body->place == PROXY ? world->scouting : 1);
        return luck_now(world, LUCK_BODY, body->id) < chance;
    }
    return visits(world, body->place) &&
           (sees_whole(world, body->place) || type_is(world, body->type, TRAIT_RESOURCE_DEPOT) ||
            luck_now(world, LUCK_BODY, body->id) < 0.5);
}

/* A building begins with a tenth of its points and gains the rest evenly, in 1/256. A refinery or
 * an add-on has been worked on by the time that it shows. */
static int32_t hit_points(const struct world *world, const struct body *body)
{
    const struct item *type = &world->items[body->type];
    enum making making = world->rules->lore[body->type].making;
    int32_t full = type->unit.hp * 256;
    int32_t points = full;
    if ((body->flags & BWKB_UNFINISHED) && (making == IMPROVED || making == MORPHED)) {
        points = world->items[type->maker].unit.hp * 256;
    } else if ((body->flags & BWKB_UNFINISHED) && item_is(type, TRAIT_BUILDING)) {
        int32_t rate = (full - full / 10 + type->frames - 1) / type->frames;
        int32_t ahead = item_is(type, TRAIT_REFINERY) || item_is(type, TRAIT_ADDON) ? 2 : 0;
        int32_t work = clamp32(world->frame - body->job.working_from + ahead, 0, type->frames);
        points = min32(full / 10 + rate * work, full);
    }
    return (points / 100 * (100 - body->damage) + points % 100 + 255) / 256;
}

static void report_sighting(struct world *world, const struct body *body)
{
    enum { EXTRA_ENERGY = 50 };
    const struct item *type = &world->items[body->type];
    int32_t upgrade = world->rules->lore[body->type].energy_upgrade;
    bwkb_event *event = emit(world, BWKB_EVENT_SEE);
    event->id = body->id;
    event->kind = BWKB_UNIT;
    event->type = type->id;
    event->x = body->at.x;
    event->y = body->at.y;
    event->flags = body->unmarked ? body->flags & ~(uint32_t)BWKB_HALLUCINATION : body->flags;
    records_reveal(world, body);
    if (body->type == world->rules->geyser)
        return;
    event->hp = hit_points(world, body);
    if (world->wild && upgrade != NONE && !(body->flags & BWKB_HALLUCINATION))
        event->energy = type->unit.energy + (world->finished[upgrade] ? EXTRA_ENERGY : 0);
}

/* Gives whether there is nothing more to tell of the body. */
static bool report_loss(struct world *world, struct body *body)
{
    bool seen = scout_sees(world, body);
    bool witnessed = seen && body->in_sight;
    bool has_place = body->seen_as != NONE && type_is(world, body->seen_as, TRAIT_BUILDING) &&
                     !type_is(world, body->seen_as, TRAIT_RESOURCE_CONTAINER);
    bool found_empty = seen && has_place && body->fate == DEAD;
    if (body->in_sight)
        emit(world, witnessed ? BWKB_EVENT_DESTROY : BWKB_EVENT_HIDE)->id = body->id;
    else if (found_empty)
        emit(world, BWKB_EVENT_VACATE)->id = body->id;
    /* A building that can fly may only have left its place. */
    if (witnessed || (found_empty && !type_is(world, body->seen_as, TRAIT_FLYING_BUILDING)))
        records_reveal(world, body);
    body->fate = DEAD;
    body->in_sight = false;
    return witnessed || found_empty || !has_place;
}

static void report_body(struct world *world, struct body *body)
{
    bool was_in_sight = body->in_sight;
    body->in_sight = scout_sees(world, body);
    body->seen_as = body->in_sight ? body->type : body->seen_as;
    if (body->in_sight)
        report_sighting(world, body);
    else if (was_in_sight)
        emit(world, BWKB_EVENT_HIDE)->id = body->id;
}

static void report_lone_addon(struct world *world, struct body *addon)
{
    if (addon->seen_as != NONE && scout_sees(world, addon)) {
        emit(world, BWKB_EVENT_VACATE)->id = addon->id;
        records_reveal(world, addon);
        addon->seen_as = NONE;
    } else if (addon->in_sight) {
        emit(world, BWKB_EVENT_HIDE)->id = addon->id;
    }
    addon->in_sight = false;
}

void scout_report(struct world *world)
{
    bool new_window = world->frame % SCOUT_WINDOW == 0;
    for (int32_t i = 0; new_window && i < world->lost.count; i++) {
        if (report_loss(world, &world->bodies.at[world->lost.at[i]]))
            world->lost.at[i--] = world->lost.at[--world->lost.count];
    }
    int32_t kept = 0;
    for (int32_t i = 0; i < world->active.count; i++) {
        struct body *body = active_body(world, i);
        bool dies = body->fate == DYING;
        bool told = dies && report_loss(world, body);
        if (dies && type_is(world, body->type, TRAIT_REFINERY)) {
            body->fate = ALIVE;
            body_become(body, world->rules->geyser, 0);
        } else if (dies) {
            if (!told)
                *(int32_t *)checked(ARRAY_ADD(world->lost)) = world->active.at[i];
            continue;
        } else if (body->fate == ALIVE && (body->changed || new_window)) {
            report_body(world, body);
        } else if (body->fate == ALONE) {
            report_lone_addon(world, body);
        }
        body->changed = false;
        world->active.at[kept++] = world->active.at[i];
    }
    world->active.count = kept;
    for (enum place base = MAIN; new_window && base < (enum place)ENEMY_BASES; base++) {
        if (!visits(world, base))
            continue;
        bwkb_event *event = emit(world, BWKB_EVENT_SCOUT);
        event->id = (int32_t)base;
        event->flags = sees_whole(world, base) ? BWKB_SCOUT_WHOLE : 0;
    }
}
