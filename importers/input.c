#include "importers/input.h"
