# The tool is written for POSIX. On Windows this folder stands in for what is missing or differs, so
# that importers/ and cli/ need no #ifdef. It takes MinGW. The library does not use it.
file(GLOB sources CONFIGURE_DEPENDS *.c)
list(REMOVE_ITEM sources ${CMAKE_CURRENT_SOURCE_DIR}/start.c)

add_library(bwkb_posix STATIC ${sources})
target_include_directories(bwkb_posix PUBLIC include)
# The second gives time_t 64 bits.
target_compile_definitions(bwkb_posix PUBLIC _GNU_SOURCE __MINGW_USE_VC2005_COMPAT)
target_compile_options(bwkb_posix PUBLIC "SHELL:-include posix.h")
bwkb_strict_warnings(bwkb_posix)
target_link_libraries(bwkb_importers PUBLIC bwkb_posix)

target_sources(bwkb_tool PRIVATE start.c)
target_link_options(bwkb_tool PRIVATE -municode LINKER:--stack,8388608
    $<$<EQUAL:${CMAKE_SIZEOF_VOID_P},4>:LINKER:--large-address-aware>)
