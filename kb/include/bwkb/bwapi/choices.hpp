// Part of bwapi.hpp: decisions that are learned between games. ../learn.h has the details.
#ifndef BWKB_BWAPI_CHOICES_HPP
#define BWKB_BWAPI_CHOICES_HPP

#include "handles.hpp"

namespace BWKB
{

/// What is believed of one option, for this game.
struct OptionEstimate {
    int games, wins;           ///< With it, against this opponent.
    double winRate, low, high; ///< From 0 to 1, with its 90% interval.
    double chance;             ///< That it is chosen.

    explicit OptionEstimate(const bwkb_estimate &c = detail::defaults(bwkb_estimate_init))
        : games(c.games), wins(c.wins), winRate(c.win_rate), low(c.low), high(c.high),
          chance(c.chance)
    {
    }
};

class Choices : public virtual detail::Handles
{
  public:
    /// Picks one of the options, and records it; the first if that fails. `priors` has for each
    /// option the win rate that you expect against a new opponent, or BWKB_UNSET. The fewer games
    /// are left against this opponent, the less is explored.
    std::string choose(const std::string &decision, const std::vector<std::string> &options,
                       const std::vector<double> &priors = {}, int gamesLeft = BWKB_UNSET)
    {
        std::vector<const char *> names;
        names.reserve(options.size());
        for (const std::string &option : options)
            names.push_back(option.c_str());
        bwkb_decision question = detail::defaults(bwkb_decision_init);
        question.name = decision.c_str();
        question.options = names.data();
        question.option_count = detail::countOf(names);
        question.priors = priors.empty() ? nullptr : priors.data();
        question.games_left = gamesLeft;
        int32_t index = 0;
        if (!priors.empty() && priors.size() != options.size())
            error_ = "choose() needs one prior for each option";
        else if (!check(bwkb_choose_with(&index, game_, &question)))
            index = 0;
        else
            saveBeforeFrames();
        return options.empty() ? std::string() : options[static_cast<size_t>(index)];
    }

    /// Of the options of the latest choose(), in their order.
    std::vector<OptionEstimate> estimates() const
    {
        std::vector<OptionEstimate> all;
        bwkb_estimate one = detail::defaults(bwkb_estimate_init);
        while (bwkb_estimate_at(&one, game_, detail::countOf(all)) == BWKB_OK)
            all.emplace_back(one);
        return all;
    }

    /// Tells of a choice that your bot made by itself, so that it is learned from.
    bool recordChoice(const std::string &decision, const std::string &option)
    {
        return check(bwkb_record_choice(game_, decision.c_str(), option.c_str())) &&
               saveBeforeFrames();
    }

  protected:
    /// So that a crash leaves the game and its opening. Tournaments do not time the start.
    bool saveBeforeFrames()
    {
        return inFrames_ || check(bwkb_checkpoint(game_));
    }

    bool inFrames_ = false;
};

} // namespace BWKB

#endif
