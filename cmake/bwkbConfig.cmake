# find_package(bwkb) gives bwkb::bwkb, the static library, and bwkb::shared.
include(${CMAKE_CURRENT_LIST_DIR}/dependencies.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/bwkbTargets.cmake)
