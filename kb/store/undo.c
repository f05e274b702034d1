#include "store/undo.h"

static int32_t delete_import(struct transaction *transaction, int64_t number)
{
    struct sql *sql = &transaction->store->sql;
    const struct sql_value *import = SQL_WITH(sql_int("import", number));
    TRY(sql_run(sql, "undo/hand_reports_over", import));
    TRY(pairs_touch_all(&transaction->pairs, sql_query(sql, "undo/pairs", import)));
    TRY(sql_run(sql, "undo/delete_import", import));
    TRY(pairs_apply_aliases(&transaction->pairs, BWKB_ALIAS_PLAYER));
    return pairs_apply_aliases(&transaction->pairs, BWKB_ALIAS_MAP);
}

int32_t undo_import(bwkb_changes *changes, struct transaction *transaction, int32_t number)
{
    struct sql *sql = &transaction->store->sql;
    int64_t found = BWKB_UNSET;
    TRY(sql_number(&found, sql, "undo/find_import", SQL_WITH(sql_int("import", number))));
    if (found == BWKB_UNSET && number == BWKB_UNSET)
        return FAIL(sql->error, BWKB_ENOTFOUND, "%s: there is no import to undo", sql->name);
    if (found == BWKB_UNSET)
        return FAIL(sql->error, BWKB_ENOTFOUND, "%s: there is no import %d", sql->name,
                    (int)number);
    int64_t before = 0;
    int64_t after = 0;
    TRY(sql_number(&before, sql, "undo/count_games", NULL));
    TRY(delete_import(transaction, found));
    TRY(pairs_settle(&transaction->pairs));
    TRY(sql_number(&after, sql, "undo/count_games", NULL));
    changes->number = (int32_t)found;
    changes->removed = max32((int32_t)(before - after), 0);
    return BWKB_OK;
}
