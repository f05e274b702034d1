/* A slow model of threats, written from the game's rules and apart from the engine. It shares only
 * the tables of units and weapons, and reads the enemy's units through the public API. */
#ifndef TESTS_THREAT_REFERENCE_H
#define TESTS_THREAT_REFERENCE_H

#include "support/engine.h"
#include "support/test.h"

enum { MODEL_MAX_ENEMIES = 1024, MODEL_MAX_STORMS = 32 };

struct model_box {
    int left, top, right, bottom;
};

struct model_gun {
    const struct weapon_facts *weapon; /* NULL for none */
    int damage, hits, range, cooldown;
};

struct model_enemy {
    int id;
    struct model_box box;
    struct model_gun guns[2]; /* against ground and air */
    int crew;
    int detection; /* below 0 for none */
    int loaded_at;
    bool is_mine, is_storm, is_static, once;
    int ends_at;
    int height;
    bool can_miss;
};

struct model {
    bwkb *kb;
    bwkb_game *game;
    int width, height;            /* in pixels */
    bwkb_tile *tiles;             /* or NULL */
    int levels[FACTS_MAX_ID + 1]; /* of the enemy's upgrades, by id */
    int own_levels[FACTS_MAX_ID + 1];
    struct model_storm {
        int x, y, ends_at;
    } storms[MODEL_MAX_STORMS];
    int storm_count;
    struct model_enemy enemies[MODEL_MAX_ENEMIES];
    int enemy_count;
};

/* Lists the enemies that are at work now. */
void model_look(struct model *model);

int model_distance(struct model_box a, struct model_box b);
struct model_box model_box_of(const struct model *model, int type, int x, int y);
const struct item *model_type(const struct model *model, int type);
bool model_in_range(const struct model_gun *gun, int margin, int distance);

/* 0, 1 or 2 for full, half or quarter damage at this distance from an impact; else -1. */
int model_ring(const struct model_gun *gun, int distance);

int model_value(const struct model *model, int layer, int margin, int x, int y);

int model_height(const struct model *model, int x, int y);
bool model_walkable(const struct model *model, int x, int y);

/* Fills in the pixels on foot from a point to each 8-pixel cell, or INFINITY. */
void model_walks(double *walks, const struct model *model, int x, int y);

/* Fills in the attackers' ids, and all of the danger but its size. */
bwkb_danger model_danger(int ids[], const struct model *model, const bwkb_target *target);

/* Steps through every frame. */
bwkb_run model_run(const struct model *model, const bwkb_target *target, const int32_t *xy,
                   int count, int group, int spacing);

#endif
