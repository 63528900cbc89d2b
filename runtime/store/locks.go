package store

import (
	"context"
	"sync"
)

// locks queue one process's writers to each conversation, so that only those of
// other processes cause retries.
type locks struct {
	mu   sync.Mutex
	held map[string]*lock
}

type lock struct {
	token chan struct{} // It is full while the lock is held. Unlike a mutex, it can be waited for with a context.
	users int           // This counts the holder and those who wait.
}

func (ls *locks) lock(ctx context.Context, key string) (unlock func(), err error) {
	ls.mu.Lock()
	l := ls.held[key]
	if l == nil {
		if ls.held == nil {
			ls.held = map[string]*lock{}
		}
		l = &lock{token: make(chan struct{}, 1)}
		ls.held[key] = l
	}
	l.users++
	ls.mu.Unlock()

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

func (ls *locks) leave(key string, l *lock) {
	ls.mu.Lock()
	defer ls.mu.Unlock()
	l.users--
	if l.users == 0 {
		delete(ls.held, key)
	}
}
