/* The public calls about a unit type's figures with a player's upgrades. */
#include "map/api.h"
#include "threat/threats.h"

void bwkb_stats_init(bwkb_stats *out, uint32_t size)
{
    static const bwkb_stats defaults = {.ground_weapon = BWKB_UNSET, .air_weapon = BWKB_UNSET};
    SIZED_INIT(out, size, defaults);
}

/* A unit type as one player has it. */
struct upgraded_type {
    const struct upgrades *upgrades;
    int32_t item;
    struct attack attacks[ALTITUDE_COUNT];
    struct victim body; /* without its shields */
};

static int32_t find_upgraded_type(struct upgraded_type *out, bwkb_game *game, int32_t player,
                                  int32_t type)
{
    const struct combat *combat = game->kb->combat;
    struct threats *threats = game->threats;
    if (player != BWKB_SELF && player != BWKB_ENEMY)
        return FAIL(&game->kb->error, BWKB_EINVAL, "a player is BWKB_SELF or BWKB_ENEMY");
    TRY(api_item(&out->item, game->kb, BWKB_UNIT, type, 1));
    if (!roster_update(&threats->roster, game->frame))
        return FAIL_MEMORY(&game->kb->error);
    const struct combat_type *traits = &combat->types[out->item];
    out->upgrades =
        player == BWKB_SELF ? &threats->own_upgrades : &threats->roster.sources.upgrades;
    int32_t crew = traits->crew + boost_amount(out->upgrades, traits->crew_boost);
    out->body = victim_of(combat, out->upgrades, out->item, &(bwkb_target){.hp = BWKB_UNSET});
    for (int32_t altitude = 0; altitude < ALTITUDE_COUNT; altitude++) {
        struct attack *attack = &out->attacks[altitude];
        *attack = attack_with(out->upgrades, &traits->arms[altitude],
                              has_upgrade(out->upgrades, traits->cooldown_upgrade));
        attack->hits *= crew;
        if (traits->trigger && attack->weapon != NONE)
            attack->range = traits->trigger;
    }
    return BWKB_OK;
}

int32_t bwkb_stats_get(bwkb_stats *out, bwkb_game *game, int32_t player, int32_t type)
{
    struct upgraded_type found;
    TRY(api_check_game(game, sized_valid(out)));
    TRY(facts_require_brood_war(game->facts, "weapons and damage", &game->kb->error));
    TRY(find_upgraded_type(&found, game, player, type));
    const struct combat *combat = game->kb->combat;
    const struct item *items = game->facts->items;
    const struct attack *ground = &found.attacks[ALTITUDE_GROUND];
    const struct attack *air = &found.attacks[ALTITUDE_AIR];
    const bwkb_stats stats = {
        .armor = found.body.armor,
        .speed = (double)found.body.speed / FINE,
        .shield_armor = items[found.item].unit.shields ? found.body.shield_armor : 0,
        .sight = items[found.item].unit.sight +
                 boost_amount(found.upgrades, combat->types[found.item].sight_boost),
        .detection = max32(detection_range(combat, found.upgrades, found.item), 0),
        .min_range = ground->min_range,
        .ground_weapon = ground->weapon == NONE ? BWKB_UNSET : items[ground->weapon].id,
        .ground_range = ground->range,
        .ground_damage = ground->damage * ground->hits,
        .ground_hits = ground->hits,
        .ground_cooldown = ground->cooldown,
        .air_weapon = air->weapon == NONE ? BWKB_UNSET : items[air->weapon].id,
        .air_range = air->range,
        .air_damage = air->damage * air->hits,
        .air_hits = air->hits,
        .air_cooldown = air->cooldown};
    SIZED_WRITE(out, stats);
    return BWKB_OK;
}

int32_t bwkb_attack_damage(double *out, bwkb_game *game, int32_t player, int32_t attacker,
                           int32_t target)
{
    struct upgraded_type from;
    struct upgraded_type to;
    TRY(api_check_game(game, out != NULL));
    TRY(facts_require_brood_war(game->facts, "weapons and damage", &game->kb->error));
    TRY(find_upgraded_type(&from, game, player, attacker));
    TRY(find_upgraded_type(&to, game, player == BWKB_SELF ? BWKB_ENEMY : BWKB_SELF, target));
    const struct attack *attack = &from.attacks[to.body.altitude];
    struct health health = to.body.health;
    *out = attack->weapon == NONE ? 0 : (double)deal_hits(&health, &to.body, attack, 0) / FINE;
    return BWKB_OK;
}
