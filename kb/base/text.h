/* Names, numbers and times as people write them, the same in every locale. */
#ifndef KB_BASE_TEXT_H
#define KB_BASE_TEXT_H

#include "base/internal.h"

enum { TEXT_KEY_SIZE = 64, TEXT_TIME_SIZE = 16 };

/* Keeps only letters and digits, in lower case, so that spellings of a name compare equal. */
INTERNAL void text_key(char key[TEXT_KEY_SIZE], const char *name);
INTERNAL bool text_same_name(const char *a, const char *b);

INTERNAL bool text_is_utf8(const char *text, size_t length);

/* Each gives false unless the whole text is such a value. */
INTERNAL bool text_to_int(int32_t *out, const char *text);
INTERNAL bool text_to_real(double *out, const char *text);
INTERNAL bool text_to_frame(int32_t *out, const char *text, int32_t frames_per_minute);

/* Writes a frame as m:ss, and returns `out`. */
INTERNAL const char *text_from_frame(char out[TEXT_TIME_SIZE], int32_t frame,
                                     int32_t frames_per_minute);

/* Finds the "did you mean" among candidates. Start with {.typed = name}. */
struct suggestion {
    const char *typed;
    const char *best; /* NULL while nothing is close */
    int32_t distance;
    char phrase[128];
};

/* Compares `spelling` with what was typed, and suggests `name` if it is the closest yet. */
INTERNAL void suggestion_offer(struct suggestion *suggestion, const char *spelling,
                               const char *name);
/* Gives "; did you mean X?", or "" if nothing was close. */
INTERNAL const char *suggestion_phrase(struct suggestion *suggestion);

#endif
