# Finds the library's three dependencies, for this build and for users of the installed package.
# A project that builds them itself can define these targets first.
if(NOT TARGET SQLite::SQLite3)
    find_package(SQLite3 3.40 REQUIRED)
endif()

foreach(bwkb_dependency yaml xxhash)
    if(TARGET bwkb::${bwkb_dependency})
        continue()
    endif()
    string(TOUPPER ${bwkb_dependency} bwkb_prefix)
    find_path(${bwkb_prefix}_INCLUDE_DIR ${bwkb_dependency}.h REQUIRED)
    find_library(${bwkb_prefix}_LIBRARY ${bwkb_dependency} REQUIRED)
    add_library(bwkb::${bwkb_dependency} UNKNOWN IMPORTED)
    set_target_properties(bwkb::${bwkb_dependency} PROPERTIES
        IMPORTED_LOCATION ${${bwkb_prefix}_LIBRARY}
        INTERFACE_INCLUDE_DIRECTORIES ${${bwkb_prefix}_INCLUDE_DIR})
endforeach()
