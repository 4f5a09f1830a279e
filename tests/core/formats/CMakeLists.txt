jsongauge_test(formats SOURCES formats_test.cpp USES jsongauge::formats)
