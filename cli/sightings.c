#include "cli/sightings.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "cli/output.h"
#include "importers/alloc.h"

/* Late enough that no chain of requirements reaches back to the start. */
enum { UNTIMED_FRAME = 1000000 };

/* Takes a word that says a unit's state off the front of `*name`; false if there is none. */
static bool take_state(struct typed_sighting *sighting, const char **name)
{
    static const struct {
        const char *word;
        uint32_t flag;
    } states[] = {{"unfinished", BWKB_UNFINISHED},
                  {"cloaked", BWKB_CLOAKED},
                  {"burrowed", BWKB_BURROWED},
                  {"stimmed", BWKB_STIMMED},
                  {"lifted", BWKB_LIFTED},
                  {"hallucinated", BWKB_HALLUCINATION},
                  {"captured", 0}};
    const char *word = *name + strspn(*name, " ");
    size_t length = strcspn(word, " _-");
    for (size_t i = 0; word[length] && i < sizeof states / sizeof *states; i++) {
        if (length != strlen(states[i].word) || strncasecmp(word, states[i].word, length) != 0)
            continue;
        sighting->flags |= states[i].flag;
        sighting->captured |= !states[i].flag;
        *name = word + length + 1;
        return true;
    }
    return false;
}

static int32_t find_sighted_item(struct typed_sighting *sighting, bwkb *kb, const char *name)
{
    int32_t kinds = BWKB_UNIT | BWKB_TECH | BWKB_UPGRADE | BWKB_BULLET;
    int32_t status = BWKB_OK;
    bwkb_item_init(&sighting->item, sizeof sighting->item);
    while ((status = bwkb_item_find(&sighting->item, kb, kinds, name)) != BWKB_OK &&
           take_state(sighting, &name))
        kinds = BWKB_UNIT;
    return status;
}

static int read_sighting(struct typed_sighting *sighting, bwkb *kb, const char *argument)
{
    char *name = need(strdup(argument));
    char *time = strrchr(name, '@');
    if (time)
        *time++ = '\0';
    *sighting = (struct typed_sighting){.frame = BWKB_UNSET};
    bool valid = find_sighted_item(sighting, kb, name) == BWKB_OK &&
                 (!time || bwkb_time_parse(&sighting->frame, kb, time) == BWKB_OK);
    free(name);
    return valid ? EXIT_SUCCESS : fail_with(kb);
}

static int compare_frames(const void *a, const void *b)
{
    const struct typed_sighting *first = a, *second = b;
    if (first->frame != second->frame)
        return first->frame < second->frame ? -1 : 1;
    return first->item.type - second->item.type;
}

int sightings_read(struct sightings *out, bwkb *kb, const struct invocation *invocation, int first,
                   const struct sighting_options *options)
{
    *out = (struct sightings){.count = invocation->argument_count - first,
                              .frame = BWKB_UNSET,
                              .self_race = BWKB_UNKNOWN_RACE,
                              .enemy_race = BWKB_UNKNOWN_RACE};
    out->at = need(calloc((size_t)out->count + 1, sizeof *out->at));
    if ((options->at && bwkb_time_parse(&out->frame, kb, options->at) != BWKB_OK) ||
        (options->self_race &&
         bwkb_race_find(&out->self_race, kb, options->self_race) != BWKB_OK) ||
        (options->enemy_race &&
         bwkb_race_find(&out->enemy_race, kb, options->enemy_race) != BWKB_OK))
        return fail_usage(invocation, "%s", bwkb_error(kb));
    for (int i = 0; i < out->count; i++) {
        const char *argument = invocation->arguments[first + i];
        if (read_sighting(&out->at[i], kb, argument) != EXIT_SUCCESS)
            return EXIT_FAILURE;
        if (out->at[i].frame > out->frame && options->at)
            return fail_usage(invocation, "'%s' is later than --at", argument);
        out->frame = out->at[i].frame > out->frame ? out->at[i].frame : out->frame;
    }
    out->timed = out->frame != BWKB_UNSET;
    out->frame = out->timed ? out->frame : UNTIMED_FRAME;
    for (int i = 0; i < out->count; i++)
        out->at[i].frame = out->at[i].frame == BWKB_UNSET ? out->frame : out->at[i].frame;
    qsort(out->at, (size_t)out->count, sizeof *out->at, compare_frames);
    return EXIT_SUCCESS;
}

static int32_t see_theirs(bwkb_game *game, const struct typed_sighting *typed, int32_t id)
{
    const bwkb_item *item = &typed->item;
    if (item->kind == BWKB_TECH)
        return bwkb_see_tech(game, item->type);
    if (item->kind == BWKB_UPGRADE)
        return bwkb_see_upgrade(game, item->type, item->level);
    if (item->kind == BWKB_BULLET)
        return bwkb_see_bullet(game, item->type, BWKB_UNSET, BWKB_UNSET);
    bwkb_sighting sighting;
    bwkb_sighting_init(&sighting, sizeof sighting);
    sighting.id = id;
    sighting.type = item->type;
    sighting.flags = typed->flags;
    int32_t status = typed->captured ? bwkb_capture(game, id, item->type, BWKB_ENEMY) : BWKB_OK;
    return status == BWKB_OK ? bwkb_see(game, &sighting) : status;
}

/* A unit that is named twice is two. */
static int32_t set_ours(bwkb_game *game, const struct sightings *sightings, int last)
{
    const bwkb_item *item = &sightings->at[last].item;
    int32_t done = 0, under_way = 0;
    for (const struct typed_sighting *one = sightings->at; one <= sightings->at + last; one++) {
        if (one->item.kind != item->kind || one->item.type != item->type)
            continue;
        if (item->kind != BWKB_UNIT)
            done = one->item.level > done ? one->item.level : done;
        else
            ++*(one->flags & BWKB_UNFINISHED ? &under_way : &done);
    }
    return bwkb_set_own(game, item->kind, item->type, done, under_way);
}

static int32_t start_typed_game(bwkb_game **out, bwkb *kb, int32_t self_race, int32_t enemy_race)
{
    bwkb_start start;
    bwkb_start_init(&start, sizeof start);
    start.flags = BWKB_GAME_UNSAVED | BWKB_GAME_NO_HISTORY;
    start.self_race = self_race;
    start.enemy_race = enemy_race;
    return bwkb_game_start(out, kb, &start);
}

/* Refuses what no player of the race can come by, as when two races are named, and warns
 * of what is too early, as when minutes were meant and frames given. */
static int check_race(bwkb *kb, const struct sightings *sightings, int32_t race)
{
    bwkb_game *blank = NULL;
    int status = start_typed_game(&blank, kb, sightings->self_race, race) == BWKB_OK
                     ? EXIT_SUCCESS
                     : fail_with(kb);
    for (int i = 0; i < sightings->count && status == EXIT_SUCCESS; i++) {
        const bwkb_item *item = &sightings->at[i].item;
        bwkb_known known;
        bwkb_known_init(&known, sizeof known);
        if (bwkb_known_get(&known, blank, item->kind, item->type, item->level) != BWKB_OK)
            continue;
        bool unfinished = sightings->at[i].flags & BWKB_UNFINISHED;
        int32_t earliest = unfinished ? known.earliest_start : known.earliest_ready;
        if (earliest == BWKB_NEVER)
            status = fail("a %s player cannot have %s", bwkb_race_name(kb, race), item->name);
        else if (sightings->at[i].frame < earliest)
            fprintf(stderr, "bwkb: no melee game has %s at frame %d, or before %s\n", item->name,
                    (int)sightings->at[i].frame, clock_of(earliest).text);
    }
    bwkb_game_free(blank);
    return status;
}

int sightings_play(bwkb_game **out, bwkb *kb, const struct sightings *sightings, int32_t player)
{
    int32_t status = start_typed_game(out, kb, sightings->self_race, sightings->enemy_race);
    for (int i = 0; i < sightings->count && status == BWKB_OK; i++) {
        status = bwkb_frame_begin(*out, sightings->at[i].frame);
        if (status == BWKB_OK)
            status = player == BWKB_SELF ? set_ours(*out, sightings, i)
                                         : see_theirs(*out, &sightings->at[i], i + 1);
    }
    if (status != BWKB_OK || bwkb_frame_begin(*out, sightings->frame) != BWKB_OK)
        return fail_with(kb);
    return player == BWKB_SELF ? EXIT_SUCCESS : check_race(kb, sightings, bwkb_enemy_race(*out));
}
