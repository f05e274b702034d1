function(bwkb_strict_warnings target)
    if(MSVC)
        target_compile_options(${target} PRIVATE /W3 /utf-8 $<$<BOOL:${BWKB_WERROR}>:/WX>)
        return()
    endif()
    target_compile_options(${target} PRIVATE
        -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes -Wmissing-prototypes
        -Wformat=2 -Wundef -Wvla -Wwrite-strings -Wno-overlength-strings
        $<$<C_COMPILER_ID:GNU>:-Wno-format-truncation>
        $<$<BOOL:${MINGW}>:-Wno-float-conversion> # Its own isfinite() would trip it.
        $<$<BOOL:${BWKB_WERROR}>:-Werror>)
endfunction()
