/* What the enemy decides to make. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "generator/world.h"
#include "support/random.h"

static struct step parse_step(const struct generator *rules, const char *text, size_t length)
{
    char words[64];
    char *name = NULL;
    snprintf(words, sizeof words, "%.*s", (int)length, text);
    struct step step = {.supply = 2 * (int32_t)strtol(words, &name, 10), .place = NONE};
    char *place = strchr(name, '@');
    if (place) {
        *place++ = '\0';
        step.place = strcmp(place, "main") == 0    ? MAIN
                     : strcmp(place, "proxy") == 0 ? PROXY
                                                   : NATURAL;
    }
    step.item = item_named(rules, name + strspn(name, " "));
    return step;
}

static void add_steps(struct world *world, const char *text)
{
    while (*text && world->plan.count < MAX_STEPS) {
        size_t length = strcspn(text, ",");
        world->plan.steps[world->plan.count++] = parse_step(world->rules, text, length);
        text += length + (text[length] == ',');
    }
}

void plan_begin(struct world *world, const struct style *style)
{
    world->plan = (struct plan){.style = style, .patience = BWKB_NEVER};
    for (int32_t i = 0; i < WILD_GOALS; i++)
        world->plan.goals[i] = NONE;
    if (!style)
        return;
    add_steps(world, style->opening);
    world->plan.opening_count = world->plan.count;
    add_steps(world, style->loop);
}

/* Starts the item or, giving MUST_WAIT, the first thing that is absent on the way to it. */
static enum attempt pursue(struct world *world, int32_t item, int32_t place)
{
    enum { DEEPEST = 12 };
    int32_t next = item;
    for (int32_t depth = 0; depth < DEEPEST; depth++) {
        if (next == world->rules->larva)
            return MUST_WAIT;
        bool is_made = world->rules->lore[next].making != NOT_MADE;
        int32_t absent = is_made ? absent_requirement(world, next) : NONE;
        if (absent == NONE) {
            enum attempt attempt = try_to_start(world, next, next == item ? place : NONE);
            return attempt == STARTED && next != item ? MUST_WAIT : attempt;
        }
        next = absent;
    }
    return POINTLESS;
}

static bool supply_is_short(const struct world *world)
{
    enum { MOST_SUPPLY = 400 };
    int32_t room = world->supply_provided + world->supply_coming;
    return room < MOST_SUPPLY && room - world->supply_used < 2 + world->supply_used / 7;
}

static void take_next_step(struct world *world)
{
    enum { HESITATION = 72, PATIENCE = 3000 };
    struct plan *plan = &world->plan;
    plan->next = plan->next + 1 < plan->count ? plan->next + 1 : plan->opening_count;
    plan->due_at = world->frame + random_below(&world->random, HESITATION);
    plan->patience = world->frame + (plan->next < plan->opening_count ? PATIENCE : PATIENCE / 10);
}

static void follow_style(struct world *world)
{
    enum { PLANNED_SUPPLY = 26, SPARE_MINERALS = 450 };
    const struct race_facts *race = &world->rules->facts->races[world->race];
    struct plan *plan = &world->plan;
    struct step step = plan->steps[plan->next];
    bool in_opening = plan->next < plan->opening_count;
    bool early = in_opening && world->supply_used < PLANNED_SUPPLY && step.supply;
    if (!early && supply_is_short(world) && try_to_start(world, race->supply, NONE) == NEEDS_MONEY)
        return;
    bool wants_workers = world->begun[race->worker] < plan->style->workers;
    bool due = world->supply_used >= step.supply || !wants_workers;
    enum attempt attempt = MUST_WAIT;
    if (due)
        attempt = world->frame < plan->due_at ? NEEDS_MONEY : pursue(world, step.item, step.place);
    if (attempt == STARTED || attempt == POINTLESS || world->frame > plan->patience)
        take_next_step(world);
    /* A Zerg's larvae are left for the army when that is due. */
    bool shares_maker = world->items[step.item].maker == world->items[race->worker].maker;
    bool holds_back = due && in_opening && (attempt != MUST_WAIT || shares_maker) &&
                      (world->race == BWKB_ZERG || step.supply);
    if (wants_workers && !holds_back)
        try_to_start(world, race->worker, NONE);
    if (in_opening && !shares_maker && world->minerals > SPARE_MINERALS)
        try_to_start(world, plan->steps[plan->opening_count].item, NONE);
}

static int32_t pick_wild_goal(struct world *world)
{
    const struct generator *rules = world->rules;
    if (world->race == BWKB_PROTOSS && one_in(world, 6))
        return world->begun[rules->mind_control] ? rules->dark_archon : rules->mind_control;
    if (one_in(world, 10))
        return rules->facts->races[world->race].worker;
    for (;;) {
        int32_t range = one_in(world, 2) ? rules->facts->unit_count : rules->facts->tree_count;
        int32_t item = random_below(&world->random, range);
        const struct item *facts = &world->items[item];
        if (rules->lore[item].making != NOT_MADE &&
            (facts->race == world->race || world->begun[facts->maker] ||
             world->begun[rules->facts->races[facts->race].worker]))
            return item;
    }
}

static void play_wildly(struct world *world)
{
    enum { FICKLENESS = 25 };
    if (supply_is_short(world))
        try_to_start(world, world->rules->facts->races[world->race].supply, NONE);
    for (int32_t i = 0; i < WILD_GOALS; i++) {
        int32_t *goal = &world->plan.goals[i];
        if (*goal == NONE || one_in(world, FICKLENESS))
            *goal = pick_wild_goal(world);
        enum attempt attempt = pursue(world, *goal, NONE);
        if (attempt == STARTED || attempt == POINTLESS)
            *goal = NONE;
    }
}

void plan_act(struct world *world)
{
    if (world->plan.style)
        follow_style(world);
    else
        play_wildly(world);
}
