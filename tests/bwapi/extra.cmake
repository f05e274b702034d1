# The adapter runs against a stand-in. With BWKB_BWAPI_DIR the example bot is also compiled against
# the real headers.
set(BWKB_BWAPI_DIR "" CACHE PATH "The folder of a copy of BWAPI 4.x that holds BWAPI.h")
enable_language(CXX)

foreach(part adapter questions)
    add_executable(bwapi_${part} ${CMAKE_CURRENT_LIST_DIR}/test_${part}.cpp)
    target_include_directories(bwapi_${part}
        PRIVATE ${CMAKE_CURRENT_LIST_DIR}/standin ${PROJECT_SOURCE_DIR}/examples)
    target_link_libraries(bwapi_${part} PRIVATE bwkb_test_support)
    add_test(NAME bwapi_${part} COMMAND bwapi_${part})
endforeach()

add_library(bwapi_bot OBJECT ${PROJECT_SOURCE_DIR}/examples/bwapi_bot/module.cpp)
set_target_properties(bwapi_adapter bwapi_questions bwapi_bot
    PROPERTIES CXX_STANDARD 11 CXX_EXTENSIONS OFF)
target_link_libraries(bwapi_bot PRIVATE bwkb::bwkb)
if(BWKB_BWAPI_DIR)
    target_include_directories(bwapi_bot SYSTEM PRIVATE ${BWKB_BWAPI_DIR})
else()
    target_include_directories(bwapi_bot PRIVATE ${CMAKE_CURRENT_LIST_DIR}/standin)
endif()
if(NOT MSVC)
    target_compile_options(bwapi_bot
        PRIVATE -Wall -Wextra -Wshadow $<$<BOOL:${BWKB_WERROR}>:-Werror>)
endif()
