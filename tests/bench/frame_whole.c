#include "bench/frame_whole.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/handles.h"
#include "bench/bench.h"
#include "bench/frame_bot.h"
#include "facts/facts.h"
#include "generator/generator.h"

enum {
    MINUTE = 60 * BWKB_FRAMES_PER_SECOND,
    GAME_FRAMES = 20 * MINUTE,
    WARM_FRAMES = SCENE_FRAMES,
    /* Until then the 200 units are workers, which leave the plans open and so to be judged. */
    ARMY_FRAME = 7 * MINUTE,
    SIGHTINGS = 200,
    USUAL_TILES = 128,
    MOST_TILES = 256,
    TILES_EVERY = 8,
    BASES = 20,
    EARLIER_GAMES = 30,
    ROUNDS = 3
};

struct whole_game {
    bwkb *kb;
    struct generated story; /* what else happens: bases, buildings, research and our own units */
    struct scene *scene;
    double times[GAME_FRAMES]; /* each frame's least over the rounds */
    double worst;              /* of any frame but the first, in any round */
    int tiles;
    int64_t allocations;
    double megabytes[MOST_GRIDS + 1]; /* the peak, by the number of grids */
};

static volatile int32_t sink;

static struct generated story_of(const struct generator *generator, int32_t race, int seed,
                                 int32_t frames)
{
    struct recipe recipe = recipe_of((uint64_t)seed);
    struct generated story;
    recipe.self_race = BWKB_ZERG;
    recipe.enemy_race = race;
    recipe.frames = frames;
    if (!generate_game(&story, generator, &recipe))
        abort();
    return story;
}

static void store_earlier_games(bwkb *kb, const struct generator *generator, int32_t race)
{
    for (int seed = 1; seed <= EARLIER_GAMES; seed++) {
        struct generated story = story_of(generator, race, seed, 0);
        struct frame_bot bot = {.kb = kb};
        story.start.flags = 0;
        frame_bot_check(&bot, bwkb_game_start(&bot.game, kb, &story.start));
        for (int32_t i = 0; i < story.events.count; i++)
            frame_bot_check(&bot, bwkb_feed(bot.game, &story.events.at[i]));
        frame_bot_check(&bot, bwkb_game_end(bot.game, seed % 2 ? BWKB_WIN : BWKB_LOSS));
        bwkb_game_free(bot.game);
        generated_free(&story);
    }
}

static void ask_everything(struct frame_bot *bot, const struct scene_frame *frame)
{
    bwkb_advice advice;
    bwkb_advice_init(&advice, sizeof advice);
    int32_t sum = bwkb_ever_had(bot->game, BWKB_UNIT, bot->sightings[0].type);
    for (int32_t rule = bwkb_rule_count(bot->kb) - 1; rule >= 0; rule--)
        sum += bwkb_rule_holds(bot->game, rule);
    for (int32_t i = bwkb_advice_count(bot->game) - 1; i >= 0; i--)
        frame_bot_check(bot, bwkb_advice_at(&advice, bot->game, i));
    frame_bot_ask(bot, frame);
    sink = sum;
}

/* We see a band that sweeps over the map. */
static void sweep_tiles(uint8_t *tiles, int side, int32_t frame)
{
    enum { BAND_ROWS = 16, FRAMES_A_ROW = 240 };
    memset(tiles, 0, (size_t)side * (size_t)side);
    memset(tiles + frame / FRAMES_A_ROW % (side - BAND_ROWS) * side, BWKB_TILE_VISIBLE,
           BAND_ROWS * (size_t)side);
}

/* Open ground, and as many bases as a map for four players has. */
static void give_map(struct frame_bot *bot, int side)
{
    static bwkb_tile tiles[MOST_TILES * MOST_TILES];
    for (int i = 0; i < side * side; i++)
        tiles[i] = (bwkb_tile){.walkable = UINT16_MAX, .buildable = 1};
    frame_bot_check(bot, bwkb_set_terrain(bot->game, tiles, side, side));
    for (int id = 0; id < BASES; id++) { /* The story moves the first few to its own places. */
        bwkb_event base;
        bwkb_event_init(&base, sizeof base);
        base.what = BWKB_EVENT_BASE;
        base.id = id;
        base.x = (id % 5 * 2 + 1) * side * 32 / 10;
        base.y = (id / 5 * 2 + 1) * side * 32 / 8;
        frame_bot_check(bot, bwkb_feed(bot->game, &base));
    }
}

/* A bot knows every resource from the start. A story shows only the refineries on its geysers. */
static void give_geysers(struct frame_bot *bot, const struct generated *story)
{
    bwkb_item item;
    bwkb_item_init(&item, sizeof item);
    frame_bot_check(bot, bwkb_item_find(&item, bot->kb, BWKB_UNIT, "Resource_Vespene_Geyser"));
    for (int32_t i = 0; i < story->events.count; i++) {
        const bwkb_event *event = &story->events.at[i];
        const struct facts *facts = bot->kb->facts;
        if (event->what != BWKB_EVENT_SEE ||
            !item_is(&facts->items[facts_item(facts, BWKB_UNIT, event->type)],
                     TRAIT_RESOURCE_CONTAINER))
            continue;
        bwkb_sighting geyser;
        bwkb_sighting_init(&geyser, sizeof geyser);
        geyser.id = event->id;
        geyser.type = item.type;
        geyser.x = event->x;
        geyser.y = event->y;
        frame_bot_check(bot, bwkb_see(bot->game, &geyser));
        frame_bot_check(bot, bwkb_hide(bot->game, geyser.id));
    }
}

/* Asks for all that allocates at its first use. */
static void weigh_game(struct whole_game *whole, struct frame_bot *bot,
                       volatile struct heap_use *heap, int64_t bytes_before)
{
    bwkb_target target;
    bwkb_danger danger;
    bwkb_grid grid;
    bwkb_target_init(&target, sizeof target);
    bwkb_danger_init(&danger, sizeof danger);
    bwkb_grid_init(&grid, sizeof grid);
    target.type = target.x = target.y = 0;
    frame_bot_check(bot, bwkb_danger_by(&danger, bot->game, &target, bot->frame));
    for (int32_t layer = 0; layer < MOST_GRIDS; layer++) {
        whole->megabytes[layer] = (double)(heap->peak - bytes_before) / 1e6;
        frame_bot_check(bot, bwkb_threat_grid(&grid, bot->game, layer, SCENE_MARGIN, 0, 0, 0, 0));
    }
    whole->megabytes[MOST_GRIDS] = (double)(heap->peak - bytes_before) / 1e6;
}

static void play_round(struct whole_game *whole, int round, volatile struct heap_use *heap)
{
    static const char *const workers[] = {"Zerg_Drone", "Terran_SCV", "Protoss_Probe"};
    static struct frame_bot bot;
    static uint8_t tiles[MOST_TILES * MOST_TILES];
    const struct generated *story = &whole->story;
    int64_t bytes_before = heap->peak = heap->bytes;
    int64_t allocations_before = 0;
    bwkb_start start = story->start;
    start.flags = BWKB_GAME_UNSAVED;
    start.width = start.height = whole->tiles;
    frame_bot_start(&bot, whole->kb, whole->scene, &start);
    give_map(&bot, whole->tiles);
    give_geysers(&bot, story);
    frame_bot_cast(&bot, workers[story->enemy_race]);
    for (int32_t frame = 0, told = 0; frame < GAME_FRAMES; frame++) {
        struct scene_frame now = whole->scene->frames[frame % SCENE_FRAMES];
        sweep_tiles(tiles, whole->tiles, frame);
        if (frame == WARM_FRAMES)
            allocations_before = heap->allocations;
        if (frame == ARMY_FRAME)
            frame_bot_cast(&bot, NULL);
        double begun = bench_cpu_seconds();
        frame_bot_see(&bot, &now);
        for (; told < story->events.count && story->events.at[told].frame <= frame; told++)
            frame_bot_check(&bot, bwkb_feed(bot.game, &story->events.at[told]));
        if (frame % TILES_EVERY == 0)
            frame_bot_check(&bot, bwkb_see_tiles(bot.game, tiles, whole->tiles * whole->tiles));
        ask_everything(&bot, &now);
        double spent = (bench_cpu_seconds() - begun) * 1e6;
        whole->times[frame] = round ? fmin(whole->times[frame], spent) : spent;
        whole->worst = frame ? fmax(whole->worst, spent) : whole->worst;
    }
    whole->allocations = heap->allocations - allocations_before;
    weigh_game(whole, &bot, heap, bytes_before);
    bwkb_game_free(bot.game);
}

static void play_race(struct whole_frames *worst, int32_t race, int tiles,
                      volatile struct heap_use *heap)
{
    static struct whole_game whole;
    if (bwkb_open(&whole.kb, NULL) != BWKB_OK)
        abort();
    struct generator *generator = generator_new(whole.kb);
    store_earlier_games(whole.kb, generator, race);
    whole.story = story_of(generator, race, EARLIER_GAMES + 1, GAME_FRAMES);
    whole.scene = scene_new(SIGHTINGS, tiles, race);
    whole.tiles = tiles;
    whole.worst = 0;
    for (int round = 0; round < ROUNDS; round++)
        play_round(&whole, round, heap);
    double first = whole.times[0];
    double *times = whole.times + 1;
    size_t count = GAME_FRAMES - 1;
    bench_sort(times, count);
    fprintf(stderr, "| %s | %d | %.0f | %.0f | %.0f | %.0f | %.0f | %lld | %.1f | %.1f | %.1f |\n",
            bwkb_race_name(whole.kb, race), tiles, times[count / 2], times[count * 999 / 1000],
            times[count - 1], whole.worst, first, (long long)whole.allocations, whole.megabytes[0],
            whole.megabytes[SCENE_LAYERS], whole.megabytes[MOST_GRIDS]);
    worst->median = fmax(worst->median, times[count / 2]);
    worst->longest = fmax(worst->longest, whole.worst);
    for (int grids = 0; grids <= MOST_GRIDS; grids++)
        worst->megabytes[grids] = fmax(worst->megabytes[grids], whole.megabytes[grids]);
    worst->allocations =
        whole.allocations > worst->allocations ? whole.allocations : worst->allocations;
    free(whole.scene);
    generated_free(&whole.story);
    generator_free(generator);
    bwkb_close(whole.kb);
}

struct whole_frames time_whole_frames(volatile struct heap_use *heap)
{
    struct whole_frames worst = {0};
    fputs("\n| Enemy | Tiles | Median | 99.9th percentile | Worst, best round | Worst, any round | "
          "Frame 0 "
          "| Allocations | MB | MB, 3 grids | MB, 5 grids |\n"
          "| --- | --- | --- | --- | --- | --- | --- | --- | --- | --- | --- |\n",
          stderr);
    for (int32_t race = BWKB_ZERG; race <= BWKB_PROTOSS; race++)
        play_race(&worst, race, USUAL_TILES, heap);
    play_race(&worst, BWKB_ZERG, MOST_TILES, heap);
    return worst;
}
