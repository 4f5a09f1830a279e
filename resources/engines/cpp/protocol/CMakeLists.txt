jsongauge_library(protocol SOURCES host_channel.cpp value_visitor.cpp USES jsongauge::system Boost::json)
