#include "cli/out_file.h"

#include <errno.h>
#include <fts.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "importers/alloc.h"
#include "importers/stop.h"

static bool is_plain_file(const char *path)
{
    struct stat file;
    return stat(path, &file) == 0 && S_ISREG(file.st_mode);
}

static bool holds_database(const char *path)
{
    static const char mark[] = "SQLite format 3";
    char head[sizeof mark];
    FILE *file = is_plain_file(path) ? fopen(path, "rb") : NULL;
    if (!file)
        return false;
    bool is_marked = fread(head, sizeof head, 1, file) == 1 && memcmp(head, mark, sizeof mark) == 0;
    fclose(file);
    return is_marked;
}

/* A database's side files count too, even those that are not there yet. */
static bool belongs_to_database(const char *path)
{
    char *name = need(strdup(path));
    char *dash = strrchr(name, '-');
    if (dash &&
        (strcmp(dash, "-wal") == 0 || strcmp(dash, "-shm") == 0 || strcmp(dash, "-journal") == 0))
        *dash = '\0';
    bool belongs = holds_database(name) || holds_database(path) ||
                   (has_database_name(path) && is_plain_file(path));
    free(name);
    return belongs;
}

static bool has_rules_name(const char *name)
{
    const char *dot = strrchr(name, '.');
    return dot && (strcasecmp(dot, ".yaml") == 0 || strcasecmp(dot, ".yml") == 0);
}

/* `input` is a file, or a folder of rules or facts. */
static bool is_read_from(const char *path, const char *input)
{
    char *roots[] = {(char *)input, NULL};
    FTS *tree = input ? fts_open(roots, FTS_LOGICAL | FTS_NOCHDIR, NULL) : NULL;
    if (!tree)
        return false;
    bool is_read = false;
    for (const FTSENT *entry; !is_read && (entry = fts_read(tree));)
        is_read = (entry->fts_level == FTS_ROOTLEVEL || has_rules_name(entry->fts_name)) &&
                  is_same_file(path, entry->fts_path);
    fts_close(tree);
    return is_read;
}

static const char *what_would_be_lost(const struct invocation *invocation, const char *path)
{
    /* This comes first, as closing another stream on the open database would drop its locks. */
    if (invocation->db && is_same_file(path, invocation->db))
        return "the database";
    char *target = realpath(path, NULL);
    bool is_database = belongs_to_database(target ? target : path);
    free(target);
    if (is_database)
        return "a database";
    if (!is_plain_file(path))
        return NULL;
    for (const char *const *rules = invocation->rules; *rules; rules++) {
        if (is_read_from(path, *rules))
            return "the rules";
    }
    for (int i = 0; i < invocation->argument_count; i++) {
        struct stat input, output;
        bool is_piped = strcmp(invocation->arguments[i], "-") == 0 &&
                        fstat(STDIN_FILENO, &input) == 0 && stat(path, &output) == 0 &&
                        input.st_dev == output.st_dev && input.st_ino == output.st_ino;
        if (is_piped || is_same_file(path, invocation->arguments[i]))
            return "the trace";
    }
    return is_read_from(path, invocation->facts) ? "the facts" : NULL;
}

int out_file_check(const struct invocation *invocation, const char *path)
{
    if (path && !*path)
        return fail_usage(invocation, "--out needs a name");
    const char *lost = path ? what_would_be_lost(invocation, path) : NULL;
    return lost ? fail_usage(invocation, "--out would overwrite %s: %s", lost, path) : EXIT_SUCCESS;
}

static int fail_to_write(const struct out_file *out)
{
    return fail("%s: %s", out->path, strerror(errno));
}

/* The file behind a link is replaced, and the link stays. */
static FILE *open_temporary(struct out_file *out)
{
    struct stat old;
    out->target = realpath(out->path, NULL);
    out->target = out->target ? out->target : need(strdup(out->path));
    out->temporary = need_text("%s.%d.part", out->target, (int)getpid());
    bool exists = stat(out->target, &old) == 0;
    FILE *stream = exists && access(out->target, W_OK) != 0 ? NULL : fopen(out->temporary, "w");
    if (stream && exists)
        chmod(out->temporary, old.st_mode & ACCESSPERMS);
    return stream;
}

int out_file_open(struct out_file *out, const struct invocation *invocation, const char *path)
{
    *out = (struct out_file){.stream = stdout, .path = path};
    int status = out_file_check(invocation, path);
    if (!path || status != EXIT_SUCCESS)
        return status;
    stop_cleanly_from_now(NULL);
    bool is_special = access(path, F_OK) == 0 && !is_plain_file(path);
    out->stream = is_special ? fopen(path, "w") : open_temporary(out);
    if (out->stream)
        return EXIT_SUCCESS;
    status = fail_to_write(out);
    free(out->target);
    free(out->temporary);
    return status;
}

int out_file_close(struct out_file *out, int status)
{
    if (!out->path)
        return status;
    bool is_whole = fflush(out->stream) == 0 && !ferror(out->stream) &&
                    (!out->temporary || fsync(fileno(out->stream)) == 0);
    is_whole = fclose(out->stream) == 0 && is_whole && !stop_is_asked();
    if (status == EXIT_SUCCESS &&
        (!is_whole || (out->temporary && rename(out->temporary, out->target) != 0)))
        status = fail_to_write(out);
    if (status != EXIT_SUCCESS && out->temporary)
        remove(out->temporary);
    free(out->target);
    free(out->temporary);
    return status;
}
