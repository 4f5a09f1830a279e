pkg_check_modules(Libdw REQUIRED IMPORTED_TARGET libdw)
pkg_check_modules(Libunwind REQUIRED IMPORTED_TARGET libunwind)

# What only the worker asks of Linux: it profiles itself, counts its allocations and switches stacks.
jsongauge_library(worker_system
    SOURCES allocation_counter.cpp allocator.cpp fiber.cpp folded.cpp import_patch.cpp peak_rss.cpp sampler.cpp
        short_name.cpp symbols.cpp
    USES jsongauge::system PkgConfig::Libdw PkgConfig::Libunwind ${CMAKE_DL_LIBS})
target_compile_options(jsongauge_worker_system PRIVATE ${JSONGAUGE_ENGINE_FLAGS})
