/* Who has one of our units in range, now or by some frame. */
#include <math.h>

#include "memory/aging.h"
#include "threat/high_ground.h"
#include "threat/threats.h"

struct danger_search {
    const struct roster *roster;
    struct approaches *approaches;
    const struct victim *victim;
    struct box box; /* the victim's */
    int32_t now, by;
    bool detected;
};

/* How a foe gets at the victim. */
struct approach {
    int32_t distance;
    int32_t frame; /* when it is in range; BWKB_NEVER if not in time */
    int32_t ring;  /* of splash, or NONE for a direct hit */
};

/* When `foe`, which is a form of `unit`, can be at work `gap` pixels from its place. */
static inline int32_t earliest_arrival(const struct danger_search *search, const struct foe *foe,
                                       const struct unit *unit, int32_t form, int32_t gap,
                                       bool in_stance)
{
    const struct foe_sources *sources = &search->roster->sources;
    if (!unit || (gap == 0 && in_stance && form == unit->type))
        return gap == 0 ? max32(search->now, foe->works_from) : BWKB_NEVER;
    double speed = sources->memory->aging->types[unit->type].best_speed;
    if (gap > 0 && (speed <= 0 || item_is(&sources->combat->facts->items[form], TRAIT_BUILDING)))
        return BWKB_NEVER;
    const struct combat_type *types = sources->combat->types;
    double frame = max32(foe->in_sight ? search->now : unit->last_seen, foe->works_from);
    frame += (in_stance ? types[unit->type].setup : 0) + types[form].setup;
    frame += gap > 0 ? ceil(gap / speed - 1e-9) : 0;
    return frame > BWKB_MAX_FRAME ? BWKB_NEVER : max32(search->now, (int32_t)frame);
}

/* How far a foe must walk to be `gap` pixels nearer to the victim, or BWKB_NEVER if too far. */
static int32_t gap_on_foot(const struct danger_search *search, const struct foe *foe,
                           const struct unit *unit, int32_t gap)
{
    enum { RANGE_STEP = 16 }; /* Foes of about the same range share a search. */
    const struct foe_sources *sources = &search->roster->sources;
    struct waypoint from = {foe->x, foe->y};
    struct waypoint to = {search->victim->x, search->victim->y};
    /* A gap so short may be that of a minimum range, and is within a search's error anyway. */
    if (gap <= 2 * TILE_PIXELS ||
        item_is(&sources->combat->facts->items[unit->type], TRAIT_FLYER) ||
        line_is_open(search->approaches->ground, from, to, gap))
        return gap;
    struct box body = foe->extent;
    int32_t range = max32(box_distance(foe_box(foe), search->box) - gap, 0) +
                    distance_of(max32(-body.left, body.right), max32(-body.top, body.bottom));
    range = (range + RANGE_STEP - 1) / RANGE_STEP * RANGE_STEP;
    double most = sources->memory->aging->types[unit->type].best_speed *
                  (search->by - (foe->in_sight ? search->now : unit->last_seen));
    return max32(gap, approach_at_least(search->approaches, from, search->box, range,
                                        most < UNREACHED ? (int32_t)most : UNREACHED));
}

static int32_t frame_in_range_by(const struct danger_search *search, const struct foe *foe,
                                 const struct unit *unit, int32_t form, int32_t gap, bool in_stance)
{
    int32_t frame = earliest_arrival(search, foe, unit, form, gap, in_stance);
    return frame <= search->by && frame < foe->ends_at ? frame : BWKB_NEVER;
}

/* Only a foe that would be in time by air is worth a search. */
static NOT_INLINED int32_t frame_in_range_on_foot(const struct danger_search *search,
                                                  const struct foe *foe, const struct unit *unit,
                                                  int32_t form, int32_t gap, bool in_stance)
{
    int32_t frame = frame_in_range_by(search, foe, unit, form, gap, in_stance);
    int32_t walk = frame == BWKB_NEVER || !unit ? gap : gap_on_foot(search, foe, unit, gap);
    if (walk == gap)
        return frame;
    return walk == BWKB_NEVER ? walk : frame_in_range_by(search, foe, unit, form, walk, in_stance);
}

static inline int32_t frame_in_range(const struct danger_search *search, const struct foe *foe,
                                     const struct unit *unit, int32_t form, int32_t gap,
                                     bool in_stance)
{
    if (search->by == NONE)
        return gap == 0 && in_stance && foe->counts ? search->now : BWKB_NEVER;
    return search->approaches->ground
               ? frame_in_range_on_foot(search, foe, unit, form, gap, in_stance)
               : frame_in_range_by(search, foe, unit, form, gap, in_stance);
}

static bool victim_is_detected(const struct danger_search *search)
{
    const struct roster *roster = search->roster;
    for (int32_t i = 0; i < roster->present.count; i++) {
        const struct foe *foe = &roster->foes.at[roster->present.at[i]];
        if (foe->detection == NONE)
            continue;
        const struct unit *unit = foe_unit(&roster->sources, roster->present.at[i]);
        int32_t gap =
            box_distance(foe_box(foe), search->box) - foe->detection - search->victim->margin;
        if (frame_in_range(search, foe, unit, unit->type, max32(gap, 0), true) != BWKB_NEVER)
            return true;
    }
    return false;
}

static struct approach approach_of(const struct danger_search *search, const struct foe *foe,
                                   const struct unit *unit, int32_t form)
{
    const struct victim *victim = search->victim;
    const struct attack *attack = &foe->attacks[victim->altitude];
    struct approach approach = {box_distance(foe_box(foe), search->box), BWKB_NEVER, NONE};
    if (attack->weapon == NONE)
        return approach;
    int32_t gap = pixels_out_of_range(attack, victim->margin, approach.distance);
    if (victim_is_open_to(victim, foe, search->detected))
        approach.frame = frame_in_range(search, foe, unit, form, gap, foe->in_stance);
    if (approach.frame != BWKB_NEVER || !victim->crowded)
        return approach;
    for (int32_t ring = 0; ring < SPLASH_RINGS && approach.frame == BWKB_NEVER; ring++) {
        int32_t radius = attack->splash[ring];
        if (radius == NONE || splash_ring(attack, victim, radius) != ring)
            continue;
        approach.ring = ring;
        approach.frame =
            frame_in_range(search, foe, unit, form, max32(gap - radius, 0), foe->in_stance);
    }
    return approach;
}

static inline double damage_of_attack(const struct victim *victim, const struct foe *foe,
                                      int32_t ring)
{
    struct health health = victim->health;
    int64_t damage = 0;
    for (int32_t member = 0; member < foe->crew && ring != NONE; member++)
        damage += deal_hits(&health, victim, &foe->attacks[victim->altitude], ring);
    return (double)damage / FINE;
}

static bwkb_attacker attacker_of(const struct danger_search *search, int32_t index,
                                 const struct foe *foe, struct approach approach)
{
    const struct foe_sources *sources = &search->roster->sources;
    const struct item *items = sources->combat->facts->items;
    const struct unit *unit = foe_unit(sources, index);
    const struct combat_type *type = unit ? &sources->combat->types[unit->type] : NULL;
    const struct attack *attack = &foe->attacks[search->victim->altitude];
    double damage = damage_of_attack(search->victim, foe, max32(approach.ring, 0));
    return (bwkb_attacker){
        .size = sizeof(bwkb_attacker),
        .id = unit ? unit->id : BWKB_UNSET,
        .type = unit ? items[unit->type].id : BWKB_UNSET,
        .weapon = items[attack->weapon].id,
        .damage = damage,
        .average_damage = damage,
        .x = foe->x,
        .y = foe->y,
        .distance = approach.distance,
        .range = attack->range,
        .cooldown = attack->cooldown,
        .next_shot = foe_loaded_at(sources, index, approach.frame),
        .flags = (foe->in_sight ? 0U : BWKB_ATTACKER_HIDDEN) |
                 (type && type->guessed && unit->crew == BWKB_UNSET ? BWKB_ATTACKER_GUESSED : 0U) |
                 (type && type->once ? BWKB_ATTACKER_ONCE : 0U) |
                 (approach.ring != NONE ? BWKB_ATTACKER_SPLASH : 0U)};
}

/* Gives whether the foe is an attacker. Given time, it strikes in the mode that hurts more. */
static bool find_attacker(bwkb_attacker *attacker, const struct danger_search *search,
                          int32_t index)
{
    const struct foe_sources *sources = &search->roster->sources;
    const struct foe *foe = &search->roster->foes.at[index];
    const struct unit *unit = foe_unit(sources, index);
    struct approach approach = approach_of(search, foe, unit, unit ? unit->type : NONE);
    bool found = approach.frame != BWKB_NEVER;
    if (found)
        *attacker = attacker_of(search, index, foe, approach);
    int32_t form = unit && search->by != NONE ? sources->combat->types[unit->type].becomes : NONE;
    if (form == NONE)
        return found;
    struct foe changed;
    foe_describe_as(&changed, sources, unit, form, search->now);
    approach = approach_of(search, &changed, unit, form);
    if (approach.frame == BWKB_NEVER)
        return found;
    bwkb_attacker other = attacker_of(search, index, &changed, approach);
    int32_t next_shot = found ? min32(attacker->next_shot, other.next_shot) : other.next_shot;
    if (!found || other.damage > attacker->damage)
        *attacker = other;
    attacker->next_shot = next_shot;
    return true;
}

/* Given time, all but a building can climb. */
static NOT_INLINED void allow_for_misses(bwkb_attacker *attacker,
                                         const struct danger_search *search, int32_t index)
{
    const struct foe_sources *sources = &search->roster->sources;
    const struct victim *victim = search->victim;
    const struct foe *foe = &search->roster->foes.at[index];
    const struct unit *unit = foe_unit(sources, index);
    if ((attacker->flags & BWKB_ATTACKER_SPLASH) ||
        !shoots_uphill(sources, unit, victim, victim->x, victim->y) ||
        (search->by != NONE &&
         !item_is(&sources->combat->facts->items[unit->type], TRAIT_BUILDING)))
        return;
    double missed =
        damage_of_attack(victim, foe, ring_of_miss(&foe->attacks[victim->altitude], victim));
    attacker->average_damage =
        (attacker->damage * UPHILL_HITS + missed * (FINE - UPHILL_HITS)) / FINE;
    attacker->flags |= BWKB_ATTACKER_UPHILL;
}

static inline bool is_plainly_out_of_range(const struct danger_search *search,
                                           const struct foe *foe)
{
    const struct attack *attack = &foe->attacks[search->victim->altitude];
    int32_t reach = attack->range + search->victim->margin + attack->splash[SPLASH_RINGS - 1] + 1;
    return search->by == NONE && widest_gap(foe_box(foe), search->box) > reach;
}

bool threats_find_danger(bwkb_danger *danger, struct threats *threats, const struct victim *victim,
                         int32_t now, int32_t by)
{
    const struct roster *roster = &threats->roster;
    if (!roster_update(&threats->roster, now) ||
        (by != NONE && !approaches_update(&threats->approaches, roster->sources.bases)) ||
        !ARRAY_RESERVE(threats->attackers, roster->present.capacity))
        return false;
    struct danger_search search = {roster, &threats->approaches,
                                   victim, box_moved(victim->extent, victim->x, victim->y),
                                   now,    by,
                                   false};
    search.detected = victim->revealed || victim_is_detected(&search);
    *danger = (bwkb_danger){.first_shot = BWKB_NEVER, .detected = search.detected};
    bool in_spell = false; /* Spells do not stack. */
    for (int32_t i = 0; i < roster->present.count; i++) {
        const struct foe *foe = &roster->foes.at[roster->present.at[i]];
        bwkb_attacker *attacker = &threats->attackers.at[danger->attacker_count];
        if (is_plainly_out_of_range(&search, foe) || (in_spell && foe->kind == FOE_SPELL) ||
            !find_attacker(attacker, &search, roster->present.at[i]))
            continue;
        if (roster->sources.bases->ground)
            allow_for_misses(attacker, &search, roster->present.at[i]);
        in_spell |= foe->kind == FOE_SPELL;
        danger->attacker_count++;
        danger->damage += attacker->damage;
        danger->first_shot = min32(danger->first_shot, attacker->next_shot);
        if (!(attacker->flags & BWKB_ATTACKER_ONCE))
            danger->damage_per_second +=
                attacker->average_damage * BWKB_FRAMES_PER_SECOND / attacker->cooldown;
    }
    danger->above_sight = by == NONE && roster->sources.bases->ground &&
                          is_above_enemy_sight(&roster->sources, victim, now);
    threats->attackers.count = danger->attacker_count;
    return true;
}
