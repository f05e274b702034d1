/* Reads the figures of one entry of a facts file. */
#include "facts/loader.h"

/* Keeps sums and products of figures far inside 32 bits. */
enum { MAX_FIGURE = 100000, MAX_EXTENT = 1024, MAX_STARTING_UNITS = 64 };

struct figure {
    const char *key;
    int32_t *to;
    int32_t names; /* the kinds of item that it names, or 0 for a number */
};

static int32_t read_figure_table(const struct facts *facts, const struct figure *figures,
                                 int32_t count, const struct node *entry, struct error *error)
{
    for (const struct figure *figure = figures; figure < figures + count; figure++) {
        const struct node *node = node_get(entry, figure->key);
        *figure->to = figure->names ? NONE : 0;
        TRY(figure->names ? facts_node_item(figure->to, facts, figure->names, node, error)
                          : node_int(figure->to, node, 0, MAX_FIGURE, error));
    }
    return BWKB_OK;
}

static int32_t read_extents(int32_t *const *to, int32_t count, const struct node *list,
                            struct error *error)
{
    if (list && node_length(list) != count)
        return NODE_FAIL(error, list, "expected a list of %d numbers", (int)count);
    for (int32_t i = 0; list && i < count; i++)
        TRY(node_int(to[i], node_at(list, i), 0, MAX_EXTENT, error));
    return BWKB_OK;
}

static int32_t read_word_bits(uint32_t *bits, const struct node *list, const char *const *words,
                              struct error *error)
{
    for (int32_t i = 0; i < node_length(list); i++) {
        int32_t word = 0;
        TRY(node_word(&word, node_at(list, i), words, error));
        *bits |= 1U << word;
    }
    return BWKB_OK;
}

static int32_t read_unit_figures(const struct facts *facts, struct unit_facts *unit,
                                 const struct node *entry, struct error *error)
{
    static const char *const sizes[] = {"independent", "small", "medium", "large", NULL};
    static const char *const traits[] = {"building",
                                         "addon",
                                         "flying_building",
                                         "flyer",
                                         "worker",
                                         "resource_depot",
                                         "refinery",
                                         "resource_container",
                                         "mineral_field",
                                         "detector",
                                         "spellcaster",
                                         "organic",
                                         "mechanical",
                                         "robotic",
                                         "burrowable",
                                         "cloakable",
                                         "permanent_cloak",
                                         "invincible",
                                         "two_in_one_egg",
                                         "regenerates_hp",
                                         "requires_psi",
                                         "requires_creep",
                                         "produces_larva",
                                         "can_produce",
                                         "can_attack",
                                         "can_move",
                                         "spell",
                                         "neutral",
                                         "critter",
                                         "campaign",
                                         NULL};
    const struct figure figures[] = {
        {"supply", &unit->supply, 0},
        {"supply_provided", &unit->supply_provided, 0},
        {"hp", &unit->hp, 0},
        {"shields", &unit->shields, 0},
        {"energy", &unit->energy, 0},
        {"armor", &unit->armor, 0},
        {"armor_upgrade", &unit->armor_upgrade, BWKB_UPGRADE},
        {"sight", &unit->sight, 0},
        {"seek", &unit->seek, 0},
        {"ground_weapon", &unit->ground_weapon, BWKB_WEAPON},
        {"ground_hits", &unit->ground_hits, 0},
        {"air_weapon", &unit->air_weapon, BWKB_WEAPON},
        {"air_hits", &unit->air_hits, 0},
        {"cloaking_tech", &unit->cloaking_tech, BWKB_TECH},
        {"space", &unit->space, 0},
        {"space_provided", &unit->space_provided, 0},
    };
    int32_t *const box[] = {&unit->left, &unit->up, &unit->right, &unit->down};
    int32_t *const tiles[] = {&unit->tile_width, &unit->tile_height};
    TRY(read_figure_table(facts, figures, COUNT_OF(figures), entry, error));
    TRY(read_extents(box, COUNT_OF(box), node_get(entry, "box"), error));
    TRY(read_extents(tiles, COUNT_OF(tiles), node_get(entry, "tiles"), error));
    TRY(node_word(&unit->size, node_get(entry, "size"), sizes, error));
    TRY(node_real(&unit->speed, node_get(entry, "speed"), error));
    if (unit->speed != 0 && (unit->speed < 0.01 || unit->speed > MAX_EXTENT))
        return NODE_FAIL(error, entry, "a speed must be 0, or from 0.01 to %d", MAX_EXTENT);
    return read_word_bits(&unit->traits, node_get(entry, "traits"), traits, error);
}

static int32_t read_weapon_figures(const struct facts *facts, struct weapon_facts *weapon,
                                   const struct node *entry, struct error *error)
{
    static const char *const types[] = {"independent", "explosive",    "concussive",
                                        "normal",      "ignore_armor", NULL};
    static const char *const targets[] = {"ground", "air", NULL};
    const struct figure figures[] = {
        {"damage", &weapon->damage, 0},
        {"bonus", &weapon->bonus, 0},
        {"factor", &weapon->factor, 0},
        {"cooldown", &weapon->cooldown, 0},
        {"upgrade", &weapon->upgrade, BWKB_UPGRADE},
        {"tech", &weapon->tech, BWKB_TECH},
        {"min_range", &weapon->min_range, 0},
        {"max_range", &weapon->max_range, 0},
    };
    int32_t *const splash[] = {&weapon->splash[0], &weapon->splash[1], &weapon->splash[2]};
    const struct node *explosion = node_get(entry, "explosion");
    uint32_t hits = 0;
    TRY(read_figure_table(facts, figures, COUNT_OF(figures), entry, error));
    TRY(read_extents(splash, COUNT_OF(splash), node_get(entry, "splash"), error));
    TRY(read_word_bits(&hits, node_get(entry, "targets"), targets, error));
    weapon->hits_ground = hits & 1U;
    weapon->hits_air = hits & 2U;
    weapon->explosion = explosion ? explosion->text : "normal";
    weapon->damage_type = DAMAGE_NORMAL;
    return node_word(&weapon->damage_type, node_get(entry, "damage_type"), types, error);
}

static int32_t check_entry_keys(int32_t kind, const struct node *entry, struct error *error)
{
    static const char *const unit[] = {"id",
                                       "name",
                                       "race",
                                       "aliases",
                                       "minerals",
                                       "gas",
                                       "frames",
                                       "made_by",
                                       "made_from",
                                       "needs",
                                       "supply",
                                       "supply_provided",
                                       "hp",
                                       "shields",
                                       "energy",
                                       "armor",
                                       "armor_upgrade",
                                       "size",
                                       "box",
                                       "tiles",
                                       "speed",
                                       "sight",
                                       "seek",
                                       "space",
                                       "space_provided",
                                       "ground_weapon",
                                       "ground_hits",
                                       "air_weapon",
                                       "air_hits",
                                       "cloaking_tech",
                                       "traits",
                                       NULL};
    static const char *const tech[] = {"id",       "name",    "race",        "aliases",
                                       "minerals", "gas",     "frames",      "made_by",
                                       "needs",    "used_by", "energy_cost", NULL};
    static const char *const upgrade[] = {"id",      "name",    "race",   "aliases",
                                          "made_by", "used_by", "levels", NULL};
    static const char *const bullet[] = {"id", "name", "aliases", NULL};
    static const char *const weapon[] = {
        "id",        "name",      "aliases",  "used_by", "tech",        "damage",
        "bonus",     "factor",    "cooldown", "upgrade", "damage_type", "min_range",
        "max_range", "explosion", "splash",   "targets", NULL};
    static const char *const *const keys[] = {[BWKB_UNIT] = unit,
                                              [BWKB_TECH] = tech,
                                              [BWKB_UPGRADE] = upgrade,
                                              [BWKB_BULLET] = bullet,
                                              [BWKB_WEAPON] = weapon};
    return node_check_keys(entry, keys[kind], error);
}

int32_t facts_read_figures(struct facts *facts, struct item *item, const struct node *entry,
                           struct error *error)
{
    static const char *const level_keys[] = {"minerals", "gas", "frames", "needs", NULL};
    const struct node *price = entry;
    TRY(check_entry_keys(item->kind, entry, error));
    if (item->kind == BWKB_UPGRADE) {
        TRY(node_require(&price, entry, "levels", error));
        if (node_length(price) == 0)
            return NODE_FAIL(error, price, "an upgrade needs at least one level");
        price = node_at(price, item->level - 1);
        TRY(node_check_keys(price, level_keys, error));
    }
    const struct figure figures[] = {{"minerals", &item->minerals, 0},
                                     {"gas", &item->gas, 0},
                                     {"frames", &item->frames, 0},
                                     {"energy_cost", &item->energy_cost, 0}};
    TRY(read_figure_table(facts, figures, COUNT_OF(figures), price, error));
    item->maker = NONE;
    TRY(facts_node_item(&item->maker, facts, BWKB_UNIT, node_get(entry, "made_by"), error));
    item->maker_count = item->maker != NONE;
    TRY(node_int(&item->maker_count, node_get(entry, "made_from"), 1, 8, error));
    TRY(facts_node_items(&item->needs, &facts->arena, facts, BWKB_UNIT | BWKB_TECH | BWKB_UPGRADE,
                         node_get(price, "needs"), error));
    TRY(facts_node_items(&item->users, &facts->arena, facts, BWKB_UNIT, node_get(entry, "used_by"),
                         error));
    TRY(read_unit_figures(facts, &item->unit, item->kind == BWKB_UNIT ? entry : NULL, error));
    return read_weapon_figures(facts, &item->weapon, item->kind == BWKB_WEAPON ? entry : NULL,
                               error);
}

int32_t facts_read_race(struct facts *facts, struct race_facts *race, const struct node *entry,
                        struct error *error)
{
    static const char *const keys[] = {"id",       "name",   "worker", "depot",
                                       "refinery", "supply", "start",  NULL};
    const struct figure figures[] = {{"worker", &race->worker, BWKB_UNIT},
                                     {"depot", &race->depot, BWKB_UNIT},
                                     {"refinery", &race->refinery, BWKB_UNIT},
                                     {"supply", &race->supply, BWKB_UNIT}};
    const struct node *start = NULL;
    TRY(node_check_keys(entry, keys, error));
    TRY(read_figure_table(facts, figures, COUNT_OF(figures), entry, error));
    TRY(node_require(&start, entry, "start", error));
    TRY(node_expect(start, NODE_MAP, error));
    int32_t *units = arena_alloc(&facts->arena, MAX_STARTING_UNITS, sizeof *units);
    if (!units)
        return FAIL_MEMORY(error);
    race->start.at = units;
    for (int32_t i = 0; i < start->count; i++) {
        int32_t type = NONE;
        int32_t count = 0;
        TRY(facts_node_item(&type, facts, BWKB_UNIT, start->keys[i], error));
        TRY(node_int(&count, start->values[i], 1, MAX_STARTING_UNITS - race->start.count, error));
        while (count--)
            units[race->start.count++] = type;
    }
    return BWKB_OK;
}
