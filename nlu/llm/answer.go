package llm

import (
	"slices"

	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/nlu/internal/consent"
	"github.com/dstgen/dstgen/runtime"
)

func (r *reader) hasClass(class words.Class) bool { return words.AnyIs(r.words, class) }

func (r *reader) isBareYes() bool { return consent.For(r.language).IsBareYes(r.in.Text) }

// hasAgreement reports whether the utterance has a word such as "yes" or "fine" that nothing takes back.
func (r *reader) hasAgreement() bool {
	if r.opensWith(words.No) {
		return r.isBareYes()
	}
	for i, w := range r.words {
		if w.Is(words.Yes|words.Approval) && !words.IsNegated(r.words, i) {
			return true
		}
	}
	return r.isBareYes()
}

// opensWith reports whether the first clause has a word of a class, and otherwise only thanks.
func (r *reader) opensWith(class words.Class) bool {
	hasClass := false
	for _, w := range r.words {
		if w.Clause != r.words[0].Clause {
			break
		}
		if !w.Is(class | words.Closing) {
			return false
		}
		hasClass = hasClass || w.Is(class)
	}
	return hasClass
}

// contradictsYes reports whether the utterance is a no. A model's yes to that would confirm what the user refused.
func (r *reader) contradictsYes() bool {
	return !r.isForeign && r.opensWith(words.No) && !r.hasClass(words.Yes|words.Approval)
}

// addOpeningAnswer reads a yes or a no that opens the utterance, which a small model often passes over.
func (r *reader) addOpeningAnswer() {
	const reserves = words.No | words.Not | words.But | words.Whether | words.Amend | words.Pause | words.Cancel
	isOnlyQuestion := len(r.words) > 0 && r.words[0].Is(words.Questioned) && !r.hasClass(words.Wh|words.Auxiliary)
	hasChoice := slices.ContainsFunc(r.result.Hypotheses, func(h runtime.Hypothesis) bool { return h.Kind() == runtime.UserSelect })
	switch {
	case isOnlyQuestion || hasChoice:
	case r.isBareYes() || r.opensWith(words.Yes|words.Approval) && !r.hasClass(reserves):
		r.add(r.schema.Yes(sure))
	case r.opensWith(words.No):
		r.add(r.schema.No(sure))
	}
}
