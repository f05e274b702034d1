/* Breaks each job, and checks that it has stored all or nothing, and has lost and leaked nothing.
 *   faults kills COUNT           at that many random points
 *   faults writes                at every write
 *   faults full_disk             from every write on
 *   faults allocations           at every allocation of bwkb's, once and from then on
 *   faults sqlite_calls          at the first allocation of every call to SQLite
 *   faults sqlite_allocations    at every allocation of SQLite's
 * After all but the first, STEP [FIRST [JOB]] takes one point in STEP, in the jobs with that word.
 */
#include <signal.h>
#include <sqlite3.h>
#include <sys/wait.h>
#include <unistd.h>

#include "faults/jobs.h"
#include "support/random.h"
#include "support/test.h"

/* What a job does when nothing fails. */
struct course {
    const struct job *job;
    char *before, *after;
    int32_t points[POINT_KINDS];
};

static int32_t amount, first;
static const char *only_job;
static struct random chance = {1};

static struct course course_of(const struct job *job)
{
    struct course course = {.job = job};
    restore_files(job);
    course.before = games_left(job);
    assert_non_null(course.before);
    for (enum point point = 0; point < POINT_KINDS; point++) {
        restore_files(job);
        assert_int_equal(run_job(&course.points[point], job, (struct fault){.point = point}), 0);
    }
    course.after = games_left(job);
    restore_files(job);
    return course;
}

static void course_free(struct course *course)
{
    sqlite3_free(course->before);
    sqlite3_free(course->after);
}

static void check_games(const struct course *course, struct fault fault, bool succeeded)
{
    char *games = games_left(course->job);
    bool is_done = games && strcmp(games, course->after) == 0;
    if (!is_done && (succeeded || !games || strcmp(games, course->before) != 0))
        fail_msg("%s, point %d: left\n%s", course->job->name, (int)fault.at, games);
    sqlite3_free(games);
}

static void try_fault(const struct course *course, struct fault fault)
{
    int32_t points = 0;
    int64_t held = resources_held();
    int32_t status = run_job(&points, course->job, fault);
    if (resources_held() != held)
        fail_msg("%s, point %d: a leak", course->job->name, (int)fault.at);
    if (status != BWKB_OK && status != (fault.point == WRITE ? BWKB_EIO : BWKB_ENOMEM))
        fail_msg("%s, point %d: status %d", course->job->name, (int)fault.at, (int)status);
    if (status == BWKB_OK || files_changed(course->job)) {
        check_games(course, fault, status == BWKB_OK);
        restore_files(course->job);
    }
}

static void fail_in_turn(enum point point, enum effect effect)
{
    for (const struct job *job = all_jobs; job->name; job++) {
        if (!strstr(job->name, only_job))
            continue;
        struct course course = course_of(job);
        int32_t tried = 0;
        for (int32_t at = first; at <= course.points[point]; at += amount, tried++)
            try_fault(&course, (struct fault){point, effect, at});
        print_message("%s: %d of %d\n", job->name, (int)tried, (int)course.points[point]);
        course_free(&course);
    }
}

static void writes(void **state)
{
    (void)state;
    fail_in_turn(WRITE, FAIL_ONCE);
}

static void full_disk(void **state)
{
    (void)state;
    fail_in_turn(WRITE, FAIL_FROM_THEN_ON);
}

static void allocations(void **state)
{
    (void)state;
    fail_in_turn(OUR_ALLOCATION, FAIL_ONCE);
    fail_in_turn(OUR_ALLOCATION, FAIL_FROM_THEN_ON);
}

static void sqlite_calls(void **state)
{
    (void)state;
    fail_in_turn(SQLITE_CALL, FAIL_ONCE);
}

static void sqlite_allocations(void **state)
{
    (void)state;
    fail_in_turn(SQLITE_ALLOCATION, FAIL_ONCE);
}

/* Gives false if the job ended first, as its points vary a little with random names. */
static bool kill_at(const struct job *job, struct fault fault)
{
    int32_t points = 0;
    int status = 0;
    pid_t child = fork();
    if (child == 0)
        _exit(run_job(&points, job, fault));
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(status == 0 || (WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL));
    return status != 0;
}

/* Most fall on a write, as only those change the files. The job is then run again. */
static void kills(void **state)
{
    (void)state;
    int32_t left = amount;
    int32_t jobs_left = 0;
    for (const struct job *job = all_jobs + 1; job->name; job++)
        jobs_left++;
    for (const struct job *job = all_jobs + 1; job->name; job++) {
        struct course course = course_of(job);
        int32_t share = left / max32(jobs_left--, 1);
        for (int32_t killed = 0; killed < share;) {
            enum point point = random_below(&chance, 4) ? WRITE : SQLITE_ALLOCATION;
            struct fault fault = {point, KILL, 1 + random_below(&chance, course.points[point])};
            int32_t points = 0;
            restore_files(job);
            killed += kill_at(job, fault);
            check_games(&course, fault, false);
            assert_int_equal(run_job(&points, job, (struct fault){0}), BWKB_OK);
            check_games(&course, fault, true);
        }
        left -= share;
        print_message("%s: %d kills\n", job->name, (int)share);
        course_free(&course);
    }
}

int main(int argc, char **argv)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(kills),        cmocka_unit_test(writes),
        cmocka_unit_test(full_disk),    cmocka_unit_test(allocations),
        cmocka_unit_test(sqlite_calls), cmocka_unit_test(sqlite_allocations)};
    amount = argc > 2 ? (int32_t)strtol(argv[2], NULL, 10) : 1;
    first = argc > 3 ? (int32_t)strtol(argv[3], NULL, 10) : 1;
    only_job = argc > 4 ? argv[4] : "";
    if (argc < 2 || amount < 1 || first < 1)
        return 2;
    faults_install();
    cmocka_set_test_filter(argv[1]);
    return cmocka_run_group_tests(tests, prepare_jobs, finish_jobs);
}
