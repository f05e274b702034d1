#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/answer.h"
#include "cli/knowledge.h"
#include "cli/sightings.h"

static struct sighting_options given;

static const struct poptOption options[] = {
    {"at", 0, POPT_ARG_STRING, &given.at, 0,
     "when the names without @TIME were seen, as a frame or m:ss", "TIME"},
    {"enemy-race", 0, POPT_ARG_STRING, &given.enemy_race, 0, "default: as the sightings show",
     "RACE"},
    {"self-race", 0, POPT_ARG_STRING, &given.self_race, 0,
     "our race, which tells whose a spell can be (default: unknown)", "RACE"},
    POPT_TABLEEND};

static bool follows_from(const bwkb_known *known, const bwkb_known *parent)
{
    return known->depth > 0 && known->because_kind == parent->kind &&
           known->because_type == parent->type && known->because_level == parent->level;
}

struct tree {
    bwkb *kb;
    bwkb_game *game;
    const json_t *rows; /* as `analyze` gives them, in the order of bwkb_known_at() */
    json_t *known;
    bool timed;
};

static void forget_times(json_t *row)
{
    const char *reason = text_in(row, "reason");
    const char *time = strrchr(reason, ' ');
    if (time && time - reason >= 3 && strncmp(time - 3, " at", 3) == 0)
        json_object_set_new(row, "reason", json_stringn(reason, (size_t)(time - 3 - reason)));
    json_object_set_new(row, "started_by", json_null());
    json_object_set_new(row, "done_by", json_null());
    json_object_set_new(row, "first_seen", json_null());
}

/* Adds what follows from `parent` or, without one, the sightings or the starting units. */
static void add_branches(const struct tree *tree, const bwkb_known *parent, bool starting)
{
    bwkb_known known;
    bwkb_known_init(&known, sizeof known);
    for (int32_t i = 0; bwkb_known_at(&known, tree->game, i) == BWKB_OK; i++) {
        if (parent ? !follows_from(&known, parent)
                   : known.depth > 0 || (known.link == BWKB_LINK_START) != starting)
            continue;
        json_t *row = json_array_get(tree->rows, (size_t)i);
        json_object_set_new(row, "depth", json_integer(known.depth));
        json_object_set_new(row, "link", json_string(bwkb_link_name(known.link)));
        json_object_set_new(row, "because",
                            json_text(bwkb_name(tree->kb, known.because_kind, known.because_type)));
        if (!tree->timed)
            forget_times(row);
        json_array_append(tree->known, row);
        add_branches(tree, &known, false);
    }
}

/* The tree shows the rest of each chain, so a line gives only its first link. */
static json_t *line_of(const json_t *row)
{
    const char *name = text_in(row, "name");
    const char *reason = text_in(row, "reason");
    int indent = 2 * (int)integer_in(row, "depth");
    int level = (int)integer_in(row, "level");
    return json_pack("{so sO sO ss#}", "name",
                     level > 1 ? json_sprintf("%*s%s %d", indent, "", name, level)
                               : json_sprintf("%*s%s", indent, "", name),
                     "status", json_object_get(row, "status"), "started_by",
                     json_object_get(row, "started_by"), "reason", reason,
                     (int)strcspn(reason, ";"));
}

static void print_tree(const json_t *answer)
{
    static const struct column timed[] = {{"name", "name", CELL_TEXT},
                                          {"status", "status", CELL_TEXT},
                                          {"started by", "started_by", CELL_TIME},
                                          {"why", "reason", CELL_TEXT},
                                          {0}};
    const struct column untimed[] = {timed[0], timed[1], timed[3], {0}};
    const json_t *known = json_object_get(answer, "known");
    if (json_array_size(known) == 0) {
        puts("Nothing follows: that is nobody's, or any race's, or may be ours (see --self-race).");
        return;
    }
    json_t *lines = json_array();
    for (size_t i = 0; i < json_array_size(known); i++)
        json_array_append_new(lines, line_of(json_array_get(known, i)));
    print_heading("What the enemy (%s) must have had", text_in(answer, "enemy_race"));
    print_table(lines, json_is_null(json_object_get(answer, "frame")) ? untimed : timed);
    json_decref(lines);
}

static void answer(const struct invocation *invocation, bwkb *kb, bwkb_game *game, bool timed)
{
    json_t *knowledge = knowledge_of(kb, game);
    const char *race = bwkb_race_name(kb, bwkb_enemy_race(game));
    const struct tree tree = {kb, game, json_object_get(knowledge, "known"), json_array(), timed};
    add_branches(&tree, NULL, false);
    add_branches(&tree, NULL, true);
    json_t *whole =
        json_pack("{so so so}", "frame", json_optional(timed ? bwkb_game_frame(game) : BWKB_UNSET),
                  "enemy_race", json_text(race), "known", tree.known);
    answer_with(invocation, whole, print_tree);
    json_decref(knowledge);
}

static int run(const struct invocation *invocation)
{
    bwkb *kb = open_kb(invocation, BWKB_OPEN_NO_RULES);
    if (!kb)
        return EXIT_FAILURE;
    struct sightings sightings;
    bwkb_game *game = NULL;
    int status = sightings_read(&sightings, kb, invocation, 0, &given);
    if (status == EXIT_SUCCESS)
        status = sightings_play(&game, kb, &sightings, BWKB_ENEMY);
    if (status == EXIT_SUCCESS)
        answer(invocation, kb, game, sightings.timed);
    free(sightings.at);
    bwkb_game_free(game);
    bwkb_close(kb);
    return status;
}

const struct command infer_command = {
    .name = "infer",
    .arguments = "NAME[@TIME]...",
    .summary = "show what sightings prove, as a tree with reasons",
    .examples = "bwkb infer dragoon\n"
                "bwkb infer 'dark templar@5:40' 'unfinished forge@5:00'\n"
                "bwkb infer 'cloaked wraith' 'Terran Ship Weapons 2' --at 14:00\n"
                "bwkb infer 'captured lurker' --json",
    .shared = TAKES_FACTS,
    .least = 1,
    .most = ANY_NUMBER,
    .options = options,
    .run = run};
