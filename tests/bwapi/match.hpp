// The example bot in a game of the stand-in.
#ifndef TESTS_BWAPI_MATCH_HPP
#define TESTS_BWAPI_MATCH_HPP

#include <deque>

#include "bwapi_bot/bot.hpp"

extern "C" {
#include "support/test.h"
}

enum { US, THEM, NOBODY };

struct Match {
    BWAPI::Game world;
    std::deque<BWAPI::UnitInterface> units;
    ExampleBot bot;
    bwkb *names = nullptr;

    explicit Match(const char *folder, int enemyRace = BWKB_PROTOSS)
    {
        BWAPI::BroodwarPtr = &world;
        bwkb_open(&names, nullptr);
        world.self()->name = "Us";
        world.self()->race = BWKB_ZERG;
        world.self()->start = BWAPI::TilePosition(8, 8);
        world.enemy()->name = "Them";
        world.enemy()->race = enemyRace;
        world.starts = {BWAPI::TilePosition(8, 8), BWAPI::TilePosition(110, 110)};
        add(US, "hatchery", 320, 304);
        for (int field = 0; field < 6; field++) {
            world.statics.push_back(add(NOBODY, "mineral patch", 2048, 2000 + 32 * field));
            world.statics.back()->resources = 1500;
            world.statics.back()->visible = false;
        }
        bot.memory.settings.folder = scratch_path(folder);
        bot.memory.settings.trace = scratch_path("game.jsonl");
        bot.onStart();
        assert_string_equal(bot.memory.error().c_str(), "");
    }

    ~Match()
    {
        bwkb_close(names);
    }

    BWAPI::Unit add(int owner, const char *type, int x = 3000, int y = 3000)
    {
        units.emplace_back();
        BWAPI::Unit unit = &units.back();
        unit->id = static_cast<int>(units.size());
        unit->type = type_of(names, type);
        unit->player = &world.players[owner];
        unit->position = BWAPI::Position(x, y);
        unit->hp = 30;
        world.everyUnit.push_back(unit);
        return unit;
    }

    void lose(BWAPI::Unit unit, BWAPI::EventType::Enum how)
    {
        unit->visible = false;
        unit->type = 233;
        world.events.push_back({how, unit});
    }

    void show(BWAPI::Unit unit, bool visible)
    {
        if (unit->visible && !visible)
            world.events.push_back({BWAPI::EventType::UnitEvade, unit});
        unit->visible = visible;
    }

    int32_t walkOutOfTheMain()
    {
        int32_t distance = 0;
        assert_ok(bot.memory.kb(),
                  bwkb_ground_distance(&distance, bot.memory.game(), 320, 304, 1400, 368));
        return distance;
    }

    void play(int frame)
    {
        const int lastFrame = world.frame;
        world.frame = frame;
        world.accessible.clear();
        world.self()->units.clear();
        for (BWAPI::UnitInterface &unit : units) {
            // In frame 0 BWAPI shows every neutral unit, also those in the fog.
            const bool neutral = unit.player == world.neutral();
            if (neutral && !unit.visible && lastFrame == 0 && frame > 0)
                world.events.push_back({BWAPI::EventType::UnitEvade, &unit});
            if (unit.visible || (neutral && frame == 0))
                world.accessible.push_back(&unit);
            if (unit.visible && unit.player == world.self())
                world.self()->units.push_back(&unit);
        }
        world.screen.clear();
        bot.onFrame();
        world.events.clear();
        assert_string_equal(bot.memory.error().c_str(), "");
    }

    bool had(const char *name, int kind = BWKB_UNIT)
    {
        return bwkb_ever_had(bot.memory.game(), kind, type_of(names, name));
    }

    bwkb_unit memoryOf(BWAPI::Unit unit)
    {
        bwkb_unit remembered;
        bwkb_unit_init(&remembered, sizeof remembered);
        assert_ok(bot.memory.kb(), bwkb_unit_get(&remembered, bot.memory.game(), unit->id));
        return remembered;
    }
};

#endif
