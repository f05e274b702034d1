/* How long bwkb_choose() takes with as long a history as a game loads. */
#include <math.h>

#include "bench/bench.h"
#include "support/random.h"
#include "support/test.h"

enum { OPTION_COUNT = 100, CALLS = 200 };

static void check(bwkb *kb, int32_t status)
{
    if (status == BWKB_OK)
        return;
    fprintf(stderr, "%s\n", bwkb_error(kb));
    exit(1);
}

/* Random openings, maps and plans: the most that the learner can have to keep apart. */
static void add_games(bwkb *kb, const char *const *options, const char *opponent, int32_t games)
{
    static struct random random = {1};
    for (int32_t i = 0; i < games; i++) {
        char key[16], map[16], plan[16];
        snprintf(key, sizeof key, "%d", (int)i);
        snprintf(map, sizeof map, "map %c", 'a' + random_below(&random, 10));
        snprintf(plan, sizeof plan, "plan %d", (int)random_below(&random, 8));
        bwkb_event label;
        bwkb_event_init(&label, sizeof label);
        label.what = BWKB_EVENT_LABEL;
        label.frame = 0;
        label.name = plan;
        bwkb_report report;
        bwkb_report_init(&report, sizeof report);
        report.origin = BWKB_FROM_BOT;
        report.key = key;
        report.time = 1700000000 + 3600 * (int64_t)random_below(&random, 100000);
        report.map = map;
        report.player[0] = "Us";
        report.player[1] = opponent;
        report.race[0] = BWKB_ZERG;
        report.race[1] = BWKB_PROTOSS;
        report.opening[0] = options[random_below(&random, OPTION_COUNT)];
        report.events[0] = &label;
        report.event_count[0] = 1;
        report.result = random_below(&random, 2) ? BWKB_WIN : BWKB_LOSS;
        check(kb, bwkb_add_report(kb, &report));
    }
}

static double choice_milliseconds(bwkb *kb, const char *const *options)
{
    bwkb_start start;
    bwkb_start_init(&start, sizeof start);
    start.self = "Us";
    start.enemy = "Them";
    start.map = "map a";
    start.self_race = BWKB_ZERG;
    start.enemy_race = BWKB_PROTOSS;
    bwkb_game *game = NULL;
    check(kb, bwkb_game_start(&game, kb, &start));
    double before = bench_cpu_seconds();
    for (int32_t i = 0, index = 0; i < CALLS; i++)
        check(kb, bwkb_choose(&index, game, "opening", options, OPTION_COUNT));
    double milliseconds = 1000 * (bench_cpu_seconds() - before) / CALLS;
    bwkb_game_free(game);
    return milliseconds;
}

static void import_games(bwkb *kb, const char *const *options, const char *const *opponents,
                         int32_t games_each)
{
    check(kb, bwkb_import_begin(kb, NULL));
    check(kb, bwkb_source_begin(kb, "generated", "generated"));
    for (; *opponents; opponents++)
        add_games(kb, options, *opponents, games_each);
    check(kb, bwkb_source_end(kb, 1));
    check(kb, bwkb_import_end(NULL, kb, 1));
}

int main(void)
{
    char names[OPTION_COUNT][16];
    const char *options[OPTION_COUNT];
    for (int i = 0; i < OPTION_COUNT; i++) {
        snprintf(names[i], sizeof names[i], "opening %d", i);
        options[i] = names[i];
    }
    bwkb *kb = NULL;
    int32_t status = bwkb_open(&kb, NULL);
    check(kb, status);
    import_games(kb, options, (const char *const[]){"Them", NULL}, 1000);
    double alone = choice_milliseconds(kb, options);
    bench_goal("choose: ms with 100 options and 1,000 games against the opponent", alone, NAN,
               "under 1", alone < 1);
    import_games(kb, options, (const char *const[]){"A", "B", "C", "D", "E", "F", "G", "H", NULL},
                 250);
    fprintf(stderr, "With 2,000 more games against others: %.2f ms\n",
            choice_milliseconds(kb, options));
    bwkb_close(kb);
    return 0;
}
