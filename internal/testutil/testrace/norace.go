//go:build !race

// Package testrace tells tests of allocations about the race detector, under
// which a sync.Pool drops items at random.
package testrace

// Enabled reports whether the race detector is on.
const Enabled = false
