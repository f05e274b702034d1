#include "bench/real_games.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "bench/bench.h"
#include "bench/income.h"

enum { MINUTE = 60 * BWKB_FRAMES_PER_SECOND };
enum group { BUILDINGS, RESEARCH, GROUPS };

static const int32_t minutes[] = {4, 8, 16};
static const char *const group_names[] = {"tech buildings", "research"};

struct share {
    double real, seen, required, known;
};

struct results {
    struct verdict verdict;
    struct share shares[GROUPS][COUNT_OF(minutes)];
    struct income_samples income;
};

/* Any building but a starting depot and those for supply, defence or travel. */
static bool is_tech_building(const struct facts *facts, int32_t index)
{
    static const char *const others[] = {"Terran_Command_Center", "Terran_Supply_Depot",
                                         "Terran_Bunker",         "Terran_Missile_Turret",
                                         "Protoss_Nexus",         "Protoss_Pylon",
                                         "Protoss_Photon_Cannon", "Protoss_Shield_Battery",
                                         "Zerg_Hatchery",         "Zerg_Creep_Colony",
                                         "Zerg_Sunken_Colony",    "Zerg_Spore_Colony",
                                         "Zerg_Nydus_Canal",      "Zerg_Infested_Command_Center"};
    bool is_tech = item_is(&facts->items[index], TRAIT_BUILDING);
    for (int32_t i = 0; is_tech && i < COUNT_OF(others); i++)
        is_tech = real_item_named(facts, BWKB_UNIT, others[i]) != index;
    return is_tech;
}

void mark_required_units(const struct facts *facts, bool *known, int32_t index)
{
    const struct item *item = &facts->items[index];
    for (int32_t i = -1; item->kind == BWKB_UNIT && i < item->needs.count; i++) {
        int32_t unit = i < 0 ? item->maker : item->needs.at[i];
        if (unit != NONE && unit < facts->unit_count && !known[unit]) {
            known[unit] = true;
            mark_required_units(facts, known, unit);
        }
    }
}

static int32_t status_of(const struct side *side, const struct item *item)
{
    bwkb_known known;
    bwkb_known_init(&known, sizeof known);
    bwkb_known_get(&known, side->game, item->kind, item->id, item->level);
    return known.status;
}

static void count_known_tech(struct results *results, const struct side *side, int32_t moment)
{
    const struct facts *facts = side->truth->facts;
    bool required[FACTS_MAX_ITEMS] = {0};
    for (int32_t i = 0; i < facts->tree_count; i++) {
        if (status_of(side, &facts->items[i]) == BWKB_SEEN)
            mark_required_units(facts, required, i);
    }
    for (int32_t i = 0; i < facts->tree_count; i++) {
        const struct item *item = &facts->items[i];
        const struct real_item *real = &side->truth->items[i];
        if (!real->starts || real->is_free ||
            (item->kind == BWKB_UNIT && !is_tech_building(facts, i)))
            continue;
        int32_t status = status_of(side, item);
        struct share *share =
            &results->shares[item->kind == BWKB_UNIT ? BUILDINGS : RESEARCH][moment];
        share->real++;
        share->seen += status == BWKB_SEEN;
        share->required += status == BWKB_SEEN || required[i];
        share->known += status != BWKB_NOT_KNOWN;
    }
}

static void measure_side(const struct side *side, void *context)
{
    struct results *results = context;
    side_check(side, &results->verdict);
    for (int32_t i = 0; i < COUNT_OF(minutes); i++) {
        if (side->frame == minutes[i] * MINUTE)
            count_known_tech(results, side, i);
    }
    income_sample(&results->income, side);
}

static void report_share(const struct share *share, const char *group, int32_t minute)
{
    double seen = 100 * share->seen / fmax(share->real, 1);
    double known = 100 * share->known / fmax(share->real, 1);
    double required = 100 * share->required / fmax(share->real, 1);
    fprintf(stderr, "%-15s %2d:00 %7.0f %9.1f%% %14.1f%% %6.1f%%\n", group, (int)minute,
            share->real, seen, required, known);
    char name[160];
    snprintf(name, sizeof name, "%s known at %d:00 in real games, beside seen only (%%)", group,
             (int)minute);
    bench_goal(name, known, seen, "at least the baseline", known >= seen);
    snprintf(name, sizeof name, "%s known at %d:00 in real games, beside required units only (%%)",
             group, (int)minute);
    bench_goal(name, known, required, "at least the baseline", known >= required);
}

void measure_real_games(bwkb *kb)
{
    struct results results = {.verdict = {0, 0}};
    int32_t sides = sides_visit(kb, measure_side, &results);
    if (sides == 0) {
        fprintf(stderr, "No real games under %s: skipped.\n", BWKB_SHARED);
        return;
    }
    double false_claims = (double)results.verdict.false_claims;
    fprintf(stderr, "%d sides of real games: %.0f claims, %.0f false\n", (int)sides,
            (double)results.verdict.claims, false_claims);
    bench_goal("false conclusions in real games", false_claims, NAN, "0", false_claims == 0);
    fputs("\n                 time started  seen only  required units    bwkb\n", stderr);
    for (enum group group = BUILDINGS; group < GROUPS; group++) {
        for (int32_t i = 0; i < COUNT_OF(minutes); i++)
            report_share(&results.shares[group][i], group_names[group], minutes[i]);
    }
    income_report(&results.income, kb);
    free(results.income.all.at);
}
