// Plays a real game through the public API, and prints what is known at its end. It reads the
// trace's events from standard input, one a line, as tab-separated keys and values.
#include <bwkb/bwkb.h>

#include <iostream>
#include <map>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

namespace
{

using Line = std::map<std::string, std::string>;

bwkb *kb = nullptr;
bwkb_game *game = nullptr;

void check(int32_t status)
{
    if (status != BWKB_OK)
        throw std::runtime_error(bwkb_error(kb));
}

int32_t number(const Line &line, const char *key, int32_t otherwise = BWKB_UNSET)
{
    return line.count(key) ? std::stoi(line.at(key)) : otherwise;
}

int32_t race(const std::string &name)
{
    int32_t id = 0;
    check(bwkb_race_find(&id, kb, name.c_str()));
    return id;
}

uint32_t flags(const Line &line)
{
    static const std::map<std::string, uint32_t> bits = {{"completed=false", BWKB_UNFINISHED},
                                                         {"detected=false", BWKB_UNDETECTED},
                                                         {"powered=false", BWKB_UNPOWERED},
                                                         {"cloaked=true", BWKB_CLOAKED},
                                                         {"burrowed=true", BWKB_BURROWED},
                                                         {"stimmed=true", BWKB_STIMMED},
                                                         {"lifted=true", BWKB_LIFTED},
                                                         {"disabled=true", BWKB_DISABLED},
                                                         {"busy=true", BWKB_BUSY},
                                                         {"ensnared=true", BWKB_ENSNARED},
                                                         {"start=true", BWKB_BASE_START},
                                                         {"our_main=true", BWKB_BASE_OUR_MAIN},
                                                         {"island=true", BWKB_BASE_ISLAND},
                                                         {"ours=true", BWKB_BASE_OURS},
                                                         {"whole=true", BWKB_SCOUT_WHOLE}};
    uint32_t all = 0;
    for (const auto &field : line) {
        const auto bit = bits.find(field.first + "=" + field.second);
        all |= bit == bits.end() ? 0 : bit->second;
    }
    return all;
}

void start(const Line &line)
{
    bwkb_start start;
    bwkb_start_init(&start, sizeof start);
    start.self = line.at("self").c_str();
    start.enemy = line.at("enemy").c_str();
    start.self_race = race(line.at("self_race"));
    start.enemy_race = race(line.at("enemy_race"));
    start.width = number(line, "width");
    start.height = number(line, "height");
    check(bwkb_game_start(&game, kb, &start));
}

std::vector<bwkb_tile> tiles(const Line &line)
{
    std::vector<bwkb_tile> row(line.count("walkable") ? line.at("height").size() : 0);
    for (size_t x = 0; x < row.size(); x++) {
        row[x].walkable = uint16_t(std::stoi(line.at("walkable").substr(4 * x, 4), nullptr, 16));
        row[x].height = uint8_t(line.at("height")[x] - '0');
        row[x].buildable = uint8_t(line.at("buildable")[x] - '0');
    }
    return row;
}

void feed(const Line &line)
{
    struct Form {
        int32_t what, kinds;
        const char *amount;
    };
    static const std::map<std::string, Form> forms = {
        {"see", {BWKB_EVENT_SEE, BWKB_UNIT, "resources"}},
        {"hide", {BWKB_EVENT_HIDE, 0, ""}},
        {"destroy", {BWKB_EVENT_DESTROY, 0, ""}},
        {"vacate", {BWKB_EVENT_VACATE, 0, ""}},
        {"tech", {BWKB_EVENT_TECH, BWKB_TECH, ""}},
        {"bullet", {BWKB_EVENT_BULLET, BWKB_BULLET, ""}},
        {"upgrade", {BWKB_EVENT_UPGRADE, BWKB_UPGRADE, "level"}},
        {"base", {BWKB_EVENT_BASE, 0, "radius"}},
        {"scout", {BWKB_EVENT_SCOUT, 0, "since"}},
        {"own", {BWKB_EVENT_OWN, BWKB_UNIT | BWKB_TECH | BWKB_UPGRADE, "count"}},
        {"terrain", {BWKB_EVENT_TERRAIN, 0, ""}}};
    const Form &form = forms.at(line.at("event"));
    const std::vector<bwkb_tile> row = tiles(line);
    bwkb_event event;
    bwkb_event_init(&event, sizeof event);
    event.what = form.what;
    event.id = number(line, "id", number(line, "row"));
    event.x = number(line, "x");
    event.y = number(line, "y");
    event.hp = number(line, "hp");
    event.shields = number(line, "shields");
    event.energy = number(line, "energy");
    event.cooldown = number(line, "cooldown");
    event.amount = row.empty() ? number(line, form.amount) : int32_t(row.size());
    event.extra = number(line, "under_way", number(line, "ground_distance"));
    event.flags = flags(line);
    event.tiles = row.empty() ? nullptr : row.data();
    if (form.kinds) {
        bwkb_item item;
        bwkb_item_init(&item, sizeof item);
        const std::string &name = line.at(line.count("type") ? "type" : "name");
        check(bwkb_item_find(&item, kb, form.kinds, name.c_str()));
        event.kind = item.kind;
        event.type = item.type;
    }
    check(bwkb_feed(game, &event));
}

void play(const std::string &text)
{
    Line line;
    std::istringstream fields(text);
    for (std::string key; std::getline(fields, key, '\t');)
        std::getline(fields, line[key], '\t');
    if (line.at("event") == "start")
        return start(line);
    check(bwkb_frame_begin(game, number(line, "frame")));
    if (line.at("event") == "end")
        check(bwkb_game_end(game, line.at("result") == "win" ? BWKB_WIN : BWKB_LOSS));
    else
        feed(line);
}

void printKnowledge()
{
    bwkb_known known;
    bwkb_known_init(&known, sizeof known);
    for (int32_t i = 0; bwkb_known_at(&known, game, i) == BWKB_OK; i++)
        std::cout << "known " << bwkb_name(kb, known.kind, known.type) << ' ' << known.started_by
                  << '\n';
    bwkb_unit unit;
    bwkb_unit_init(&unit, sizeof unit);
    for (int32_t i = 0; bwkb_unit_at(&unit, game, i) == BWKB_OK; i++) {
        if (unit.enemy)
            std::cout << "unit " << unit.id << ' ' << unit.last_seen << '\n';
    }
    bwkb_rule rule;
    bwkb_rule_init(&rule, sizeof rule);
    for (int32_t i = 0; bwkb_rule_at(&rule, kb, i) == BWKB_OK; i++) {
        if (rule.kind == BWKB_PLAN && bwkb_rule_holds(game, i))
            std::cout << "plan " << rule.name << '\n';
    }
    bwkb_advice advice;
    bwkb_advice_init(&advice, sizeof advice);
    for (int32_t i = 0; bwkb_advice_at(&advice, game, i) == BWKB_OK; i++)
        std::cout << "advice " << advice.tactic << ' ' << advice.start_at << '\n';
}

} // namespace

int main()
try {
    check(bwkb_open(&kb, nullptr));
    for (std::string text; std::getline(std::cin, text);)
        play(text);
    printKnowledge();
    bwkb_game_free(game);
    bwkb_close(kb);
    return 0;
} catch (const std::exception &failure) {
    std::cerr << failure.what() << '\n';
    return 1;
}
