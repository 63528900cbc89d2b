// Package teach plays annotated dialogues to the lexical front end, and collects the
// examples that its models learn from.
package teach

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/language"

	"github.com/dstgen/dstgen/internal/dataset/corpus"
	"github.com/dstgen/dstgen/internal/lesson"
	"github.com/dstgen/dstgen/internal/linear"
	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/runtime"
)

// A Course says how to teach the dialogues of one schema.
type Course struct {
	Schema   *runtime.Schema
	FrontEnd nlu.FrontEnd
	Language language.Tag  // It is that of the dialogues.
	Lesson   lesson.Lesson // Each turn's lesson starts as a copy of it.

	// Roughens makes some turns more like what people type in a chat.
	Roughens bool
}

// Examples returns those of one dialogue. The state follows its annotated acts, and not the front end's.
func (c *Course) Examples(ctx context.Context, d *corpus.Dialogue) (examples []linear.Example, err error) {
	view := corpus.NewView(runtime.NewState(c.Schema))
	if d.Underway != nil {
		_ = view.Update(d.Underway.Start(1)) // An intent of the schema is never refused.
	}
	for i := range d.Turns {
		turn := &d.Turns[i]
		if err := view.PlaySystem(turn); err != nil {
			return nil, fmt.Errorf("turn %d: %w", i+1, err)
		}
		l := c.lessonOf(turn)
		in := nlu.Input{Text: turn.Text, State: view.State, Prompt: turn.Prompt, Services: d.Services, Options: d.Format.Options()}
		in.Options.Language = c.Language
		if c.Roughens {
			in.Text = roughen(turn, l, linear.Named(d.ID).And(linear.Number(i)))
		}
		if len(in.Text) <= nlu.MaxTextLength {
			_, err = c.FrontEnd.Understand(lesson.With(ctx, l), in)
		}
		if err == nil {
			err = view.PlayUser(turn)
		}
		if err != nil {
			return nil, fmt.Errorf("turn %d: %w", i+1, err)
		}
		examples = append(examples, l.Examples...)
	}
	return examples, nil
}

func (c *Course) lessonOf(turn *corpus.Turn) *lesson.Lesson {
	l := c.Lesson
	l.Meaning = turn.User
	for _, m := range turn.Mentions {
		if m.ByUser {
			l.Spellings = append(l.Spellings, lesson.Spelling{Slot: m.Slot, Text: m.Spelling})
		}
	}
	return &l
}

// roughen returns a turn's text, now and then in small letters, without punctuation, or as a bare answer.
// The seed makes the choice, so that it is the same in each run.
func roughen(turn *corpus.Turn, l *lesson.Lesson, seed linear.Feature) string {
	const sides = 12
	isMark := func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",.?!", r) }
	switch roll := seed >> 8 % sides; {
	case roll < 2:
		return strings.ToLower(turn.Text)
	case roll < 4:
		words := strings.Fields(strings.ToLower(turn.Text))
		for i, word := range words {
			words[i] = strings.TrimRightFunc(word, isMark)
		}
		return strings.Join(words, " ")
	case roll == 4 && isAnswer(turn, l):
		return l.Spellings[0].Text
	default:
		return turn.Text
	}
}

// isAnswer reports whether a turn gives one slot that was asked for, in the words of its label, and says nothing else.
func isAnswer(turn *corpus.Turn, l *lesson.Lesson) bool {
	if len(turn.User) != 1 || len(l.Spellings) != 1 {
		return false
	}
	return slices.Contains(turn.System, l.Spellings[0].Slot.Ask()) && strings.Contains(turn.Text, l.Spellings[0].Text)
}
