/* Loads a rule file, runs its examples, and asks everything about each rule in a small game. */
#include <bwkb/bwkb.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_RULES = 40, MOST_EXAMPLES = 4, PROTOSS_DRAGOON = 66 };

static void ask_about(bwkb_game *game, int32_t rule)
{
    bwkb_verdict verdict;
    bwkb_advice advice;
    bwkb_verdict_init(&verdict, sizeof verdict);
    bwkb_advice_init(&advice, sizeof advice);
    int32_t count = 0;
    if (bwkb_rule_verdict(&verdict, game, rule) != BWKB_OK ||
        bwkb_rule_explain(&count, game, rule) != BWKB_OK ||
        bwkb_questions(&count, game, rule) != BWKB_OK)
        abort();
    (void)bwkb_advice_at(&advice, game, rule);
}

static void try_rules(bwkb *kb)
{
    bwkb_game *game = NULL;
    bwkb_start start;
    bwkb_sighting sighting;
    bwkb_start_init(&start, sizeof start);
    bwkb_sighting_init(&sighting, sizeof sighting);
    start.flags = BWKB_GAME_UNSAVED | BWKB_GAME_NO_HISTORY;
    sighting.id = 1;
    sighting.type = PROTOSS_DRAGOON;
    if (bwkb_game_start(&game, kb, &start) != BWKB_OK || bwkb_frame_begin(game, 6000) != BWKB_OK ||
        bwkb_see(game, &sighting) != BWKB_OK)
        abort();
    for (int32_t rule = 0; rule < bwkb_rule_count(kb) && rule < MOST_RULES; rule++) {
        ask_about(game, rule);
        for (int32_t example = 0; example < MOST_EXAMPLES; example++)
            (void)bwkb_rule_check(kb, rule, example);
    }
    bwkb_game_free(game);
}

static bwkb *open_without_rules(void)
{
    bwkb *kb = NULL;
    bwkb_config config;
    bwkb_config_init(&config, sizeof config);
    config.flags = BWKB_OPEN_NO_RULES;
    if (bwkb_open_with(&kb, &config) != BWKB_OK)
        abort();
    return kb;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    /* Opening is slow, and a load that fails leaves the handle as it was. */
    static bwkb *kb;
    kb = kb ? kb : open_without_rules();
    char *text = strndup((const char *)data, size);
    if (text && bwkb_rules_load_text(kb, "fuzz.yaml", text) == BWKB_OK) {
        try_rules(kb);
        bwkb_close(kb);
        kb = NULL;
    }
    free(text);
    return 0;
}
