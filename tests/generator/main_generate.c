/* Writes generated games as traces. */
#include <errno.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "generator/generator.h"

enum { EXIT_USAGE = 2, SECONDS_APART = 3600 };

static const char usage[] =
    "Usage: generate [OPTION...]\n"
    "Writes generated games as traces, to standard output or one file each.\n"
    "  --out FOLDER       an existing folder, for generated-SEED.jsonl\n"
    "  --seed N           of the first game; the next gets N+1 (1)\n"
    "  --count N          games (1)\n"
    "  --self NAME        (MyBot)\n"
    "  --enemy NAME       (Generated)\n"
    "  --self-race RACE   (by the seed)\n"
    "  --enemy-race RACE  (by the style or the seed)\n"
    "  --hide-race        the start calls the enemy Random\n"
    "  --style NAME       the enemy's build (by the seed)\n"
    "  --opening NAME     recorded as our choice\n"
    "  --result RESULT    win, loss, draw or none (by the seed)\n"
    "  --time SECONDS     Unix time of the first game; the others follow hourly (1767225600)\n"
    "  --frames N         the length, in frames or m:ss (by the seed)\n"
    "  --scouting SHARE   from 0 for nothing to 1 for all (0.35)\n"
    "  --map NAME         (Generated)\n"
    "  --version NAME     of our bot\n"
    "  --truth            print what the enemy really started, and no trace\n"
    "Styles:";

struct request {
    struct recipe recipe;
    int64_t count, time;
    const char *out, *self, *enemy, *map, *version, *opening;
    int32_t result; /* BWKB_UNSET lets the seed pick */
    bool truth;
};

static int print_usage(FILE *to, int status)
{
    fputs(usage, to);
    for (const struct style *style = generator_styles; style->name; style++)
        fprintf(to, " %s", style->name);
    fputs(" " WILD_STYLE "\n", to);
    return status;
}

static bool read_number(int64_t *out, const char *text)
{
    char *end = NULL;
    *out = strtoll(text, &end, 10);
    return end != text && !*end && *out >= 0 && *out < INT64_MAX / 2;
}

static bool read_race(int32_t *out, bwkb *kb, const char *text)
{
    return bwkb_race_find(out, kb, text) == BWKB_OK && *out <= BWKB_RANDOM;
}

static bool read_result(int32_t *out, const char *text)
{
    static const char *const results[] = {"none", "win", "loss", "draw"};
    for (*out = 0; *out < COUNT_OF(results) && strcmp(results[*out], text) != 0;)
        ++*out;
    return *out < COUNT_OF(results);
}

static bool read_option(struct request *request, bwkb *kb, int option, const char *text)
{
    struct recipe *recipe = &request->recipe;
    int64_t seed = 0;
    char *end = NULL;
    switch (option) {
    case 'o':
        request->out = text;
        return true;
    case 'S':
        request->self = text;
        return true;
    case 'E':
        request->enemy = text;
        return true;
    case 'V':
        request->version = text;
        return true;
    case 'm':
        request->map = text;
        return true;
    case 'O':
        request->opening = text;
        return true;
    case 'y':
        recipe->style = text;
        return true;
    case 'H':
        recipe->race_hidden = true;
        return true;
    case 'T':
        request->truth = true;
        return true;
    case 'c':
        return read_number(&request->count, text);
    case 't':
        return read_number(&request->time, text);
    case 'r':
        return read_race(&recipe->self_race, kb, text);
    case 'R':
        return read_race(&recipe->enemy_race, kb, text);
    case 'w':
        return read_result(&request->result, text);
    case 'f':
        return bwkb_time_parse(&recipe->frames, kb, text) == BWKB_OK;
    case 's':
        if (!read_number(&seed, text))
            return false;
        recipe->seed = (uint64_t)seed;
        return true;
    case 'v':
        recipe->scouting = strtod(text, &end);
        return end != text && !*end && recipe->scouting >= 0 && recipe->scouting <= 1;
    default:
        return false;
    }
}

static void print_truth(bwkb *kb, const struct generated *game)
{
    printf("# %s\nstarted\tdone\tended\tid\tname\tlevel\n", game->style);
    for (int32_t i = 0; i < game->truths.count; i++) {
        const struct truth *truth = &game->truths.at[i];
        printf("%d\t%d\t%d\t%d\t%s\t%d%s\n", (int)truth->started,
               truth->done == BWKB_NEVER ? -1 : (int)truth->done,
               truth->ended == BWKB_NEVER ? -1 : (int)truth->ended, (int)truth->id,
               bwkb_name(kb, truth->kind, truth->type), (int)truth->level,
               truth->captured ? "\tcaptured" : "");
    }
}

static bool add_opening(struct generated *game, const char *opening)
{
    if (!ARRAY_RESERVE(game->events, game->events.count + 1))
        return false;
    bwkb_event *first = game->events.at;
    memmove(first + 1, first, (size_t)game->events.count++ * sizeof *first);
    bwkb_event_init(first, sizeof *first);
    first->what = BWKB_EVENT_CHOICE;
    first->frame = 0;
    first->name = "opening";
    first->option = opening;
    return true;
}

static bool write_text(const struct request *request, const char *text)
{
    char path[4096] = "standard output";
    if (request->out)
        snprintf(path, sizeof path, "%s/generated-%06lu.jsonl", request->out,
                 (unsigned long)request->recipe.seed);
    FILE *file = request->out ? fopen(path, "wb") : stdout;
    bool written = file && fputs(text, file) >= 0;
    if (file && (request->out ? fclose(file) : fflush(file)) == 0 && written)
        return true;
    fprintf(stderr, "generate: %s: %s\n", path, strerror(errno));
    return false;
}

static bool write_game(const struct request *request, bwkb *kb, struct generated *game)
{
    game->start.self = request->self;
    game->start.enemy = request->enemy;
    game->start.map = request->map;
    game->start.version = request->version;
    game->start.time = request->time;
    int32_t by_seed = game->start.seed & 1 ? BWKB_WIN : BWKB_LOSS;
    const char *text = NULL;
    if ((!request->opening || add_opening(game, request->opening)) &&
        bwkb_trace_format(&text, kb, &game->start, game->events.at, game->events.count,
                          game->last_frame,
                          request->result == BWKB_UNSET ? by_seed : request->result) == BWKB_OK)
        return write_text(request, text);
    fprintf(stderr, "generate: %s\n", bwkb_error(kb));
    return false;
}

static int write_games(struct request request, bwkb *kb)
{
    struct generator *generator = generator_new(kb);
    int status = EXIT_SUCCESS;
    for (int64_t i = 0; i < request.count && status == EXIT_SUCCESS; i++) {
        struct generated game;
        if (!generate_game(&game, generator, &request.recipe)) {
            fprintf(stderr, "generate: that race has no style '%s'\n", request.recipe.style);
            status = EXIT_USAGE;
            break;
        }
        if (request.truth)
            print_truth(kb, &game);
        else if (!write_game(&request, kb, &game))
            status = EXIT_FAILURE;
        generated_free(&game);
        request.recipe.seed++;
        request.time += SECONDS_APART;
    }
    generator_free(generator);
    return status;
}

static int run(int argc, char **argv, bwkb *kb)
{
    static const struct option options[] = {{"out", 1, NULL, 'o'},
                                            {"seed", 1, NULL, 's'},
                                            {"count", 1, NULL, 'c'},
                                            {"self", 1, NULL, 'S'},
                                            {"enemy", 1, NULL, 'E'},
                                            {"self-race", 1, NULL, 'r'},
                                            {"enemy-race", 1, NULL, 'R'},
                                            {"hide-race", 0, NULL, 'H'},
                                            {"style", 1, NULL, 'y'},
                                            {"opening", 1, NULL, 'O'},
                                            {"result", 1, NULL, 'w'},
                                            {"time", 1, NULL, 't'},
                                            {"frames", 1, NULL, 'f'},
                                            {"scouting", 1, NULL, 'v'},
                                            {"map", 1, NULL, 'm'},
                                            {"version", 1, NULL, 'V'},
                                            {"truth", 0, NULL, 'T'},
                                            {"help", 0, NULL, 'h'},
                                            {NULL, 0, NULL, 0}};
    struct request request = {.recipe = recipe_of(1),
                              .count = 1,
                              .time = 1767225600,
                              .self = "MyBot",
                              .enemy = "Generated",
                              .map = "Generated",
                              .result = BWKB_UNSET};
    int index = 0;
    for (int option = 0; (option = getopt_long(argc, argv, "", options, &index)) != -1;) {
        if (option == 'h' || option == '?')
            return option == 'h' ? print_usage(stdout, EXIT_SUCCESS) : EXIT_USAGE;
        if (!read_option(&request, kb, option, optarg)) {
            fprintf(stderr, "generate: '%s' is no value for --%s\n", optarg, options[index].name);
            return EXIT_USAGE;
        }
    }
    if (optind < argc)
        return print_usage(stderr, EXIT_USAGE);
    if (request.count > 1 && !request.out && !request.truth) {
        fputs("generate: several games need --out\n", stderr);
        return EXIT_USAGE;
    }
    return write_games(request, kb);
}

int main(int argc, char **argv)
{
    bwkb *kb = NULL;
    int status = EXIT_FAILURE;
    if (bwkb_open(&kb, NULL) == BWKB_OK)
        status = run(argc, argv, kb);
    else
        fprintf(stderr, "generate: %s\n", bwkb_error(kb));
    bwkb_close(kb);
    return status;
}
