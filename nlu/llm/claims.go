package llm

import (
	"cmp"
	"slices"

	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// A claim is a value that rests on some words of the utterance.
type claim struct {
	at     int // It is the place of the inform among the hypotheses.
	slot   *runtime.Slot
	places []nlu.Span // The value is said in each of these.
	held   nlu.Span
}

// shareOutMentions lets one mention bear out one value, of its own kind. After "we land at 2 pm", a model's
// "guests: 2" has its word in the utterance, and still needs confirming.
func (r *reader) shareOutMentions() {
	var claims []*claim
	for i, h := range r.result.Hypotheses {
		if v, _ := h.Value(); h.Kind() == runtime.UserInform && h.Confidence() == sure {
			if places := r.placesOf(h.Slot(), v); places != nil {
				claims = append(claims, &claim{at: i, slot: h.Slot(), places: places})
			}
		}
	}
	slices.SortStableFunc(claims, func(a, b *claim) int { return cmp.Compare(r.strength(b), r.strength(a)) })
	weak := map[int]bool{}
	for i, c := range claims {
		c.places = slices.DeleteFunc(c.places, func(place nlu.Span) bool { return r.isInOtherKind(c.slot, place) })
		var rival *claim
		for _, place := range c.places {
			rival = holderOf(place, c.slot, claims[:i])
			if rival == nil {
				c.held = place
				break
			}
		}
		isForSameSlot := func(other *claim) bool { return other != c && other.slot == c.slot }
		hasTwoValues := c.slot.MaxItems == 0 && slices.ContainsFunc(claims, isForSameSlot)
		weak[c.at] = c.held == nlu.Span{} || hasTwoValues
		if rival != nil && r.strength(rival) == r.strength(c) { // Nothing says which of the two was meant.
			weak[rival.at] = true
		}
	}
	r.weaken(weak)
}

// strength ranks an answer to the bot's question first, and then the longer words.
func (r *reader) strength(c *claim) int {
	size := c.held.End - c.held.Start
	if len(c.places) > 0 {
		size = c.places[0].End - c.places[0].Start
	}
	if r.isPending(c.slot) {
		size += nlu.MaxTextLength
	}
	return size
}

func (r *reader) placesOf(slot *runtime.Slot, v runtime.Value) (places []nlu.Span) {
	for _, m := range r.mentions(slot) {
		if m.Err == nil && m.Value == v {
			places = append(places, nlu.Span{Start: m.Start, End: m.End})
		}
	}
	if places != nil || slot.Type == runtime.TypeBool {
		return places
	}
	for _, at := range spellings(r.in.Text, cmp.Or(r.written[v], v.Text())) {
		places = append(places, nlu.Span{Start: at[0], End: at[1]})
	}
	return places
}

func holderOf(place nlu.Span, slot *runtime.Slot, earlier []*claim) *claim {
	for _, c := range earlier {
		if c.held.Start < place.End && place.Start < c.held.End && !canShare(slot, c.slot) {
			return c
		}
	}
	return nil
}

// canShare allows for "tonight at 8", "from 2 to 4 pm", and the one size of "two large pizzas, a ham and a plain".
func canShare(a, b *runtime.Slot) bool {
	isDateAndTime := a.Type != b.Type && isMoment(a) && isMoment(b)
	isSameField := whole(a) == whole(b) && a.Name == b.Name
	return isDateAndTime || isSameField || a.Earlier() == b || b.Earlier() == a
}

func isMoment(slot *runtime.Slot) bool {
	return slot.Type == runtime.TypeDate || slot.Type == runtime.TypeTime
}

// isInOtherKind reports whether some words are only a part of a date, a time, a length of time or an amount that the slot isn't for.
func (r *reader) isInOtherKind(slot *runtime.Slot, place nlu.Span) bool {
	if !slot.Type.Ordered() && !isNumeral(r.in.Text[place.Start:place.End], r.in.Options) {
		return false
	}
	for kind, others := range r.measures() {
		for _, other := range others {
			isPart := other.Start <= place.Start && place.End <= other.End && other != place
			// A slot may count the unit, as nights do, or be for the very part, as a month's day is.
			isItsOwn := kind == slot.Type ||
				isMoment(slot) && (kind == runtime.TypeDate || kind == runtime.TypeTime) ||
				r.isPending(slot) && (kind != runtime.TypeTime || len(r.result.Hypotheses) == 1) ||
				newSaid(r.language, r.in.Text[other.Start:other.End]).names(r.ownName(slot))
			if isPart && !isItsOwn {
				return true
			}
		}
	}
	return false
}

func isNumeral(text string, options normalizers.Options) bool {
	_, err := normalizers.Ints.Parse(text, options)
	return err == nil
}

// measures returns where the utterance has values that are made of numbers, whether or not any slot takes them.
func (r *reader) measures() map[runtime.Type][]nlu.Span {
	if r.measured == nil {
		r.measured = map[runtime.Type][]nlu.Span{
			runtime.TypeDate:     spansOf(normalizers.Dates, r.in),
			runtime.TypeTime:     spansOf(normalizers.Times, r.in),
			runtime.TypeDuration: spansOf(normalizers.Durations, r.in),
			runtime.TypeMoney:    spansOf(normalizers.Amounts, r.in),
		}
	}
	return r.measured
}

func spansOf[T comparable](parser normalizers.Parser[T], in nlu.Input) (spans []nlu.Span) {
	for m := range parser.Find(in.Text, in.Options) {
		spans = append(spans, nlu.Span{Start: m.Start, End: m.End})
	}
	return spans
}

// weaken has some informs confirmed. It drops those that only repeat the state, as [reader.propose] does.
func (r *reader) weaken(weak map[int]bool) {
	var kept []runtime.Hypothesis
	for i, h := range r.result.Hypotheses {
		if weak[i] {
			v, _ := h.Value()
			if held, _ := r.in.State.Slot(h.Slot()).Get(); held == v && !r.isEmptied(h.Slot()) {
				continue
			}
			h = h.WithConfidence(r.confidence(h.Slot(), false))
		}
		kept = append(kept, h)
	}
	r.result.Hypotheses = kept
}
