/* An enemy that goes for one goal after another as fast as it can, and what befalls it. */
#include "generator/sc2/match.h"

#include <stdlib.h>

enum { COPY_LIFETIME = 960, NEURAL_FRAMES = 240, LONGEST_STEP = 160, DEEPEST_PLAN = 12 };

static struct piece *any_piece(struct match *match)
{
    return &match->pieces[random_below(&match->random, match->piece_count)];
}

static struct piece *acting_piece(struct match *match, int32_t type)
{
    for (EACH_PIECE(match)) {
        if (piece->type == type && piece_can_act(piece) && !piece->copy)
            return piece;
    }
    return NULL;
}

/* One of the ways to a product, or of a maker, or of a race. NONE is any. */
static const struct way *pick_way(struct match *match, int32_t product, int32_t maker, int32_t race)
{
    const struct way *picked = NULL;
    int32_t count = 0;
    for (const struct way *way = match->ways->at; way < match->ways->at + match->ways->count;
         way++) {
        bool makes_it = way->product == product ||
                        (match->ways->base[way->product] == product && !way_keeps_id(way));
        if ((product == NONE || makes_it) && (maker == NONE || way->maker == maker) &&
            (race == NONE || match->items[way->product].race == race) && chance(match, ++count))
            picked = way;
    }
    return picked;
}

static bool is_under_way(const struct match *match, int32_t item)
{
    for (int32_t i = 0; i < match->task_count; i++) {
        if (type_counts_as(match, match->tasks[i].way->product, item))
            return true;
    }
    return false;
}

static bool pursue(struct match *match, const struct way *way, int32_t depth);

static void get(struct match *match, int32_t item, int32_t depth)
{
    enum { TRIES = 3 };
    for (int32_t i = 0; i < TRIES && depth < DEEPEST_PLAN; i++) {
        const struct way *way = pick_way(match, item, NONE, NONE);
        /* To switch back from another mode is no way to the first one. */
        if (!way || (match->ways->base[way->maker] == item && !acting_piece(match, way->maker)))
            continue;
        if (!is_under_way(match, item))
            pursue(match, way, depth + 1);
        return;
    }
}

/* Begins the way, or else whatever it lacks. Gives whether it began. */
static bool pursue(struct match *match, const struct way *way, int32_t depth)
{
    for (EACH_PIECE(match)) {
        if (task_begin(match, way, piece))
            return true;
    }
    if (way->how == BY_MERGING || !acting_piece(match, way->maker))
        get(match, way->maker, depth);
    for (int32_t i = 0; i < way->need_count; i++) {
        if (!match_has(match, way->needs[i]))
            get(match, way->needs[i], depth);
    }
    if (way->gas && !match->has_gas)
        get(match, match->ways->refinery[match->race], depth);
    return false;
}

static void act_somehow(struct match *match, struct piece *piece)
{
    const struct way *way = pick_way(match, NONE, piece->type, NONE);
    if (way)
        task_begin(match, way, piece);
}

/* The starting workers would do nearly all, so they act less often. */
static void act_on_a_whim(struct match *match)
{
    struct piece *piece = any_piece(match);
    for (int32_t i = 0; i < 8 && (!piece->alive || piece_is(match, piece, TRAIT_WORKER)); i++)
        piece = any_piece(match);
    act_somehow(match, piece);
}

/* A Terran gives its idle buildings add-ons, and swaps them around. */
static void arrange_addons(struct match *match)
{
    enum { TRIES = 6 };
    for (EACH_PIECE(match)) {
        bool is_idle =
            piece_can_act(piece) && !piece->tasks && piece_is(match, piece, TRAIT_BUILDING);
        for (int32_t i = 0; is_idle && i < (piece->attached ? 1 : TRIES); i++) {
            const struct way *way = pick_way(match, NONE, piece->type, NONE);
            if (way && (item_is(&match->items[way->product], TRAIT_ADDON) ||
                        (way->how == BY_SWITCHING && chance(match, 16))))
                task_begin(match, way, piece);
        }
    }
}

static void lose_something(struct match *match)
{
    struct piece *piece = any_piece(match);
    for (int32_t i = 0; i < 4 && !(piece->alive && piece_is(match, piece, TRAIT_BUILDING)); i++)
        piece = any_piece(match);
    if (!piece->alive || piece->inside || piece->borrowed || piece->lent_until ||
        (piece == match->pieces && !chance(match, 8)))
        return;
    const struct item *type = &match->items[piece->type];
    if (chance(match, 2))
        sight_show(match, piece);
    if (piece->type == match->ways->bunker && !piece->unfinished) {
        match_pay(match, -type->minerals * 3 / 4, 0);
        match->tally->salvages++;
    }
    piece_remove(match, piece);
    if (item_is(type, TRAIT_BUILDING) && type->race == BWKB_ZERG)
        piece_new(match, match->ways->broodling, false, false)->ends_at = match->frame + 128;
}

static void hallucinate(struct match *match)
{
    int32_t type = NONE;
    while (type == NONE || !match->ways->copyable[type])
        type = random_below(&match->random, match->ways->facts->unit_count);
    struct piece *copy = piece_new(match, type, false, true);
    copy->ends_at = match->frame + COPY_LIFETIME;
    act_somehow(match, copy);
    match->tally->copies++;
}

static bool can_be_infested(const struct match *match, int32_t type)
{
    const struct item *item = &match->items[type];
    return item->unit.supply && item->maker != NONE;
}

static void borrow_a_unit_of_ours(struct match *match)
{
    int32_t type = NONE;
    bool wants_worker = chance(match, 4);
    while (type == NONE || !can_be_infested(match, type) ||
           match->items[type].race != match->self_race ||
           (wants_worker && !item_is(&match->items[type], TRAIT_WORKER)))
        type = random_below(&match->random, match->ways->facts->unit_count);
    if (!match->begun[match->ways->neural_parasite])
        add_truth(match, match->ways->neural_parasite, match->frame);
    match->begun[match->ways->neural_parasite] = true;
    struct piece *piece = piece_new(match, type, false, false);
    piece->borrowed = true;
    piece->ends_at = match->frame + NEURAL_FRAMES;
    match->game->truths.at[piece->truths[0]].captured = true;
    if (match->reports_captures)
        sight_report(match, BWKB_EVENT_CAPTURE, piece, type)->amount = BWKB_ENEMY;
    sight_show(match, piece);
    act_somehow(match, piece);
}

static void lend_us_a_unit(struct match *match)
{
    struct piece *piece = any_piece(match);
    if (!piece_can_act(piece) || piece->tasks || piece->copy || piece->borrowed ||
        !can_be_infested(match, piece->type))
        return;
    sight_show(match, piece);
    sight_report(match, BWKB_EVENT_CAPTURE, piece, piece->type)->amount = BWKB_SELF;
    piece->lent_until = match->frame + NEURAL_FRAMES;
}

static void let_time_pass(struct match *match)
{
    int32_t next = match->frame + 1 + random_below(&match->random, LONGEST_STEP);
    for (int32_t i = 0; i < match->task_count; i++)
        next = min32(next, match->tasks[i].ends_at);
    for (EACH_PIECE(match))
        next = piece->alive ? min32(next, piece->ends_at) : next;
    match->frame = next;
    tasks_finish(match);
    for (EACH_PIECE(match)) {
        if (piece->ends_at <= match->frame)
            piece_remove(match, piece);
        if (piece->lent_until && piece->lent_until <= match->frame) {
            piece->lent_until = 0;
            sight_report(match, BWKB_EVENT_CAPTURE, piece, piece->type)->amount = BWKB_ENEMY;
        }
    }
}

static void cast_spells(struct match *match)
{
    const struct sc2_ways *ways = match->ways;
    if (chance(match, 8) && acting_piece(match, ways->sentry))
        hallucinate(match);
    if (chance(match, 6) && match->researched[ways->neural_research] &&
        acting_piece(match, ways->infestor))
        borrow_a_unit_of_ours(match);
    if (match->self_race == BWKB_ZERG && match->frame > 8000 && chance(match, 40))
        lend_us_a_unit(match);
}

static const struct way *first_goal(struct match *match, bool masses_units)
{
    const struct sc2_ways *ways = match->ways;
    const struct way *goal = pick_way(match, NONE, NONE, match->race);
    while (masses_units && (goal->how < BY_TRAINING || goal->how > BY_HATCHING))
        goal = pick_way(match, NONE, NONE, match->race);
    if (masses_units || match->race == BWKB_TERRAN || !chance(match, 3))
        return goal;
    return pick_way(match, match->race == BWKB_ZERG ? ways->neural_parasite : ways->sentry, NONE,
                    NONE);
}

static void play_match(struct match *match)
{
    enum { ROOM_FOR_A_STEP = 8, PATIENCE = 300, ARMY = 40 };
    int32_t whims = 1 << random_below(&match->random, 6);
    int32_t mishaps = 6 << random_below(&match->random, 5);
    bool likes_addons = match->race == BWKB_TERRAN && chance(match, 2);
    bool masses_units = chance(match, 3);
    const struct way *goal = first_goal(match, masses_units);
    for (; match->frame < match->game->last_frame; let_time_pass(match)) {
        if (match->frame && match->piece_count + ROOM_FOR_A_STEP < MOST_PIECES) {
            cast_spells(match);
            if (chance(match, mishaps))
                lose_something(match);
        }
        if (match->task_count && chance(match, 2 * mishaps))
            task_cancel(match, &match->tasks[random_below(&match->random, match->task_count)]);
        if (likes_addons)
            arrange_addons(match);
        bool is_done = goal->how == BY_RESEARCH && match->begun[goal->product];
        int32_t wanted = masses_units && match->items[goal->product].unit.supply ? ARMY : 2;
        if (is_done || (pursue(match, goal, 0) && chance(match, wanted)) || chance(match, PATIENCE))
            goal = pick_way(match, NONE, NONE, match->race);
        if (chance(match, whims))
            act_on_a_whim(match);
        if (match->frame)
            sight_look_around(match);
    }
}

static void set_up(struct match *match, bool race_hidden)
{
    bwkb_start *start = &match->game->start;
    bwkb_start_init(start, sizeof *start);
    start->self = "Us";
    start->enemy = "Them";
    start->self_race = match->self_race;
    start->enemy_race = race_hidden ? BWKB_RANDOM : match->race;
    for (int32_t type = 0; type < match->ways->facts->unit_count; type++) {
        for (int32_t i = 0; i < match->ways->at_start[type]; i++) {
            if (match->items[type].race == match->race)
                piece_new(match, type, false, false);
        }
    }
}

void sc2_generate_game(struct generated *game, struct sc2_tally *tally, const struct sc2_ways *ways,
                       uint64_t seed)
{
    enum { RACES = 3, SHORTEST = 8000, SPREAD = 20000 };
    static const int32_t scouting[] = {2, 5, 15, 50, 150, 400, 1000};
    struct match *match = calloc(1, sizeof *match);
    if (!match)
        abort();
    match->ways = ways;
    match->items = ways->facts->items;
    match->game = game;
    match->tally = tally;
    match->random = (struct random){seed};
    match->race = random_below(&match->random, RACES);
    match->self_race = random_below(&match->random, RACES);
    match->scouting = scouting[seed % COUNT_OF(scouting)];
    match->eggs_keep_ids = chance(match, 2);
    bool race_hidden = chance(match, 5);
    match->reports_captures = race_hidden || match->self_race == BWKB_ZERG || !chance(match, 4);
    *game = (struct generated){.enemy_race = match->race,
                               .last_frame = SHORTEST + random_below(&match->random, SPREAD),
                               .style = WILD_STYLE};
    set_up(match, race_hidden);
    play_match(match);
    free(match);
}
