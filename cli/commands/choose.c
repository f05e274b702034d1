#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "cli/answer.h"
#include "cli/estimate_json.h"

static struct {
    char *self, *opponent, *decision, *options, *priors, *self_race, *enemy_race, *map, *seed;
    int games_left, greedy;
} given = {.games_left = BWKB_UNSET};

static const struct poptOption own_options[] = {
    {"self", 0, POPT_ARG_STRING, &given.self, 0, "the bot that chooses", "NAME"},
    {"opponent", 0, POPT_ARG_STRING, &given.opponent, 0, "whom it plays", "NAME"},
    {"decision", 0, POPT_ARG_STRING, &given.decision, 0, "what to decide (default: opening)",
     "NAME"},
    {"options", 0, POPT_ARG_STRING, &given.options, 0, "what to choose from", "A,B,..."},
    {"priors", 0, POPT_ARG_STRING, &given.priors, 0,
     "the win rate that you expect of each option, from 0 to 1; an empty one is none", "P,Q,..."},
    {"self-race", 0, POPT_ARG_STRING, &given.self_race, 0, "default: as in their last game",
     "RACE"},
    {"enemy-race", 0, POPT_ARG_STRING, &given.enemy_race, 0, "default: as in their last game",
     "RACE"},
    {"map", 0, POPT_ARG_STRING, &given.map, 0, "the map's name", "NAME"},
    {"games-left", 0, POPT_ARG_INT, &given.games_left, 0,
     "games against this opponent after this one (default: 30)", "N"},
    {"greedy", 0, POPT_ARG_NONE, &given.greedy, 0, "do not explore", NULL},
    {"seed", 0, POPT_ARG_STRING, &given.seed, 0, "makes the choice repeatable", "N"},
    POPT_TABLEEND};

/* Cuts `text` at its commas, and drops the spaces around each part. Gives the number of parts,
 * which is BWKB_MAX_OPTIONS + 1 if there are too many. */
static int32_t split_list(const char *parts[BWKB_MAX_OPTIONS + 1], char *text)
{
    int32_t count = 0;
    while (text && count <= BWKB_MAX_OPTIONS) {
        char *part = text + strspn(text, " "), *end = part + strcspn(part, ",");
        text = *end ? end + 1 : NULL;
        while (end > part && end[-1] == ' ')
            end--;
        *end = '\0';
        parts[count++] = part;
    }
    return count;
}

static bool read_priors(double *priors, int32_t count)
{
    const char *parts[BWKB_MAX_OPTIONS + 1];
    if (split_list(parts, given.priors) != count)
        return false;
    for (int32_t i = 0; i < count; i++) {
        char *end = NULL;
        priors[i] = strtod(parts[i], &end);
        if (*end || !(priors[i] >= 0 && priors[i] <= 1))
            return false;
        priors[i] = *parts[i] ? priors[i] : BWKB_UNSET;
    }
    return true;
}

static bool read_seed(uint64_t *seed)
{
    char *end = NULL;
    errno = 0;
    *seed = strtoull(given.seed, &end, 10);
    *seed = *seed ? *seed : UINT64_MAX; /* To the library, 0 means a fresh one. */
    return errno == 0 && end != given.seed && !*end;
}

static void print_choice(const json_t *answer)
{
    static const struct column columns[] = {
        {"option", "option", CELL_TEXT},        {"games", "games", CELL_NUMBER},
        {"wins", "wins", CELL_NUMBER},          {"crashes", "crashes", CELL_NUMBER},
        {"expected", "win_rate", CELL_PERCENT}, {"low", "low", CELL_PERCENT},
        {"high", "high", CELL_PERCENT},         {0}};
    print_heading("%s against %s: %s", text_in(answer, "decision"), text_in(answer, "opponent"),
                  text_in(answer, "choice"));
    const json_t *options = json_object_get(answer, "options");
    print_table(options, columns);
    json_int_t games = 0;
    for (size_t i = 0; i < json_array_size(options); i++)
        games += integer_in(json_array_get(options, i), "games");
    if (games == 0)
        print_heading(
            "No game of these two with these options is stored. Names must match exactly.");
}

static void answer_choice(const struct invocation *invocation, bwkb_game *game,
                          const bwkb_decision *decision, int32_t index)
{
    json_t *options = json_estimates(game, decision->options);
    json_t *answer = json_pack("{so so so so}", "choice", json_text(decision->options[index]),
                               "decision", json_text(decision->name), "opponent",
                               json_text(given.opponent), "options", options);
    answer_with(invocation, answer, print_choice);
}

static int choose_in(bwkb *kb, const struct invocation *invocation, bwkb_start *start,
                     const bwkb_decision *decision)
{
    if ((given.self_race && bwkb_race_find(&start->self_race, kb, given.self_race) != BWKB_OK) ||
        (given.enemy_race && bwkb_race_find(&start->enemy_race, kb, given.enemy_race) != BWKB_OK))
        return fail_usage(invocation, "%s", bwkb_error(kb));
    bwkb_game *game = NULL;
    if (bwkb_game_start(&game, kb, start) != BWKB_OK)
        return fail_with(kb);
    int32_t index = 0, status = bwkb_choose_with(&index, game, decision);
    if (status == BWKB_OK)
        answer_choice(invocation, game, decision, index);
    bwkb_game_free(game);
    if (status == BWKB_EINVAL)
        return fail_usage(invocation, "%s", bwkb_error(kb));
    return status == BWKB_OK ? EXIT_SUCCESS : fail_with(kb);
}

static int run_choose(const struct invocation *invocation)
{
    const char *missing = !given.self       ? "--self NAME"
                          : !given.opponent ? "--opponent NAME"
                          : !given.options  ? "--options A,B,..."
                                            : NULL;
    if (missing)
        return fail_usage(invocation, "%s is missing", missing);
    const char *options[BWKB_MAX_OPTIONS + 1];
    double priors[BWKB_MAX_OPTIONS + 1];
    bwkb_decision decision;
    bwkb_decision_init(&decision, sizeof decision);
    decision.name = given.decision ? given.decision : decision.name;
    decision.flags = given.greedy ? BWKB_CHOOSE_GREEDY : 0;
    decision.games_left = given.games_left;
    decision.options = options;
    decision.option_count = split_list(options, given.options);
    decision.priors = given.priors ? priors : NULL;
    if (given.priors && !read_priors(priors, decision.option_count))
        return fail_usage(invocation, "--priors takes a number from 0 to 1 for each option");
    bwkb_start start;
    bwkb_start_init(&start, sizeof start);
    start.flags = BWKB_GAME_UNSAVED;
    start.self = given.self;
    start.enemy = given.opponent;
    start.map = given.map;
    if (given.seed && !read_seed(&start.seed))
        return fail_usage(invocation, "--seed takes a whole number, not \"%s\"", given.seed);
    bwkb *kb = open_kb(invocation, BWKB_OPEN_READ_ONLY);
    if (!kb)
        return EXIT_FAILURE;
    int status = choose_in(kb, invocation, &start, &decision);
    bwkb_close(kb);
    return status;
}

const struct command choose_command = {
    .name = "choose",
    .summary = "pick an opening, or another option, against an opponent",
    .examples = "bwkb choose --db bot.db --self MyBot --opponent Skynet --options 9pool,12hatch\n"
                "bwkb choose --db bot.db --self MyBot --opponent Skynet --options 9pool,12hatch "
                "--map Python --games-left 3 --seed 7 --json",
    .shared = NEEDS_DB | TAKES_FACTS | TAKES_FILTERS | WORKS_WITHOUT_GAMES,
    .options = own_options,
    .run = run_choose};
