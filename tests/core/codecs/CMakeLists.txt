jsongauge_test(codecs
    SOURCES cell_code_test.cpp documents_test.cpp measured_cell_test.cpp note_test.cpp profiler_test.cpp
    USES jsongauge::worker_loop)
# The profiler's test needs a function that is inlined, and described.
set_source_files_properties(profiler_test.cpp PROPERTIES COMPILE_OPTIONS -g1)
