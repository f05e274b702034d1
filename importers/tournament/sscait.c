#include "importers/tournament/sscait.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "importers/values.h"

/* In real seconds. Hardly a game takes longer, and a wider window would match nothing. */
enum { LONGEST_GAME = 30 * 60 };

static void set_ending(bwkb_report *report, const char *note)
{
    bool host_crashed = strstr(note, "bot1crashed") || strstr(note, "bot1_crashed");
    bool guest_crashed = strstr(note, "bot2crashed") || strstr(note, "bot2_crashed");
    if (host_crashed || guest_crashed) {
        report->ending = BWKB_ENDED_BY_CRASH;
        report->culprit = host_crashed == guest_crashed ? NO_SIDE : guest_crashed;
    } else if (strstr(note, "draw") || strcasestr(note, "timeout")) {
        report->ending = BWKB_ENDED_BY_TIME_LIMIT;
    }
}

bool sscait_add(struct import *import, struct input *input, bwkb_report report, const char *result,
                const char *note, const char *time)
{
    if (is_one_of(result, "unfinished|error")) {
        import_skip(import, "the game has not been played");
        return true;
    }
    if (is_one_of(result, "1|2"))
        official_winner(&report, is_one_of(result, "2"));
    else if (is_one_of(result, "draw"))
        report.result = BWKB_DRAW;
    else
        return input_fail(input, "the result \"%.40s\" is not 1, 2 or draw", result);
    struct moment end;
    const char *problem = parse_date(&end, time, import_dates(import));
    if (problem)
        return input_fail(input, "the time \"%.40s\" %s", time, problem);
    official_end_time(&report, end, LONGEST_GAME);
    set_ending(&report, note ? note : "");
    /* SSCAIT plays one game at a time. */
    char key[OFFICIAL_KEY_BYTES];
    snprintf(key, sizeof key, "%" PRId64, end.written);
    report.key = key;
    return official_add(import, input, report);
}
