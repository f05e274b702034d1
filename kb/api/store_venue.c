/* A game's storage at a tournament. */
#include "api/store_games.h"
#include "venue/venue.h"

int32_t api_visit_venue(bwkb_game *game)
{
    struct venue *venue = game->kb->venue;
    if (!venue || game->visited_venue)
        return BWKB_OK;
    game->visited_venue = true;
    bool is_saved = !(game->start.flags & BWKB_GAME_UNSAVED) && !venue->read_only;
    if (!is_saved && (game->start.flags & BWKB_GAME_NO_HISTORY))
        return BWKB_OK;
    return venue_visit(is_saved ? &game->outbox : NULL, venue, &game->start);
}

/* For a game that was started as unsaved. */
static int32_t make_outbox_late(bwkb_game *game)
{
    bwkb_start start = game->start;
    start.flags |= BWKB_GAME_NO_HISTORY;
    struct outbox *outbox = NULL;
    int32_t status = venue_visit(&outbox, game->kb->venue, &start);
    if (status == BWKB_OK)
        game->outbox = outbox;
    else
        outbox_free(outbox);
    return status;
}

int32_t api_save_at_venue(bwkb_game *game, int32_t origin)
{
    bwkb *kb = game->kb;
    if (kb->venue->read_only)
        return FAIL(&kb->error, BWKB_ESTATE, "the tournament's folder is open for reading only");
    if (!game->outbox)
        TRY(make_outbox_late(game));
    kb->store = game->outbox->store;
    int32_t status = api_store_game(game, origin);
    kb->store = kb->venue->store;
    TRY(status);
    return outbox_send(game->outbox, kb->venue, origin == BWKB_FROM_BOT);
}

int32_t api_check_at_home(bwkb *kb)
{
    if (!kb->venue)
        return BWKB_OK;
    return FAIL(
        &kb->error, BWKB_ESTATE,
        "a tournament's folder takes only games: do this in a database, and ship it in AI/");
}

int32_t bwkb_warning_count(const bwkb *kb)
{
    return kb && kb->venue ? kb->venue->warnings.texts.count : 0;
}

const char *bwkb_warning_at(const bwkb *kb, int32_t index)
{
    return index >= 0 && index < bwkb_warning_count(kb) ? kb->venue->warnings.texts.at[index]
                                                        : NULL;
}
