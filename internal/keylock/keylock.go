// Package keylock queues one process's writers to each conversation, so that only those of
// other processes cause retries.
package keylock

import (
	"context"
	"sync"
)

// Locks has a lock for each key. The zero Locks is ready to use.
type Locks struct {
	mu   sync.Mutex
	held map[string]*lock
}

type lock struct {
	token chan struct{} // It is full while the lock is held. Unlike a mutex, it can be waited for with a context.
	users int           // This counts the holder and those who wait.
}

// Lock waits until the key is free, or ctx ends. If another has the key, it first calls beforeWaiting, unless that is nil.
func (ls *Locks) Lock(ctx context.Context, key string, beforeWaiting func()) (unlock func(), err error) {
	l, isTaken := ls.join(key)
	if isTaken && beforeWaiting != nil {
		beforeWaiting()
	}
	select {
	case l.token <- struct{}{}:
		return func() {
			<-l.token
			ls.leave(key, l)
		}, nil
	case <-ctx.Done():
		ls.leave(key, l)
		return nil, ctx.Err()
	}
}

func (ls *Locks) join(key string) (l *lock, isTaken bool) {
	ls.mu.Lock()
	defer ls.mu.Unlock()
	l, isTaken = ls.held[key]
	if !isTaken {
		if ls.held == nil {
			ls.held = map[string]*lock{}
		}
		l = &lock{token: make(chan struct{}, 1)}
		ls.held[key] = l
	}
	l.users++
	return l, isTaken
}

func (ls *Locks) leave(key string, l *lock) {
	ls.mu.Lock()
	defer ls.mu.Unlock()
	l.users--
	if l.users == 0 {
		delete(ls.held, key)
	}
}
