#include "map/places.h"

#include <math.h>

#include "facts/distance.h"

enum {
    /* A base this much nearer to the enemy is e times as likely to be next. */
    EXPANSION_FALLOFF = 12 * TILE_PIXELS,
    /* After this long unseen, a base is as likely to have changed as not. */
    STALE_FRAMES = 90 * BWKB_FRAMES_PER_SECOND,
    /* The side, in cells, of an area that one unit can look over from its middle. */
    AREA_CELLS = 4
};

static void rank_place(struct ranking *ranking, bwkb_place place)
{
    int32_t at = ranking->count;
    if (at == MAX_RANKED_PLACES && place.score <= ranking->at[--at].score)
        return;
    ranking->count = at + 1;
    for (; at > 0 && ranking->at[at - 1].score < place.score; at--)
        ranking->at[at] = ranking->at[at - 1];
    ranking->at[at] = place;
}

static void rank_base(struct ranking *ranking, const struct survey *survey, int32_t id,
                      double score)
{
    const struct base *base = &survey->bases->at[id];
    rank_place(ranking, (bwkb_place){0, base->x, base->y, id, BWKB_UNSET,
                                     survey_last_scouted(survey, id), score});
}

bool places_is_free(const struct survey *survey, int32_t base)
{
    int32_t owner = survey_owner(survey, base);
    bool may_be_their_main = owner == BWKB_UNSET &&
                             (survey->bases->at[base].roles & BWKB_BASE_START) &&
                             bases_with_role(survey->bases, BWKB_BASE_ENEMY_MAIN) == NONE;
    return survey->bases->at[base].given && owner != BWKB_SELF && owner != BWKB_ENEMY &&
           !may_be_their_main && !survey_resources(survey, base).mined_out;
}

/* 0 if the player is not known to have a base. */
static int32_t distance_to_owner(const struct survey *survey, const struct base *from,
                                 int32_t owner)
{
    int32_t least = INT32_MAX;
    for (int32_t id = 0; id < survey->bases->count; id++) {
        const struct base *base = &survey->bases->at[id];
        if (!base->given || survey_owner(survey, id) != owner)
            continue;
        int32_t distance = bases_distance(survey->bases, id, from->x, from->y);
        if (distance == BWKB_NEVER) /* They would fly. */
            distance = distance_of(base->x - from->x, base->y - from->y);
        least = min32(least, distance);
    }
    return least == INT32_MAX ? 0 : least;
}

/* Players take the natural, then what is close to them and far from us. */
static double expansion_appeal(const struct survey *survey, int32_t id)
{
    const struct base *base = &survey->bases->at[id];
    double remoteness = distance_to_owner(survey, base, BWKB_ENEMY) -
                        distance_to_owner(survey, base, BWKB_SELF) / 3.0;
    double appeal = exp(-remoteness / EXPANSION_FALLOFF);
    if (base->roles & BWKB_BASE_ENEMY_NATURAL)
        appeal *= 4;
    return base->roles & (BWKB_BASE_ISLAND | BWKB_BASE_OUR_NATURAL) ? appeal / 10 : appeal;
}

/* The map's layout counts for as much as one past game. */
static void expansion_chances(double *chances, const struct survey *survey, const double *habits)
{
    double appeal = 0;
    double games = 1;
    for (int32_t id = 0; id < survey->bases->count; id++) {
        chances[id] = places_is_free(survey, id) ? expansion_appeal(survey, id) : 0;
        appeal += chances[id];
        games += chances[id] > 0 ? habits[id] : 0;
    }
    for (int32_t id = 0; id < survey->bases->count; id++) {
        if (chances[id] > 0)
            chances[id] = (chances[id] / appeal + habits[id]) / games;
    }
}

void places_rank_expansions(struct ranking *ranking, const struct survey *survey,
                            const double *habits)
{
    double chances[BWKB_MAX_BASES] = {0};
    expansion_chances(chances, survey, habits);
    for (int32_t id = 0; id < survey->bases->count; id++) {
        if (chances[id] > 0)
            rank_base(ranking, survey, id, chances[id]);
    }
}

/* From 0 for just seen, to 1 for never. */
static double staleness(int32_t last_seen, int32_t frame)
{
    return last_seen == NONE ? 1 : 1 - (double)STALE_FRAMES / (STALE_FRAMES + frame - last_seen);
}

void places_rank_scouting(struct ranking *ranking, const struct survey *survey,
                          const double *habits, int32_t frame)
{
    double chances[BWKB_MAX_BASES] = {0};
    bool main_known = bases_with_role(survey->bases, BWKB_BASE_ENEMY_MAIN) != NONE;
    expansion_chances(chances, survey, habits);
    for (int32_t id = 0; id < survey->bases->count; id++) {
        const struct base *base = &survey->bases->at[id];
        int32_t owner = survey_owner(survey, id);
        int32_t last_seen = survey_last_scouted(survey, id);
        double interest = 0.05 + 0.75 * chances[id];
        if (!base->given || owner == BWKB_SELF)
            continue;
        if (!main_known && (base->roles & BWKB_BASE_START) && owner == BWKB_UNSET)
            interest = 1 - (distance_to_owner(survey, base, BWKB_SELF) +
                            2 * distance_to_owner(survey, base, BWKB_ENEMY)) /
                               (40.0 * MAP_MAX_PIXELS);
        else if (owner == BWKB_ENEMY)
            interest =
                base->roles & BWKB_BASE_ENEMY_MAIN ? 0.85 : 0.25; /* Tech stands in the main. */
        rank_base(ranking, survey, id, interest * staleness(last_seen, frame));
    }
}

static void rank_unseen_area(struct ranking *ranking, const struct survey *survey, int32_t left,
                             int32_t top, int32_t frame)
{
    const struct vision *vision = &survey->vision;
    bwkb_place place = {.unit = BWKB_UNSET, .last_seen = INT32_MAX};
    int32_t least_offset = 0;
    for (int32_t row = top; row < min32(top + AREA_CELLS, vision->rows); row++) {
        for (int32_t column = left; column < min32(left + AREA_CELLS, vision->columns); column++) {
            int32_t seen = vision->seen_after[row * vision->columns + column] - 1;
            int32_t offset =
                distance_of(column - left - AREA_CELLS / 2, row - top - AREA_CELLS / 2);
            if (seen > place.last_seen || (seen == place.last_seen && offset >= least_offset) ||
                !vision_buildable(vision, 2 * column, 2 * row))
                continue;
            place.last_seen = seen;
            place.x = column * VISION_CELL_PIXELS + TILE_PIXELS / 2;
            place.y = row * VISION_CELL_PIXELS + TILE_PIXELS / 2;
            least_offset = offset;
        }
    }
    if (place.last_seen >= frame)
        return;
    place.base = bases_holding(survey->bases, place.x, place.y);
    bool was_theirs =
        place.base != NONE && (survey->holdings[place.base].taken_by != NONE ||
                               (survey->bases->at[place.base].roles & BWKB_BASE_ENEMY_MAIN));
    place.score = staleness(place.last_seen, frame) * (was_theirs           ? 0.5
                                                       : place.base != NONE ? 0.35
                                                                            : 0.2);
    rank_place(ranking, place);
}

void places_rank_last_buildings(struct ranking *ranking, const struct survey *survey, int32_t frame)
{
    const struct memory *memory = survey->memory;
    for (EACH_LIVING(memory, slot)) {
        const struct unit *unit = &memory->units.at[slot];
        if (!unit_counts(memory, unit) || unit->x == BWKB_UNSET ||
            !item_is(&memory->facts->items[unit->type], TRAIT_BUILDING))
            continue;
        bool may_have_flown = unit->presence != PRESENCE_VISIBLE && (unit->flags & BWKB_LIFTED);
        double score = unit->presence == PRESENCE_MOVED ? 0.3 : may_have_flown ? 0.6 : 1;
        rank_place(ranking,
                   (bwkb_place){0, unit->x, unit->y, bases_holding(survey->bases, unit->x, unit->y),
                                unit->id, unit->last_seen, score});
    }
    for (int32_t top = 0; survey->vision.seen_after && top < survey->vision.rows;
         top += AREA_CELLS) {
        for (int32_t left = 0; left < survey->vision.columns; left += AREA_CELLS)
            rank_unseen_area(ranking, survey, left, top, frame);
    }
    for (int32_t id = 0; !survey->vision.seen_after && id < survey->bases->count; id++) {
        if (survey->bases->at[id].given && survey_owner(survey, id) != BWKB_SELF)
            rank_base(ranking, survey, id,
                      0.35 * staleness(survey_last_scouted(survey, id), frame));
    }
}
