#include "importers/spelling.h"

#include <ctype.h>
#include <string.h>

#include "importers/values.h"

enum { WORD_BYTES = 32, SHORT_KEY = 3, LONG_KEY = 12 };

/* Copies the letters and digits in lower case, and gives their number. */
static size_t letters_of(char out[WORD_BYTES], const char *text)
{
    size_t length = 0;
    for (; *text && length < WORD_BYTES - 1; text++) {
        if (isalnum((unsigned char)*text) || (unsigned char)*text >= 0x80)
            out[length++] = (char)tolower((unsigned char)*text);
    }
    out[length] = '\0';
    return length;
}

bool is_misspelling(const char *typed, const char *key)
{
    char given[WORD_BYTES], meant[WORD_BYTES];
    size_t given_end = letters_of(given, typed), meant_end = letters_of(meant, key);
    if (strncmp(given, "is", 2) == 0 && strcmp(given + 2, meant) == 0)
        return true;
    size_t allowed = meant_end <= SHORT_KEY ? 0 : meant_end < LONG_KEY ? 1 : 3;

    /* What differs lies between the common start and the common end. */
    size_t start = 0;
    while (given[start] && given[start] == meant[start])
        start++;
    if (!given[start] && is_one_of(meant + start, "ed|med")) /* "cloak", "stim" */
        return true;
    while (given_end > start && meant_end > start && given[given_end - 1] == meant[meant_end - 1]) {
        given_end--;
        meant_end--;
    }
    bool is_swap = given_end == start + 2 && meant_end == start + 2 &&
                   given[start] == meant[start + 1] && given[start + 1] == meant[start];
    return is_swap || (given_end - start <= allowed && meant_end - start <= allowed);
}
