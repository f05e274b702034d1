/* The interface of a foreign format. formats/NAME.c defines `const struct format NAME_format`, and
 * the build lists it. A file goes in whole or not at all. */
#ifndef IMPORTERS_FORMAT_H
#define IMPORTERS_FORMAT_H

#include <bwkb/tool.h>

#include "importers/dates.h"
#include "importers/input.h"

struct import;

enum fit { FIT_NO, FIT_POSSIBLE, FIT_LIKELY, FIT_CERTAIN };

struct format {
    const char *name;  /* for --format */
    const char *about; /* one line */
    /* Judges by input_head() and the name. The best fit reads the file. */
    enum fit (*recognise)(struct input *input);
    /* Gives false after input_fail(). */
    bool (*read)(struct import *import, struct input *input);
    /* Only where one game is several files, which read() gathers in import_gathered(). Adds and
     * forgets the games whose paths start with `folder`, as no more of their files will come. */
    void (*settle)(struct import *import, const char *folder);
    bool makes_source; /* read() begins and ends the source itself */
    bool for_any_game; /* and not only for Brood War */
};

enum { MAX_FORMATS = 64 };

/* All formats, ending with NULL. */
extern const struct format *const all_formats[];
/* The one with this name, and the one that fits the input best; NULL if there is none. */
const struct format *format_named(const char *name);
const struct format *format_of(struct input *input);

/* Fails unless Brood War's facts are loaded, or a mod's. `format` is the name of the input's. */
bool require_brood_war(struct input *input, const bwkb *kb, const char *format);

bwkb *import_kb(const struct import *import);
/* The bot that wrote the file that is being read, as --self or import_name_writer() said; or NULL.
 */
const char *import_self(const struct import *import);
/* Says whose files lie under `folder`, which is sc-docker's write_0/ or write_1/. */
void import_name_writer(struct import *import, const char *folder, const char *name);
const struct date_style *import_dates(const struct import *import);

/* Each gives false after it has called input_fail(). */
bool import_report(struct import *import, struct input *input, const bwkb_report *report);
bool import_tally(struct import *import, struct input *input, const bwkb_tally *tally);
bool import_game(struct import *import, struct input *input, bwkb_game *game);

/* Counts a game that is left out on purpose, under a reason that lives for ever. */
void import_skip(struct import *import, const char *reason);

/* For a format with settle(): a place for its state, NULL at first. */
void **import_gathered(struct import *import, const struct format *format);
/* Adds a gathered game as a source of its own. A failure is reported under `path`. */
void import_gathered_report(struct import *import, const struct format *format, const char *path,
                            const bwkb_report *report);

#endif
