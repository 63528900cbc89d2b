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
	text, best := v.Text(), 0
	if slot.Type == runtime.TypeBool {
		return map[string]string{"true": "True", "false": "False"}[text]
	}
	if IsCategorical(slot) {
		return text
	}
	for _, m := range d.Mentions {
		if m.Turn > turn {
			break
		}
		rank := 1
		if m.Slot == slot {
			rank += 2
		}
		if m.ByUser {
			rank++
		}
		if rank >= best && slot.CanCopy(m.Slot) {
			if said, err := slot.Decode(m.Canonical); err == nil && said == v {
				text, best = m.Spelling, rank
			}
		}
	}
	return text
}

// Replace puts a front end's hypotheses in place of a turn's annotated acts, and
// the utterance's own spellings of their values in place of the annotated ones.
func (d *Dialogue) Replace(turn int, hyps []runtime.Hypothesis, options normalizers.Options) {
	d.Turns[turn].User = hyps
	d.Mentions = slices.DeleteFunc(d.Mentions, func(m Mention) bool { return m.Turn == turn && m.ByUser })
	at, _ := slices.BinarySearchFunc(d.Mentions, turn+1, func(m Mention, next int) int { return m.Turn - next })
	for _, h := range hyps {
		if v, ok := h.Value(); ok && !IsCategorical(h.Slot()) {
			d.Mentions = slices.Insert(d.Mentions, at, Mention{h.Slot(), v.Text(), spellingIn(d.Turns[turn].Text, h.Slot(), v, options), turn, true})
		}
	}
}

// spellingIn returns the words for a value, which another slot may know them as.
func spellingIn(text string, slot *runtime.Slot, v runtime.Value, options normalizers.Options) string {
	for _, from := range slices.Concat([]*runtime.Slot{slot}, slot.Service().Schema().Slots()) {
		if from != slot && (from.Type != runtime.TypeText || slot.Type != runtime.TypeText) {
			continue
		}
		for m := range from.Find(text, options) {
			if said := text[m.Start:m.End]; m.Err == nil && m.Value.Text() == v.Text() {
				// SGD's labels start at "8th of March" and "evening 7", but at "the 8th".
				if before, after, _ := strings.Cut(strings.ToLower(said), "the "); slot.Type != runtime.TypeText && strings.Contains(after, " ") && (before == "" || before == "in ") {
					return said[len(said)-len(after):]
				}
				return said
			}
		}
	}
	return v.Text()
}
