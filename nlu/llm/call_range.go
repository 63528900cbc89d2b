package llm

import (
	"cmp"

	"github.com/dstgen/dstgen/nlu/internal/bounds"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// parseEnds reads a range from its ends. They may make sense only together, as those of "2 to 4pm" do,
// so a range in the utterance that has them comes first.
func (r *reader) parseEnds(slot *runtime.Slot, a argument) mention {
	from, hasFrom := r.wordsOf(slot, a.from)
	to, hasTo := r.wordsOf(slot, a.to)
	for _, m := range r.mentions(slot) {
		said := r.in.Text[m.Start:m.End]
		lower, upper := bounds.Cut(m.Value.Text())
		hasSameShape := m.Err != nil || hasFrom == (lower != "") && hasTo == (upper != "")
		if hasSameShape && (!hasFrom || hasPhrase(said, from)) && (!hasTo || hasPhrase(said, to)) {
			return m
		}
	}
	var first, last mention
	if hasFrom {
		first = r.parse(slot, a.from, from)
	}
	lower, _ := bounds.Cut(first.Value.Text())
	if hasTo && to == from {
		last = first
	} else if hasTo {
		last = r.parseUpperEnd(slot, a.to, to, lower)
	}
	if err := cmp.Or(first.Err, last.Err); err != nil {
		return mention{Err: err}
	}
	_, upper := bounds.Cut(last.Value.Text())
	m := slot.Read(bounds.Join(lower, upper), r.options(slot))
	m.Guess = first.Guess || last.Guess
	return m
}

// parseUpperEnd lets the lower end settle "the 14th" or "at 4".
func (r *reader) parseUpperEnd(slot *runtime.Slot, value scalar, words, lower string) mention {
	options := r.options(slot)
	switch slot.Type {
	case runtime.TypeDate:
		options.AfterDate, _ = normalizers.Dates.Decode(lower) // An open end leaves it zero.
	case runtime.TypeTime:
		options.AfterTime, _ = normalizers.Times.Decode(lower)
	default:
		return r.parse(slot, value, words)
	}
	return slot.Read(words, options)
}
