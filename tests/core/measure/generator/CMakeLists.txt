jsongauge_test(load SOURCES generator_test.cpp metrics_test.cpp requests_test.cpp USES jsongauge::generator jsongauge::mock_server)
