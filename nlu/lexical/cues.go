package lexical

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/internal/text/spelling"
	"github.com/dstgen/dstgen/runtime"
)

type cue struct {
	slot     *slot
	place    words.Place
	weight   float32
	opposite bool // it says that a bool is false
}

type intentCue struct {
	*runtime.Intent
	weight float32
}

// How much a cue counts, by where it came from.
const (
	given       = 1.0
	fromName    = 0.9
	fromEnglish = 0.85
	partOfName  = 0.7
	described   = 0.4
)

func (x *index) addCues(s *service) error {
	own := contentWords(s.Name)
	names := slices.Concat(s.Cues, own)
	for _, word := range own {
		names = append(names, related(word)...)
	}
	for _, name := range names {
		if m := x.phrases.At(name); m != nil && !slices.Contains(m.services, s) {
			m.services = append(m.services, s)
		}
	}
	for _, slot := range s.slots {
		if err := x.addSlotCues(slot, own); err != nil {
			return fmt.Errorf("%s: %w", slot, err)
		}
		if name := strings.ToLower(slot.Name); s.name == nil && slot.Type == runtime.TypeText && slot.isInput && strings.HasSuffix(name, "name") {
			s.name = slot
		}
	}
	x.addIntentCues(s, own)
	return nil
}

// contentWords returns the words of a name or a description that carry its
// meaning, in lower case and the singular.
func contentWords(text string) (content []string) {
	for _, word := range spelling.Words(text) {
		word = strings.ToLower(word)
		if len(word) > 1 && !strings.ContainsAny(word[:1], "0123456789") && !slices.Contains(emptyWords, word) {
			content = append(content, singular(word))
		}
	}
	return content
}

func (x *index) addSlotCues(s *slot, ofService []string) error {
	for _, text := range s.Cues {
		c, err := words.ParseCue(text)
		if err != nil {
			return fmt.Errorf("the cue %s: %w", spelling.Quote(text), err)
		}
		x.addCue(s, c, given)
	}
	name := strings.TrimPrefix(s.Name, s.service.Name+"-")
	isServices := func(word string) bool { return slices.Contains(ofService, word) }
	parts, description := slices.DeleteFunc(contentWords(name), isServices), slices.DeleteFunc(contentWords(s.Description), isServices)
	x.addCue(s, words.Cue{Phrase: strings.Join(parts, " ")}, fromName)
	const longestName = 3
	if ws := words.Split(nil, s.Description); len(ws) > 2 && len(ws) <= 1+longestName && ws[0].Is(words.Definite) { // "The prescription number."
		x.addCue(s, words.Cue{Phrase: words.Join(ws[1:])}, fromEnglish)
	}
	for _, word := range parts {
		// Any word of a bool's name would set it, so its own cues replace them.
		if s.Type != runtime.TypeBool || len(s.Cues) == 0 {
			x.addWord(s, word, partOfName)
		}
	}
	for _, word := range description {
		x.addWord(s, word, described)
	}
	if _, counted, ok := strings.Cut(strings.ToLower(s.Description), "number of "); ok && isNumeric(s.Type) {
		if nouns := contentWords(counted); nouns != nil { // even one that names the service
			x.addCue(s, words.Cue{Phrase: nouns[0], Place: words.After}, fromName)
		}
	}
	for _, c := range conceptsOf(s.Slot, name) {
		s.role |= c.role
		for _, text := range list(c.cues) {
			weight := float32(fromEnglish)
			if text[0] == '~' {
				weight = described
			}
			parsed, _ := words.ParseCue(text) // TestConcepts parses them all
			x.addCue(s, parsed, weight)
		}
	}
	if s.role&party != 0 {
		for _, p := range parties {
			if v, err := s.Decode(p.count); err == nil {
				x.addValue(p.phrase, value{s, v})
			}
		}
	}
	return nil
}

// addWord makes cues of one word of a slot's name or description.
func (x *index) addWord(s *slot, word string, weight float32) {
	for _, form := range append(related(word), word) {
		x.addCue(s, words.Cue{Phrase: form}, weight)
		if isNumeric(s.Type) || weight > described && s.Type <= runtime.TypeEnum {
			x.addCue(s, words.Cue{Phrase: form, Place: words.After}, max(weight, partOfName))
		}
	}
}

func isNumeric(t runtime.Type) bool { return t == runtime.TypeInt || t == runtime.TypeNumber }

func (x *index) addCue(s *slot, c words.Cue, weight float32) {
	added := cue{slot: s, place: c.Place, weight: weight}
	if s.Type == runtime.TypeBool {
		c.Phrase, added.opposite = strings.CutPrefix(c.Phrase, "not ")
	}
	m := x.phrases.At(c.Phrase)
	if m == nil {
		return
	}
	if word := strings.ToLower(c.Phrase); weight > partOfName && len(word) >= shortestTypo && !strings.Contains(word, " ") && !slices.Contains(x.longCues[word[0]], longCue{word, m}) {
		x.longCues[word[0]] = append(x.longCues[word[0]], longCue{word, m})
	}
	// A slot's cues are added together, so any twin is at the end.
	for i := len(m.cues) - 1; i >= 0 && m.cues[i].slot == s; i-- {
		if m.cues[i].place == c.Place {
			m.cues[i].weight = max(m.cues[i].weight, weight)
			return
		}
	}
	m.cues = append(m.cues, added)
}

// addIntentCues uses the words that tell each intent from the service's others.
func (x *index) addIntentCues(s *service, ofService []string) {
	users := map[string]int{}
	for _, in := range s.Intents {
		for _, word := range slices.Compact(slices.Sorted(slices.Values(contentWords(in.Name + " " + in.Description)))) {
			users[word]++
		}
	}
	for _, in := range s.Intents {
		add := func(phrase string, weight float32) {
			if m := x.phrases.At(phrase); m != nil && (len(m.intents) == 0 || m.intents[len(m.intents)-1].Intent != in) {
				m.intents = append(m.intents, intentCue{in, weight})
			}
		}
		for _, phrase := range in.Cues {
			add(phrase, given)
		}
		for i, text := range []string{in.Name, in.Description} {
			for _, word := range contentWords(text) {
				isGeneral := words.Split(nil, word)[0].Is(words.Transact | words.Search)
				if users[word] == 1 && !isGeneral && !slices.Contains(ofService, word) {
					add(word, [...]float32{partOfName, described}[i])
				}
			}
		}
	}
}
