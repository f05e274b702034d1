# Joins the library into bwkb.c and bwkb.h.
# Run with -DROOT=... -DEMBEDDED=... -DENGINE_HASH=... -DOUTPUT=... -P.
cmake_minimum_required(VERSION 3.20)

# Gives a file's text with each of the project's headers in place of its first #include.
# A header named *_template.h takes the place of every #include.
function(expand path result)
    file(READ ${path} text)
    string(REGEX MATCHALL "#include \"[^\"]+\"" directives "${text}")
    foreach(directive IN LISTS directives)
        string(REGEX REPLACE "#include \"(.*)\"" "\\1" header "${directive}")
        get_property(done GLOBAL PROPERTY "done ${header}")
        set(content "")
        if(NOT done OR header MATCHES "_template\\.h$")
            set_property(GLOBAL PROPERTY "done ${header}" TRUE)
            if(header MATCHES "^bwkb/")
                expand(${ROOT}/kb/include/${header} content)
            else()
                expand(${ROOT}/kb/${header} content)
            endif()
        endif()
        string(REPLACE "${directive}" "${content}" text "${text}")
    endforeach()
    set(${result} "${text}" PARENT_SCOPE)
endfunction()

file(READ ${ROOT}/LICENSE licence)
set_property(GLOBAL PROPERTY "done bwkb/bwkb.h" TRUE)
expand(${ROOT}/kb/include/bwkb/bwkb.h header)
file(WRITE ${OUTPUT}/bwkb.h "/*\n${licence}*/\n${header}")

set(code "/* bwkb in one file, generated from its sources. Link sqlite3, libyaml and xxhash. */
#if !defined(_WIN32) && !defined(_POSIX_C_SOURCE)
#define _POSIX_C_SOURCE 200809L
#endif
#if defined(_MSC_VER) && !defined(_CRT_SECURE_NO_WARNINGS)
#define _CRT_SECURE_NO_WARNINGS
#endif
#define INTERNAL static
#include \"bwkb.h\"
")
file(GLOB_RECURSE sources ${ROOT}/kb/*.c)
# The system's headers come last, where their macros cannot touch other code.
set(system_sources ${sources})
list(FILTER system_sources INCLUDE REGEX "/system_[a-z]+\\.c$")
list(REMOVE_ITEM sources ${system_sources})
foreach(source IN LISTS sources EMBEDDED ENGINE_HASH system_sources)
    expand(${source} text)
    get_filename_component(name ${source} NAME)
    string(APPEND code "\n/* ---- ${name} ---- */\n${text}")
endforeach()
file(WRITE ${OUTPUT}/bwkb.c "${code}")
