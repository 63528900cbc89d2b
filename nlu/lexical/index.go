package lexical

import (
	"fmt"
	"slices"

	"github.com/dstgen/dstgen/internal/lang"
	"github.com/dstgen/dstgen/internal/lang/en/weights"
	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/internal/lesson"
	"github.com/dstgen/dstgen/internal/linear"
	"github.com/dstgen/dstgen/internal/repair"
	"github.com/dstgen/dstgen/nlu/internal/consent"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// An index has every phrase that means something in a schema.
type index struct {
	schema      *runtime.Schema
	language    *lang.Language
	lexicon     *words.Lexicon // of the language
	answerWords *lang.AnswerWords
	guard       *consent.Guard
	repairs     *repair.Reader
	services    []*service
	slots       map[*runtime.Slot]*slot
	phrases     *words.Trie[meaning]
	longCues    map[byte][]longCue // by their first letter
	forms       *words.Trie[[]form]
	stems       map[string][]form
	idleParts   *words.Trie[struct{}] // of compounds

	models      *lesson.Models
	intentWords map[*runtime.Intent][]feature // These are of its name and description, and of its service's name.

	people    *words.Trie[personPhrase]
	namePairs []*namePair

	lists       []*slot // of values or of records
	listPhrases *words.Trie[listPhrase]
}

// A longCue is a word that is recognised despite a typo.
type longCue struct {
	word string
	*meaning
}

// shortestWithTypo is the fewest bytes of a word in which a typo is forgiven.
const shortestWithTypo = 6

type service struct {
	*runtime.Service
	own   runtime.ServiceWords // in the user's language
	order int                  // in the schema
	slots []*slot
	name  *slot // what "the hotel" stands for, or nil

	party     *slot      // the one that counts its people, or nil
	subgroups []*slot    // those that count some of them, such as the children
	dateParts *dateParts // It is nil unless the service keeps a date in parts.

	nameWords []feature
	adapted   *linear.Model // It has what dst learn added to the models for this service, or is nil.
}

// group returns the group of the options that are about the service.
func (s *service) group() linear.Group { return linear.Group{Number: s.order, Extra: s.adapted} }

type slot struct {
	*runtime.Slot
	own      runtime.SlotWords // in the user's language
	labels   []label           // The first is in the user's language.
	service  *service
	role     lang.Role
	textKind lang.TextKind
	isInput  bool // users give it, and don't only ask for it
	isFilter bool // a search takes it
	listed   int  // how many known values it has
	more     *vocabulary

	borrowers []*slot // the text slots that take its known values too

	counted *personPhrase // the noun for people in its name, or nil
	pair    *namePair     // It is nil unless the slot holds a part of a name.

	leads   words.Keyword // of the single words that are its cues before a value
	lastEnd *slot         // It takes the other end of a range that starts at this slot.

	// These are for the models.
	sort                        feature // It stands for the slot's type and roles.
	nameWords, descriptionWords []feature
	alike                       int // This many inputs of the service have its type.
	isFirstAlike                bool
	implied                     []impliedValue

	// These are for lists and their fields.
	fields    []*slot
	count     *slot // the field that says how many of a record are wanted, or nil
	kind      *slot // the field that says what a record is: "latte"
	list      *slot // the one that a field belongs to
	position  int   // among the list's fields
	needsLead bool  // The field has a cue such as "extra _".
	isAvoided bool  // Its values are things to leave out.
}

// journeyEnds are the roles of the places that a journey is between.
const journeyEnds = lang.Origin | lang.Destination

func (s *slot) plays(r lang.Role) bool { return s.role&r != 0 }
func (s *slot) isText() bool           { return s.Type == runtime.TypeText }
func (s *slot) isEnum() bool           { return s.Type == runtime.TypeEnum }
func (s *slot) isBool() bool           { return s.Type == runtime.TypeBool }
func (s *slot) isNumeric() bool        { return s.Type == runtime.TypeInt || s.Type == runtime.TypeNumber }

func (s *slot) takesNumbers() bool { return s.isNumeric() || s.Type == runtime.TypeMoney }

// isResultName reports whether the slot says what its service's results are called.
func (s *slot) isResultName() bool { return s == s.service.name }

// listsMany reports whether the slot has so many known values that it seldom gets another.
func (s *slot) listsMany() bool {
	const many = 10
	return s.listed >= many
}

// takes reports whether there is an intent, and it has the slot as an argument.
func takes(in *runtime.Intent, s *runtime.Slot) bool {
	return in != nil && slices.Contains(in.Slots(), s)
}

// A vocabulary has the values of [Options], to forgive typos in them.
type vocabulary struct {
	*normalizers.Vocabulary
	terms []normalizers.Term
}

// withForms returns some phrases, and after them those by which they are found when inflected.
func (x *index) withForms(phrases ...string) []string {
	all := slices.Clip(phrases)
	for _, phrase := range phrases {
		all = append(all, x.lexicon.Forms(phrase)...)
	}
	return all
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
	first := func(order int) int {
		i, _ := slices.BinarySearchFunc(m.cues, order, func(c cue, order int) int { return c.slot.service.order - order })
		return i
	}
	return m.cues[first(s.order):first(s.order+1)]
}

// names reports whether the phrase is a name of the service.
func (m *meaning) names(s *service) bool { return slices.Contains(m.services, s) }

type value struct {
	slot *slot
	runtime.Value
}

func newIndex(schema *runtime.Schema, language *lang.Language, more map[*runtime.Slot][]normalizers.Term) (*index, error) {
	models, err := weights.Models()
	if err != nil {
		return nil, err
	}
	x := &index{
		models:      models,
		schema:      schema,
		language:    language,
		lexicon:     language.Lexicon(),
		answerWords: language.AnswerWords(),
		guard:       consent.For(language),
		repairs:     repair.For(language),
		slots:       map[*runtime.Slot]*slot{},
		phrases:     words.NewTrie[meaning](language.Lexicon()),
		longCues:    map[byte][]longCue{},
		forms:       words.NewTrie[[]form](language.Lexicon()),
		stems:       map[string][]form{},

		listPhrases: words.NewTrie[listPhrase](language.Lexicon()),
		idleParts:   words.NewTrie[struct{}](language.Lexicon()),
	}
	for _, part := range language.Words.CompoundParts {
		x.idleParts.At(part)
	}
	for _, from := range schema.Services() {
		service := &service{Service: from, own: from.In(language.Tag()), order: len(x.services)}
		adapted, err := linear.DecodeText(service.own.Weights)
		if err != nil {
			return nil, fmt.Errorf("the service %s: %w", from, err)
		}
		service.adapted = adapted
		for _, s := range from.Slots {
			x.slots[s] = x.newSlot(s, service)
			x.slots[s].isInput, x.slots[s].isFilter = isInput(s), isFilter(s)
			service.slots = append(service.slots, x.slots[s])
		}
		x.services = append(x.services, service)
	}
	for key, terms := range more {
		s := x.slots[key]
		if s == nil || !s.isText() && !s.isEnum() {
			return nil, fmt.Errorf("the options have values for %s, which is no text or enum slot of the schema", key)
		}
		s.more = &vocabulary{normalizers.NewVocabulary(terms...), terms}
	}
	for _, service := range x.services {
		for _, s := range service.slots {
			if err := x.addValues(s, slices.Concat(more[s.Slot], s.own.Values)); err != nil {
				return nil, err
			}
			x.addForms(s)
			if s.isText() {
				s.textKind = textKindOf(s)
			}
		}
		if err := x.addCues(service); err != nil {
			return nil, err
		}
		x.pairEnds(service)
		x.findDateParts(service)
	}
	if err := x.addLists(); err != nil {
		return nil, err
	}
	x.addPeople()
	x.shareValues()
	x.addExamples()
	x.addFeatures()
	return x, nil
}

func isInput(s *runtime.Slot) bool {
	intents := s.Service().Intents
	isArgument := slices.ContainsFunc(intents, func(in *runtime.Intent) bool { return takes(in, s) })
	isResult := slices.ContainsFunc(intents, func(in *runtime.Intent) bool { return slices.Contains(in.Results, s.Name) })
	return isArgument || !isResult
}

func isFilter(s *runtime.Slot) bool {
	return slices.ContainsFunc(s.Service().Intents, func(in *runtime.Intent) bool {
		return !in.Transactional && takes(in, s)
	})
}
