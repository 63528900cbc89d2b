// Package clauses parses a message into clauses, also where its punctuation is missing, and says what
// each value is mentioned for. A [Language] has the words, and the comments give English examples.
//
// The caller finds the values and marks them. [Message.Stance] then tells a wish from a refusal or an
// aside, and [Message.Link] tells a correction from a choice between two.
package clauses

import (
	"cmp"
	"strings"

	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/internal/text/spelling"
)

// A Parser reads the messages of one language. It is safe for concurrent use.
type Parser struct {
	phrases       *words.Trie[Role]
	verbsComeLast bool
	pastHasAccent map[string]bool // by the text of each word that has a twin
}

// bygone has the roles that a word has only in one of two spellings, if it is a [words.Twin].
const bygone = Past | Circumstance

// NewParser indexes the phrases of a language.
func NewParser(lexicon *words.Lexicon, language Language) *Parser {
	p := &Parser{phrases: words.NewTrie[Role](lexicon), verbsComeLast: lexicon.Language().VerbsComeLast, pastHasAccent: map[string]bool{}}
	for _, e := range language {
		for _, text := range e.Phrases {
			*p.phrases.At(text) |= e.Role
			if e.Role&bygone != 0 {
				p.pastHasAccent[lexicon.Language().Fold(text)] = !spelling.IsASCII(text)
			}
		}
	}
	return p
}

// A Span is a run of words.
type Span struct{ Start, End int }

// A Message is an utterance and its clauses. It may be reused, to save allocations.
type Message struct {
	// IsAnswer says that the bot has asked something, so that "no Friday" lacks only a comma.
	IsAnswer bool

	verbsComeLast bool // A value may stand between a verb and what that says of it.

	text    string
	words   []words.Word
	roles   []Role // of each word
	clauses []Span // of each word
}

// Reset starts on a text and its words.
func (m *Message) Reset(text string, ws []words.Word) {
	*m = Message{
		text:    text,
		words:   ws,
		roles:   append(m.roles[:0], make([]Role, len(ws))...),
		clauses: append(m.clauses[:0], make([]Span, len(ws))...),
	}
}

// Mark gives some words a role before parsing. They then get none from the language.
func (m *Message) Mark(s Span, role Role) {
	for i := s.Start; i < s.End; i++ {
		m.roles[i] |= role
		if i > s.Start {
			m.roles[i] |= continues
		}
	}
}

// Parse gives the unmarked words their roles, and finds the clauses.
func (p *Parser) Parse(m *Message) {
	m.verbsComeLast = p.verbsComeLast
	for i := 0; i < len(m.words); {
		phrase, role := p.phraseAt(m, i)
		m.Mark(phrase, role)
		i = phrase.End
	}
	start := 0
	for end := 1; end <= len(m.words); end++ {
		if end < len(m.words) && !m.opensClause(end, start) {
			continue
		}
		for i := start; i < end; i++ {
			m.clauses[i] = Span{start, end}
		}
		start = end
	}
}

// phraseAt returns the longest phrase that starts at a word, or else just the word.
func (p *Parser) phraseAt(m *Message, start int) (Span, Role) {
	phrase, role := Span{start, start + 1}, Role(0)
	switch w := &m.words[start]; {
	case m.roles[start] != 0:
		return phrase, 0
	case w.Is(words.DontCare):
		return phrase, Idle
	}
	for end, found := range p.phrases.Matches(m.words, start) {
		if m.Has(Span{start, end}, ^Role(0)) || m.words[end-1].Clause != m.words[start].Clause {
			break
		}
		phrase.End, role = end, *found
	}
	return phrase, cmp.Or(p.settle(m, phrase, role), roleOfClass(&m.words[start]))
}

// settle leaves a word that is spelled like another the roles of the one that it is here.
func (p *Parser) settle(m *Message, phrase Span, role Role) Role {
	switch w := &m.words[phrase.Start]; {
	case phrase.End > phrase.Start+1:
		return role
	case w.Has(words.Nor) && w.Is(words.Not):
		return Negation | Or
	case w.Has(words.Twin) && w.HasAccent(m.text) == p.pastHasAccent[w.Text]:
		return role &^ Wish
	case w.Has(words.Twin):
		return role &^ bygone
	case role&Condition != 0 && role&Fit != 0 && w.Is(words.Yes): // "el sábado sí"
		return Fit
	case role&Condition != 0 && role&Fit != 0:
		return role &^ Fit
	case role&No == 0 || role&NegatedVerb == 0:
		return role
	case w.Is(words.Not) && !m.opensNoun(phrase.End):
		return role &^ No // "no puedo"
	default:
		return role &^ NegatedVerb
	}
}

// opensNoun reports whether a word is a value, or an article or a preposition that may lead to one.
func (m *Message) opensNoun(i int) bool {
	return m.Is(i, Value) || i < len(m.words) && m.words[i].Is(words.Filler|words.Toward) && !m.words[i].Is(words.Auxiliary)
}

// roleOfClass lets a language that lists no phrases of its own negate a value all the same.
func roleOfClass(w *words.Word) Role {
	switch {
	case w.Is(words.Not):
		return Negation
	case w.Is(words.Filler), w.Has(words.WithinDenial):
		return Light
	default:
		return 0
	}
}

// opensClause reports whether a word ends the clause that began at start.
func (m *Message) opensClause(i, start int) bool {
	switch {
	case m.Is(i, continues):
		return false
	case m.IsPunctuated(i):
		return true
	case m.Is(i, Correction): // "I can't actually do Friday" is one clause.
		return !m.Is(i, Light) || !m.Is(i-1, Subject|Verb|NegatedVerb)
	case m.Is(i-1, Correction):
		return m.Is(start, Correction)
	case m.Is(i, Opener) && m.Is(i, Light): // "nothing fancy just cheap"
		return m.Has(Span{start, i - 1}, Negation|NegatedVerb)
	case m.Is(i, Conclusion): // "I'm so tired" is one clause.
		return !m.Is(i-1, Subject|Verb|Negation)
	case m.Is(i, Opener): // So is "see if Friday is free".
		return !m.Is(i, Condition) || !m.Is(i-1, Embedding|Negation)
	case m.Is(i, Subject) && m.Is(i, Light): // It may follow its verb anywhere: "am Freitag kann ich".
		return !m.Is(i-1, Verb|Wish|Change|Fit|Past|Circumstance|Embedding|Opener|Conclusion|Condition)
	case m.Is(i, Subject):
		isInverted := m.Is(i-1, Verb|NegatedVerb) && !m.Has(Span{start, i}, Subject|Value) // "can we"
		return !isInverted && !m.Is(i-1, Embedding|Opener|Conclusion)
	default:
		return false
	}
}

// IsPunctuated reports whether a comma, a stop or a dash stands before a word.
func (m *Message) IsPunctuated(i int) bool {
	gap := m.gapBefore(i)
	return m.words[i-1].Clause != m.words[i].Clause || len(gap) > 1 && (strings.Contains(gap, "- ") || strings.ContainsAny(gap, "…–"))
}

func (m *Message) gapBefore(i int) string { return m.text[m.words[i-1].End:m.words[i].Start] }

// Clause returns the clause of a word.
func (m *Message) Clause(i int) Span { return m.clauses[i] }

// Is reports whether there is a word at i, with one of some roles.
func (m *Message) Is(i int, r Role) bool { return i >= 0 && i < len(m.roles) && m.roles[i]&r != 0 }

// Has reports whether any of some words has one of the roles.
func (m *Message) Has(s Span, r Role) bool {
	for i := s.Start; i < s.End; i++ {
		if m.Is(i, r) {
			return true
		}
	}
	return false
}

// hasOnly reports whether each of some words has one of the roles.
func (m *Message) hasOnly(s Span, r Role) bool { return m.skip(s, r) == s.End }

// skip returns the first of some words that has none of the roles, or their end.
func (m *Message) skip(s Span, r Role) int {
	for s.Start < s.End && m.Is(s.Start, r) {
		s.Start++
	}
	return s.Start
}

// skipBack returns the last of some words that has none of the roles, or the place before their start.
func (m *Message) skipBack(s Span, r Role) int {
	for s.End > s.Start && m.Is(s.End-1, r) {
		s.End--
	}
	return s.End - 1
}

// phraseStart returns the first word of the phrase or the value that a word is in.
func (m *Message) phraseStart(i int) int { return m.skipBack(Span{0, i + 1}, continues) }

// phraseEnd returns the place after the phrase or the value that a word is in.
func (m *Message) phraseEnd(i int) int { return m.skip(Span{i + 1, len(m.words)}, continues) }

// before and after return the rest of a value's clause on each side.
func (m *Message) before(value Span) Span { return Span{m.clauses[value.Start].Start, value.Start} }
func (m *Message) after(value Span) Span  { return Span{value.End, m.clauses[value.End-1].End} }
