#include "infer/nonsense.h"

#include <stdlib.h>

#include "support/engine.h"
#include "support/random.h"

enum { FRAMES = 60, IDS = 12, FAVOURITES = 10, MOST_EVENTS = FRAMES * IDS * 4 };

static int32_t any_race(const struct facts *facts, struct random *random)
{
    int32_t race = random_below(random, 4);
    return facts_is_race(facts, race) ? race : BWKB_RANDOM;
}

static bwkb_event *add_event(struct generated *game, int32_t what, int32_t id,
                             const struct item *item)
{
    bwkb_event *event = &game->events.at[game->events.count++];
    bwkb_event_init(event, sizeof *event);
    event->what = what;
    event->frame = game->last_frame;
    event->id = id;
    event->kind = item->kind;
    event->type = item->id;
    event->amount = item->kind == BWKB_UPGRADE ? item->level : BWKB_UNSET;
    return event;
}

static void add_unit_events(struct generated *game, struct random *random, int32_t id,
                            const struct item *type)
{
    static const uint32_t flags[] = {
        0, 0, 0, 0, BWKB_UNFINISHED, BWKB_UNFINISHED, BWKB_CLOAKED, BWKB_BURROWED};
    bwkb_event *sighting = add_event(game, BWKB_EVENT_SEE, id, type);
    sighting->flags = random_below(random, 40) ? flags[random_below(random, COUNT_OF(flags))]
                                               : BWKB_HALLUCINATION;
    sighting->hp = random_below(random, 2000);
    sighting->energy = random_below(random, 210);
    if (!item_is(type, TRAIT_BUILDING) && random_below(random, 20) == 0)
        add_event(game, BWKB_EVENT_CAPTURE, id, type)->amount = random_below(random, 2);
    if (random_below(random, 4) == 0)
        add_event(game, random_below(random, 2) ? BWKB_EVENT_DESTROY : BWKB_EVENT_HIDE, id, type);
}

static void add_any_event(struct generated *game, struct random *random, int32_t id,
                          const struct item *item)
{
    static const int32_t uses[BWKB_WEAPON + 1] = {[BWKB_TECH] = BWKB_EVENT_TECH,
                                                  [BWKB_UPGRADE] = BWKB_EVENT_UPGRADE,
                                                  [BWKB_BULLET] = BWKB_EVENT_BULLET};
    if (item->kind <= BWKB_UPGRADE && random_below(random, 10) == 0)
        add_event(game, BWKB_EVENT_ORDER, id, item);
    else if (item->kind == BWKB_UNIT)
        add_unit_events(game, random, id, item);
    else if (uses[item->kind])
        add_event(game, uses[item->kind], id, item);
}

struct generated nonsense_game(bwkb *kb, uint64_t seed)
{
    const struct facts *facts = kb->facts;
    struct random random = {seed};
    struct generated game = {.events = {calloc(MOST_EVENTS, sizeof(bwkb_event)), 0, MOST_EVENTS}};
    bwkb_start_init(&game.start, sizeof game.start);
    game.start.seed = seed;
    game.start.self_race = any_race(facts, &random);
    game.start.enemy_race = any_race(facts, &random);
    int32_t favourites[FAVOURITES];
    for (int32_t i = 0; i < FAVOURITES && facts->count; i++) {
        int32_t maker = i % 2 ? facts->items[favourites[i - 1]].maker : NONE;
        favourites[i] = maker == NONE ? random_below(&random, facts->count) : maker;
    }
    for (int32_t frame = 0; frame < FRAMES && facts->count; frame++) {
        game.last_frame += 1 + random_below(&random, 600);
        for (int32_t id = 0; id < IDS; id++) {
            int32_t favourite =
                random_below(&random, 3) ? id % FAVOURITES : random_below(&random, FAVOURITES);
            if (random_below(&random, 4) == 0)
                add_any_event(&game, &random, id, &facts->items[favourites[favourite]]);
        }
    }
    return game;
}

bool ask_everything(bwkb *kb, bwkb_game *game)
{
    bool sensible = true;
    for (const struct item *item = kb->facts->items;
         item < kb->facts->items + kb->facts->tree_count; item++) {
        bwkb_known known;
        const char *reason = "";
        int32_t steps = 0;
        bwkb_known_init(&known, sizeof known);
        bwkb_known_get(&known, game, item->kind, item->id, item->level);
        bwkb_known_reason(&reason, game, item->kind, item->id, item->level);
        bwkb_missing(&steps, game, BWKB_SELF, item->kind, item->id, item->level);
        bwkb_missing(&steps, game, BWKB_ENEMY, item->kind, item->id, item->level);
        for (int32_t n = 1; item->kind == BWKB_UNIT && n <= known.had + 1; n++)
            bwkb_known_nth(NULL, NULL, game, item->id, n);
        sensible &= *reason && known.now_done <= known.now && known.now <= known.had &&
                    (known.status == BWKB_NOT_KNOWN ||
                     (known.started_by >= 0 && known.started_by <= bwkb_game_frame(game)));
    }
    return sensible;
}
