// Part of bwapi.hpp: the tactics that are advised now. ../rules.h has the details.
#ifndef BWKB_BWAPI_ADVICE_HPP
#define BWKB_BWAPI_ADVICE_HPP

#include "item.hpp"

namespace BWKB
{

/// A tactic that is advised now.
struct Advice {
    std::string tactic, reason;
    std::string action, where, aim; ///< The rule's words for your bot to act on, or "".
    int priority;                   ///< From 0 to 100.
    Item item;                      ///< What to get or, for a tactic that cancels, to cancel.
    int count;                      ///< How many to have, or to use.
    Item next;   ///< What to start first: the item or a prerequisite. Nothing once it is under way.
    int startAt; ///< The frame at which to start `next`. If it has passed, you are late.
    int readyBy; ///< When the item is needed, or BWKB_UNSET.
    int minerals, gas;                    ///< Still to pay, prerequisites included.
    Item use;                             ///< The best means that we own.
    std::vector<BWAPI::UnitType> targets; ///< What it is aimed at, the most important first.

    explicit Advice(const bwkb_advice &c = detail::defaults(bwkb_advice_init))
        : tactic(c.tactic ? c.tactic : ""), reason(c.reason ? c.reason : ""),
          action(c.action ? c.action : ""), where(c.where ? c.where : ""), aim(c.aim ? c.aim : ""),
          priority(c.priority), item(Item::of(c.kind, c.type, c.level)), count(c.count),
          next(Item::of(c.next_kind, c.next_type)), startAt(c.start_at), readyBy(c.ready_by),
          minerals(c.minerals), gas(c.gas), use(Item::of(c.use_kind, c.use_type))
    {
    }
};

class AdviceQuestions : public virtual detail::Handles
{
  public:
    /// The highest priority comes first.
    std::vector<Advice> advice() const
    {
        std::vector<Advice> all;
        for (int32_t i = 0; i < bwkb_advice_count(game_); i++) {
            const bwkb_advice one = ask(bwkb_advice_init, bwkb_advice_at, i);
            all.emplace_back(one);
            for (int32_t target = 0; target < one.target_count; target++)
                all.back().targets.emplace_back(
                    ask(bwkb_target_type_init, bwkb_advice_target_at, one.rule, target).type);
        }
        return all;
    }

    /// Tells that you start a tactic now.
    bool recordUse(const std::string &tactic)
    {
        return check(bwkb_record_use(game_, tactic.c_str()));
    }

    /// Tells what its latest use gained, from 0 for nothing to 1.
    bool recordEffect(const std::string &tactic, double value)
    {
        return check(bwkb_record_effect(game_, tactic.c_str(), BWKB_UNSET, value));
    }
};

} // namespace BWKB

#endif
