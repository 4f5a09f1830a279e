jsongauge_library(provision
    SOURCES approval.cpp go_build.cpp go_command.cpp provision.cpp python_setup.cpp registry.cpp workshop.cpp
    USES jsongauge::corpus jsongauge::engine jsongauge::json jsongauge::model jsongauge::system fmt::fmt)
# It only waits for tools, and optimising the JSON library's templates is slow.
target_compile_options(jsongauge_provision PRIVATE -O0)
