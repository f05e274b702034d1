/* Opening a database, and bringing its format up to date. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/embedded.h"
#include "base/file.h"
#include "base/system.h"
#include "store/tables.h"

enum {
    STORE_APPLICATION_ID = 0x62776b62, /* "bwkb" */
    STORE_WAIT_MS = 30000
};

static int64_t newest_format(void)
{
    int64_t count = 0;
    for (const struct embedded_file *file = NULL; (file = embedded_next("schema/0", file));)
        count++;
    return count;
}

/* Gives 0 for a database with nothing in it. One statement, as another process may be making it. */
static int32_t read_format(int64_t *format, struct sql *sql)
{
    struct rows rows = sql_query(sql,
                                 "SELECT application_id, user_version, "
                                 "(SELECT count(*) FROM sqlite_master) "
                                 "FROM pragma_application_id, pragma_user_version",
                                 "");
    int64_t application = rows_next(&rows) ? rows_long(&rows) : 0;
    *format = rows.status == BWKB_OK ? rows_long(&rows) : 0;
    bool empty = rows.status == BWKB_OK && rows_long(&rows) == 0 && !application && !*format;
    TRY(rows_end(&rows));
    if (!empty && (application != STORE_APPLICATION_ID || *format < 1))
        return FAIL(sql->error, BWKB_EFORMAT, "%s: not a bwkb database", sql->name);
    if (*format > newest_format())
        return FAIL(sql->error, BWKB_EFORMAT,
                    "%s: written by a newer bwkb (format %d; this one reads up to %d)", sql->name,
                    (int)*format, (int)newest_format());
    return BWKB_OK;
}

int32_t store_furnish(struct store *store)
{
    store->bare = false;
    for (const struct embedded_file *file = NULL; (file = embedded_next("schema/views/", file));)
        TRY(sql_script(&store->sql, file->text));
    return store_mirror_facts(store);
}

static int32_t run_migrations(struct store *store)
{
    struct sql *sql = &store->sql;
    const struct embedded_file *file = NULL;
    int64_t format = 0;
    TRY(read_format(&format, sql));
    for (int64_t number = 1; (file = embedded_next("schema/0", file)); number++) {
        if (number > format)
            TRY(sql_script(sql, file->text));
    }
    char marks[96];
    snprintf(marks, sizeof marks, "PRAGMA application_id = %d; PRAGMA user_version = %d",
             STORE_APPLICATION_ID, (int)newest_format());
    TRY(sql_script(sql, marks));
    return store->bare ? BWKB_OK : store_furnish(store);
}

static int32_t migrate_store(struct store *store)
{
    TRY(sql_script(&store->sql, "BEGIN IMMEDIATE"));
    TRY(run_migrations(store));
    return sql_script(&store->sql, "COMMIT"); /* After a failure, closing rolls back. */
}

/* With a write-ahead log, readers and the writer do not wait for each other. SQLite does not wait
 * for the lock that the switch needs. */
static int32_t start_log(struct sql *sql)
{
    enum { PAUSE_MS = 10 };
    int code = SQLITE_BUSY;
    for (int32_t waited = 0; code == SQLITE_BUSY && waited < STORE_WAIT_MS; waited += PAUSE_MS) {
        code = sqlite3_exec(sql->db, "PRAGMA journal_mode = WAL", NULL, NULL, NULL);
        if (code == SQLITE_BUSY)
            sqlite3_sleep(PAUSE_MS);
    }
    return sql_check(sql, code);
}

static int32_t connect_sql(struct sql *sql, const char *name, int flags)
{
    TRY(sql_check(sql, sqlite3_open_v2(name, &sql->db, flags | SQLITE_OPEN_NOMUTEX, NULL)));
    sqlite3_busy_timeout(sql->db, STORE_WAIT_MS);
    return BWKB_OK;
}

/* A database in memory keeps off the disk altogether. A file's savepoints may spill to it: in
 * memory their journal is a list that grows with an import, and that every statement walks. */
static int32_t configure_sql(struct sql *sql, bool in_memory)
{
    TRY(sql_script(sql, in_memory ? "PRAGMA temp_store = MEMORY" : "PRAGMA temp_store = FILE"));
    return sql_script(sql, "PRAGMA foreign_keys = ON; PRAGMA synchronous = NORMAL;"
                           "PRAGMA cache_size = -16000; PRAGMA journal_size_limit = 4194304;"
                           "PRAGMA secure_delete = OFF");
}

/* A log cannot be made in a folder that is read-only; nor can anybody be writing there. */
static int32_t connect_immutable(struct sql *sql, const char *path)
{
    sqlite3_str *uri = sqlite3_str_new(NULL);
    sqlite3_str_appendall(uri, "file:");
    for (const char *c = path; *c; c++)
        sqlite3_str_appendf(uri, "%%%02X", (unsigned char)*c);
    sqlite3_str_appendall(uri, "?immutable=1");
    char *text = sqlite3_str_finish(uri);
    sqlite3_close(sql->db);
    sql->db = NULL;
    int32_t status = text ? connect_sql(sql, text, SQLITE_OPEN_READONLY | SQLITE_OPEN_URI)
                          : FAIL_MEMORY(sql->error);
    sqlite3_free(text);
    return status;
}

static int32_t connect_file(struct store *store, const char *path, uint32_t flags)
{
    struct sql *sql = &store->sql;
    bool must_exist = flags & (BWKB_OPEN_READ_ONLY | BWKB_OPEN_EXISTING);
    int64_t bytes = 0;
    bool is_folder = false;
    bool exists = system_stat(&bytes, &is_folder, path);
    if (!*path || is_folder)
        return FAIL(sql->error, BWKB_EINVAL, "'%s' is not the name of a database file%s", path,
                    is_folder ? "; 'bwkb merge' makes one from a tournament's folder" : "");
    if (!exists && must_exist)
        return FAIL(sql->error, BWKB_EIO, "%s: no such database", path);
    /* Even a reader opens it for writing: only then does closing remove the log's side files. */
    TRY(connect_sql(sql, path, SQLITE_OPEN_READWRITE | (must_exist ? 0 : SQLITE_OPEN_CREATE)));
    int code = sqlite3_exec(sql->db, "PRAGMA user_version", NULL, NULL, NULL);
    if (store->read_only && (code == SQLITE_READONLY || code == SQLITE_CANTOPEN))
        return connect_immutable(sql, path);
    return sql_check(sql, code);
}

/* An older file that must not be written is migrated as a copy. */
static int32_t move_into_memory(struct store *store)
{
    struct sql copy = {.name = store->sql.name, .error = store->sql.error};
    int32_t status = connect_sql(&copy, ":memory:", SQLITE_OPEN_READWRITE);
    if (status == BWKB_OK) {
        sqlite3_backup *backup = sqlite3_backup_init(copy.db, "main", store->sql.db, "main");
        int code = backup ? sqlite3_backup_step(backup, -1) : SQLITE_NOMEM;
        sqlite3_backup_finish(backup);
        status = sql_check(&copy, code);
    }
    sql_close(&store->sql);
    store->sql = copy;
    store->bare = true;
    return status;
}

static int32_t new_store(struct store **out, const char *name, const struct facts *facts,
                         struct error *error)
{
    struct store *store = *out = calloc(1, sizeof *store);
    name = store ? arena_copy(&store->arena, name) : NULL;
    if (!name)
        return FAIL_MEMORY(error);
    store->sql = (struct sql){.name = name, .error = error};
    store->facts = facts;
    return BWKB_OK;
}

static int32_t make_ready(struct store *store)
{
    struct sql *sql = &store->sql;
    int64_t format = 0;
    TRY(read_format(&format, sql));
    bool outdated = format < newest_format();
    if (!store->bare && outdated && store->read_only)
        TRY(move_into_memory(store));
    TRY(configure_sql(sql, store->bare));
    if (!store->bare && !store->read_only)
        TRY(start_log(sql));
    if (outdated)
        TRY(migrate_store(store));
    return store->read_only ? sql_script(sql, "PRAGMA query_only = ON") : BWKB_OK;
}

int32_t store_open(struct store **out, const char *path, uint32_t flags, const struct facts *facts,
                   struct error *error)
{
    TRY(new_store(out, path ? path : "the database", facts, error));
    struct store *store = *out;
    store->read_only = flags & BWKB_OPEN_READ_ONLY;
    store->bare = !path;
    TRY(path ? connect_file(store, path, flags)
             : connect_sql(&store->sql, ":memory:", SQLITE_OPEN_READWRITE));
    return make_ready(store);
}

int32_t store_open_frozen(struct store **out, const char *path, const struct facts *facts,
                          struct error *error)
{
    TRY(new_store(out, path, facts, error));
    (*out)->read_only = true;
    TRY(connect_immutable(&(*out)->sql, path));
    TRY(make_ready(*out));
    /* One transaction for all its reads saves beginning thousands. */
    TRY(store_read_begin(*out));
    (*out)->depth = 1;
    return BWKB_OK;
}

int32_t store_open_bytes(struct store **out, const char *name, const void *bytes, size_t length,
                         const struct facts *facts, struct error *error)
{
    enum { ROOM = 1 << 18, LOG_MARKS_AT = 18 };
    TRY(new_store(out, name, facts, error));
    struct sql *sql = &(*out)->sql;
    (*out)->bare = true;
    TRY(connect_sql(sql, ":memory:", SQLITE_OPEN_READWRITE));
    unsigned char *copy = sqlite3_malloc64(length + ROOM);
    if (!copy)
        return FAIL_MEMORY(error);
    if (length)
        memcpy(copy, bytes, length);
    /* Memory has no write-ahead log. The seal leaves these two out, and a wrong bit in the first
     * would make the copy read-only. */
    if (length >= LOG_MARKS_AT + 2)
        memset(copy + LOG_MARKS_AT, 1, 2);
    /* It reads nothing yet, and reports some failed allocations as plain errors. */
    if (sqlite3_deserialize(sql->db, "main", copy, (int64_t)length, (int64_t)length + ROOM,
                            SQLITE_DESERIALIZE_FREEONCLOSE | SQLITE_DESERIALIZE_RESIZEABLE))
        return FAIL_MEMORY(error);
    if (!length)
        TRY(sql_script(sql, "PRAGMA page_size = 1024"));
    TRY(make_ready(*out));
    if (!seal_read(&(*out)->seal, bytes, length))
        return FAIL(error, BWKB_EFORMAT, "%s: damaged, as its checksum is wrong", name);
    return BWKB_OK;
}

int32_t store_open_copy(struct store **out, const char *path, const struct facts *facts,
                        struct error *error)
{
    enum { LARGEST_COPY = 256 << 20 };
    char *bytes = NULL;
    size_t length = 0;
    TRY(file_read(&bytes, &length, path, LARGEST_COPY, error));
    int32_t status = store_open_bytes(out, path, bytes, length, facts, error);
    free(bytes);
    return status;
}

const void *store_bytes(size_t *length, struct store *store)
{
    sqlite3_int64 size = 0;
    unsigned char *bytes = sqlite3_serialize(store->sql.db, "main", &size, SQLITE_SERIALIZE_NOCOPY);
    *length = (size_t)size;
    if (bytes)
        seal_write(bytes, *length);
    return bytes;
}

void store_drain_log(struct store *store)
{
    if (!store->bare && !store->depth)
        sqlite3_wal_checkpoint_v2(store->sql.db, "main", SQLITE_CHECKPOINT_PASSIVE, NULL, NULL);
}

static int32_t check_pages(struct store *store)
{
    struct rows rows = sql_query(&store->sql, "PRAGMA quick_check(1)", "");
    const char *verdict = rows_next(&rows) ? rows_text(&rows) : NULL;
    if (verdict && strcmp(verdict, "ok") != 0)
        rows.status = sql_check(&store->sql, SQLITE_CORRUPT);
    return rows_end(&rows);
}

/* SQLite's check takes a page that it has no memory for as damaged, so a bad verdict is repeated.
 */
int32_t store_check_whole(struct store *store)
{
    int32_t status = store->seal ? BWKB_OK : check_pages(store);
    return status == BWKB_EFORMAT ? check_pages(store) : status;
}

void store_close(struct store *store)
{
    if (!store)
        return;
    sql_close(&store->sql);
    queue_drop(store);
    name_set_free(&store->pair_keys);
    name_set_free(&store->writers);
    free(store->pairs.at);
    free(store->selection.rows.at);
    reading_free(&store->selected);
    arena_free(&store->source_arena);
    arena_free(&store->arena);
    free(store);
}
