package words

import "slices"

// Forms returns the other phrases by which a [Trie] finds a listed one when it is inflected.
func (x *Lexicon) Forms(phrase string) []string {
	const longest = 3 // words, since the forms multiply
	if x.language.Bases == nil {
		return nil
	}
	ws := x.split(nil, phrase)
	if len(ws) > longest {
		return nil
	}
	forms := []string{""}
	for _, w := range ws {
		var longer []string
		for _, form := range forms {
			for _, base := range slices.Concat([]string{w.Text}, x.language.Bases(w.Text)) {
				longer = append(longer, form+" "+base)
			}
		}
		forms = longer
	}
	return forms[1:]
}

// IsForm reports whether a text is a listed phrase, and whether it is inflected otherwise.
func (x *Lexicon) IsForm(text, phrase string) (ok, isInflected bool) {
	said, listed := x.split(nil, text), x.split(nil, phrase)
	isSame := func(a, b Word) bool { return a.Text == b.Text }
	if slices.EqualFunc(said, listed, isSame) {
		return len(said) > 0, false
	}
	ok = slices.EqualFunc(said, listed, func(a, b Word) bool { return x.language.inflects(a.Text, b.Text) })
	return ok, ok
}

// inflects reports whether a word is a listed one or one of its bases, with any ending.
func (l *Language) inflects(word, listed string) bool {
	bases := []string{listed}
	if l.Bases != nil {
		bases = append(bases, l.Bases(listed)...)
	}
	return slices.ContainsFunc(bases, func(base string) bool {
		hasStem := len(base) >= shortestStem && len(word) > len(base) && word[:len(base)] == base
		return word == base || hasStem && slices.Contains(l.Endings, word[len(base):])
	})
}
