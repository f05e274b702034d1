#include "forecast/fight.h"

#include <math.h>

#include "infer/infer.h"
#include "memory/aging.h"
#include "threat/damage.h"

/* These are judgements about fights between armies, and no facts of the game. */
static const double gas_in_minerals = 1.25;
static const double supply_in_minerals = 25;
static const double fight_frames = 72;     /* from the first shot to the first retreat */
static const double front_pixels = 192;    /* the width on which two armies meet on the ground */
static const double ground_spacing = 1.75; /* between centres, in sizes of the unit */
static const double air_spacing = 20;  /* pixels for each supply: players stack the small flyers */
static const double most_splashed = 4; /* targets that one shot hurts */
/* A faster target that outranges an attacker by this many pixels halves its time to fire. */
static const double kiting_pixels = 20;
static const double share_inside_minimum_range = 0.4;
static const double suicide_frames = 48; /* to reach the target */

double fight_cost(const bwkb_game *game, int32_t item)
{
    const struct type_aging *price = &game->kb->aging->types[item];
    double supply = game->facts->items[item].unit.supply / 2.0;
    return fmax(price->minerals + gas_in_minerals * price->gas + supply_in_minerals * supply, 1);
}

bool fight_is_hidden(const struct combat *combat, int32_t item)
{
    return item_is(&combat->facts->items[item], TRAIT_PERMANENT_CLOAK) ||
           combat->types[item].fires == STANCE_BURROWED;
}

static int32_t fighting_level(const bwkb_game *game, int32_t player, int32_t upgrade)
{
    int32_t level = 0;
    for (;; level++) {
        int32_t next = facts_level(game->facts, upgrade, level + 1);
        if (next == NONE ||
            (player == BWKB_SELF ? !game->own->counts[next].done
                                 : infer_status(game->inference, next) == BWKB_NOT_KNOWN))
            return level;
    }
}

static enum altitude altitude_of_type(const struct facts *facts, int32_t item)
{
    return item_is(&facts->items[item], TRAIT_FLYER) ? ALTITUDE_AIR : ALTITUDE_GROUND;
}

static double width_of_type(const struct facts *facts, int32_t item)
{
    const struct unit_facts *unit = &facts->items[item].unit;
    return (unit->left + unit->right + unit->up + unit->down + 2) / 2.0;
}

static double upgraded_speed(const struct combat_type *type)
{
    return (double)(type->speed_upgrade == NONE ? type->speed : type->fast_speed) / FINE;
}

static double upgraded_range(const struct arms *arms)
{
    return arms->range + (arms->range_boost.upgrade == NONE ? 0 : arms->range_boost.amount);
}

/* The type in the mode in which it reaches furthest, as a sieged tank. */
static const struct combat_type *fighting_mode(const struct combat *combat, int32_t item,
                                               enum altitude altitude)
{
    const struct combat_type *type = &combat->types[item];
    const struct combat_type *other = type->becomes == NONE ? type : &combat->types[type->becomes];
    return other->arms[altitude].range > type->arms[altitude].range ? other : type;
}

static double shots_to_kill(const bwkb_game *game, int32_t player, const struct arms *arms,
                            struct squad targets)
{
    enum { UNHURT = 10000 * FINE };
    const struct weapon_facts *weapon = &game->facts->items[arms->weapon].weapon;
    const struct unit_facts *unit = &game->facts->items[targets.item].unit;
    struct attack attack = {
        .weapon = arms->weapon,
        .hits = arms->hits,
        .damage = weapon->damage + weapon->bonus * fighting_level(game, player, weapon->upgrade)};
    struct victim victim = {
        .facts = game->facts,
        .size = unit->size,
        .armor = unit->armor + fighting_level(game, targets.player, unit->armor_upgrade),
        .shield_armor = fighting_level(game, targets.player, game->kb->combat->shield_upgrade)};
    struct health bare = {UNHURT, 0, 0};
    struct health shielded = {UNHURT, UNHURT, 0};
    double shots = (double)unit->hp * FINE / (double)deal_hits(&bare, &victim, &attack, 0);
    if (unit->shields)
        shots += (double)unit->shields * FINE / (double)deal_hits(&shielded, &victim, &attack, 0);
    return fmax(ceil(shots), 1);
}

/* How many targets' worth of damage one shot deals. */
static double splash_factor(const struct facts *facts, const struct arms *arms,
                            struct squad targets)
{
    const double pi = 3.14159265358979;
    const int32_t *rings = facts->items[arms->weapon].weapon.splash;
    if (!rings[SPLASH_RINGS - 1])
        return 1;
    double width = width_of_type(facts, targets.item);
    bool flies = altitude_of_type(facts, targets.item) == ALTITUDE_AIR;
    double spacing =
        flies ? air_spacing * facts->items[targets.item].unit.supply / 2 : width * ground_spacing;
    double area = 0;
    double inner = 0;
    for (int32_t ring = arms->spares_inner_ring; ring < SPLASH_RINGS; ring++) {
        double outer = fmax(rings[ring] + width / 2, inner);
        area += pi * (outer * outer - inner * inner) / (1 << ring);
        inner = outer;
    }
    double others = fmax(fmin(area / (spacing * spacing), most_splashed) - 1, 0);
    return 1 + others * fmax(1 - 1 / targets.count, 0);
}

/* How many of the attackers have room to fire at once. */
static double attackers_in_range(const struct facts *facts, const struct arms *arms,
                                 struct squad attackers)
{
    if (altitude_of_type(facts, attackers.item) == ALTITUDE_AIR)
        return attackers.count;
    double spacing = width_of_type(facts, attackers.item) * ground_spacing;
    double room = front_pixels / spacing * (2 + upgraded_range(arms) / spacing);
    double crowding = attackers.count / room;
    return attackers.count / sqrt(1 + crowding * crowding);
}

/* The share of the fight in which an attacker can fire, if the target has the longer range. */
static double share_in_range(const struct combat *combat, const struct arms *arms, int32_t attacker,
                             int32_t target)
{
    const struct facts *facts = combat->facts;
    enum altitude altitude = altitude_of_type(facts, attacker);
    const struct combat_type *mode = fighting_mode(combat, target, altitude);
    const struct arms *answer = &mode->arms[altitude];
    if (answer->weapon == NONE)
        return 1;
    if (upgraded_range(answer) < facts->items[arms->weapon].weapon.min_range)
        return share_inside_minimum_range;
    double gap = upgraded_range(answer) - upgraded_range(arms);
    double speed = upgraded_speed(&combat->types[attacker]);
    if (gap <= 0 || speed <= 0)
        return gap <= 0;
    double share = fight_frames / (fight_frames + gap / speed);
    bool kites =
        !mode->setup && upgraded_speed(mode) > speed && gap >= width_of_type(facts, target);
    return kites ? share * kiting_pixels / (kiting_pixels + gap) : share;
}

double fight_kill_rate(const bwkb_game *game, struct squad attackers, struct squad targets)
{
    const struct combat *combat = game->kb->combat;
    enum altitude altitude = altitude_of_type(game->facts, targets.item);
    const struct combat_type *mode = fighting_mode(combat, attackers.item, altitude);
    const struct arms *arms = &mode->arms[altitude];
    if (arms->weapon == NONE || mode->fires == STANCE_NEVER)
        return 0;
    double crew = mode->crew + (mode->crew_boost.upgrade == NONE ? 0 : mode->crew_boost.amount);
    double cooldown = mode->once ? suicide_frames : max32(arms->cooldown, 1);
    return attackers_in_range(game->facts, arms, attackers) * crew *
           share_in_range(combat, arms, attackers.item, targets.item) *
           splash_factor(game->facts, arms, targets) /
           (cooldown * shots_to_kill(game, attackers.player, arms, targets));
}

double fight_approach_frames(const struct combat *combat, int32_t attacker, int32_t target)
{
    enum altitude ours = altitude_of_type(combat->facts, attacker);
    enum altitude theirs = altitude_of_type(combat->facts, target);
    const struct arms *arms = &fighting_mode(combat, attacker, theirs)->arms[theirs];
    const struct arms *answer = &fighting_mode(combat, target, ours)->arms[ours];
    double speed = upgraded_speed(&combat->types[attacker]);
    if (arms->weapon == NONE || answer->weapon == NONE || speed <= 0)
        return 0;
    return fmax(upgraded_range(answer) - upgraded_range(arms), 0) / speed;
}

double fight_suicide_rate(const struct combat *combat, struct squad attackers)
{
    return combat->types[attackers.item].once ? attackers.count / suicide_frames : 0;
}
