module jsongauge/knownsplit

go 1.21
