#include "importers/values.h"

#include <bwkb/bwkb.h>
#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

bool parse_integer(int32_t *out, const char *text)
{
    const char *digit = text + (*text == '-' || *text == '+');
    int64_t value = 0;
    do {
        if (*digit < '0' || *digit > '9' || (value = value * 10 + (*digit - '0')) > INT32_MAX)
            return false;
    } while (*++digit);
    *out = (int32_t)(*text == '-' ? -value : value);
    return true;
}

/* As a count has no fraction, three digits after a mark are thousands. */
static bool parse_grouped(int32_t *out, const char *text)
{
    size_t length = strspn(text, DIGITS);
    if (length < 1 || length > 3 || *text == '0')
        return false;
    const char *mark = text + length;
    size_t mark_length = strspn(mark, ",.' \xC2\xA0\xE2\x80\xAF"); /* also no-break spaces */
    int64_t value = strtol(text, NULL, 10);
    for (text = mark; *text; text += mark_length + 3) {
        if (strncmp(text, mark, mark_length) != 0 || strspn(text + mark_length, DIGITS) != 3 ||
            (value = value * 1000 + strtol(text + mark_length, NULL, 10)) > INT32_MAX)
            return false;
    }
    *out = (int32_t)value;
    return true;
}

bool parse_count(int32_t *out, const char *text)
{
    if (parse_integer(out, text))
        return *out >= 0;
    char *end = NULL;
    double value = strtod(text, &end);
    bool is_decimal = end > text && !*end && !text[strspn(text, DIGITS ".eE+")];
    bool is_whole = is_decimal && value <= INT32_MAX && value == floor(value);
    if (parse_grouped(out, text))
        return !is_whole; /* 12.000 could be either. */
    *out = is_whole ? (int32_t)value : 0;
    return is_whole;
}

static const char *skip_marks(const char *text)
{
    while (*text && isascii(*text) && !isalnum((unsigned char)*text))
        text++;
    return text;
}

bool is_one_of(const char *text, const char *words)
{
    for (const char *word = words;; word++) {
        const char *rest = skip_marks(text);
        for (; *word && *word != '|' && tolower((unsigned char)*rest) == *word; word++)
            rest = skip_marks(rest + 1);
        if (!*rest && (!*word || *word == '|'))
            return true;
        if (!(word = strchr(word, '|')))
            return false;
    }
}

static const struct {
    int32_t id;
    const char *name, *spellings;
} races[] = {
    {BWKB_ZERG, "Zerg", "z|zerg|zergrandom"},
    {BWKB_TERRAN, "Terran", "t|terran|terranrandom"},
    {BWKB_PROTOSS, "Protoss", "p|protoss|protossrandom"},
    {BWKB_RANDOM, "Random", "r|random"},
    {BWKB_UNKNOWN_RACE, "", "|u|unknown|none|na|null"},
};

bool parse_race(int32_t *out, const char *text)
{
    for (size_t i = 0; i < sizeof races / sizeof *races; i++) {
        if (is_one_of(text ? text : "", races[i].spellings)) {
            *out = races[i].id;
            return true;
        }
    }
    return false;
}

const char *race_text(int32_t race)
{
    for (size_t i = 0; i < sizeof races / sizeof *races; i++) {
        if (races[i].id == race)
            return races[i].name;
    }
    return "";
}

/* Reads the number at `*text` and moves past it; -1 if there is none, or it is huge. */
static long take_number(const char **text)
{
    if (!isdigit((unsigned char)**text))
        return -1;
    char *end = NULL;
    long value = strtol(*text, &end, 10);
    *text = end;
    return value > BWKB_MAX_FRAME ? -1 : value;
}

static int64_t seconds_on_clock(const char *text)
{
    int64_t seconds = take_number(&text);
    for (int part = 0; part < 2 && seconds >= 0 && *text == ':'; part++) {
        const char *start = ++text;
        long sixtieths = take_number(&text);
        seconds =
            sixtieths >= 0 && sixtieths < 60 && text == start + 2 ? seconds * 60 + sixtieths : -1;
    }
    return *text ? -1 : seconds;
}

static int64_t seconds_with_units(const char *text)
{
    int64_t seconds = 0;
    do {
        int64_t count = take_number(&text);
        text += strspn(text, " ");
        int unit = tolower((unsigned char)*text);
        if (count < 0 || (unit != 'h' && unit != 'm' && unit != 's'))
            return -1;
        seconds += count * (unit == 'h' ? 3600 : unit == 'm' ? 60 : 1);
        text += 1 + strspn(text + 1, " ");
    } while (*text);
    return seconds;
}

bool parse_length(int32_t *out_frames, const char *text)
{
    int64_t seconds = strchr(text, ':') ? seconds_on_clock(text) : seconds_with_units(text);
    if (seconds < 0 || seconds > BWKB_MAX_FRAME / BWKB_FRAMES_PER_SECOND)
        return false;
    *out_frames = (int32_t)seconds * BWKB_FRAMES_PER_SECOND;
    return true;
}
