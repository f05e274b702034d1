#include "store/database.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/embedded.h"
#include "base/file.h"
#include "base/system.h"
#include "store/checksum.h"
#include "store/fact_tables.h"
#include "store/game_mark.h"
#include "store/main_names.h"

enum { STORE_APPLICATION_ID = 0x62776b62 /* "bwkb" */, LOCK_TRY_MS = 50 };

static int64_t newest_format(void)
{
    int64_t count = 0;
    for (const struct embedded_file *file = NULL; (file = embedded_next("schema/0", file));)
        count++;
    return count;
}

/* SQLite does not wait for every lock, as the test store_sharing shows for the switch to a log, and
 * its own waiting cannot be interrupted. */
static int run_when_free(struct sql *sql, const char *command, int32_t wait_ms)
{
    enum { PAUSE_MS = 5 };
    sqlite3_busy_timeout(sql->db, 0);
    int code = sqlite3_exec(sql->db, command, NULL, NULL, NULL);
    for (int32_t waited = 0; code == SQLITE_BUSY && waited < wait_ms; waited += PAUSE_MS) {
        sqlite3_sleep(PAUSE_MS);
        code = sqlite3_exec(sql->db, command, NULL, NULL, NULL);
    }
    sqlite3_busy_timeout(sql->db, STORE_WAIT_MS);
    return code;
}

int32_t store_write_begin(struct store *store)
{
    /* With a log this is the same as IMMEDIATE. Without one, it waits for the readers now. */
    int code = run_when_free(&store->sql, "BEGIN EXCLUSIVE", store->wait_ms);
    store->was_locked = code == SQLITE_BUSY;
    return sql_check(&store->sql, code);
}

/* Gives 0 for a database with nothing in it. */
static int32_t read_format(int64_t *format, struct store *store)
{
    struct sql *sql = &store->sql;
    struct rows rows = sql_query(sql, "database/format", NULL);
    int64_t application = rows_next(&rows) ? rows_long(&rows) : 0;
    *format = rows.status == BWKB_OK ? rows_long(&rows) : 0;
    bool empty = rows.status == BWKB_OK && rows_long(&rows) == 0 && !application && !*format;
    store->has_views = rows.status == BWKB_OK && rows_long(&rows);
    TRY(rows_end(&rows));
    if (!empty && (application != STORE_APPLICATION_ID || *format < 1))
        return FAIL(sql->error, BWKB_EFORMAT, "%s: not a bwkb database", sql->name);
    if (*format > newest_format())
        return FAIL(sql->error, BWKB_EFORMAT,
                    "%s: written by a newer bwkb (format %d; this one reads up to %d)", sql->name,
                    (int)*format, (int)newest_format());
    return BWKB_OK;
}

static int32_t join_spellings_of_maps(struct sql *sql)
{
    struct name_set changed = {0};
    int32_t status = main_names_update(&changed, sql, BWKB_ALIAS_MAP);
    name_set_free(&changed);
    return status;
}

static int32_t run_migrations(struct store *store, bool with_views)
{
    struct sql *sql = &store->sql;
    const struct embedded_file *file = NULL;
    int64_t format = 0;
    TRY(read_format(&format, store));
    for (int64_t number = 1; (file = embedded_next("schema/0", file)); number++) {
        if (number > format)
            TRY(sql_script(sql, file->text));
    }
    if (format > 0)
        TRY(join_spellings_of_maps(sql));
    char marks[96];
    snprintf(marks, sizeof marks, "PRAGMA application_id = %d; PRAGMA user_version = %d",
             STORE_APPLICATION_ID, (int)newest_format());
    TRY(sql_script(sql, marks));
    while (with_views && (file = embedded_next("schema/views/", file)))
        TRY(sql_script(sql, file->text));
    TRY(game_mark_set(store));
    if (with_views)
        TRY(fact_tables_update(sql, store->facts));
    return sql_script(sql, "COMMIT");
}

static int32_t migrate_store(struct store *store, bool with_views)
{
    int64_t format = 0;
    int code = SQLITE_BUSY;
    /* Another program may do it first, and then keep the lock for a long job. */
    for (int32_t waited = 0; code == SQLITE_BUSY && waited < STORE_WAIT_MS; waited += LOCK_TRY_MS) {
        TRY(read_format(&format, store));
        if (format == newest_format() && store->has_views == with_views)
            return BWKB_OK;
        code = run_when_free(&store->sql, "BEGIN IMMEDIATE", LOCK_TRY_MS);
    }
    TRY(sql_check(&store->sql, code));
    int32_t status = run_migrations(store, with_views);
    if (status != BWKB_OK)
        store_roll_back(store);
    else
        store->has_views = with_views;
    return status;
}

/* With a write-ahead log, readers and the writer do not wait for each other. A reader prevents the
 * switch to it, which is then left to the next program that opens the file. */
static int32_t start_log(struct sql *sql, bool must_write)
{
    int code =
        run_when_free(sql, "PRAGMA journal_mode = WAL", must_write ? STORE_WAIT_MS : BOT_WAIT_MS);
    return code == SQLITE_BUSY && !must_write ? BWKB_OK : sql_check(sql, code);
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
    return sql_run(sql, "database/configure", NULL);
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
    if (!store->read_only || (code != SQLITE_READONLY && code != SQLITE_CANTOPEN))
        return sql_check(sql, code);
    const char *log = sqlite3_filename_wal(sqlite3_db_filename(sql->db, "main"));
    if (system_stat(&bytes, &is_folder, log) && bytes > 0)
        return FAIL(sql->error, BWKB_EIO,
                    "%s: a log that cannot be read in this folder; copy it and the database to a "
                    "folder that can be written",
                    log);
    return connect_immutable(sql, path);
}

/* A file that must not be written is migrated as a copy. */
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
    sql_close(status == BWKB_OK ? &store->sql : &copy);
    if (status == BWKB_OK) {
        store->sql = copy;
        store->in_memory = true;
    }
    return status;
}

static int32_t new_store(struct store **out, const char *name, const struct facts *facts,
                         struct error *error)
{
    struct store *store = *out = calloc(1, sizeof *store + strlen(name) + 1);
    if (!store)
        return FAIL_MEMORY(error);
    memcpy(store->name, name, strlen(name) + 1);
    store->sql = (struct sql){.name = store->name, .error = error};
    store->facts = facts;
    store->wait_ms = STORE_WAIT_MS;
    return BWKB_OK;
}

static int32_t make_ready(struct store *store, bool with_views)
{
    struct sql *sql = &store->sql;
    int64_t format = 0;
    TRY(read_format(&format, store));
    if (format > 0)
        TRY(game_mark_check(store));
    bool outdated = format < newest_format() || (with_views && !store->has_views);
    if (!store->in_memory && outdated && store->read_only)
        TRY(move_into_memory(store));
    TRY(configure_sql(sql, store->in_memory));
    if (!store->in_memory && !store->read_only)
        TRY(start_log(sql, outdated));
    return outdated ? migrate_store(store, with_views || store->has_views) : BWKB_OK;
}

int32_t store_make_private(struct store *store)
{
    if (!store->in_memory && !store->read_only)
        return FAIL(store->sql.error, BWKB_ESTATE, "%s is open for writing", store->name);
    if (!store->in_memory)
        TRY(move_into_memory(store));
    store->read_only = false;
    return configure_sql(&store->sql, true);
}

int32_t store_add_views(struct store *store)
{
    return store->has_views ? BWKB_OK : make_ready(store, true);
}

int32_t store_open(struct store **out, const char *path, uint32_t flags, const struct facts *facts,
                   struct error *error)
{
    TRY(new_store(out, path ? path : "the database", facts, error));
    struct store *store = *out;
    store->read_only = flags & BWKB_OPEN_READ_ONLY;
    store->in_memory = !path;
    TRY(path ? connect_file(store, path, flags)
             : connect_sql(&store->sql, ":memory:", SQLITE_OPEN_READWRITE));
    return make_ready(store, path && !store->read_only);
}

int32_t store_open_immutable(struct store **out, const char *path, const struct facts *facts,
                             struct error *error)
{
    TRY(new_store(out, path, facts, error));
    (*out)->read_only = true;
    TRY(connect_immutable(&(*out)->sql, path));
    TRY(make_ready(*out, false));
    /* One transaction for all its reads saves beginning thousands. */
    return sql_script(&(*out)->sql, "BEGIN");
}

int32_t store_open_bytes(struct store **out, const char *name, const void *bytes, size_t length,
                         const struct facts *facts, struct error *error)
{
    enum { ROOM = 1 << 18, LOG_MARKS_AT = 18 };
    TRY(new_store(out, name, facts, error));
    struct sql *sql = &(*out)->sql;
    (*out)->in_memory = true;
    TRY(connect_sql(sql, ":memory:", SQLITE_OPEN_READWRITE));
    unsigned char *copy = sqlite3_malloc64(length + ROOM);
    if (!copy)
        return FAIL_MEMORY(error);
    if (length)
        memcpy(copy, bytes, length);
    /* Memory has no write-ahead log. The checksum leaves these two out, and a wrong bit in the
     * first would make the copy read-only. */
    if (length >= LOG_MARKS_AT + 2)
        memset(copy + LOG_MARKS_AT, 1, 2);
    /* It reads nothing yet, and reports some failed allocations as plain errors. */
    if (sqlite3_deserialize(sql->db, "main", copy, (int64_t)length, (int64_t)length + ROOM,
                            SQLITE_DESERIALIZE_FREEONCLOSE | SQLITE_DESERIALIZE_RESIZEABLE))
        return FAIL_MEMORY(error);
    if (!length)
        TRY(sql_run(sql, "database/use_small_pages", NULL));
    TRY(make_ready(*out, false));
    if (!checksum_read(&(*out)->checksum, bytes, length))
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
        checksum_write(bytes, *length);
    return bytes;
}

void store_drain_log(struct store *store)
{
    if (!store->in_memory && sqlite3_get_autocommit(store->sql.db))
        sqlite3_wal_checkpoint_v2(store->sql.db, "main", SQLITE_CHECKPOINT_PASSIVE, NULL, NULL);
}

static int32_t check_pages(struct store *store)
{
    struct rows rows = sql_query(&store->sql, "database/check_pages", NULL);
    const char *verdict = rows_next(&rows) ? rows_text(&rows) : NULL;
    if (verdict && strcmp(verdict, "ok") != 0)
        rows.status = sql_check(&store->sql, SQLITE_CORRUPT);
    return rows_end(&rows);
}

/* SQLite's check takes a page that it has no memory for as damaged, so a bad verdict is repeated.
 */
int32_t store_check_whole(struct store *store)
{
    int32_t status = store->checksum ? BWKB_OK : check_pages(store);
    return status == BWKB_EFORMAT ? check_pages(store) : status;
}

void store_close(struct store *store)
{
    if (!store)
        return;
    sql_close(&store->sql);
    free(store);
}

int32_t store_read_begin(struct store *store)
{
    store->reading = sqlite3_get_autocommit(store->sql.db);
    return store->reading ? sql_script(&store->sql, "BEGIN") : BWKB_OK;
}

int32_t store_read_end(struct store *store, int32_t status)
{
    if (store->reading)
        store_roll_back(store);
    store->reading = false;
    return status;
}

void store_roll_back(struct store *store)
{
    sql_reset(&store->sql);
    if (!sqlite3_get_autocommit(store->sql.db))
        sqlite3_exec(store->sql.db, "ROLLBACK", NULL, NULL, NULL);
}

int32_t store_setting(int64_t *out, struct store *store, const char *name)
{
    return sql_number(out, &store->sql, "database/setting", SQL_WITH(sql_text("name", name)));
}

int32_t store_set(struct store *store, const char *name, int64_t value)
{
    return sql_run(&store->sql, "database/set",
                   SQL_WITH(sql_text("name", name), sql_optional("value", value)));
}

int32_t store_last_row(int64_t *out, struct store *store)
{
    return sql_number(out, &store->sql, "database/last_report", NULL);
}
