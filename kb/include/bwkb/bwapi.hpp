// Connects bwkb to BWAPI 4.x. Header only, C++11. It reports failures and never throws its own.
//
//     BWKB::Adapter memory;
//     void onStart() override       { memory.onStart(); }
//     void onFrame() override       { memory.onFrame(); }
//     void onEnd(bool won) override { memory.onEnd(won); }
#ifndef BWKB_BWAPI_HPP
#define BWKB_BWAPI_HPP

#include <string>
#include <vector>

#include "bwapi/draw.hpp"
#include "bwapi/map.hpp"
#include "bwapi/senses.hpp"

namespace BWKB
{

/// Read by Adapter::onStart().
struct Settings {
    std::string folder = "bwapi-data";
    std::string rules;       ///< A rule file or folder to add, or "".
    std::string version;     ///< The bot's own, which is stored with each game.
    std::string trace;       ///< A file to write the game to at its end and at checkpoints, or "".
    int checkpointEvery = 0; ///< Frames between saves of the game in progress; 0 for none.
    int surveyEvery = 8;     ///< Frames between looks at tiles, resources, upgrades and our units.
    bool findBases = true;   ///< Set it to false to give your own with bwkb_set_base().
    bool draw = false;       ///< May be changed during the game.
};

/// One of our units as it is now, for bwkb_danger_now() and the like.
inline bwkb_target targetOf(BWAPI::Unit unit)
{
    bwkb_target target;
    bwkb_target_init(&target, sizeof target);
    target.type = unit->getType();
    target.x = unit->getPosition().x;
    target.y = unit->getPosition().y;
    target.hp = (std::max)(unit->getHitPoints(), 1);
    target.shields = unit->getShields();
    target.matrix = unit->getDefenseMatrixPoints();
    target.acid_spores = unit->getAcidSporeCount();
    target.flags = detail::flagsOf(unit);
    if (!unit->isBurrowed()) // Until it is under the ground, it can be shot at.
        target.flags &= ~static_cast<uint32_t>(BWKB_BURROWED);
    target.revealed = unit->isIrradiated() || unit->isPlagued() || unit->isParasited();
    return target;
}

class Adapter
{
  public:
    Settings settings;

    Adapter() = default;
    Adapter(const Adapter &) = delete;
    Adapter &operator=(const Adapter &) = delete;
    ~Adapter()
    {
        close();
    }

    /// Opens the folder and starts a game. Each of the three calls gives false if something
    /// failed; see error(). The game goes on as well as it can.
    bool onStart()
    {
        close();
        error_.clear();
        if (!BWAPI::Broodwar->self() || !BWAPI::Broodwar->enemy()) {
            error_ = "bwkb needs a game against one enemy";
            return false;
        }
        if (!check(bwkb_open_tournament(&kb_, settings.folder.c_str()))) {
            bwkb_close(kb_);
            check(bwkb_open(&kb_, nullptr));
        }
        if (!settings.rules.empty())
            check(bwkb_rules_load(kb_, settings.rules.c_str()));
        if (!check(startGame()))
            return false;
        senses_ = detail::Senses(game_);
        check(detail::giveTerrain(game_));
        if (settings.findBases)
            check(detail::giveStartLocations(game_));
        check(senses_.seeNeutralUnits());
        nextSurvey_ = lastCheckpoint_ = 0;
        return error_.empty();
    }

    /// Feeds this frame. Call it in every frame, since BWAPI tells only once that a unit has left,
    /// and before you ask questions.
    bool onFrame()
    {
        const int frame = BWAPI::Broodwar->getFrameCount();
        if (!game_ || !check(bwkb_frame_begin(game_, frame)))
            return false;
        const bool survey = frame >= nextSurvey_;
        bool good = check(senses_.observe(survey));
        if (survey) {
            nextSurvey_ = frame + settings.surveyEvery;
            good = check(detail::markOurBases(game_)) && good;
        }
        if (settings.checkpointEvery > 0 && frame >= lastCheckpoint_ + settings.checkpointEvery) {
            lastCheckpoint_ = frame;
            good = check(bwkb_checkpoint(game_)) && good;
            good = writeTrace() && good;
        }
        if (settings.draw)
            detail::draw(kb_, game_);
        return good;
    }

    /// Saves the game. Questions can still be asked until the next onStart().
    bool onEnd(bool won)
    {
        if (!game_)
            return false;
        const bool saved = check(bwkb_game_end(game_, won ? BWKB_WIN : BWKB_LOSS));
        return writeTrace() && saved;
    }

    /// For the C API, every function of which accepts the null that a failed start leaves. The
    /// adapter owns both, and they live until the next onStart().
    bwkb *kb() const
    {
        return kb_;
    }
    bwkb_game *game() const
    {
        return game_;
    }

    /// The message of the latest failure in this game, or "".
    const std::string &error() const
    {
        return error_;
    }

    /// What the start has worked around, such as damaged files. `draw` shows the last one.
    std::vector<std::string> warnings() const
    {
        std::vector<std::string> all(static_cast<size_t>(bwkb_warning_count(kb_)));
        for (size_t i = 0; i < all.size(); i++)
            all[i] = bwkb_warning_at(kb_, static_cast<int32_t>(i));
        return all;
    }

    /// Whether the enemy has certainly had or started it, seen or inferred.
    bool everHad(BWAPI::UnitType type) const
    {
        return bwkb_ever_had(game_, BWKB_UNIT, type) != 0;
    }
    bool everHad(BWAPI::TechType type) const
    {
        return bwkb_ever_had(game_, BWKB_TECH, type) != 0;
    }
    bool everHad(BWAPI::UpgradeType type) const
    {
        return bwkb_ever_had(game_, BWKB_UPGRADE, type) != 0;
    }

    /// Whether a plan is recognised or a tactic advised.
    bool holds(const char *name)
    {
        int32_t rule = 0;
        return check(bwkb_rule_find(&rule, kb_, BWKB_ANY_RULE, name)) &&
               bwkb_rule_holds(game_, rule);
    }

    /// Picks one of the options, as bwkb_choose() does; the first if that fails.
    std::string choose(const std::string &decision, const std::vector<std::string> &options)
    {
        std::vector<const char *> names;
        names.reserve(options.size());
        for (const std::string &option : options)
            names.push_back(option.c_str());
        int32_t index = 0;
        if (!check(bwkb_choose(&index, game_, decision.c_str(), names.data(),
                               static_cast<int32_t>(names.size()))))
            index = 0;
        return options.empty() ? std::string() : options[static_cast<size_t>(index)];
    }

  private:
    bool check(int32_t status)
    {
        if (status != BWKB_OK && (kb_ || error_.empty()))
            error_ = bwkb_error(kb_);
        return status == BWKB_OK;
    }

    int32_t startGame()
    {
        const std::string self = BWAPI::Broodwar->self()->getName();
        const std::string enemy = BWAPI::Broodwar->enemy()->getName();
        const std::string map = BWAPI::Broodwar->mapFileName();
        bwkb_start start;
        bwkb_start_init(&start, sizeof start);
        start.flags = settings.trace.empty() ? 0 : BWKB_GAME_MOVES;
        start.self = self.c_str();
        start.enemy = enemy.c_str();
        start.map = map.c_str();
        start.version = settings.version.empty() ? nullptr : settings.version.c_str();
        start.self_race = BWAPI::Broodwar->self()->getRace();
        start.enemy_race = BWAPI::Broodwar->enemy()->getRace();
        if (start.enemy_race == BWKB_UNKNOWN_RACE) // BWAPI's word for one who picked Random
            start.enemy_race = BWKB_RANDOM;
        start.width = BWAPI::Broodwar->mapWidth();
        start.height = BWAPI::Broodwar->mapHeight();
        return bwkb_game_start(&game_, kb_, &start);
    }

    bool writeTrace()
    {
        return settings.trace.empty() ||
               check(bwkb_game_write_trace(game_, settings.trace.c_str()));
    }

    void close()
    {
        bwkb_game_free(game_);
        bwkb_close(kb_);
        game_ = nullptr;
        kb_ = nullptr;
    }

    bwkb *kb_ = nullptr;
    bwkb_game *game_ = nullptr;
    detail::Senses senses_;
    int nextSurvey_ = 0, lastCheckpoint_ = 0;
    std::string error_;
};

} // namespace BWKB

#endif
