// Package deadlinetest checks the errors of calls that their context cuts short.
package deadlinetest

import (
	"context"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/dstgen/dstgen/runtime/store"
)

// Stalled checks a back end whose database has been made to stop answering.
func Stalled(t *testing.T, b store.Backend) {
	calls := map[string]func(context.Context) error{
		"Get": func(ctx context.Context) error {
			_, _, err := b.Get(ctx, "stalled")
			return err
		},
		"Put": func(ctx context.Context) error {
			_, err := b.Put(ctx, store.Write{Key: "stalled", Data: []byte("a"), New: 1})
			return err
		},
		"Delete": func(ctx context.Context) error { return b.Delete(ctx, "stalled") },
	}
	var running sync.WaitGroup
	for name, call := range calls {
		running.Go(func() {
			// The delays vary, so that calls end at different stages.
			for delay := 10 * time.Microsecond; delay < 30*time.Millisecond; delay *= 2 {
				ctx, cancel := context.WithTimeout(t.Context(), delay)
				assert.ErrorIs(t, call(ctx), context.DeadlineExceeded, name)
				cancel()
			}
			ctx, cancel := context.WithCancel(t.Context())
			defer cancel()
			time.AfterFunc(5*time.Millisecond, cancel)
			assert.ErrorIs(t, call(ctx), context.Canceled, name)
		})
	}
	running.Wait()
}
