/* The slow model's account of what happens to one of our units. Points are in 256ths. */
#include <math.h>

#include "threat/reference.h"

struct body {
    const struct model *model;
    const bwkb_target *target;
    const struct item *type;
    int hp, shields, matrix;
    int x, y, arrives_at, stormed_until;
};

static int own_level(const struct model *model, const char *upgrade)
{
    return model->own_levels[type_of(model->kb, upgrade)];
}

static struct body body_of(const struct model *model, const bwkb_target *target)
{
    const struct item *type = model_type(model, target->type);
    return (struct body){model,
                         target,
                         type,
                         256 * (target->hp == BWKB_UNSET ? type->unit.hp : target->hp),
                         256 *
                             (target->shields == BWKB_UNSET ? type->unit.shields : target->shields),
                         256 * target->matrix,
                         target->x,
                         target->y,
                         0,
                         0};
}

static int armor_of(const struct body *body)
{
    const struct model *model = body->model;
    int upgrade = body->type->unit.armor_upgrade;
    bool is_ultralisk = strcmp(body->type->name, "Zerg_Ultralisk") == 0;
    return body->type->unit.armor +
           (upgrade == NONE ? 0 : model->own_levels[model->kb->facts->items[upgrade].id]) +
           (is_ultralisk ? 2 * own_level(model, "Chitinous_Plating") : 0);
}

static int percent_for_size(int damage_type, int size)
{
    if (damage_type == DAMAGE_EXPLOSIVE)
        return size == UNIT_SIZE_SMALL ? 50 : size == UNIT_SIZE_MEDIUM ? 75 : 100;
    if (damage_type == DAMAGE_CONCUSSIVE)
        return size == UNIT_SIZE_SMALL ? 100 : size == UNIT_SIZE_MEDIUM ? 50 : 25;
    return 100;
}

/* Gives the damage, also that past the last hit point. */
static int hit(struct body *body, const struct model_gun *gun, int ring)
{
    bool pierces = gun->weapon->damage_type == DAMAGE_IGNORE_ARMOR;
    int damage =
        gun->damage * 256 * (body->target->flags & BWKB_HALLUCINATION ? 2 : 1) / (1 << ring);
    damage = max32(damage + 256 * body->target->acid_spores, 128);
    int absorbed = min32(damage, body->matrix);
    body->matrix -= absorbed;
    damage -= absorbed;
    int shielded = 0;
    if (body->shields >= 256) {
        damage -= pierces ? 0 : 256 * own_level(body->model, "Protoss_Plasma_Shields");
        damage = damage <= 0 && !pierces ? 128 : damage;
        shielded = min32(damage, body->shields);
    }
    damage = max32(damage - shielded - (pierces ? 0 : 256 * armor_of(body)), 0);
    damage = damage * percent_for_size(gun->weapon->damage_type, body->type->unit.size) / 100;
    damage = shielded ? damage : max32(damage, 128);
    body->shields -= shielded;
    body->hp = max32(body->hp - damage, 0);
    return shielded + damage;
}

static struct model_box box_of_body(const struct body *body)
{
    return model_box_of(body->model, body->target->type, body->x, body->y);
}

static const struct model_gun *gun_against(const struct model_enemy *enemy, const struct body *body)
{
    return &enemy->guns[item_is(body->type, TRAIT_FLYER)];
}

static bool is_cloaked(const struct body *body)
{
    return item_is(body->type, TRAIT_PERMANENT_CLOAK) ||
           (body->target->flags & (BWKB_CLOAKED | BWKB_BURROWED));
}

static bool is_detected(const struct body *body, int frame)
{
    const bwkb_target *target = body->target;
    if (is_cloaked(body) && (target->matrix || target->acid_spores || target->revealed ||
                             (target->flags & (BWKB_ENSNARED | BWKB_DISABLED))))
        return true;
    for (int i = 0; i < body->model->enemy_count; i++) {
        const struct model_enemy *enemy = &body->model->enemies[i];
        if (enemy->detection >= 0 && frame < enemy->ends_at &&
            model_distance(enemy->box, box_of_body(body)) <=
                enemy->detection + body->target->margin)
            return true;
    }
    return false;
}

static bool can_hit(const struct model_enemy *enemy, const struct body *body, int frame)
{
    if (!model_in_range(gun_against(enemy, body), body->target->margin,
                        model_distance(enemy->box, box_of_body(body))))
        return false;
    if (enemy->is_mine)
        return !item_is(body->type, TRAIT_WORKER) && !strstr(body->type->name, "Archon") &&
               strcmp(body->type->name, "Terran_Vulture") != 0;
    return enemy->is_storm || !is_cloaked(body) || is_detected(body, frame);
}

static int ring_on(const struct body *body, const struct model_gun *gun, int distance)
{
    int ring = model_ring(gun, distance);
    return ring > 0 && (body->target->flags & BWKB_BURROWED) ? -1 : ring;
}

/* The ring in which a shot at the worst neighbour leaves the body, or -1. */
static int stray_ring(const struct model_enemy *enemy, const struct body *body)
{
    const struct model_gun *gun = gun_against(enemy, body);
    if (!body->target->crowded || !gun->weapon || enemy->is_storm)
        return -1;
    int distance = model_distance(enemy->box, box_of_body(body));
    int beyond = max32(distance - gun->range, gun->weapon->min_range - distance);
    return ring_on(body, gun, max32(beyond - body->target->margin, 0));
}

static bool is_uphill(const struct model_enemy *enemy, const struct body *body)
{
    return enemy->can_miss && !item_is(body->type, TRAIT_FLYER) &&
           model_height(body->model, body->x, body->y) > enemy->height;
}

static int ring_of_a_miss(const struct body *body, const struct model_gun *gun)
{
    struct model_box box = box_of_body(body);
    return ring_on(body, gun, 30 - max32(box.right - box.left, box.bottom - box.top) / 4);
}

static double volley(const struct model_enemy *enemy, struct body body, int ring)
{
    const struct model_gun *gun = gun_against(enemy, &body);
    double damage = 0;
    for (int n = 0; n < enemy->crew * gun->hits && ring >= 0; n++)
        damage += hit(&body, gun, ring) / 256.0;
    return damage;
}

bwkb_danger model_danger(int ids[], const struct model *model, const bwkb_target *target)
{
    int now = bwkb_game_frame(model->game);
    const struct body fresh = body_of(model, target);
    bwkb_danger danger = {.first_shot = BWKB_NEVER, .detected = is_detected(&fresh, now)};
    bool stormed = false;
    for (int i = 0; i < model->enemy_count; i++) {
        const struct model_enemy *enemy = &model->enemies[i];
        const struct model_gun *gun = gun_against(enemy, &fresh);
        int ring = can_hit(enemy, &fresh, now) ? 0 : stray_ring(enemy, &fresh);
        if (ring < 0 || (enemy->is_storm && stormed))
            continue;
        stormed |= enemy->is_storm;
        double damage = volley(enemy, fresh, ring);
        double average = damage;
        if (can_hit(enemy, &fresh, now) && is_uphill(enemy, &fresh))
            average += (volley(enemy, fresh, ring_of_a_miss(&fresh, gun)) - damage) * 120 / 256;
        ids[danger.attacker_count++] = enemy->id;
        danger.damage += damage;
        danger.damage_per_second += enemy->once ? 0 : average * 24 / gun->cooldown;
        danger.first_shot = min32(danger.first_shot, max32(now, enemy->loaded_at));
    }
    return danger;
}

/* Puts the body that far along the path. Gives false if the path is no longer than that. */
static bool place_body(struct body *body, const int32_t *xy, int count, int travelled)
{
    body->x = body->target->x;
    body->y = body->target->y;
    for (int i = 0; i < count && travelled >= 0; i++) {
        int dx = xy[2 * i] - body->x;
        int dy = xy[2 * i + 1] - body->y;
        int length = (int)lround(hypot(dx, dy));
        body->x += travelled < length ? dx * travelled / length : dx;
        body->y += travelled < length ? dy * travelled / length : dy;
        travelled -= length;
    }
    return travelled < 0;
}

struct race {
    struct body bodies[BWKB_MAX_GROUP];
    int group, now, frame;
    int shots_uphill, hits_uphill;
    bwkb_run run;
};

static bool runs(const struct body *body)
{
    return body->hp > 0 && body->arrives_at == BWKB_NEVER;
}

static void wound(struct race *race, struct body *body, const struct model_gun *gun, int ring)
{
    int before = body->hp + body->shields;
    for (int n = 0; n < gun->hits; n++)
        hit(body, gun, ring);
    race->run.damage += (before - body->hp - body->shields) / 256.0;
    if (body->hp == 0) {
        race->run.first_death = min32(race->run.first_death, race->frame);
        race->run.frames = race->frame;
    }
}

static bool misses_uphill(struct race *race)
{
    int before = race->hits_uphill;
    race->hits_uphill = (int)lround(++race->shots_uphill * 136 / 256.0);
    return race->hits_uphill == before;
}

static bool fire(struct race *race, const struct model_enemy *enemy)
{
    for (struct body *body = race->bodies; body < race->bodies + race->group; body++) {
        const struct model_gun *gun = gun_against(enemy, body);
        if (!runs(body) || !can_hit(enemy, body, race->now + race->frame) ||
            (enemy->is_storm && race->frame < body->stormed_until))
            continue;
        int own_ring =
            is_uphill(enemy, body) && misses_uphill(race) ? ring_of_a_miss(body, gun) : 0;
        if (own_ring >= 0)
            wound(race, body, gun, own_ring);
        if (enemy->is_storm) {
            body->stormed_until = race->frame + gun->cooldown;
            race->run.attacks++;
            continue;
        }
        struct model_box impact = {body->x, body->y, body->x, body->y};
        for (struct body *other = race->bodies; other < race->bodies + race->group; other++) {
            int ring = ring_on(other, gun, model_distance(impact, box_of_body(other)));
            if (other != body && runs(other) && ring >= 0)
                wound(race, other, gun, ring);
        }
        return true;
    }
    return false;
}

static void let_enemies_fire(struct race *race, const struct model *model, int loaded_at[])
{
    int frame = race->now + race->frame;
    for (int i = 0; i < model->enemy_count; i++) {
        const struct model_enemy *enemy = &model->enemies[i];
        bool fired = false;
        for (int n = 0; n < enemy->crew && frame >= loaded_at[i] && frame < enemy->ends_at; n++)
            fired |= fire(race, enemy);
        race->run.attacks += fired;
        if (fired)
            loaded_at[i] =
                enemy->once ? BWKB_NEVER : frame + gun_against(enemy, race->bodies)->cooldown;
    }
}

/* For a type without a speed upgrade. */
static int speed_of(const struct body *body)
{
    int speed = (int)lround(body->type->unit.speed * 256);
    int haste = !!(body->target->flags & BWKB_STIMMED) - !!(body->target->flags & BWKB_ENSNARED);
    return haste > 0 ? speed * 3 / 2 : haste < 0 ? speed / 2 : speed;
}

bwkb_run model_run(const struct model *model, const bwkb_target *target, const int32_t *xy,
                   int count, int group, int spacing)
{
    struct race race = {
        .group = group, .now = bwkb_game_frame(model->game), .run.first_death = BWKB_NEVER};
    int loaded_at[MODEL_MAX_ENEMIES];
    for (int i = 0; i < model->enemy_count; i++)
        loaded_at[i] = model->enemies[i].loaded_at;
    for (int i = 0; i < group; i++) {
        race.bodies[i] = body_of(model, target);
        race.bodies[i].arrives_at = BWKB_NEVER;
    }
    int best = 0;
    for (bool any = true; any; race.frame++) {
        any = false;
        for (int i = 0; i < group; i++) {
            struct body *body = &race.bodies[i];
            if (!runs(body))
                continue;
            if (place_body(body, xy, count, race.frame * speed_of(body) / 256 - i * spacing)) {
                any = true;
                race.run.detected |= is_cloaked(body) && is_detected(body, race.now + race.frame);
                continue;
            }
            body->arrives_at = race.run.frames = race.frame;
            race.run.arrivals++;
            if (body->hp + body->shields > best) {
                best = body->hp + body->shields;
                race.run.hp = (body->hp + 255) / 256;
                race.run.shields = (body->shields + 255) / 256;
            }
        }
        let_enemies_fire(&race, model, loaded_at);
    }
    return race.run;
}
