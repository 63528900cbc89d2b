package repair

import (
	"iter"
	"math/bits"
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/lang/patterns"
	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/internal/text/spelling"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// A message is the work on one utterance.
type message struct {
	*Reader
	Turn
	text    string
	words   []words.Word
	tokens  patterns.Tokens
	about   *runtime.Slot // It is set if the words are known to be about one slot.
	reading Reading
}

// A span is the words from start up to end.
type span struct{ start, end int }

// newMessage returns nil for a text that has no words, or more than a pattern can follow.
func (r *Reader) newMessage(turn Turn, text string) *message {
	if r == nil {
		return nil
	}
	ws := r.language.Lexicon().Split(make([]words.Word, 0, strings.Count(text, " ")+2), text)
	if len(ws) == 0 || len(ws) > patterns.MostTokens {
		return nil
	}
	m := &message{Reader: r, Turn: turn, text: text, words: ws}
	for i := range ws {
		m.tokens.Add(r.respell(&ws[i]), at(i))
	}
	if r.literals[patterns.End] {
		m.markClauseEnds()
	}
	return m
}

func (m *message) markClauseEnds() {
	for i := 1; i <= len(m.words); i++ {
		if m.isClauseEdge(i) {
			m.tokens.Add(patterns.End, at(i))
		}
	}
}

// plainOptions say how the user writes numbers, and leave out any default unit or currency.
func (m *message) plainOptions() normalizers.Options {
	return normalizers.Options{Language: m.Options.Language, DecimalMark: m.Options.DecimalMark}
}

// respell returns the word of the patterns that a word stands for, or else its own text.
func (r *Reader) respell(w *words.Word) string {
	if meant, ok := r.spellings[w.Text]; ok {
		return meant
	}
	if joined := strings.ReplaceAll(w.Text, "'", ""); joined != w.Text {
		return joined
	}
	if r.literals[w.Text] || w.Is(words.Everyday|words.Digits) {
		return w.Text
	}
	if short := string(slices.Compact([]rune(w.Text))); len(short) < len(w.Text)-1 && r.literals[short] { // "helppp"
		return short
	}
	isName := w.Is(words.Capital) && !w.Is(words.Opening)
	for _, meant := range r.forgiven {
		isInflected := strings.HasPrefix(w.Text, meant) // "Seconds" is no slip.
		if !isName && !isInflected && strings.HasPrefix(w.Text, meant[:1]) && spelling.Distance(w.Text, meant, 1) <= 1 {
			return meant
		}
	}
	return w.Text
}

func at(i int) patterns.Places { return 1 << i }

func each(set patterns.Places) iter.Seq[int] {
	return func(yield func(int) bool) {
		for ; set != 0 && yield(bits.TrailingZeros64(uint64(set))); set &= set - 1 {
			continue
		}
	}
}

// furthest returns the last of some places, or -1.
func furthest(set patterns.Places) int { return bits.Len64(uint64(set)) - 1 }

// after returns the places where a run of patterns can end.
func (m *message) after(from patterns.Places, run ...patterns.Pattern) patterns.Places {
	for _, p := range run {
		if from != 0 {
			from = p(&m.tokens, from)
		}
	}
	return from
}

func (m *message) matches(s span, run ...patterns.Pattern) bool {
	return m.after(at(s.start), run...)&at(s.end) != 0
}

func (m *message) whole() span { return span{0, len(m.words)} }

func (m *message) textOf(s span) string { return m.text[m.words[s.start].Start:m.words[s.end-1].End] }

func (m *message) anyIs(s span, class words.Class) bool {
	return words.AnyIs(m.words[s.start:s.end], class)
}

func (m *message) isClauseEdge(i int) bool {
	return i == 0 || i == len(m.words) || m.words[i-1].Clause != m.words[i].Clause
}

// isBreak reports whether a place is at the edge of a clause, or beside an "and" or a "but".
func (m *message) isBreak(i int) bool {
	if m.isClauseEdge(i) {
		return true
	}
	isLink := func(w *words.Word) bool { return w.Is(words.And|words.But) && !w.Has(words.Or) }
	return isLink(&m.words[i-1]) || isLink(&m.words[i])
}

// readParts offers each span between two breaks, the longest first, and returns those that were taken.
func (m *message) readParts(take func(span) bool) (used []span) {
	for start := 0; start < len(m.words); start++ {
		for end := len(m.words); end > start && m.isBreak(start); end-- {
			if m.isBreak(end) && take(span{start, end}) {
				used = append(used, span{start, end})
				start = end - 1
				break
			}
		}
	}
	return used
}

// pending returns the slots of the bot's last acts of a kind.
func (m *message) pending(kind runtime.SystemKind) (slots []*runtime.Slot) {
	for act := range m.State.Pending() {
		if act.Kind() == kind {
			slots = append(slots, act.Slot())
		}
	}
	return slots
}

// hasRecords reports whether the conversation is about a service with a list of records, which have places and counts of their own.
func (m *message) hasRecords() bool {
	focus := m.State.Focus()
	return m.about == nil && focus != nil && slices.ContainsFunc(focus.Slots, (*runtime.Slot).HasRecords)
}
