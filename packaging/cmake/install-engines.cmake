# Installs ENGINE_DIR, and the Go licences under LICENCE_DIR. Which engines there are is known only after the build.
# The programs are copied as plain files, so that `--strip` leaves them the symbols and lines that the profiler reads.
set(engine_destination "${CMAKE_INSTALL_PREFIX}/libexec/jsongauge")

file(GLOB programs LIST_DIRECTORIES false "${ENGINE_DIR}/*")
list(FILTER programs EXCLUDE REGEX "\\.json$")
file(INSTALL ${programs} DESTINATION "${engine_destination}" TYPE PROGRAM)

file(GLOB manifests "${ENGINE_DIR}/*.json")
foreach(manifest IN LISTS manifests)
    file(INSTALL "${manifest}" DESTINATION "${engine_destination}" TYPE FILE)
    # The fix for a Go engine that could not be built names the build folder, which an installation outlives.
    file(READ "${manifest}" text)
    if(text MATCHES "then run: cmake --build .* --target retry-go-engines")
        string(REPLACE "${CMAKE_MATCH_0}" "then build and install jsongauge again" text "${text}")
        cmake_path(GET manifest FILENAME name)
        file(WRITE "$ENV{DESTDIR}${engine_destination}/${name}" "${text}")
    endif()
endforeach()

file(INSTALL "${ENGINE_DIR}/cpp" DESTINATION "${engine_destination}" TYPE DIRECTORY OPTIONAL)
# Only the tests use structgap.
file(INSTALL "${ENGINE_DIR}/sources" DESTINATION "${engine_destination}" TYPE DIRECTORY
    FILES_MATCHING PATTERN "*.go" PATTERN "go.*" PATTERN "*.py" PATTERN "*.rs" PATTERN "Cargo.*" PATTERN "*.java"
    PATTERN pom.xml PATTERN jvm.options PATTERN "*.js" PATTERN package.json
    PATTERN "*_test.go" EXCLUDE PATTERN structgap EXCLUDE PATTERN __pycache__ EXCLUDE)

file(GLOB licences "${LICENCE_DIR}/*/*.txt")
set(installed_licences "")
foreach(licence IN LISTS licences)
    cmake_path(GET licence FILENAME name)
    list(FIND installed_licences "${name}" earlier)
    if(earlier EQUAL -1)
        list(APPEND installed_licences "${name}")
        file(INSTALL "${licence}" DESTINATION "${CMAKE_INSTALL_PREFIX}/share/doc/jsongauge/licences/go" TYPE FILE)
    endif()
endforeach()
