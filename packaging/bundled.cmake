# In the Linux download this is dependencies.cmake: it names the libraries that come with it.
foreach(bwkb_dependency SQLite::SQLite3 bwkb::yaml bwkb::xxhash)
    if(NOT TARGET ${bwkb_dependency})
        string(REGEX REPLACE ".*::" "" bwkb_name ${bwkb_dependency})
        string(TOLOWER ${bwkb_name} bwkb_name)
        add_library(${bwkb_dependency} STATIC IMPORTED)
        set_target_properties(${bwkb_dependency} PROPERTIES INTERFACE_LINK_LIBRARIES m
            IMPORTED_LOCATION ${CMAKE_CURRENT_LIST_DIR}/../../bwkb/lib${bwkb_name}.a)
    endif()
endforeach()
