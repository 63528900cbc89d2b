package lexical

import (
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/lang/values"
	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/runtime"
)

// findUnknown finds the runs of words that mean nothing here, and so may be a
// value that the schema doesn't list.
func (t *turn) findUnknown() {
	for i := 0; i < len(t.words); i++ {
		s, k := t.properAt(i), proper
		if s.size() == 0 {
			for k = unknown; s.end < len(t.words) && t.inOneClause(i, s.end) && t.isUnknown(s.end); {
				s.end++
			}
		}
		if s.size() > 0 {
			t.mentions, i = append(t.mentions, mention{span: s, kind: k}), s.end-1
		}
	}
}

func (t *turn) isUnknown(i int) bool {
	return !t.is(i, words.Everyday|words.Digits) && !t.isCapitalized(i) && !t.isMentioned(span{i, i + 1}) &&
		!slices.ContainsFunc(t.hits, func(h hit) bool {
			return h.contains(span{i, i + 1}) && (len(h.services) > 0 || slices.ContainsFunc(h.cues, func(c cue) bool { return c.weight > described }))
		})
}

// properAt returns the name that starts at a word: "Berlin", "12 Mill Lane" or
// "Lord of the Rings". It is empty if none does, or if the name is a known value.
func (t *turn) properAt(start int) span {
	const longestLink = 2
	s := span{start, start}
	if t.is(start, words.Everyday) && !t.isCapitalized(start) || t.is(start, words.Digits) && !t.is(start+1, words.Capital) {
		return s
	}
	for i := start; i < len(t.words) && i-s.end <= longestLink && t.inOneClause(start, i); i++ {
		isTyped := slices.ContainsFunc(t.mentions, func(m mention) bool { return m.kind == typed && m.contains(span{i, i + 1}) })
		switch w := &t.words[i]; {
		case isTyped:
			i = len(t.words)
		case t.isCapitalized(i) || i == start && w.Is(words.Capital):
			s.end = i + 1
		case (i > start || !w.Is(words.Digits)) && (s.size() == 0 || !slices.Contains(nameLinks, w.Text) && t.Text[w.Start] != '&'):
			i = len(t.words)
		}
	}
	for _, m := range t.mentions { // "to Ely Saturday"
		if m.kind == known && m.end == s.end && m.start > s.start && m.values[0].slot.Type == runtime.TypeEnum && values.FullName(t.text(m.span)) != "" {
			s.end = m.start
		}
	}
	if s.size() > 0 && t.is(s.end, words.Digits) && strings.Contains(t.Text[t.words[s.end-1].End:t.words[s.end].Start], "#") { // a flat's number
		s.end++
	}
	if s.size() > 0 && (t.isEveryday(s) || t.isAllKnown(s) || slices.ContainsFunc(t.mentions, func(m mention) bool {
		return m.kind == known && m.overlaps(s) && (!s.contains(m.span) || m.size() == s.size())
	})) {
		s.end = start
	}
	return s
}

// isAllKnown reports whether each word with a capital is part of a value or a
// cue, as in "Italian Restaurant".
func (t *turn) isAllKnown(s span) bool {
	for i := s.start; i < s.end; i++ {
		if !t.is(i, words.Everyday) && !slices.ContainsFunc(t.hits, func(h hit) bool {
			return h.contains(span{i, i + 1}) && (len(h.values)+len(h.services) > 0 || h.span == s)
		}) {
			return false
		}
	}
	return true
}

var nameLinks = list("of, the, de, la, by, vs")

// findTypos makes a known value of a long unknown word that is near an enum's
// value, in a service that is being spoken of.
func (t *turn) findTypos() {
	const longest = 3
	for i := range t.mentions {
		m := &t.mentions[i]
		if m.kind != proper && m.kind != unknown || m.size() > longest || len(t.text(m.span)) < shortestTypo {
			continue
		}
		for _, service := range t.services {
			if !t.inScope(service) || t.State.Intent(service.Service) == nil && !slices.ContainsFunc(t.hits, func(h hit) bool { return slices.Contains(h.services, service) }) {
				continue
			}
			for _, s := range service.slots {
				if s.Type != runtime.TypeEnum {
					continue
				}
				if v, err := s.Parse(t.text(m.span), t.Options); err == nil {
					m.kind, m.isTypo, m.values = known, true, append(m.values, value{s, v})
				}
			}
		}
	}
}
