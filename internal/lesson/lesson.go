// Package lesson lets a trainer see the decisions that the lexical front end makes about an
// utterance whose meaning is known. A lesson travels in the context, as httptrace's hooks do,
// so that the front end's API needn't show it.
package lesson

import (
	"context"

	"github.com/dstgen/dstgen/internal/linear"
	"github.com/dstgen/dstgen/runtime"
)

// A Subject is one of the things that the front end has a model for. Each may use what the earlier ones found.
type Subject int

// The subjects.
const (
	Edges  Subject = iota // Where does a value that the schema doesn't list start and end?
	Values                // Which slot is a value for?
	Acts                  // Which intent is wanted, is the answer yes, and what do other words imply?

	SubjectCount
)

// String returns the name of the subject's file of weights.
func (s Subject) String() string { return [...]string{"edges", "values", "acts"}[s] }

// Models has a model for each subject.
type Models [SubjectCount]*linear.Model

// A Lesson says what an utterance means, and gets the decisions of one subject.
type Lesson struct {
	Subject Subject
	Models  *Models // If set, they replace the front end's own.

	Meaning   []runtime.Hypothesis
	Spellings []Spelling

	// Some data sets don't label everything.
	LacksIntents   bool // Nor does it label answers, such as a yes.
	LacksQuestions bool // The state doesn't have what the bot asked.

	// HidesValue reports whether the front end should act as if the schema didn't list a text
	// slot's value. That shows it new values, even if the list was made from the same dialogues.
	HidesValue func(runtime.Value) bool

	Examples []linear.Example
}

// A Spelling is how the user worded a slot's value.
type Spelling struct {
	Slot *runtime.Slot
	Text string
}

type contextKey struct{}

// With returns a context that carries a lesson.
func With(ctx context.Context, l *Lesson) context.Context {
	return context.WithValue(ctx, contextKey{}, l)
}

// From returns a context's lesson, or nil.
func From(ctx context.Context) *Lesson {
	l, _ := ctx.Value(contextKey{}).(*Lesson)
	return l
}
