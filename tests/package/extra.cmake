# The tests build this bot outside the checkout. The target gives the linter its flags.
add_library(package_bot OBJECT EXCLUDE_FROM_ALL ${CMAKE_CURRENT_LIST_DIR}/bot.c)
target_link_libraries(package_bot PRIVATE bwkb_parts)
