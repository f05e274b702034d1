/* What other tests rely on in generated games. */
#include "generator/generator.h"
#include "support/engine.h"
#include "support/test.h"

enum { GAMES = 40 };

static struct generated game_of(bwkb *kb, uint64_t seed, double scouting, int32_t frames)
{
    struct generator *generator = generator_new(kb);
    struct recipe recipe = recipe_of(seed);
    struct generated game;
    recipe.style = seed % 2 ? WILD_STYLE : NULL;
    recipe.scouting = scouting;
    recipe.frames = frames;
    assert_true(generate_game(&game, generator, &recipe));
    generator_free(generator);
    return game;
}

static bool same_event(const bwkb_event *a, const bwkb_event *b)
{
    return a->frame == b->frame && a->what == b->what && a->id == b->id && a->type == b->type &&
           a->x == b->x && a->hp == b->hp && a->flags == b->flags && a->amount == b->amount;
}

static void a_shorter_game_is_the_start_of_a_longer_one(void **state)
{
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        struct generated longer = game_of(*state, seed, 0.5, 12000);
        struct generated shorter = game_of(*state, seed, 0.5, 7000);
        assert_true(shorter.events.count < longer.events.count);
        for (int32_t i = 0; i < shorter.events.count; i++)
            assert_true(same_event(&shorter.events.at[i], &longer.events.at[i]));
        generated_free(&longer);
        generated_free(&shorter);
    }
}

static void more_scouting_only_adds_sightings(void **state)
{
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        struct generated less = game_of(*state, seed, 0.2, 0);
        struct generated more = game_of(*state, seed, 0.6, 0);
        assert_int_equal(less.truths.count, more.truths.count);
        for (int32_t i = 0, at = 0; i < less.events.count; i++) {
            if (less.events.at[i].what != BWKB_EVENT_SEE)
                continue;
            while (at < more.events.count && !same_event(&less.events.at[i], &more.events.at[at]))
                at++;
            assert_true(at < more.events.count);
        }
        generated_free(&less);
        generated_free(&more);
    }
}

static bool stood_at(const struct generated *game, const struct item *item, int32_t frame)
{
    for (int32_t i = 0; i < game->truths.count; i++) {
        const struct truth *truth = &game->truths.at[i];
        if (truth->kind == item->kind && truth->type == item->id && truth->done <= frame &&
            truth->ended >= frame)
            return true;
    }
    return false;
}

static void what_is_bought_has_its_requirements_and_takes_its_time(void **state)
{
    bwkb *kb = *state;
    const struct item *items = kb->facts->items;
    const char *instant = "Protoss_Archon Protoss_Dark_Archon Terran_Siege_Tank_Siege_Mode";
    for (uint64_t seed = 0; seed < GAMES; seed++) {
        struct generated game = game_of(kb, seed, 0, 0);
        for (int32_t i = 0; i < game.truths.count; i++) {
            const struct truth *truth = &game.truths.at[i];
            const struct item *item =
                &items[facts_item(kb->facts, truth->kind, truth->type) + truth->level - 1];
            if (truth->captured || truth->started == 0 || item->minerals <= 1 ||
                item->maker == NONE || strstr(instant, item->name))
                continue;
            assert_true(truth->done - truth->started >= item->frames);
            assert_true(stood_at(&game, &items[item->maker], truth->started));
            for (int32_t n = 0; n < item->needs.count; n++)
                assert_true(stood_at(&game, &items[item->needs.at[n]], truth->started));
        }
        generated_free(&game);
    }
}

static void every_style_plays_and_no_other_race_has_it(void **state)
{
    bwkb *kb = *state;
    struct generator *generator = generator_new(kb);
    for (const struct style *style = generator_styles; style->name; style++) {
        struct recipe recipe = recipe_of(1);
        struct generated game;
        recipe.style = style->name;
        recipe.race_hidden = true;
        assert_true(generate_game(&game, generator, &recipe));
        bwkb_game *played = generated_play(kb, &game, BWKB_NEVER);
        assert_non_null(played);
        assert_int_equal(bwkb_enemy_race(played), style->race);
        bwkb_game_free(played);
        generated_free(&game);
        recipe.enemy_race = (style->race + 1) % 3;
        assert_false(generate_game(&game, generator, &recipe));
    }
    generator_free(generator);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_shorter_game_is_the_start_of_a_longer_one),
        cmocka_unit_test(more_scouting_only_adds_sightings),
        cmocka_unit_test(what_is_bought_has_its_requirements_and_takes_its_time),
        cmocka_unit_test(every_style_plays_and_no_other_race_has_it)};
    return cmocka_run_group_tests(tests, open_test_kb, close_test_kb);
}
