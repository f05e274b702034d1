/* Each resource draws the places where a depot may stand, the nearer the more. The place that is
 * drawn most becomes a base and takes its resources out of the count, and so on. Grouping the
 * resources first would join two bases whose mineral lines are close. */
#include "map/base_finder.h"

#include <stdlib.h>

#include "memory/aging.h"

enum {
    DRAW_RADIUS = 12 * TILE_PIXELS,
    TAKE_RADIUS = 10 * TILE_PIXELS,
    BLOCKING_AMOUNT = 100, /* A field with no more than this is there to block a way. */
    GEYSER_WORTH = 3,      /* in mineral fields */
    LEAST_BASE_WORTH = 4,
    NO_ROOM = INT32_MIN / 2
};

struct finder {
    const struct survey *survey;
    const struct terrain *terrain; /* or NULL */
    int32_t width, height;         /* in tiles */
    const struct unit_facts *depot;
    int32_t *draw; /* by the top left tile of a depot */
    bool is_free[MAX_DEPOSITS];
};

struct found_place {
    int32_t x, y;
};

static struct found_place depot_centre(const struct finder *finder, int32_t left, int32_t top)
{
    return (struct found_place){left * TILE_PIXELS + finder->depot->tile_width * TILE_PIXELS / 2,
                                top * TILE_PIXELS + finder->depot->tile_height * TILE_PIXELS / 2};
}

static bool serves(const struct finder *finder, const struct deposit *deposit,
                   struct found_place depot, int32_t radius)
{
    return distance_of(deposit->x - depot.x, deposit->y - depot.y) <= radius &&
           (!finder->terrain || terrain_at(finder->terrain, deposit->x, deposit->y).height ==
                                    terrain_at(finder->terrain, depot.x, depot.y).height);
}

static void add_draw(struct finder *finder, const struct deposit *deposit, int32_t sign)
{
    int32_t reach = DRAW_RADIUS / TILE_PIXELS + finder->depot->tile_width;
    int32_t column = deposit->x / TILE_PIXELS;
    int32_t row = deposit->y / TILE_PIXELS;
    int32_t worth = sign * (deposit->is_gas ? GEYSER_WORTH : 1);
    for (int32_t top = max32(row - reach, 0); top < min32(row + reach, finder->height); top++) {
        for (int32_t left = max32(column - reach, 0); left < min32(column + reach, finder->width);
             left++) {
            struct found_place depot = depot_centre(finder, left, top);
            int32_t *draw = &finder->draw[top * finder->width + left];
            if (*draw >= 0 && serves(finder, deposit, depot, DRAW_RADIUS))
                *draw +=
                    worth * (DRAW_RADIUS - distance_of(deposit->x - depot.x, deposit->y - depot.y));
        }
    }
}

/* No depot can stand so that it touches these tiles. */
static void keep_clear(struct finder *finder, struct box tiles)
{
    for (int32_t top = max32(tiles.top - finder->depot->tile_height + 1, 0);
         top < min32(tiles.bottom, finder->height); top++) {
        for (int32_t left = max32(tiles.left - finder->depot->tile_width + 1, 0);
             left < min32(tiles.right, finder->width); left++)
            finder->draw[top * finder->width + left] = NO_ROOM;
    }
}

static void find_room_for_depots(struct finder *finder)
{
    const struct survey *survey = finder->survey;
    int32_t gap = survey->memory->aging->depot_clearance;
    keep_clear(finder, (struct box){finder->width, 0, finder->width + 1, finder->height});
    keep_clear(finder, (struct box){0, finder->height, finder->width, finder->height + 1});
    for (int32_t y = 0; finder->terrain && y < finder->height; y++) {
        for (int32_t x = 0; x < finder->width; x++) {
            if (!finder->terrain->tiles[y * finder->width + x].buildable)
                keep_clear(finder, (struct box){x, y, x + 1, y + 1});
        }
    }
    for (int32_t i = 0; i < survey->deposits.count; i++) {
        const struct deposit *deposit = &survey->deposits.at[i];
        struct box box =
            box_of(&survey->memory->facts->items[deposit->type].unit, deposit->x, deposit->y);
        if (deposit->most == BWKB_UNSET || deposit->most > BLOCKING_AMOUNT || deposit->is_gas)
            keep_clear(finder,
                       (struct box){box.left / TILE_PIXELS - gap, box.top / TILE_PIXELS - gap,
                                    (box.right - 1) / TILE_PIXELS + 1 + gap,
                                    (box.bottom - 1) / TILE_PIXELS + 1 + gap});
    }
}

static bool has_base_near(const struct bases *bases, int32_t x, int32_t y)
{
    for (int32_t id = 0; id < bases->count; id++) {
        const struct base *base = &bases->at[id];
        if (base->given && !base->found && distance_of(base->x - x, base->y - y) <= TAKE_RADIUS)
            return true;
    }
    return false;
}

/* Gives what the resources that belong to no given base are worth. A stack counts once. */
static int32_t mark_free_resources(struct finder *finder)
{
    const struct deposit *deposits = finder->survey->deposits.at;
    int32_t worth = 0;
    for (int32_t i = 0; i < finder->survey->deposits.count; i++) {
        bool is_free = (deposits[i].most == BWKB_UNSET || deposits[i].most > BLOCKING_AMOUNT) &&
                       !has_base_near(finder->survey->bases, deposits[i].x, deposits[i].y);
        for (int32_t other = 0; is_free && other < i; other++)
            is_free = deposits[other].x != deposits[i].x || deposits[other].y != deposits[i].y;
        finder->is_free[i] = is_free;
        worth += is_free * (deposits[i].is_gas ? GEYSER_WORTH : 1);
    }
    return worth;
}

/* Gives what they are worth. */
static int32_t take_resources(struct finder *finder, struct found_place depot, int32_t radius)
{
    int32_t worth = 0;
    for (int32_t i = 0; i < finder->survey->deposits.count; i++) {
        const struct deposit *deposit = &finder->survey->deposits.at[i];
        if (!finder->is_free[i] || !serves(finder, deposit, depot, radius))
            continue;
        finder->is_free[i] = false;
        add_draw(finder, deposit, -1);
        worth += deposit->is_gas ? GEYSER_WORTH : 1;
    }
    return worth;
}

static int32_t pick_places(struct found_place *places, struct finder *finder)
{
    find_room_for_depots(finder);
    for (int32_t i = 0; i < finder->survey->deposits.count; i++) {
        if (finder->is_free[i])
            add_draw(finder, &finder->survey->deposits.at[i], 1);
    }
    int32_t count = 0;
    while (count < BWKB_MAX_BASES) {
        int32_t best = 0;
        for (int32_t tile = 0; tile < finder->width * finder->height; tile++)
            best = finder->draw[tile] > finder->draw[best] ? tile : best;
        if (finder->draw[best] <= 0)
            break;
        struct found_place place = depot_centre(finder, best % finder->width, best / finder->width);
        int32_t worth = take_resources(finder, place, TAKE_RADIUS);
        take_resources(finder, place, worth ? 0 : DRAW_RADIUS);
        bool is_apart = !has_base_near(finder->survey->bases, place.x, place.y);
        for (int32_t i = 0; i < count; i++)
            is_apart &= distance_of(places[i].x - place.x, places[i].y - place.y) > TAKE_RADIUS;
        if (worth >= LEAST_BASE_WORTH && is_apart)
            places[count++] = place;
    }
    return count;
}

static int compare_found_places(const void *a, const void *b)
{
    const struct found_place *first = a;
    const struct found_place *second = b;
    return first->y != second->y ? first->y - second->y : first->x - second->x;
}

/* Found bases take the lowest free ids. In frame 0 they are numbered anew each time, so that a
 * question between two pieces of the map does not give other ids than the stored game has. */
static void replace_found_bases(struct survey *survey, struct found_place *places, int32_t count)
{
    struct bases *bases = survey->bases;
    int32_t old_count = bases->count;
    bases->count = 0;
    qsort(places, (size_t)count, sizeof *places, compare_found_places);
    for (int32_t id = 0; id < old_count; id++) {
        struct base *base = &bases->at[id];
        bool stays = base->given && !base->found;
        for (int32_t i = 0; base->found && survey->frame > 0 && i < count; i++) {
            if (places[i].x == base->x && places[i].y == base->y) {
                stays = true;
                places[i].x = NONE;
            }
        }
        if (stays) {
            bases->count = id + 1;
        } else {
            *base = (struct base){.given = false};
            survey_forget_base(survey, id);
        }
    }
    for (int32_t i = 0, id = 0; i < count; i++) {
        while (id < BWKB_MAX_BASES && bases->at[id].given)
            id++;
        bwkb_event event = {.what = BWKB_EVENT_BASE,
                            .id = id,
                            .x = places[i].x,
                            .y = places[i].y,
                            .amount = BWKB_UNSET,
                            .extra = BWKB_UNSET};
        if (event.x == NONE || id == BWKB_MAX_BASES)
            continue;
        bases_apply(bases, &event);
        bases->at[event.id].found = true;
    }
}

/* Every race's depot has the same size. */
static const struct unit_facts *any_depot(const struct facts *facts)
{
    for (int32_t race = 0; race < FACTS_RACES; race++) {
        if (facts_is_race(facts, race) && facts->races[race].depot != NONE)
            return &facts->items[facts->races[race].depot].unit;
    }
    return NULL;
}

int32_t find_bases(struct survey *survey, struct error *error)
{
    const struct terrain *terrain = &survey->ground.terrain;
    bool has_terrain = terrain_is_known(terrain);
    struct finder finder = {.survey = survey,
                            .terrain = has_terrain ? terrain : NULL,
                            .width = has_terrain ? terrain->width : survey->vision.width,
                            .height = has_terrain ? terrain->height : survey->vision.height,
                            .depot = any_depot(survey->memory->facts)};
    struct found_place places[BWKB_MAX_BASES];
    int32_t count = 0;
    if (finder.depot && mark_free_resources(&finder) >= LEAST_BASE_WORTH) {
        finder.draw = calloc((size_t)finder.width * (size_t)finder.height, sizeof *finder.draw);
        if (!finder.draw)
            return FAIL_MEMORY(error);
        count = pick_places(places, &finder);
        free(finder.draw);
    }
    replace_found_bases(survey, places, count);
    return BWKB_OK;
}
