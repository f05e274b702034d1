#include "faults/fault.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <sqlite3.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "base/embedded.h"

static struct fault armed;
static bool is_armed;
static int32_t passed;
static int64_t blocks;
static bool in_call, call_has_allocated;
static sqlite3_mem_methods sqlite_memory;
bool is_later_version;

void fault_arm(struct fault fault)
{
    armed = fault;
    is_armed = true;
    passed = 0;
}

int32_t fault_disarm(void)
{
    is_armed = false;
    return passed;
}

static bool is_due(enum point point)
{
    if (!is_armed || point != armed.point)
        return false;
    passed++;
    return armed.at &&
           (armed.effect == FAIL_FROM_THEN_ON ? passed >= armed.at : passed == armed.at);
}

static void take_effect(void)
{
    if (armed.effect == KILL)
        raise(SIGKILL);
    errno = armed.point == WRITE ? ENOSPC : ENOMEM;
}

static bool fails(enum point point)
{
    bool due = is_due(point);
    if (due)
        take_effect();
    return due;
}

static bool sqlite_allocation_fails(void)
{
    bool is_first = !call_has_allocated;
    call_has_allocated = in_call;
    return fails(SQLITE_ALLOCATION) || (is_first && fails(SQLITE_CALL));
}

static int leave_call(int code)
{
    in_call = call_has_allocated = false;
    return code;
}

/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp): the linker's names */
void *__real_malloc(size_t size);
void *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *block, size_t size);
void __real_free(void *block);
FILE *__real_system_open(const char *path, bool for_writing);
size_t __real_fwrite(const void *bytes, size_t size, size_t count, FILE *file);
int __real_rename(const char *from, const char *to);
const struct embedded_file *__real_embedded_next(const char *prefix,
                                                 const struct embedded_file *previous);
int __real_sqlite3_step(sqlite3_stmt *statement);
int __real_sqlite3_exec(sqlite3 *db, const char *text, sqlite3_callback row, void *data,
                        char **error);
int __real_sqlite3_prepare_v3(sqlite3 *db, const char *text, int length, unsigned flags,
                              sqlite3_stmt **out, const char **rest);

int __wrap_sqlite3_step(sqlite3_stmt *statement)
{
    in_call = true;
    return leave_call(__real_sqlite3_step(statement));
}

int __wrap_sqlite3_exec(sqlite3 *db, const char *text, sqlite3_callback row, void *data,
                        char **error)
{
    in_call = true;
    return leave_call(__real_sqlite3_exec(db, text, row, data, error));
}

int __wrap_sqlite3_prepare_v3(sqlite3 *db, const char *text, int length, unsigned flags,
                              sqlite3_stmt **out, const char **rest)
{
    in_call = true;
    return leave_call(__real_sqlite3_prepare_v3(db, text, length, flags, out, rest));
}

void *__wrap_malloc(size_t size)
{
    void *block = fails(OUR_ALLOCATION) ? NULL : __real_malloc(size);
    blocks += block != NULL;
    return block;
}

void *__wrap_calloc(size_t count, size_t size)
{
    void *block = fails(OUR_ALLOCATION) ? NULL : __real_calloc(count, size);
    blocks += block != NULL;
    return block;
}

void *__wrap_realloc(void *block, size_t size)
{
    bool is_new = !block;
    void *moved = fails(OUR_ALLOCATION) ? NULL : __real_realloc(block, size);
    blocks += moved && is_new;
    return moved;
}

void __wrap_free(void *block)
{
    blocks -= block != NULL;
    __real_free(block);
}

FILE *__wrap_system_open(const char *path, bool for_writing)
{
    return for_writing && fails(WRITE) ? NULL : __real_system_open(path, for_writing);
}

/* A write that fails has done half its work. */
size_t __wrap_fwrite(const void *bytes, size_t size, size_t count, FILE *file)
{
    if (!is_due(WRITE))
        return __real_fwrite(bytes, size, count, file);
    size_t written = __real_fwrite(bytes, size, count / 2, file);
    fflush(file);
    take_effect();
    return written;
}

int __wrap_rename(const char *from, const char *to)
{
    return fails(WRITE) ? -1 : __real_rename(from, to);
}

const struct embedded_file *__wrap_embedded_next(const char *prefix,
                                                 const struct embedded_file *previous)
{
    static const struct embedded_file later = {
        "schema/099_later.sql",
        "ALTER TABLE report ADD COLUMN rating INTEGER; UPDATE report SET rating = id;"
        "CREATE TABLE moved AS SELECT * FROM event; DELETE FROM event;"
        "INSERT INTO event SELECT * FROM moved; DROP TABLE moved",
        0};
    if (previous == &later)
        return NULL;
    const struct embedded_file *file = __real_embedded_next(prefix, previous);
    return !file && is_later_version && strcmp(prefix, "schema/0") == 0 ? &later : file;
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */

/* These two stand in for SQLite's calls too. A kill loses nothing that is not synced. */
int fsync(int fd)
{
    (void)fd;
    return fails(WRITE) ? -1 : 0;
}

int fdatasync(int fildes)
{
    return fsync(fildes);
}

static ssize_t faulty_pwrite(int file, const void *bytes, size_t count, off64_t offset)
{
    bool due = is_due(WRITE);
    ssize_t written = pwrite64(file, bytes, due ? count / 2 : count, offset);
    if (due)
        take_effect();
    return due ? -1 : written;
}

static int faulty_truncate(int file, off64_t length)
{
    return fails(WRITE) ? -1 : ftruncate64(file, length);
}

static void *faulty_sqlite_malloc(int size)
{
    return sqlite_allocation_fails() ? NULL : sqlite_memory.xMalloc(size);
}

static void *faulty_sqlite_realloc(void *block, int size)
{
    return sqlite_allocation_fails() ? NULL : sqlite_memory.xRealloc(block, size);
}

void faults_install(void)
{
    sqlite3_config(SQLITE_CONFIG_GETMALLOC, &sqlite_memory);
    sqlite3_mem_methods faulty = sqlite_memory;
    faulty.xMalloc = faulty_sqlite_malloc;
    faulty.xRealloc = faulty_sqlite_realloc;
    sqlite3_config(SQLITE_CONFIG_MALLOC, &faulty);
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 1);
    sqlite3_vfs *system = sqlite3_vfs_find(NULL);
    system->xSetSystemCall(system, "pwrite", (sqlite3_syscall_ptr)faulty_pwrite);
    system->xSetSystemCall(system, "pwrite64", (sqlite3_syscall_ptr)faulty_pwrite);
    system->xSetSystemCall(system, "ftruncate", (sqlite3_syscall_ptr)faulty_truncate);
}

int64_t resources_held(void)
{
    int64_t files = 0;
    for (int file = 0; file < 32; file++)
        files += fcntl(file, F_GETFD) != -1;
    return blocks + sqlite3_memory_used() + files;
}
