jsongauge_test(protocol SOURCES host_channel_test.cpp value_visitor_test.cpp USES jsongauge::protocol)
