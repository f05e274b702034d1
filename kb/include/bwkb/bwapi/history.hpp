// Part of bwapi.hpp: what earlier games say. ../forecast.h and ../past.h have the details.
#ifndef BWKB_BWAPI_HISTORY_HPP
#define BWKB_BWAPI_HISTORY_HPP

#include "item.hpp"

namespace BWKB
{

/// Something that the enemy starts at some time. A unit type, a tech, an upgrade and the name of a
/// plan each convert to it. `Subject(UnitTypes::Protoss_Nexus, 2)` is their second nexus.
class Subject
{
  public:
    Subject(BWAPI::UnitType type, int nth = 1) : item_(type), nth_(nth)
    {
    }
    Subject(BWAPI::TechType type) : item_(type)
    {
    }
    Subject(BWAPI::UpgradeType type, int level = 1) : item_(type), nth_(level)
    {
    }
    Subject(const char *plan) : plan_(plan)
    {
    }
    Subject(const std::string &plan) : Subject(plan.c_str())
    {
    }

  private:
    friend class HistoryQuestions;
    bwkb_subject inC() const
    {
        return {sizeof(bwkb_subject), item_.kind(), item_.id(), nth_,
                item_ ? nullptr : plan_.c_str()};
    }

    Item item_;
    int nth_ = 1;
    std::string plan_;
};

/// How often and when something comes.
struct Timing {
    double probability;    ///< That it comes, in a game that lasts long enough.
    int low, median, high; ///< It is started by these frames in 10%, 50% and 90% of the games in
                           ///< which it comes. BWKB_UNSET if nothing tells.
    int games;             ///< The past games that say something of it.

    explicit Timing(const bwkb_timing &c = detail::defaults(bwkb_timing_init))
        : probability(c.probability), low(c.low), median(c.median), high(c.high), games(c.games)
    {
    }
};

/// One number across our past games against this opponent.
struct Past {
    int games; ///< How many were looked at.
    int count; ///< How many of them have the number. With none, the rest is BWKB_UNSET.
    double least, most, mean, last;

    explicit Past(const bwkb_past &c = detail::defaults(bwkb_past_init))
        : games(c.games), count(c.count), least(c.least), most(c.most), mean(c.mean), last(c.last)
    {
    }
};

/// Our results against this opponent.
struct Record {
    int games, wins, losses, draws;

    explicit Record(const bwkb_record &c = detail::defaults(bwkb_record_init))
        : games(c.games), wins(c.wins), losses(c.losses), draws(c.draws)
    {
    }
};

class HistoryQuestions : public virtual detail::Handles
{
  public:
    /// The probability of a plan in this game, given what has been seen so far.
    double chance(const std::string &plan) const
    {
        return ask(bwkb_chance_init, bwkb_forecast_plan, plan.c_str()).probability;
    }

    /// This and the next three go by earlier games alone. They give BWKB_UNSET if nothing tells.
    Timing timing(const Subject &subject) const
    {
        const bwkb_subject c = subject.inC();
        return Timing(ask(bwkb_timing_init, bwkb_forecast_timing, &c));
    }
    int quantile(const Subject &subject, double share) const
    {
        const bwkb_subject c = subject.inC();
        return askNumber<int32_t>(BWKB_UNSET, bwkb_forecast_quantile, &c, share);
    }
    double chanceBy(const Subject &subject, int frame) const
    {
        const bwkb_subject c = subject.inC();
        return askNumber<double>(BWKB_UNSET, bwkb_forecast_by, &c, frame);
    }
    double chanceBefore(const Subject &first, const Subject &second) const
    {
        const bwkb_subject both[] = {first.inC(), second.inC()};
        return askNumber<double>(BWKB_UNSET, bwkb_forecast_before, &both[0], &both[1]);
    }

    /// Sets a number that rules can test, and that later games can ask for with pastValue().
    bool setValue(const std::string &name, double value)
    {
        return check(bwkb_set_value(game_, name.c_str(), value));
    }
    Past pastValue(const std::string &name, int lastGames = BWKB_UNSET) const
    {
        return Past(ask(bwkb_past_init, bwkb_past_value, name.c_str(), lastGames));
    }

    /// The frames by which the enemy had certainly started it.
    Past pastTiming(const Subject &subject, int lastGames = BWKB_UNSET) const
    {
        const bwkb_subject c = subject.inC();
        return Past(ask(bwkb_past_init, bwkb_past_timing, &c, lastGames));
    }

    Record record(int lastGames = BWKB_UNSET) const
    {
        return Record(ask(bwkb_record_init, bwkb_past_record, lastGames));
    }
};

} // namespace BWKB

#endif
