if(NOT BWKB_TOOL OR NOT TARGET bench_bindings)
    return()
endif()
target_compile_definitions(bench_bindings PRIVATE BWKB_BUILD="${PROJECT_BINARY_DIR}")
if(NOT TARGET bwkb_shared)
    return()
endif()

# Every language is timed with the same shared library.
enable_language(CXX)
configure_file(bindings/main_frame_from_c.c frame_from_cpp.cpp COPYONLY)
add_executable(frame_from_cpp ${CMAKE_CURRENT_BINARY_DIR}/frame_from_cpp.cpp)
set_property(TARGET frame_from_c frame_from_cpp PROPERTY LINK_LIBRARIES bwkb::shared)
add_dependencies(bench_bindings frame_from_c frame_from_cpp bwkb_tool)
