/* Ranks our unit types against the enemy's estimated army. */
#include <math.h>

#include "forecast/army.h"
#include "forecast/fight.h"
#include "infer/one_unit.h"
#include "infer/tree.h"
#include "map/api.h"
#include "memory/own.h"

/* A type that they cannot hit must still kill them before they have won elsewhere. */
static const double frames_until_harm_elsewhere = 15 * BWKB_FRAMES_PER_SECOND;
/* To harm us elsewhere takes this many times as long as to kill workers that stand still. */
static const double raid_slowness = 3;
/* A wait of this length halves a score. */
static const double counter_patience = 180 * BWKB_FRAMES_PER_SECOND;
/* Of the damage that our hidden units would take if the enemy is known to have a detector. */
static const double share_while_undetected = 0.5;
/* A type that can hit less of their army is no counter. */
static const double least_share_hit = 0.2;
/* Estimates below this are left out. */
static const double fewest_units = 0.25;

struct opposition {
    struct squad squads[BWKB_MAX_ARMY_TYPES];
    int32_t count;
    double cost, hidden_units;
    bool detects;
};

static bool is_detector_type(const struct item *type)
{
    return item_is(type, TRAIT_DETECTOR) && !item_is(type, TRAIT_CAMPAIGN);
}

static void gather_opposition(struct opposition *out, const bwkb_game *game)
{
    const struct army_forecast *army = game->army;
    *out = (struct opposition){.count = 0};
    for (int32_t i = 0; i < army->evidence.type_count; i++) {
        struct squad squad = {army->evidence.types[i].item, BWKB_ENEMY,
                              army->estimate.types[i].estimate};
        const struct arms *arms = game->kb->combat->types[squad.item].arms;
        bool armed = arms[ALTITUDE_GROUND].weapon != NONE || arms[ALTITUDE_AIR].weapon != NONE;
        /* Observers and transports stay out of the fight. */
        if (squad.count < fewest_units ||
            (!armed && item_is(&game->facts->items[squad.item], TRAIT_FLYER)))
            continue;
        out->squads[out->count++] = squad;
        out->cost += squad.count * fight_cost(game, squad.item);
        out->hidden_units += fight_is_hidden(game->kb->combat, squad.item) ? squad.count : 0;
    }
    for (int32_t item = 0; item < game->facts->unit_count; item++)
        out->detects |= is_detector_type(&game->facts->items[item]) &&
                        infer_status(game->inference, item) != BWKB_NOT_KNOWN;
}

/* BWAPI's id of our quickest detector, or BWKB_UNSET if we own one. */
static int32_t detector_to_get(const bwkb_game *game)
{
    int32_t best = BWKB_UNSET;
    int32_t least = BWKB_NEVER;
    for (int32_t item = 0; item < game->facts->unit_count; item++) {
        const struct item *type = &game->facts->items[item];
        if (!is_detector_type(type) || type->race != game->start.self_race)
            continue;
        struct missing missing = infer_missing(game->inference, BWKB_SELF, item, game->frame);
        if (missing.possible && !missing.count)
            return BWKB_UNSET;
        if (missing.possible && missing.frames < least) {
            best = type->id;
            least = missing.frames;
        }
    }
    return best;
}

/* The share of our army's worth that they destroy elsewhere in a frame, if they cannot hit it. */
static double harm_elsewhere(const bwkb_game *game, const struct opposition *enemy,
                             struct squad theirs)
{
    double least =
        theirs.count * fight_cost(game, theirs.item) / enemy->cost / frames_until_harm_elsewhere;
    int32_t worker = game->facts->races[game->start.self_race].worker;
    if (worker == NONE)
        return least;
    struct squad workers = {worker, BWKB_SELF, enemy->cost / fight_cost(game, worker)};
    return fmax(least, fight_kill_rate(game, theirs, workers) / workers.count / raid_slowness);
}

/* Compares the time in which each side would kill the other. Both times shrink as an army grows,
 * so the root of their ratio says how much more the loser would have had to spend. */
static void weigh_counter(bwkb_counter *counter, const bwkb_game *game,
                          const struct opposition *enemy, int32_t item)
{
    const struct combat *combat = game->kb->combat;
    struct squad ours = {item, BWKB_SELF, enemy->cost / fight_cost(game, item)};
    double frames_to_win = 0;
    double losses = 0;
    double lost_on_the_way = 0; /* a share of our army, less that of theirs */
    for (const struct squad *theirs = enemy->squads; theirs < enemy->squads + enemy->count;
         theirs++) {
        double kills = fight_kill_rate(game, ours, *theirs);
        double deaths = fight_kill_rate(game, *theirs, ours);
        double share = theirs->count * fight_cost(game, theirs->item) / enemy->cost;
        losses += deaths > 0 ? deaths : ours.count * harm_elsewhere(game, enemy, *theirs);
        lost_on_the_way += deaths * fight_approach_frames(combat, item, theirs->item) / ours.count -
                           share * share * kills *
                               fight_approach_frames(combat, theirs->item, item) / theirs->count;
        if (kills <= 0)
            continue;
        frames_to_win += theirs->count / (kills + fight_suicide_rate(combat, *theirs));
        counter->can_hit += share;
    }
    if (frames_to_win <= 0)
        return;
    if (!enemy->detects && fight_is_hidden(combat, item))
        losses *= share_while_undetected;
    losses += fight_suicide_rate(combat, ours);
    double frames_to_lose = ours.count / losses;
    counter->can_hit = fmin(counter->can_hit, 1);
    double ratio = sqrt(frames_to_lose * counter->can_hit / frames_to_win) * exp(-lost_on_the_way);
    counter->strength = counter->can_hit * ratio / (1 + ratio);
}

/* A bot that has not said what it owns is taken to have spent half of the game on tech. */
static int32_t assumed_tech_frames(const bwkb_game *game)
{
    for (int32_t item = 0; item < game->facts->unit_count; item++) {
        if (game->own->counts[item].done || game->own->counts[item].under_way)
            return 0;
    }
    return game->frame / 2;
}

/* Gives whether we can get one without capturing a building of theirs. */
static bool price_counter(bwkb_counter *counter, const bwkb_game *game,
                          const struct opposition *enemy, int32_t item)
{
    const struct item *type = &game->facts->items[item];
    struct missing missing = infer_missing(game->inference, BWKB_SELF, item, game->frame);
    bool owned = missing.count == 0;
    counter->ready_in = owned ? type->frames : missing.frames;
    counter->minerals = owned ? type->minerals : missing.minerals;
    counter->gas = owned ? type->gas : missing.gas;
    for (int32_t i = 0; i < missing.count; i++)
        missing.possible &= game->kb->tech_tree->nodes[missing.steps[i].item].taken_from == NONE;
    double wait =
        clamp32(type->frames, counter->ready_in - assumed_tech_frames(game), counter->ready_in) /
        counter_patience;
    double overspent = fmax((counter->minerals + counter->gas) / enemy->cost, 1);
    counter->score = counter->strength / (1 + wait * wait) / sqrt(overspent);
    return missing.possible;
}

static const bwkb_counter default_counter = {
    .size = sizeof(bwkb_counter), .type = BWKB_UNSET, .detector = BWKB_UNSET};

static int32_t rank_counters(bwkb_counter sorted[BWKB_MAX_COUNTERS], const bwkb_game *game)
{
    struct opposition enemy;
    gather_opposition(&enemy, game);
    int32_t detector = enemy.hidden_units >= 1 ? detector_to_get(game) : BWKB_UNSET;
    int32_t count = 0;
    for (int32_t item = 0; item < game->facts->unit_count && count < BWKB_MAX_COUNTERS; item++) {
        const struct item *type = &game->facts->items[item];
        if (type->race != game->start.self_race || !type->unit.supply ||
            item_is(type, TRAIT_WORKER) || item_is(type, TRAIT_CAMPAIGN) ||
            infer_counts_as(game->inference, item) != NONE)
            continue;
        bwkb_counter counter = default_counter;
        counter.type = type->id;
        counter.detector = detector;
        weigh_counter(&counter, game, &enemy, item);
        if (counter.can_hit < least_share_hit || !price_counter(&counter, game, &enemy, item))
            continue;
        int32_t at = count++;
        for (; at > 0 && sorted[at - 1].score < counter.score; at--)
            sorted[at] = sorted[at - 1];
        sorted[at] = counter;
    }
    return count;
}

void bwkb_counter_init(bwkb_counter *out, uint32_t size)
{
    SIZED_INIT(out, size, default_counter);
}

int32_t bwkb_counters(int32_t *out_count, bwkb_counter *out, int32_t capacity, bwkb_game *game,
                      int32_t frame)
{
    TRY(api_check_game(game, out_count && capacity > 0 && sized_valid(out)));
    TRY(ask_for_army(game, frame));
    bwkb_counter sorted[BWKB_MAX_COUNTERS];
    int32_t count = game->army->estimate.totals.supply >= 1 ? rank_counters(sorted, game) : 0;
    *out_count = min32(count, capacity);
    sized_write_list(out, sorted, *out_count, sizeof *out);
    return BWKB_OK;
}
