#include "rules/random_rules.h"

#include <sqlite3.h>

#include "support/random.h"

enum { CHOICES = 8, MAX_NESTING = 2, LAST_DEADLINE = 12000 };

static const char *const buildings[][CHOICES] = {
    [BWKB_ZERG] = {"Hatchery", "Spawning Pool", "Extractor", "Lair", "Hydralisk Den",
                   "Creep Colony", "[Creep Colony, Sunken Colony]", "[Hatchery, Lair]"},
    [BWKB_TERRAN] = {"Command Center", "Barracks", "Refinery", "Factory", "Supply Depot",
                     "Starport", "Machine Shop", "[Barracks, Factory]"},
    [BWKB_PROTOSS] = {"Nexus", "Gateway", "Assimilator", "Cybernetics Core", "Pylon", "Forge",
                      "Templar Archives", "[Gateway, Forge]"}};
static const char *const units[][CHOICES] = {
    [BWKB_ZERG] = {"Drone", "Zergling", "Hydralisk", "Lurker", "Mutalisk", "Overlord",
                   "[Hydralisk, Lurker]", "Zergling"},
    [BWKB_TERRAN] = {"SCV", "Marine", "Vulture", "Siege Tank", "Wraith", "Medic", "[Marine, Medic]",
                     "Marine"},
    [BWKB_PROTOSS] = {"Probe", "Zealot", "Dragoon", "Dark Templar", "Observer", "High Templar",
                      "[Zealot, Dragoon]", "Zealot"}};
static const char *const places[CHOICES] = {"enemy_main",    "enemy_main",
                                            "enemy_natural", "enemy_natural",
                                            "expansion",     "[enemy_main, enemy_natural]",
                                            "proxy",         "our_half"};
enum { BASE_CHOICES = 6 }; /* The first places are bases, which alone can be seen to be empty. */

struct author {
    sqlite3_str *text;
    struct random random;
    int32_t race;
    int written; /* rules, which later ones may refer to */
};

static int roll(struct author *author, int sides)
{
    return random_below(&author->random, sides);
}

static const char *pick(struct author *author, const char *const *words, int count)
{
    return words[roll(author, count)];
}

static void write_event(struct author *author)
{
    static const char *const verbs[] = {"started", "done", "seen", "arrives"};
    bool is_building = roll(author, 3) > 0;
    int verb = roll(author, is_building ? 3 : 4);
    sqlite3_str_appendf(author->text, "%s: %s", verbs[verb],
                        pick(author, (is_building ? buildings : units)[author->race], CHOICES));
    if (roll(author, 3) == 0)
        sqlite3_str_appendf(author->text, ", count: %d", 2 + roll(author, is_building ? 2 : 6));
    if ((is_building || verb == 2) && roll(author, 2) == 0)
        sqlite3_str_appendf(author->text, ", in: %s", pick(author, places, CHOICES));
}

static void write_time(struct author *author)
{
    int form = roll(author, 8);
    if (form < 4) {
        sqlite3_str_appendf(author->text, "%d", roll(author, LAST_DEADLINE));
    } else if (form == 4 && author->written) {
        sqlite3_str_appendf(author->text, "r%d", roll(author, author->written));
    } else if (form == 5) {
        sqlite3_str_appendf(author->text, "{%s: [", roll(author, 2) ? "first" : "last");
        write_time(author);
        sqlite3_str_appendf(author->text, ", %d]}", roll(author, LAST_DEADLINE));
    } else {
        sqlite3_str_appendall(author->text, "{");
        write_event(author);
        sqlite3_str_appendf(author->text, ", plus: %d}", roll(author, 2) * 500);
    }
}

static void write_simple_test(struct author *author)
{
    static const char *const limits[] = {"by", "by", "before", "after"};
    int form = roll(author, 10);
    sqlite3_str_appendall(author->text, "{");
    if (form == 0) {
        const char *type = pick(author, units[author->race], CHOICES);
        sqlite3_str_appendf(author->text, "has: %s, count: %d", type, 1 + roll(author, 4));
        if (roll(author, 2))
            sqlite3_str_appendf(author->text, ", in: %s", pick(author, places, CHOICES));
    } else if (form == 1) {
        sqlite3_str_appendf(author->text, "absent: %s",
                            pick(author, buildings[author->race], CHOICES));
        sqlite3_str_appendf(author->text, ", in: %s", pick(author, places, BASE_CHOICES));
        if (roll(author, 3))
            sqlite3_str_appendf(author->text, ", at: %d", roll(author, LAST_DEADLINE));
    } else if (form == 2) {
        sqlite3_str_appendf(author->text, "time: now, %s: ", pick(author, limits, 4));
        write_time(author);
    } else {
        write_event(author);
        if (form > 3) {
            sqlite3_str_appendf(author->text, ", %s: ", pick(author, limits, 4));
            write_time(author);
        }
    }
    sqlite3_str_appendall(author->text, "}");
}

static void write_test(struct author *author, int depth)
{
    static const char *const logic[] = {"all", "any",    "all",      "any",
                                        "not", "unless", "possibly", "apparently"};
    int form = roll(author, 10);
    if (form == 0 && author->written) {
        sqlite3_str_appendf(author->text, "r%d", roll(author, author->written));
    } else if (form < 6 || depth == MAX_NESTING) {
        write_simple_test(author);
    } else {
        int kind = roll(author, CHOICES);
        sqlite3_str_appendf(author->text, "{%s: [", logic[kind]);
        for (int i = kind < 4 ? 2 : 1; i > 0; i--) {
            write_test(author, depth + 1);
            sqlite3_str_appendall(author->text, i > 1 ? ", " : "]}");
        }
    }
}

char *random_rules(uint64_t seed, int32_t race, int count)
{
    struct author author = {sqlite3_str_new(NULL), {seed}, race, 0};
    for (; author.written < count; author.written++) {
        if (author.written == 0 || author.written == count / 2)
            sqlite3_str_appendall(author.text, author.written ? "plans:\n" : "conditions:\n");
        sqlite3_str_appendf(author.text, "- {name: r%d, when: ", author.written);
        write_test(&author, 0);
        sqlite3_str_appendall(author.text, "}\n");
    }
    return sqlite3_str_finish(author.text);
}
