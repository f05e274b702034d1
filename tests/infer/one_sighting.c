#include "infer/one_sighting.h"

bwkb_game *game_with_sighting(bwkb *kb, int32_t race, int32_t seen, uint32_t flags)
{
    static const int32_t events[] = {[BWKB_UNIT] = BWKB_EVENT_SEE,
                                     [BWKB_TECH] = BWKB_EVENT_TECH,
                                     [BWKB_UPGRADE] = BWKB_EVENT_UPGRADE,
                                     [BWKB_BULLET] = BWKB_EVENT_BULLET};
    const struct item *item = &kb->facts->items[seen];
    bwkb_game *game =
        start_test_game(kb, race == BWKB_TERRAN ? BWKB_ZERG : BWKB_TERRAN, BWKB_RANDOM);
    bwkb_event event;
    bwkb_event_init(&event, sizeof event);
    event.what = events[item->kind];
    event.frame = SEEN_AT;
    event.id = 1;
    event.type = item->id;
    event.flags = flags;
    event.amount = item->kind == BWKB_UPGRADE ? item->level : BWKB_UNSET;
    assert_ok(kb, bwkb_feed(game, &event));
    assert_int_equal(bwkb_enemy_race(game), race);
    return game;
}

bwkb_known known_about(bwkb *kb, bwkb_game *game, int32_t item)
{
    const struct item *type = &kb->facts->items[item];
    bwkb_known known;
    bwkb_known_init(&known, sizeof known);
    assert_ok(kb, bwkb_known_get(&known, game, type->kind, type->id, type->level));
    return known;
}

bool proves_started_by(bwkb *kb, bwkb_game *game, int32_t seen, int32_t held, int32_t expected)
{
    const struct item *items = kb->facts->items;
    bwkb_known known = known_about(kb, game, held);
    if (known.started_by == expected &&
        (known.status == BWKB_NOT_KNOWN) == (expected == BWKB_NEVER))
        return true;
    print_error("%s %d gives %s %d started by %d, not %d\n", items[seen].name,
                (int)items[seen].level, items[held].name, (int)items[held].level,
                (int)known.started_by, (int)expected);
    return false;
}
