/* For tests that look behind the handles. */
#ifndef TESTS_SUPPORT_ENGINE_H
#define TESTS_SUPPORT_ENGINE_H

#include "feed.h"
#include "forecast/army.h"
#include "memory/aging.h"
#include "memory/own.h"

#endif
