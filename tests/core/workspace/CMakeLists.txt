jsongauge_test(workspace
    SOURCES workspace_test.cpp
    USES jsongauge::report jsongauge::workspace
    NEEDS jsongauge_engines jsongauge_test_engines)
target_compile_definitions(workspace_test PRIVATE
    JSONGAUGE_BROKEN_ENGINE_DIR="${PROJECT_BINARY_DIR}/tests/engine-manifests")
