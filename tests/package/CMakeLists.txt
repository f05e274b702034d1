# A bot's project. It takes bwkb from BWKB_GIT if that is given, and else from an installed package.
cmake_minimum_required(VERSION 3.20)
project(outside C)

if(BWKB_GIT)
    include(FetchContent)
    set(BWKB_TOOL ON CACHE BOOL "")
    FetchContent_Declare(bwkb GIT_REPOSITORY ${BWKB_GIT} GIT_TAG main)
    FetchContent_MakeAvailable(bwkb)
else()
    find_package(bwkb 0.1 REQUIRED)
endif()

add_executable(bot bot.c)
target_link_libraries(bot PRIVATE bwkb::bwkb)
if(NOT BWKB_GIT)
    add_executable(bot_shared bot.c)
    target_link_libraries(bot_shared PRIVATE bwkb::shared)
endif()
