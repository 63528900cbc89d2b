package lexical

import (
	"slices"

	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/internal/text/spelling"
	"github.com/dstgen/dstgen/runtime"
)

// trustsTypo reports whether a value whose typo was forgiven needs no confirming, since the bot
// has asked for its slot and the slip is one that seldom makes another word.
func (t *turn) trustsTypo(s *slot, v runtime.Value) bool {
	switch {
	case t.onlyAsked() != s || s.isText():
		return false
	case s.isEnum():
		return t.spellsOut(v)
	default: // The normalizers forgive only the misspellings that they list.
		return s.Type == runtime.TypeDate
	}
}

// spellsOut reports whether the utterance has each word of a value, with a slip in at least one.
func (t *turn) spellsOut(v runtime.Value) (hasSlip bool) {
	for _, word := range t.wordsOfName(v.Text()) {
		switch {
		case slices.ContainsFunc(t.words, func(w words.Word) bool { return w.Text == word.Text }):
		case slices.ContainsFunc(t.words, func(w words.Word) bool { return spelling.IsSlip(w.Text, word.Text) }):
			hasSlip = true
		default:
			return false
		}
	}
	return hasSlip
}

// withDatesRespelled returns the utterance with each mistyped weekday or month put right: "3rd of ocotber".
func (t *turn) withDatesRespelled() string {
	const longWord = 8 // bytes, from which any typo still leaves no doubt
	text := t.Text
	for _, w := range slices.Backward(t.words) {
		isMeant := func(word string) bool {
			return spelling.IsSlip(w.Text, word) || len(word) >= longWord && word[0] == w.Text[0] && spelling.IsTypo([]byte(w.Text), word)
		}
		dateWords := t.answerWords.DateWords
		if i := slices.IndexFunc(dateWords, isMeant); i >= 0 && !slices.Contains(dateWords, t.language.Words.Stem(w.Text)) {
			text = text[:w.Start] + dateWords[i] + text[w.End:]
		}
	}
	return text
}
