#include "cli/print_view.h"

#include <stdlib.h>

#include "cli/views.h"

int print_view(const struct invocation *invocation, const char *sql, const struct column *columns)
{
    sqlite3 *db = views_open(invocation->db);
    json_t *rows = db ? views_query(db, sql, NULL) : NULL;
    sqlite3_close(db);
    if (!rows)
        return EXIT_FAILURE;
    if (invocation->json)
        print_json(rows);
    else
        print_table(rows, columns);
    json_decref(rows);
    return EXIT_SUCCESS;
}
