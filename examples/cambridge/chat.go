package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"strings"
	"time"
	"unicode"

	"github.com/dstgen/dstgen/generated/cambridge"
	"github.com/dstgen/dstgen/runtime/store"
	"github.com/dstgen/dstgen/runtime/store/sqlite"
)

func (b *bot) chat(ctx context.Context, file, id string, in io.Reader, out io.Writer) error {
	backend, err := sqlite.Open(ctx, file)
	if err != nil {
		return err
	}
	defer backend.Close()
	conversations := store.New[cambridge.State](backend, store.Options{Expiry: 24 * time.Hour, Settings: settings})

	fmt.Fprint(out, "bot> "+greeting+" (/reset starts again, and Ctrl-D leaves.)\nyou> ")
	lines := bufio.NewScanner(in)
	for lines.Scan() {
		answer := greeting
		if text := strings.TrimSpace(lines.Text()); text == "/reset" {
			err = conversations.Delete(ctx, id)
		} else {
			_, _, err = conversations.Update(ctx, id, "", func(state *cambridge.State) error {
				r, err := b.respond(ctx, state, text)
				answer = r.text()
				return err
			})
		}
		if err != nil {
			answer = "That didn't work: " + err.Error()
		}
		fmt.Fprintf(out, "bot> %s\nyou> ", printable(answer))
	}
	fmt.Fprintln(out)
	return lines.Err()
}

// printable drops what would command a terminal.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if !unicode.IsGraphic(r) {
			return -1
		}
		return r
	}, text)
}
