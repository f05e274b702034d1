# Files are found by name, in any folder here:
#   test_*.c   a cmocka program       bench/bench_*.c  a benchmark
#   test_*.sh  a shell test           fuzz/fuzz_*.c    a fuzz target
#   main_*.c   a helper program       any other .c     code that they share
# Whatever lies under tests/{cli,games,importers,tool_support,bench} needs the tool's libraries.
# A folder's extra.cmake may add to its targets.
find_library(CMOCKA_LIBRARY cmocka REQUIRED)

# The tool's tests need a POSIX shell. tests/windows has those that run against bwkb.exe.
if(WIN32)
    set(BWKB_TOOL OFF)
endif()

get_filename_component(shared ${PROJECT_SOURCE_DIR}/../shared ABSOLUTE)
set(BWKB_SHARED ${shared} CACHE PATH "A folder of real games; tests skip what it lacks")

file(GLOB_RECURSE files CONFIGURE_DEPENDS *.c)
list(FILTER files EXCLUDE REGEX "/tests/(package|fuzz|faults|windows)/")
if(NOT BWKB_TOOL)
    list(FILTER files EXCLUDE REGEX "/tests/(cli|games|importers|tool_support|bench)/")
endif()
set(program_pattern "/(test|bench|main)_[^/]*$")
set(programs ${files})
list(FILTER programs INCLUDE REGEX ${program_pattern})
list(FILTER files EXCLUDE REGEX ${program_pattern})

add_library(bwkb_test_support STATIC ${files})
target_include_directories(bwkb_test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR} ../kb)
target_compile_definitions(bwkb_test_support PUBLIC _GNU_SOURCE
    BWKB_SOURCE="${PROJECT_SOURCE_DIR}" BWKB_SHARED="${BWKB_SHARED}"
    BWKB_PROGRAM="${PROJECT_BINARY_DIR}/bwkb")
if(BWKB_TOOL)
    target_link_libraries(bwkb_test_support PUBLIC bwkb_importers)
endif()
target_link_libraries(bwkb_test_support PUBLIC bwkb_parts SQLite::SQLite3 ${CMOCKA_LIBRARY})
if(NOT MSVC)
    target_compile_options(bwkb_test_support PUBLIC -Wall)
    target_link_libraries(bwkb_test_support PUBLIC m)
endif()

# tests/infer/test_time.c becomes the target and test infer_time; main_generate.c becomes generate.
function(bwkb_target_name result path)
    file(RELATIVE_PATH name ${CMAKE_CURRENT_SOURCE_DIR} ${path})
    string(REGEX REPLACE "\\.(c|sh)$|^.*/main_|^bench/" "" name ${name})
    string(REGEX REPLACE "/(test_)?" "_" name ${name})
    set(${result} ${name} PARENT_SCOPE)
endfunction()

foreach(program IN LISTS programs)
    bwkb_target_name(name ${program})
    add_executable(${name} ${program})
    target_link_libraries(${name} PRIVATE bwkb_test_support)
    if(program MATCHES "/test_[^/]*$")
        add_test(NAME ${name} COMMAND ${name})
        # A test's own code runs for less time than it would take to optimise it fully.
        target_compile_options(${name} PRIVATE $<$<AND:$<CONFIG:Release>,$<NOT:$<BOOL:${MSVC}>>>:-Og>)
    endif()
endforeach()

set(bwkb_test_environment BWKB_SOURCE=${PROJECT_SOURCE_DIR} BWKB_BUILD=${PROJECT_BINARY_DIR}
    BWKB_SHARED=${BWKB_SHARED})
if(BWKB_TOOL)
    file(GLOB_RECURSE scripts CONFIGURE_DEPENDS test_*.sh)
    foreach(script IN LISTS scripts)
        bwkb_target_name(name ${script})
        add_test(NAME ${name} COMMAND bash ${script})
        set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 ENVIRONMENT
            "${bwkb_test_environment}")
    endforeach()
endif()

file(GLOB extras CONFIGURE_DEPENDS */extra.cmake)
foreach(extra IN LISTS extras)
    include(${extra})
endforeach()

# `./dev test` leaves the slow tests to `./dev test --slow`. Those that are release_only would take
# minutes under the sanitizers or Wine, and run no code there that the others do not.
get_property(tests DIRECTORY PROPERTY TESTS)
foreach(test IN LISTS tests)
    if(test MATCHES "^(tournament_uploads_long|report_(generated|use_.*|shared|size|statistics)|package_git|bindings_pip)$")
        set_property(TEST ${test} APPEND PROPERTY LABELS slow release_only)
    elseif(test MATCHES "^faults_|_real_(games|inference)$|^docs_(java|python|sc2|bots)_md$"
           OR test MATCHES "^(infer_order|infer_sc2_ten_thousand|package_archive|cli_every_command|bindings_(java|python))$")
        set_property(TEST ${test} APPEND PROPERTY LABELS slow)
    endif()
endforeach()
