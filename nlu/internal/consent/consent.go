// Package consent keeps a qualified yes from becoming a transaction's call. Every front end
// passes its result through a [Guard].
//
// A yes is plain if each word and symbol of its message is accounted for: as agreement, courtesy, a repeat
// of what was read back, or a separate request that was understood. Any other yes is taken out of the
// result, since a mere low confidence would still pass some threshold.
package consent

import (
	"slices"
	"strings"
	"sync"

	"github.com/dstgen/dstgen/internal/lang"
	"github.com/dstgen/dstgen/internal/lang/en"
	"github.com/dstgen/dstgen/internal/lang/patterns"
	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/runtime"
)

// A Guard checks the turns of one language. It is safe for concurrent use.
type Guard struct {
	language *lang.Language
	grammar  func() *grammar // It is compiled when a yes first needs it.
	forModel bool
}

// guards has the *Guard of each *lang.Language that has been used, so that its grammar is compiled once.
var guards sync.Map

// For returns a guard that takes no yes in another language.
func For(language *lang.Language) *Guard {
	g, isKnown := guards.Load(language)
	if !isKnown {
		compile := sync.OnceValue(func() *grammar { return newGrammar(language) })
		g, _ = guards.LoadOrStore(language, &Guard{language: language, grammar: compile})
	}
	return g.(*Guard)
}

// ForModel returns a guard for a front end whose model reads other languages too.
// It checks a message in one of those against short lists of their words, and by its symbols and numbers.
// That is for the default language alone: a caller who chooses another knows what the user speaks.
func ForModel(language *lang.Language) *Guard {
	g := *For(language)
	g.forModel = true
	return &g
}

// AgreesToReadBack reports whether a message is a plain yes to the transaction that was read back,
// given what else has been found in it.
func (g *Guard) AgreesToReadBack(in nlu.Input, found nlu.Result) bool {
	intent := readBack(in.State)
	if intent == nil {
		return false
	}
	_, isPlain := g.check(&answer{Input: in, Result: found, intent: intent, isReadBack: true})
	return isPlain
}

// IsBareYes reports whether a text is agreement and nothing more, however it is spelt: "yess", "👍".
func (g *Guard) IsBareYes(text string) bool {
	if g.language.Consent == nil {
		return false
	}
	m := newMessage(g.grammar(), text)
	m.split(nil, func(*words.Word) []string { return nil })
	return m.matches(m.bareYes) && !m.matches(m.noYes)
}

// Apply returns the result without any qualified yes that would lead to a call. If there
// was one, the result has the rejection [nlu.ErrQualifiedYes].
func (g *Guard) Apply(in nlu.Input, result nlu.Result) nlu.Result {
	a := g.answerAtStake(in, result)
	if a == nil {
		return result
	}
	if repeats, isPlain := g.check(a); isPlain {
		return withoutDoubts(result, repeats)
	}
	result.Hypotheses = a.withoutYes()
	result.Rejected = append(result.Rejected, nlu.Rejection{Err: nlu.ErrQualifiedYes})
	return result
}

// check reports whether an answer is a plain yes, and returns the slots whose values it repeats.
func (g *Guard) check(a *answer) (repeats []*runtime.Slot, isPlain bool) {
	switch {
	case a.changesReadBack():
		return nil, false
	case g.language.Consent == nil:
		return nil, false
	case g.forModel && strings.TrimSpace(a.Text) == "": // There are no words to check, as for a button.
		return nil, len(a.Rejected) == 0
	}
	m := newMessage(g.grammar(), a.Text)
	if len(m.words) > patterns.MostTokens {
		return nil, false
	}
	m.hasRequest = a.asksForMore()
	values := a.mentions(m)
	m.split(values, m.newVocabulary(a.intent, a.otherServices(), m.hasRequest).rolesOf)
	if !m.matches(m.yes) || m.matches(m.noYes) {
		mayBeForeign := g.forModel && g.language == en.Language
		return nil, mayBeForeign &&
			m.isForeign(a.Prompt) &&
			a.looksPlain(m) &&
			m.isForeignYes(values, a.Prompt)
	}
	for _, v := range values {
		if v.role != givenValue && v.slot.MaxItems == 0 { // A doubt about a list may be one about something more.
			repeats = append(repeats, v.slot)
		}
	}
	return repeats, true
}

// withoutDoubts takes back the rejection of a repeated value. "At 7" isn't ambiguous once 19:00 was read back.
func withoutDoubts(result nlu.Result, repeats []*runtime.Slot) nlu.Result {
	result.Hypotheses = slices.DeleteFunc(result.Hypotheses, func(h runtime.Hypothesis) bool {
		return h.Kind() == runtime.UserUnclear && slices.Contains(repeats, h.Slot())
	})
	result.Rejected = slices.DeleteFunc(result.Rejected, func(r nlu.Rejection) bool {
		return slices.Contains(repeats, r.Slot)
	})
	return result
}
