// Package benchmarks measures the tracker beside its peers.
// docs/performance.md has the commands and the results.
package benchmarks
