jsongauge_test(model SOURCES model_test.cpp USES jsongauge::model)
