package lexical

import (
	"fmt"
	"iter"
	"slices"

	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

var errTooManyWords = fmt.Errorf("only the first %d words were read", mostWords)

// A mention is a run of words that may be some slot's value.
type mention struct {
	span
	kind    kind
	values  []value      // if known
	typ     runtime.Type // if typed
	service *service     // if a reference
	isTypo  bool
	bytes   span // of the text, if typed or a number
}

type kind uint8

const (
	known kind = iota // a value that the schema lists
	typed             // a date, a time, a duration or an amount
	number
	code      // a token with digits, such as "RX-4471"
	proper    // unknown words with capitals
	unknown   // other unknown words
	reference // "the hotel"
)

func (t *turn) findMentions() {
	for _, h := range t.hits {
		if !slices.ContainsFunc(h.values, t.isWanted) {
			continue
		}
		if n := len(t.mentions); n > 0 && t.mentions[n-1].span == h.span { // the exact spelling comes last
			t.mentions = t.mentions[:n-1]
		}
		t.mentions = append(t.mentions, mention{span: h.span, kind: known, values: h.values})
	}
	t.findTyped()
	t.dropParts()
	t.findCodes()
	t.findReferences()
	t.findUnknown()
	t.findTypos()
	slices.SortStableFunc(t.mentions, func(a, b mention) int { return a.start - b.start })
}

func (t *turn) isWanted(v value) bool {
	return t.inScope(v.slot.service) || slices.ContainsFunc(v.slot.borrowers, func(s *slot) bool { return t.inScope(s.service) })
}

// findTyped looks once for each type that a slot in scope has.
func (t *turn) findTyped() {
	var done uint16
	for _, service := range t.services {
		if !t.inScope(service) {
			continue
		}
		for _, s := range service.slots {
			if done&(1<<s.Type) != 0 || !s.isInput && !t.wasAsked(s) {
				continue
			}
			done |= 1 << s.Type
			options := t.Options.Or(s.Options)
			switch s.Type {
			case runtime.TypeDate:
				addMatches(t, typed, s.Type, normalizers.Dates.Find(t.Text, options))
			case runtime.TypeTime:
				addMatches(t, typed, s.Type, normalizers.Times.Find(t.Text, options))
			case runtime.TypeDuration:
				addMatches(t, typed, s.Type, normalizers.Durations.Find(t.Text, options))
			case runtime.TypeMoney:
				addMatches(t, typed, s.Type, normalizers.Amounts.Find(t.Text, options))
			}
		}
	}
	if done&(1<<runtime.TypeInt|1<<runtime.TypeNumber|1<<runtime.TypeMoney) != 0 {
		addMatches(t, number, runtime.TypeNumber, normalizers.Numbers.Find(t.Text, t.Options))
	}
}

func addMatches[T any](t *turn, k kind, typ runtime.Type, matches iter.Seq[normalizers.Match[T]]) {
	var s span
	for m := range matches {
		for s.start < len(t.words) && t.words[s.start].End <= m.Start {
			s.start++
		}
		for s.end < len(t.words) && t.words[s.end].Start < m.End {
			s.end++
		}
		if s.size() > 0 {
			t.mentions = append(t.mentions, mention{span: s, kind: k, typ: typ, bytes: span{m.Start, m.End}})
		}
	}
}

// dropParts removes the 3 of "March 3", and the York of "New York". The 3 of
// "3 nights" stays, since a slot may count nights.
func (t *turn) dropParts() {
	all := len(t.mentions)
	for _, m := range t.mentions[:all] {
		if !slices.ContainsFunc(t.mentions[:all], func(outer mention) bool {
			isLarger := outer.size() > m.size() || outer.kind == typed && m.kind == number
			return outer.contains(m.span) && isLarger && outer.typ != runtime.TypeDuration && (outer.kind != known || !t.isEveryday(outer.span))
		}) {
			t.mentions = append(t.mentions, m)
		}
	}
	t.mentions = slices.Delete(t.mentions, 0, all)
}

// isEveryday reports whether words are more likely themselves than a name.
func (t *turn) isEveryday(s span) bool {
	const idiom = 3
	return s.size() <= idiom && t.all(s, words.Everyday) && !t.isCapitalized(s.end-1)
}

func (t *turn) isCapitalized(i int) bool {
	w := &t.words[i]
	return w.Is(words.Capital) && !w.Is(words.Opening) && (w.Text[0] != 'i' || !w.Is(words.Common))
}

func (t *turn) isMentioned(s span) bool {
	return slices.ContainsFunc(t.mentions, func(m mention) bool {
		return m.overlaps(s) && (m.kind != known || !t.isEveryday(m.span))
	})
}

// token returns the words that no space parts from the one at i.
func (t *turn) token(i int) span {
	touches := func(j int) bool {
		gap := t.Text[t.words[j].End:t.words[j+1].Start]
		return gap == "" || gap == "-" && (t.is(j, words.Digits) || t.is(j+1, words.Digits))
	}
	s := span{i, i + 1}
	for s.start > 0 && touches(s.start-1) {
		s.start--
	}
	for s.end < len(t.words) && touches(s.end-1) {
		s.end++
	}
	return s
}

func (t *turn) findCodes() {
	const shortest = 4
	for i := 0; i < len(t.words); i++ {
		if !t.is(i, words.Digits) {
			continue
		}
		s := t.token(i)
		if i = s.end - 1; len(t.text(s)) >= shortest && !slices.ContainsFunc(t.mentions, func(m mention) bool { return m.kind != number && m.overlaps(s) }) {
			t.mentions = append(t.mentions, mention{span: s, kind: code})
		}
	}
}

// findReferences finds "the hotel" in "from the hotel".
func (t *turn) findReferences() {
	for _, h := range t.hits {
		services := h.services
		if len(h.values) == 1 && h.values[0].slot.Type == runtime.TypeEnum && h.values[0].slot.role == 0 && t.State.Recall(h.values[0].slot.Slot).IsSet() {
			services = []*service{h.values[0].slot.service} // "the museum"
		}
		for _, s := range services {
			if s.name != nil && t.isPlace(h.span) && !slices.ContainsFunc(t.mentions, func(m mention) bool { return m.overlaps(h.span) && m.size() > h.size() }) {
				t.mentions = append(t.mentions, mention{span: h.span, kind: reference, service: s})
			}
		}
	}
}

func (t *turn) isPlace(s span) bool {
	return t.is(s.start-1, words.Definite) && (t.is(s.start-2, words.Toward|words.And) || t.any(span{t.sentence(s.start).start, s.start}, words.Same))
}
