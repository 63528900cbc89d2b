package normalizers

import (
	"slices"

	"github.com/dstgen/dstgen/internal/spelling"
)

// A Term is a value's name, with the other ways to say it.
type Term struct {
	Name     string
	Synonyms []string
}

// A Vocabulary finds the term that a text names. It is safe for concurrent use.
type Vocabulary struct {
	names  []string
	exact  map[string]int
	folded map[string][]int // by the folded names and synonyms
}

// NewVocabulary returns a vocabulary of the terms.
func NewVocabulary(terms ...Term) *Vocabulary {
	v := &Vocabulary{exact: make(map[string]int, len(terms)), folded: make(map[string][]int, len(terms))}
	for i, term := range terms {
		v.names = append(v.names, term.Name)
		v.exact[term.Name] = i
		v.add(term.Name, i)
		for _, synonym := range term.Synonyms {
			v.add(synonym, i)
		}
	}
	return v
}

func (v *Vocabulary) add(text string, term int) {
	key := spelling.Fold(text)
	if terms := v.folded[key]; key != "" && (len(terms) == 0 || terms[len(terms)-1] != term) {
		v.folded[key] = append(terms, term)
	}
}

// String lists the first few names, for a message.
func (v *Vocabulary) String() string { return spelling.Choice(v.names) }

// Index returns the position of the term with exactly this name.
func (v *Vocabulary) Index(name string) (i int, ok bool) {
	i, ok = v.exact[name]
	return i, ok
}

// Match returns the position of the term that text names, by its name or a
// synonym. Letter case, accents, apostrophes and spacing don't matter, unless
// they are all that tells two names apart.
//
// The error is an [*AmbiguousError] if several terms fit, and a [*ParseError]
// if none does.
func (v *Vocabulary) Match(text string) (int, error) {
	if i, ok := v.exact[text]; ok {
		return i, nil
	}
	var buf [128]byte
	switch terms := v.folded[string(spelling.AppendFold(buf[:0], text))]; len(terms) {
	case 0:
		return 0, &ParseError{text, v.String()}
	case 1:
		return terms[0], nil
	default:
		return 0, v.ambiguous(text, terms)
	}
}

func (v *Vocabulary) ambiguous(text string, terms []int) error {
	err := &AmbiguousError{Text: text}
	for _, i := range slices.Sorted(slices.Values(terms)) {
		err.Candidates = append(err.Candidates, v.names[i])
	}
	return err
}
