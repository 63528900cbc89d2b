package main

import (
	"fmt"
	"io"
	"os"
	"time"

	"golang.org/x/term"
)

// A progress is a line on a terminal that is rewritten as a long run goes on.
// Elsewhere it writes nothing.
type progress struct {
	w     io.Writer
	next  time.Time
	shown bool
}

const redrawEvery = 200 * time.Millisecond

// eraseRest makes a terminal erase the rest of its line.
const eraseRest = "\x1b[K"

func isTerminal(stream any) bool {
	file, ok := stream.(*os.File)
	return ok && term.IsTerminal(int(file.Fd()))
}

func newProgress(w io.Writer) *progress {
	if !isTerminal(w) {
		w = io.Discard
	}
	return &progress{w: w, next: time.Now().Add(redrawEvery)}
}

func (p *progress) show(format string, args ...any) {
	if now := time.Now(); now.After(p.next) {
		p.next = now.Add(redrawEvery)
		p.shown = true
		fmt.Fprintf(p.w, "\r"+format+eraseRest, args...)
	}
}

func (p *progress) clear() {
	if p.shown {
		fmt.Fprint(p.w, "\r"+eraseRest)
	}
}
