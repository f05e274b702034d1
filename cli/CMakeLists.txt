find_package(PkgConfig REQUIRED)
pkg_check_modules(POPT REQUIRED IMPORTED_TARGET popt)

file(GLOB sources CONFIGURE_DEPENDS *.c commands/*.c report/*.c)
list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/main.c)
bwkb_write_registry(${CMAKE_CURRENT_BINARY_DIR}/commands.inc ${CMAKE_CURRENT_SOURCE_DIR}/commands)

file(GLOB page_files CONFIGURE_DEPENDS report/page/*)
set(page_script ${PROJECT_SOURCE_DIR}/cmake/report_page.cmake)
add_custom_command(OUTPUT report_page.inc DEPENDS ${page_files} ${page_script} VERBATIM
    COMMAND ${CMAKE_COMMAND} -DFOLDER=${CMAKE_CURRENT_SOURCE_DIR}/report/page
            -DOUTPUT=report_page.inc -P ${page_script})

add_library(bwkb_commands OBJECT ${sources} ${CMAKE_CURRENT_BINARY_DIR}/report_page.inc)
target_include_directories(bwkb_commands PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(bwkb_commands PUBLIC bwkb_importers bwkb::bwkb PkgConfig::POPT SQLite::SQLite3)
bwkb_strict_warnings(bwkb_commands)

add_executable(bwkb_tool main.c)
set_target_properties(bwkb_tool PROPERTIES
    OUTPUT_NAME bwkb RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(bwkb_tool PRIVATE bwkb_commands)
bwkb_strict_warnings(bwkb_tool)
install(TARGETS bwkb_tool)

# The man page and the completion come from a program that has to run here.
if(UNIX AND (NOT CMAKE_CROSSCOMPILING OR CMAKE_CROSSCOMPILING_EMULATOR))
    add_executable(bwkb_manual_writer manual/main.c manual/man_page.c manual/completion.c)
    target_link_libraries(bwkb_manual_writer PRIVATE bwkb_commands)
    bwkb_strict_warnings(bwkb_manual_writer)
    add_custom_command(OUTPUT bwkb.1 bwkb.bash DEPENDS bwkb_manual_writer VERBATIM
        COMMAND bwkb_manual_writer bwkb.1 bwkb.bash)
    add_custom_target(bwkb_manual ALL DEPENDS bwkb.1 bwkb.bash)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/bwkb.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    install(FILES ${CMAKE_CURRENT_BINARY_DIR}/bwkb.bash RENAME bwkb
            DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
endif()
