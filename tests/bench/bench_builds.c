/* How often the slots name a person's labels, and how early they are right under fog. */
#include <glob.h>
#include <math.h>

#include "bench/bench.h"
#include "games/known_play.h"
#include "support/test.h"
#include "support/tsv.h"

enum { SLOTS = BWKB_SLOT_CURRENT + 1, MINUTE = 60 * BWKB_FRAMES_PER_SECOND, MINUTES = 13 };
enum { OURS, RELEASED, MOST_COMMON, METHODS };
enum { CHANCE_BINS = 5 };

static const char *const slot_words[SLOTS] = {"opener", "tech", "current"};

/* Each slot's best answer; "" for none. */
struct answers {
    const char *name[SLOTS];
    double probability[SLOTS];
};

struct scores {
    int right[SLOTS][MINUTES][METHODS], asked[SLOTS][MINUTES];
    struct {
        double stated;
        int right, count;
    } bins[SLOTS][CHANCE_BINS];
    double seconds;
    int calls;
};

static struct answers best_answers(bwkb_game *game)
{
    struct answers best = {{"", "", ""}, {0}};
    bwkb_build builds[BWKB_MAX_BUILDS];
    int32_t count = 0;
    bwkb_build_init(builds, sizeof *builds);
    bwkb_builds(&count, builds, BWKB_MAX_BUILDS, game);
    for (int32_t i = count - 1; i >= 0; i--) {
        best.name[builds[i].slot] = builds[i].name;
        best.probability[builds[i].slot] = builds[i].probability;
    }
    return best;
}

/* The plans of the first release, from the repository's history; NULL without that. */
static bwkb *open_released_plans(void)
{
    char command[8192];
    snprintf(command, sizeof command,
             "mkdir '%1$s' && git -C '%2$s' archive ed673fc rules/common.yaml rules/plans | "
             "tar -x -C '%1$s'",
             scratch_path("released"), BWKB_SOURCE);
    bwkb *kb = NULL;
    bwkb_config config;
    bwkb_config_init(&config, sizeof config);
    config.flags = BWKB_OPEN_NO_RULES;
    /* NOLINTNEXTLINE(cert-env33-c) */
    if (system(command) == 0 && bwkb_open_with(&kb, &config) == BWKB_OK &&
        bwkb_rules_load(kb, scratch_path("released")) == BWKB_OK)
        return kb;
    bwkb_close(kb);
    return NULL;
}

static bool plan_holds(bwkb *kb, bwkb_game *game, const char *name)
{
    int32_t rule = BWKB_UNSET;
    return bwkb_rule_find(&rule, kb, BWKB_PLAN, name) == BWKB_OK && bwkb_rule_holds(game, rule);
}

/* With `slot` SLOTS, it is enough that one of the label's plans holds. */
static bool hits_label(bwkb *kb, const struct tsv *label, int slot, bool tell)
{
    char path[4096], wanted[256];
    snprintf(path, sizeof path, "%s/data/openings/%s", BWKB_SHARED, tsv_text(label, "file"));
    snprintf(wanted, sizeof wanted, "%s", tsv_text(label, "plans"));
    bwkb_game *game = play_replay_of_race(kb, path, tsv_text(label, "race"));
    const char *answer = slot < SLOTS ? best_answers(game).name[slot] : "";
    bool hit = false;
    char *rest = NULL;
    for (char *name = strtok_r(wanted, "|", &rest); name; name = strtok_r(NULL, "|", &rest))
        hit |= slot < SLOTS ? strcmp(name, answer) == 0 : plan_holds(kb, game, name);
    if (!hit && tell)
        fprintf(stderr, "%s: \"%s\" is missed; the answer is \"%s\"\n", tsv_text(label, "file"),
                tsv_text(label, "label"), answer);
    bwkb_game_free(game);
    return hit;
}

static void score_labels(bwkb *kb, bwkb *released)
{
    struct tsv label;
    double count = 0, hits = 0, released_hits = 0;
    tsv_open(&label, "data/openings/labels.tsv");
    while (tsv_next(&label)) {
        int slot = 0;
        while (slot < SLOTS && strcmp(slot_words[slot], tsv_text(&label, "slot")) != 0)
            slot++;
        count++;
        hits += hits_label(kb, &label, slot, true);
        released_hits += released && hits_label(released, &label, SLOTS, false);
    }
    bench_goal("labels hit, % (baseline: any released plan)", 100 * hits / count,
               released ? 100 * released_hits / count : NAN, ">= 95", hits >= 0.95 * count);
}

/* Of the released plans that hold and that have this slot today, the one of highest priority. */
static const char *released_answer(bwkb *kb, bwkb *released, bwkb_game *game, int slot,
                                   const char *otherwise)
{
    bwkb_rule rule;
    bwkb_rule_init(&rule, sizeof rule);
    int32_t priority = -1;
    for (int32_t i = 0; bwkb_rule_at(&rule, kb, i) == BWKB_OK; i++) {
        if (strcmp(rule.slot, slot_words[slot]) == 0 && rule.priority > priority &&
            plan_holds(released, game, rule.name)) {
            priority = rule.priority;
            otherwise = rule.name;
        }
    }
    return otherwise;
}

/* A trace that is being played. */
struct playing {
    const struct trace *trace;
    bwkb_game *game;
    size_t fed;
};

static struct playing start_playing(bwkb *kb, const struct trace *trace, bool whole)
{
    struct playing playing = {trace, NULL, 0};
    bwkb_start start = trace->start;
    start.flags |= BWKB_GAME_UNSAVED | BWKB_GAME_NO_HISTORY | (whole ? BWKB_GAME_NO_PRIORS : 0);
    assert_ok(kb, bwkb_game_start(&playing.game, kb, &start));
    return playing;
}

static void play_until(struct playing *playing, bwkb *kb, int32_t frame)
{
    const struct trace *trace = playing->trace;
    for (; playing->fed < trace->count && trace->lines[playing->fed].event.frame <= frame;
         playing->fed++)
        assert_ok(kb, bwkb_feed(playing->game, &trace->lines[playing->fed].event));
    assert_ok(kb, bwkb_frame_begin(playing->game, frame));
}

static void score_answer(struct scores *scores, int slot, int minute, const char *truth,
                         const char *const names[METHODS], double probability)
{
    scores->asked[slot][minute] += *truth != '\0';
    for (int method = 0; *truth && method < METHODS; method++)
        scores->right[slot][minute][method] += strcmp(names[method], truth) == 0;
    if (!*names[OURS])
        return;
    int bin = (int)fmin(probability * CHANCE_BINS, CHANCE_BINS - 1);
    scores->bins[slot][bin].stated += probability;
    scores->bins[slot][bin].right += strcmp(names[OURS], truth) == 0;
    scores->bins[slot][bin].count++;
}

/* The opener and the tech are those of the whole build order, and the current plan is the one that
 * full sight shows at that time. The most common answer is ours in a game with no events. */
static void score_side(struct scores *scores, bwkb *kb, bwkb *released, const struct trace *seen,
                       const char *truth_path)
{
    struct trace orders = trace_of_truth(kb, seen, truth_path, AS_ORDERS);
    struct trace sight = trace_of_truth(kb, seen, truth_path, IN_FULL_SIGHT);
    struct trace nothing = {.start = seen->start};
    struct playing whole = start_playing(kb, &orders, true), open = start_playing(kb, &sight, true);
    struct playing fog = start_playing(kb, seen, false), blind = start_playing(kb, &nothing, false);
    struct playing old = start_playing(released, seen, true);
    play_until(&whole, kb, seen->last_frame);
    assert_ok(kb, bwkb_game_end(whole.game, BWKB_NO_RESULT));
    struct answers truth = best_answers(whole.game);
    for (int32_t frame = 0; frame < MINUTES * MINUTE && frame <= seen->last_frame;
         frame += BWKB_FRAMES_PER_SECOND) {
        play_until(&fog, kb, frame);
        bwkb_advice_count(fog.game);
        double started = bench_cpu_seconds();
        struct answers ours = best_answers(fog.game);
        scores->seconds += bench_cpu_seconds() - started;
        scores->calls++;
        if (frame % MINUTE)
            continue;
        play_until(&open, kb, frame);
        play_until(&blind, kb, frame);
        play_until(&old, released, frame);
        struct answers common = best_answers(blind.game);
        truth.name[BWKB_SLOT_CURRENT] = best_answers(open.game).name[BWKB_SLOT_CURRENT];
        for (int slot = 0; slot < SLOTS; slot++) {
            const char *const names[METHODS] = {
                ours.name[slot], released_answer(kb, released, old.game, slot, common.name[slot]),
                common.name[slot]};
            score_answer(scores, slot, frame / MINUTE, truth.name[slot], names,
                         ours.probability[slot]);
        }
    }
    bwkb_game *const games[] = {whole.game, open.game, fog.game, blind.game, old.game};
    for (size_t i = 0; i < sizeof games / sizeof(bwkb_game *); i++)
        bwkb_game_free(games[i]);
    free(orders.lines);
    free(sight.lines);
}

/* scripts/fit_priors.py takes the games with an even index, and so both sides of each. */
static void score_real_games(struct scores *scores, bwkb *kb, bwkb *released, size_t parity)
{
    glob_t found = {0};
    glob(BWKB_SHARED "/data/games/*.truth.jsonl.xz", 0, NULL, &found);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        char path[4096];
        const char *truth = found.gl_pathv[i];
        if (i / 2 % 2 != parity)
            continue;
        snprintf(path, sizeof path, "%.*s.jsonl.xz", (int)(strstr(truth, ".truth.") - truth),
                 truth);
        struct input *input = input_open(path);
        struct trace seen;
        assert_true(trace_read(&seen, kb, input));
        score_side(scores, kb, released, &seen, truth);
        trace_free(&seen);
        input_close(input);
    }
    globfree(&found);
}

static double percent_right(const struct scores *scores, int slot, int minute, int method)
{
    return 100.0 * scores->right[slot][minute][method] / fmax(scores->asked[slot][minute], 1);
}

/* Gives the mean distance in points between the stated chance and the share that was right. */
static double print_slot(const struct scores *scores, int slot)
{
    static const char *const methods[METHODS] = {"ours", "released plans", "most common"};
    fprintf(stderr, "\n%-16s", slot_words[slot]);
    for (int minute = 0; minute < MINUTES; minute++)
        fprintf(stderr, " %2d:00", minute);
    for (int method = 0; method <= METHODS; method++) {
        fprintf(stderr, "\n%-16s", method < METHODS ? methods[method] : "sides");
        for (int minute = 0; minute < MINUTES; minute++)
            fprintf(stderr, " %5.0f",
                    method < METHODS ? percent_right(scores, slot, minute, method)
                                     : scores->asked[slot][minute]);
    }
    double error = 0, total = 0;
    fprintf(stderr, "\nstated %% -> right %% (answers):");
    for (int bin = 0; bin < CHANCE_BINS; bin++) {
        double stated = scores->bins[slot][bin].stated, right = scores->bins[slot][bin].right;
        int count = scores->bins[slot][bin].count;
        if (count)
            fprintf(stderr, "  %.0f -> %.0f (%d)", 100 * stated / count, 100 * right / count,
                    count);
        error += fabs(stated - right);
        total += count;
    }
    fputc('\n', stderr);
    return 100 * error / total;
}

static void report_slot(const struct scores *scores, int slot, int minute)
{
    char name[128];
    double error = print_slot(scores, slot), ours = percent_right(scores, slot, minute, OURS);
    double baseline = fmax(percent_right(scores, slot, minute, RELEASED),
                           percent_right(scores, slot, minute, MOST_COMMON));
    snprintf(name, sizeof name, "%s right under fog at %d:00, %%", slot_words[slot], minute);
    bench_goal(name, ours, baseline, "> baseline", ours > baseline);
    snprintf(name, sizeof name, "%s: error of the stated chance, points", slot_words[slot]);
    bench_goal(name, error, NAN, "<= 10", error <= 10);
}

/* With --fitted it scores the games that the priors were made from, which is for tuning. */
int main(int argc, char **argv)
{
    static struct scores scores;
    FILE *labels = fopen(BWKB_SHARED "/data/openings/labels.tsv", "r");
    if (!labels) {
        fprintf(stderr, "Skipped: there are no real games in %s.\n", BWKB_SHARED);
        return 0;
    }
    fclose(labels);
    bool fitted = argc > 1 && strcmp(argv[1], "--fitted") == 0;
    bwkb *kb = NULL, *released = open_released_plans();
    assert_int_equal(bwkb_open(&kb, NULL), BWKB_OK);
    if (!fitted)
        score_labels(kb, released);
    if (!released)
        fprintf(stderr, "The released plans need git's history, so today's stand in for them.\n");
    score_real_games(&scores, kb, released ? released : kb, !fitted);
    report_slot(&scores, BWKB_SLOT_OPENER, 3);
    report_slot(&scores, BWKB_SLOT_TECH, 7);
    report_slot(&scores, BWKB_SLOT_CURRENT, 10);
    double micros = 1e6 * scores.seconds / scores.calls;
    bench_goal("bwkb_builds once a second, microseconds", micros, NAN, "< 100", micros < 100);
    bwkb_close(released);
    bwkb_close(kb);
    return 0;
}
