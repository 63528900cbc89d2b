package corpus

import (
	"context"
	"fmt"
	goruntime "runtime"
	"sync"

	"github.com/dstgen/dstgen/internal/text/spelling"
	"github.com/dstgen/dstgen/runtime"
)

// readAhead is how many dialogues of a file may wait for those before them.
const readAhead = 128

type result[T any] struct {
	value T
	err   error
}

// A queue has a file's results in order, each of which may be yet to come.
type queue[T any] chan chan result[T]

// Each calls work for each dialogue of the files, on all cores. It passes the
// results to use one at a time and in order, with the index of their file. What
// it holds at once doesn't depend on the number of files or their size.
func Each[T any](
	ctx context.Context,
	schema *runtime.Schema,
	files []string,
	work func(*Dialogue) (T, error),
	use func(T, int) error,
) error {
	ctx, cancel := context.WithCancel(ctx)
	s := &stream[T]{schema: schema, work: work, cores: make(chan struct{}, goruntime.GOMAXPROCS(0))}
	defer s.running.Wait()
	defer cancel()

	queues := make(chan queue[T], cap(s.cores)-1)
	s.running.Go(func() {
		defer close(queues)
		for _, file := range files {
			q := make(queue[T], readAhead)
			if !send(ctx, queues, q) {
				return
			}
			s.running.Go(func() { s.readFile(ctx, file, q) })
		}
	})
	index := 0
	for q := range queues {
		for pending := range q {
			r := <-pending
			if r.err == nil {
				r.err = use(r.value, index)
			}
			if r.err != nil {
				return r.err
			}
		}
		index++
	}
	return ctx.Err()
}

type stream[T any] struct {
	schema  *runtime.Schema
	work    func(*Dialogue) (T, error)
	cores   chan struct{} // It holds a token for each dialogue that is being worked on.
	running sync.WaitGroup
}

// send reports whether it sent v before ctx ended.
func send[T any](ctx context.Context, c chan<- T, v T) bool {
	select {
	case c <- v:
		return ctx.Err() == nil
	case <-ctx.Done():
		return false
	}
}

func (s *stream[T]) readFile(ctx context.Context, file string, q queue[T]) {
	defer close(q)
	count := 0
	err := split(file, func(r record) bool {
		if !send(ctx, s.cores, struct{}{}) {
			return false
		}
		count++
		number := count
		pending := make(chan result[T], 1)
		s.running.Go(func() {
			pending <- s.process(r, file, number)
			<-s.cores
		})
		return send(ctx, q, pending)
	})
	if err != nil {
		failed := make(chan result[T], 1)
		failed <- result[T]{err: err}
		send(ctx, q, failed)
	}
}

func (s *stream[T]) process(r record, file string, number int) (out result[T]) {
	var d *Dialogue
	if r.format == SGD {
		d, out.err = readSGD(r.raw, s.schema)
	} else {
		d, out.err = readMultiWOZ(r.id, r.raw, s.schema)
	}
	if out.err == nil {
		out.value, out.err = s.work(d)
	}
	switch {
	case out.err == nil:
	case d.ID == "":
		out.err = fmt.Errorf("%s: dialogue %d: %w", file, number, out.err)
	default:
		out.err = fmt.Errorf("%s: dialogue %s: %w", file, spelling.Quote(d.ID), out.err)
	}
	return out
}
