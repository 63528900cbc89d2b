package lexical

import (
	"slices"

	"github.com/dstgen/dstgen/internal/lang/words"
)

// hasResult reports whether the bot has something that the user could ask about.
func (t *turn) hasResult(s *service) bool {
	if t.offer == s.Service || len(t.confirming) > 0 {
		return true
	}
	return slices.ContainsFunc(s.slots, func(slot *slot) bool {
		return (!slot.isInput || slot.isResultName()) && t.recalls(slot)
	})
}

// asksFor reports whether a slot's name is in a question such as "What area is it in?"
func (t *turn) asksFor(name span) bool {
	upToName := span{t.sentence(name.start).start, name.end}
	return t.anyIs(upToName, words.Wh|words.Tell) && !t.anyIs(t.clause(name.start), words.Other)
}

// asksWhether reports whether a word is in a question such as "Does it have …"
// or "Tell me if …".
func (t *turn) asksWhether(at int) bool {
	sentence := t.sentence(at)
	searches := t.anyIs(sentence, words.Search) && !t.anyIs(sentence, words.Tell)
	if searches || t.anyIs(sentence, words.Other|words.Suggest|words.Transact|words.Amend) {
		return false
	}
	for i := sentence.start; i < at; i++ {
		if t.opensYesOrNoQuestion(i) && t.isFollowedByResult(i) {
			return true
		}
	}
	return false
}

// opensYesOrNoQuestion reads the "does" of "does it", and the "if" of "tell me if".
func (t *turn) opensYesOrNoQuestion(i int) bool {
	const mayLead = words.And | words.But | words.Wh | words.Yes | words.Approval
	opensClause := !t.inOneClause(i-1, i) || t.is(i-1, mayLead)
	return t.is(i, words.Auxiliary) && opensClause ||
		t.is(i, words.Whether) && t.anyIs(t.sentenceBefore(i), words.Tell|words.Auxiliary)
}

// isFollowedByResult reports whether the subject after a question's first word is "it" or the like, or a noun.
func (t *turn) isFollowedByResult(i int) bool {
	if t.is(i+1, words.Subject) {
		return true
	}
	return !t.is(i+1, words.Everyday) && t.is(i, words.Questioned) && !t.is(i-1, words.And)
}

// isPlainQuestion reports whether a word is in a question that asks for nothing
// to be found or done: "And pets are allowed?"
func (t *turn) isPlainQuestion(at int) bool {
	const seeking = words.Want | words.Search | words.Other | words.Any | words.Transact | words.Amend
	sentence := t.sentence(at)
	if t.anyIs(t.sentenceBefore(at), words.Tell|words.Whether) && !t.anyIs(sentence, seeking&^words.Want) {
		return true // "Tell me about parking."
	}
	if !t.is(at, words.Questioned) || t.says(seeking|words.No) {
		return false
	}
	second, third := sentence.start+1, sentence.start+2
	isForAnother := t.is(second, words.There) && t.is(third, words.Filler|words.Common) // "Is there one with …"
	isSuggestion := len(t.confirming) == 0 && t.anyIs(sentence, words.Suggest)
	return !isForAnother && !isSuggestion
}
