cmake_minimum_required(VERSION 3.20)

file(STRINGS kb/include/bwkb/base.h version_line REGEX "define BWKB_VERSION")
string(REGEX MATCH "[0-9]+\\.[0-9]+\\.[0-9]+" version "${version_line}")
project(bwkb VERSION ${version} LANGUAGES C
        DESCRIPTION "The memory of a StarCraft: Brood War bot")

set(top_level OFF)
if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
    set(top_level ON)
    if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
        set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
    endif()
endif()

include(CMakeDependentOption)
cmake_dependent_option(BWKB_TOOL "Build the bwkb tool and its importers" ${top_level} "UNIX" OFF)
option(BWKB_TESTS "Build the tests, examples and benchmarks" OFF)
option(BWKB_WERROR "Treat warnings in the source as errors" OFF)
option(BWKB_AMALGAMATE "Compile the library as one file, which exports only public names" ON)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ${top_level})

include(GNUInstallDirs)
include(cmake/warnings.cmake)
include(cmake/registry.cmake)

add_subdirectory(kb)
if(BWKB_TOOL)
    add_subdirectory(importers)
    add_subdirectory(cli)
endif()
if(BWKB_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
