#include "base/text.h"

#include <stdio.h>
#include <string.h>

static bool is_ascii_digit(char c)
{
    return c >= '0' && c <= '9';
}

void text_key(char key[TEXT_KEY_SIZE], const char *name)
{
    int32_t length = 0;
    for (; *name && length < TEXT_KEY_SIZE - 1; name++) {
        char c = *name;
        if (c >= 'A' && c <= 'Z')
            key[length++] = (char)(c - 'A' + 'a');
        else if ((c >= 'a' && c <= 'z') || is_ascii_digit(c) || (unsigned char)c >= 0x80)
            key[length++] = c;
    }
    key[length] = '\0';
}

bool text_same_name(const char *a, const char *b)
{
    char key_a[TEXT_KEY_SIZE];
    char key_b[TEXT_KEY_SIZE];
    text_key(key_a, a);
    text_key(key_b, b);
    return strcmp(key_a, key_b) == 0;
}

bool text_is_utf8(const char *text, size_t length)
{
    static const uint32_t least[] = {0, 0x80, 0x800, 0x10000};
    for (size_t i = 0; i < length;) {
        uint32_t code = (unsigned char)text[i++];
        if (code < 0x80)
            continue;
        size_t more = code >= 0xf0 ? 3 : code >= 0xe0 ? 2 : 1;
        if (code < 0xc0 || code > 0xf4 || more > length - i)
            return false;
        code &= 0x3fU >> more;
        for (size_t end = i + more; i < end; i++) {
            if (((unsigned char)text[i] & 0xc0) != 0x80)
                return false;
            code = code << 6 | ((unsigned char)text[i] & 0x3fU);
        }
        if (code < least[more] || code > 0x10ffff || (code >= 0xd800 && code <= 0xdfff))
            return false;
    }
    return true;
}

/* Reads up to nine digits, which always fit, and gives their number. */
static int32_t take_digits(int32_t *out, const char **text)
{
    int32_t digits = 0;
    *out = 0;
    for (; is_ascii_digit(**text) && digits < 9; (*text)++, digits++)
        *out = *out * 10 + (**text - '0');
    return digits;
}

bool text_to_int(int32_t *out, const char *text)
{
    bool negative = *text == '-';
    text += negative;
    if (!take_digits(out, &text) || *text)
        return false;
    *out = negative ? -*out : *out;
    return true;
}

/* strtod would read the locale's decimal mark. */
bool text_to_real(double *out, const char *text)
{
    bool negative = *text == '-';
    text += negative;
    int32_t whole = 0;
    int32_t digits = take_digits(&whole, &text);
    double value = whole;
    double scale = 1;
    if (*text == '.') {
        for (text++; is_ascii_digit(*text) && digits < 30; text++, digits++) {
            value = value * 10 + (*text - '0');
            scale *= 10;
        }
    }
    *out = (negative ? -value : value) / scale;
    return digits > 0 && !*text;
}

bool text_to_frame(int32_t *out, const char *text, int32_t frames_per_minute)
{
    int32_t part = 0;
    if (!take_digits(&part, &text))
        return false;
    int64_t total = part;
    int32_t colons = 0;
    for (; *text == ':' && colons < 2; colons++) {
        text++;
        if (take_digits(&part, &text) != 2 || part > 59)
            return false;
        total = total * 60 + part;
    }
    if (colons) /* The first frame of that second. */
        total = (total * frames_per_minute + 59) / 60;
    if (*text || total > BWKB_MAX_FRAME)
        return false;
    *out = (int32_t)total;
    return true;
}

const char *text_from_frame(char out[TEXT_TIME_SIZE], int32_t frame, int32_t frames_per_minute)
{
    int seconds = (int)((int64_t)max32(frame, 0) * 60 / frames_per_minute);
    snprintf(out, TEXT_TIME_SIZE, "%d:%02d", seconds / 60, seconds % 60);
    return out;
}

/* Edits between two keys, where swapping two neighbours is one edit. */
static int32_t edit_distance(const char *a, const char *b)
{
    uint8_t edits[TEXT_KEY_SIZE][TEXT_KEY_SIZE];
    int32_t length_a = (int32_t)strlen(a);
    int32_t length_b = (int32_t)strlen(b);
    int32_t best = 0;
    for (int32_t i = 0; i <= length_a; i++) {
        for (int32_t j = 0; j <= length_b; j++) {
            best = i + j;
            if (i && j) {
                best = min32(edits[i - 1][j], edits[i][j - 1]) + 1;
                best = min32(best, edits[i - 1][j - 1] + (a[i - 1] != b[j - 1]));
            }
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                best = min32(best, edits[i - 2][j - 2] + 1);
            edits[i][j] = (uint8_t)best;
        }
    }
    return best;
}

void suggestion_offer(struct suggestion *suggestion, const char *spelling, const char *name)
{
    char typed[TEXT_KEY_SIZE];
    char candidate[TEXT_KEY_SIZE];
    text_key(typed, suggestion->typed);
    text_key(candidate, spelling);
    int32_t length = (int32_t)strlen(typed);
    int32_t allowed = 1 + length / 4;
    int32_t distance = edit_distance(typed, candidate);
    if (length >= 4 && strstr(candidate, typed))
        distance = min32(distance, allowed);
    if (distance <= allowed && (!suggestion->best || distance < suggestion->distance)) {
        suggestion->best = name;
        suggestion->distance = distance;
    }
}

const char *suggestion_phrase(struct suggestion *suggestion)
{
    if (!suggestion->best)
        return "";
    snprintf(suggestion->phrase, sizeof suggestion->phrase, "; did you mean %s?", suggestion->best);
    return suggestion->phrase;
}
