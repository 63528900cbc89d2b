package lexical

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/lang/en"
	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/internal/text/spelling"
	"github.com/dstgen/dstgen/runtime"
)

// A cue is what one phrase says about one slot.
type cue struct {
	slot     *slot
	place    words.Place
	weight   float32
	opposite bool // it says that a bool is false
}

// isStrong reports whether a cue is more than a hint, such as a word of a description is.
func (c cue) isStrong() bool { return c.weight > weak }

func (c cue) namesBool() bool { return c.slot.isBool() && c.isStrong() }

type intentCue struct {
	*runtime.Intent
	weight float32
}

// The weights of cues, by where they came from.
const (
	fromSchema   = 1.0 // its list of cues
	fromName     = 0.9
	fromLanguage = 0.85
	partOfName   = 0.7
	weak         = 0.4 // a word of a description, or a concept's weak cue
)

// addCues indexes the phrases that point to a service, to its slots and to its intents.
func (x *index) addCues(s *service) error {
	ofService := x.contentWords(s.own.Name)
	names := slices.Concat(s.own.Cues, ofService)
	for _, word := range ofService {
		names = append(names, x.related(word)...)
	}
	for _, name := range x.withForms(names...) {
		if m := x.phrases.At(name); m != nil && !m.names(s) {
			m.services = append(m.services, s)
		}
	}
	for _, slot := range s.slots {
		if err := x.addSlotCues(slot, ofService); err != nil {
			return fmt.Errorf("%s: %w", slot, err)
		}
		if s.name == nil && slot.holdsAName() {
			s.name = slot
		}
	}
	x.addIntentCues(s, ofService)
	return nil
}

func (s *slot) holdsAName() bool {
	isPlainText := s.isText() && !s.hasFormat() && s.MaxItems == 0
	return isPlainText && s.isInput && s.anyLabel(func(l label) bool {
		name, word := strings.ToLower(l.name), l.Schemas.NameEnding
		return word != "" && (strings.HasSuffix(name, word) || l.Words.AdjectivesAfter && strings.HasPrefix(name, word))
	})
}

// addSlotCues leaves out the words of the service's name, which don't tell its slots apart.
func (x *index) addSlotCues(s *slot, ofService []string) error {
	for _, text := range s.own.Cues {
		c, err := words.ParseCue(text)
		if err != nil {
			return fmt.Errorf("the cue %s: %w", spelling.Quote(text), err)
		}
		x.addCue(s, c, fromSchema)
	}
	ownWords := func(text string) []string {
		return slices.DeleteFunc(x.contentWords(text), func(word string) bool { return slices.Contains(ofService, word) })
	}
	ofName := ownWords(s.ownName())
	x.addCue(s, words.Cue{Phrase: strings.Join(ofName, " ")}, fromName)
	if phrase, ok := x.nameInDescription(s); ok {
		x.addCue(s, words.Cue{Phrase: phrase}, fromLanguage)
	}
	// Any word of a bool's name would set it, so its own cues replace them.
	if !s.isBool() || len(s.own.Cues) == 0 {
		for _, word := range ofName {
			x.addWord(s, word, partOfName)
		}
	}
	for _, word := range ownWords(s.own.Description) {
		x.addWord(s, word, weak)
	}
	if noun, ok := x.countedNoun(s); ok {
		x.addCue(s, words.Cue{Phrase: noun, Place: words.After}, fromName)
	}
	x.addConcepts(s)
	return nil
}

// nameInDescription reads a description that is only another name: "The prescription number."
func (x *index) nameInDescription(s *slot) (name string, ok bool) {
	const shortest, longest = 2, 3 // words after the article
	ws := x.lexicon.Split(nil, s.own.Description)
	if size := len(ws) - 1; size < shortest || size > longest || !ws[0].Is(words.Definite) {
		return "", false
	}
	return words.Join(ws[1:]), true
}

// countedNoun returns the "room" of "The number of rooms", even if that names the service.
func (x *index) countedNoun(s *slot) (noun string, ok bool) {
	lead := x.language.Schemas.CountOf
	if !s.isNumeric() || lead == "" {
		return "", false
	}
	_, counted, _ := strings.Cut(strings.ToLower(s.own.Description), lead)
	if nouns := x.contentWords(counted); len(nouns) > 0 {
		return nouns[0], true
	}
	return "", false
}

// addWord makes cues of one word of a slot's name or description, and of the words related to it.
func (x *index) addWord(s *slot, word string, weight float32) {
	followsValue := s.isNumeric() || weight > weak && (s.isText() || s.isEnum()) // "3 nights", "Thai food"
	for _, form := range slices.Concat(x.related(word), []string{word}) {
		x.addCue(s, words.Cue{Phrase: form}, weight)
		if followsValue {
			x.addCue(s, words.Cue{Phrase: form, Place: words.After}, max(weight, partOfName))
		}
	}
}

func (x *index) addCue(s *slot, c words.Cue, weight float32) {
	added := cue{slot: s, place: c.Place, weight: weight}
	if s.isBool() {
		c.Phrase, added.opposite = strings.CutPrefix(c.Phrase, words.Opposite)
	}
	for _, form := range x.formsOfCue(c.Phrase) {
		x.phrases.At(form).addCue(added)
	}
	m := x.phrases.At(c.Phrase)
	if m == nil {
		return
	}
	if c.Place == words.Before && weight > weak {
		if ws := x.lexicon.Split(nil, c.Phrase); len(ws) == 1 {
			s.leads |= ws[0].Keyword
		}
	}
	if weight > partOfName {
		x.addLongCue(longCue{x.foldCue(c.Phrase), m})
	}
	m.addCue(added)
}

// formsOfCue leaves small words as they are: "desde" has no gender.
func (x *index) formsOfCue(phrase string) []string {
	forms := x.lexicon.Forms(phrase)
	isSmall := func(w words.Word) bool { return w.Is(words.Everyday &^ (words.Common | words.Transact | words.Search)) }
	if len(forms) > 0 && slices.ContainsFunc(x.lexicon.Split(nil, phrase), isSmall) {
		return nil
	}
	return forms
}

func (m *meaning) addCue(added cue) {
	// A slot's cues are added together, so any twin is at the end.
	for i := len(m.cues) - 1; i >= 0 && m.cues[i].slot == added.slot; i-- {
		if m.cues[i].place == added.place {
			m.cues[i].weight = max(m.cues[i].weight, added.weight)
			return
		}
	}
	m.cues = append(m.cues, added)
}

// foldCue returns a phrase as the text of its words has it.
func (x *index) foldCue(phrase string) string {
	if x.language == en.Language {
		return strings.ToLower(phrase)
	}
	return words.Join(x.lexicon.Split(nil, phrase))
}

// addLongCue keeps a cue that is a single word, long enough to be recognised despite a typo.
func (x *index) addLongCue(c longCue) {
	if len(c.word) < shortestWithTypo || strings.Contains(c.word, " ") {
		return
	}
	if first := c.word[0]; !slices.Contains(x.longCues[first], c) {
		x.longCues[first] = append(x.longCues[first], c)
	}
}

// addIntentCues uses the words that tell each intent from the service's others.
func (x *index) addIntentCues(s *service, ofService []string) {
	intentsWith := map[string]int{}
	for _, in := range s.Intents {
		own := x.ownWordsOf(in)
		ws := x.contentWords(own.Name + " " + own.Description)
		slices.Sort(ws)
		for _, word := range slices.Compact(ws) {
			intentsWith[word]++
		}
	}
	addWords := func(in *runtime.Intent, text string, weight float32) {
		for _, word := range x.contentWords(text) {
			isGeneral := x.lexicon.Split(nil, word)[0].Is(words.Transact | words.Search)
			isTelling := !isGeneral || weight == partOfName && hasRival(in) // "Reserve", beside "Release"
			if intentsWith[word] == 1 && isTelling && !slices.Contains(ofService, word) {
				x.addIntentCue(in, word, weight)
			}
		}
	}
	for _, in := range s.Intents {
		own := x.ownWordsOf(in)
		for _, phrase := range own.Cues {
			x.addIntentCue(in, phrase, fromSchema)
		}
		addWords(in, own.Name, partOfName)
		addWords(in, own.Description, weak)
	}
}

// hasRival reports whether a transaction's service has another.
func hasRival(in *runtime.Intent) bool {
	return in.Transactional && slices.ContainsFunc(in.Service().Intents, func(other *runtime.Intent) bool {
		return other != in && other.Transactional
	})
}

// addIntentCue keeps the first weight that a phrase gets for an intent, whose cues are added together.
func (x *index) addIntentCue(in *runtime.Intent, phrase string, weight float32) {
	for _, form := range append(x.formsOfCue(phrase), phrase) {
		m := x.phrases.At(form)
		if m != nil && (len(m.intents) == 0 || m.intents[len(m.intents)-1].Intent != in) {
			m.intents = append(m.intents, intentCue{in, weight})
		}
	}
}
