// Package lang says what a language must provide.
//
// The packages that read text hold rules, and no word of any language. They take a [Language], such
// as the one in package en. To add one, fill in its parts in a new package beside en.
//
// Write every word in lower case, and part the words of a phrase with single spaces. Accents may
// stay, since text is compared without them. A part that the language has no word for is left out,
// and the rules that need it then never apply. The comments give English examples.
package lang

import (
	"slices"
	"strings"
	"sync"

	"golang.org/x/text/language"

	"github.com/dstgen/dstgen/internal/lang/clauses"
	"github.com/dstgen/dstgen/internal/lang/formats"
	"github.com/dstgen/dstgen/internal/lang/values"
	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/internal/text/spelling"
)

// A Language is all that is known of one language. It must not change once it is in use.
type Language struct {
	Code string // It is that of ISO 639: "en".

	// Usual are the conventions of a tag with no region. Regions has others, by codes such as "GB".
	// Elsewhere is for the remaining regions, unless they are as usual.
	Usual     Conventions
	Regions   map[string]Conventions
	Elsewhere *Conventions

	// Values has the words of dates, times, numbers, money, and yes and no. The normalizers read with it.
	Values *values.Language

	// Formats has the words in and around contact details, codes, names and addresses.
	Formats *formats.Language

	// Words has the words that shape a turn: agreement, negation, questions and the like.
	// The lexical front end reads with it, and dst learn finds cues with it.
	Words *words.Language

	// Clauses has the words that say what a value is mentioned for: refusals, corrections, asides and the like.
	Clauses clauses.Language

	// Schemas lets the lexical front end draw cues from the names and descriptions in a schema.
	Schemas *SchemaWords

	// People lets it count a party that is said in parts, and split a name.
	People *PeopleWords

	// Answers has the words around the answer to a question, and the other forms of values.
	Answers *AnswerWords

	// Support lets the LLM and Rasa front ends check a model's answer against the utterance.
	Support *SupportWords

	// Consent says which messages allow a transaction's call, for every front end. Without it, none does.
	Consent *ConsentWords

	// Repair has the words of choices, relative changes and talk about the conversation.
	Repair *RepairWords

	// Replies has what package bot says.
	Replies *ReplyWords

	// Each table is built when it is first needed, so that a program pays only for those that it uses.
	grammarOnce, lexiconOnce sync.Once
	grammar                  *values.Grammar
	lexicon                  *words.Lexicon

	tagOnce sync.Once
	tag     language.Tag

	formatsOnce  sync.Once
	formatReader *formats.Reader

	clausesOnce  sync.Once
	clauseParser *clauses.Parser

	answersOnce   sync.Once
	answerPhrases *words.Trie[AnswerPart]
}

// Grammar returns the reader of the language's values.
func (l *Language) Grammar() *values.Grammar {
	l.grammarOnce.Do(func() { l.grammar = values.NewGrammar(l.Values) })
	return l.grammar
}

// Lexicon returns the reader of the language's sentences.
func (l *Language) Lexicon() *words.Lexicon {
	l.lexiconOnce.Do(func() { l.lexicon = words.NewLexicon(l.Words) })
	return l.lexicon
}

// ClauseParser returns the reader of the language's clauses.
func (l *Language) ClauseParser() *clauses.Parser {
	l.clausesOnce.Do(func() { l.clauseParser = clauses.NewParser(l.Lexicon(), l.Clauses) })
	return l.clauseParser
}

// FormatReader returns the reader of the language's contact details, codes, names and addresses.
func (l *Language) FormatReader() *formats.Reader {
	l.formatsOnce.Do(func() { l.formatReader = formats.NewReader(l.Formats) })
	return l.formatReader
}

// IsCount reports whether a field's name or description makes it say how many of a list's record are wanted.
func (l *Language) IsCount(name, description, list string) bool {
	name = strings.ToLower(strings.Join(spelling.Words(name), " "))
	description = strings.ToLower(strings.TrimRight(description, ".? "))
	namesList := strings.Contains(description, l.Schemas.Singular(strings.ToLower(list)))
	return slices.ContainsFunc(l.Words.Lists.Counts, func(text string) bool {
		return name == text || description == text || namesList && strings.HasPrefix(description, text)
	})
}

// SupportWords are single words that bear out what a model found.
type SupportWords struct {
	// One of these is enough for a change that has no value to look for.
	DontCare  []string // "whatever", "mind"
	DontKnow  []string // "dunno", "idea"
	Reference []string // "same", "there"

	// A removal needs one of Removal and a sign of what goes, or else one of Replacement and a word about the slot.
	Removal     []string // "drop", "without"
	Replacement []string // "only", "instead"
	Addition    []string // "also", "more": it may ask for a record
	Another     []string // "another": what follows is likely no part of the last record
	Undo        []string // "undo", "scratch": it bears out a restart or a going back
	Move        []string // "change": the "from 5 to 6" beside it is no range

	// Places has the words for the first record, the second and so on, and LastPlace those for the last.
	Places    [][]string
	LastPlace []string
	AllPlaces []string // "both", "everything"

	// One of these in a slot's name or cues says that it holds that end of a range.
	LowerEnd []string // "earliest", "min"
	UpperEnd []string // "by", "max"

	// AroundTimes may stand beside a date or a time of day without changing it: "on", "at".
	AroundTimes []string
}
