/* Plays a generated game from its first frame to its last. */
#include <stdlib.h>
#include <string.h>

#include "generator/world.h"
#include "infer/mining.h"
#include "support/random.h"

enum { MAX_BODIES = 2048, LARVA_FRAMES = 342, MOST_LARVAE = 3, PLAYABLE_RACES = 3 };

struct recipe recipe_of(uint64_t seed)
{
    return (struct recipe){
        .seed = seed, .self_race = BWKB_RANDOM, .enemy_race = BWKB_RANDOM, .scouting = 0.35};
}

static const struct style *pick_style(const struct recipe *recipe, struct random *random)
{
    const struct style *picked = NULL;
    int32_t count = 0;
    for (const struct style *style = generator_styles; style->name; style++) {
        if ((recipe->enemy_race == BWKB_RANDOM || recipe->enemy_race == style->race) &&
            (!recipe->style || strcmp(recipe->style, style->name) == 0) &&
            random_below(random, ++count) == 0)
            picked = style;
    }
    return picked;
}

static void place_starting_units(struct world *world)
{
    const struct race_facts *race = &world->rules->facts->races[world->race];
    for (enum place base = MAIN; base < (enum place)ENEMY_BASES; base++) {
        struct body *geyser = body_add(world, world->rules->geyser, base);
        geyser->at = place_centre(base);
        geyser->at.x += 256;
        geyser->at.y -= 48;
    }
    struct body *depot = body_spawn(world, race->depot, MAIN, false);
    depot->at = place_centre(MAIN);
    for (int32_t i = 0; i < race->start.count; i++) {
        if (race->start.at[i] == race->depot)
            continue;
        struct body *body = body_spawn(world, race->start.at[i], MAIN, false);
        if (body->type == world->rules->larva) {
            body->home = (int32_t)(depot - world->bodies.at);
            depot->larvae++;
        }
    }
}

/* Workers past two for each mineral field add nothing. A wild player becomes rich, and so reaches
 * every part of the tech tree, once inference no longer counts on its money. */
static void gather(struct world *world, int32_t frames)
{
    const double minerals_per_worker = 0.044;
    const double gas_per_refinery = 0.19;
    const struct race_facts *race = &world->rules->facts->races[world->race];
    int32_t workers = world->finished[race->worker];
    int32_t refineries = world->finished[race->refinery];
    int32_t miners =
        clamp32(workers - 3 * refineries, workers / 2, 18 * world->finished[race->depot]);
    double wealth = world->wild && world->frame > MINING_FRAMES ? 20 : 1;
    world->minerals += wealth * frames * minerals_per_worker * miners;
    world->gas += wealth * frames * gas_per_refinery * refineries;
}

static void breed_larva(struct world *world, struct body *hatchery)
{
    bool stands =
        body_is_ready(world, hatchery) || world->rules->lore[hatchery->type].making == IMPROVED;
    if (!stands || hatchery->larvae >= MOST_LARVAE) {
        hatchery->next_larva = stands ? world->frame + LARVA_FRAMES : 0;
    } else if (world->frame >= hatchery->next_larva && !world_is_full(world)) {
        struct body *larva = body_spawn(world, world->rules->larva, hatchery->place, false);
        larva->home = (int32_t)(hatchery - world->bodies.at);
        hatchery->larvae++;
        hatchery->next_larva = world->frame + LARVA_FRAMES;
    }
}

static void let_time_pass(struct world *world)
{
    for (int32_t i = 0; i < world->active.count; i++) {
        struct body *body = active_body(world, i);
        if (body->fate != ALIVE)
            continue;
        if (body->job.item != NONE && body->job.ready_at <= world->frame)
            finish_job(world, body);
        if (type_is(world, body->type, TRAIT_PRODUCES_LARVA))
            breed_larva(world, body);
        if (body->expires_at <= world->frame)
            body_lose(world, body, DYING);
        if (body->decloaks_at <= world->frame) {
            body_become(body, body->type, body->flags & ~(uint32_t)BWKB_CLOAKED);
            body->decloaks_at = BWKB_NEVER;
        }
        if (body->leaves_at <= world->frame) {
            struct point from = place_centre(body->place);
            struct point to = place_centre(FIELD);
            body->at = (struct point){body->at.x - from.x + to.x, body->at.y - from.y + to.y};
            body->place = FIELD;
            body->leaves_at = BWKB_NEVER;
            body->changed = true;
        }
    }
}

/* No frame is skipped in which a job ends or a window of the scout begins. */
static int32_t next_frame(const struct world *world)
{
    int32_t pace = world->wild ? SCOUT_WINDOW / 3 : SCOUT_WINDOW / 20;
    int32_t next = (world->frame / pace + 1) * pace;
    for (int32_t i = 0; i < world->active.count; i++) {
        const struct job *job = &active_body(world, i)->job;
        if (job->item != NONE)
            next = min32(next, job->ready_at);
    }
    return next;
}

static void play(struct world *world, const struct style *style)
{
    size_t items = (size_t)world->rules->facts->tree_count;
    world->begun = checked(calloc(2 * items, sizeof *world->begun));
    world->finished = world->begun + items;
    world->bodies.at = checked(malloc(MAX_BODIES * sizeof *world->bodies.at));
    world->bodies.capacity = MAX_BODIES;
    announce_bases(world);
    place_starting_units(world);
    plan_begin(world, style);
    while (world->frame <= world->game->last_frame) {
        let_time_pass(world);
        plan_act(world);
        cause_incidents(world);
        scout_report(world);
        int32_t next = next_frame(world);
        gather(world, next - world->frame);
        world->frame = next;
    }
    free(world->begun);
    free(world->bodies.at);
    free(world->active.at);
    free(world->lost.at);
    free(world->records.at);
}

static void describe_start(struct generated *game, const struct world *world, bool race_hidden)
{
    bwkb_start_init(&game->start, sizeof game->start);
    game->start.self = "Us";
    game->start.enemy = "Them";
    game->start.map = "Generated";
    game->start.width = game->start.height = 128;
    game->start.self_race = world->self_race;
    game->start.enemy_race = race_hidden ? BWKB_RANDOM : world->race;
    game->start.seed = world->scout_seed;
}

bool generate_game(struct generated *game, const struct generator *generator,
                   const struct recipe *recipe)
{
    enum { SHORTEST = 10000, SPREAD = 12000 };
    struct world world = {.rules = generator,
                          .items = generator->facts->items,
                          .game = game,
                          .random = {recipe->seed},
                          .scouting = recipe->scouting,
                          .copies_unmarked = recipe->copies_unmarked,
                          .next_id = 1,
                          .wild = recipe->style && strcmp(recipe->style, WILD_STYLE) == 0};
    int32_t frames =
        SHORTEST + random_below(&world.random, SPREAD) + (world.wild ? MINING_FRAMES : 0);
    int32_t self_race = random_below(&world.random, PLAYABLE_RACES);
    int32_t race = random_below(&world.random, PLAYABLE_RACES);
    const struct style *style = world.wild ? NULL : pick_style(recipe, &world.random);
    if (!world.wild && !style)
        return false;
    world.self_race = recipe->self_race == BWKB_RANDOM ? self_race : recipe->self_race;
    world.race = style                               ? style->race
                 : recipe->enemy_race == BWKB_RANDOM ? race
                                                     : recipe->enemy_race;
    world.scout_seed = random_next(&world.random);
    world.minerals = 50;
    /* Bots report a dead refinery in either way, and some report no captures. */
    world.geysers_die = one_in(&world, 2);
    world.captures_unreported = one_in(&world, 4) && world.race == BWKB_PROTOSS &&
                                world.self_race != BWKB_PROTOSS && !recipe->race_hidden;
    *game = (struct generated){.enemy_race = world.race,
                               .last_frame = recipe->frames ? recipe->frames : frames,
                               .style = style ? style->name : WILD_STYLE};
    describe_start(game, &world, recipe->race_hidden);
    play(&world, style);
    return true;
}

void generated_free(struct generated *game)
{
    free(game->events.at);
    free(game->truths.at);
    free(game->payments.at);
}

bwkb_game *generated_play(bwkb *kb, const struct generated *game, int32_t frame)
{
    bwkb_start start = game->start;
    start.flags |= BWKB_GAME_UNSAVED | BWKB_GAME_NO_HISTORY;
    bwkb_game *played = NULL;
    int32_t status = bwkb_game_start(&played, kb, &start);
    for (int32_t i = 0; i < game->events.count && game->events.at[i].frame <= frame; i++)
        status = status == BWKB_OK ? bwkb_feed(played, &game->events.at[i]) : status;
    if (status == BWKB_OK && bwkb_frame_begin(played, min32(frame, game->last_frame)) == BWKB_OK)
        return played;
    bwkb_game_free(played);
    return NULL;
}

int32_t generated_first_start(const struct generated *game, int32_t kind, int32_t type,
                              int32_t level)
{
    int32_t first = BWKB_NEVER;
    for (int32_t i = 0; i < game->truths.count; i++) {
        const struct truth *truth = &game->truths.at[i];
        if (truth->kind == kind && truth->type == type && truth->level == level)
            first = min32(first, truth->started);
    }
    return first;
}
