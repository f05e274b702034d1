/* The name under which bots include BWAPI. */
#include "game.hpp"
