/* `bwkb import` of generated result rows, beside the sqlite3 shell's .import of the same file
 * with the same page cache. */
#include <fcntl.h>
#include <math.h>
#include <spawn.h>
#include <sqlite3.h>
#include <sys/resource.h>
#include <sys/time.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "bench/bench.h"
#include "store/import.h"
#include "support/test.h"

enum { BOTS = 40, MAPS = 10, FEW_ROWS = 100000, MANY_ROWS = 1000000 };

struct layout {
    const char *name;
    const char *header; /* or NULL */
    const char *table;  /* the baseline's, with one index that finds repeats and matchups */
    void (*write_row)(FILE *out, int id);
    char separator;
};

struct cost {
    double seconds, megabytes;
};

struct generated_game {
    int winner, loser, map, frames;
    struct tm start;
};

static struct generated_game game_of(int id)
{
    uint64_t bits = ((uint64_t)id + 1) * 0x9E3779B97F4A7C15U;
    bits = (bits ^ (bits >> 29)) * 0xBF58476D1CE4E5B9U >> 16;
    struct generated_game game = {.winner = (int)(bits % BOTS), .map = id / 780 % MAPS};
    game.loser = (game.winner + 1 + (int)((bits >> 8) % (BOTS - 1))) % BOTS;
    game.frames = 4000 + (int)((bits >> 24) % 40000);
    gmtime_r(&(time_t){1500000000 + (time_t)id * 60}, &game.start);
    return game;
}

static void write_detailed_row(FILE *out, int id)
{
    struct generated_game game = game_of(id);
    char start[32];
    strftime(start, sizeof start, "%Y%m%d_%H%M%S", &game.start);
    fprintf(
        out,
        "%d %d Bot%02d Bot%02d - - (4)Map%d.scx %d %d %d 3 0 0 1 0 0 /10.0.0.1 /10.0.0.2 %s %s\n",
        id, id / 780, game.winner, game.loser, game.map, game.frames, game.frames * 2, game.frames,
        start, start);
}

static void write_plain_row(FILE *out, int id)
{
    struct generated_game game = game_of(id);
    char start[32];
    strftime(start, sizeof start, "%Y-%m-%dT%H:%M:%SZ", &game.start);
    fprintf(out, "%s,Bot%02d,Bot%02d,Map%d,%d,Protoss,Zerg\n", start, game.winner, game.loser,
            game.map, game.frames);
}

static const struct layout layouts[] = {
    {"Tournament Manager", NULL,
     "CREATE TABLE game (id INT, round INT, winner, loser, crash, timeout, map, frames INT, "
     "score1 INT, score2 INT, t1 INT, t2 INT, t3 INT, t4 INT, t5 INT, t6 INT, address1, address2, "
     "start, finish, UNIQUE (winner, loser, start, id))",
     write_detailed_row, ' '},
    {"plain CSV", "time,winner,loser,map,frames,winner_race,loser_race\n",
     "CREATE TABLE game (time, winner, loser, map, frames INT, winner_race, loser_race, "
     "UNIQUE (winner, loser, time))",
     write_plain_row, ','},
};

static void require(bool holds, const char *what)
{
    if (holds)
        return;
    fprintf(stderr, "bench_import: %s failed\n", what);
    exit(EXIT_FAILURE);
}

static void write_rows(const char *path, const struct layout *layout, int rows)
{
    FILE *out = fopen(path, "w");
    require(out != NULL, path);
    fputs(layout->header ? layout->header : "", out);
    for (int id = 0; id < rows; id++)
        layout->write_row(out, id);
    require(fclose(out) == 0, path);
}

static struct cost run(const char *const *arguments)
{
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    pid_t child = 0;
    int status = posix_spawnp(&child, *arguments, &actions, NULL, (char **)arguments, environ);
    posix_spawn_file_actions_destroy(&actions);
    struct rusage usage = {0};
    require(status == 0 && wait4(child, &status, 0, &usage) == child && status == 0, *arguments);
    timeradd(&usage.ru_utime, &usage.ru_stime, &usage.ru_utime);
    return (struct cost){(double)usage.ru_utime.tv_sec + (double)usage.ru_utime.tv_usec / 1e6,
                         (double)usage.ru_maxrss * 1024 / 1e6};
}

static int number_in(const char *database, const char *sql)
{
    sqlite3 *db = NULL;
    sqlite3_stmt *query = NULL;
    sqlite3_open(database, &db);
    sqlite3_prepare_v2(db, sql, -1, &query, NULL);
    int number = sqlite3_step(query) == SQLITE_ROW ? sqlite3_column_int(query, 0) : -1;
    sqlite3_finalize(query);
    sqlite3_close(db);
    return number;
}

/* The mean time and the most memory of as many runs as make a million rows, so that both sizes
 * meet the same noise. Each is into a new database. */
static struct cost measure(const struct layout *layout, int rows, bool is_ours)
{
    const char *file = scratch_path("rows.txt"), *database = scratch_path("bench.db");
    char command[1024], cache[64], separator[] = {layout->separator, '\0'};
    snprintf(command, sizeof command, ".import --skip %d '%s' game", layout->header != NULL, file);
    snprintf(cache, sizeof cache, "PRAGMA cache_size = -%d", IMPORT_CACHE_KB);
    const char *const ours[] = {BWKB_PROGRAM, "import", "--db", database, file, NULL};
    const char *const shell[] = {"sqlite3", "-separator",  separator, database,
                                 cache,     layout->table, command,   NULL};
    const char *count = is_ours ? "SELECT sum(wins) FROM standings" : "SELECT count(*) FROM game";
    write_rows(file, layout, rows);
    struct cost mean = {0};
    int runs = MANY_ROWS / rows;
    for (int i = 0; i < runs; i++) {
        struct cost cost = run(is_ours ? ours : shell);
        require(number_in(database, count) == rows, "the count of games");
        remove(database);
        mean.seconds += cost.seconds / runs;
        mean.megabytes = fmax(mean.megabytes, cost.megabytes);
    }
    return mean;
}

static void report(const struct layout *layout, const char *what, double ours, double baseline,
                   const char *goal, bool met)
{
    char name[128];
    snprintf(name, sizeof name, "import of 1,000,000 rows (%s), %s", layout->name, what);
    bench_goal(name, ours, baseline, goal, met);
}

int main(void)
{
    for (size_t i = 0; i < sizeof layouts / sizeof *layouts; i++) {
        const struct layout *layout = &layouts[i];
        struct cost few = measure(layout, FEW_ROWS, true), many = measure(layout, MANY_ROWS, true);
        struct cost shell = measure(layout, MANY_ROWS, false);
        report(layout, "processor seconds", many.seconds, shell.seconds,
               "at most 3 times the sqlite3 shell's .import", many.seconds <= 3 * shell.seconds);
        report(layout, "peak MB", many.megabytes, shell.megabytes, "under 200",
               many.megabytes < 200);
        report(layout, "seconds beside those of 100,000", many.seconds, few.seconds,
               "at most 12 times", many.seconds <= 12 * few.seconds);
    }
    return 0;
}
