/* Reading and converting dates as glibc does in the C locale, and a steady clock. */
#include <ctype.h>

#include "wide.h"

enum { TM_BASE_YEAR = 1900, TICKS_A_SECOND = 10000000 };

/* Windows counts from 1601. Its C library refuses what lies before 1970 or after 3000. */
static const int64_t seconds_before_1970 = 11644473600;

int clock_gettime(int clock, struct timespec *out)
{
    (void)clock;
    DWORD milliseconds = GetTickCount();
    *out = (struct timespec){milliseconds / 1000, (long)(milliseconds % 1000) * 1000000};
    return 0;
}

struct tm *gmtime_r(const time_t *time, struct tm *out)
{
    if (*time < -seconds_before_1970 || *time > INT64_MAX / TICKS_A_SECOND - seconds_before_1970)
        return NULL;
    uint64_t ticks = (uint64_t)(*time + seconds_before_1970) * TICKS_A_SECOND;
    SYSTEMTIME date;
    if (!FileTimeToSystemTime(&(FILETIME){(DWORD)ticks, (DWORD)(ticks >> 32)}, &date))
        return NULL;
    *out = (struct tm){.tm_year = date.wYear - TM_BASE_YEAR,
                       .tm_mon = date.wMonth - 1,
                       .tm_mday = date.wDay,
                       .tm_wday = date.wDayOfWeek,
                       .tm_hour = date.wHour,
                       .tm_min = date.wMinute,
                       .tm_sec = date.wSecond};
    return out;
}

time_t timegm(struct tm *fields)
{
    SYSTEMTIME month = {.wYear = (WORD)(fields->tm_year + TM_BASE_YEAR),
                        .wMonth = (WORD)(fields->tm_mon + 1),
                        .wDay = 1};
    FILETIME start;
    if (!SystemTimeToFileTime(&month, &start))
        return -1;
    int64_t ticks = (int64_t)start.dwHighDateTime << 32 | start.dwLowDateTime;
    time_t time = ticks / TICKS_A_SECOND - seconds_before_1970 +
                  (((fields->tm_mday - 1) * 24 + fields->tm_hour) * 60 + fields->tm_min) * 60 +
                  fields->tm_sec;
    return gmtime_r(&time, fields) ? time : -1;
}

static const char *skip_spaces(const char *text)
{
    while (isspace((unsigned char)*text))
        text++;
    return text;
}

/* Stops before a digit that would certainly pass `most`, and stores the number plus `offset`. */
static const char *read_number(int *out, const char *text, int least, int most, int offset)
{
    text = skip_spaces(text);
    int value = 0, digits = 0, most_digits = most > 99 ? 4 : 2;
    for (; digits < most_digits && isdigit((unsigned char)*text) && value * 10 <= most; digits++)
        value = value * 10 + *text++ - '0';
    *out = value + offset;
    return digits && value >= least && value <= most ? text : NULL;
}

/* Takes a whole name, or its first three letters. The list ends with NULL. */
static const char *read_name(int *out, const char *text, const char *const *names)
{
    for (int i = 0; names[i]; i++) {
        size_t whole = strlen(names[i]), shortened = whole < 3 ? whole : 3;
        if (_strnicmp(text, names[i], shortened) == 0) {
            *out = i;
            return text + (_strnicmp(text, names[i], whole) == 0 ? whole : shortened);
        }
    }
    return NULL;
}

static const char *read_field(struct tm *out, const char *text, char letter)
{
    static const char *const months[] = {"January",  "February", "March",  "April",     "May",
                                         "June",     "July",     "August", "September", "October",
                                         "November", "December", NULL};
    static const char *const days[] = {"Sunday",   "Monday", "Tuesday",  "Wednesday",
                                       "Thursday", "Friday", "Saturday", NULL};
    static const char *const halves[] = {"AM", "PM", NULL};
    int is_afternoon = 0;
    switch (letter) {
    case 'Y':
        return read_number(&out->tm_year, text, 0, 9999, -TM_BASE_YEAR);
    case 'y':
        text = read_number(&out->tm_year, text, 0, 99, 0);
        out->tm_year += out->tm_year < 69 ? 100 : 0;
        return text;
    case 'm':
        return read_number(&out->tm_mon, text, 1, 12, -1);
    case 'b':
    case 'B':
        return read_name(&out->tm_mon, text, months);
    case 'd':
        return read_number(&out->tm_mday, text, 1, 31, 0);
    case 'a':
    case 'A':
        return read_name(&out->tm_wday, text, days);
    case 'H':
        return read_number(&out->tm_hour, text, 0, 23, 0);
    case 'I':
        text = read_number(&out->tm_hour, text, 1, 12, 0);
        out->tm_hour %= 12;
        return text;
    case 'p': /* It has to follow %I. */
        text = read_name(&is_afternoon, text, halves);
        out->tm_hour += 12 * is_afternoon;
        return text;
    case 'M':
        return read_number(&out->tm_min, text, 0, 59, 0);
    case 'S':
        return read_number(&out->tm_sec, text, 0, 61, 0);
    default:
        return NULL;
    }
}

char *strptime(const char *text, const char *pattern, struct tm *out)
{
    for (; text && *pattern; pattern++) {
        if (*pattern == '%')
            text = read_field(out, text, *++pattern);
        else if (*pattern == ' ')
            text = skip_spaces(text);
        else
            text = *text == *pattern ? text + 1 : NULL;
    }
    return (char *)text;
}
