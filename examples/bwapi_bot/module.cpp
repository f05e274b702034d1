// The two functions by which BWAPI loads a bot's DLL.
#include "bot.hpp"

#ifdef _WIN32
#define BOT_EXPORT extern "C" __declspec(dllexport)
#else
#define BOT_EXPORT extern "C"
#endif

BOT_EXPORT void gameInit(BWAPI::Game *game)
{
    BWAPI::BroodwarPtr = game;
}

BOT_EXPORT BWAPI::AIModule *newAIModule()
{
    return new ExampleBot;
}
