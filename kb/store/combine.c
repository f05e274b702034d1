#include "store/combine.h"

#include "store/report_row.h"

static void fill_text(const char **text, const char *other)
{
    *text = *text ? *text : other;
}

static void fill_number(int32_t *number, int32_t other)
{
    *number = *number != BWKB_UNSET ? *number : other;
}

/* A report that knows of no crash says that the game ended normally. */
static void fill_verdict(bwkb_report *game, const bwkb_report *other)
{
    if (game->ending == BWKB_NEVER_STARTED || other->result == BWKB_NO_RESULT)
        return;
    bool lacked_result = game->result == BWKB_NO_RESULT;
    if (lacked_result)
        game->result = other->result;
    bool tells_more = other->ending != BWKB_ENDED_NORMALLY &&
                      (lacked_result || (game->ending == BWKB_ENDED_NORMALLY &&
                                         other->ending != BWKB_NEVER_STARTED));
    if (tells_more && game->result == other->result) {
        game->ending = other->ending;
        game->culprit = other->culprit;
    }
}

/* Takes from a less trusted report what the game still lacks, or knows less exactly. */
static void fill_game(bwkb_report *game, const bwkb_report *other)
{
    fill_verdict(game, other);
    if (other->time != BWKB_UNSET &&
        (game->time == BWKB_UNSET || other->time_error < game->time_error)) {
        game->time = other->time;
        game->time_error = other->time_error;
    }
    if (other->frames != BWKB_UNSET &&
        (game->frames == BWKB_UNSET ||
         (other->frames_error < game->frames_error && other->origin != BWKB_FROM_CHECKPOINT))) {
        game->frames = other->frames;
        game->frames_error = other->frames_error;
    }
    fill_text(&game->map, other->map);
    fill_number(&game->sequence, other->sequence);
    fill_number(&game->width, other->width);
    fill_number(&game->height, other->height);
    for (int32_t side = 0; side < 2; side++) {
        fill_text(&game->opening[side], other->opening[side]);
        fill_text(&game->version[side], other->version[side]);
        fill_number(&game->score[side], other->score[side]);
        /* A replay, or the player itself, tells the race that a random player got. */
        if (game->race[side] > BWKB_RANDOM || other->race[side] == BWKB_RANDOM)
            game->race[side] = other->race[side];
        if (game->played_race[side] >= BWKB_RANDOM)
            game->played_race[side] = other->played_race[side];
    }
}

/* A game goes by the id and the sides of a bot's own report, so that a verdict leaves them be. */
static const struct claim *anchor_of(struct linked_game game)
{
    const struct claim *anchor = game.claims;
    for (int32_t i = game.count - 1; i >= 0; i--)
        anchor = origin_is_own(game.claims[i].origin) && !game.claims[i].superseded
                     ? &game.claims[i]
                     : anchor;
    return anchor;
}

static int32_t combine_reports(struct report_row *out, struct store *store, struct linked_game game,
                               struct arena *arena)
{
    const struct claim *anchor = anchor_of(game);
    TRY(report_row_read(out, store, anchor->row, false, arena));
    bwkb_report combined = report_defaults();
    for (int32_t i = 0; i < game.count; i++) {
        struct report_row row;
        TRY(report_row_read(&row, store, game.claims[i].row, false, arena));
        int32_t turned = game.claims[i].turned != anchor->turned;
        if (turned)
            report_turn(&row.report);
        if (game.claims[i].clock_offset) /* Another report has the right time. */
            row.report.time = BWKB_UNSET;
        if (i == 0)
            combined = row.report;
        fill_game(&combined, &row.report);
        out->event_sides |= turn_side_bits(row.event_sides, turned);
    }
    combined.origin = out->report.origin;
    combined.format = out->report.format;
    combined.key = out->report.key;
    combined.flags = 0;
    out->report = combined;
    out->revision = COMBINED_REVISION;
    out->digest = game.digest;
    out->source = BWKB_UNSET;
    return BWKB_OK;
}

int32_t write_combined(struct store *store, struct linked_game game)
{
    struct arena arena = {0};
    struct report_row row;
    int64_t id = BWKB_UNSET;
    int32_t status = combine_reports(&row, store, game, &arena);
    if (status == BWKB_OK)
        status = report_row_write(&id, store, &row);
    arena_free(&arena);
    TRY(status);
    for (int32_t i = 0; i < game.count; i++) {
        const struct claim *claim = &game.claims[i];
        const struct sql_value *link =
            SQL_WITH(sql_int("game", id), sql_int("report", claim->row),
                     sql_int("turned", claim->turned != anchor_of(game)->turned));
        TRY(sql_run(&store->sql, "link/report_to_game", link));
        if (claim->event_sides)
            TRY(sql_run(&store->sql, "link/viewpoints_to_game", link));
    }
    return BWKB_OK;
}
