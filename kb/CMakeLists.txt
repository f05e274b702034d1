file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
file(GLOB_RECURSE headers CONFIGURE_DEPENDS *.h)
file(GLOB_RECURSE data CONFIGURE_DEPENDS ../rules/*.yaml ../schema/*.sql)
file(GLOB constants CONFIGURE_DEPENDS include/bwkb/*.h store/*.h)

set(embedded ${CMAKE_CURRENT_BINARY_DIR}/embedded.c)
add_custom_command(OUTPUT ${embedded}
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DOUTPUT=${embedded}
            -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
    DEPENDS ${data} ${constants} ../cmake/embed.cmake ../cmake/sql_names.cmake)

set(engine_hash ${CMAKE_CURRENT_BINARY_DIR}/engine_hash.c)
add_custom_command(OUTPUT ${engine_hash}
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DOUTPUT=${engine_hash}
            -P ${PROJECT_SOURCE_DIR}/cmake/engine_hash.cmake
    DEPENDS ${sources} ${headers} ${data} ../cmake/engine_hash.cmake)

set(amalgamation ${PROJECT_BINARY_DIR}/amalgamation)
add_custom_command(OUTPUT ${amalgamation}/bwkb.c ${amalgamation}/bwkb.h
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DEMBEDDED=${embedded}
            -DENGINE_HASH=${engine_hash} -DOUTPUT=${amalgamation}
            -P ${PROJECT_SOURCE_DIR}/cmake/amalgamate.cmake
    DEPENDS ${sources} ${headers} ${embedded} ${engine_hash} ../cmake/amalgamate.cmake)

function(bwkb_library target type)
    add_library(${target} ${type} ${ARGN})
    target_include_directories(${target}
        PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>
        PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    target_compile_definitions(${target} PRIVATE $<$<BOOL:${UNIX}>:_POSIX_C_SOURCE=200809L>)
    target_link_libraries(${target}
        PRIVATE SQLite::SQLite3 bwkb::yaml bwkb::xxhash $<$<BOOL:${UNIX}>:m>)
    bwkb_strict_warnings(${target})
endfunction()

# File by file and with its internal functions visible, for tests and for quick rebuilds.
bwkb_library(bwkb_parts STATIC EXCLUDE_FROM_ALL ${sources} ${embedded} ${engine_hash})

if(NOT BWKB_AMALGAMATE)
    add_library(bwkb::bwkb ALIAS bwkb_parts)
    return()
endif()

include(${PROJECT_SOURCE_DIR}/cmake/libraries.cmake)
