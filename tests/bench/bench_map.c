/* How many naturals are found on real maps, and how long a map takes. */
#include <glob.h>
#include <jansson.h>
#include <math.h>

#include "bench/bench.h"
#include "importers/input.h"
#include "support/test.h"
#include "tool_support/real_maps.h"

enum { ROUNDS = 5, LAST_NATURAL_FRAME = 10 * 60 * 24 };

static double slowest_map_milliseconds(bwkb *kb)
{
    glob_t files;
    double slowest = 0;
    double sum = 0;
    glob(BWKB_SHARED "/data/maps/*.jsonl", 0, NULL, &files);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        double spent = 0;
        for (int round = 0; round < ROUNDS; round++) {
            bwkb_game *game = real_map_open(kb, files.gl_pathv[i]);
            spent -= bench_cpu_seconds();
            bwkb_base_count(game);
            spent += bench_cpu_seconds();
            bwkb_game_free(game);
        }
        slowest = fmax(slowest, 1000 * spent / ROUNDS);
        sum += 1000 * spent / ROUNDS;
    }
    fprintf(stderr, "The mean of %zu maps is %.1f ms.\n", files.gl_pathc,
            sum / (double)files.gl_pathc);
    globfree(&files);
    return slowest;
}

/* Where a player started, and where it first built a depot outside its main. */
static bool read_first_expansion(int32_t places[2][2], bwkb_game *game, const char *path)
{
    struct input *input = input_open(path);
    int32_t count = 0;
    int32_t home = BWKB_UNSET;
    for (const char *line = input_line(input); line && count < 2; line = input_line(input)) {
        json_t *event = json_loads(line, 0, NULL);
        const char *type = "";
        int frame = 0;
        int32_t base = BWKB_UNSET;
        int32_t *place = places[count];
        if (!json_unpack(event, "{si ss si si}", "frame", &frame, "type", &type, "x", &place[0],
                         "y", &place[1]) &&
            frame <= LAST_NATURAL_FRAME &&
            strstr(" Terran_Command_Center Protoss_Nexus Zerg_Hatchery", type) &&
            bwkb_base_at(&base, game, place[0], place[1]) == BWKB_OK && base != home &&
            base != BWKB_UNSET) {
            home = count++ ? home : base;
        }
        json_decref(event);
    }
    input_close(input);
    return count == 2;
}

/* The games on maps that are not among the tournament's. A person mostly expands to the natural. */
static struct natural_score score_other_maps(bwkb *kb)
{
    static const char *const known[] = {"Fighting Spirit", "투혼",       "Python",    "Andromeda",
                                        "Destination",     "Heartbreak", "Tau Cross", "Circuit"};
    struct natural_score score = {0};
    glob_t files;
    glob(BWKB_SHARED "/data/games/human*[ab].jsonl.xz", 0, NULL, &files);
    for (size_t i = 0; i < files.gl_pathc; i++) {
        bwkb_game *game = real_map_open(kb, files.gl_pathv[i]);
        bwkb_start start = {.size = sizeof start};
        bool is_other = bwkb_game_info(&start, game) == BWKB_OK;
        for (size_t name = 0; name < sizeof known / sizeof *known; name++)
            is_other &= !strstr(start.map, known[name]);
        char truth[4096];
        int32_t places[2][2];
        snprintf(truth, sizeof truth, "%.*struth.jsonl.xz",
                 (int)(strlen(files.gl_pathv[i]) - strlen("jsonl.xz")), files.gl_pathv[i]);
        int32_t found = score.found;
        if (is_other && read_first_expansion(places, game, truth)) {
            real_map_score(&score, game, places[0], places[1]);
            if (score.found == found)
                fprintf(stderr, "%s: from %d, %d they expanded to %d, %d\n", start.map,
                        places[0][0], places[0][1], places[1][0], places[1][1]);
        }
        bwkb_game_free(game);
    }
    globfree(&files);
    return score;
}

static void report_naturals(const char *name, struct natural_score score, double least,
                            const char *goal)
{
    double share = 100.0 * score.found / score.starts;
    fprintf(stderr, "%d of %d, and %d by air\n", score.found, score.starts, score.found_by_air);
    bench_goal(name, share, 100.0 * score.found_by_air / score.starts, goal, share >= least);
}

int main(void)
{
    glob_t files;
    if (glob(BWKB_SHARED "/data/maps/naturals.tsv", 0, NULL, &files) != 0) {
        fprintf(stderr, "The benchmark needs the real maps in %s.\n", BWKB_SHARED);
        return 0;
    }
    globfree(&files);
    bwkb *kb = NULL;
    bwkb_open(&kb, NULL);
    report_naturals("map: % of the tournament maps' naturals found, beside the nearest gas by air",
                    real_maps_score(kb), 100, "100");
    report_naturals("map: % of first expansions on other maps that were to the natural found",
                    score_other_maps(kb), 97, "at least 97");
    double slowest = slowest_map_milliseconds(kb);
    bench_goal("map: ms to work out the slowest tournament map", slowest, NAN, "under 30",
               slowest < 30);
    bwkb_close(kb);
    return 0;
}
