/* Reads the `inference` section of the facts. */
#include "infer/tree.h"

enum {
    EXCEPTION_KINDS = BWKB_UNIT | BWKB_TECH | BWKB_UPGRADE,
    MAX_SLACK = 100000,
    MAX_AT_ONCE = 100,
    MAX_BOOST = 1000,
    MAX_WEIGHT = 1000
};

/* How a unit comes from another, or changes its form. */
static int32_t read_unit_origin(struct tech_tree *tree, struct tree_node *unit,
                                const struct node *entry, struct error *error)
{
    const struct facts *facts = tree->facts;
    const struct node *form_of = node_get(entry, "form_of");
    const struct node *morph_of = form_of ? form_of : node_get(entry, "morph_of");
    unit->morphed |= morph_of != NULL;
    unit->stands_in |= form_of != NULL;
    unit->is_free |= form_of != NULL;
    TRY(facts_node_item(&unit->source, facts, BWKB_UNIT, morph_of, error));
    TRY(node_bool(&unit->stands_in, node_get(entry, "stands_in"), error));
    TRY(node_bool(&unit->is_free, node_get(entry, "free"), error));
    TRY(node_bool(&unit->made_directly, node_get(entry, "made_directly"), error));
    TRY(node_bool(&unit->only_made_directly, node_get(entry, "only_made_directly"), error));
    unit->made_directly |= unit->only_made_directly;
    TRY(node_bool(&unit->shows_when_done, node_get(entry, "shows_when_done"), error));
    TRY(node_int(&unit->makes_in, node_get(entry, "makes_in"), 1, MAX_SLACK, error));
    TRY(facts_node_items(&unit->sources, &tree->arena, facts, BWKB_UNIT,
                         node_get(entry, "made_from_any"), error));
    if (unit->stands_in && !unit->morphed)
        return NODE_FAIL(error, entry, "stands_in needs morph_of, to say what it stands in for");
    if ((unit->made_directly || unit->makes_in) && !tree_is_form(unit))
        return NODE_FAIL(error, entry, "made_directly and makes_in need form_of");
    if (unit->sources.count && unit->morphed)
        return NODE_FAIL(error, entry, "made_from_any cannot go with morph_of or form_of");
    unit->source = unit->sources.count ? NONE : unit->source;
    return BWKB_OK;
}

static int32_t read_unit_exception(struct tech_tree *tree, struct tree_node *unit,
                                   const struct node *entry, struct error *error)
{
    static const char *const keys[] = {"morph_of",
                                       "stands_in",
                                       "free",
                                       "done_at_start",
                                       "capturable",
                                       "ownerless",
                                       "needs",
                                       "shows",
                                       "brings",
                                       "energy_upgrade",
                                       "taken_from",
                                       "free_twin",
                                       "new_id_after",
                                       "form_of",
                                       "made_directly",
                                       "made_from_any",
                                       "makes_in",
                                       "at_once",
                                       "only_made_directly",
                                       "shows_when_done",
                                       "starts_at_full_hp",
                                       "salvageable",
                                       NULL};
    const struct facts *facts = tree->facts;
    TRY(node_check_keys(entry, keys, error));
    TRY(read_unit_origin(tree, unit, entry, error));
    TRY(node_int(&unit->at_once, node_get(entry, "at_once"), 1, MAX_AT_ONCE, error));
    TRY(node_bool(&unit->done_at_start, node_get(entry, "done_at_start"), error));
    TRY(node_bool(&unit->starts_at_full_hp, node_get(entry, "starts_at_full_hp"), error));
    TRY(node_bool(&unit->salvageable, node_get(entry, "salvageable"), error));
    TRY(node_bool(&unit->capturable, node_get(entry, "capturable"), error));
    TRY(node_bool(&unit->ownerless, node_get(entry, "ownerless"), error));
    TRY(node_bool(&unit->free_twin, node_get(entry, "free_twin"), error));
    TRY(facts_node_item(&unit->new_id_after, facts, BWKB_UNIT, node_get(entry, "new_id_after"),
                        error));
    TRY(facts_node_items(&unit->needs, &tree->arena, facts, EXCEPTION_KINDS,
                         node_get(entry, "needs"), error));
    TRY(facts_node_items(&unit->shows, &tree->arena, facts, EXCEPTION_KINDS,
                         node_get(entry, "shows"), error));
    TRY(facts_node_items(&unit->brings, &tree->arena, facts, EXCEPTION_KINDS,
                         node_get(entry, "brings"), error));
    TRY(facts_node_item(&unit->energy_upgrade, facts, BWKB_UPGRADE,
                        node_get(entry, "energy_upgrade"), error));
    return facts_node_item(&unit->taken_from, facts, BWKB_UNIT, node_get(entry, "taken_from"),
                           error);
}

static int32_t read_tech_exception(struct tech_tree *tree, struct tree_node *tech,
                                   const struct node *entry, struct error *error)
{
    static const char *const keys[] = {"needs", NULL};
    TRY(node_check_keys(entry, keys, error));
    return facts_node_items(&tech->needs, &tree->arena, tree->facts, EXCEPTION_KINDS,
                            node_get(entry, "needs"), error);
}

/* Reads a map from the names of units, techs or bullets to their exceptions. */
static int32_t read_exception_map(struct tech_tree *tree, int32_t kind, const struct node *map,
                                  struct error *error)
{
    if (!map)
        return BWKB_OK;
    TRY(node_expect(map, NODE_MAP, error));
    for (int32_t i = 0; i < map->count; i++) {
        int32_t item = NONE;
        TRY(facts_node_item(&item, tree->facts, kind, map->keys[i], error));
        struct tree_node *node = &tree->nodes[item];
        if (kind == BWKB_UNIT)
            TRY(read_unit_exception(tree, node, map->values[i], error));
        else if (kind == BWKB_TECH)
            TRY(read_tech_exception(tree, node, map->values[i], error));
        else
            TRY(facts_node_items(&node->sources, &tree->arena, tree->facts, EXCEPTION_KINDS,
                                 map->values[i], error));
    }
    return BWKB_OK;
}

static int32_t read_state_flag(uint32_t *flag, const char **name, const struct node *node,
                               struct error *error)
{
    static const char *const words[] = {"cloaked", "burrowed", "stimmed", "lifted", NULL};
    static const uint32_t flags[] = {BWKB_CLOAKED, BWKB_BURROWED, BWKB_STIMMED, BWKB_LIFTED};
    int32_t word = 0;
    TRY(node_word(&word, node, words, error));
    *flag = node ? flags[word] : 0;
    if (name)
        *name = words[word];
    return BWKB_OK;
}

static int32_t read_state_rule(struct tech_tree *tree, struct state_rule *rule,
                               const struct node *entry, struct error *error)
{
    static const char *const keys[] = {"state",  "unless", "owner", "units",
                                       "except", "shows",  NULL};
    const struct facts *facts = tree->facts;
    const struct node *state = NULL;
    const struct node *shows = NULL;
    const struct node *owner = node_get(entry, "owner");
    TRY(node_check_keys(entry, keys, error));
    TRY(node_require(&state, entry, "state", error));
    TRY(node_require(&shows, entry, "shows", error));
    TRY(read_state_flag(&rule->flag, &rule->word, state, error));
    TRY(read_state_flag(&rule->unless, NULL, node_get(entry, "unless"), error));
    rule->owner = NONE;
    if (owner)
        TRY(facts_node_race(&rule->owner, facts, owner, error));
    TRY(facts_node_items(&rule->units, &tree->arena, facts, BWKB_UNIT, node_get(entry, "units"),
                         error));
    TRY(facts_node_items(&rule->except, &tree->arena, facts, BWKB_UNIT, node_get(entry, "except"),
                         error));
    return facts_node_item(&rule->shows, facts, EXCEPTION_KINDS, shows, error);
}

static int32_t read_state_rules(struct tech_tree *tree, const struct node *list,
                                struct error *error)
{
    tree->state_count = node_length(list);
    tree->states = arena_alloc(&tree->arena, (size_t)tree->state_count + 1, sizeof *tree->states);
    if (!tree->states)
        return FAIL_MEMORY(error);
    for (int32_t i = 0; i < tree->state_count; i++)
        TRY(read_state_rule(tree, &tree->states[i], node_at(list, i), error));
    return BWKB_OK;
}

static int32_t read_income_row(struct tech_tree *tree, const struct node *row, struct error *error)
{
    /* The weights come first, in the order of their terms. */
    static const char *const keys[] = {"frames", "late_frames", "expansion_frames", "spent", "race",
                                       "of",     NULL};
    static const char *const resources[] = {"minerals", "gas", NULL};
    const struct node *value = NULL;
    int32_t race = 0;
    int32_t resource = 0;
    TRY(node_check_keys(row, keys, error));
    TRY(node_require(&value, row, "race", error));
    TRY(facts_node_race(&race, tree->facts, value, error));
    TRY(node_require(&value, row, "of", error));
    TRY(node_word(&resource, value, resources, error));
    for (int32_t term = 0; term < INCOME_TERMS; term++) {
        double *weight = &tree->income_weights[race][resource][term];
        TRY(node_real(weight, node_get(row, keys[term]), error));
        if (!(*weight >= 0 && *weight <= MAX_WEIGHT))
            return NODE_FAIL(error, row, "%s must be from 0 to %d", keys[term], MAX_WEIGHT);
    }
    return BWKB_OK;
}

static int32_t read_work_boost(struct tech_tree *tree, const struct node *map, struct error *error)
{
    static const char *const keys[] = {"race", "percent", NULL};
    const struct node *race = NULL;
    if (!map)
        return BWKB_OK;
    TRY(node_check_keys(map, keys, error));
    TRY(node_require(&race, map, "race", error));
    TRY(facts_node_race(&tree->boost_race, tree->facts, race, error));
    return node_int(&tree->boost_percent, node_get(map, "percent"), 0, MAX_BOOST, error);
}

int32_t tech_tree_read_exceptions(struct tech_tree *tree, struct error *error)
{
    static const char *const keys[] = {
        "power",      "capture",       "copy",         "hit_point_clock", "never_paused",
        "slack",      "units",         "states",       "bullets",         "techs",
        "head_start", "cancel_refund", "income",       "income_grows_at", "mining",
        "copy_delay", "copies",        "capture_ends", "boost",           NULL};
    const struct facts *facts = tree->facts;
    const struct node *section = facts_section(facts, "inference");
    if (!section)
        return BWKB_OK;
    TRY(node_check_keys(section, keys, error));
    TRY(facts_node_item(&tree->power, facts, BWKB_UNIT, node_get(section, "power"), error));
    TRY(facts_node_item(&tree->capture, facts, BWKB_TECH, node_get(section, "capture"), error));
    TRY(facts_node_item(&tree->copy, facts, BWKB_TECH | BWKB_UNIT, node_get(section, "copy"),
                        error));
    TRY(facts_node_items(&tree->copies, &tree->arena, facts, BWKB_UNIT, node_get(section, "copies"),
                         error));
    if (tree->copies.count && tree->copy == NONE)
        return NODE_FAIL(error, section, "copies needs copy, to say what makes them");
    TRY(node_bool(&tree->capture_ends, node_get(section, "capture_ends"), error));
    TRY(read_work_boost(tree, node_get(section, "boost"), error));
    TRY(node_bool(&tree->hit_point_clock, node_get(section, "hit_point_clock"), error));
    TRY(node_int(&tree->slack, node_get(section, "slack"), 0, MAX_SLACK, error));
    TRY(node_int(&tree->copy_delay, node_get(section, "copy_delay"), 0, MAX_SLACK, error));
    TRY(mining_load(&tree->mining, &tree->arena, facts, error));
    TRY(node_int(&tree->head_start, node_get(section, "head_start"), 0, MAX_SLACK, error));
    TRY(node_int(&tree->cancel_refund, node_get(section, "cancel_refund"), 0, 100, error));
    const struct node *never_paused = node_get(section, "never_paused");
    for (int32_t i = 0; i < node_length(never_paused); i++) {
        int32_t race = 0;
        TRY(facts_node_race(&race, facts, node_at(never_paused, i), error));
        tree->never_paused[race] = true;
    }
    TRY(facts_node_frame(&tree->income_grows_at, facts, node_get(section, "income_grows_at"),
                         error));
    for (int32_t i = 0; i < node_length(node_get(section, "income")); i++)
        TRY(read_income_row(tree, node_at(node_get(section, "income"), i), error));
    TRY(read_exception_map(tree, BWKB_UNIT, node_get(section, "units"), error));
    TRY(read_exception_map(tree, BWKB_TECH, node_get(section, "techs"), error));
    TRY(read_exception_map(tree, BWKB_BULLET, node_get(section, "bullets"), error));
    return read_state_rules(tree, node_get(section, "states"), error);
}
