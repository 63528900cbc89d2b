// Package memory keeps conversations for as long as the process lives. It suits
// tests, and bots that can afford to forget.
package memory

import (
	"context"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/dstgen/dstgen/runtime/store"
)

// A Backend is a [store.Backend] in memory. The zero Backend is ready to use.
type Backend struct {
	mu      sync.Mutex
	values  map[string]value
	sweepAt int // the number of values at which to drop the expired ones
}

type value struct {
	data    []byte
	version int64
	expires time.Time
}

func (v value) hasExpired() bool { return !v.expires.IsZero() && time.Now().After(v.expires) }

func (b *Backend) get(key string) value {
	if v := b.values[key]; !v.hasExpired() {
		return v
	}
	return value{}
}

// Get implements [store.Backend].
func (b *Backend) Get(ctx context.Context, key string) (data []byte, version int64, err error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	v := b.get(key)
	return slices.Clone(v.data), v.version, ctx.Err()
}

// Put implements [store.Backend].
func (b *Backend) Put(ctx context.Context, w store.Write) (stored bool, err error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	if err := ctx.Err(); err != nil {
		return false, err
	}
	if b.get(w.Key).version != w.Old {
		return false, nil
	}
	if b.values == nil {
		b.values = map[string]value{}
	}
	if len(b.values) >= b.sweepAt {
		maps.DeleteFunc(b.values, func(_ string, v value) bool { return v.hasExpired() })
		b.sweepAt = 2*len(b.values) + 1 // Doubling keeps the cost of sweeps constant for each write.
	}
	v := value{data: slices.Clone(w.Data), version: w.New}
	if w.Expiry > 0 {
		v.expires = time.Now().Add(w.Expiry)
	}
	b.values[w.Key] = v
	return true, nil
}

// Delete implements [store.Backend].
func (b *Backend) Delete(ctx context.Context, key string) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	delete(b.values, key)
	return nil
}

// Keys implements [store.Lister].
func (b *Backend) Keys(ctx context.Context, prefix string) (keys []string, err error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for key, v := range b.values {
		if strings.HasPrefix(key, prefix) && !v.hasExpired() {
			keys = append(keys, key)
		}
	}
	return keys, ctx.Err()
}
