if(MINGW AND TARGET bwkb_shared)
    add_test(NAME interface_exports_windows
             COMMAND bash ${CMAKE_CURRENT_LIST_DIR}/exports_windows.sh $<TARGET_FILE:bwkb_shared>)
    set_tests_properties(interface_exports_windows PROPERTIES ENVIRONMENT "${bwkb_test_environment}")
endif()
