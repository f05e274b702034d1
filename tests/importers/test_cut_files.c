/* Each sample, cut after every one of its bytes. */
#include <archive.h>
#include <archive_entry.h>

#include "base/file.h"
#include "importers/import.h"
#include "support/test.h"

enum { MAX_SAMPLE = 1 << 14 };

struct sample {
    const char *name;
    char *bytes;
    size_t length;
};

static struct sample load(const char *name)
{
    char path[512];
    snprintf(path, sizeof path, "%s/tests/importers/results/%s", BWKB_SOURCE, name);
    struct sample sample = {.name = name};
    struct error error;
    assert_int_equal(file_read(&sample.bytes, &sample.length, path, MAX_SAMPLE, &error), BWKB_OK);
    return sample;
}

/* The number of games that the first `length` bytes add, or -1 if they are refused. */
static int32_t games_in(bwkb *kb, const struct sample *sample, size_t length)
{
    struct import_options options = {.self = "Alpha"};
    struct import *import = import_begin(kb, &options, NULL);
    assert_non_null(import);
    struct input *input = input_from_bytes(sample->name, sample->bytes, length);
    import_input(import, input, true);
    input_close(input);
    const struct import_summary *summary = import_end(import, false);
    assert_non_null(summary);
    int32_t games = summary->failed_files > 0 ? -1 : summary->changes.added;
    if (games < 0 && !strstr(sample->name, ".tar") && !strstr(sample->name, ".zip"))
        assert_int_equal(summary->changes.added, 0);
    import_free(import);
    return games;
}

static bool is_between_lines(const struct sample *sample, size_t length)
{
    while (length > 0 && sample->bytes[length - 1] == ' ')
        length--;
    return length > 0 && (sample->bytes[length] == '\n' || sample->bytes[length - 1] == '\n');
}

static void files_of_lines_are_refused_unless_cut_between_two(void **state)
{
    static const char *const names[] = {"tm-raw-text.txt",   "tm-raw-json.txt", "tm-detailed-1.txt",
                                        "tm-detailed-2.txt", "basil-csv.csv",   "trace.jsonl"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        struct sample sample = load(names[i]);
        assert_true(games_in(*state, &sample, sample.length) > 0);
        for (size_t length = 0; length < sample.length; length++) {
            if (games_in(*state, &sample, length) >= 0 && !is_between_lines(&sample, length))
                fail_msg("%s is accepted with %zu bytes", sample.name, length);
        }
        free(sample.bytes);
    }
}

/* Only what follows the last game may be missing. */
static void check_all_or_nothing(bwkb *kb, const struct sample *sample)
{
    int32_t all = games_in(kb, sample, sample->length);
    assert_true(all > 0);
    for (size_t length = 0; length < sample->length; length++) {
        int32_t games = games_in(kb, sample, length);
        if (games >= 0 && games != all)
            fail_msg("%s gives %d games with %zu bytes", sample->name, games, length);
    }
}

static void documents_are_refused(void **state)
{
    static const char *const names[] = {"tm-js-1.js",
                                        "tm-js-2.js",
                                        "basil-games-1.json",
                                        "basil-games-2.json",
                                        "basil-games-3.json",
                                        "basil-history.json",
                                        "sscait-api.json",
                                        "sscait-table-2016.html",
                                        "sscait-table-2017.html",
                                        "GAME_1A2B3C4D/result.json"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        struct sample sample = load(names[i]);
        check_all_or_nothing(*state, &sample);
        free(sample.bytes);
    }
}

static void add_member(struct archive *writer, const char *name)
{
    struct sample sample = load(name);
    struct archive_entry *entry = archive_entry_new();
    archive_entry_set_pathname(entry, name);
    archive_entry_set_filetype(entry, AE_IFREG);
    archive_entry_set_size(entry, (la_int64_t)sample.length);
    assert_int_equal(archive_write_header(writer, entry), ARCHIVE_OK);
    archive_write_data(writer, sample.bytes, sample.length);
    archive_entry_free(entry);
    free(sample.bytes);
}

static void archives_are_refused(void **state)
{
    static const char *const names[] = {"a.zip", "a.7z", "a.tar", "a.tar.gz", "a.txt.gz"};
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        char bytes[MAX_SAMPLE];
        struct sample sample = {.name = names[i], .bytes = bytes};
        struct archive *writer = archive_write_new();
        bool is_one_file = archive_write_set_format_filter_by_ext(writer, names[i]) != ARCHIVE_OK;
        if (is_one_file) {
            archive_write_free(writer);
            writer = archive_write_new();
            archive_write_set_format_raw(writer);
            archive_write_add_filter_gzip(writer);
        }
        archive_write_set_bytes_in_last_block(writer, 1);
        archive_write_open_memory(writer, bytes, sizeof bytes, &sample.length);
        add_member(writer, "tm-detailed-1.txt");
        if (!is_one_file)
            add_member(writer, "plain.csv");
        assert_int_equal(archive_write_free(writer), ARCHIVE_OK);
        check_all_or_nothing(*state, &sample);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(files_of_lines_are_refused_unless_cut_between_two),
        cmocka_unit_test(documents_are_refused),
        cmocka_unit_test(archives_are_refused),
    };
    return cmocka_run_group_tests(tests, open_test_kb, close_test_kb);
}
