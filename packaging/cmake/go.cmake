set(JSONGAUGE_GO_MODULES "${PROJECT_SOURCE_DIR}/resources/engines")

include("${CMAKE_CURRENT_LIST_DIR}/go-find.cmake")
jsongauge_find_go(go)

add_custom_target(retry-go-engines)
# Go uses every core itself, and two builds at once would each compile the packages that they share.
set_property(GLOBAL APPEND PROPERTY JOB_POOLS go=1)

# jsongauge_go_engine(ID ORDER n TOOLCHAIN name PACKAGE folder [MODULE folder] [OR_LOCAL series] [EXPERIMENT list]
#                     [BASELINE])
# Builds one Go engine, with its manifest and licences, from PACKAGE in MODULE, which is by default the harness's own.
# With OR_LOCAL, the machine's own Go is used when it is of that series.
# Where the engine cannot be built, the build goes on and the manifest says why.
function(jsongauge_go_engine id)
    cmake_parse_arguments(PARSE_ARGV 1 arg "BASELINE;USUAL"
        "ORDER;TITLE;NEEDS;TOOLCHAIN;PACKAGE;MODULE;OR_LOCAL;EXPERIMENT" "")
    jsongauge_about()
    set(harness "${JSONGAUGE_GO_MODULES}/go")
    set(module "${harness}")
    if(arg_MODULE)
        set(module "${JSONGAUGE_GO_MODULES}/${arg_MODULE}")
    endif()
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS
        "${harness}/harness/*.go" "${harness}/go.mod" "${module}/*.go" "${module}/go.*")
    list(FILTER sources EXCLUDE REGEX "_test\\.go$")

    set(manifest "${JSONGAUGE_ENGINE_DIR}/${id}.json")
    set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/go-build.cmake")
    set(build "${CMAKE_COMMAND}"
        "-DID=${id}" "-DABOUT=${about}" "-DORDER=${arg_ORDER}" "-DBASELINE=${arg_BASELINE}" "-DTOOLCHAIN=${arg_TOOLCHAIN}"
        "-DOR_LOCAL=${arg_OR_LOCAL}" "-DEXPERIMENT=${arg_EXPERIMENT}" "-DPACKAGE=${arg_PACKAGE}"
        "-DMODULE=${module}" "-DDESTINATION=${JSONGAUGE_ENGINE_DIR}" "-DBUILD_DIR=${PROJECT_BINARY_DIR}"
        "-DJSONGAUGE_GO=${go}" "-DSTRICT=${JSONGAUGE_WERROR}" -P "${script}")
    set(licence_script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/go-licences.cmake")
    list(APPEND build COMMAND "${CMAKE_COMMAND}" "-DPROGRAM=${JSONGAUGE_ENGINE_DIR}/${id}"
        "-DLICENCES=${PROJECT_BINARY_DIR}/licences/${id}" "-DJSONGAUGE_GO=${go}" -P "${licence_script}")

    # A failure is remembered, so that a build with nothing to do stays instant. Configuring again forgets it.
    if(go AND EXISTS "${manifest}" AND NOT EXISTS "${JSONGAUGE_ENGINE_DIR}/${id}")
        file(REMOVE "${manifest}")
    endif()
    add_custom_command(OUTPUT "${manifest}" COMMAND ${build}
        DEPENDS ${sources} "${script}" "${licence_script}" "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/go-environment.cmake"
        COMMENT "Building Go engine ${id}" JOB_POOL go VERBATIM)
    add_custom_target(jsongauge_engine_${id} DEPENDS "${manifest}")
    add_dependencies(jsongauge_engine_programs jsongauge_engine_${id})
    add_custom_command(TARGET retry-go-engines POST_BUILD COMMAND ${build} VERBATIM)
endfunction()
