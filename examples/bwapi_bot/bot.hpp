// The bwkb side of a Zerg bot: it learns its opening, asks what the enemy plays, what it has and
// what beats that, and follows advice on what to research. Workers, production and combat are yours
// to add.
#ifndef EXAMPLES_BWAPI_BOT_BOT_HPP
#define EXAMPLES_BWAPI_BOT_BOT_HPP

#include <BWAPI.h>
#include <bwkb/bwapi.hpp>

class ExampleBot : public BWAPI::AIModule
{
  public:
    BWKB::Adapter memory;
    std::string opening;
    BWAPI::UnitType nextUnit = BWAPI::UnitTypes::Zerg_Zergling;

    void onStart() override
    {
        memory.settings.draw = true;
        memory.settings.checkpointEvery = 2 * 60 * BWKB_FRAMES_PER_SECOND;
        if (!memory.onStart())
            BWAPI::Broodwar->printf("bwkb: %s", memory.error().c_str());
        opening = memory.choose("opening", {"9pool", "12hatch", "2hatch_muta"});
    }

    void onFrame() override
    {
        memory.onFrame();
        const BWKB::Plan plan = memory.plan();                         // What do they play?
        const BWKB::Army army = memory.army();                         // What do they have?
        const std::vector<BWKB::Counter> counters = memory.counters(); // What beats it?
        if (!counters.empty())
            nextUnit = counters.front().type;
        BWAPI::Broodwar->drawTextScreen(200, 20, "%s with about %.0f supply", plan.name.c_str(),
                                        army.supply.estimate);

        for (const BWKB::Advice &advice : memory.advice()) {
            const bool due = advice.startAt <= BWAPI::Broodwar->getFrameCount();
            if (due && advice.next.tech != BWAPI::TechTypes::None && research(advice.next.tech))
                memory.recordUse(advice.tactic);
        }
    }

    void onEnd(bool won) override
    {
        memory.onEnd(won);
    }

  private:
    static bool research(BWAPI::TechType tech)
    {
        if (BWAPI::Broodwar->self()->isResearching(tech))
            return false;
        for (BWAPI::Unit unit : BWAPI::Broodwar->self()->getUnits()) {
            if (unit->getType().isBuilding() && unit->research(tech))
                return true;
        }
        return false;
    }
};

#endif
