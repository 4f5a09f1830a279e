# The host under ASan and UBSan, with libFuzzer's coverage. The worker replaces malloc, switches stacks and unwinds from
# a signal, which the sanitizers cannot follow, so the engines are those of the release build.

set(CMAKE_CXX_FLAGS_RELEASE "")
add_compile_options(-O1 -gline-tables-only -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS
    -fsanitize=address,undefined -fno-sanitize-recover=all)
add_link_options(-fsanitize=address,undefined)

file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/tests")
foreach(borrowed libexec tests/engine-manifests)
    file(CREATE_LINK "${PROJECT_SOURCE_DIR}/build/release/${borrowed}" "${PROJECT_BINARY_DIR}/${borrowed}" SYMBOLIC)
endforeach()
add_custom_target(jsongauge_test_engines)
