package lexical

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/dstgen/dstgen/internal/lang"
	"github.com/dstgen/dstgen/internal/lang/words"
)

// carriers has the part of the phrases that lead up to each kind of text.
var carriers = [...]lang.AnswerPart{
	lang.ShortText:   lang.BeforeShort,
	lang.PlaceText:   lang.BeforePlace,
	lang.Description: lang.BeforeDescription,
	lang.Message:     lang.BeforeMessage,
}

// textKindOf tells what a text slot holds by its format, or else its name, or else its description.
func textKindOf(s *slot) lang.TextKind {
	if s.isPersonName() {
		return lang.ShortText
	}
	kind, ok := textKindIn(s.labels, func(l label) string { return l.name })
	described, isDescribed := textKindIn(s.labels, func(l label) string { return l.description })
	isTown := kind == lang.PlaceText && isDescribed && described == lang.ShortText // a location that is "the city"
	if !ok || isTown && !s.hasFormat() {
		return described
	}
	return kind
}

// textKindIn goes by the first word that is a sign of a kind, unless another makes the text a short one.
func textKindIn(labels []label, textOf func(label) string) (kind lang.TextKind, ok bool) {
	for _, l := range labels {
		for _, word := range lowerWords(textOf(l)) {
			for _, k := range l.AnswerWords().Kinds {
				isSign := hasKey(l.Language, k.Keys, l.Schemas.Singular(word))
				if isSign && (!ok || k.Kind == lang.ShortText) {
					kind, ok = k.Kind, true
				}
			}
		}
		if ok {
			break
		}
	}
	return kind, ok
}

// isProse reports whether the slot's values may be whole sentences.
func (s *slot) isProse() bool { return s.textKind == lang.Description || s.textKind == lang.Message }

// phraseEnd returns the end of the longest phrase that starts at a word and plays one of some parts, or else start.
func (t *turn) phraseEnd(start int, parts lang.AnswerPart) int {
	longest := start
	for end, part := range t.language.AnswerPhrases().Matches(t.words, start) {
		if *part&parts != 0 && t.inOneClause(start, end-1) {
			longest = end
		}
	}
	return longest
}

// hasPhrase reports whether a phrase that plays one of some parts starts among some words.
func (t *turn) hasPhrase(in span, parts lang.AnswerPart) bool {
	for i := in.start; i < in.end; i++ {
		if t.phraseEnd(i, parts) > i {
			return true
		}
	}
	return false
}

// isOnly reports whether some words are nothing but phrases that play one of some parts.
func (t *turn) isOnly(s span, parts lang.AnswerPart) bool { return t.skip(s.start, parts) >= s.end }

// skip returns the first word from start on that isn't in a phrase of some parts.
func (t *turn) skip(start int, parts lang.AnswerPart) int {
	for end := t.phraseEnd(start, parts); end > start; end = t.phraseEnd(start, parts) {
		start = end
	}
	return start
}

// answerBody returns the utterance without what leads up to a slot's value, and without closing courtesy.
func (t *turn) answerBody(s *slot) (body span, hasCarrier bool) {
	body = t.whole()
	for body.size() > 0 {
		if end := t.carrierEnd(s, body.start); end > body.start {
			body.start, hasCarrier = end, true
		} else if end := t.openerEnd(s, body.start); end > body.start && !hasCarrier {
			body.start = end
		} else {
			break
		}
		if hasCarrier && s.isProse() { // The value itself may start like a carrier.
			break
		}
	}
	for i := body.start + 1; i < body.end; i++ {
		mayBeValue := t.isCapitalized(i) || s.textKind == lang.Message && !t.is(i, words.Filler)
		if !mayBeValue && t.isOnly(span{i, body.end}, lang.Courtesy) {
			body.end = i
		}
	}
	return body, hasCarrier
}

// openerEnd passes over the "well" of "well, it leaks", but not that of "well done".
func (t *turn) openerEnd(s *slot, start int) int {
	end := t.phraseEnd(start, lang.Opener|lang.Hesitation)
	isIdle := t.is(start, words.Yes) && s.textKind == lang.ShortText
	if s.textKind != lang.Message {
		end = max(end, t.phraseEnd(start, lang.Greeting))
		isIdle = isIdle || t.phraseEnd(start, lang.Hesitation|lang.Greeting) == end
	}
	if isIdle || !t.inOneClause(start, end) || t.carrierEnd(s, end) > end {
		return end
	}
	return start
}

// carrierEnd passes over "he's called", "the reason is" or the "my mum" of "my mum, Ann".
func (t *turn) carrierEnd(s *slot, start int) int {
	if start >= len(t.words) || t.isCapitalized(start) || t.phraseEnd(start, lang.Position) > start {
		return start
	}
	noun := t.phraseEnd(start, lang.Owner)
	end := t.phraseEnd(start, carriers[s.textKind])
	if relation := t.phraseEnd(noun, lang.Relation); noun > start && relation > noun && s.textKind == lang.ShortText {
		end = relation
	}
	name := noun
	for name < len(t.words) && t.namesSlot(name, s) {
		name++
	}
	switch link := t.phraseEnd(name, lang.Link); {
	case name == noun || name == len(t.words):
		return end
	case link > name, strings.Contains(t.gapBefore(name), ":"):
		return max(end, link)
	default:
		return end
	}
}

// namesSlot reports whether a word is part of a slot's name, or of one of its cues that name it.
func (t *turn) namesSlot(i int, s *slot) bool {
	isName := func(c cue) bool {
		return c.slot == s && c.place == words.Naming && (c.isStrong() || s.textKind == lang.Message)
	}
	return t.anyHit(func(h hit) bool { return h.contains(wordAt(i)) && slices.ContainsFunc(h.cues, isName) })
}

// quoted returns the text between the utterance's only pair of quotation marks, and its words.
func (t *turn) quoted() (text string, at span) {
	isMark := func(r rune) bool { return unicode.Is(unicode.Quotation_Mark, r) }
	open, last := -1, strings.LastIndexFunc(t.Text, isMark)
	for i, r := range t.Text {
		before, _ := utf8.DecodeLastRuneInString(t.Text[:i])
		if isMark(r) && !unicode.IsLetter(before) { // After a letter, it is an apostrophe.
			open = i + utf8.RuneLen(r)
			break
		}
	}
	if open < 0 || last < open || strings.ContainsAny(t.Text[open:last], `"“”`) {
		return "", span{}
	}
	at = t.wordsAt(span{open, last})
	if at.size() == 0 || t.words[at.end-1].End > last {
		return "", span{}
	}
	return strings.TrimSpace(t.Text[open:last]), at
}

// asTyped returns some words with the marks that belong to them, as in "£5 (cash)". A message keeps all that ends it.
func (t *turn) asTyped(s *slot, at span) string {
	start, end := t.words[at.start].Start, t.words[at.end-1].End
	isLeadingMark := func(r rune) bool { return unicode.Is(unicode.Sc, r) || strings.ContainsRune("#@(", r) }
	start = len(strings.TrimRightFunc(t.Text[:start], isLeadingMark))
	if strings.Count(t.Text[start:], `"`)%2 == 1 {
		start = len(strings.TrimSuffix(t.Text[:start], `"`))
	}
	if s.textKind == lang.Message && at.end == len(t.words) && !t.is(0, words.Questioned) {
		return strings.TrimSpace(t.Text[start:])
	}
	end = len(t.Text) - len(strings.TrimLeft(t.Text[end:], ")%+#"))
	if strings.ContainsAny(t.Text[start:end], `"“`) {
		end = len(t.Text) - len(strings.TrimLeft(t.Text[end:], `"”`))
	}
	return t.Text[start:end]
}
