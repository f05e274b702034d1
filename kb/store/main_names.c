#include "store/main_names.h"

#include <stdlib.h>
#include <string.h>

#include "bwkb/tool.h"
#include "store/order.h"

/* The first has the best claim to be a main name. */
enum name_use { NAME_DECLARED_MAIN, NAME_IN_REPORTS, NAME_DECLARED_ALIAS, NAME_UNUSED };

struct joined_name {
    int32_t joined_to; /* a better name of its group, or itself */
    int32_t old_main;
    enum name_use use;
};

struct joined_names {
    int32_t kind;
    struct name_set texts;
    ARRAY(struct joined_name) names; /* by index in `texts` */
};

static int32_t read_joined_name(struct joined_names *all, struct rows *rows, enum name_use use)
{
    const char *text = rows_text(rows);
    int32_t index = text && ARRAY_RESERVE(all->names, all->names.count + 1)
                        ? name_set_add(&all->texts, text)
                        : NONE;
    if (index == NONE) {
        rows->status = FAIL_MEMORY(rows->sql->error);
        return NONE;
    }
    if (index == all->names.count)
        all->names.at[all->names.count++] = (struct joined_name){index, index, use};
    struct joined_name *name = &all->names.at[index];
    if (use == NAME_DECLARED_ALIAS || (use < name->use && name->use != NAME_DECLARED_ALIAS))
        name->use = use;
    return index;
}

/* Low for a title, such as "Circuit Breaker", and high for "maps/(4)circuitbreaker.scx". */
static int32_t likeness_to_file_name(const char *map)
{
    int32_t likeness = 0;
    for (const char *c = map; *c; c++) {
        bool is_letter = (*c >= 'a' && *c <= 'z') || (*c >= 'A' && *c <= 'Z');
        bool starts_word = c == map || c[-1] == ' ';
        likeness += is_letter ? -(starts_word && *c <= 'Z') : 4 * (*c != ' ');
        likeness -= is_letter && starts_word;
    }
    return likeness;
}

static int compare_joined_names(const struct joined_names *all, int32_t a, int32_t b)
{
    const char *first = all->texts.texts.at[a];
    const char *second = all->texts.texts.at[b];
    ORDER_BY(all->names.at[a].use, all->names.at[b].use);
    if (all->names.at[a].use == NAME_IN_REPORTS)
        ORDER_BY(likeness_to_file_name(first), likeness_to_file_name(second));
    return strcmp(first, second);
}

static int32_t main_of_joined(struct joined_names *all, int32_t index)
{
    struct joined_name *names = all->names.at;
    while (names[index].joined_to != index)
        index = names[index].joined_to = names[names[index].joined_to].joined_to;
    return index;
}

static void join_names(struct joined_names *all, int32_t a, int32_t b)
{
    a = main_of_joined(all, a);
    b = main_of_joined(all, b);
    if (compare_joined_names(all, a, b) < 0)
        all->names.at[b].joined_to = a;
    else
        all->names.at[a].joined_to = b;
}

/* Reads the declarations twice, as a name's use must be known before it is joined. */
static int32_t read_declarations(struct joined_names *all, struct sql *sql, bool join)
{
    struct rows rows = sql_query(sql, "alias/declarations", SQL_WITH(sql_int("kind", all->kind)));
    while (rows_next(&rows)) {
        rows_int(&rows);
        int32_t name = read_joined_name(all, &rows, NAME_DECLARED_ALIAS);
        int32_t same_as = read_joined_name(all, &rows, NAME_DECLARED_MAIN);
        if (join && rows.status == BWKB_OK)
            join_names(all, name, same_as);
    }
    return rows_end(&rows);
}

static int32_t join_map_spellings(struct joined_names *all, struct sql *sql)
{
    struct rows rows = sql_query(sql, "alias/map_spellings", NULL);
    while (rows_next(&rows))
        read_joined_name(all, &rows, NAME_IN_REPORTS);
    TRY(rows_end(&rows));
    struct name_set keys = {0};
    int32_t *first_with_key = calloc((size_t)all->names.count + 1, sizeof *first_with_key);
    bool done = first_with_key != NULL;
    for (int32_t i = 0; done && i < all->names.count; i++) {
        char key[TEXT_KEY_SIZE];
        map_key_of(key, all->texts.texts.at[i]);
        int32_t known = keys.texts.count;
        int32_t index = name_set_add(&keys, key);
        done = index != NONE;
        if (index == known)
            first_with_key[index] = i;
        else if (done && *key && strlen(key) < TEXT_KEY_SIZE - 1) /* A full one has lost its end. */
            join_names(all, i, first_with_key[index]);
    }
    free(first_with_key);
    name_set_free(&keys);
    return done ? BWKB_OK : FAIL_MEMORY(sql->error);
}

static int32_t read_old_main_names(struct joined_names *all, struct sql *sql)
{
    struct rows rows = sql_query(sql, "alias/all", SQL_WITH(sql_int("kind", all->kind)));
    while (rows_next(&rows)) {
        int32_t name = read_joined_name(all, &rows, NAME_UNUSED);
        int32_t same_as = read_joined_name(all, &rows, NAME_UNUSED);
        if (rows.status == BWKB_OK)
            all->names.at[name].old_main = same_as;
    }
    return rows_end(&rows);
}

static bool are_one_map(const char *a, const char *b)
{
    char keys[2][TEXT_KEY_SIZE];
    map_key_of(keys[0], a);
    map_key_of(keys[1], b);
    return strcmp(keys[0], keys[1]) == 0;
}

static int32_t write_main_names(struct name_set *changed, struct joined_names *all, struct sql *sql)
{
    bool of_maps = all->kind == BWKB_ALIAS_MAP;
    TRY(read_declarations(all, sql, false));
    if (of_maps)
        TRY(join_map_spellings(all, sql));
    TRY(read_declarations(all, sql, true));
    TRY(read_old_main_names(all, sql));
    for (int32_t i = 0; i < all->names.count; i++) {
        const char *name = all->texts.texts.at[i];
        const char *old_main = all->texts.texts.at[all->names.at[i].old_main];
        const char *new_main = all->texts.texts.at[main_of_joined(all, i)];
        if (old_main == new_main)
            continue;
        TRY(sql_run(sql, "alias/set",
                    SQL_WITH(sql_int("kind", all->kind), sql_text("name", name),
                             sql_text("same_as", new_main))));
        if (!(of_maps && are_one_map(old_main, new_main)) &&
            name_set_add(changed, of_maps ? name : old_main) == NONE)
            return FAIL_MEMORY(sql->error);
    }
    return BWKB_OK;
}

int32_t main_names_update(struct name_set *changed, struct sql *sql, int32_t kind)
{
    struct joined_names all = {.kind = kind};
    int32_t status = write_main_names(changed, &all, sql);
    name_set_free(&all.texts);
    free(all.names.at);
    return status;
}
