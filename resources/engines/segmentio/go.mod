module jsongauge/engines/segmentio

go 1.26

require (
	github.com/segmentio/encoding v0.5.4
	jsongauge/engines v0.0.0
)

require (
	github.com/segmentio/asm v1.1.3 // indirect
	golang.org/x/sys v0.0.0-20211110154304-99a53858aa08 // indirect
)

replace jsongauge/engines => ../go
