/* The public calls that give a game's kept events back. */
#include <sqlite3.h>

#include "base/file.h"
#include "events/trace.h"
#include "memory/journal.h"

int32_t bwkb_game_events(int32_t *out_count, bwkb_game *game)
{
    TRY(api_check_handle(game, out_count != NULL));
    TRY(journal_gather(game->journal, game->memory, false, &game->kb->error));
    *out_count = game->journal->gathered.count;
    return BWKB_OK;
}

int32_t bwkb_game_event_at(bwkb_event *out, bwkb_game *game, int32_t index)
{
    TRY(api_check_handle(game, sized_valid(out)));
    if (index < 0 || index >= game->journal->gathered.count)
        return FAIL(&game->kb->error, BWKB_ENOTFOUND, "there is no event %d", (int)index);
    SIZED_WRITE(out, game->journal->gathered.at[index]);
    return BWKB_OK;
}

int32_t bwkb_game_write_trace(bwkb_game *game, const char *path)
{
    const char *text = NULL;
    TRY(api_check_handle(game, path != NULL));
    struct journal *journal = game->journal;
    TRY(journal_gather(journal, game->memory, true, &game->kb->error));
    TRY(format_trace(&text, game->kb, &game->start, journal->gathered.at, journal->gathered.count,
                     game->frame, game->ended ? game->result : BWKB_UNSET));
    if (journal->moves.count) /* The caller may be reading the events without them. */
        TRY(journal_gather(journal, game->memory, false, &game->kb->error));
    char *temporary = sqlite3_mprintf("%s.tmp", path);
    int32_t status = temporary ? file_publish(path, temporary, text, strlen(text), &game->kb->error)
                               : FAIL_MEMORY(&game->kb->error);
    sqlite3_free(temporary);
    return status;
}
