#include "cli/import_summary.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "cli/output.h"

void report_bad_file(json_t *failures, const char *path, const char *message)
{
    fail("%s", message);
    json_array_append_new(
        failures, json_pack("{so so}", "path", json_text(path), "message", json_text(message)));
}

static json_t *counters_as_json(const struct counters *counters, const char *label_key)
{
    json_t *rows = json_array();
    for (const struct counter *at = counters->at; at < counters->at + counters->count; at++) {
        if (at->count > 0)
            json_array_append_new(
                rows, json_pack("{ss sI}", label_key, at->label, "count", (json_int_t)at->count));
    }
    return rows;
}

static json_t *summary_as_json(const struct import_summary *summary, json_t *failures,
                               bool is_dry_run)
{
    const bwkb_changes *changes = &summary->changes;
    return json_pack("{so sb si si si si si si so so sI sO}", "import",
                     json_optional(is_dry_run ? BWKB_UNSET : changes->number), "dry_run",
                     is_dry_run, "added", changes->added, "known", changes->known, "corrected",
                     changes->corrected, "doubtful", changes->doubtful, "tallies_added",
                     changes->tallies_added, "tallies_known", changes->tallies_known, "files",
                     counters_as_json(&summary->files, "format"), "skipped",
                     counters_as_json(&summary->skipped, "reason"), "unrelated_files",
                     (json_int_t)summary->unrelated_files, "failed", failures);
}

static void print_count(int64_t count, const char *label, const char *detail)
{
    printf("%9" PRId64 " %s%s\n", count, label, detail);
}

static void print_if_any(int64_t count, const char *label, const char *detail)
{
    if (count > 0)
        print_count(count, label, detail);
}

static void print_summary(const struct import_summary *summary, bool is_dry_run)
{
    const bwkb_changes *changes = &summary->changes;
    print_heading("Files");
    for (size_t i = 0; i < summary->files.count; i++)
        print_count(summary->files.at[i].count, "read as ", summary->files.at[i].label);
    if (summary->files.count == 0)
        print_count(0, "read", "");
    print_if_any(summary->unrelated_files, "unrelated", ", and skipped");
    print_if_any(summary->failed_files, "bad", ", and left out whole");

    print_heading("Games");
    print_count(changes->added, "added", "");
    print_count(changes->known, "known", "");
    print_count(changes->corrected, "corrected", "");
    print_if_any(changes->doubtful, "doubtful",
                 ": left unmerged, and listed in the view doubtful_matches");
    print_if_any(changes->tallies_added, "totals added", ", from files that list no games");
    print_if_any(changes->tallies_known, "totals known", "");
    for (size_t i = 0; i < summary->skipped.count; i++)
        print_if_any(summary->skipped.at[i].count, "skipped: ", summary->skipped.at[i].label);

    if (is_dry_run)
        puts("This was a dry run: nothing was stored.");
    else if (changes->number == BWKB_UNSET)
        puts("There was nothing new to store.");
    else
        printf("Stored as import %d, which 'bwkb undo' can take back.\n", (int)changes->number);
}

int answer_summary(const struct invocation *invocation, const struct import_summary *summary,
                   json_t *failures, bool is_dry_run)
{
    if (invocation->json) {
        json_t *answer = summary_as_json(summary, failures, is_dry_run);
        print_json(answer);
        json_decref(answer);
    } else {
        print_summary(summary, is_dry_run);
    }
    return summary->failed_files > 0 ? EXIT_FAILURE : EXIT_SUCCESS;
}
