/* The values of one line of a trace. Keys match in any letter case, and null counts as absent.
 * Each call leaves `*out` alone if the key is absent, and gives false after input_fail(). */
#ifndef IMPORTERS_TRACE_FIELDS_H
#define IMPORTERS_TRACE_FIELDS_H

#include <bwkb/bwkb.h>
#include <jansson.h>

#include "importers/input.h"

enum { FIELDS_MOST_KEYS = 48 };

/* The keys that have been asked for. */
struct asked_keys {
    const char *found[FIELDS_MOST_KEYS]; /* as the line spells them */
    const char *absent[FIELDS_MOST_KEYS];
    int found_count, absent_count;
};

struct fields {
    bwkb *kb;
    struct input *input;
    json_t *object;
    json_t *texts; /* an object that keeps the text that is handed out */
    struct asked_keys *asked;
};

/* Fails unless all of these keys are there. They are separated by spaces. */
bool fields_require(const struct fields *fields, const char *keys);

/* Call it last. Fails for a key that nothing asked for, if it is nearly one that was absent. */
bool fields_check_spelling(const struct fields *fields);

/* A NULL key is absent. */
bool field_number(int32_t *out, const struct fields *fields, const char *key);
bool field_frame(int32_t *out, const struct fields *fields, const char *key);
bool field_real(double *out, const struct fields *fields, const char *key);
bool field_text(const char **out, const struct fields *fields, const char *key);
/* A list of texts, joined one a line. */
bool field_lines(const char **out, const struct fields *fields, const char *key);
/* Sets `flag` in `*flags` if the key holds the boolean `when`. */
bool field_flag(uint32_t *flags, const struct fields *fields, const char *key, uint32_t flag,
                bool when);
/* The index of the key's word in `words`, which ends with NULL. Each may join spellings by '|'. */
bool field_word(int32_t *out, const struct fields *fields, const char *key,
                const char *const *words);
/* A date or Unix seconds. "" and 0 are no time. */
bool field_time(int64_t *out, const struct fields *fields, const char *key);
bool field_race(int32_t *out, const struct fields *fields, const char *key);
/* A name of one of `kinds` or, for a single kind, BWAPI's id. */
bool field_item(bwkb_item *out, const struct fields *fields, const char *key, int32_t kinds);

#endif
