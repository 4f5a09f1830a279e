jsongauge_test(codecs
    SOURCES cell_code_test.cpp documents_test.cpp measured_cell_test.cpp note_test.cpp
    USES jsongauge::worker_loop)
