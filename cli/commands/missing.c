#include <stdio.h>
#include <stdlib.h>

#include "cli/answer.h"
#include "cli/sightings.h"
#include "importers/trace.h"

static struct sighting_options given;
static char *trace_path;
static int ours;

static const struct poptOption options[] = {
    {"own", 0, POPT_ARG_NONE, &ours, 0, "ask for us, who have the NAMEs, and not for the enemy",
     NULL},
    {"trace", 0, POPT_ARG_STRING, &trace_path, 0, "go by a trace, and not by NAMEs", "FILE"},
    {"at", 0, POPT_ARG_STRING, &given.at, 0,
     "the present, as a frame or m:ss (default: the last time given)", "TIME"},
    {"enemy-race", 0, POPT_ARG_STRING, &given.enemy_race, 0,
     "default: as the sightings or the goal show", "RACE"},
    {"self-race", 0, POPT_ARG_STRING, &given.self_race, 0, "default: with --own the goal's",
     "RACE"},
    POPT_TABLEEND};

static json_t *describe_step(bwkb *kb, const bwkb_step *step)
{
    return json_pack("{so ss si si sb si si si si}", "name",
                     json_text(bwkb_name(kb, step->kind, step->type)), "kind",
                     bwkb_kind_name(step->kind), "level", step->level, "count", step->count,
                     "under_way", step->under_way, "minerals", step->minerals, "gas", step->gas,
                     "start_in", step->start_in, "ready_in", step->ready_in);
}

static json_t *describe_missing(bwkb *kb, bwkb_game *game, const bwkb_item *goal, bool timed)
{
    json_t *steps = json_array();
    bwkb_step step;
    bwkb_step_init(&step, sizeof step);
    json_int_t minerals = 0, gas = 0;
    for (int32_t i = 0; bwkb_missing_at(&step, game, i) == BWKB_OK; i++) {
        json_array_append_new(steps, describe_step(kb, &step));
        minerals += step.minerals;
        gas += step.gas;
    }
    bwkb_known known;
    bwkb_known_init(&known, sizeof known);
    bwkb_known_get(&known, game, goal->kind, goal->type, goal->level);
    int32_t frame = bwkb_game_frame(game);
    return json_pack("{so si ss so so sI sI si so so}", "goal", json_text(goal->name), "level",
                     goal->level, "player", ours ? "self" : "enemy", "frame",
                     json_optional(timed ? frame : BWKB_UNSET), "steps", steps, "minerals",
                     minerals, "gas", gas, "ready_in", step.ready_in, "ready_at",
                     json_optional(timed ? frame + step.ready_in : BWKB_UNSET), "earliest_ready",
                     json_optional(ours ? BWKB_UNSET : known.earliest_ready));
}

static void print_missing(const json_t *missing)
{
    const char *goal = text_in(missing, "goal");
    char level[24] = "";
    if (integer_in(missing, "level") > 1)
        snprintf(level, sizeof level, " %lld", integer_in(missing, "level"));
    const char *level_title = *level ? "level" : NULL;
    const struct column columns[] = {{"step", "name", CELL_TEXT},
                                     {"count", "count", CELL_NUMBER},
                                     {"minerals", "minerals", CELL_NUMBER},
                                     {"gas", "gas", CELL_NUMBER},
                                     {"start in", "start_in", CELL_TIME},
                                     {"ready in", "ready_in", CELL_TIME},
                                     {level_title, level_title ? "level" : NULL, CELL_NUMBER},
                                     {0}};
    const json_t *steps = json_object_get(missing, "steps");
    const json_t *ready_at = json_object_get(missing, "ready_at");
    const json_t *earliest = json_object_get(missing, "earliest_ready");
    if (json_array_size(steps) == 0) {
        print_heading("%s %s%s.", ours ? "We have" : "The enemy has", goal, level);
        return;
    }
    print_heading("What %s for %s%s", ours ? "we lack" : "the enemy is not known to have", goal,
                  level);
    print_table(steps, columns);
    printf("\nIn all: %lld minerals, %lld gas and %s.\n", integer_in(missing, "minerals"),
           integer_in(missing, "gas"), clock_of(integer_in(missing, "ready_in")).text);
    if (json_is_integer(ready_at))
        printf("%s at about %s.\n", ours ? "Ready" : "If no step is hidden, it can be ready",
               clock_of(json_integer_value(ready_at)).text);
    if (json_is_integer(earliest))
        printf("Whatever is hidden, not ready before %s.\n",
               clock_of(json_integer_value(earliest)).text);
}

static int play_trace(bwkb_game **game, bwkb *kb, int32_t frame)
{
    struct input *input = input_open(trace_path);
    *game = trace_play(kb, input, frame, BWKB_GAME_NO_HISTORY);
    int status = *game ? EXIT_SUCCESS : fail("%s", input_error(input));
    input_close(input);
    return status;
}

static int answer(const struct invocation *invocation, bwkb *kb, struct sightings *sightings,
                  bwkb_game **game)
{
    int32_t player = ours ? BWKB_SELF : BWKB_ENEMY, count = 0;
    bwkb_item goal;
    bwkb_item_init(&goal, sizeof goal);
    if (bwkb_item_find(&goal, kb, BWKB_UNIT | BWKB_TECH | BWKB_UPGRADE, invocation->arguments[0]) !=
        BWKB_OK)
        return fail_with(kb);
    if (!ours && !given.enemy_race && sightings->count == 0)
        sightings->enemy_race = goal.race;
    int status = trace_path ? play_trace(game, kb, given.at ? sightings->frame : BWKB_NEVER)
                            : sightings_play(game, kb, sightings, player);
    if (status != EXIT_SUCCESS)
        return status;
    if (bwkb_missing(&count, *game, player, goal.kind, goal.type, goal.level) != BWKB_OK)
        return fail_with(kb);
    json_t *missing = describe_missing(kb, *game, &goal, sightings->timed || trace_path);
    return answer_with(invocation, missing, print_missing);
}

static int run(const struct invocation *invocation)
{
    if (trace_path && (invocation->argument_count > 1 || given.self_race || given.enemy_race))
        return fail_usage(invocation, "--trace gives the sightings and the races itself");
    bwkb *kb = open_kb(invocation, BWKB_OPEN_NO_RULES);
    if (!kb)
        return EXIT_FAILURE;
    struct sightings sightings;
    bwkb_game *game = NULL;
    int status = sightings_read(&sightings, kb, invocation, 1, &given);
    if (status == EXIT_SUCCESS)
        status = answer(invocation, kb, &sightings, &game);
    free(sightings.at);
    bwkb_game_free(game);
    bwkb_close(kb);
    return status;
}

const struct command missing_command = {
    .name = "missing",
    .arguments = "GOAL [NAME[@TIME]...]",
    .summary = "show what a player lacks for a goal, with cost and time",
    .examples = "bwkb missing 'dark templar' 'gateway@2:00' 'unfinished core@2:30'\n"
                "bwkb missing lurker --own pool extractor 'unfinished lair'\n"
                "bwkb missing observer --trace game.jsonl --at 4:00 --json",
    .shared = TAKES_FACTS,
    .least = 1,
    .most = ANY_NUMBER,
    .options = options,
    .run = run};
