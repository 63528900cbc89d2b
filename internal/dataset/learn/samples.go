package learn

import (
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/dataset/corpus"
	"github.com/dstgen/dstgen/internal/lang"
	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// mostSamples are kept of a service, so that memory doesn't grow with the data.
const mostSamples = 4000

// mostWords is the length of the longest utterance that is kept.
const mostWords = 64

// samples are the utterances about each service.
type samples map[*runtime.Service][]*sample

// A sample is an utterance with its acts.
type sample struct {
	text     string
	language *lang.Language
	words    []words.Word
	acts     []runtime.Hypothesis
	located  []located
	inValue  [mostWords]bool // for each word, whether it is in any of located
	service  *runtime.Service

	inflected []*runtime.Slot // Their values are said in another form.
}

// located is the words of a value.
type located struct {
	slot       *runtime.Slot
	start, end int
}

func (all samples) add(more []*sample) {
	for _, s := range more {
		if len(all[s.service]) < mostSamples {
			all[s.service] = append(all[s.service], s)
		}
	}
}

func samplesOf(d *corpus.Dialogue, spoken *lang.Language) (all []*sample) {
	lexicon, options := spoken.Lexicon(), d.Format.Options()
	options.Language = spoken.Tag()
	for _, turn := range d.Turns {
		s := &sample{text: turn.Text, language: spoken, words: lexicon.Split(nil, turn.Text), acts: turn.User, service: serviceOf(&turn)}
		if s.service == nil || len(s.words) > mostWords || len(turn.Text) > nlu.MaxTextLength {
			continue
		}
		for _, m := range turn.Mentions {
			if m.ByUser {
				s.locate(turn.Text, m, options)
			}
		}
		all = append(all, s)
	}
	return all
}

// serviceOf returns the service that a turn's words are about, or nil.
func serviceOf(turn *corpus.Turn) *runtime.Service {
	for _, h := range slices.Backward(turn.User) {
		if h.Slot() != nil {
			return h.Slot().Service()
		} else if h.Intent() != nil {
			return h.Intent().Service()
		}
	}
	if len(turn.Services) == 1 {
		return turn.Services[0]
	}
	return nil
}

// locate notes where a value is, unless that is in doubt.
func (s *sample) locate(text string, m corpus.Mention, options normalizers.Options) {
	var found []located
	note := func(from, to int) {
		start := slices.IndexFunc(s.words, func(w words.Word) bool { return w.End > from })
		end := slices.IndexFunc(s.words, func(w words.Word) bool { return w.Start >= to })
		if end < 0 {
			end = len(s.words)
		}
		if start >= 0 && start < end {
			found = append(found, located{m.Slot, start, end})
			for i := start; i < end; i++ {
				s.inValue[i] = true
			}
		}
	}
	switch {
	case m.Slot.Type == runtime.TypeBool: // No words spell its value.
	case corpus.IsCategorical(m.Slot):
		for match := range m.Slot.Find(text, options) {
			if match.Err == nil && match.Value.Text() == m.Canonical {
				note(match.Start, match.End)
			}
		}
		if found == nil && s.hasInflected(m) {
			s.inflected = append(s.inflected, m.Slot)
		}
	default:
		if at, ok := onlyIndex(text, m.Spelling); ok {
			note(at, at+len(m.Spelling))
		}
	}
	if len(found) > 1 {
		for i := range found {
			found[i].slot = &runtime.Slot{Type: runtime.TypeBool} // some value's words, and no slot's rival
		}
	}
	s.located = append(s.located, found...)
}

// onlyIndex returns where text has a phrase in any letter case, if it has it exactly once.
func onlyIndex(text, phrase string) (at int, ok bool) {
	lower, phrase := strings.ToLower(text), strings.ToLower(phrase)
	keepsOffsets := len(lower) == len(text)
	return strings.Index(lower, phrase), keepsOffsets && strings.Count(lower, phrase) == 1
}

// has reports whether f is true of any of the sample's acts.
func (s *sample) has(f func(runtime.Hypothesis) bool) bool { return slices.ContainsFunc(s.acts, f) }

func (s *sample) locates(slot *runtime.Slot) bool {
	return slices.Contains(s.inflected, slot) || slices.ContainsFunc(s.located, func(at located) bool { return at.slot == slot })
}

func (s *sample) isLocated(i int) bool { return s.inValue[i] }

func (s *sample) value(slot *runtime.Slot) (runtime.Value, bool) {
	for _, h := range s.acts {
		if h.Slot() == slot && h.Kind() == runtime.UserInform {
			return h.Value()
		}
	}
	return runtime.Value{}, false
}

const longestCue = 3

// isCue reports whether a run of words lies in one clause and outside all values.
func (s *sample) isCue(start, end int) bool {
	if start < 0 || end > len(s.words) || s.words[start].Clause != s.words[end-1].Clause {
		return false
	}
	for i := start; i < end; i++ {
		if s.isLocated(i) || s.words[i].Is(words.Digits) {
			return false
		}
	}
	return true
}

// phrases returns the short runs of words that say something of their own.
func (s *sample) phrases(spell func(start int, phrase string) string) (all []string) {
	for start := range s.words {
		for end := start + 1; end <= start+longestCue && s.isCue(start, end); end++ {
			if ws := s.words[start:end]; saysSomething(ws) {
				all = append(all, spell(start, words.Join(ws)))
			}
		}
	}
	return all
}

// saysSomething reports whether a phrase has content or asks a question, and has no empty word at either end.
func saysSomething(ws []words.Word) bool {
	const verbs = words.Transact | words.Search
	const empty = words.Everyday &^ (verbs | words.Common | words.Wh)
	hasContent := slices.ContainsFunc(ws, func(w words.Word) bool { return !w.Is(words.Everyday) || w.Is(verbs) })
	asks := len(ws) > 1 && ws[0].Is(words.Wh)
	return (hasContent || asks) && !ws[0].Is(empty) && !ws[len(ws)-1].Is(empty)
}

// context returns the cues that would point to a value, and if need be those that stand further off.
func (s *sample) context(at located, earlier bool) (cues []string) {
	add := func(place words.Place, start, end int) {
		if s.isCue(start, end) && s.words[start].Sentence == s.words[at.start].Sentence {
			cues = append(cues, words.Cue{Phrase: words.Join(s.words[start:end]), Place: place}.String())
		}
	}
	end := at.start
	for end > 0 && s.words[end-1].Is(words.Filler) {
		end--
	}
	for size := 1; size <= longestCue; size++ {
		add(words.Before, end-size, end)
	}
	clauseGoesOn := at.end < len(s.words) && s.words[at.end].Clause == s.words[at.end-1].Clause
	if clauseGoesOn && !s.words[at.end].Is(words.Filler|words.And|words.Toward) {
		add(words.After, at.end, at.end+1)
		add(words.After, at.end, at.end+2)
	}
	const reach = 7          // words before the value
	const shortestCommon = 5 // Shorter common words are mostly pronouns, and longer ones verbs such as "arrive".
	for i := end - 2; earlier && i >= max(0, at.start-reach); i-- {
		if w := &s.words[i]; !w.Is(words.Everyday) || w.Is(words.Common) && len(w.Text) >= shortestCommon {
			add(words.Earlier, i, i+1)
		}
	}
	return cues
}
