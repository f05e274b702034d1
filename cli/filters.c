#include "cli/filters.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "importers/dates.h"

enum { DAY_SECONDS = 86400 };

/* A year, a day or a minute stands for its first second, or with `is_end` for its last. */
static const char *read_limit(int64_t *out, const char *text, bool is_end)
{
    static const struct date_style in_utc = {.has_zone = true};
    char day[16];
    if (strlen(text) == 4 && strspn(text, "0123456789") == 4) {
        snprintf(day, sizeof day, "%s-%s", text, is_end ? "12-31" : "01-01");
        text = day;
    }
    struct moment moment = {0};
    const char *problem = parse_date(&moment, text, &in_utc);
    *out = moment.time;
    if (moment.error >= DAY_SECONDS / 2)
        *out += (is_end ? DAY_SECONDS - 1 : 0) - moment.time % DAY_SECONDS;
    else if (is_end && strchr(text, ':') == strrchr(text, ':') && moment.time % 60 == 0)
        *out += 59;
    return problem
               ? "is no year, day or time; write it like 2025, 2025-03-31 or \"2025-03-31 20:43\""
               : NULL;
}

static void name_filter(struct invocation *invocation, const char *option, const char *value)
{
    size_t used = strlen(invocation->filter_text);
    if (value)
        snprintf(invocation->filter_text + used, sizeof invocation->filter_text - used,
                 "%s--%s \"%s\"", used ? " " : "", option, value);
}

int read_filters(struct invocation *invocation, const char *since, const char *until)
{
    bwkb_filter *filter = &invocation->filter;
    name_filter(invocation, "since", since);
    name_filter(invocation, "until", until);
    name_filter(invocation, "version", filter->version);
    name_filter(invocation, "map", filter->map);
    const char *problem = NULL;
    filter->since = filter->until = BWKB_UNSET;
    if (since && (problem = read_limit(&filter->since, since, false)))
        return fail_usage(invocation, "--since \"%s\" %s", since, problem);
    if (until && (problem = read_limit(&filter->until, until, true)))
        return fail_usage(invocation, "--until \"%s\" %s", until, problem);
    if (since && until && filter->since > filter->until)
        return fail_usage(invocation, "--since is later than --until");
    if (has_filters(filter) && !invocation->db)
        return fail_usage(invocation, "the filters pick among the games of --db, which is missing");
    return EXIT_SUCCESS;
}
