/* How much of the enemy's tech is known in real games and from parts of real builds, and whether
 * any answer is false. Usage: bench_inference [GENERATED_GAMES] */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "bench/bench.h"
#include "bench/real_games.h"
#include "infer/audit.h"
#include "support/engine.h"
#include "tool_support/real_builds.h"

enum { GENERATED_GAMES = 2000, LEAST_PLAYS = 2000 };

struct recovery {
    double hidden;
    int32_t draws;
    struct random random;
    double tech, seen, required, ours, wrong;
};

static void measure_one_draw(bwkb *kb, const struct real_build *build, struct recovery *recovery)
{
    const struct facts *facts = kb->facts;
    bool shown[FACTS_MAX_ITEMS];
    bool required[FACTS_MAX_ITEMS] = {0};
    bwkb_game *game = real_build_play(kb, build, recovery->hidden, &recovery->random, shown);
    for (int32_t i = 0; i < facts->tree_count; i++) {
        if (shown[i])
            mark_required_units(facts, required, i);
    }
    for (int32_t i = 0; i < facts->tree_count; i++) {
        const struct item *item = &facts->items[i];
        if (build->first_order[i] == NONE)
            continue;
        bwkb_known known;
        bwkb_known_init(&known, sizeof known);
        bwkb_known_get(&known, game, item->kind, item->id, item->level);
        bool real = build->first_order[i] != BWKB_NEVER;
        recovery->tech += real;
        recovery->seen += real && shown[i];
        recovery->required += real && (shown[i] || required[i]);
        recovery->ours += real && known.status != BWKB_NOT_KNOWN;
        recovery->wrong += !real && known.status != BWKB_NOT_KNOWN;
    }
    bwkb_game_free(game);
}

static void measure_build(bwkb *kb, const struct real_build *build, void *context)
{
    struct recovery *recovery = context;
    for (int32_t i = 0; i < recovery->draws; i++)
        measure_one_draw(kb, build, recovery);
}

static void measure_source(bwkb *kb, enum real_source source, double hidden)
{
    struct recovery recovery = {.hidden = hidden, .random = {1}};
    int32_t builds = real_builds_visit(kb, source, measure_build, &recovery);
    if (builds == 0) {
        fprintf(stderr, "No %s under %s: skipped.\n", real_source_names[source], BWKB_SHARED);
        return;
    }
    recovery.draws = (LEAST_PLAYS + builds - 1) / builds;
    real_builds_visit(kb, source, measure_build, &recovery);
    double ours = 100 * recovery.ours / recovery.tech;
    const double baselines[] = {100 * recovery.seen / recovery.tech,
                                100 * recovery.required / recovery.tech};
    fprintf(stderr, "%-14s %6d %5d %5.0f%% %9.1f%% %14.1f%% %6.1f%% %6.0f\n",
            real_source_names[source], (int)builds, (int)recovery.draws, 100 * hidden, baselines[0],
            baselines[1], ours, recovery.wrong);
    for (int i = 0; i < 2; i++) {
        char name[160];
        snprintf(name, sizeof name, "tech recovered from %s, %.0f%% hidden, beside %s (%%)",
                 real_source_names[source], 100 * hidden, i ? "required units only" : "seen only");
        bench_goal(name, ours, baselines[i], "above the baseline", ours > baselines[i]);
    }
}

static void audit_generated_games(bwkb *kb, unsigned long games)
{
    struct generator *generator = generator_new(kb);
    struct audit audit = {0};
    for (unsigned long seed = 1; seed <= games; seed++)
        audit_game(&audit, kb, generator, seed);
    generator_free(generator);
    char name[160];
    snprintf(name, sizeof name, "false answers in %lu generated games", games);
    audit_print(&audit, stderr);
    bench_goal(name, (double)audit.faults, NAN, "0", audit.faults == 0);
}

int main(int argc, char **argv)
{
    bwkb_config config;
    bwkb_config_init(&config, sizeof config);
    config.flags = BWKB_OPEN_NO_RULES;
    bwkb *kb = NULL;
    if (bwkb_open_with(&kb, &config) != BWKB_OK) {
        fprintf(stderr, "%s\n", bwkb_error(kb));
        bwkb_close(kb);
        return EXIT_FAILURE;
    }
    measure_real_games(kb);
    fputs("\nsource         builds draws hidden  seen only  required units    bwkb  wrong\n",
          stderr);
    for (enum real_source source = REAL_TABLES; source < REAL_SOURCES; source++) {
        measure_source(kb, source, 0.5);
        measure_source(kb, source, 0.8);
    }
    audit_generated_games(kb, argc > 1 ? strtoul(argv[1], NULL, 10) : GENERATED_GAMES);
    bwkb_close(kb);
    return EXIT_SUCCESS;
}
