cmake_minimum_required(VERSION 3.25)
project(jsongauge VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")

# Most of a file's compile time goes into headers and templates that it shares, so a target is compiled as one file.
set(CMAKE_UNITY_BUILD ON CACHE BOOL "Compile several source files as one")
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

option(JSONGAUGE_WERROR "Treat compiler warnings as errors" OFF)
option(JSONGAUGE_SANITIZE "Build the host with ASan and UBSan; see the preset sanitize" OFF)
include(CTest)

# The build tree has the layout of an installation, so the application finds its engines the same way in both.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(JSONGAUGE_ENGINE_DIR "${PROJECT_BINARY_DIR}/libexec/jsongauge")

find_package(Boost 1.81 REQUIRED CONFIG COMPONENTS json)
find_package(fmt REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(RapidJSON REQUIRED IMPORTED_TARGET RapidJSON)

include(packaging/cmake/targets.cmake)
include(packaging/cmake/engines.cmake)
include(packaging/cmake/simdjson.cmake)
if(JSONGAUGE_SANITIZE)
    include(packaging/cmake/sanitize.cmake)
endif()

# Ninja before 1.12 builds in this order. The engines' small files come last, so no core idles beside one long file.
add_subdirectory(core)
add_subdirectory(ui)
add_subdirectory(app)
if(NOT JSONGAUGE_SANITIZE)
    add_subdirectory(resources)
    include(packaging/cmake/install.cmake)
    include(packaging/debian/package.cmake)
endif()
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()
