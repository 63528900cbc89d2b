// Package backoff spaces out the attempts of rival writers.
package backoff

import (
	"context"
	"math/rand/v2"
	"time"
)

const (
	first = 500 * time.Microsecond
	// The wait stops growing at 16 ms, or a writer that has lost often would
	// keep losing to those who have only just begun.
	doublings = 5
)

// Wait sleeps for a random time that grows with the attempt, or until ctx ends.
func Wait(ctx context.Context, attempt int) error {
	select {
	case <-time.After(rand.N(first << min(attempt, doublings))):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
