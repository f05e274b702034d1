#include "cli/answer.h"

#include <stdarg.h>
#include <stdlib.h>

#include "cli/views.h"

static int conclude(const struct invocation *invocation, json_t *answer)
{
    if (invocation->json)
        print_json(answer);
    json_decref(answer);
    return EXIT_SUCCESS;
}

int answer_with(const struct invocation *invocation, json_t *answer,
                void (*print_text)(const json_t *answer))
{
    if (!invocation->json)
        print_text(answer);
    return conclude(invocation, answer);
}

int answer_table(const struct invocation *invocation, json_t *rows, const struct column *columns)
{
    if (!invocation->json)
        print_table(rows, columns);
    return conclude(invocation, rows);
}

int answer_line(const struct invocation *invocation, json_t *answer, const char *format, ...)
{
    if (!invocation->json) {
        va_list arguments;
        va_start(arguments, format);
        vprintf(format, arguments);
        va_end(arguments);
        putchar('\n');
    }
    return conclude(invocation, answer);
}

int answer_query(const struct invocation *invocation, bwkb *kb, const char *sql,
                 const struct column *columns)
{
    sqlite3 *db = views_of(kb);
    json_t *rows = db ? views_query(db, sql, NULL) : NULL;
    return rows ? answer_table(invocation, rows, columns) : EXIT_FAILURE;
}
