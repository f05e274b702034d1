#include "learn/meeting.h"

const char *const openings[] = {"rush", "macro", "drop"};

const struct meeting skynet = {.enemy = "Skynet", .enemy_race = BWKB_PROTOSS, .seed = 1};

bwkb_game *meet(bwkb *kb, struct meeting meeting)
{
    bwkb_start start;
    bwkb_start_init(&start, sizeof start);
    start.self = "Us";
    start.self_race = BWKB_ZERG;
    start.enemy = meeting.enemy;
    start.enemy_race = meeting.enemy_race;
    start.map = meeting.map;
    start.seed = meeting.seed;
    static int64_t clock = 1700000000;
    start.time = clock += 3600;
    bwkb_game *game = NULL;
    assert_ok(kb, bwkb_game_start(&game, kb, &start));
    return game;
}

void part_with(bwkb *kb, bwkb_game *game, bool won)
{
    assert_ok(kb, bwkb_frame_begin(game, 9000));
    assert_ok(kb, bwkb_game_end(game, won ? BWKB_WIN : BWKB_LOSS));
    bwkb_game_free(game);
}

void play_opening(bwkb *kb, struct meeting meeting, int32_t opening, const char *results)
{
    for (; *results; results++) {
        bwkb_game *game = meet(kb, meeting);
        bwkb_event label;
        bwkb_event_init(&label, sizeof label);
        label.what = BWKB_EVENT_LABEL;
        label.name = meeting.plan;
        if (meeting.plan)
            assert_ok(kb, bwkb_feed(game, &label));
        assert_ok(kb, bwkb_record_choice(game, "opening", openings[opening]));
        part_with(kb, game, *results == 'W');
    }
}

bwkb_decision opening_decision(void)
{
    bwkb_decision decision;
    bwkb_decision_init(&decision, sizeof decision);
    decision.options = openings;
    decision.option_count = OPENING_COUNT;
    return decision;
}

struct pick pick_with(bwkb *kb, struct meeting meeting, bwkb_decision decision)
{
    struct pick pick = {0};
    bwkb_game *game = meet(kb, meeting);
    assert_ok(kb, bwkb_choose_with(&pick.choice, game, &decision));
    for (int32_t i = 0; i < decision.option_count; i++) {
        bwkb_estimate_init(&pick.of[i], sizeof pick.of[i]);
        assert_ok(kb, bwkb_estimate_at(&pick.of[i], game, i));
    }
    bwkb_game_free(game);
    return pick;
}

struct pick pick_opening(bwkb *kb, struct meeting meeting)
{
    return pick_with(kb, meeting, opening_decision());
}
