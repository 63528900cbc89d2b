module github.com/dstgen/dstgen/benchmarks/peers

go 1.26.0

require (
	github.com/dstgen/dstgen v0.0.0
	github.com/stretchr/testify v1.12.1
	github.com/tj/go-naturaldate v1.3.0
)

require (
	go.yaml.in/yaml/v3 v3.0.6 // indirect
	golang.org/x/text v0.44.0 // indirect
)

replace github.com/dstgen/dstgen => ../..
