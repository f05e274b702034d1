/* The lines of learning files. Bots write them without headers. */
#ifndef IMPORTERS_LEARNING_LINES_H
#define IMPORTERS_LEARNING_LINES_H

#include "importers/input.h"

enum { LINE_MAX_FIELDS = 64, HEAD_LINE_BYTES = 1024 };

/* Fields past the last are left out, and missing ones are "". */
struct fields {
    int count;
    bool is_closed; /* A separator follows the last field, so that one was not cut. */
    const char *at[LINE_MAX_FIELDS];
};

/* Cuts the blanks off both ends, in place. */
char *line_trim(char *line);
/* The next line that holds something, trimmed; or NULL. */
char *line_next(struct input *input);

/* Copies the start of the next such line at `*head`, a place in input_head(), and moves on. */
bool line_peek(char out[HEAD_LINE_BYTES], const char **head);
bool line_peek_first(char out[HEAD_LINE_BYTES], struct input *input);

/* Splits at commas, or at the semicolons or tabs that a spreadsheet has put in their place. */
void line_split(struct fields *out, char *line);

/* For files of fields. Copies the start of the first line below any title, or "", and gives the
 * number of the title's lines. */
int line_peek_record(char out[HEAD_LINE_BYTES], struct input *input);
void line_skip_titles(struct input *input);

/* Reads "NAME WINS LOSSES", and cuts the line down to the name. */
bool line_total(int32_t *wins, int32_t *losses, char *line);

/* Files of one count a line. */
enum { COUNTS_MAX = 128 };

struct counts {
    int count;
    int32_t at[COUNTS_MAX];
};

/* Gives false if the input is no such file. Consumes nothing. */
bool counts_peek(struct counts *out, struct input *input);
/* Gives false after input_fail(). */
bool counts_read(struct counts *out, struct input *input);

#endif
