# The static and the shared library, from one compilation of the amalgamation.
bwkb_library(bwkb_object OBJECT ${amalgamation}/bwkb.c)
# A bot is itself a shared library, so even the static one has to fit into one.
set_target_properties(bwkb_object PROPERTIES POSITION_INDEPENDENT_CODE ON)
# Without it, libyaml's header asks for its DLL. Linking finds the functions either way.
target_compile_definitions(bwkb_object PRIVATE $<$<BOOL:${WIN32}>:YAML_DECLARE_STATIC>)

bwkb_library(bwkb_static STATIC $<TARGET_OBJECTS:bwkb_object>)
add_library(bwkb::bwkb ALIAS bwkb_static)
set_target_properties(bwkb_static PROPERTIES EXPORT_NAME bwkb)
if(NOT MSVC OR NOT BWKB_DYNAMIC) # Otherwise bwkb.lib is the DLL's import library.
    set_target_properties(bwkb_static PROPERTIES OUTPUT_NAME bwkb)
endif()
if(NOT BWKB_DYNAMIC)
    return()
endif()

bwkb_library(bwkb_shared SHARED $<TARGET_OBJECTS:bwkb_object>)
add_library(bwkb::shared ALIAS bwkb_shared)
# The ABI only ever grows, so its number never changes.
set_target_properties(bwkb_shared PROPERTIES EXPORT_NAME shared OUTPUT_NAME bwkb SOVERSION 0)
target_compile_definitions(bwkb_shared INTERFACE BWKB_DLL)

if(WIN32)
    # A list of exports, since dllexport in the object would make a bot that links it export them too.
    file(GLOB public_headers CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/kb/include/bwkb/*.h)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${public_headers})
    set(exports "LIBRARY bwkb.dll\nEXPORTS\n")
    foreach(header IN LISTS public_headers)
        file(READ ${header} text)
        string(REGEX MATCHALL "\nBWKB_API [^(;]*" declarations "${text}")
        foreach(declaration IN LISTS declarations)
            string(REGEX MATCH "bwkb_[a-z0-9_]+$" name "${declaration}")
            string(APPEND exports "    ${name}\n")
        endforeach()
    endforeach()
    file(GENERATE OUTPUT bwkb.def CONTENT "${exports}")
    target_sources(bwkb_shared PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/bwkb.def)
    set_target_properties(bwkb_shared PROPERTIES PREFIX "")
elseif(CMAKE_SYSTEM_NAME STREQUAL Linux)
    # Dependencies that are linked statically stay hidden from the program's own copies.
    target_link_options(bwkb_shared PRIVATE LINKER:--exclude-libs,ALL)
endif()
