# What is installed, and the CPack package of it. Every path in it is relative, so it can be moved.
include(CMakePackageConfigHelpers)

set(cmake_folder ${CMAKE_INSTALL_LIBDIR}/cmake/bwkb)
set(data_folder ${CMAKE_INSTALL_DATADIR}/bwkb)

set(libraries bwkb_static)
if(BWKB_DYNAMIC)
    list(APPEND libraries bwkb_shared)
endif()
install(TARGETS ${libraries} EXPORT bwkbTargets
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY kb/include/ TYPE INCLUDE)
install(DIRECTORY rules examples ${PROJECT_BINARY_DIR}/amalgamation DESTINATION ${data_folder}
        USE_SOURCE_PERMISSIONS)
install(DIRECTORY docs TYPE DOC)
install(FILES README.md LICENSE TYPE DOC)

install(EXPORT bwkbTargets NAMESPACE bwkb:: DESTINATION ${cmake_folder})
# No release breaks its users, so any later version will do.
write_basic_package_version_file(bwkbConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/bwkbConfig.cmake cmake/dependencies.cmake
              ${PROJECT_BINARY_DIR}/bwkbConfigVersion.cmake DESTINATION ${cmake_folder})

file(RELATIVE_PATH prefix_from_pc ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
file(RELATIVE_PATH libdir_from_prefix ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_LIBDIR})
file(RELATIVE_PATH includedir_from_prefix ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
configure_file(cmake/bwkb.pc.in bwkb.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/bwkb.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

set(CPACK_GENERATOR TGZ)
if(WIN32)
    set(CPACK_GENERATOR ZIP)
endif()
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_SOURCE_IGNORE_FILES /build/ /\\\\.git)
include(CPack)
