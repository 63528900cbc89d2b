// Package repair reads the words that mean something only in a conversation: talk about it, a choice among
// what the bot has listed, and a change to a value. Each is a stage of its own, which says what part of
// the message it has used. A front end reads the rest.
package repair

import (
	"errors"
	"slices"
	"strings"
	"sync"

	"github.com/dstgen/dstgen/internal/lang"
	"github.com/dstgen/dstgen/internal/lang/patterns"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// A Reader reads one language. It is safe for concurrent use.
type Reader struct {
	language  *lang.Language
	literals  map[string]bool
	spellings map[string]string // These give the word that each slip stands for.
	forgiven  []string
	talk      talkRules
	choice    choiceRules
	change    changeRules
}

var readers sync.Map // by language

// For returns the reader of a language, which is compiled once. It is nil if the language lacks the words.
func For(language *lang.Language) *Reader {
	if language.Repair == nil {
		return nil
	}
	known, ok := readers.Load(language)
	if !ok {
		known, _ = readers.LoadOrStore(language, newReader(language))
	}
	r, _ := known.(*Reader)
	return r
}

func newReader(language *lang.Language) *Reader {
	source := language.Repair
	c := patterns.NewCompiler(source.Rules, language.Words)
	return &Reader{
		language:  language,
		literals:  c.Literals,
		spellings: c.Spellings(source.Spellings),
		forgiven:  c.FoldAll(source.Forgiven),
		talk:      newTalkRules(c, &source.Talk),
		choice:    newChoiceRules(c, &source.Choice),
		change:    newChangeRules(c, &source.Change, language.Schemas.Singular),
	}
}

// A Turn is what a message is read against.
type Turn struct {
	State      runtime.State
	Options    normalizers.Options
	Confidence float32 // It is given to each hypothesis.

	// IsOwn reports whether the schema has a meaning of its own for the words from start up to end. It may be nil.
	IsOwn func(start, end int) bool
}

// A Reading is what the stages made of a message.
type Reading struct {
	Hypotheses []runtime.Hypothesis
	Slots      []*runtime.Slot // A choice or a change was about these.

	// Rest is the message with spaces for the words that were used. It is empty if nothing is left to read.
	Rest string
}

// Read runs the stages, and reports whether any found something.
func (r *Reader) Read(turn Turn, text string) (Reading, bool) {
	m := r.newMessage(turn, text)
	if m == nil {
		return Reading{}, false
	}
	found := m.readTalk() || m.readChoice(m.listed()) || m.readChanges(turn.State.Schema().Slots())
	return m.reading, found
}

// Answer reads words that are known to be about one slot, if they are a choice or a change and nothing more.
func (r *Reader) Answer(turn Turn, slot *runtime.Slot, text string) (h runtime.Hypothesis, ok bool) {
	m := r.newMessage(turn, text)
	if m == nil {
		return h, false
	}
	m.about = slot
	found := HasChoices(turn.State, slot) && m.readChoice(m.listOf(slot)) || m.readChanges([]*runtime.Slot{slot})
	if !found || m.reading.Rest != "" {
		return h, false
	}
	return m.reading.Hypotheses[0], true
}

// NeedsState reports whether [Reader.Answer] could make something of the words, in some state.
func (r *Reader) NeedsState(slot *runtime.Slot, text string, options normalizers.Options) bool {
	m := r.newMessage(Turn{Options: options}, text)
	if m == nil {
		return false
	}
	m.about = slot
	return m.mayChoose(slot) || slot.CanAdjust() && len(m.changesIn(m.whole(), []*runtime.Slot{slot})) > 0
}

// HasChoices reports whether the user has several values of a slot to pick from.
func HasChoices(state runtime.State, slot *runtime.Slot) bool {
	for range state.Choices(slot) {
		return true
	}
	return false
}

// AppendCandidates appends the readings of an ambiguous value, if the error has some and they aren't there yet.
func AppendCandidates(hyps []runtime.Hypothesis, slot *runtime.Slot, err error, confidence float32) []runtime.Hypothesis {
	_, isAmbiguous := errors.AsType[*normalizers.AmbiguousError](err)
	h := slot.Ambiguous(err, confidence)
	if !isAmbiguous || h == slot.Unclear() || slices.Contains(hyps, h) {
		return hyps
	}
	return append(hyps, h)
}

func (m *message) add(h runtime.Hypothesis) {
	if !slices.Contains(m.reading.Hypotheses, h) {
		m.reading.Hypotheses = append(m.reading.Hypotheses, h)
	}
}

// leave makes the reading's rest of all but some spans.
func (m *message) leave(used []span) {
	rest := []byte(m.text)
	count := 0
	for _, s := range used {
		start, end := m.words[s.start].Start, m.words[s.end-1].End
		copy(rest[start:end], strings.Repeat(" ", end-start))
		count += s.end - s.start
	}
	if count < len(m.words) {
		m.reading.Rest = string(rest)
	}
}
