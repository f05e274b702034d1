// The bwkb side of a Zerg bot: it learns its opening and follows advice on what to research.
// Workers, production and combat are yours to add.
#ifndef EXAMPLES_BWAPI_BOT_BOT_HPP
#define EXAMPLES_BWAPI_BOT_BOT_HPP

#include <BWAPI.h>
#include <bwkb/bwapi.hpp>

class ExampleBot : public BWAPI::AIModule
{
  public:
    BWKB::Adapter memory;
    std::string opening;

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
        bwkb_advice advice;
        bwkb_advice_init(&advice, sizeof advice);
        for (int32_t i = 0; i < bwkb_advice_count(memory.game()); i++) {
            if (bwkb_advice_at(&advice, memory.game(), i) == BWKB_OK &&
                advice.next_kind == BWKB_TECH &&
                advice.start_at <= BWAPI::Broodwar->getFrameCount() && research(advice.next_type))
                bwkb_record_use(memory.game(), advice.tactic);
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
