#include "importers/dates.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>

#define DIGITS "0123456789"

static const char not_a_date[] = "is not a date; write it like 2025-03-31 20:43:00";

enum { FIRST_YEAR = 1970, LAST_YEAR = 2999, TM_BASE_YEAR = 1900 };

bool parse_zone(int32_t *out, const char *text)
{
    if (strncasecmp(text, "UTC", 3) == 0 || strncasecmp(text, "GMT", 3) == 0)
        text = text[3] ? text + 3 : "Z";
    if (strcasecmp(text, "Z") == 0 || strcmp(text, "0") == 0)
        text = "+0";
    if (*text != '+' && *text != '-')
        return false;
    struct tm offset = {0};
    const char *rest = strptime(text + 1, "%H", &offset);
    if (rest && *rest)
        rest = strptime(rest + (*rest == ':'), "%M", &offset);
    *out = (*text == '-' ? -60 : 60) * (offset.tm_hour * 60 + offset.tm_min);
    return rest && !*rest && abs(*out) <= ANY_ZONE_ERROR;
}

/* Gives what follows the first pattern that fits, or NULL. The list ends with NULL. */
static const char *match(struct tm *out, const char *text, const char *const *patterns)
{
    for (; *patterns; patterns++) {
        struct tm fields = *out;
        const char *rest = strptime(text, *patterns, &fields);
        if (rest && !isdigit((unsigned char)*rest) && fields.tm_year + TM_BASE_YEAR >= FIRST_YEAR) {
            *out = fields;
            return rest;
        }
    }
    return NULL;
}

/* Gives what follows the date, or NULL with the cause in `*problem`. */
static const char *read_day(struct tm *out, const char *text, enum date_order order,
                            const char **problem)
{
    static const char *const plain[] = {"%Y-%m-%d",  "%Y/%m/%d",     "%Y.%m.%d",      "%d %b %Y",
                                        "%d-%b-%Y",  "%d-%b-%y",     "%b %d, %Y",     "%b %d %Y",
                                        "%d. %b %Y", "%a, %d %b %Y", "%a, %b %d, %Y", "%a %b %d %Y",
                                        NULL};
    static const char *const compact[] = {"%Y%m%d", NULL};
    static const char *const dotted[] = {"%d.%m.%Y", "%d.%m.%y", NULL};
    static const char *const day_first[] = {"%d/%m/%Y", "%d/%m/%y", "%d-%m-%Y", NULL};
    static const char *const month_first[] = {"%m/%d/%Y", "%m/%d/%y", "%m-%d-%Y", "%m.%d.%Y", NULL};
    *problem = not_a_date;
    const char *rest = match(out, text, strspn(text, DIGITS) == 8 ? compact : plain);
    if (rest || (order != MONTH_FIRST && (rest = match(out, text, dotted))))
        return rest;
    struct tm other = *out;
    rest = order == MONTH_FIRST ? NULL : match(out, text, day_first);
    const char *other_rest = order == DAY_FIRST ? NULL : match(&other, text, month_first);
    if (!rest) {
        *out = other;
        return other_rest;
    }
    *problem = "may have the day or the month first; say which with --dates dmy or --dates mdy";
    return other_rest && other.tm_mon != out->tm_mon ? NULL : rest;
}

/* Gives what follows the clock, or NULL. */
static const char *read_clock(struct tm *out, int32_t *error, const char *text)
{
    static const char *const compact[] = {"%H%M%S", NULL};
    static const char *const seconds[] = {"%I:%M:%S %p", "%H:%M:%S", "%H-%M-%S", "%H.%M.%S", NULL};
    static const char *const minutes[] = {"%I:%M %p", "%H:%M", NULL};
    if (!*text) {
        out->tm_hour = 12;
        *error = 12 * 3600;
        return text;
    }
    text += strspn(text, " ,_Tt");
    text += strncmp(text, "at ", 3) == 0 ? 3 : 0;
    const char *rest = match(out, text, strspn(text, DIGITS) == 6 ? compact : seconds);
    *error = rest ? 0 : 60;
    if (!rest)
        return match(out, text, minutes);
    return *rest == '.' || *rest == ',' ? rest + 1 + strspn(rest + 1, DIGITS) : rest;
}

const char *parse_date(struct moment *out, const char *text, const struct date_style *style)
{
    static const char *const of_ctime[] = {"%a %b %d %H:%M:%S %Y", NULL};
    size_t digits = strspn(text, DIGITS);
    const char *fraction = text + digits + (text[digits] == '.' || text[digits] == ',');
    if (!fraction[strspn(fraction, DIGITS)] && (digits == 9 || digits == 10 || digits == 13)) {
        out->time = out->written = strtoll(text, NULL, 10) / (digits == 13 ? 1000 : 1);
        out->error = 0;
        return NULL;
    }
    struct tm fields = {0};
    const char *problem = NULL;
    const char *rest = digits ? NULL : match(&fields, text, of_ctime);
    out->error = 0;
    if (!rest) {
        if (!(rest = read_day(&fields, text, style->order, &problem)))
            return problem;
        if (!(rest = read_clock(&fields, &out->error, rest)))
            return not_a_date;
    }
    rest += strspn(rest, " ");
    int32_t zone = style->zone;
    if (*rest && !parse_zone(&zone, rest))
        return not_a_date;
    if (!*rest && !style->has_zone)
        out->error += ANY_ZONE_ERROR;
    int month = fields.tm_mon;
    out->time = (int64_t)timegm(&fields) - zone;
    out->written = *rest ? out->time : out->time + zone;
    /* timegm() turns 30 February into March. */
    bool is_real = fields.tm_mon == month && fields.tm_year + TM_BASE_YEAR <= LAST_YEAR;
    return is_real && out->time > 0 ? NULL : not_a_date;
}
