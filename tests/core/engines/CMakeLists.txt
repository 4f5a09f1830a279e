jsongauge_test(engine SOURCES engine_test.cpp USES jsongauge::engines)
