#include "threat/reference.h"

static bool named(const struct item *type, const char *name)
{
    return strcmp(type->name, name) == 0;
}

static int level_of(const struct model *model, const char *upgrade)
{
    return model->levels[type_of(model->kb, upgrade)];
}

const struct item *model_type(const struct model *model, int type)
{
    return &model->kb->facts->items[facts_item(model->kb->facts, BWKB_UNIT, type)];
}

struct model_box model_box_of(const struct model *model, int type, int x, int y)
{
    const struct unit_facts *unit = &model_type(model, type)->unit;
    return (struct model_box){x - unit->left, y - unit->up, x + unit->right + 1,
                              y + unit->down + 1};
}

int model_distance(struct model_box a, struct model_box b)
{
    int dx = a.left > b.right ? a.left - b.right : b.left > a.right ? b.left - a.right : 0;
    int dy = a.top > b.bottom ? a.top - b.bottom : b.top > a.bottom ? b.top - a.bottom : 0;
    int larger = dx > dy ? dx : dy;
    int smaller = dx + dy - larger;
    int k = 3 * smaller / 8;
    return smaller <= larger / 4 ? larger : larger - larger / 16 - larger / 64 + k + k / 32;
}

static struct model_gun gun_of(const struct model *model, int weapon, int hits)
{
    if (weapon == NONE)
        return (struct model_gun){0};
    const struct item *items = model->kb->facts->items;
    const struct weapon_facts *figures = &items[weapon].weapon;
    int level = figures->upgrade == NONE ? 0 : model->levels[items[figures->upgrade].id];
    return (struct model_gun){figures, figures->damage + level * figures->bonus,
                              figures->factor * (hits ? hits : 1), figures->max_range,
                              figures->cooldown};
}

static bool effect_lasts(const struct model *model, const bwkb_unit *unit, uint32_t flag,
                         int frames)
{
    return (unit->flags & flag) && (unit->presence == BWKB_VISIBLE ||
                                    bwkb_game_frame(model->game) < unit->last_seen + frames);
}

static void adjust_gun(struct model_gun *gun, const struct model *model, const bwkb_unit *unit,
                       bool air)
{
    const struct item *type = model_type(model, unit->type);
    if (named(type, "Terran_Marine") || named(type, "Terran_Bunker"))
        gun->range +=
            32 * level_of(model, "U_238_Shells") + (named(type, "Terran_Bunker") ? 64 : 0);
    if (named(type, "Zerg_Hydralisk"))
        gun->range += 32 * level_of(model, "Grooved_Spines");
    if (named(type, "Protoss_Dragoon"))
        gun->range += 64 * level_of(model, "Singularity_Charge");
    if (named(type, "Terran_Goliath") && air)
        gun->range += 96 * level_of(model, "Charon_Boosters");
    if (named(type, "Protoss_Reaver") || named(type, "Protoss_Carrier")) {
        gun->range = 256;
        gun->cooldown = named(type, "Protoss_Reaver") ? 60 : 37;
    }
    if (named(type, "Terran_Vulture_Spider_Mine"))
        gun->range = 0;
    int haste = effect_lasts(model, unit, BWKB_STIMMED, 296) -
                effect_lasts(model, unit, BWKB_ENSNARED, 600) +
                (named(type, "Zerg_Zergling") && level_of(model, "Adrenal_Glands"));
    if (haste)
        gun->cooldown = haste > 0 ? gun->cooldown / 2 : gun->cooldown * 5 / 4;
    gun->cooldown = gun->cooldown < 5 ? 5 : gun->cooldown > 250 ? 250 : gun->cooldown;
}

static void arm(struct model_enemy *enemy, const struct model *model, const bwkb_unit *unit)
{
    const struct item *type = model_type(model, unit->type);
    const char *shooter = type->name;
    enemy->is_static = item_is(type, TRAIT_BUILDING) || named(type, "Zerg_Lurker") ||
                       named(type, "Terran_Siege_Tank_Siege_Mode");
    if (named(type, "Terran_Bunker")) {
        shooter = "Terran_Marine";
        enemy->crew = 4;
    } else if (named(type, "Protoss_Carrier")) {
        shooter = "Protoss_Interceptor";
        enemy->crew = level_of(model, "Carrier_Capacity") ? 8 : 4;
    } else if (named(type, "Protoss_Reaver")) {
        shooter = "Protoss_Scarab";
    }
    bool burrowed = unit->flags & BWKB_BURROWED;
    if (named(type, "Protoss_Scarab") || named(type, "Protoss_Interceptor") ||
        (!enemy->is_mine && burrowed != named(type, "Zerg_Lurker")))
        return;
    const struct unit_facts *arms = &model_type(model, type_of(model->kb, shooter))->unit;
    enemy->guns[0] = gun_of(model, arms->ground_weapon, arms->ground_hits);
    enemy->guns[1] = gun_of(model, arms->air_weapon, arms->air_hits);
    adjust_gun(&enemy->guns[0], model, unit, false);
    adjust_gun(&enemy->guns[1], model, unit, true);
}

static int detection_of(const struct model *model, const bwkb_unit *unit)
{
    const struct item *type = model_type(model, unit->type);
    if (!item_is(type, TRAIT_DETECTOR) || (unit->flags & BWKB_BLIND))
        return -1;
    bool keen = (named(type, "Zerg_Overlord") && level_of(model, "Antennae")) ||
                (named(type, "Protoss_Observer") && level_of(model, "Sensor_Array"));
    return item_is(type, TRAIT_BUILDING) ? 224 : type->unit.sight + 64 * keen;
}

static bool is_at_work(const struct model *model, const bwkb_unit *unit)
{
    bool unfinished =
        (unit->flags & BWKB_UNFINISHED) &&
        (unit->presence == BWKB_VISIBLE || bwkb_game_frame(model->game) < unit->finish_frame);
    return unit->enemy && unit->confidence > 0 && unit->x != BWKB_UNSET && !unfinished &&
           !(unit->flags & (BWKB_HALLUCINATION | BWKB_UNPOWERED)) &&
           !effect_lasts(model, unit, BWKB_DISABLED, 1048);
}

/* Blades, claws, flames, spines and what blows itself up are no bullets that can go astray. */
static bool can_miss(const struct item *type)
{
    static const char *const sure[] = {"Zealot",      "Dark_Templar",   "Zergling", "Ultralisk",
                                       "Broodling",   "Firebat",        "Lurker",   "Reaver",
                                       "Spider_Mine", "Infested_Terran"};
    for (int i = 0; i < COUNT_OF(sure); i++) {
        if (strstr(type->name, sure[i]))
            return false;
    }
    return !item_is(type, TRAIT_FLYER);
}

static void list_storms(struct model *model)
{
    int32_t weapon = NONE;
    facts_find(&weapon, model->kb->facts, BWKB_WEAPON, "Psionic_Storm", &model->kb->error);
    struct model_gun gun = {&model->kb->facts->items[weapon].weapon, 14, 1, 48, 8};
    for (int i = 0; i < model->storm_count; i++) {
        struct model_storm storm = model->storms[i];
        if (bwkb_game_frame(model->game) < storm.ends_at)
            model->enemies[model->enemy_count++] =
                (struct model_enemy){.id = BWKB_UNSET,
                                     .box = {storm.x, storm.y, storm.x, storm.y},
                                     .guns = {gun, gun},
                                     .crew = 1,
                                     .detection = -1,
                                     .is_storm = true,
                                     .ends_at = storm.ends_at};
    }
}

void model_look(struct model *model)
{
    bwkb_unit unit;
    bwkb_unit_init(&unit, sizeof unit);
    model->enemy_count = 0;
    list_storms(model);
    for (int i = 0; bwkb_unit_at(&unit, model->game, i) == BWKB_OK; i++) {
        if (!is_at_work(model, &unit))
            continue;
        const struct item *type = model_type(model, unit.type);
        const struct memory *memory = model->game->memory;
        assert_true(model->enemy_count < MODEL_MAX_ENEMIES);
        struct model_enemy *enemy = &model->enemies[model->enemy_count++];
        *enemy = (struct model_enemy){.id = unit.id,
                                      .box = model_box_of(model, unit.type, unit.x, unit.y),
                                      .crew = 1,
                                      .height = model_height(model, unit.x, unit.y),
                                      .can_miss = can_miss(type),
                                      .detection = detection_of(model, &unit),
                                      .loaded_at = unit.last_seen + memory->units.at[i].cooldown,
                                      .is_mine = named(type, "Terran_Vulture_Spider_Mine"),
                                      .ends_at = unit_expires_at(memory, &memory->units.at[i])};
        enemy->once =
            enemy->is_mine || named(type, "Zerg_Scourge") || named(type, "Zerg_Infested_Terran");
        if (enemy->is_mine)
            enemy->box = (struct model_box){unit.x - 96, unit.y - 96, unit.x + 96, unit.y + 96};
        arm(enemy, model, &unit);
    }
}

bool model_in_range(const struct model_gun *gun, int margin, int distance)
{
    return gun->weapon && distance <= gun->range + margin &&
           distance >= gun->weapon->min_range - margin;
}

int model_ring(const struct model_gun *gun, int distance)
{
    const int32_t *radii = gun->weapon->splash;
    if (radii[2] == 0 || distance > radii[2])
        return -1;
    bool air_splash = strcmp(gun->weapon->explosion, "air_splash") == 0;
    return distance <= radii[0] && !air_splash ? 0 : distance <= radii[1] ? 1 : 2;
}

static int value_of_enemy(const struct model_enemy *enemy, int layer, int margin, int distance)
{
    if (layer == BWKB_LAYER_DETECTION)
        return enemy->detection >= 0 && distance <= enemy->detection + margin;
    const struct model_gun *gun =
        &enemy->guns[layer == BWKB_LAYER_AIR || layer == BWKB_LAYER_AIR_SPLASH ||
                     layer == BWKB_LAYER_STATIC_AIR];
    int full = gun->damage * gun->hits * enemy->crew;
    if (layer >= BWKB_LAYER_STATIC_GROUND)
        return enemy->is_static && model_in_range(gun, margin, distance) ? full : 0;
    if (model_in_range(gun, margin, distance))
        return full;
    if (!gun->weapon || layer <= BWKB_LAYER_AIR || enemy->is_storm)
        return 0;
    int beyond = distance > gun->range ? distance - gun->range : gun->weapon->min_range - distance;
    int ring = model_ring(gun, beyond - margin);
    return ring < 0 ? 0 : full / (1 << ring);
}

int model_value(const struct model *model, int layer, int margin, int x, int y)
{
    int value = 0;
    if (x < 0 || y < 0 || x >= model->width || y >= model->height)
        return 0;
    for (int i = 0; i < model->enemy_count; i++) {
        const struct model_enemy *enemy = &model->enemies[i];
        value += value_of_enemy(enemy, layer, margin,
                                model_distance(enemy->box, (struct model_box){x, y, x, y}));
    }
    return value;
}
