# Builds the real benchstat into DESTINATION. Where that fails, the tests that need it report themselves skipped.
cmake_minimum_required(VERSION 3.25)
include("${CMAKE_CURRENT_LIST_DIR}/../../packaging/cmake/go-find.cmake")

jsongauge_find_go(go)
set(output "Go is not installed")
if(go)
    # Built as the engines are, so that Go finds the standard library in its cache.
    execute_process(
        COMMAND "${CMAKE_COMMAND}" -E env "GOBIN=${DESTINATION}" CGO_ENABLED=0 GOTOOLCHAIN=auto
            "${go}" install -trimpath golang.org/x/perf/cmd/benchstat@v0.0.0-20260929162123-406019bb8b68
        TIMEOUT 600 OUTPUT_VARIABLE output ERROR_VARIABLE output)
endif()
if(NOT EXISTS "${DESTINATION}/benchstat")
    message(WARNING "benchstat could not be built, so its tests will be skipped: ${output}")
endif()
