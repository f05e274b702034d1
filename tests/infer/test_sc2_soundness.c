/* No answer about a generated game of StarCraft II is false.
 * Usage: infer_sc2_soundness [GAMES [FIRST_SEED]] */
#include "base/embedded.h"
#include "generator/sc2/match.h"
#include "infer/audit.h"
#include "infer/scene.h"
#include "support/engine.h"

enum { GAMES_FOR_EVERY_WAY = 1000 };

static unsigned long games = 400, first_seed = 1;

static void audit_seed(struct audit *audit, struct sc2_tally *tally, bwkb *kb,
                       const struct sc2_ways *ways, uint64_t seed)
{
    struct generated game;
    sc2_generate_game(&game, tally, ways, seed);
    audit_generated(audit, kb, NULL, &game, seed);
    generated_free(&game);
}

static void no_answer_is_false(void **state)
{
    bwkb *kb = *state;
    struct sc2_ways *ways = sc2_ways_new(kb->facts);
    struct sc2_tally tally = {0};
    struct audit audit = {0};
    for (unsigned long i = 0; i < games; i++)
        audit_seed(&audit, &tally, kb, ways, first_seed + i);
    audit_print(&audit, stdout);
    assert_int_equal(audit.faults, 0);
    /* The games must reach the cases that are hard to get right. */
    for (int32_t i = 0; i < ways->count && games >= GAMES_FOR_EVERY_WAY; i++) {
        if (!tally.by_way[i])
            fail_msg("no %s came from a %s", kb->facts->items[ways->at[i].product].name,
                     kb->facts->items[ways->at[i].maker].name);
    }
    free(ways);
    assert_true(audit.captures && audit.cancels && audit.exact_bounds && audit.unseen_rebuilt);
    assert_true(tally.boosts && tally.pairs_from_reactors && tally.copies && tally.salvages);
}

/* The shipped facts, with the first `right` in them replaced by `wrong`. */
static bwkb *open_with_mistake(const char *right, const char *wrong)
{
    const char *path = scratch_path("mistaken.yaml");
    FILE *out = fopen(path, "wb");
    assert_non_null(out);
    int32_t replaced = 0;
    for (const struct embedded_file *file = embedded_next("rules/sc2/facts/", NULL); file;
         file = embedded_next("rules/sc2/facts/", file)) {
        const char *at = strstr(file->text, right);
        fwrite(file->text, 1, at ? (size_t)(at - file->text) : file->length, out);
        if (at)
            fprintf(out, "%s%s", wrong, at + strlen(right));
        replaced += at != NULL;
    }
    fclose(out);
    assert_int_equal(replaced, 1);
    bwkb *kb = NULL;
    int32_t status = open_facts(&kb, path);
    assert_ok(kb, status);
    return kb;
}

static void the_games_show_up_a_missing_exception(void **state)
{
    enum { MOST_GAMES = 3000 };
    static const char *const mistakes[][2] = {
        {"percent: 50", "percent: 0"},
        {", makes_in: 80", ""},
        {"Barracks: {at_once: 2}", "Barracks: {}"},
        {"FactoryTechLab: {form_of: TechLab, made_directly: yes",
         "FactoryTechLab: {form_of: TechLab"},
        {"made_from_any: [HighTemplar, DarkTemplar], ", ""},
        {"Archon, Colossus,", "Archon,"},
        {"AdeptPhaseShift, Archon", "Archon"},
        {"Broodling: {free: yes", "Broodling: {needs: BroodLord, free: yes"},
        {"LurkerMPBurrowed: {form_of: LurkerMP",
         "LurkerMPBurrowed: {needs: Burrow, form_of: LurkerMP"},
        {"Hellion: {brings: Armory}", "Hellion: {}"},
        {"capture_ends: yes", "capture_ends: no"},
        {"NydusCanal: {starts_at_full_hp: yes}", "NydusCanal: {}"},
        {"cancel_refund: 76", "cancel_refund: 0"},
    };
    struct sc2_ways *ways = sc2_ways_new(((bwkb *)*state)->facts);
    struct sc2_tally tally = {0};
    for (int32_t i = 0; i < COUNT_OF(mistakes); i++) {
        bwkb *kb = open_with_mistake(mistakes[i][0], mistakes[i][1]);
        struct audit audit = {.quiet = true};
        while (!audit.faults && audit.games < MOST_GAMES)
            audit_seed(&audit, &tally, kb, ways, (uint64_t)audit.games + 1);
        bwkb_close(kb);
        print_message("%d games without \"%s\"\n", (int)audit.games, mistakes[i][0]);
        assert_true(audit.faults > 0);
    }
    free(ways);
}

int main(int argc, char **argv)
{
    games = argc > 1 ? strtoul(argv[1], NULL, 10) : games;
    first_seed = argc > 2 ? strtoul(argv[2], NULL, 10) : first_seed;
    const struct CMUnitTest tests[] = {cmocka_unit_test(no_answer_is_false),
                                       cmocka_unit_test(the_games_show_up_a_missing_exception)};
    return cmocka_run_group_tests(tests, open_sc2_kb, close_test_kb);
}
