jsongauge_test(load SOURCES generator_test.cpp metrics_test.cpp requests_test.cpp USES jsongauge::load jsongauge::mock_server)
