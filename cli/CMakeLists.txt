find_package(PkgConfig REQUIRED)
pkg_check_modules(POPT REQUIRED IMPORTED_TARGET popt)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
bwkb_write_registry(${CMAKE_CURRENT_BINARY_DIR}/commands.inc ${CMAKE_CURRENT_SOURCE_DIR}/commands)

add_executable(bwkb_tool ${sources})
set_target_properties(bwkb_tool PROPERTIES
    OUTPUT_NAME bwkb RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_include_directories(bwkb_tool PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(bwkb_tool PRIVATE bwkb_importers PkgConfig::POPT SQLite::SQLite3)
bwkb_strict_warnings(bwkb_tool)
install(TARGETS bwkb_tool)
