#include <errno.h>
#include <fts.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/command.h"
#include "cli/import_summary.h"
#include "cli/output.h"
#include "importers/alloc.h"
#include "importers/stop.h"

static int dry_run;

static const struct poptOption own_options[] = {
    {"dry-run", 0, POPT_ARG_NONE, &dry_run, 0, "show what would change", NULL}, POPT_TABLEEND};

struct merging {
    bwkb *kb;
    struct stat target;
    struct import_summary summary;
    json_t *failures;
};

/* Without a cause, the library's message is taken. */
static void note_failure(struct merging *merging, const char *path, const char *cause)
{
    char *message =
        cause ? need_text("%s: %s", path, cause) : need_text("%s", bwkb_error(merging->kb));
    report_bad_file(merging->failures, path, message);
    merging->summary.failed_files++;
    free(message);
}

static void merge_entry(struct merging *merging, const FTSENT *entry)
{
    bool was_named = entry->fts_level == FTS_ROOTLEVEL;
    const struct stat *file = entry->fts_statp;
    if (entry->fts_info == FTS_DNR || entry->fts_info == FTS_ERR || entry->fts_info == FTS_NS) {
        note_failure(merging, entry->fts_path, strerror(entry->fts_errno));
    } else if (S_ISDIR(file->st_mode) ||
               (file->st_ino == merging->target.st_ino && file->st_dev == merging->target.st_dev)) {
        return; /* The database itself is passed over, so that *.db may include it. */
    } else if (entry->fts_info != FTS_F && was_named) {
        note_failure(merging, entry->fts_path, "not a plain file");
    } else if (entry->fts_info != FTS_F || !(was_named || has_database_name(entry->fts_name))) {
        merging->summary.unrelated_files++;
    } else if (bwkb_merge(merging->kb, entry->fts_path) == BWKB_OK) {
        merging->summary.files.at[0].count++;
    } else {
        note_failure(merging, entry->fts_path, NULL);
    }
}

static void merge_path(struct merging *merging, const char *path)
{
    char *roots[] = {(char *)path, NULL};
    FTS *tree = fts_open(roots, FTS_LOGICAL | FTS_NOCHDIR, NULL);
    if (!tree) {
        note_failure(merging, path, strerror(errno));
        return;
    }
    for (const FTSENT *entry; !stop_is_asked() && (entry = fts_read(tree));)
        merge_entry(merging, entry);
    fts_close(tree);
}

static int merge_into(bwkb *kb, const struct invocation *invocation, json_t *failures)
{
    char *note = need_text("merge %s%s", invocation->arguments[0],
                           invocation->argument_count > 1 ? " ..." : "");
    int32_t status = bwkb_import_begin(kb, note);
    free(note);
    if (status != BWKB_OK)
        return fail_with(kb);
    struct counter merged = {.label = "bwkb"};
    struct merging merging = {
        .kb = kb, .summary.files = {.at = &merged, .count = 1}, .failures = failures};
    struct import_summary *summary = &merging.summary;
    if (stat(invocation->db, &merging.target) != 0)
        merging.target.st_ino = 0;
    for (int i = 0; i < invocation->argument_count; i++)
        merge_path(&merging, invocation->arguments[i]);
    bwkb_changes_init(&summary->changes, sizeof summary->changes);
    if (bwkb_import_end(&summary->changes, kb, !dry_run) != BWKB_OK)
        return fail_with(kb);
    return answer_summary(invocation, summary, failures, dry_run);
}

static int run(const struct invocation *invocation)
{
    struct invocation target = *invocation;
    if (dry_run && access(target.db, F_OK) != 0)
        target.db = NULL;
    bwkb *kb = open_kb(&target, 0);
    if (!kb)
        return EXIT_FAILURE;
    json_t *failures = json_array();
    int status = merge_into(kb, invocation, failures);
    json_decref(failures);
    bwkb_close(kb);
    return status;
}

const struct command merge_command = {
    .name = "merge",
    .arguments = "OTHER...",
    .summary = "add the games of other databases, or of those in a folder",
    .examples = "bwkb merge --db bot.db laptop.db server.db\n"
                "bwkb merge --db bot.db --dry-run bwapi-data/read/",
    .shared = NEEDS_DB | TAKES_RULES | TAKES_FACTS,
    .least = 1,
    .most = ANY_NUMBER,
    .options = own_options,
    .run = run,
};
