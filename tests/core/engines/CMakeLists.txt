jsongauge_test(engine SOURCES emitters_test.cpp engine_test.cpp USES jsongauge::engines)
