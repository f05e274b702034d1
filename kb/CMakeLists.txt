find_package(SQLite3 REQUIRED)
find_path(YAML_INCLUDE_DIR yaml.h REQUIRED)
find_library(YAML_LIBRARY yaml REQUIRED)
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
find_library(XXHASH_LIBRARY xxhash REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
file(GLOB_RECURSE headers CONFIGURE_DEPENDS *.h)
file(GLOB_RECURSE data CONFIGURE_DEPENDS ../rules/*.yaml ../schema/*.sql)

set(embedded ${CMAKE_CURRENT_BINARY_DIR}/embedded.c)
add_custom_command(OUTPUT ${embedded}
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DOUTPUT=${embedded}
            -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
    DEPENDS ${data} ${PROJECT_SOURCE_DIR}/cmake/embed.cmake)

set(amalgamation ${PROJECT_BINARY_DIR}/amalgamation)
add_custom_command(OUTPUT ${amalgamation}/bwkb.c ${amalgamation}/bwkb.h
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DEMBEDDED=${embedded}
            -DOUTPUT=${amalgamation} -P ${PROJECT_SOURCE_DIR}/cmake/amalgamate.cmake
    DEPENDS ${sources} ${headers} ${embedded} ${PROJECT_SOURCE_DIR}/cmake/amalgamate.cmake)

function(bwkb_library target type)
    add_library(${target} ${type} ${ARGN})
    target_include_directories(${target}
        PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
        PRIVATE ${CMAKE_CURRENT_SOURCE_DIR} ${YAML_INCLUDE_DIR} ${XXHASH_INCLUDE_DIR})
    target_compile_definitions(${target} PRIVATE $<$<BOOL:${UNIX}>:_POSIX_C_SOURCE=200809L>)
    target_link_libraries(${target}
        PRIVATE SQLite::SQLite3 ${YAML_LIBRARY} ${XXHASH_LIBRARY} $<$<BOOL:${UNIX}>:m>)
    bwkb_strict_warnings(${target})
endfunction()

# File by file and with its internal functions visible, for tests and for quick rebuilds.
bwkb_library(bwkb_parts STATIC EXCLUDE_FROM_ALL ${sources} ${embedded})

if(NOT BWKB_AMALGAMATE)
    add_library(bwkb::bwkb ALIAS bwkb_parts)
    return()
endif()

bwkb_library(bwkb_static STATIC ${amalgamation}/bwkb.c)
bwkb_library(bwkb_shared SHARED ${amalgamation}/bwkb.c)
add_dependencies(bwkb_shared bwkb_static)
set_target_properties(bwkb_static bwkb_shared PROPERTIES OUTPUT_NAME bwkb)
add_library(bwkb::bwkb ALIAS bwkb_static)
