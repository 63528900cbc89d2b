package lexical

import (
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/dstgen/dstgen/internal/lang"
	"github.com/dstgen/dstgen/internal/lang/en"
	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/normalizers"
)

// addValues indexes the known values of a slot.
func (x *index) addValues(s *slot, terms []normalizers.Term) error {
	s.listed += len(terms)
	// Names go first, so that one value's synonym doesn't hide another's name.
	decoded := make([]value, len(terms))
	for i, term := range terms {
		v, err := s.Decode(term.Name)
		if err != nil {
			return err
		}
		decoded[i] = value{s, v}
		x.addValue(term.Name, decoded[i])
	}
	for i, term := range terms {
		for _, text := range slices.Concat(term.Synonyms, x.shortForms(term.Name)) {
			x.addValue(text, decoded[i])
		}
	}
	for i, term := range terms {
		for _, text := range x.inflectedForms(s, term) {
			x.addValue(text, decoded[i])
		}
	}
	for i, term := range terms {
		for _, text := range x.withForms(x.equivalentsOf(s, term, terms)...) {
			x.addValue(text, decoded[i])
		}
	}
	return nil
}

// equivalentsOf returns the built-in synonyms of an enum's value that fit no other. Outside English they count
// as its own, since the models can't tell what such words imply.
func (x *index) equivalentsOf(s *slot, term normalizers.Term, all []normalizers.Term) (texts []string) {
	if x.language == en.Language || !s.isEnum() {
		return nil
	}
	for _, e := range x.language.EquivalentsOf(term.Name, term.Synonyms) {
		isRival := func(other normalizers.Term) bool {
			return other.Name != term.Name && slices.Contains(x.language.EquivalentsOf(other.Name, other.Synonyms), e)
		}
		if !slices.ContainsFunc(all, isRival) {
			texts = slices.Concat(texts, e.Names, e.Signs)
		}
	}
	return texts
}

// inflectedForms returns those of a value's name and synonyms. A name with a capital has none: "Mario" isn't "María".
func (x *index) inflectedForms(s *slot, term normalizers.Term) (forms []string) {
	if s.isText() && isProperName(term.Name) {
		return nil
	}
	if x.calledBy(s, term) == term.Name { // Otherwise the name is of another language.
		forms = x.lexicon.Forms(term.Name)
	}
	for _, synonym := range term.Synonyms {
		forms = append(forms, x.lexicon.Forms(synonym)...)
	}
	return forms
}

func isProperName(text string) bool {
	first, _ := utf8.DecodeRuneInString(text)
	return unicode.IsUpper(first)
}

// addValue makes a phrase mean a value, unless it already means one of the same slot.
func (x *index) addValue(text string, v value) {
	m := x.phrases.At(text)
	if m != nil && !slices.ContainsFunc(m.values, func(w value) bool { return w.slot == v.slot }) {
		m.values = append(m.values, v)
	}
}

// shortForms returns "Old Bell" for "The Old Bell", and "fri" for "Friday".
func (x *index) shortForms(name string) (forms []string) {
	for _, l := range slices.Compact([]*lang.Language{x.language, en.Language}) { // A name keeps its English article.
		if ws := l.Lexicon().Split(nil, name); len(ws) > 1 && ws[0].Is(words.Definite) && ws[0].Is(words.Filler) {
			forms = append(forms, name[ws[1].Start:])
		}
	}
	grammar := x.language.Grammar()
	full := grammar.FullName(name)
	if full == "" {
		return forms
	}
	const shortest, longest = 3, 5 // bytes of an abbreviation
	for n := shortest; n <= longest && n < len(name); n++ {
		if grammar.FullName(name[:n]) == full {
			forms = append(forms, name[:n])
		}
	}
	return forms
}

// shareValues lets a text slot borrow the known values of the slots that it carries values from,
// or has many in common with: a city is a city in any service.
func (x *index) shareValues() {
	const (
		leastShared = 3  // values that two slots have in common
		oneIn       = 5  // They must also be a fifth of the shorter list.
		mostSharers = 64 // Counting the pairs of a phrase's slots takes quadratic time.
	)
	type pair struct{ from, to *slot }
	shared := map[pair]int{}
	for m := range x.phrases.Values() {
		sharers := m.values[:min(len(m.values), mostSharers)]
		for _, from := range sharers {
			for _, to := range sharers {
				shared[pair{from.slot, to.slot}]++
			}
		}
	}
	for _, s := range x.schema.Slots() {
		for _, key := range s.CarryFrom {
			from, _ := x.schema.Slot(key)
			shared[pair{x.slots[from], x.slots[s]}] += leastShared + x.slots[s].listed // which is always enough
		}
	}
	for p, n := range shared {
		if canLend(p.from, p.to) && n >= leastShared && n*oneIn >= min(p.from.listed, p.to.listed) {
			p.from.borrowers = append(p.from.borrowers, p.to)
		}
	}
}

func canLend(from, to *slot) bool {
	isNarrower := to.isResultName() && from.role != 0 // A taxi goes to more places than hotels.
	return from != to && from.isText() && to.isText() && !to.hasFormat() && !isNarrower
}
