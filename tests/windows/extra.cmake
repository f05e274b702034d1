# bwkb.exe under Wine: the tests here, and those of the tool that lean most on windows/.
if(NOT WIN32 OR NOT TARGET bwkb_tool)
    return()
endif()
add_executable(importers_dates importers/test_dates.c)
target_link_libraries(importers_dates PRIVATE bwkb_importers bwkb_test_support)
add_test(NAME importers_dates COMMAND importers_dates)

set(wrapper_folder ${CMAKE_CURRENT_BINARY_DIR}/wine)
file(GENERATE OUTPUT ${wrapper_folder}/bwkb
     CONTENT "#!/bin/sh\nexec wine '$<TARGET_FILE:bwkb_tool>' \"$@\"\n"
     FILE_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
foreach(script windows/paths.sh windows/console.sh importers/test_wide_text.sh)
    bwkb_target_name(name ${CMAKE_CURRENT_SOURCE_DIR}/${script})
    add_test(NAME ${name} COMMAND bash ${CMAKE_CURRENT_SOURCE_DIR}/${script})
    set_tests_properties(${name} PROPERTIES SKIP_RETURN_CODE 77 ENVIRONMENT
        "${bwkb_test_environment};BWKB_BUILD=${wrapper_folder}")
endforeach()
