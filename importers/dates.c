#include "importers/dates.h"

#include <ctype.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>

#define DIGITS "0123456789"

static const char not_a_date[] = "is not a date; write it like 2025-03-31 20:43:00";

enum { FIRST_YEAR = 1970, LAST_YEAR = 2999, TM_BASE_YEAR = 1900, DAY = 86400 };
/* A spreadsheet counts days from 1900. A number outside the game's lifetime is something else. */
enum { SERIAL_1970 = 25569, SERIAL_1998 = 35796, SERIAL_2100 = 73051 };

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

/* Reads a number with a point or a comma, and perhaps an exponent. `*step` is the worth of its
 * last digit. Gives what follows it. */
static const char *read_number(double *value, double *step, const char *text)
{
    size_t whole = strspn(text, DIGITS);
    bool has_mark = (text[whole] == '.' || text[whole] == ',') && isdigit((uint8_t)text[whole + 1]);
    size_t decimals = has_mark ? strspn(text + whole + 1, DIGITS) : 0;
    char *rest = (char *)text + whole + has_mark + decimals, plain[48];
    long exponent = tolower((uint8_t)*rest) == 'e' ? strtol(rest + 1, &rest, 10) : 0;
    snprintf(plain, sizeof plain, "%.*s.%.*s", (int)whole, text, (int)decimals,
             text + whole + has_mark);
    *value = strtod(plain, NULL) * pow(10, (double)exponent);
    *step = pow(10, (double)exponent - (double)decimals);
    return rest;
}

/* Seconds or milliseconds since 1970. A spreadsheet may have rounded them, as to 1.74345E+12. */
static bool read_unix_time(struct moment *out, const char *text)
{
    double value, step;
    bool is_number = !*read_number(&value, &step, text);
    double unit = value >= 1e12 ? 1000 : 1;
    if (!is_number || !(value / unit >= 1e8 && value / unit < 1e10))
        return false;
    /* An exponent may leave the number a hair below the whole one that was meant. */
    out->time = out->written = (int64_t)((value + 0.001) / unit);
    out->error = (int32_t)fmin(step / unit / 2, INT32_MAX / 2.0);
    return true;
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
    double share, step;
    if (*text && !*read_number(&share, &step, text) && share < 1) { /* of a day, in a spreadsheet */
        out->tm_hour = out->tm_min = 0;
        out->tm_sec = (int)fmin(round(share * DAY), DAY - 1);
        *error = (int32_t)fmin(step * DAY / 2, DAY);
        return "";
    }
    const char *rest = match(out, text, strspn(text, DIGITS) == 6 ? compact : seconds);
    *error = rest ? 0 : 60;
    if (!rest)
        return match(out, text, minutes);
    return *rest == '.' || *rest == ',' ? rest + 1 + strspn(rest + 1, DIGITS) : rest;
}

/* Reads a spreadsheet's 45747 or 45747.8632. Gives what follows the clock, or NULL. */
static const char *read_serial(struct tm *out, int32_t *error, const char *text)
{
    double days, step;
    const char *rest = read_number(&days, &step, text);
    if (days < SERIAL_1998 || days >= SERIAL_2100 || (*rest && (*rest != ' ' || step < 1)))
        return NULL;
    time_t seconds = (time_t)round((days - SERIAL_1970) * DAY);
    gmtime_r(&seconds, out);
    *error = (int32_t)fmin(step * DAY / 2, INT32_MAX / 2.0);
    return step < 1 ? rest : read_clock(out, error, rest);
}

const char *parse_date(struct moment *out, const char *text, const struct date_style *style)
{
    static const char *const of_ctime[] = {"%a %b %d %H:%M:%S %Y", NULL};
    if (read_unix_time(out, text))
        return NULL;
    struct tm fields = {0};
    const char *problem = NULL;
    out->error = 0;
    const char *rest = isdigit((uint8_t)*text) ? read_serial(&fields, &out->error, text)
                                               : match(&fields, text, of_ctime);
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
