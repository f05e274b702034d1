// Part of bwapi.hpp: what the enemy must have, and by when. ../infer.h has the details.
#ifndef BWKB_BWAPI_TECH_HPP
#define BWKB_BWAPI_TECH_HPP

#include "item.hpp"

namespace BWKB
{

/// What is certain about one item. A frame that nothing bounds is BWKB_NEVER.
struct Known {
    Item item;
    bool everHad; ///< They have had or started it.
    bool everSeen;
    int firstSeen;
    int startedBy, finishedBy;         ///< The latest frames for the first one.
    int earliestStart, earliestFinish; ///< Given also if they never had it.
    int had, now, nowFinished;         ///< At least so many. A lair counts as a hatchery.

    explicit Known(const bwkb_known &c = detail::defaults(bwkb_known_init))
        : item(Item::of(c.kind, c.type, c.level)), everHad(c.status != BWKB_NOT_KNOWN),
          everSeen(c.status == BWKB_SEEN), firstSeen(c.first_seen), startedBy(c.started_by),
          finishedBy(c.done_by), earliestStart(c.earliest_start), earliestFinish(c.earliest_ready),
          had(c.had), now(c.now), nowFinished(c.now_done)
    {
    }
};

/// One step towards a goal. Times are frames from now.
struct Step {
    Item item;
    int count;
    bool underWay;
    int minerals, gas;
    int startIn, readyIn;

    explicit Step(const bwkb_step &c = detail::defaults(bwkb_step_init))
        : item(Item::of(c.kind, c.type, c.level)), count(c.count), underWay(c.under_way != 0),
          minerals(c.minerals), gas(c.gas), startIn(c.start_in), readyIn(c.ready_in)
    {
    }
};

/// What the enemy has earned and spent.
struct Economy {
    int mineralsMined, gasMined;   ///< At least.
    int mineralsSpent, gasSpent;   ///< At least.
    int mineralsHidden, gasHidden; ///< An estimate of what they have banked, or spent unseen.

    explicit Economy(const bwkb_economy &c = detail::defaults(bwkb_economy_init))
        : mineralsMined(c.minerals_mined), gasMined(c.gas_mined), mineralsSpent(c.minerals_spent),
          gasSpent(c.gas_spent), mineralsHidden(c.minerals_hidden), gasHidden(c.gas_hidden)
    {
    }
};

class TechQuestions : public virtual detail::Handles
{
  public:
    /// Unknown until a random enemy has shown its race.
    BWAPI::Race enemyRace() const
    {
        return BWAPI::Race(bwkb_enemy_race(game_));
    }

    /// Whether the enemy has certainly had or started it, seen or inferred.
    bool everHad(Item item) const
    {
        return item.level == 1 ? bwkb_ever_had(game_, item.kind(), item.id()) != 0
                               : known(item).everHad;
    }

    /// How many they have now, at least, or an upgrade's level.
    int hasNow(Item item) const
    {
        return bwkb_has_now(game_, item.kind(), item.id());
    }

    Known known(Item item) const
    {
        return Known(ask(bwkb_known_init, bwkb_known_get, item.kind(), item.id(), item.level));
    }
    std::vector<Known> known() const
    {
        return askEach<Known>(bwkb_known_init, bwkb_known_at, bwkb_known_count(game_));
    }

    /// Why it is known, in words for people.
    std::string reason(Item item) const
    {
        const char *words = "";
        check(bwkb_known_reason(&words, game_, item.kind(), item.id(), item.level));
        return words;
    }

    /// The latest frames for their `nth` unit of a type, starting units included, or BWKB_NEVER.
    int startedBy(BWAPI::UnitType type, int nth = 1) const
    {
        int32_t frame = BWKB_NEVER;
        check(bwkb_known_nth(&frame, nullptr, game_, type, nth));
        return frame;
    }
    int finishedBy(BWAPI::UnitType type, int nth = 1) const
    {
        int32_t frame = BWKB_NEVER;
        check(bwkb_known_nth(nullptr, &frame, game_, type, nth));
        return frame;
    }

    /// The steps that are left for a goal, which is itself the last. There are none if the player
    /// has it or cannot make it. For the enemy, what is not known counts as lacking.
    std::vector<Step> theyLack(Item goal) const
    {
        return missing(BWKB_ENEMY, goal);
    }
    std::vector<Step> weLack(Item goal) const
    {
        return missing(BWKB_SELF, goal);
    }

    Economy economy() const
    {
        return Economy(ask(bwkb_economy_init, bwkb_economy_get));
    }

  private:
    std::vector<Step> missing(int32_t player, Item goal) const
    {
        const int32_t count =
            askNumber(0, bwkb_missing, player, goal.kind(), goal.id(), goal.level);
        return askEach<Step>(bwkb_step_init, bwkb_missing_at, count);
    }
};

} // namespace BWKB

#endif
