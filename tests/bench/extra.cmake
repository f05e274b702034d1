# frame_versus times the library as a bot links it, and frame_versus32 the same in 32 bits.
if(NOT BWKB_TOOL)
    return()
endif()
set(frame_sources bench/frame_bot.c bench/frame_peer.c bench/frame_scene.c)
set_property(TARGET frame_versus PROPERTY LINK_LIBRARIES bwkb::bwkb m)
target_sources(frame_versus PRIVATE ${frame_sources})
set(frame_programs frame_versus)

if(TARGET bwkb_static)
    set(amalgamation ${PROJECT_BINARY_DIR}/amalgamation/bwkb.c)
    set_source_files_properties(${amalgamation} PROPERTIES GENERATED ON)
    add_executable(frame_versus32 EXCLUDE_FROM_ALL
        bench/main_frame_versus.c ${frame_sources} ${amalgamation})
    add_dependencies(frame_versus32 bwkb_static)
    # As on Windows: SSE2, with which the peer is vectorised too, and no position-independent code.
    target_compile_options(frame_versus32 PRIVATE -m32 -msse2 -mfpmath=sse -fno-pie)
    target_link_libraries(frame_versus32
        PRIVATE -m32 -no-pie -l:libsqlite3.so.0 -l:libyaml-0.so.2 -l:libxxhash.so.0 m)
    list(APPEND frame_programs frame_versus32)
endif()

foreach(program IN LISTS frame_programs)
    target_include_directories(${program} PRIVATE . ../kb ../kb/include)
    target_compile_definitions(${program} PRIVATE _GNU_SOURCE)
endforeach()
add_dependencies(bench_frame frame_versus)
target_compile_definitions(bench_frame PRIVATE FRAME_VERSUS="$<TARGET_FILE:frame_versus>")
add_dependencies(bench_report generate)
