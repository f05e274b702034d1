// Part of bwapi.hpp: the two C handles, and what all questions use to call with them.
#ifndef BWKB_BWAPI_HANDLES_HPP
#define BWKB_BWAPI_HANDLES_HPP

#include <BWAPI.h>
#include <string>
#include <vector>

#include "../bwkb.h"

namespace BWKB
{
namespace detail
{

template <typename Struct> Struct defaults(void (*init)(Struct *, uint32_t))
{
    Struct value;
    init(&value, sizeof value);
    return value;
}

inline BWAPI::Position positionAt(int32_t x, int32_t y)
{
    return x == BWKB_UNSET ? BWAPI::Positions::Unknown : BWAPI::Position(x, y);
}

inline BWAPI::UnitType unitTypeOf(int32_t type)
{
    return type == BWKB_UNSET ? BWAPI::UnitTypes::None : BWAPI::UnitType(type);
}

inline BWAPI::WeaponType weaponOf(int32_t weapon)
{
    return weapon == BWKB_UNSET ? BWAPI::WeaponTypes::None : BWAPI::WeaponType(weapon);
}

inline BWAPI::Unit unitWith(int32_t id)
{
    return id == BWKB_UNSET ? nullptr : BWAPI::Broodwar->getUnit(id);
}

template <typename Value> int32_t countOf(const std::vector<Value> &values)
{
    return static_cast<int32_t>(values.size());
}

class Handles
{
  public:
    Handles() = default;
    Handles(const Handles &) = delete;
    Handles &operator=(const Handles &) = delete;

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

  protected:
    /// Without a game every question fails, and the message stays that of the start.
    bool check(int32_t status) const
    {
        if (status != BWKB_OK && game_)
            error_ = bwkb_error(kb_);
        else if (status != BWKB_OK && error_.empty())
            error_ = "bwkb has no game: call onStart() first";
        return status == BWKB_OK;
    }

    /// Calls `get(&answer, game, arguments...)`. A failure gives the struct's defaults.
    template <typename Struct, typename Get, typename... Arguments>
    Struct ask(void (*init)(Struct *, uint32_t), Get get, Arguments... arguments) const
    {
        Struct answer = defaults(init);
        check(get(&answer, game_, arguments...));
        return answer;
    }

    /// The same for a number. A failure gives `answer`.
    template <typename Number, typename Get, typename... Arguments>
    Number askNumber(Number answer, Get get, Arguments... arguments) const
    {
        check(get(&answer, game_, arguments...));
        return answer;
    }

    /// Lists what `at(&answer, game, index)` gives below `count`.
    template <typename Value, typename Struct, typename At>
    std::vector<Value> askEach(void (*init)(Struct *, uint32_t), At at, int32_t count) const
    {
        std::vector<Value> values;
        values.reserve(static_cast<size_t>(count));
        for (int32_t i = 0; i < count; i++)
            values.emplace_back(ask(init, at, i));
        return values;
    }

    /// Lists what `list(&count, answers, Capacity, game, arguments...)` writes.
    template <typename Value, int Capacity, typename Struct, typename List, typename... Arguments>
    std::vector<Value> askList(void (*init)(Struct *, uint32_t), List list,
                               Arguments... arguments) const
    {
        Struct answers[Capacity];
        init(answers, sizeof *answers);
        int32_t count = 0;
        check(list(&count, answers, Capacity, game_, arguments...));
        return std::vector<Value>(answers, answers + count);
    }

    bwkb *kb_ = nullptr;
    bwkb_game *game_ = nullptr;
    mutable std::string error_;
};

} // namespace detail

} // namespace BWKB

#endif
