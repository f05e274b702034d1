#include "importers/stop.h"

#include <bwkb/bwkb.h>
#include <signal.h>
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "importers/alloc.h"

static volatile sig_atomic_t received;
static char *open_database;

static void on_signal(int number)
{
    signal(number, on_signal);
    if (received)
        return;
    received = number;
    /* This ends a read or write that waits for another program. */
    close(STDIN_FILENO);
    close(STDOUT_FILENO);
}

bool stop_is_asked(void)
{
    return received != 0;
}

static int interrupts_query(void *unused)
{
    (void)unused;
    return received;
}

static int refuses_transaction(void *unused, int action, const char *verb, const char *name,
                               const char *database, const char *trigger)
{
    (void)unused, (void)name, (void)database, (void)trigger;
    bool refuses = received && action == SQLITE_TRANSACTION && strcmp(verb, "ROLLBACK") != 0;
    return refuses ? SQLITE_DENY : SQLITE_OK;
}

static int watch_connection(sqlite3 *db, char **error, const void *routines)
{
    enum { STEPS_BETWEEN_LOOKS = 1000 };
    (void)error, (void)routines;
    sqlite3_progress_handler(db, STEPS_BETWEEN_LOOKS, interrupts_query, NULL);
    return sqlite3_set_authorizer(db, refuses_transaction, NULL);
}

static void end_by_signal(void)
{
    sqlite3_reset_auto_extension();
    if (received && open_database) { /* This takes in the games that bots ended meanwhile. */
        bwkb_config config = {sizeof config,
                              BWKB_OPEN_READ_ONLY | BWKB_OPEN_NO_RULES | BWKB_OPEN_ANY_GAME,
                              open_database, NULL};
        bwkb *kb = NULL;
        bwkb_open_with(&kb, &config);
        bwkb_close(kb);
    }
    free(open_database);
    if (received) {
        signal(received, SIG_DFL);
        raise(received);
    }
}

static void catch_unless_ignored(int number)
{
    if (signal(number, on_signal) == SIG_IGN)
        signal(number, SIG_IGN);
}

void stop_cleanly_from_now(const char *database)
{
    static bool is_watching;
    if (database && !open_database)
        open_database = need(strdup(database));
    if (is_watching)
        return;
    is_watching = true;
    sqlite3_auto_extension((void (*)(void))watch_connection);
    atexit(end_by_signal);
    catch_unless_ignored(SIGINT);
    catch_unless_ignored(SIGTERM);
#ifdef SIGPIPE
    catch_unless_ignored(SIGPIPE);
    catch_unless_ignored(SIGHUP);
    signal(SIGXFSZ, SIG_IGN); /* A limit on the size of files is then like a full disk. */
#endif
}
