package consent

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/dstgen/dstgen/internal/lang"
	"github.com/dstgen/dstgen/internal/lang/words"
)

// foreignPhrases are the [lang.ForeignWords] of all languages together, split and folded as a message is.
type foreignPhrases struct{ assent, padding, reserves []string }

func newForeignPhrases(language *lang.Language) (f foreignPhrases) {
	add := func(to *[]string, texts []string) {
		for _, text := range texts {
			*to = append(*to, words.Join(language.Lexicon().Split(nil, text)))
		}
	}
	for _, listed := range language.Consent.Foreign {
		add(&f.assent, listed.Assent)
		add(&f.padding, listed.Padding)
		add(&f.reserves, listed.Reserves)
	}
	return f
}

// isForeignYes reports whether a foreign message has known assent, and otherwise only padding, values that were
// read back and a question that was understood.
func (m *message) isForeignYes(values []mention, prompt string) bool {
	agrees := false
	for _, clause := range m.clauses() {
		if m.foreign.hasReserve(words.Join(clause)) {
			return false
		}
		if m.isUnderstoodQuestion(clause) {
			continue
		}
		hasAssent, isKnown := m.foreign.read(words.Join(withoutValues(clause, values)))
		if !isKnown {
			return m.mayBeUnlistedYes(prompt)
		}
		agrees = agrees || hasAssent
	}
	return agrees
}

// mayBeUnlistedYes lets one unknown word pass, or an unlisted language could never say yes.
// After a question in the grammar's own language, such a word is more likely a slip: "cancle".
func (m *message) mayBeUnlistedYes(prompt string) bool {
	asked := m.Lexicon().Split(nil, prompt)
	if len(asked) > 0 && m.isNative(asked) {
		return false
	}
	return len(m.words) == 1 && !strings.ContainsFunc(m.words[0].Text, isUnspaced)
}

// clauses parts the words wherever a mark other than a hyphen or an apostrophe stands, in any script.
func (m *message) clauses() (clauses [][]words.Word) {
	start := 0
	for i := range m.words {
		isLast := i+1 == len(m.words)
		if isLast || strings.Trim(m.text[m.words[i].End:m.words[i+1].Start], " -'’") != "" {
			clauses, start = append(clauses, m.words[start:i+1]), i+1
		}
	}
	return clauses
}

func (m *message) isUnderstoodQuestion(clause []words.Word) bool {
	next, _ := utf8.DecodeRuneInString(strings.TrimSpace(m.text[clause[len(clause)-1].End:]))
	return m.hasRequest && strings.ContainsRune(questionMarks, next)
}

func withoutValues(ws []words.Word, values []mention) []words.Word {
	return slices.DeleteFunc(slices.Clone(ws), func(w words.Word) bool {
		return slices.ContainsFunc(values, func(v mention) bool { return v.start <= w.Start && w.End <= v.end })
	})
}

// read reports whether a clause has assent, and whether it is nothing but assent and padding.
func (f *foreignPhrases) read(clause string) (hasAssent, isKnown bool) {
	for clause != "" {
		assent, padding := longestPrefix(clause, f.assent), longestPrefix(clause, f.padding)
		if assent+padding == 0 {
			return false, false
		}
		hasAssent = hasAssent || assent >= padding
		clause = strings.TrimPrefix(clause[max(assent, padding):], " ")
	}
	return hasAssent, true
}

func (f *foreignPhrases) hasReserve(clause string) bool {
	for at, r := range clause {
		mayStartWord := at == 0 || clause[at-1] == ' ' || isUnspaced(r)
		if mayStartWord && longestPrefix(clause[at:], f.reserves) > 0 {
			return true
		}
	}
	return false
}

// longestPrefix returns the length of the longest phrase that text starts with, or 0. A phrase can't end within a word.
func longestPrefix(text string, phrases []string) (longest int) {
	for _, phrase := range phrases {
		rest, ok := strings.CutPrefix(text, phrase)
		if ok && (rest == "" || rest[0] == ' ' || strings.ContainsFunc(phrase, isUnspaced)) {
			longest = max(longest, len(phrase))
		}
	}
	return longest
}

// isUnspaced reports whether a letter is of a script in which a whole sentence looks like one word.
func isUnspaced(r rune) bool {
	return unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai)
}
