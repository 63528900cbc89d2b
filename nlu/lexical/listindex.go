package lexical

import (
	"slices"
	"strconv"
	"strings"

	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/runtime"
)

// A listPhrase is all that one phrase can mean among the items of a list.
type listPhrase struct {
	role     words.Role
	ordinal  int     // It counts from 1, or is lastRecord.
	multiple int     // It is 2 for "zweimal".
	values   []value // of fields
	nouns    []*slot // the lists of records that it names: "pizza"
	names    []*slot // the fields and the lists of values that it names: "toppings"
	leads    []*slot // the fields whose value follows it: "extra _"
	trails   []*slot // those whose value comes before it
}

const lastRecord = -1

// addLists indexes the phrases of lists and their fields. A schema with no list has none.
func (x *index) addLists() error {
	for _, service := range x.services {
		for _, s := range service.slots {
			if s.MaxItems == 0 {
				continue
			}
			x.lists = append(x.lists, s)
			x.addListNames(s)
			if err := x.addFields(s); err != nil {
				return err
			}
		}
	}
	if len(x.lists) > 0 {
		x.addListWords(&x.language.Words.Lists)
	}
	return nil
}

func (x *index) addListWords(language *words.ListWords) {
	for _, entry := range language.Phrases {
		for _, text := range entry.Phrases {
			x.listPhrases.At(text).role |= entry.Role
		}
	}
	for i, texts := range language.Ordinals {
		for _, text := range texts {
			x.listPhrases.At(text).ordinal = i + 1
		}
	}
	for i, text := range language.Multiples {
		x.listPhrases.At(text).multiple = i + 1
	}
	for _, text := range language.Last {
		x.listPhrases.At(text).ordinal = lastRecord
	}
}

func (x *index) addFields(list *slot) error {
	for position, from := range list.Fields {
		field := x.newSlot(from, list.service)
		field.isInput, field.list, field.position = true, list, position
		list.fields = append(list.fields, field)
		x.addListNames(field)
		if list.count == nil && field.isCount() {
			list.count = field
		}
		if list.kind == nil && field.isKind() {
			list.kind = field
		}
		if err := x.addFieldValues(field); err != nil {
			return err
		}
		for record := range list.MaxItems {
			ofRecord := *field
			ofRecord.Slot = list.Record(record)[position]
			x.slots[ofRecord.Slot] = &ofRecord
		}
	}
	for _, field := range list.fields {
		x.addDegrees(field)
	}
	return nil
}

// isCount reports whether a field says how many of its record are wanted.
func (s *slot) isCount() bool {
	isWholeNumber := s.Type == runtime.TypeInt && !s.Range && !s.IsList()
	return isWholeNumber && s.anyLabel(func(l label) bool {
		return l.IsCount(l.name, l.description, s.list.In(l.Tag()).Name)
	})
}

// isKind reports whether a field says what its record is.
func (s *slot) isKind() bool {
	return s.isEnum() && !s.IsList() && s.anyLabel(func(l label) bool {
		name, list := strings.ToLower(l.name), s.list.In(l.Tag())
		isPart := func(word string) bool {
			word = strings.ToLower(word)
			return strings.HasSuffix(name, word) || l.Words.AdjectivesAfter && strings.HasPrefix(name, word)
		}
		isOwnNoun := isPart(l.Schemas.Singular(strings.ToLower(list.Name))) || slices.ContainsFunc(list.Cues, isPart)
		return isOwnNoun || slices.ContainsFunc(l.Words.Lists.Kinds, isPart)
	})
}

// addDegrees gives a field that has the cue "extra _" the cue "lots of _" too, unless that means something else here.
func (x *index) addDegrees(field *slot) {
	leadsToField := func(text string) bool { return slices.Contains(field.own.Cues, text+" _") }
	for _, degree := range x.language.Words.Lists.Degrees {
		if !slices.ContainsFunc(degree, leadsToField) {
			continue
		}
		for _, text := range degree {
			isOfSibling := func(other *slot) bool { return other.list == field.list }
			if p := x.listPhrases.At(text); len(p.values) == 0 && !slices.ContainsFunc(p.leads, isOfSibling) {
				p.leads = append(p.leads, field)
			}
		}
	}
}

// addListNames indexes the name and the cues of a list or a field.
func (x *index) addListNames(s *slot) {
	ofName := x.contentWords(s.ownName())
	cues := []words.Cue{{Phrase: strings.Join(ofName, " ")}}
	for _, text := range s.own.Cues {
		if c, err := words.ParseCue(text); err == nil {
			cues = append(cues, c)
		}
	}
	for _, form := range x.otherNumber(strings.Join(lowerWords(s.own.Name), " ")) {
		cues = append(cues, words.Cue{Phrase: form})
	}
	for _, c := range slices.Clone(cues) {
		for _, form := range x.formsOfCue(c.Phrase) {
			if !strings.HasPrefix(c.Phrase, words.Opposite) {
				cues = append(cues, words.Cue{Phrase: form, Place: c.Place})
			}
		}
	}
	for _, c := range cues {
		switch p := x.listPhrases.At(c.Phrase); {
		case p == nil, c.Place != words.Naming && s.list == nil:
		case c.Place == words.After:
			p.trails = append(p.trails, s)
		case c.Place != words.Naming:
			p.leads, s.needsLead = append(p.leads, s), true
		case s.HasRecords():
			if !slices.Contains(p.nouns, s) {
				p.nouns = append(p.nouns, s)
			}
		case s.isBool():
			v, _ := s.Decode(strconv.FormatBool(!strings.HasPrefix(c.Phrase, words.Opposite)))
			x.addFieldValue(strings.TrimPrefix(c.Phrase, words.Opposite), value{s, v})
		default:
			p.names = append(p.names, s)
		}
	}
	s.isAvoided = s.anyLabel(func(l label) bool {
		return slices.ContainsFunc(lowerWords(l.name+" "+l.description), func(word string) bool {
			avoided := l.Words.Lists.Avoided
			return hasKey(l.Language, avoided, word) || hasKey(l.Language, avoided, l.Schemas.Singular(word))
		})
	})
}

func (x *index) addFieldValues(field *slot) error {
	decoded := make([]value, len(field.own.Values))
	for i, term := range field.own.Values { // Names go first, so that one value's synonym doesn't hide another's name.
		v, err := field.Decode(term.Name)
		if err != nil {
			return err
		}
		decoded[i] = value{field, v}
		x.addFieldValue(term.Name, decoded[i])
	}
	for i, term := range field.own.Values {
		singular := x.language.Schemas.Singular(term.Name)
		for _, text := range slices.Concat(term.Synonyms, []string{singular}, x.otherNumber(term.Name)) {
			x.addFieldValue(text, decoded[i])
		}
	}
	for i, term := range field.own.Values {
		for _, text := range x.inflectedForms(field, term) {
			x.addFieldValue(text, decoded[i])
		}
	}
	return nil
}

// otherNumber returns "sandwich" for "sandwiches", and the reverse.
func (x *index) otherNumber(noun string) (forms []string) {
	for _, endings := range x.language.Words.Lists.Plurals {
		for i, ending := range endings {
			if stem, ok := strings.CutSuffix(noun, ending); ok {
				forms = append(forms, stem+endings[1-i])
			}
		}
	}
	return forms
}

func (x *index) addFieldValue(text string, v value) {
	p := x.listPhrases.At(text)
	if p != nil && !slices.ContainsFunc(p.values, func(w value) bool { return w.slot == v.slot }) {
		p.values = append(p.values, v)
	}
}

// of returns a field's slot in one record.
func (s *slot) of(record int) *runtime.Slot { return s.list.Record(record)[s.position] }

func filter[T any](all []T, keep func(T) bool) (kept []T) {
	for _, v := range all {
		if keep(v) {
			kept = append(kept, v)
		}
	}
	return kept
}
