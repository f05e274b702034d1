// Part of bwapi.hpp: what the enemy is playing. ../build.h and ../rules.h have the details.
#ifndef BWKB_BWAPI_PLANS_HPP
#define BWKB_BWAPI_PLANS_HPP

#include <algorithm>

#include "item.hpp"

namespace BWKB
{

/// Three questions about a build. Each has one true answer at a time.
enum class Slot { Opener = BWKB_SLOT_OPENER, Tech = BWKB_SLOT_TECH, Current = BWKB_SLOT_CURRENT };

/// One answer for a slot.
struct Plan {
    Slot slot;
    std::string name; ///< "" if no plan is likely enough.
    double probability;

    explicit Plan(const bwkb_build &c = detail::defaults(bwkb_build_init))
        : slot(static_cast<Slot>(c.slot)), name(c.name ? c.name : ""), probability(c.probability)
    {
    }
};

/// Something to look for, which would help to settle a plan.
struct ScoutingQuestion {
    Item item;
    int count;    ///< How many of them the plan asks for.
    int base;     ///< The id of the base to look at, or BWKB_UNSET.
    int by;       ///< The last frame at which a sighting is sure to tell, or BWKB_NEVER.
    int priority; ///< From 0 to 100.

    explicit ScoutingQuestion(const bwkb_question &c = detail::defaults(bwkb_question_init))
        : item(Item::of(c.kind, c.type)), count(c.count), base(c.base), by(c.by),
          priority(c.priority)
    {
    }
};

class PlanQuestions : public virtual detail::Handles
{
  public:
    /// A slot's likely plans, the likeliest first.
    std::vector<Plan> plans(Slot slot) const
    {
        std::vector<Plan> all = askList<Plan, BWKB_MAX_BUILDS>(bwkb_build_init, bwkb_builds);
        all.erase(std::remove_if(all.begin(), all.end(),
                                 [slot](const Plan &plan) { return plan.slot != slot; }),
                  all.end());
        return all;
    }
    Plan plan(Slot slot = Slot::Current) const
    {
        const std::vector<Plan> all = plans(slot);
        return all.empty() ? Plan() : all.front();
    }

    /// Whether a plan is recognised, a named condition is met or a tactic is advised.
    bool holds(const std::string &name) const
    {
        return bwkb_rule_holds(game_, ruleNamed(name)) != 0;
    }
    bool ruledOut(const std::string &name) const
    {
        return bwkb_rule_ruled_out(game_, ruleNamed(name)) != 0;
    }

    /// What decided a rule, in words for people; "" while it is open.
    std::string evidence(const std::string &name) const
    {
        const int32_t rule = ruleNamed(name);
        return rule == BWKB_UNSET ? "" : ask(bwkb_verdict_init, bwkb_rule_verdict, rule).evidence;
    }

    /// The most important comes first.
    std::vector<ScoutingQuestion> whatToScout() const
    {
        const int32_t count = askNumber(0, bwkb_questions, BWKB_UNSET);
        return askEach<ScoutingQuestion>(bwkb_question_init, bwkb_question_at, count);
    }

  private:
    int32_t ruleNamed(const std::string &name) const
    {
        int32_t rule = BWKB_UNSET;
        check(bwkb_rule_find(&rule, kb_, BWKB_ANY_RULE, name.c_str()));
        return game_ ? rule : BWKB_UNSET;
    }
};

} // namespace BWKB

#endif
