#include "cli/answer.h"
#include "cli/knowledge.h"
#include "cli/played_game.h"

static int analyze(const struct invocation *invocation, bwkb *kb, bwkb_game *game)
{
    return answer_with(invocation, knowledge_of(kb, game), print_knowledge);
}

static int run(const struct invocation *invocation)
{
    return with_played_game(invocation, invocation->arguments[0], analyze);
}

const struct command analyze_command = {
    .name = "analyze",
    .arguments = "[TRACE]",
    .summary = "play a trace or a replay, and show what is known, recognised and advised",
    .examples = "bwkb analyze game.jsonl\n"
                "bwkb analyze game.jsonl --db bot.db --at 4:00\n"
                "bwkb analyze game.jsonl --json\n"
                "bwkb analyze game.rep --self MyBot\n"
                "bwkb analyze --db bot.db --game 3fa9",
    .shared = TAKES_DB | TAKES_RULES | TAKES_FACTS | TAKES_FILTERS,
    .most = 1,
    .options = played_game_options,
    .run = run};
