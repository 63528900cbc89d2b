package corpus

import (
	"slices"
	"strings"

	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// A speller finds how a dialogue has spelt a value so far.
type speller struct {
	mentions []Mention
	indexes  map[valueKind]*spellingIndex // Each is made when a slot first needs it.
}

// A valueKind is all that decides which value a canonical text stands for, in a slot that isn't categorical.
type valueKind struct {
	typ      runtime.Type
	currency string
}

// A spellingIndex has the best mention of each value of one kind.
type spellingIndex struct {
	reader *runtime.Slot // It has no bounds, so it reads the values of all the kind's slots.
	read   int           // how many of the speller's mentions it has
	best   map[slotText]Mention
}

// spell returns the last spelling of v. One for that slot comes before any other, and then the user's before the system's.
func (s *speller) spell(slot *runtime.Slot, v runtime.Value) string {
	index := s.indexFor(slot)
	for _, m := range s.mentions[index.read:] {
		index.add(m)
	}
	index.read = len(s.mentions)
	if m, ok := ownOrAny(index.best, slot, v.Text()); ok {
		return m.Spelling
	}
	return v.Text()
}

func (s *speller) indexFor(slot *runtime.Slot) *spellingIndex {
	kind := valueKind{slot.Type, slot.Currency}
	if s.indexes[kind] == nil {
		reader := &runtime.Slot{Type: kind.typ, Currency: kind.currency}
		runtime.MustSchema(&runtime.Service{Slots: []*runtime.Slot{reader}}) // A slot works only in a schema.
		s.indexes[kind] = &spellingIndex{reader: reader, best: map[slotText]Mention{}}
	}
	return s.indexes[kind]
}

func (x *spellingIndex) add(m Mention) {
	// A spelling is scored and written at every later turn, so it has the limit of a value.
	if len(m.Spelling) > runtime.MaxTextLength || !x.reader.CanCopy(m.Slot) {
		return
	}
	v, err := x.reader.Decode(m.Canonical)
	if err != nil {
		return
	}
	for _, slot := range []*runtime.Slot{m.Slot, nil} {
		key := slotText{slot, v.Text()}
		if m.ByUser || !x.best[key].ByUser {
			x.best[key] = m
		}
	}
}

// Replace puts a front end's hypotheses in place of a turn's annotated acts, and
// the utterance's own spellings of their values in place of the annotated ones.
func (t *Turn) Replace(hyps []runtime.Hypothesis, options normalizers.Options) {
	t.User = hyps
	t.Mentions = slices.DeleteFunc(t.Mentions, func(m Mention) bool { return m.ByUser })
	for _, h := range slices.Backward(hyps) { // The last mention of a value wins, and that should be the first hypothesis.
		v, ok := h.Value()
		if !ok || IsCategorical(h.Slot()) {
			continue
		}
		t.Mentions = append(t.Mentions, Mention{
			Slot:      h.Slot(),
			Canonical: v.Text(),
			Spelling:  spellingIn(t.Text, h.Slot(), v, options),
			ByUser:    true,
		})
	}
}

// spellingIn returns the words for a value, which another slot may know them as.
func spellingIn(text string, slot *runtime.Slot, v runtime.Value, options normalizers.Options) string {
	for _, from := range slices.Concat([]*runtime.Slot{slot}, slot.Service().Schema().Slots()) {
		bothText := from.Type == runtime.TypeText && slot.Type == runtime.TypeText
		if from != slot && !bothText {
			continue
		}
		for m := range from.Find(text, options) {
			if m.Err != nil || m.Value.Text() != v.Text() {
				continue
			}
			said := text[m.Start:m.End]
			if slot.Type == runtime.TypeText {
				return said
			}
			return withoutArticle(said)
		}
	}
	return v.Text()
}

// withoutArticle drops a leading "the" or "in the" before several words. SGD's
// labels start at "8th of March" and "evening 7", but at "the 8th".
func withoutArticle(said string) string {
	before, after, _ := strings.Cut(strings.ToLower(said), "the ")
	isLeading := before == "" || before == "in "
	if isLeading && strings.Contains(after, " ") {
		return said[len(said)-len(after):]
	}
	return said
}
