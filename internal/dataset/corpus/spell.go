package corpus

import (
	"slices"
	"strings"

	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// Spell returns a value as the dialogue had spelt it by a turn, which is how
// SGD's labels have it. The user's spelling for that slot comes first.
func (d *Dialogue) Spell(turn int, slot *runtime.Slot, e runtime.Entry) string {
	v, ok := e.Get()
	if !ok {
		return e.Status().String()
	}
	text := v.Text()
	if slot.Type == runtime.TypeBool {
		return map[string]string{"true": "True", "false": "False"}[text]
	}
	if IsCategorical(slot) {
		return text
	}
	best := 0
	for _, m := range d.Mentions {
		if m.Turn > turn {
			break
		}
		rank := m.rankFor(slot)
		if rank < best || !slot.CanCopy(m.Slot) {
			continue
		}
		if said, err := slot.Decode(m.Canonical); err == nil && said == v {
			text = m.Spelling
			best = rank
		}
	}
	return text
}

// rankFor says how likely a slot's label is to use the mention's spelling. Being
// about that slot counts for more than being the user's.
func (m Mention) rankFor(slot *runtime.Slot) (rank int) {
	const sameSlot, byUser = 2, 1
	if m.Slot == slot {
		rank += sameSlot
	}
	if m.ByUser {
		rank += byUser
	}
	return rank
}

// Replace puts a front end's hypotheses in place of a turn's annotated acts, and
// the utterance's own spellings of their values in place of the annotated ones.
func (d *Dialogue) Replace(turn int, hyps []runtime.Hypothesis, options normalizers.Options) {
	d.Turns[turn].User = hyps
	d.Mentions = slices.DeleteFunc(d.Mentions, func(m Mention) bool { return m.Turn == turn && m.ByUser })
	at, _ := slices.BinarySearchFunc(d.Mentions, turn+1, func(m Mention, next int) int { return m.Turn - next })
	for _, h := range hyps {
		v, ok := h.Value()
		if !ok || IsCategorical(h.Slot()) {
			continue
		}
		d.Mentions = slices.Insert(d.Mentions, at, Mention{
			Slot:      h.Slot(),
			Canonical: v.Text(),
			Spelling:  spellingIn(d.Turns[turn].Text, h.Slot(), v, options),
			Turn:      turn,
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
