# Runs the Go harness's own tests, with the toolchain that built ENGINE.
cmake_minimum_required(VERSION 3.25)
include("${CMAKE_CURRENT_LIST_DIR}/../../packaging/cmake/go-find.cmake")

jsongauge_find_go(go)
if(NOT go OR NOT EXISTS "${ENGINE}")
    message("Skipped: no Go engine was built")
    return()
endif()

set(ENV{CGO_ENABLED} 0)
set(ENV{GOFLAGS} "-buildvcs=false -trimpath")
set(ENV{GOWORK} off)
set(ENV{GOTOOLCHAIN} local)
execute_process(COMMAND "${go}" version "${ENGINE}" OUTPUT_VARIABLE built_by COMMAND_ERROR_IS_FATAL ANY)
string(REGEX MATCH ": (go[0-9.]+)" built_by "${built_by}")
set(ENV{GOTOOLCHAIN} "${CMAKE_MATCH_1}")
# A test that is built with -trimpath finds the standard library only through GOROOT.
execute_process(COMMAND "${go}" env GOROOT OUTPUT_VARIABLE root OUTPUT_STRIP_TRAILING_WHITESPACE)
set(ENV{GOROOT} "${root}")
# packaging/lint vets the code.
execute_process(COMMAND "${root}/bin/go" test -count=1 -vet=off ./... COMMAND_ERROR_IS_FATAL ANY)
