// Package peers benchmarks dstgen beside other Go libraries. It is a module of
// its own so that they stay out of the go.mod that bots inherit.
package peers
