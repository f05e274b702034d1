# The tests build these programs outside the checkout. The target gives the linter their flags.
enable_language(CXX)
add_library(package_programs OBJECT EXCLUDE_FROM_ALL
    ${CMAKE_CURRENT_LIST_DIR}/bot.c ${CMAKE_CURRENT_LIST_DIR}/play.cpp)
target_link_libraries(package_programs PRIVATE bwkb_parts)
