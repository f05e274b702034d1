#include "importers/tournament/tm_raw.h"

#include <stdlib.h>
#include <string.h>

#include "importers/alloc.h"

/* Far more games than end between the two reports of one. */
enum { RECENT_GAMES = 512 };

static bool has_same_bots(const struct tm_game *game, const struct tm_game *line)
{
    /* The earliest JSON lines do not name the opponent. */
    return !*game->bots[1] || (tm_side_named(game, line->bots[0]) != NO_SIDE &&
                               (!*line->bots[1] || tm_side_named(game, line->bots[1]) != NO_SIDE));
}

struct tm_raw_game *tm_raw_find(struct tm_raw *reader, const struct tm_game *line)
{
    for (size_t age = 1; age <= reader->opened && age <= RECENT_GAMES; age++) {
        struct tm_raw_game *raw = &reader->games[(reader->opened - age) % RECENT_GAMES];
        if (raw->game.id == line->id && has_same_bots(&raw->game, line))
            return raw;
    }
    return NULL;
}

bool tm_raw_has_start(const struct tm_raw_game *raw, int64_t start)
{
    return start > 0 && (start == raw->starts[0] || start == raw->starts[1]);
}

static void finish(struct tm_raw *reader, struct tm_raw_game *raw)
{
    if (!input_error(reader->input)) {
        reader->decide(reader->import, raw);
        tm_add(reader->import, reader->input, &raw->game);
    }
    free((char *)raw->game.bots[0]);
    free((char *)raw->game.bots[1]);
    free((char *)raw->game.map);
}

struct tm_raw_game *tm_raw_open(struct tm_raw *reader, const struct tm_game *line)
{
    if (!reader->games)
        reader->games = need(calloc(RECENT_GAMES, sizeof *reader->games));
    struct tm_raw_game *raw = &reader->games[reader->opened % RECENT_GAMES];
    if (reader->opened++ >= RECENT_GAMES)
        finish(reader, raw);
    *raw = (struct tm_raw_game){
        .game = {.id = line->id,
                 .bots = {need(strdup(line->bots[0])), need(strdup(line->bots[1]))},
                 .map = need(strdup(line->map)),
                 .frames = -1,
                 .winner = NO_SIDE,
                 .crashed = NO_SIDE,
                 .too_slow = NO_SIDE}};
    return raw;
}

bool tm_raw_close(struct tm_raw *reader)
{
    size_t first = reader->opened > RECENT_GAMES ? reader->opened - RECENT_GAMES : 0;
    for (size_t i = first; i < reader->opened; i++)
        finish(reader, &reader->games[i % RECENT_GAMES]);
    free(reader->games);
    return !input_error(reader->input);
}
