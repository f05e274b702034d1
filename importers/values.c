#include "importers/values.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define DIGITS "0123456789"

bool parse_integer(int32_t *out, const char *text)
{
    char *end = NULL;
    long long value = strtoll(text, &end, 10);
    if (end == text || *end || isspace((unsigned char)*text) || value < -INT32_MAX ||
        value > INT32_MAX)
        return false;
    *out = (int32_t)value;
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
        for (; *rest && *word != '|' && tolower((unsigned char)*rest) == *word; word++)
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
} race_names[] = {
    {BWKB_ZERG, "Zerg", "z|zerg|zergrandom"},
    {BWKB_TERRAN, "Terran", "t|terran|terranrandom"},
    {BWKB_PROTOSS, "Protoss", "p|protoss|protossrandom"},
    {BWKB_RANDOM, "Random", "r|random"},
    {BWKB_UNKNOWN_RACE, "", "|u|unknown|none|na|null"},
};

bool parse_race(int32_t *out, const char *text)
{
    for (size_t i = 0; i < sizeof race_names / sizeof *race_names; i++) {
        if (is_one_of(text ? text : "", race_names[i].spellings)) {
            *out = race_names[i].id;
            return true;
        }
    }
    return false;
}

const char *race_text(int32_t race)
{
    for (size_t i = 0; i < sizeof race_names / sizeof *race_names; i++) {
        if (race_names[i].id == race)
            return race_names[i].name;
    }
    return "";
}

static bool race_of_letter(int32_t *out, char letter)
{
    return isalpha((unsigned char)letter) && parse_race(out, (char[]){letter, 0});
}

size_t parse_matchup(int32_t races[2], const char *text)
{
    int32_t own, other;
    if (!race_of_letter(&own, text[0]) || tolower((unsigned char)text[1]) != 'v' ||
        !race_of_letter(&other, text[2]))
        return 0;
    size_t length = other == BWKB_RANDOM && race_of_letter(&other, text[3]) ? 4 : 3;
    races[0] = own;
    races[1] = other;
    return length;
}

bool parse_length(int32_t *out_frames, bwkb *kb, const char *text)
{
    if (strchr(text, ':'))
        return bwkb_time_parse(out_frames, kb, text) == BWKB_OK;
    int64_t seconds = 0;
    do {
        char *end = NULL;
        long count = isdigit((unsigned char)*text) ? strtol(text, &end, 10) : -1;
        if (count < 0 || count > BWKB_MAX_FRAME)
            return false;
        text = end + strspn(end, " ");
        int unit = tolower((unsigned char)*text);
        seconds += (int64_t)count * (unit == 'h' ? 3600 : unit == 'm' ? 60 : 1);
        if (!unit || !strchr("hms", unit) || seconds > BWKB_MAX_FRAME / BWKB_FRAMES_PER_SECOND)
            return false;
        text += 1 + strspn(text + 1, " ");
    } while (*text);
    *out_frames = (int32_t)((seconds * bwkb_frames_per_minute(kb) + 59) / 60);
    return true;
}
