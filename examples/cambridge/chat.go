package main

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/dstgen/dstgen/generated/cambridge"
	"github.com/dstgen/dstgen/nlu"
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
	lines := bufio.NewReaderSize(asUTF8(in), maxLine+len("\r\n"))
	for {
		line, err := readLine(lines)
		if errors.Is(err, io.EOF) {
			fmt.Fprintln(out)
			return nil
		}
		isTooLong := errors.Is(err, nlu.ErrTooLong)
		if err != nil && !isTooLong {
			return err
		}
		answer := greeting
		switch text := strings.TrimSpace(line); {
		case isTooLong: // The answer says so.
		case text == "":
			fmt.Fprint(out, "you> ")
			continue
		case !utf8.ValidString(text) || strings.ContainsAny(text, "\r\x00"):
			err = errors.New("the input must be UTF-8, with lines that end in LF or CRLF")
		case strings.EqualFold(text, "/reset"):
			err = conversations.Delete(ctx, id)
		default:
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
}

// maxLine is the most bytes of a line, without its end.
const maxLine = 1 * mebibyte

// readLine returns the next line. It skips one that is too long, and returns [nlu.ErrTooLong].
func readLine(r *bufio.Reader) (string, error) {
	line, isCut, err := r.ReadLine()
	if !isCut && len(line) <= maxLine {
		return string(line), err
	}
	for isCut && err == nil {
		_, isCut, err = r.ReadLine()
	}
	if err != nil && !errors.Is(err, io.EOF) {
		return "", err
	}
	return "", nlu.ErrTooLong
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
