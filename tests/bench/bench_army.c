/* The estimate of the enemy's army in real games that its weights were not fitted on. */
#include <math.h>
#include <stdlib.h>
#include <unistd.h>

#include "bench/army_samples.h"
#include "bench/bench.h"
#include "support/engine.h"

enum { MINUTE = 60 * BWKB_FRAMES_PER_SECOND, FROM = 4 * MINUTE, UNTIL = 16 * MINUTE };
enum { MOST_SIDES = 1000 };
enum { FOLDS = 7, RACES = 3, CENSUS_FRAMES = 240, CENSUSES = UNTIL / CENSUS_FRAMES + 1 };
enum { AHEAD = 2 * MINUTE };
enum measure { SUPPLY, VALUE, WORKERS, TYPES, LATER_SUPPLY, LATER_WORKERS, MEASURES };

static const char *const measure_names[] = {
    "army supply",         "army value", "workers", "supply by type", "army supply in 2 minutes",
    "workers in 2 minutes"};

struct moment {
    struct army_sample sample;
    struct army_evidence ahead;
};

struct run {
    ARRAY(struct moment) moments;
    FILE *samples;
    ARRAY(double) microseconds;
};

/* One amount at one moment. */
struct reading {
    double truth, remembered, estimate, low, high;
};

struct score {
    double moments, ours, remembered, usual, intervals, held, width;
};

/* By the enemy's race and the time, what the truth has more than we remember. It is the median,
 * which gives the least absolute error. */
struct gaps {
    double usual[RACES][CENSUSES][MEASURES][BWKB_MAX_ARMY_TYPES];
};

static void require(bool holds, const char *why)
{
    if (holds)
        return;
    fprintf(stderr, "%s\n", why);
    abort();
}

static void visit_side(const struct side *side, void *context)
{
    struct run *run = context;
    bwkb_army army;
    bwkb_army_init(&army, sizeof army);
    double *time = ARRAY_ADD(run->microseconds);
    struct moment *moment = ARRAY_ADD(run->moments);
    require(time && moment, "out of memory");
    double start = bench_cpu_seconds();
    bwkb_army_get(&army, side->game, BWKB_UNSET);
    *time = 1e6 * (bench_cpu_seconds() - start);
    army_sample_take(&moment->sample, side);
    army_sample_write(run->samples, &moment->sample, side->kb->facts);
    army_gather_evidence(&moment->ahead, &side->game->army->sources, side->frame,
                         side->frame + AHEAD);
}

static void fit_folds(struct army_priors *priors[FOLDS], bwkb *kb, const char *samples)
{
    static char text[FOLDS * 32768];
    char command[4096];
    snprintf(command, sizeof command, "'%s/scripts/fit_army.py' --folds %d <'%s'", BWKB_SOURCE,
             FOLDS, samples);
    FILE *tables = popen(command, "r"); /* NOLINT(cert-env33-c) */
    require(tables, "cannot run scripts/fit_army.py");
    text[fread(text, 1, sizeof text - 1, tables)] = '\0';
    require(pclose(tables) == 0, "scripts/fit_army.py failed");
    char *table = text;
    for (int32_t fold = 0; fold < FOLDS; fold++) {
        char *end = strstr(table, "\n---\n");
        if (end)
            *end = '\0';
        require(army_priors_load(&priors[fold], kb->facts, table, &kb->error) == BWKB_OK,
                bwkb_error(kb));
        table = end ? end + strlen("\n---\n") : table;
    }
}

/* Gives the number of readings: one for each type, or one, or none if the game ends too soon.
 * Without priors they hold no estimate. */
static int32_t read_measure(struct reading *out, const struct run *run, int32_t index,
                            enum measure measure, const struct army_priors *priors)
{
    bool ahead = measure >= LATER_SUPPLY;
    const struct moment *moment = &run->moments.at[index];
    int32_t later = index + (ahead ? AHEAD / CENSUS_FRAMES : 0);
    if (later >= run->moments.count ||
        run->moments.at[later].sample.frame != moment->sample.frame + (ahead ? AHEAD : 0))
        return 0;
    const struct army_sample *then = &run->moments.at[later].sample;
    const struct army_evidence *evidence = ahead ? &moment->ahead : &moment->sample.evidence;
    struct army_estimate estimate = {0};
    if (priors)
        army_estimate_from(&estimate, priors, evidence);
    const bwkb_army *army = &estimate.totals;
    if (measure == WORKERS || measure == LATER_WORKERS) {
        *out = (struct reading){
            then->workers + then->evidence.workers_lost - evidence->workers_lost, evidence->workers,
            army->workers, army->workers_low, army->workers_high};
        return 1;
    }
    *out = measure == VALUE
               ? (struct reading){0, 0, army->value, army->value_low, army->value_high}
               : (struct reading){0, 0, army->supply, army->supply_low, army->supply_high};
    for (int32_t i = 0; i < evidence->type_count; i++) {
        const struct army_type_evidence *type = &evidence->types[i];
        const bwkb_army_type *count = &estimate.types[i];
        double each = measure == VALUE ? type->value : type->supply;
        struct reading *reading = measure == TYPES ? &out[i] : out;
        if (measure == TYPES)
            *reading = (struct reading){0, 0, each * count->estimate, each * count->low,
                                        each * count->high};
        reading->truth += each * (then->counts[i] + then->evidence.types[i].lost - type->lost);
        reading->remembered += each * type->remembered;
    }
    return measure == TYPES ? evidence->type_count : 1;
}

static bool is_scored(const struct army_sample *sample)
{
    return sample->frame >= FROM && sample->frame <= UNTIL && sample->frame % CENSUS_FRAMES == 0;
}

static void learn_gap(double usual[BWKB_MAX_ARMY_TYPES], const struct run *run, int32_t fold,
                      int32_t race, int32_t time, enum measure measure)
{
    static double gaps[BWKB_MAX_ARMY_TYPES][MOST_SIDES];
    int32_t sides = 0, count = 0;
    for (int32_t index = 0; index < run->moments.count; index++) {
        const struct army_sample *sample = &run->moments.at[index].sample;
        if (sample->evidence.enemy_race != race || sample->frame / CENSUS_FRAMES != time ||
            !is_scored(sample) || sample->game % FOLDS == fold)
            continue;
        require(sides < MOST_SIDES, "too many games");
        struct reading readings[BWKB_MAX_ARMY_TYPES];
        int32_t read = read_measure(readings, run, index, measure, NULL);
        for (int32_t i = 0; i < read; i++)
            gaps[i][sides] = readings[i].truth - readings[i].remembered;
        sides += read > 0;
        count = max32(count, read);
    }
    for (int32_t i = 0; i < count; i++) {
        bench_sort(gaps[i], (size_t)sides);
        usual[i] = (gaps[i][(sides - 1) / 2] + gaps[i][sides / 2]) / 2;
    }
}

static void learn_gaps(struct gaps *gaps, const struct run *run, int32_t fold)
{
    memset(gaps, 0, sizeof *gaps);
    for (int32_t i = 0; i < RACES * CENSUSES; i++) {
        int32_t race = i / CENSUSES, time = i % CENSUSES;
        for (enum measure measure = 0; measure < MEASURES; measure++)
            learn_gap(gaps->usual[race][time][measure], run, fold, race, time, measure);
    }
}

static void add_reading(struct score *score, const struct reading *reading, double gap)
{
    score->ours += fabs(reading->estimate - reading->truth);
    score->remembered += fabs(reading->remembered - reading->truth);
    score->usual += fabs(reading->remembered + gap - reading->truth);
    /* An interval of nothing around nothing would make the rest look better. */
    if (reading->high == 0 && reading->truth == 0)
        return;
    score->intervals++;
    score->held += reading->low <= reading->truth && reading->truth <= reading->high;
    score->width += reading->high - reading->low;
}

struct scores {
    struct score all[MEASURES], matchups[RACES][RACES];
};

static void score_fold(struct scores *scores, const struct run *run, int32_t fold,
                       const struct army_priors *priors)
{
    static struct gaps gaps;
    learn_gaps(&gaps, run, fold);
    for (int32_t index = 0; index < run->moments.count; index++) {
        const struct army_sample *sample = &run->moments.at[index].sample;
        int32_t race = sample->evidence.enemy_race, time = sample->frame / CENSUS_FRAMES;
        for (enum measure measure = 0;
             is_scored(sample) && sample->game % FOLDS == fold && measure < MEASURES; measure++) {
            struct score *matchup = &scores->matchups[sample->evidence.self_race][race];
            struct reading readings[BWKB_MAX_ARMY_TYPES];
            int32_t count = read_measure(readings, run, index, measure, priors);
            scores->all[measure].moments += count > 0;
            matchup->moments += measure == SUPPLY;
            for (int32_t i = 0; i < count; i++) {
                double gap = gaps.usual[race][time][measure][i];
                add_reading(&scores->all[measure], &readings[i], gap);
                if (measure == SUPPLY)
                    add_reading(matchup, &readings[i], gap);
            }
        }
    }
}

static void report_score(const char *name, const struct score *score)
{
    double ours = score->ours / score->moments, usual = score->usual / score->moments;
    fprintf(stderr, "%-36s %7.0f %10.2f %9.2f %7.2f %6.1f%% %7.1f\n", name, score->moments,
            score->remembered / score->moments, usual, ours, 100 * score->held / score->intervals,
            score->width / score->intervals);
    char goal[160];
    snprintf(goal, sizeof goal, "%s: mean error, beside adding the usual gap", name);
    bench_goal(goal, ours, usual, "below the baseline", ours < usual);
}

static void report_scores(const struct scores *scores, const struct facts *facts)
{
    char name[160];
    fprintf(stderr, "%-36s moments remembered usual gap    bwkb    held   width\n", "mean error");
    for (enum measure measure = 0; measure < MEASURES; measure++) {
        const struct score *score = &scores->all[measure];
        report_score(measure_names[measure], score);
        double held = 100 * score->held / score->intervals;
        snprintf(name, sizeof name, "%s: 90%% intervals that hold (%%)", measure_names[measure]);
        bench_goal(name, held, NAN, "85 to 95", held >= 85 && held <= 95);
    }
    for (int32_t i = 0; i < RACES * RACES; i++) {
        snprintf(name, sizeof name, "army supply, %s against %s", facts_race_name(facts, i / RACES),
                 facts_race_name(facts, i % RACES));
        if (scores->matchups[i / RACES][i % RACES].moments > 0)
            report_score(name, &scores->matchups[i / RACES][i % RACES]);
    }
    const struct score *supply = &scores->all[SUPPLY];
    bench_goal("army supply: mean error, beside counting the remembered units",
               supply->ours / supply->moments, supply->remembered / supply->moments,
               "half of the baseline", supply->ours <= supply->remembered / 2);
}

static void report_time(struct run *run)
{
    double *times = run->microseconds.at;
    size_t count = (size_t)run->microseconds.count;
    bench_sort(times, count);
    double slow = times[count * 99 / 100];
    fprintf(stderr, "One estimate takes %.0f microseconds (median), and %.0f (99th percentile).\n",
            times[count / 2], slow);
    bench_goal("army estimate: 99th percentile of the time (microseconds)", slow, NAN, "under 100",
               slow < 100);
}

static void score_games(struct run *run, bwkb *kb, const char *samples)
{
    struct army_priors *priors[FOLDS];
    struct scores scores = {0};
    fit_folds(priors, kb, samples);
    for (int32_t fold = 0; fold < FOLDS; fold++) {
        score_fold(&scores, run, fold, priors[fold]);
        free(priors[fold]);
    }
    report_scores(&scores, kb->facts);
    report_time(run);
}

int main(void)
{
    bwkb *kb = NULL;
    require(bwkb_open(&kb, NULL) == BWKB_OK, "cannot open a knowledge base");
    char path[] = "/tmp/bwkb-army-XXXXXX";
    struct run run = {.samples = fdopen(mkstemp(path), "w")};
    require(run.samples, "cannot write to /tmp");
    int32_t sides = sides_visit(kb, visit_side, &run);
    fclose(run.samples);
    if (sides && run.microseconds.at)
        score_games(&run, kb, path);
    else
        fprintf(stderr, "No real games under %s: skipped.\n", BWKB_SHARED);
    unlink(path);
    free(run.moments.at);
    free(run.microseconds.at);
    bwkb_close(kb);
    return 0;
}
