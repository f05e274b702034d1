/* Finds and reads rule files. */
#include "rules/compile/rulebook.h"

#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <xxhash.h>

#include "base/embedded.h"
#include "base/file.h"
#include "base/text.h"
#include "rules/compile/compile.h"

enum { RULES_MAX_FOLDER_DEPTH = 8 };

/* A load that has not yet been accepted. Its files are at the end of the book's. */
struct rule_load {
    struct rulebook *book;
    struct arena arena;
    uint64_t hash;
    size_t bytes;
    int32_t file_count;
    struct error *error;
};

/* Facts files share the folder and the extension of rule files. */
static bool is_facts_file(const struct facts *facts, const struct node *root)
{
    if (root->kind != NODE_MAP || root->count == 0)
        return false;
    for (int32_t i = 0; i < root->count; i++) {
        if (is_rule_file_key(root->keys[i]->text) || !facts_section(facts, root->keys[i]->text))
            return false;
    }
    return true;
}

/* So do the priors, which a copy of the shipped folder brings along. */
static bool is_priors_file(const char *text, size_t length)
{
    const struct embedded_file *file = NULL;
    while ((file = embedded_next("rules/priors/", file)) != NULL) {
        if (file->length == length && memcmp(file->text, text, length) == 0)
            return true;
    }
    return false;
}

static int32_t add_rule_text(struct rule_load *load, const char *name, const char *text,
                             size_t length)
{
    load->bytes += length;
    if (++load->file_count > RULES_MAX_FILES || load->bytes > RULES_MAX_BYTES)
        return FAIL(load->error, BWKB_ELIMIT, "%s: one load is limited to %d files and %d bytes",
                    name, RULES_MAX_FILES, RULES_MAX_BYTES);
    if (is_priors_file(text, length))
        return BWKB_OK;
    const struct node *root = NULL;
    name = arena_copy(&load->arena, name);
    if (!name)
        return FAIL_MEMORY(load->error);
    TRY(document_parse(&root, &load->arena, name, text, length, load->error));
    if (is_facts_file(load->book->facts, root))
        return BWKB_OK;
    struct rule_file *file = ARRAY_ADD(load->book->files);
    if (!file)
        return FAIL_MEMORY(load->error);
    *file = (struct rule_file){root, load->book->loads.count};
    load->hash = XXH64(text, length, load->hash);
    return BWKB_OK;
}

static int32_t add_rule_file(struct rule_load *load, const char *path)
{
    char *text = NULL;
    size_t length = 0;
    TRY(file_read(&text, &length, path, DOCUMENT_MAX_BYTES, load->error));
    int32_t status = add_rule_text(load, path, text, length);
    free(text);
    return status;
}

static bool is_yaml_name(const char *name)
{
    const char *extension = strrchr(name, '.');
    return extension &&
           (sqlite3_stricmp(extension, ".yaml") == 0 || sqlite3_stricmp(extension, ".yml") == 0);
}

static int32_t add_rule_folder(struct rule_load *load, const char *path, int32_t depth)
{
    if (depth > RULES_MAX_FOLDER_DEPTH)
        return FAIL(load->error, BWKB_ELIMIT, "%s: folders are nested past the limit of %d", path,
                    RULES_MAX_FOLDER_DEPTH);
    struct folder_entry *entries = NULL;
    int32_t count = 0;
    TRY(file_list(&entries, &count, &load->arena, path, load->error));
    for (int32_t i = 0; i < count; i++) {
        bool of_other_game = entries[i].is_folder && facts_are_shipped(entries[i].name) &&
                             strcmp(entries[i].name, load->book->facts->name) != 0;
        if (entries[i].name[0] == '.' || of_other_game)
            continue;
        if (entries[i].is_folder)
            TRY(add_rule_folder(load, entries[i].path, depth + 1));
        else if (is_yaml_name(entries[i].name))
            TRY(add_rule_file(load, entries[i].path));
    }
    if (depth == 0 && load->file_count == 0)
        return FAIL(load->error, BWKB_EINVAL, "%s: the folder has no .yaml or .yml file", path);
    return BWKB_OK;
}

static int32_t add_shipped_rules(struct rule_load *load)
{
    static const char *const beginnings[] = {"common", "plans", "tactics"};
    for (int32_t i = 0; i < COUNT_OF(beginnings); i++) {
        char prefix[64];
        snprintf(prefix, sizeof prefix, "%s%s", load->book->facts->shipped_in, beginnings[i]);
        for (const struct embedded_file *file = NULL; (file = embedded_next(prefix, file));)
            TRY(add_rule_text(load, file->path, file->text, file->length));
    }
    return BWKB_OK;
}

/* Compiles all files anew if reading went well, and then either keeps the load or forgets it. */
static int32_t finish_rule_load(struct rule_load *load, int32_t status)
{
    struct rulebook *book = load->book;
    struct compiled_rules rules = {0};
    if (status == BWKB_OK && !ARRAY_RESERVE(book->loads, book->loads.count + 1))
        status = FAIL_MEMORY(load->error);
    if (status == BWKB_OK)
        status = compile_rules(&rules, book, load->error);
    if (status != BWKB_OK) {
        while (book->files.count && book->files.at[book->files.count - 1].load == book->loads.count)
            book->files.count--;
        arena_free(&rules.arena);
        arena_free(&load->arena);
        return status;
    }
    arena_free(&book->rules.arena);
    book->rules = rules;
    book->hash = load->hash;
    book->loads.at[book->loads.count++] = load->arena;
    return BWKB_OK;
}

int32_t rulebook_open(struct rulebook *book, const struct facts *facts, bool with_shipped,
                      struct error *error)
{
    *book = (struct rulebook){.facts = facts};
    struct rule_load load = {.book = book, .hash = RULES_VERSION, .error = error};
    return finish_rule_load(&load, with_shipped ? add_shipped_rules(&load) : BWKB_OK);
}

int32_t rulebook_load(struct rulebook *book, const char *path, const char *text,
                      struct error *error)
{
    struct rule_load load = {.book = book, .hash = book->hash, .error = error};
    if (text)
        return finish_rule_load(&load, add_rule_text(&load, path, text, strlen(text)));
    if (file_is_folder(path))
        return finish_rule_load(&load, add_rule_folder(&load, path, 0));
    return finish_rule_load(&load, add_rule_file(&load, path));
}

void rulebook_free(struct rulebook *book)
{
    arena_free(&book->rules.arena);
    for (int32_t i = 0; i < book->loads.count; i++)
        arena_free(&book->loads.at[i]);
    free(book->loads.at);
    free(book->files.at);
}

int32_t rules_find(const struct compiled_rules *rules, int32_t kinds, const char *name)
{
    for (int32_t i = 0; i < rules->count; i++) {
        const bwkb_rule *about = &rules->at[i].about;
        if ((about->kind & kinds) && rule_names_alike(about->name, name))
            return i;
    }
    return NONE;
}

bool rule_names_alike(const char *a, const char *b)
{
    for (;; a++, b++) {
        a += strspn(a, " -_");
        b += strspn(b, " -_");
        bool is_letter = (*a | 0x20) >= 'a' && (*a | 0x20) <= 'z';
        if (is_letter ? (*a | 0x20) != (*b | 0x20) : *a != *b)
            return false;
        if (!*a)
            return true;
    }
}

int32_t rules_require(const struct compiled_rules *rules, int32_t rule, struct error *error)
{
    if (rule < 0 || rule >= rules->count)
        return FAIL(error, BWKB_ENOTFOUND, "there is no rule %d", (int)rule);
    return BWKB_OK;
}

int32_t rules_find_named(int32_t *out_rule, const struct compiled_rules *rules, int32_t kinds,
                         const char *name, struct error *error)
{
    struct suggestion suggestion = {.typed = name};
    int32_t found = rules_find(rules, kinds, name);
    for (int32_t i = 0; i < rules->count && found == NONE; i++) {
        const bwkb_rule *rule = &rules->at[i].about;
        if (rule->kind & kinds)
            suggestion_offer(&suggestion, rule->name, rule->name);
    }
    if (found == NONE)
        return FAIL(error, BWKB_ENOTFOUND, "no %s is named \"%.100s\"%s",
                    kinds == BWKB_PLAN     ? "plan"
                    : kinds == BWKB_TACTIC ? "tactic"
                                           : "rule",
                    name, suggestion_phrase(&suggestion));
    *out_rule = found;
    return BWKB_OK;
}
