#include "forecast/forecast_games.h"

static const char forecast_rules[] = "version: 1\n"
                                     "conditions:\n"
                                     "  - name: expansion\n"
                                     "    when: {started: Nexus, count: 2}\n"
                                     "plans:\n"
                                     "  - name: templar\n"
                                     "    when: {seen: Dark Templar}\n"
                                     "  - name: air\n"
                                     "    when: {seen: Corsair}\n"
                                     "  - name: robo\n"
                                     "    when: {seen: Reaver}\n";

int open_forecast_kb(void **state)
{
    bwkb_config config;
    bwkb_config_init(&config, sizeof config);
    config.flags = BWKB_OPEN_NO_RULES;
    bwkb *kb = NULL;
    int32_t status = bwkb_open_with(&kb, &config);
    assert_ok(kb, status);
    assert_ok(kb, bwkb_rules_load_text(kb, "forecast.yaml", forecast_rules));
    *state = kb;
    return 0;
}

bwkb_game *start_against(bwkb *kb, const char *enemy, int32_t race, uint32_t flags)
{
    static int64_t clock = 1700000000;
    bwkb_start start;
    bwkb_start_init(&start, sizeof start);
    start.flags = flags;
    start.time = clock += 3600;
    start.self = "Us";
    start.enemy = enemy;
    start.self_race = BWKB_ZERG;
    start.enemy_race = race;
    bwkb_game *game = NULL;
    assert_ok(kb, bwkb_game_start(&game, kb, &start));
    return game;
}

void play_moments(bwkb *kb, bwkb_game *game, const struct moment *moments)
{
    bwkb_start start;
    bwkb_start_init(&start, sizeof start);
    assert_ok(kb, bwkb_game_info(&start, game));
    for (; moments->unit; moments++) {
        bwkb_event event;
        bwkb_event_init(&event, sizeof event);
        event.what = start.flags & BWKB_GAME_ORDERS ? BWKB_EVENT_ORDER : BWKB_EVENT_SEE;
        event.id = event.frame = moments->frame;
        event.kind = BWKB_UNIT;
        event.type = type_of(kb, moments->unit);
        assert_ok(kb, bwkb_feed(game, &event));
        assert_ok(kb, bwkb_hide(game, event.id));
    }
    assert_ok(kb, bwkb_frame_begin(game, moments->frame));
}

void store_game(bwkb *kb, const char *enemy, uint32_t flags, int32_t result,
                const struct moment *moments)
{
    bwkb_game *game = start_against(kb, enemy, BWKB_PROTOSS, flags | BWKB_GAME_NO_HISTORY);
    play_moments(kb, game, moments);
    assert_ok(kb, bwkb_game_end(game, result));
    bwkb_game_free(game);
}
