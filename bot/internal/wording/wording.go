// Package wording puts a conversation's steps and values into words, from the schema's prompts or else a language's.
package wording

import (
	"fmt"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/language"

	"github.com/dstgen/dstgen/internal/lang"
	"github.com/dstgen/dstgen/internal/lang/en"
	"github.com/dstgen/dstgen/internal/lang/registry"
	"github.com/dstgen/dstgen/runtime"
)

// A Writer words one conversation, as it is at each call. It changes nothing.
type Writer struct {
	*lang.ReplyWords
	language *lang.Language
	tag      language.Tag
	state    runtime.State
	now      time.Time
}

// New returns a writer. Dates in another year than now's are given with it.
// The caller has refused a language that isn't linked, so English stands in for that.
func New(state runtime.State, now time.Time, tag language.Tag) Writer {
	l, err := registry.For(tag)
	if err != nil {
		l, tag = en.Language, language.Und
	}
	return Writer{ReplyWords: l.Replies, language: l, tag: tag, state: state, now: now}
}

// Sentences joins those that aren't empty.
func Sentences(sentences ...string) string {
	var said []string
	for _, sentence := range sentences {
		if sentence != "" {
			said = append(said, sentence)
		}
	}
	return strings.Join(said, " ")
}

func capitalised(text string) string { return withFirst(text, unicode.ToUpper) }

func withFirst(text string, change func(rune) rune) string {
	first, size := utf8.DecodeRuneInString(text)
	if first == utf8.RuneError {
		return text
	}
	return string(change(first)) + text[size:]
}

// series returns "a, b and c". The format joins the last item.
func series(items []string, format string) string {
	last := len(items) - 1
	if last <= 0 {
		return strings.Join(items, "")
	}
	return fmt.Sprintf(format, strings.Join(items[:last], ", "), items[last])
}

// mostNamed is how many alternatives a sentence or a row of buttons can hold.
const mostNamed = 10

// someOf lists alternatives, and only counts the last ones of a long list.
func (w Writer) someOf(items []string) string {
	if len(items) > mostNamed {
		named := items[:mostNamed-1]
		return fmt.Sprintf(w.Help.AndMore, strings.Join(named, ", "), len(items)-len(named))
	}
	return series(items, w.Values.Or)
}
