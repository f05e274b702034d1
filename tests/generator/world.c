/* The enemy's bodies, and the record of what it really had. */
#include "generator/world.h"

#include "support/random.h"

bool world_is_full(const struct world *world)
{
    enum { MOST_IN_ONE_ACT = 32 };
    return world->bodies.count + world->active.count + MOST_IN_ONE_ACT > world->bodies.capacity;
}

struct body *body_add(struct world *world, int32_t type, enum place place)
{
    struct point centre = place_centre(place);
    centre.x += random_below(&world->random, 257) - 128;
    centre.y += random_below(&world->random, 257) - 128;
    *(int32_t *)checked(ARRAY_ADD(world->active)) = world->bodies.count;
    struct body *body = &world->bodies.at[world->bodies.count++];
    *body = (struct body){.id = world->next_id++,
                          .type = type,
                          .place = place,
                          .at = centre,
                          .job = {.item = NONE},
                          .last_record = NONE,
                          .addon = NONE,
                          .home = NONE,
                          .seen_as = NONE,
                          .leaves_at = BWKB_NEVER,
                          .expires_at = BWKB_NEVER,
                          .decloaks_at = BWKB_NEVER,
                          .changed = true};
    return body;
}

struct body *body_spawn(struct world *world, int32_t type, enum place place, bool captured)
{
    struct body *body = body_add(world, type, place);
    int32_t record = record_begin(world, type, body);
    record_finish(world, record);
    world->game->truths.at[record].captured = captured;
    return body;
}

void body_become(struct body *body, int32_t type, uint32_t flags)
{
    body->type = type;
    body->flags = flags;
    body->changed = true;
}

void body_keep_cloak(const struct world *world, struct body *body)
{
    enum { DECLOAK_FRAMES = 36 };
    body_become(body, body->type, body->flags | BWKB_CLOAKED);
    body->decloaks_at = world->frame + DECLOAK_FRAMES;
}

static int32_t record_as(const struct world *world, const struct body *body, int32_t type)
{
    int32_t record = body->last_record;
    while (record != NONE && world->records.at[record].item != type)
        record = world->records.at[record].earlier;
    return record;
}

bool body_counts_as(const struct world *world, const struct body *body, int32_t type)
{
    int32_t record = record_as(world, body, type);
    return record != NONE && world->game->truths.at[record].ended == BWKB_NEVER;
}

void body_lose(struct world *world, struct body *body, enum fate fate)
{
    if (body->job.item != NONE)
        record_end(world, body->job.record);
    body->job.item = NONE;
    for (int32_t at = body->last_record; at != NONE; at = world->records.at[at].earlier)
        record_end(world, at);
    if (body->home != NONE)
        world->bodies.at[body->home].larvae--;
    body->home = NONE;
    body->fate = fate;
    body->changed = true;
    if (body->addon != NONE && world->bodies.at[body->addon].fate == ALIVE)
        body_lose(world, &world->bodies.at[body->addon], DYING);
    if (type_is(world, body->type, TRAIT_REFINERY) && !world->geysers_die) {
        body->fate = ALIVE;
        body_become(body, world->rules->geyser, 0);
    }
}

static void count_record(struct world *world, int32_t record, int32_t sign)
{
    int32_t item = world->records.at[record].item;
    const struct unit_facts *unit = &world->items[item].unit;
    bool done = world->game->truths.at[record].done != BWKB_NEVER;
    world->begun[item] += sign;
    world->finished[item] += done ? sign : 0;
    if (world->rules->lore[item].making == IMPROVED || item == world->rules->sieged_tank)
        return;
    world->supply_used += sign * unit->supply;
    *(done ? &world->supply_provided : &world->supply_coming) += sign * unit->supply_provided;
}

void record_attach(struct world *world, int32_t record, struct body *body)
{
    world->records.at[record].earlier = body->last_record;
    world->records.at[record].body = (int32_t)(body - world->bodies.at);
    world->game->truths.at[record].id = body->id;
    body->last_record = record;
}

int32_t record_begin(struct world *world, int32_t item, struct body *body)
{
    const struct item *facts = &world->items[item];
    int32_t record = world->records.count;
    *(struct record *)checked(ARRAY_ADD(world->records)) = (struct record){item, NONE, NONE, false};
    *(struct truth *)checked(ARRAY_ADD(world->game->truths)) = (struct truth){
        .kind = facts->kind,
        .type = facts->id,
        .level = facts->level,
        .id = BWKB_UNSET,
        .started = world->frame,
        .done = BWKB_NEVER,
        .ended = BWKB_NEVER,
        .end_seen = BWKB_NEVER,
    };
    if (body)
        record_attach(world, record, body);
    count_record(world, record, 1);
    return record;
}

void record_finish(struct world *world, int32_t record)
{
    count_record(world, record, -1);
    world->game->truths.at[record].done = world->frame;
    count_record(world, record, 1);
}

void record_captured(struct world *world, int32_t record)
{
    record_finish(world, record);
    world->game->truths.at[record].captured = true;
}

void record_end(struct world *world, int32_t record)
{
    struct truth *truth = &world->game->truths.at[record];

    if (truth->ended != BWKB_NEVER)
        return;
    count_record(world, record, -1);
    truth->ended = world->frame;
}

void records_reveal(struct world *world, const struct body *body)
{
    for (int32_t at = body->last_record; at != NONE; at = world->records.at[at].earlier) {
        struct truth *truth = &world->game->truths.at[at];
        struct record *record = &world->records.at[at];
        if (truth->ended == BWKB_NEVER)
            record->witnessed |= record->item == body->type || truth->done != BWKB_NEVER;
        else if (record->witnessed)
            truth->end_seen = min32(truth->end_seen, world->frame);
    }
}

void record_end_as(struct world *world, const struct body *body, int32_t type)
{
    int32_t record = record_as(world, body, type);
    if (record != NONE)
        record_end(world, record);
}

void record_resume_as(struct world *world, struct body *body, int32_t type)
{
    int32_t record = record_as(world, body, type);
    if (record == NONE) {
        record_finish(world, record_begin(world, type, body));
    } else if (world->game->truths.at[record].ended != BWKB_NEVER) {
        world->game->truths.at[record].ended = BWKB_NEVER;
        world->game->truths.at[record].end_seen = BWKB_NEVER;
        count_record(world, record, 1);
    }
}
