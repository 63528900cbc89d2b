package rasa

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// A trained extractor is often sure of a wrong role, group or boundary. The checks in this file hold them against the text.

// confidenceFor doubts an entity of one service in a turn that starts another: the hotel's name in "a taxi to the Bell".
func (t *turn) confidenceFor(e *entity, slot *runtime.Slot) float32 {
	if len(t.started) > 0 && t.relevance(slot.Service()) != startedNow {
		return t.doubtful(slot, e.confidence())
	}
	return e.confidence()
}

// seemsRefused reports whether a negation governs a value that has no role to say so: "not in the south".
func (t *turn) seemsRefused(r reading, all []reading) bool {
	if r.slot.Type == runtime.TypeBool || r.slot.Range { // The negation is a part of "no parking" and "no later than 5".
		return false
	}
	said, i := t.words, t.wordAt(r.entity)
	if i > 0 && t.saysNo && said[0].Has(words.BareNo) { // "No Friday" may only lack its comma.
		said, i = said[1:], i-1
	}
	// In "without ham for delivery", the negation ends with the list's item.
	takesNegation := func(other reading) bool {
		at := t.wordAt(other.entity)
		return other.slot.IsList() && other.Start < r.Start && at >= 0 &&
			t.words[at].Clause == said[i].Clause && t.followsNegation(other.entity)
	}
	return i >= 0 && words.IsNegated(said, i) && !t.isLimited(r.entity) && !slices.ContainsFunc(all, takesNegation)
}

// isLimited reports whether a word such as "after" makes an entity an end of a range.
func (t *turn) isLimited(e *entity) bool {
	before, ok := t.wordBefore(e)
	return ok && before.Has(words.Limit)
}

// hasAlternativeIn reports whether a reading is another value that the user may want for r's slot.
func (r reading) hasAlternativeIn(other reading) bool {
	return other.slot == r.slot && other.value != r.value && !other.isNegated() && !other.seemsRefused
}

// negatesOnlyOthers reports whether the text's negation governs another value of the slot, and not this one.
func (t *turn) negatesOnlyOthers(r reading, all []reading) bool {
	isGoverned := func(other reading) bool { return other.slot == r.slot && t.followsNegation(other.entity) }
	return !t.followsNegation(r.entity) && slices.ContainsFunc(all, isGoverned)
}

// hasRival reports whether a slot got two values, and neither corrects the other.
func (t *turn) hasRival(r reading, all []reading) bool {
	isStray := func(r reading) bool { return r.isDuckling() && r.confidence < unscored }
	isRival := func(other reading) bool {
		return r.hasAlternativeIn(other) && !isStray(other) && !other.isRefused
	}
	isAmended := slices.ContainsFunc(t.words, func(w words.Word) bool { return w.Is(words.Amend) })
	return !isStray(r) && !isAmended && slices.ContainsFunc(all, isRival)
}

// goesOtherWay reports whether an entity with the role "from" follows "to", or the reverse.
func (t *turn) goesOtherWay(m mention) bool {
	before, ok := t.wordBefore(m.entity)
	isChange := slices.ContainsFunc(t.words, func(w words.Word) bool { return w.Is(words.Amend) || w.Has(words.Move) })
	return ok &&
		!isChange &&
		(m.Role == "from" && before.Has(words.ChangeTo) || m.Role == "to" && before.Has(words.From))
}

func (t *turn) followsWith(e *entity) bool {
	before, ok := t.wordBefore(e)
	return ok && before.Has(words.With) && !t.hasWord(t.language.Support.Another) && !t.followsPronoun(before)
}

// followsPronoun reports whether a word is the "with" of "and one with olives".
func (t *turn) followsPronoun(w words.Word) bool {
	i := slices.Index(t.words, w)
	return i > 0 && t.words[i-1].Has(words.PronounNumber)
}

// wordBefore returns the word that leads to an entity, past any article.
func (t *turn) wordBefore(e *entity) (w words.Word, ok bool) {
	i := t.wordAt(e) - 1
	if i > 0 && t.words[i].Is(words.Definite) {
		i--
	}
	if i < 0 {
		return w, false
	}
	return t.words[i], true
}

// joinPieces mends a text that the extractor cut up, as "27" and "Orchard Road". Rasa also cuts one at each comma.
func (t *turn) joinPieces(mentions []mention) (joined []mention) {
	for _, m := range mentions {
		if len(joined) == 0 || !t.continues(joined[len(joined)-1], m) {
			joined = append(joined, m)
			continue
		}
		last := &joined[len(joined)-1]
		whole := *last.entity
		whole.End = m.End
		start, end := whole.offsets(t.text)
		whole.Value, _ = json.Marshal(t.text[start:end]) // A string always encodes.
		last.entity, last.confidence = &whole, min(last.confidence, m.confidence)
	}
	return joined
}

func (t *turn) continues(a, b mention) bool {
	isSameText := a.slot == b.slot &&
		a.slot.Type == runtime.TypeText &&
		!a.slot.IsList() &&
		a.Role == b.Role &&
		a.Group == b.Group
	if !isSameText {
		return false
	}
	aStart, aEnd := a.offsets(t.text)
	bStart, bEnd := b.offsets(t.text)
	if aStart >= aEnd || aEnd > bStart || bStart >= bEnd {
		return false
	}
	gap := strings.TrimSpace(t.text[aEnd:bStart])
	return gap == "" || gap == "," && a.slot.Format == normalizers.FormatAddress
}
