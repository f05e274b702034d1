/* Builds the tech tree from the facts. */
#include "infer/tree.h"

#include <stdlib.h>

enum { MAX_TREE_DEPTH = 100 };

static void set_node_defaults(struct tech_tree *tree, int32_t index)
{
    const struct item *item = &tree->facts->items[index];
    bool has_race = facts_is_race(tree->facts, item->race) && !item_is(item, TRAIT_CAMPAIGN);
    bool in_tree = index < tree->facts->tree_count;
    tree->nodes[index] = (struct tree_node){
        .race = has_race && in_tree ? item->race : NONE,
        .source = item_is(item, TRAIT_CAMPAIGN) ? NONE : item->maker,
        .quick_maker = NONE,
        .at_once = 1,
        .next_form = NONE,
        .sole_user = NONE,
        .merges_into = NONE,
        .energy_upgrade = NONE,
        .taken_from = NONE,
        .new_id_after = NONE,
        .is_free = item->kind == BWKB_TECH && item->maker == NONE,
        .worker = item_is(item, TRAIT_WORKER) ||
                  (has_race && tree->facts->races[item->race].worker == index),
        .capturable = item->kind == BWKB_UNIT && !item_is(item, TRAIT_BUILDING) &&
                      !item_is(item, TRAIT_SPELL),
    };
}

static int32_t find_sole_user(const struct tech_tree *tree, const struct item *tech)
{
    int32_t sole = NONE;
    for (int32_t i = 0; i < tech->users.count; i++) {
        int32_t user = tech->users.at[i];
        if (item_is(&tree->facts->items[user], TRAIT_CAMPAIGN))
            continue;
        user = tree_is_form(&tree->nodes[user]) ? tree->nodes[user].source : user;
        if (sole != NONE && sole != user)
            return NONE;
        sole = user;
    }
    return sole;
}

static void add_requirement(struct tree_node *node, int32_t item, int32_t link)
{
    if (item != NONE)
        node->requirements[node->requirement_count++] = (struct requirement){item, link};
}

static void add_requirements(const struct tech_tree *tree, int32_t index)
{
    const struct item *item = &tree->facts->items[index];
    struct tree_node *node = &tree->nodes[index];
    add_requirement(node, node->source, node->morphed ? BWKB_LINK_BECOMES : BWKB_LINK_MAKES);
    /* A change of mode takes nothing but its source and what the exceptions say. */
    for (int32_t i = 0; !tree_is_form(node) && i < item->needs.count; i++)
        add_requirement(node, item->needs.at[i], BWKB_LINK_REQUIRED);
    for (int32_t i = 0; i < node->needs.count; i++)
        add_requirement(node, node->needs.at[i], BWKB_LINK_REQUIRED);
    if (node->is_free)
        add_requirement(node, node->sole_user, BWKB_LINK_REQUIRED);
    if (item->level > 1)
        add_requirement(node, index - 1, BWKB_LINK_LEVEL);
    if (item_is(item, TRAIT_REQUIRES_PSI))
        add_requirement(node, tree->power, BWKB_LINK_POWER);
    if (node->gas > 0 && node->race != NONE)
        add_requirement(node, tree->facts->races[node->race].refinery, BWKB_LINK_GAS);
}

static void find_least_frames(const struct tech_tree *tree, int32_t index)
{
    const struct item *items = tree->facts->items;
    struct tree_node *node = &tree->nodes[index];
    bool is_buildings_job = node->source != NONE && item_is(&items[node->source], TRAIT_BUILDING) &&
                            !item_is(&items[index], TRAIT_BUILDING);
    int32_t boost = is_buildings_job && node->race == tree->boost_race ? tree->boost_percent : 0;
    int32_t frames = node->only_made_directly ? items[node->source].frames : node->frames;
    node->least_frames = node->usual_frames =
        node->done_at_start ? 0 : frames * 100 / (100 + boost);
    for (int32_t form = 0;
         is_buildings_job && items[index].kind == BWKB_UNIT && form < tree->facts->unit_count;
         form++) {
        const struct tree_node *maker = &tree->nodes[form];
        if (maker->source == node->source && maker->makes_in &&
            maker->makes_in < node->least_frames) {
            node->quick_maker = form;
            node->least_frames = maker->makes_in;
        }
    }
}

static bool link_tree_node(struct tech_tree *tree, int32_t index)
{
    enum { OTHER_REQUIREMENTS = 5 };
    const struct item *item = &tree->facts->items[index];
    struct tree_node *node = &tree->nodes[index];
    node->minerals = node->is_free ? 0 : item->minerals;
    node->gas = node->is_free ? 0 : item->gas;
    node->frames = node->is_free ? 0 : item->frames;
    find_least_frames(tree, index);
    if (item->kind == BWKB_TECH)
        node->sole_user = find_sole_user(tree, item);
    if (tree_is_form(node) && !tree_is_form(&tree->nodes[node->source])) {
        node->next_form = tree->nodes[node->source].next_form;
        tree->nodes[node->source].next_form = index;
    }
    if (node->morphed && !node->stands_in)
        tree->nodes[node->source].used_up = true;
    if (node->morphed && item->maker_count > 1)
        tree->nodes[node->source].merges_into = index;
    size_t room = (size_t)item->needs.count + (size_t)node->needs.count + OTHER_REQUIREMENTS;
    node->requirements = arena_alloc(&tree->arena, room, sizeof *node->requirements);
    if (!node->requirements)
        return false;
    if (!item_is(item, TRAIT_CAMPAIGN))
        add_requirements(tree, index);
    node->scenery = item_is(item, TRAIT_NEUTRAL) && node->requirement_count == 0;
    return true;
}

struct tree_sort {
    struct tech_tree *tree;
    int32_t sorted;
    enum { SORT_WAITING, SORT_OPEN, SORT_PLACED } * marks;
    struct error *error;
};

/* All that the item can be made from or by must have its own earliest frames. */
static void find_earliest_frames(struct tree_node *nodes, int32_t index)
{
    struct tree_node *node = &nodes[index];
    int32_t first_source = node->sources.count ? BWKB_NEVER : 0;
    for (int32_t i = 0; i < node->sources.count; i++)
        first_source = min32(first_source, nodes[node->sources.at[i]].earliest_ready);
    int32_t start = first_source;
    for (int32_t i = 0; i < node->requirement_count; i++) {
        const struct tree_node *required = &nodes[node->requirements[i].item];
        bool is_itself = node->made_directly && node->requirements[i].link == BWKB_LINK_BECOMES;
        start = max32(start, is_itself ? required->earliest_start : required->earliest_ready);
    }
    int32_t ready = start + node->usual_frames;
    if (node->quick_maker != NONE)
        ready = min32(ready,
                      max32(start, nodes[node->quick_maker].earliest_ready) + node->least_frames);
    if (node->made_directly)
        ready = max32(ready, nodes[node->source].earliest_ready);
    node->earliest_start = start;
    node->earliest_ready = node->start_count ? 0 : ready;
}

/* Workers and depots require each other, so the links to starting workers are left out. */
static int32_t place_after_requirements(struct tree_sort *sort, int32_t index, int32_t depth)
{
    struct tree_node *nodes = sort->tree->nodes;
    struct tree_node *node = &nodes[index];
    const char *name = sort->tree->facts->items[index].name;
    if (sort->marks[index] == SORT_PLACED)
        return BWKB_OK;
    if (sort->marks[index] == SORT_OPEN)
        return FAIL(sort->error, BWKB_EINVAL, "in the facts, %s requires itself", name);
    if (depth > MAX_TREE_DEPTH)
        return FAIL(sort->error, BWKB_ELIMIT,
                    "in the facts, the chain to %s is longer than the limit of %d", name,
                    MAX_TREE_DEPTH);
    sort->marks[index] = SORT_OPEN;
    for (int32_t i = 0; i < node->requirement_count; i++) {
        const struct tree_node *required = &nodes[node->requirements[i].item];
        if (!(required->worker && required->start_count) || node->morphed)
            TRY(place_after_requirements(sort, node->requirements[i].item, depth + 1));
        node->race = node->race == NONE ? required->race : node->race;
    }
    for (int32_t i = 0; i < node->sources.count; i++)
        TRY(place_after_requirements(sort, node->sources.at[i], depth + 1));
    if (node->quick_maker != NONE)
        TRY(place_after_requirements(sort, node->quick_maker, depth + 1));
    find_earliest_frames(nodes, index);
    sort->marks[index] = SORT_PLACED;
    sort->tree->order[sort->sorted++] = index;
    return BWKB_OK;
}

static int32_t race_of_all(const struct tech_tree *tree, struct item_list items)
{
    int32_t race = items.count ? tree->nodes[items.at[0]].race : NONE;
    for (int32_t i = 1; i < items.count; i++)
        race = tree->nodes[items.at[i]].race == race ? race : NONE;
    return race;
}

static int32_t sort_tree(struct tech_tree *tree, struct error *error)
{
    const struct facts *facts = tree->facts;
    struct tree_sort sort = {.tree = tree, .error = error};
    sort.marks = arena_alloc(&tree->arena, (size_t)facts->count + 1, sizeof *sort.marks);
    tree->order = arena_alloc(&tree->arena, (size_t)facts->count + 1, sizeof *tree->order);
    if (!sort.marks || !tree->order)
        return FAIL_MEMORY(error);
    for (int32_t i = 0; i < facts->tree_count; i++)
        TRY(place_after_requirements(&sort, i, 0));
    for (int32_t i = 0; i < facts->unit_count; i++) {
        int32_t types = 1;
        for (int32_t type = i; tree->nodes[type].morphed; type = tree->nodes[type].source)
            types++;
        tree->longest_morph = max32(tree->longest_morph, types);
    }
    for (int32_t i = facts->tree_count; i < facts->count; i++)
        tree->nodes[i].race = race_of_all(tree, tree->nodes[i].sources);
    return BWKB_OK;
}

int32_t tech_tree_load(struct tech_tree **out, const struct facts *facts, struct error *error)
{
    struct tech_tree *tree = *out = calloc(1, sizeof *tree);
    if (!tree)
        return FAIL_MEMORY(error);
    tree->facts = facts;
    tree->power = tree->capture = tree->copy = tree->boost_race = NONE;
    tree->nodes = arena_alloc(&tree->arena, (size_t)facts->count + 1, sizeof *tree->nodes);
    if (!tree->nodes)
        return FAIL_MEMORY(error);
    for (int32_t i = 0; i < facts->count; i++)
        set_node_defaults(tree, i);
    for (int32_t race = 0; race < FACTS_RACES; race++) {
        struct item_list start = facts->races[race].start;
        for (int32_t i = 0; i < start.count; i++)
            tree->nodes[start.at[i]].start_count += tree->nodes[start.at[i]].race == race;
    }
    TRY(tech_tree_read_exceptions(tree, error));
    for (int32_t i = 0; i < facts->tree_count; i++) {
        if (!link_tree_node(tree, i))
            return FAIL_MEMORY(error);
    }
    return sort_tree(tree, error);
}

int32_t tech_tree_type_after_capture(const struct tech_tree *tree, int32_t item)
{
    for (int32_t i = 0; !tree->nodes[item].capturable && i < tree->facts->unit_count; i++) {
        if (tree->nodes[i].taken_from == item)
            return i;
    }
    return item;
}

void tech_tree_free(struct tech_tree *tree)
{
    if (tree)
        arena_free(&tree->arena);
    free(tree);
}
