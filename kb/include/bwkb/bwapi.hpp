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

#include "bwapi/advice.hpp"
#include "bwapi/army.hpp"
#include "bwapi/bases.hpp"
#include "bwapi/choices.hpp"
#include "bwapi/draw.hpp"
#include "bwapi/history.hpp"
#include "bwapi/map.hpp"
#include "bwapi/plans.hpp"
#include "bwapi/senses.hpp"
#include "bwapi/stats.hpp"
#include "bwapi/tech.hpp"
#include "bwapi/terrain.hpp"
#include "bwapi/threats.hpp"
#include "bwapi/units.hpp"

namespace BWKB
{

/// Read by Adapter::onStart().
struct Settings {
    std::string folder = "bwapi-data";
    std::string rules;       ///< A rule file or folder to add, or "".
    std::string version;     ///< The bot's own, which is stored with each game.
    std::string trace;       ///< A file to write the game to at its end and at checkpoints, or "".
    int checkpointEvery = 0; ///< Frames between saves in onFrame(); 0 for none.
    int surveyEvery = 8;     ///< Frames between looks at tiles, resources, upgrades and our units.
    bool findBases = true;   ///< Set it to false to give your own with setBase().
    bool draw = false;       ///< May be changed during the game.
};

/// Each base class has one group of questions, and its own file in bwapi/. A
/// question that fails gives an empty answer, and leaves its message in error().
class Adapter : public PlanQuestions,
                public ArmyQuestions,
                public AdviceQuestions,
                public UnitQuestions,
                public TechQuestions,
                public StatsQuestions,
                public ThreatQuestions,
                public BaseQuestions,
                public TerrainQuestions,
                public HistoryQuestions,
                public Choices
{
  public:
    Settings settings;

    ~Adapter()
    {
        close();
    }

    /// Opens the folder, and starts and saves a game. Each of the three calls gives false if
    /// something failed; see error(). The game goes on as well as it can.
    bool onStart()
    {
        close();
        error_.clear();
        if (!BWAPI::Broodwar->self() || !BWAPI::Broodwar->enemy()) {
            error_ = "bwkb needs a game against one enemy";
            return false;
        }
        if (!checkStart(bwkb_open_tournament(&kb_, settings.folder.c_str()))) {
            bwkb_close(kb_);
            checkStart(bwkb_open(&kb_, nullptr));
        }
        if (!settings.rules.empty())
            checkStart(bwkb_rules_load(kb_, settings.rules.c_str()));
        if (!checkStart(startGame()))
            return false;
        senses_ = detail::Senses(game_);
        check(detail::giveTerrain(game_));
        if (settings.findBases)
            check(detail::giveStartLocations(game_));
        check(senses_.seeNeutralUnits());
        nextSurvey_ = lastCheckpoint_ = 0;
        inFrames_ = false;
        saveBeforeFrames();
        return error_.empty();
    }

    /// Feeds this frame. Call it in every frame, since BWAPI tells only once that a unit has left,
    /// and before you ask questions.
    bool onFrame()
    {
        const int frame = BWAPI::Broodwar->getFrameCount();
        inFrames_ = true;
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

    /// What the start has worked around, such as damaged files. `draw` shows the last one.
    std::vector<std::string> warnings() const
    {
        std::vector<std::string> all(static_cast<size_t>(bwkb_warning_count(kb_)));
        for (size_t i = 0; i < all.size(); i++)
            all[i] = bwkb_warning_at(kb_, static_cast<int32_t>(i));
        return all;
    }

  private:
    /// Unlike a question, a step of the start has a message before there is a game.
    bool checkStart(int32_t status)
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
        bwkb_start start = detail::defaults(bwkb_start_init);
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

    detail::Senses senses_;
    int nextSurvey_ = 0, lastCheckpoint_ = 0;
};

} // namespace BWKB

#endif
