/* Shots, spells and changes of state, each of which tells on the one who makes it. */
#include "generator/world.h"

#include "support/random.h"

enum { SHORT_LIFE = 240 };

static void show(struct world *world, const struct body *body, int32_t what, int32_t item)
{
    if (item == NONE || !scout_sees(world, body))
        return;
    bwkb_event *event = emit(world, what);
    event->kind = world->items[item].kind;
    event->type = world->items[item].id;
    if (what == BWKB_EVENT_UPGRADE)
        event->amount = world->items[item].level;
}

static void show_upgrade(struct world *world, const struct body *body, int32_t first_level)
{
    int32_t level = first_level + world->items[first_level].max_level - 1;
    while (level >= first_level && !world->finished[level])
        level--;
    show(world, body, BWKB_EVENT_UPGRADE, level < first_level ? NONE : level);
}

static void toggle(struct body *body, uint32_t flag)
{
    body_become(body, body->type, body->flags ^ flag);
}

static void change_mode(struct world *world, struct body *tank)
{
    const struct generator *rules = world->rules;
    if (tank->type == rules->tank)
        record_resume_as(world, tank, rules->sieged_tank);
    else
        record_end_as(world, tank, rules->sieged_tank);
    body_become(tank, tank->type == rules->tank ? rules->sieged_tank : rules->tank, tank->flags);
}

/* The copy may be of one of our units. It is no part of the truth. */
static void hallucinate(struct world *world, const struct body *caster)
{
    const struct body *original =
        one_in(world, 2) ? NULL
                         : active_body(world, random_below(&world->random, world->active.count));
    int32_t type = original ? original->type : world->rules->facts->races[world->self_race].worker;
    if (!world->rules->lore[type].capturable)
        return;
    struct body *copy = body_add(world, type, caster->place);
    copy->flags = BWKB_HALLUCINATION;
    copy->unmarked = world->copies_unmarked && original && body_is_ready(world, original) &&
                     world->items[type].race == world->race && world->self_race != world->race;
    copy->expires_at = world->frame + SHORT_LIFE;
}

static void launch_missile(struct world *world, const struct body *ghost)
{
    for (int32_t i = 0; i < world->records.count; i++) {
        const struct truth *truth = &world->game->truths.at[i];
        const struct record *record = &world->records.at[i];
        if (record->item == world->rules->missile && record->body == NONE &&
            truth->done != BWKB_NEVER) {
            struct body *missile = body_add(world, record->item, ghost->place);
            record_attach(world, i, missile);
            missile->expires_at = world->frame + SHORT_LIFE;
            show(world, ghost, BWKB_EVENT_TECH, world->rules->nuclear_strike);
            return;
        }
    }
}

static void cast(struct world *world, struct body *body, int32_t tech)
{
    const struct generator *rules = world->rules;
    const struct lore *lore = &rules->lore[tech];
    if (tech == rules->nuclear_strike) {
        launch_missile(world, body);
    } else if (tech == rules->mind_control) {
        capture_one_of_ours(world);
    } else if (tech == rules->hallucination) {
        hallucinate(world, body);
    } else if (tech == rules->siege) {
        change_mode(world, body);
    } else if (tech == rules->stim) {
        toggle(body, BWKB_STIMMED);
    } else if (tech == rules->burrowing) {
        toggle(body, BWKB_BURROWED);
    } else if (tech == world->items[body->type].unit.cloaking_tech) {
        toggle(body, BWKB_CLOAKED);
    } else if (lore->spawns != NONE) {
        body_spawn(world, lore->spawns, body->place, false)->expires_at = world->frame + SHORT_LIFE;
    } else if (lore->bullet != NONE) {
        show(world, body, BWKB_EVENT_BULLET, lore->bullet);
    } else if (!lore->never_cast) {
        show(world, body, BWKB_EVENT_TECH, tech);
    }
}

static bool can_hide_under_arbiter(const struct world *world, const struct body *body)
{
    return world->finished[world->rules->arbiter] && body->type != world->rules->arbiter &&
           world->rules->lore[body->type].capturable;
}

void use_ability(struct world *world, struct body *body)
{
    const struct generator *rules = world->rules;
    const struct lore *lore = &rules->lore[body->type];
    if (one_in(world, 3))
        show(world, body, BWKB_EVENT_BULLET, lore->bullet);
    if (can_hide_under_arbiter(world, body) && one_in(world, 4))
        body_become(body, body->type, body->flags | BWKB_CLOAKED);
    if (body->type == rules->nydus && body->addon == NONE)
        start_nydus_exit(world, body);
    if (body->type == rules->lurker && one_in(world, 2))
        toggle(body, BWKB_BURROWED);
    for (int32_t i = 0; i < lore->abilities.count; i++) {
        int32_t item = lore->abilities.at[i];
        bool usable = world->finished[item] || world->items[item].maker == NONE;
        if (world->items[item].kind == BWKB_UPGRADE)
            show_upgrade(world, body, item);
        else if (usable && one_in(world, 2) && !world_is_full(world))
            cast(world, body, item);
    }
}
