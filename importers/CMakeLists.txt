find_package(PkgConfig REQUIRED)
pkg_check_modules(IMPORTER_LIBRARIES REQUIRED IMPORTED_TARGET
                  jansson libarchive libxml-2.0 libdynamite zlib libxxhash)
find_package(Iconv REQUIRED)
find_library(CSV_LIBRARY csv REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
bwkb_write_registry(${CMAKE_CURRENT_BINARY_DIR}/formats.inc ${CMAKE_CURRENT_SOURCE_DIR}/formats)

add_library(bwkb_importers STATIC ${sources})
target_include_directories(bwkb_importers
    PUBLIC ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/kb/include
    PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_compile_definitions(bwkb_importers PUBLIC _GNU_SOURCE)
# Whoever links this adds the library after it, as the tool and the tests use different builds of it.
target_link_libraries(bwkb_importers
    PUBLIC PkgConfig::IMPORTER_LIBRARIES Iconv::Iconv ${CSV_LIBRARY} m)
bwkb_strict_warnings(bwkb_importers)
