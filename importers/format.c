#include "importers/format.h"

#include <string.h>

#define ENTRY(name) extern const struct format name##_format;
#include "formats.inc"
#undef ENTRY

const struct format *const all_formats[] = {
#define ENTRY(name) &name##_format,
#include "formats.inc"
#undef ENTRY
    NULL};

_Static_assert(sizeof all_formats / sizeof *all_formats <= MAX_FORMATS, "raise MAX_FORMATS");

const struct format *format_named(const char *name)
{
    const struct format *const *format = all_formats;
    while (*format && strcmp((*format)->name, name) != 0)
        format++;
    return *format;
}

const struct format *format_of(struct input *input)
{
    const struct format *best = NULL;
    enum fit best_fit = FIT_NO;
    for (const struct format *const *format = all_formats; *format; format++) {
        enum fit fit = (*format)->recognise(input);
        if (fit > best_fit) {
            best_fit = fit;
            best = *format;
        }
    }
    return best;
}

bool require_brood_war(struct input *input, const bwkb *kb, const char *format)
{
    return strcmp(bwkb_facts_name(kb), "bw") == 0 ||
           input_fail_at(
               input, 0,
               "not for this game: the format %s is Brood War's, and the facts are \"%s\"", format,
               bwkb_facts_name(kb));
}
