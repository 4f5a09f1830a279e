# Finds simdjson once, for every folder. -Dsimdjson_DIR=PREFIX/lib/cmake/simdjson chooses another than the system's.
find_package(simdjson REQUIRED GLOBAL)
message(STATUS "simdjson ${simdjson_VERSION}: ${simdjson_DIR}")

# A shared library from elsewhere is copied beside the engines. Were its own folder on the run path, its neighbours
# would be loaded too: a conda environment has a libstdc++, which would then be measured in place of the system's.
block(PROPAGATE CMAKE_BUILD_RPATH_USE_ORIGIN CMAKE_INSTALL_RPATH)
    set(copies "${JSONGAUGE_ENGINE_DIR}/lib")
    get_target_property(type simdjson::simdjson TYPE)
    get_target_property(configurations simdjson::simdjson IMPORTED_CONFIGURATIONS)
    foreach(configuration IN LISTS configurations)
        get_target_property(library simdjson::simdjson IMPORTED_LOCATION_${configuration})
        get_target_property(soname simdjson::simdjson IMPORTED_SONAME_${configuration})
        cmake_path(GET library PARENT_PATH folder)
        if(type STREQUAL "SHARED_LIBRARY" AND NOT folder IN_LIST CMAKE_CXX_IMPLICIT_LINK_DIRECTORIES)
            configure_file("${library}" "${copies}/${soname}" COPYONLY)
            set_property(TARGET simdjson::simdjson PROPERTY IMPORTED_LOCATION_${configuration} "${copies}/${soname}")
            install(FILES "${copies}/${soname}" DESTINATION libexec/jsongauge/lib)
            # Relative paths, so that a program can be copied and an installation moved.
            set(CMAKE_BUILD_RPATH_USE_ORIGIN ON)
            # For the worker, and for the application in bin/.
            list(APPEND CMAKE_INSTALL_RPATH "$ORIGIN/lib" "$ORIGIN/../libexec/jsongauge/lib")
        endif()
    endforeach()
endblock()
