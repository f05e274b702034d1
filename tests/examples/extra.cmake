# The C client with each form of the library.
function(bwkb_client_test name library)
    add_executable(${name} ${PROJECT_SOURCE_DIR}/examples/client.c)
    target_link_libraries(${name} PRIVATE ${library})
    bwkb_strict_warnings(${name})
    add_test(NAME ${name} COMMAND ${name})
    set_tests_properties(${name} PROPERTIES
        PASS_REGULAR_EXPRESSION "archives: 1[\r\n]+dark templar rush: 1")
endfunction()

bwkb_client_test(example_client bwkb::bwkb)
if(NOT TARGET bwkb::shared)
    return()
endif()
bwkb_client_test(example_client_shared bwkb::shared)
# Windows looks for a DLL beside the program.
set_target_properties(example_client_shared PROPERTIES
    RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/kb)
