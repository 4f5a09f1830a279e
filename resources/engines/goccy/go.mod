module jsongauge/engines/goccy

go 1.26

require (
	github.com/goccy/go-json v0.12.0
	jsongauge/engines v0.0.0
)

replace jsongauge/engines => ../go
