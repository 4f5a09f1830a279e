jsongauge_test(codecs SOURCES documents_test.cpp profiler_test.cpp USES jsongauge::worker_loop)
# The profiler's test needs a function that is inlined, and described.
set_source_files_properties(profiler_test.cpp PROPERTIES COMPILE_OPTIONS -g1)
