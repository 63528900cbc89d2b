package consent

import (
	"slices"

	"github.com/dstgen/dstgen/internal/lang/patterns"
	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/runtime"
)

// isForeign reports whether a message is in another language than the grammar's. "Ok" opens a message in
// many languages, so it is taken as native unless the bot's own words are foreign.
func (m *message) isForeign(prompt string) bool {
	if m.isNative(m.words) {
		return false
	}
	first := m.words[0] // A message without words is native.
	opensWithYes := isAgreement(first) || m.spellings[first.Text] != "" && len(first.Text) > 1
	return !opensWithYes || !m.isNative(m.Lexicon().Split(nil, prompt))
}

// isNative reports whether most of some words are known, or a fair share can only be of this language.
func (g *grammar) isNative(ws []words.Word) bool {
	const fairShare = 3 // one word in three
	var own, shared, unknown int
	for i := range ws {
		switch w := &ws[i]; {
		case w.Is(words.Digits):
		case slices.Contains(g.Consent.Shared, w.Text):
			shared++
		case g.knows(w):
			own++
		default:
			unknown++
		}
	}
	return own+shared > unknown || own*fairShare >= own+shared+unknown
}

// knows forgives no slip, since "perfecto" is one letter from "perfect".
func (g *grammar) knows(w *words.Word) bool {
	const shortestRespelt = 3 // The "y" of "sí y gracias" is no yes.
	undrawled := string(slices.Compact([]rune(w.Text)))
	isListed := func(text string) bool { return g.literals[text] || g.spellings[text] != "" }
	return w.Is(words.Everyday) ||
		slices.Contains(g.Consent.Telltale, w.Text) ||
		len(undrawled) >= shortestRespelt && (isListed(w.Text) || isListed(undrawled))
}

func isAgreement(w words.Word) bool { return w.Is(words.Yes | words.Approval) }

// looksPlain checks what shows without knowing the language: symbols, numbers, and what the model couldn't place.
func (a *answer) looksPlain(m *message) bool {
	mayAsk := m.hasRequest || len(a.otherServices()) > 0 && a.has(runtime.UserStart)
	isUnexplained := func(t token) bool {
		if t.isMark {
			return len(t.names) == 0 || t.is(questionMark) && !mayAsk
		}
		isValue := len(t.names) > 1 // Its own text is one name.
		return t.word != nil && t.word.Is(words.Digits) && !isValue
	}
	return len(a.Rejected) == 0 && len(m.tokens) <= patterns.MostTokens && !slices.ContainsFunc(m.tokens, isUnexplained)
}
