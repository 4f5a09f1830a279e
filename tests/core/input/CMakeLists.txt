jsongauge_test(input
    SOURCES collections_test.cpp content_test.cpp refusal_test.cpp routes_test.cpp samples_test.cpp scale_test.cpp sources_test.cpp unwrap_test.cpp
    USES jsongauge::input)
