package lexical

import (
	"slices"

	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/runtime"
)

// addExamples makes a cue of each of an intent's examples, and of the words in them that no other intent's have.
// It follows the indexing of values, since those in an example say nothing of its intent.
func (x *index) addExamples() {
	owners := map[string][]*runtime.Intent{}
	for _, in := range x.schema.Intents() {
		for _, word := range x.tellingWords(in) {
			owners[word] = append(owners[word], in)
		}
	}
	for _, in := range x.schema.Intents() {
		for _, example := range x.ownWordsOf(in).Examples {
			x.raiseIntentCue(in, example, fromSchema)
		}
		for _, word := range x.tellingWords(in) {
			if len(owners[word]) == 1 {
				x.raiseIntentCue(in, word, partOfName)
			}
		}
	}
}

// tellingWords returns the words of an intent's examples that aren't everyday ones, names or values, each once.
func (x *index) tellingWords(in *runtime.Intent) (telling []string) {
	for _, example := range x.ownWordsOf(in).Examples {
		ws := x.lexicon.Split(nil, example)
		isValue := make([]bool, len(ws))
		for i := range ws {
			for end, m := range x.phrases.Matches(ws, i) {
				for j := i; j < end && len(m.values) > 0; j++ {
					isValue[j] = true
				}
			}
			w := &ws[i]
			isName := w.Is(words.Capital) && !w.Is(words.Opening)
			if !isValue[i] && !isName && !w.Is(words.Everyday|words.Digits) && !isEmptyWord(x.language, w.Text) {
				telling = append(telling, x.language.Schemas.Singular(w.Text))
			}
		}
	}
	slices.Sort(telling)
	return slices.Compact(telling)
}

// raiseIntentCue gives a phrase at least some weight for an intent.
func (x *index) raiseIntentCue(in *runtime.Intent, phrase string, weight float32) {
	m := x.phrases.At(phrase)
	if m == nil {
		return
	}
	i := slices.IndexFunc(m.intents, func(c intentCue) bool { return c.Intent == in })
	if i < 0 {
		m.intents = append(m.intents, intentCue{in, weight})
		return
	}
	m.intents[i].weight = max(m.intents[i].weight, weight)
}
