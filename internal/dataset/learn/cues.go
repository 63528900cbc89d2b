package learn

import (
	"maps"
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/internal/text/spelling"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// A bar is what a phrase must reach to become a cue.
type bar struct {
	examples  int     // that have the label, and that no better cue covers
	precision float64 // the share of the examples with the phrase that have the label
}

var (
	intentBar  = bar{examples: 4, precision: 0.85}
	requestBar = bar{examples: 3, precision: 0.85}
	contextBar = bar{examples: 2, precision: 0.85}
	valueBar   = bar{examples: 2, precision: 0.75} // for a bool's cues and an enum's synonyms
)

// learn adds cues, and the synonyms of enum values.
func (all samples) learn(overlay *Overlay, schema *runtime.Schema) {
	for _, service := range schema.Services() {
		own := all[service]
		for _, slot := range service.Slots {
			if slot.Sensitive { // a value's own words could become a cue
				continue
			}
			if cues := slices.Concat(nameCues(own, slot), contextCues(own, slot)); len(cues) > 0 {
				overlay.slot(slot).Cues = without(cues, slot.In(overlay.Language).Cues)
			}
			if synonyms := enumSynonyms(own, slot, slot.In(overlay.Language).Values); len(synonyms) > 0 {
				overlay.slot(slot).Synonyms = synonyms
			}
		}
		for _, in := range service.Intents {
			if cues := intentCues(own, in); len(cues) > 0 && len(service.Intents) > 1 {
				overlay.intent(in).Cues = without(cues, in.In(overlay.Language).Cues)
			}
		}
	}
}

func without(cues, known []string) []string {
	return slices.DeleteFunc(cues, func(cue string) bool { return slices.Contains(known, cue) })
}

func asItIs(_ int, phrase string) string { return phrase }

func intentCues(own []*sample, in *runtime.Intent) []string {
	isStart := func(h runtime.Hypothesis) bool { return h.Kind() == runtime.UserStart && h.Intent() == in }
	isAnswer := func(h runtime.Hypothesis) bool { return h.Kind() == runtime.UserYes || h.Kind() == runtime.UserNo }
	var c contest
	for _, s := range own {
		starts := s.has(isStart)
		if !starts && s.has(isAnswer) {
			continue // It may answer an offer of the intent, in the same words.
		}
		c.add(starts, s.phrases(asItIs))
	}
	return c.winners(intentBar)
}

// nameCues are the words by which users ask for a slot, or set a bool.
func nameCues(own []*sample, slot *runtime.Slot) []string {
	var requests, values contest
	for _, s := range own {
		asks := slices.Contains(s.acts, slot.Request())
		v, informs := s.value(slot)
		if !informs {
			requests.add(asks, s.phrases(asItIs))
		}
		if slot.Type != runtime.TypeBool || asks {
			continue
		}
		for _, polarity := range []bool{true, false} {
			// The cues that would make the slot have this polarity here.
			values.add(informs && (v.Text() == "true") == polarity, s.phrases(func(start int, phrase string) string {
				if words.IsNegated(s.words, start) == polarity {
					return words.Opposite + phrase
				}
				return phrase
			}))
		}
	}
	if slot.Type == runtime.TypeBool && isTaken(slot) {
		return values.winners(valueBar)
	}
	return requests.winners(requestBar)
}

// enumSynonyms are the words of users who gave a value without naming it.
func enumSynonyms(own []*sample, slot *runtime.Slot, terms []normalizers.Term) map[string][]string {
	if slot.Type != runtime.TypeEnum || len(own) == 0 {
		return nil
	}
	synonyms, taken := map[string][]string{}, map[string]bool{}
	for _, term := range terms {
		for _, text := range append([]string{term.Name}, term.Synonyms...) {
			taken[spelling.Fold(text)] = true
		}
	}
	for _, term := range terms {
		var c contest
		written := spellings{}
		for _, s := range own {
			v, informs := s.value(slot)
			if isMeant := informs && v.Text() == term.Name; !isMeant || !s.locates(slot) {
				c.add(isMeant, written.keysOf(s, isMeant))
			}
		}
		for _, text := range written.of(c.winners(valueBar), term, own[0].language.Lexicon()) {
			if !taken[spelling.Fold(text)] {
				taken[spelling.Fold(text)] = true
				synonyms[term.Name] = append(synonyms[term.Name], text)
			}
		}
	}
	return synonyms
}

// family groups the types whose values could be taken for one another.
func family(slot *runtime.Slot) runtime.Type {
	switch slot.Type {
	case runtime.TypeEnum:
		return runtime.TypeText
	case runtime.TypeNumber, runtime.TypeMoney:
		return runtime.TypeInt
	default:
		return slot.Type
	}
}

// contextCues are the words around a slot's values that its rivals' lack.
func contextCues(own []*sample, slot *runtime.Slot) []string {
	var c contest
	isOpen := slot.Type == runtime.TypeText || family(slot) == runtime.TypeInt
	hasRival := slices.ContainsFunc(slot.Service().Slots, func(other *runtime.Slot) bool { return isRival(other, slot) })
	if !isOpen && !hasRival {
		return nil
	}
	for _, s := range own {
		for _, at := range s.located {
			if family(at.slot) == family(slot) {
				c.add(at.slot == slot, s.context(at, hasRival && !isOpen))
			}
		}
		for i := range s.words { // A cue would wrongly make values of these.
			if isOpen && !s.isLocated(i) && looksLikeValue(&s.words[i], slot) {
				c.add(false, s.context(located{start: i, end: i + 1}, false))
			}
		}
	}
	return c.winners(contextBar)
}

// isRival reports whether another slot takes the same values as a slot does.
func isRival(other, slot *runtime.Slot) bool {
	if other == slot || other.Type != slot.Type || !isTaken(other) {
		return false
	}
	return slot.Type != runtime.TypeEnum || other.Values[0].Name == slot.Values[0].Name
}

// looksLikeValue reports whether a word could be taken for the value of a text or numeric slot.
func looksLikeValue(w *words.Word, slot *runtime.Slot) bool {
	isNumeric := slot.Type != runtime.TypeText
	return !w.Is(words.Everyday|words.Opening) && w.Is(words.Digits) == isNumeric
}

// A contest finds the phrases that occur with a label and seldom without it.
type contest struct {
	labelled [][]string // the phrases of each example that has the label
	against  map[string]int
}

func (c *contest) add(labelled bool, phrases []string) {
	slices.Sort(phrases)
	phrases = slices.Compact(phrases)
	if labelled {
		c.labelled = append(c.labelled, phrases)
		return
	}
	if c.against == nil {
		c.against = map[string]int{}
	}
	for _, phrase := range phrases {
		c.against[phrase]++
	}
}

// winners returns, one by one, the precise phrase that covers most of the
// examples that are left, as long as it reaches the bar. Of two that cover as many, the shorter wins.
func (c *contest) winners(least bar) (winners []string) {
	const most = 30
	all := countPhrases(c.labelled)
	for left := c.labelled; len(winners) < most; {
		best, counts := "", countPhrases(left)
		for _, phrase := range slices.Sorted(maps.Keys(counts)) {
			isShorter := strings.Count(phrase, " ") < strings.Count(best, " ")
			isBetter := counts[phrase] > counts[best] || counts[phrase] == counts[best] && isShorter
			isPrecise := float64(all[phrase]) >= least.precision*float64(all[phrase]+c.against[phrase])
			if counts[phrase] >= least.examples && isBetter && isPrecise {
				best = phrase
			}
		}
		if best == "" {
			break
		}
		winners = append(winners, best)
		left = slices.DeleteFunc(left, func(phrases []string) bool { return slices.Contains(phrases, best) })
	}
	return winners
}

func countPhrases(examples [][]string) counts {
	c := counts{}
	for _, phrases := range examples {
		for _, phrase := range phrases {
			c[phrase]++
		}
	}
	return c
}
