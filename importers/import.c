#include "importers/import.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "importers/alloc.h"
#include "importers/stop.h"

enum { REPORTS_PER_PROGRESS = 512, MOST_HELD_BYTES = 128 << 20 };

struct writer {
    struct writer *earlier;
    char *folder, *name;
};

/* A member of an archive that has come before the file which says whose it is. */
struct held_file {
    struct held_file *next;
    char *path;
    size_t length;
    char bytes[];
};

struct import {
    bwkb *kb;
    const struct import_options *options;
    struct import_summary summary;
    void *gathered[MAX_FORMATS];
    struct writer *writers; /* the newest */
    size_t held_bytes;
    const char *self;
    char folder_owner[BWKB_MAX_NAME + 1];
    int64_t reports, files_recognised, bytes_done, bytes_total;
};

static struct counter *counter_for(struct counters *counters, const char *label)
{
    for (size_t i = 0; i < counters->count; i++) {
        if (strcmp(counters->at[i].label, label) == 0)
            return &counters->at[i];
    }
    counters->at =
        need_room(counters->at, &counters->capacity, counters->count + 1, sizeof *counters->at);
    counters->at[counters->count].label = label;
    return &counters->at[counters->count++];
}

static void close_skips(struct import *import, bool keep)
{
    struct counters *counters = &import->summary.skipped;
    for (size_t i = 0; i < counters->count; i++) {
        counters->at[i].count += keep ? counters->at[i].pending : 0;
        counters->at[i].pending = 0;
    }
}

struct import *import_begin(bwkb *kb, const struct import_options *options, const char *note)
{
    if (bwkb_import_begin(kb, note) != BWKB_OK)
        return NULL;
    struct import *import = need(calloc(1, sizeof *import));
    import->kb = kb;
    import->options = options;
    bwkb_changes_init(&import->summary.changes, sizeof import->summary.changes);
    return import;
}

const struct import_summary *import_end(struct import *import, bool keep)
{
    import_settle(import, "");
    int32_t status = bwkb_import_end(&import->summary.changes, import->kb, keep);
    return status == BWKB_OK ? &import->summary : NULL;
}

void import_free(struct import *import)
{
    for (struct writer *writer; (writer = import->writers); free(writer)) {
        import->writers = writer->earlier;
        free(writer->folder);
        free(writer->name);
    }
    free(import->summary.files.at);
    free(import->summary.skipped.at);
    free(import);
}

bwkb *import_kb(const struct import *import)
{
    return import->kb;
}

const struct import_options *import_options(const struct import *import)
{
    return import->options;
}

const char *import_self(const struct import *import)
{
    return import->self;
}

void import_name_writer(struct import *import, const char *folder, const char *name)
{
    struct writer *writer = need(malloc(sizeof *writer));
    *writer = (struct writer){import->writers, need(strdup(folder)), need(strdup(name))};
    import->writers = writer;
}

static bool is_in_folder_of_a_side(const char *path)
{
    return strstr(path, "write_0/") || strstr(path, "write_1/");
}

static const char *named_writer(const struct import *import, const char *path)
{
    const struct writer *writer = is_in_folder_of_a_side(path) ? import->writers : NULL;
    while (writer && strncmp(path, writer->folder, strlen(writer->folder)) != 0)
        writer = writer->earlier;
    return writer ? writer->name : NULL;
}

/* The Tournament Manager keeps each bot's files in bots/NAME/, and many bots write look-alikes. */
static const char *owner_of_folder(struct import *import, const char *path)
{
    for (const char *at = path; (at = strstr(at, "bots/")); at++) {
        const char *name = at + strlen("bots/"), *end = strchrnul(name, '/');
        if ((at == path || at[-1] == '/') && end > name &&
            (strstr(end, "/read/") == end || strstr(end, "/write/") == end ||
             strstr(end, "/AI/") == end)) {
            snprintf(import->folder_owner, sizeof import->folder_owner, "%.*s", (int)(end - name),
                     name);
            return import->folder_owner;
        }
    }
    return NULL;
}

static const char *writer_of(struct import *import, const char *path)
{
    const char *name = named_writer(import, path);
    name = name ? name : import->options->self;
    return name ? name : owner_of_folder(import, path);
}

const struct date_style *import_dates(const struct import *import)
{
    return &import->options->dates;
}

void import_advance(struct import *import, int64_t done, int64_t total)
{
    import->bytes_done = done;
    import->bytes_total = total;
}

static void show_progress(const struct import *import, const struct input *input)
{
    if (!import->options->on_progress)
        return;
    double done = (double)(import->bytes_done + input_position(input));
    double total = (double)import->bytes_total;
    import->options->on_progress(import->options->listener, done < total ? done / total : 1,
                                 input_path(input));
}

void import_skip(struct import *import, const char *reason)
{
    counter_for(&import->summary.skipped, reason)->pending++;
}

void import_fail(struct import *import, const struct input *input)
{
    import->summary.failed_files++;
    if (import->options->on_failure)
        import->options->on_failure(import->options->listener, input_path(input),
                                    input_error(input));
}

static bool skip_excluded(struct import *import, const char *player, const char *opponent)
{
    for (const char *const *name = import->options->excluded; name && *name; name++) {
        if ((player && strcmp(*name, player) == 0) || (opponent && strcmp(*name, opponent) == 0)) {
            import_skip(import, "a player is excluded");
            return true;
        }
    }
    return false;
}

bool import_report(struct import *import, struct input *input, const bwkb_report *report)
{
    if (++import->reports % REPORTS_PER_PROGRESS == 0)
        show_progress(import, input);
    return skip_excluded(import, report->player[0], report->player[1]) ||
           bwkb_add_report(import->kb, report) == BWKB_OK ||
           input_fail(input, "%s", bwkb_error(import->kb));
}

bool import_tally(struct import *import, struct input *input, const bwkb_tally *tally)
{
    return skip_excluded(import, tally->player, tally->opponent) ||
           bwkb_add_tally(import->kb, tally) == BWKB_OK ||
           input_fail(input, "%s", bwkb_error(import->kb));
}

bool import_game(struct import *import, struct input *input, bwkb_game *game)
{
    bwkb_start start;
    bwkb_start_init(&start, sizeof start);
    bwkb_game_info(&start, game);
    return skip_excluded(import, start.self, start.enemy) || bwkb_add_game(game) == BWKB_OK ||
           input_fail_at(input, 0, "%s", bwkb_error(import->kb));
}

static bool begin_source(struct import *import, struct input *input, const struct format *format)
{
    return bwkb_source_begin(import->kb, input_path(input), format->name) == BWKB_OK ||
           input_fail_at(input, 0, "%s", bwkb_error(import->kb));
}

static void end_source(struct import *import, struct input *input)
{
    if (bwkb_source_end(import->kb, !input_error(input)) != BWKB_OK)
        input_fail_at(input, 0, "%s", bwkb_error(import->kb));
}

void **import_gathered(struct import *import, const struct format *format)
{
    size_t slot = 0;
    while (all_formats[slot] != format)
        slot++;
    return &import->gathered[slot];
}

void import_gathered_report(struct import *import, const struct format *format, const char *path,
                            const bwkb_report *report)
{
    struct input *input = input_from_bytes(path, "", 0);
    if (begin_source(import, input, format)) {
        import_report(import, input, report);
        end_source(import, input);
    }
    if (input_error(input))
        import_fail(import, input);
    input_close(input);
}

void import_settle(struct import *import, const char *folder)
{
    for (size_t i = 0; all_formats[i]; i++) {
        if (import->gathered[i])
            all_formats[i]->settle(import, folder);
    }
    close_skips(import, true);
}

static const struct format *recognise(const struct import *import, struct input *input,
                                      bool was_named)
{
    const struct format *forced = import->options->format;
    if (forced)
        return was_named || forced->recognise(input) != FIT_NO ? forced : NULL;
    return format_of(input);
}

static void pass_over(struct import *import, struct input *input, bool was_named)
{
    size_t length = 0;
    const char *head = input_head(input, &length);
    const char *advice =
        strcmp(head, "SQLite format 3") == 0 ? "a database that was not read as bwkb's" : NULL;
    if (!was_named && advice)
        import_skip(import, advice);
    else if (!was_named)
        import->summary.unrelated_files++;
    else if (advice || length == 0)
        input_fail_at(input, 0, "the file is %s", advice ? advice : "empty");
    else if (strcspn(head, "\r\n") == length && length >= INPUT_HEAD_BYTES / 2)
        input_line(input); /* A line past the limit is the better explanation. */
    else if (input_has_extension(input, ".csv"))
        input_fail_at(input, 0,
                      "the format is not recognised: a table of games needs a header with player, "
                      "opponent and result, or with winner and loser");
    if (was_named)
        input_fail_at(input, 0,
                      "the format is not recognised, or the file is cut short; see 'bwkb import "
                      "--list-formats', and try --format for the cause");
}

static void read_file(struct import *import, struct input *input, const struct format *format)
{
    import->files_recognised++;
    if (!format->for_any_game && !require_brood_war(input, import_kb(import), format->name))
        return;
    import->self = writer_of(import, input_path(input));
    bool needs_source = !format->settle && !format->makes_source;
    if (needs_source && !begin_source(import, input, format))
        return;
    if (!format->read(import, input))
        input_fail(input, "cannot be read as %s", format->name);
    else
        input_drain(input);
    if (needs_source)
        end_source(import, input);
    if (!input_error(input))
        counter_for(&import->summary.files, format->name)->count++;
}

static bool awaits_its_writer(struct import *import, struct input *member)
{
    const char *path = input_path(member);
    if (!is_in_folder_of_a_side(path) || named_writer(import, path) || input_is_archive(member))
        return false;
    input_head(member, NULL);
    const struct format *format = input_error(member) ? NULL : recognise(import, member, false);
    return format && !format->makes_source && !format->settle;
}

static void hold(struct held_file **held, struct import *import, struct input *member)
{
    size_t length = 0;
    const char *bytes = input_whole(member, MOST_HELD_BYTES - import->held_bytes, &length);
    if (!bytes) {
        import_fail(import, member);
        return;
    }
    struct held_file *file = need(malloc(sizeof *file + length));
    *file = (struct held_file){*held, need(strdup(input_path(member))), length};
    memcpy(file->bytes, bytes, length);
    import->held_bytes += length;
    *held = file;
}

static void read_held(struct held_file **held, struct import *import, bool all)
{
    while (*held) {
        struct held_file *file = *held;
        if (!all && !named_writer(import, file->path)) {
            held = &file->next;
            continue;
        }
        struct input *input = input_from_bytes(file->path, file->bytes, file->length);
        if (!stop_is_asked())
            import_input(import, input, false);
        input_close(input);
        *held = file->next;
        import->held_bytes -= file->length;
        free(file->path);
        free(file);
    }
}

static void read_archive(struct import *import, struct input *archive, bool was_named)
{
    int64_t before = import->files_recognised + import->summary.failed_files;
    struct held_file *held = NULL;
    for (struct input *member; !stop_is_asked() && (member = input_next_member(archive));
         input_close(member)) {
        const struct writer *newest = import->writers;
        if (awaits_its_writer(import, member))
            hold(&held, import, member);
        else
            import_input(import, member, false);
        if (import->writers != newest)
            read_held(&held, import, false);
    }
    read_held(&held, import, true);
    import_settle(import, input_path(archive));
    if (was_named && import->files_recognised + import->summary.failed_files == before)
        input_fail_at(archive, 0, "no file in the archive has a format that is recognised%s",
                      input_has_extension(archive, ".xlsx") ? "; save it as CSV" : "");
}

void import_input(struct import *import, struct input *input, bool was_named)
{
    show_progress(import, input);
    if (input_is_archive(input)) {
        read_archive(import, input, was_named);
    } else {
        input_head(input, NULL);
        const struct format *format =
            input_error(input) ? NULL : recognise(import, input, was_named);
        if (format)
            read_file(import, input, format);
        else if (!input_error(input))
            pass_over(import, input, was_named);
    }
    close_skips(import, !input_error(input));
    if (input_error(input))
        import_fail(import, input);
}
