#include "infer/scene.h"

int32_t open_facts(bwkb **kb, const char *path)
{
    bwkb_config config;
    bwkb_config_init(&config, sizeof config);
    config.facts_path = path;
    return bwkb_open_with(kb, &config);
}

int open_sc2_kb(void **state)
{
    bwkb *kb = NULL;
    int32_t status = open_facts(&kb, "sc2");
    if (status != BWKB_OK)
        print_error("%s\n", bwkb_error(kb));
    *state = kb;
    return status;
}

static int32_t number_under(const struct node *map, const char *key, int32_t otherwise)
{
    struct error error;
    assert_int_equal(node_int(&otherwise, node_get(map, key), 0, INT32_MAX, &error), BWKB_OK);
    return otherwise;
}

static uint32_t flags_of(const struct node *event)
{
    static const struct {
        const char *key;
        bool sets;
        uint32_t flag;
    } keys[] = {{"completed", false, BWKB_UNFINISHED},
                {"detected", false, BWKB_UNDETECTED},
                {"cloaked", true, BWKB_CLOAKED},
                {"burrowed", true, BWKB_BURROWED},
                {"stimmed", true, BWKB_STIMMED},
                {"hallucination", true, BWKB_HALLUCINATION},
                {"maybe_hallucination", true, BWKB_MAYBE_HALLUCINATION}};
    uint32_t flags = 0;
    for (int32_t i = 0; i < COUNT_OF(keys); i++) {
        struct error error;
        bool value = !keys[i].sets;
        assert_int_equal(node_bool(&value, node_get(event, keys[i].key), &error), BWKB_OK);
        flags |= value == keys[i].sets ? keys[i].flag : 0;
    }
    return flags;
}

void feed_node(bwkb *kb, bwkb_game *game, const struct node *node)
{
    enum { TREE = BWKB_UNIT | BWKB_TECH | BWKB_UPGRADE };
    static const char *const words[] = {"see",    "hide",    "destroy", "capture", "tech",
                                        "bullet", "upgrade", "order",   "own",     NULL};
    static const int32_t kinds[] = {BWKB_UNIT,    0,    0,   BWKB_UNIT, BWKB_TECH, BWKB_BULLET,
                                    BWKB_UPGRADE, TREE, TREE};
    struct error error;
    int32_t word = 0;
    assert_int_equal(node_word(&word, node_get(node, "event"), words, &error), BWKB_OK);
    bwkb_event event;
    bwkb_event_init(&event, sizeof event);
    event.what = strcmp(words[word], "own") == 0 ? BWKB_EVENT_OWN : BWKB_EVENT_SEE + word;
    event.frame = number_under(node, "frame", BWKB_UNSET);
    event.id = number_under(node, "id", BWKB_UNSET);
    event.hp = number_under(node, "hp", BWKB_UNSET);
    event.energy = number_under(node, "energy", BWKB_UNSET);
    event.amount = number_under(node, "level", number_under(node, "done", BWKB_UNSET));
    event.extra = number_under(node, "under_way", BWKB_UNSET);
    event.flags = flags_of(node);
    if (node_get(node, "by"))
        event.amount = strcmp(node_get(node, "by")->text, "self") == 0 ? BWKB_SELF : BWKB_ENEMY;
    if (kinds[word]) {
        const struct node *name = node_get(node, kinds[word] == BWKB_UNIT ? "type" : "name");
        bwkb_item item;
        bwkb_item_init(&item, sizeof item);
        assert_ok(kb, bwkb_item_find(&item, kb, kinds[word], name->text));
        event.kind = item.kind;
        event.type = item.type;
    }
    assert_ok(kb, bwkb_feed(game, &event));
}

void feed_events(bwkb *kb, bwkb_game *game, const char *yaml)
{
    struct arena arena = {0};
    struct error error;
    const struct node *events = NULL;
    if (document_parse(&events, &arena, "events", yaml, strlen(yaml), &error) != BWKB_OK)
        fail_msg("%s", error.message);
    for (int32_t i = 0; i < node_length(events); i++)
        feed_node(kb, game, node_at(events, i));
    arena_free(&arena);
}

bwkb_game *scene_of(bwkb *kb, int32_t self_race, int32_t enemy_race, const char *yaml)
{
    bwkb_game *game = start_test_game(kb, self_race, enemy_race);
    feed_events(kb, game, yaml);
    return game;
}

bwkb_known known_of(bwkb *kb, bwkb_game *game, const char *name)
{
    bwkb_item item;
    bwkb_known known;
    bwkb_item_init(&item, sizeof item);
    bwkb_known_init(&known, sizeof known);
    assert_ok(kb, bwkb_item_find(&item, kb, BWKB_UNIT | BWKB_TECH | BWKB_UPGRADE, name));
    assert_ok(kb, bwkb_known_get(&known, game, item.kind, item.type, item.level));
    return known;
}
