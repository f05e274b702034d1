/* A trace reaches every part of the engine, so this also fuzzes the engine's answers. */
#include <stdlib.h>

#include "importers/trace.h"

static void ask_everything(bwkb *kb, bwkb_game *game)
{
    int32_t count = 0;
    const char *reason = NULL;
    bwkb_known known;
    bwkb_unit unit;
    bwkb_economy economy;
    bwkb_place place;
    bwkb_block block;
    bwkb_known_init(&known, sizeof known);
    bwkb_unit_init(&unit, sizeof unit);
    bwkb_economy_init(&economy, sizeof economy);
    bwkb_place_init(&place, sizeof place);
    bwkb_block_init(&block, sizeof block);
    for (int32_t i = 0; bwkb_known_at(&known, game, i) == BWKB_OK; i++)
        bwkb_known_reason(&reason, game, known.kind, known.type, known.level);
    for (int32_t i = 0; bwkb_unit_at(&unit, game, i) == BWKB_OK; i++)
        bwkb_block_find(&block, game, i, unit.type);
    for (int32_t purpose = BWKB_NEXT_EXPANSION; purpose <= BWKB_LAST_BUILDINGS; purpose++)
        bwkb_places_rank(&count, &place, 1, game, purpose);
    for (int32_t rule = 0; rule < bwkb_rule_count(kb); rule++)
        bwkb_rule_holds(game, rule);
    bwkb_economy_get(&economy, game);
    bwkb_advice_count(game);
    bwkb_questions(&count, game, BWKB_UNSET);
    if (bwkb_game_events(&count, game) != BWKB_OK)
        abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    static bwkb *kb;
    if (!kb && bwkb_open(&kb, NULL) != BWKB_OK)
        abort();
    struct input *input = input_from_bytes("game.jsonl", bytes, length);
    bwkb_game *game = trace_play(kb, input, BWKB_NEVER, BWKB_GAME_NO_HISTORY);
    if (game)
        ask_everything(kb, game);
    else if (!input_error(input))
        abort();
    bwkb_game_free(game);
    input_close(input);
    return 0;
}
