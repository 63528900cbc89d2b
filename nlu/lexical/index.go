package lexical

import (
	"fmt"
	"slices"

	"github.com/dstgen/dstgen/internal/lang/values"
	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// An index has every phrase that means something in a schema.
type index struct {
	schema   *runtime.Schema
	services []*service
	slots    map[*runtime.Slot]*slot
	phrases  words.Trie[meaning]
	longCues map[byte][]longCue // by their first letter
}

// A longCue is a word that is recognised despite a typo.
type longCue struct {
	word string
	*meaning
}

const shortestTypo = 6

type service struct {
	*runtime.Service
	order int // in the schema
	slots []*slot
	name  *slot // what "the hotel" stands for, or nil
}

type slot struct {
	*runtime.Slot
	service  *service
	role     role
	isInput  bool // users give it, and don't only ask for it
	isFilter bool // a search takes it
	known    int  // values
	more     *vocabulary

	borrowers []*slot // the text slots that take its known values too
}

// A vocabulary has the values of [Options], to forgive typos in them.
type vocabulary struct {
	*normalizers.Vocabulary
	terms []normalizers.Term
}

// A meaning is all that one phrase can stand for.
type meaning struct {
	values   []value
	cues     []cue
	intents  []intentCue
	services []*service
}

// cuesOf returns the cues of one service's slots. They are in the order of the schema.
func (m *meaning) cuesOf(s *service) []cue {
	at := func(order int) int {
		i, _ := slices.BinarySearchFunc(m.cues, order, func(c cue, order int) int { return c.slot.service.order - order })
		return i
	}
	return m.cues[at(s.order):at(s.order+1)]
}

type value struct {
	slot *slot
	runtime.Value
}

func newIndex(schema *runtime.Schema, more map[*runtime.Slot][]normalizers.Term) (*index, error) {
	x := &index{schema: schema, slots: map[*runtime.Slot]*slot{}, longCues: map[byte][]longCue{}}
	for _, from := range schema.Services() {
		service := &service{Service: from, order: len(x.services)}
		for _, s := range from.Slots {
			x.slots[s] = &slot{Slot: s, service: service, isInput: isInput(s)}
			x.slots[s].isFilter = slices.ContainsFunc(from.Intents, func(in *runtime.Intent) bool { return !in.Transactional && slices.Contains(in.Slots(), s) })
			service.slots = append(service.slots, x.slots[s])
		}
		x.services = append(x.services, service)
	}
	for s, terms := range more {
		if x.slots[s] == nil || s.Type != runtime.TypeText && s.Type != runtime.TypeEnum {
			return nil, fmt.Errorf("the options have values for %s, which is no text or enum slot of the schema", s)
		}
		x.slots[s].more = &vocabulary{normalizers.NewVocabulary(terms...), terms}
	}
	for _, service := range x.services {
		for _, s := range service.slots {
			if err := x.addValues(s, slices.Concat(more[s.Slot], s.Values)); err != nil {
				return nil, err
			}
		}
		if err := x.addCues(service); err != nil {
			return nil, err
		}
	}
	x.shareValues()
	return x, nil
}

func isInput(s *runtime.Slot) bool {
	intents := s.Service().Intents
	return slices.ContainsFunc(intents, func(in *runtime.Intent) bool { return slices.Contains(in.Slots(), s) }) ||
		!slices.ContainsFunc(intents, func(in *runtime.Intent) bool { return slices.Contains(in.Results, s.Name) })
}

func (x *index) addValues(s *slot, terms []normalizers.Term) error {
	s.known += len(terms)
	// Names first, so that one value's synonym doesn't hide another's name.
	for _, isName := range []bool{true, false} {
		for _, term := range terms {
			v, err := s.Decode(term.Name)
			if err != nil {
				return err
			}
			spellings := slices.Concat(term.Synonyms, shortForms(term.Name))
			if isName {
				spellings = []string{term.Name}
			}
			for _, text := range spellings {
				x.addValue(text, value{s, v})
			}
		}
	}
	return nil
}

func (x *index) addValue(text string, v value) {
	if m := x.phrases.At(text); m != nil && !slices.ContainsFunc(m.values, func(w value) bool { return w.slot == v.slot }) {
		m.values = append(m.values, v)
	}
}

// shortForms returns "Old Bell" for "The Old Bell", and "fri" for "Friday".
func shortForms(name string) (forms []string) {
	if ws := words.Split(nil, name); len(ws) > 1 && ws[0].Is(words.Definite) && ws[0].Is(words.Filler) {
		forms = append(forms, name[ws[1].Start:])
	}
	const shortest, longest = 3, 5
	for n := shortest; n <= longest && n < len(name); n++ {
		if full := values.FullName(name); full != "" && values.FullName(name[:n]) == full {
			forms = append(forms, name[:n])
		}
	}
	return forms
}

// shareValues lets a text slot take the known values of the slots that it has
// links from, or many values in common with: a city is a city in any service.
func (x *index) shareValues() {
	type pair struct{ from, to *slot }
	const leastShared, share, mostSharers = 3, 5, 64
	shared := map[pair]int{}
	for m := range x.phrases.Values() {
		for _, from := range m.values[:min(len(m.values), mostSharers)] {
			for _, to := range m.values[:min(len(m.values), mostSharers)] {
				shared[pair{from.slot, to.slot}]++
			}
		}
	}
	for _, s := range x.schema.Slots() {
		for _, key := range s.CarryFrom {
			from, _ := x.schema.Slot(key)
			shared[pair{x.slots[from], x.slots[s]}] += leastShared + x.slots[s].known
		}
	}
	for p, n := range shared {
		isNarrower := p.to == p.to.service.name && p.from.role != 0 // a taxi goes to more places than hotels
		if p.from != p.to && !isNarrower && p.from.Type == runtime.TypeText && p.to.Type == runtime.TypeText && n >= leastShared && n*share >= min(p.from.known, p.to.known) {
			p.from.borrowers = append(p.from.borrowers, p.to)
		}
	}
}
