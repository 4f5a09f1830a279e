module jsongauge/engines

go 1.26
