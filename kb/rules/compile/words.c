/* Compiles the small parts of rules: names of things, groups, places, races and states. */
#include "rules/compile/compile.h"

#include <string.h>

#include "base/text.h"
#include "facts/distance.h"

enum { THINGS_ANY_KIND = BWKB_UNIT | BWKB_TECH | BWKB_UPGRADE, THINGS_SHORT_LIST = 4 };

static int32_t fail_on_form(struct compiler *compiler, const struct node *map,
                            const struct form *forms, int32_t count)
{
    enum { MOST_FORMS = 48 };
    const char *heads[MOST_FORMS + 1] = {NULL};
    for (int32_t i = 0; i < count; i++)
        heads[i] = forms[i].keys[0];
    if (map->count == 0)
        return NODE_FAIL(compiler->error, map, "expected a key such as \"%s\"", heads[0]);
    for (int32_t i = 0; i < map->count; i++) {
        struct suggestion suggestion = {.typed = map->keys[i]->text};
        for (int32_t j = 0; j < count; j++)
            suggestion_offer(&suggestion, heads[j], heads[j]);
        if (suggestion.best && strlen(suggestion.typed) > 2)
            return NODE_FAIL(compiler->error, map->keys[i], "unknown key \"%.80s\"%s",
                             suggestion.typed, suggestion_phrase(&suggestion));
    }
    (void)node_check_keys(map, heads, compiler->error);
    return BWKB_EINVAL;
}

int32_t compile_form(const struct form **out, struct compiler *compiler, const struct node *map,
                     const struct form *forms, int32_t count)
{
    TRY(node_expect(map, NODE_MAP, compiler->error));
    *out = NULL;
    for (int32_t i = 0; i < count; i++) {
        if (!node_get(map, forms[i].keys[0]))
            continue;
        if (*out)
            return NODE_FAIL(compiler->error, map,
                             "\"%s\" and \"%s\" do not go together; give each an entry in a list",
                             (*out)->keys[0], forms[i].keys[0]);
        *out = &forms[i];
    }
    if (!*out)
        return fail_on_form(compiler, map, forms, count);
    return node_check_keys(map, (*out)->keys, compiler->error);
}

struct things_draft {
    int32_t items[FACTS_MAX_ITEMS];
    uint8_t member[FACTS_MAX_ITEMS];
    int32_t count;
};

static void draft_add(struct things_draft *draft, int32_t item)
{
    if (!draft->member[item])
        draft->items[draft->count++] = item;
    draft->member[item] = 1;
}

static int32_t keep_draft(struct things *things, struct compiler *compiler,
                          const struct things_draft *draft, const struct node *node)
{
    int32_t *items = NULL;
    uint8_t *member = NULL;
    if (draft->count == 0)
        return NODE_FAIL(compiler->error, node, "this names no unit, tech or upgrade");
    COMPILER_NEW(compiler, items, draft->count);
    memcpy(items, draft->items, (size_t)draft->count * sizeof *items);
    if (draft->count > THINGS_SHORT_LIST) {
        COMPILER_NEW(compiler, member, compiler->facts->count);
        memcpy(member, draft->member, (size_t)compiler->facts->count);
    }
    *things = (struct things){{items, draft->count}, member, true, true};
    for (int32_t i = 0; i < draft->count; i++) {
        const struct item *item = &compiler->facts->items[items[i]];
        things->buildings = things->buildings && item_is(item, TRAIT_BUILDING);
        things->depots = things->depots && item_is(item, TRAIT_RESOURCE_DEPOT);
    }
    return BWKB_OK;
}

/* A misspelt group would otherwise get a unit's name as its suggestion. */
static int32_t find_thing(int32_t *item, struct compiler *compiler, int32_t kinds,
                          const struct node *name)
{
    int32_t status = facts_node_item(item, compiler->facts, kinds, name, compiler->error);
    if (status == BWKB_OK || strstr(compiler->error->message, "did you mean"))
        return status;
    struct suggestion suggestion = {.typed = name->text};
    for (int32_t i = 0; i < compiler->definitions.count; i++) {
        const struct definition *known = &compiler->definitions.at[i];
        if (known->kind != BWKB_TACTIC)
            suggestion_offer(&suggestion, known->name, known->name);
    }
    return FAIL(compiler->error, status, "%s%s", compiler->error->message,
                suggestion_phrase(&suggestion));
}

/* Groups are compiled first, so that only one draft is on the stack at a time. */
static int32_t compile_named_groups(struct compiler *compiler, const struct node *names)
{
    for (int32_t i = 0; i < node_length(names); i++) {
        const struct node *name = node_at(names, i);
        struct definition *group = compiler_find_exactly(compiler, RULE_GROUP, name->text);
        TRY(compiler_count_term(compiler, name));
        if (group)
            TRY(compiler_depend(compiler, group, name));
    }
    return BWKB_OK;
}

static int32_t draft_names(struct things_draft *draft, struct compiler *compiler, int32_t kinds,
                           const struct node *names)
{
    for (int32_t i = 0; i < node_length(names); i++) {
        const struct node *name = node_at(names, i);
        const struct definition *group = compiler_find_exactly(compiler, RULE_GROUP, name->text);
        int32_t item = NONE;
        if (!group) {
            TRY(find_thing(&item, compiler, kinds, name));
            draft_add(draft, item);
        }
        for (int32_t j = 0; group && j < group->group.items.count; j++) {
            item = group->group.items.at[j];
            if (compiler->facts->items[item].kind & kinds)
                draft_add(draft, item);
        }
    }
    return BWKB_OK;
}

/* Traits beside those of the facts, which follow from a unit's weapons. */
enum { TRAIT_HITS_GROUND = TRAIT_CAMPAIGN + 1, TRAIT_HITS_AIR };

static uint64_t traits_of(const struct item *item)
{
    return item->unit.traits | (uint64_t)(item->unit.ground_weapon != NONE) << TRAIT_HITS_GROUND |
           (uint64_t)(item->unit.air_weapon != NONE) << TRAIT_HITS_AIR;
}

static int32_t read_traits(uint64_t *traits, const struct node *names, struct error *error)
{
    static const char *const words[] = {"building",  "addon",           "flying_building",
                                        "flyer",     "worker",          "resource_depot",
                                        "refinery",  "detector",        "spellcaster",
                                        "organic",   "mechanical",      "burrowable",
                                        "cloakable", "permanent_cloak", "can_attack",
                                        "can_move",  "hits_ground",     "hits_air",
                                        NULL};
    static const int bits[] = {TRAIT_BUILDING,  TRAIT_ADDON,           TRAIT_FLYING_BUILDING,
                               TRAIT_FLYER,     TRAIT_WORKER,          TRAIT_RESOURCE_DEPOT,
                               TRAIT_REFINERY,  TRAIT_DETECTOR,        TRAIT_SPELLCASTER,
                               TRAIT_ORGANIC,   TRAIT_MECHANICAL,      TRAIT_BURROWABLE,
                               TRAIT_CLOAKABLE, TRAIT_PERMANENT_CLOAK, TRAIT_CAN_ATTACK,
                               TRAIT_CAN_MOVE,  TRAIT_HITS_GROUND,     TRAIT_HITS_AIR};
    for (int32_t i = 0; i < node_length(names); i++) {
        int32_t word = 0;
        TRY(node_word(&word, node_at(names, i), words, error));
        *traits |= (uint64_t)1 << bits[word];
    }
    return BWKB_OK;
}

/* `group` is NULL for a plain list of names. */
static int32_t select_things(struct things *things, struct compiler *compiler, int32_t kinds,
                             const struct node *names, const struct node *group)
{
    const struct facts *facts = compiler->facts;
    struct things_draft draft;
    uint64_t with = 0;
    uint64_t without = 1U << TRAIT_CAMPAIGN | 1U << TRAIT_NEUTRAL | 1U << TRAIT_SPELL;
    draft.count = 0;
    memset(draft.member, 0, (size_t)facts->count);
    TRY(read_traits(&with, node_get(group, "with"), compiler->error));
    TRY(read_traits(&without, node_get(group, "without"), compiler->error));
    TRY(draft_names(&draft, compiler, kinds, node_get(group, "except")));
    int32_t excepted = draft.count; /* They stay members for now, so that nothing adds them. */
    TRY(draft_names(&draft, compiler, kinds, names));
    for (int32_t item = 0; with && item < facts->unit_count; item++) {
        uint64_t traits = traits_of(&facts->items[item]);
        if ((traits & with) == with && !(traits & without & ~with))
            draft_add(&draft, item);
    }
    for (int32_t i = 0; i < excepted; i++)
        draft.member[draft.items[i]] = 0;
    draft.count -= excepted;
    memmove(draft.items, draft.items + excepted, (size_t)draft.count * sizeof *draft.items);
    return keep_draft(things, compiler, &draft, group ? group : names);
}

int32_t compile_things(struct things *things, struct compiler *compiler, int32_t kinds,
                       const struct node *node)
{
    if (!node)
        return BWKB_OK;
    TRY(compile_named_groups(compiler, node));
    return select_things(things, compiler, kinds, node, NULL);
}

int32_t compile_group(struct things *things, struct compiler *compiler, const struct node *node)
{
    static const char *const keys[] = {"name", "about", "of", "with", "without", "except", NULL};
    TRY(node_check_keys(node, keys, compiler->error));
    if (node_get(node, "without") && !node_get(node, "with"))
        return NODE_FAIL(compiler->error, node, "\"without\" narrows \"with\", which is missing");
    TRY(compile_named_groups(compiler, node_get(node, "of")));
    TRY(compile_named_groups(compiler, node_get(node, "except")));
    return select_things(things, compiler, THINGS_ANY_KIND, node_get(node, "of"), node);
}

int32_t compile_check_race(const struct things *things, struct compiler *compiler, bool ours,
                           const struct node *node)
{
    const struct facts *facts = compiler->facts;
    const bwkb_rule *rule =
        &compiler->rules->at[compiler->open[compiler->open_count - 1]->rule].about;
    uint32_t races = ours ? rule->self_races : rule->enemy_races;
    bool fits = !races || !things->items.count || (races >> BWKB_RANDOM & 1U);
    for (int32_t i = 0; !fits && i < things->items.count; i++) {
        int32_t race = facts->items[things->items.at[i]].race;
        fits = !facts_is_race(facts, race) || (races >> race & 1U);
    }
    if (fits)
        return BWKB_OK;
    return NODE_FAIL(compiler->error, node, "%s is not of the rule's %s",
                     facts->items[things->items.at[0]].name, ours ? "self_race" : "enemy_race");
}

int32_t compile_subject(struct subject *subject, struct compiler *compiler,
                        const struct node *things, const struct node *map)
{
    struct error *error = compiler->error;
    const struct node *places = node_get(map, "in");
    const struct node *within = node_get(map, "within");
    subject->count = 1;
    TRY(compile_things(&subject->things, compiler, places ? BWKB_UNIT : THINGS_ANY_KIND, things));
    TRY(compile_check_race(&subject->things, compiler, node_get(map, "own") != NULL, things));
    TRY(node_int(&subject->count, node_get(map, "count"), 1, RULES_MAX_COUNT, error));
    for (int32_t i = 0; i < node_length(places); i++) {
        int32_t place = 0;
        TRY(node_word(&place, node_at(places, i), place_names(), error));
        subject->places |= 1U << place;
    }
    TRY(node_int(&subject->within, within, 1, MAP_MAX_TILES, error));
    subject->within *= TILE_PIXELS;
    if (subject->places)
        compiler_tracks(compiler, &subject->things);
    TRY(node_bool(&subject->no_others, node_get(map, "no_others"), error));
    if (subject->no_others && !subject->things.buildings)
        return NODE_FAIL(error, things, "\"no_others\" is for buildings");
    bool at_bases = subject->places && !(subject->places >> (PLACE_EXPANSION + 1));
    if (within && (!at_bases || !subject->things.buildings))
        return NODE_FAIL(error, within,
                         "\"within\" is for buildings around a base, such as \"in: our_natural\"");
    return BWKB_OK;
}

int32_t node_wall(enum place *place, int32_t *item, const struct facts *facts,
                  const struct node *where, const struct node *map, struct error *error)
{
    static const char *const bases[] = {"enemy_main", "enemy_natural", NULL};
    const struct node *against = NULL;
    int32_t word = 0;
    TRY(node_word(&word, where, bases, error));
    *place = word ? PLACE_ENEMY_NATURAL : PLACE_ENEMY_MAIN;
    TRY(node_require(&against, map, "against", error));
    TRY(facts_node_item(item, facts, BWKB_UNIT, against, error));
    const struct item *type = &facts->items[*item];
    if (item_is(type, TRAIT_FLYER) || item_is(type, TRAIT_BUILDING))
        return NODE_FAIL(error, against, "a wall stops only units that walk, not %s", type->name);
    return BWKB_OK;
}

int32_t node_races(uint32_t *races, const struct facts *facts, const struct node *node,
                   struct error *error)
{
    for (int32_t i = 0; i < node_length(node); i++) {
        const struct node *name = node_at(node, i);
        int32_t race = 0;
        TRY(node_expect(name, NODE_TEXT, error));
        if (facts_find_race(&race, facts, name->text, error) != BWKB_OK)
            return NODE_FAIL(error, name, "%s", error->message);
        *races |= 1U << race;
    }
    return BWKB_OK;
}

int32_t node_share(double *share, const struct node *node, struct error *error)
{
    TRY(node_real(share, node, error));
    if (node && !(*share >= 0 && *share <= 1))
        return NODE_FAIL(error, node, "expected a number from 0 to 1, not %.80s", node->text);
    return BWKB_OK;
}

const char *const *place_names(void)
{
    static const char *const names[] = {
        "our_main",  "our_natural",      "our_bases", "enemy_main", "enemy_natural", "island",
        "expansion", "our_mineral_line", "near_us",   "our_half",   "enemy_half",    "proxy",
        NULL};
    return names;
}
