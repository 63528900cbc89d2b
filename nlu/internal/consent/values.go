package consent

import (
	"errors"
	"slices"
	"strings"
	"unicode"

	"github.com/dstgen/dstgen/internal/lang"
	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// A mention is a place where a message has a value that it may have.
type mention struct {
	start, end int // in bytes
	role       string
	slot       *runtime.Slot
}

// The roles of values. [lang.ConsentWords] explains them.
const (
	dateValue        = "$date"
	timeValue        = "$time"
	hourValue        = "$hour"
	moneyValue       = "$money"
	originValue      = "$origin"
	destinationValue = "$destination"
	partyValue       = "$party"
	quantityValue    = "$quantity"
	measureValue     = "$measure"
	featureValue     = "$feature"
	absentValue      = "$absent"
	textValue        = "$text"
	givenValue       = "$given"
	recordsValue     = "$records"
)

// mentions returns where the message has a slot's value.
func (m *message) mentions(slot *runtime.Slot, v runtime.Value, options normalizers.Options) (found []mention) {
	if slot.Type == runtime.TypeBool {
		return m.features(slot, v)
	}
	role := m.roleOf(slot, v)
	for match := range slot.Find(m.text, options) {
		if match.Err == nil && !match.Guess && match.Value == v {
			found = append(found, mention{match.Start, match.End, role, slot})
		}
	}
	switch slot.Type {
	case runtime.TypeText, runtime.TypeEnum:
		for _, form := range m.forms(v.Text()) {
			found = append(found, m.phrases(form, role, slot)...)
		}
		found = slices.DeleteFunc(append(found, m.inflections(slot, v, role)...), m.isDoubt)
		if role == textValue && m.literals[destinationValue] && m.plays(slot, lang.Destination) {
			for _, place := range found {
				found = append(found, mention{place.start, place.end, destinationValue, slot})
			}
		}
	case runtime.TypeTime:
		for match := range normalizers.Times.Find(m.text, options.Or(slot.Options)) {
			ambiguous, ok := errors.AsType[*normalizers.AmbiguousError](match.Err)
			if ok && slices.Contains(ambiguous.Candidates, v.Text()) {
				found = append(found, mention{match.Start, match.End, hourValue, slot})
			}
		}
	case runtime.TypeMoney:
		for match := range normalizers.Numbers.Find(m.text, options) {
			if amount, err := slot.Parse(m.text[match.Start:match.End], options); err == nil && amount == v {
				found = append(found, mention{match.Start, match.End, role, slot})
			}
		}
	}
	return m.withUnits(slices.DeleteFunc(found, m.isAddition))
}

// roleOf returns "" for a number that means something only with its unit, as in "2 nights".
func (m *message) roleOf(slot *runtime.Slot, v runtime.Value) string {
	isNumber := slot.Type == runtime.TypeInt || slot.Type == runtime.TypeNumber ||
		slot.Type == runtime.TypeEnum && !strings.ContainsFunc(v.Text(), unicode.IsLetter)
	switch {
	case slot.Type == runtime.TypeDate:
		return dateValue
	case slot.Type == runtime.TypeTime:
		return timeValue
	case slot.Type == runtime.TypeMoney:
		return moneyValue
	case slot.Type == runtime.TypeDuration:
		return measureValue
	case isNumber && m.plays(slot, lang.Party):
		return partyValue
	case isNumber && slices.Contains(m.quantities, m.Words.Fold(m.nameOf(slot))):
		return quantityValue
	case isNumber:
		return ""
	case m.plays(slot, lang.Origin):
		return originValue
	default:
		return textValue
	}
}

// withUnits adds each mention again with the word of its slot's name that follows it, if one does.
func (m *message) withUnits(found []mention) []mention {
	for _, v := range found {
		next := slices.IndexFunc(m.words, func(w words.Word) bool { return w.Start >= v.end })
		if next < 0 || strings.Trim(m.text[v.end:m.words[next].Start], " -") != "" {
			continue
		}
		if slices.Contains(m.withRelated(m.contentWords(m.nameOf(v.slot))), m.Schemas.Singular(m.words[next].Text)) {
			found = append(found, mention{v.start, m.words[next].End, measureValue, v.slot})
		}
	}
	return slices.DeleteFunc(found, func(v mention) bool { return v.role == "" })
}

// features finds the "parking" of "with parking" and "without parking".
func (m *message) features(slot *runtime.Slot, v runtime.Value) []mention {
	role := absentValue
	if v.Text() == "true" {
		role = featureValue
	}
	name := strings.Join(slices.DeleteFunc(m.lowerWords(m.nameOf(slot)), m.isEmptyWord), " ")
	return m.phrases(m.Lexicon().Split(nil, name), role, slot)
}

// forms returns the words of a text, and also "Old Bell" for "The Old Bell" and "Ann" for "Ann Lee".
func (m *message) forms(text string) [][]words.Word {
	ws := m.Lexicon().Split(nil, text)
	switch {
	case len(ws) > 1 && ws[0].Is(words.Definite):
		return [][]words.Word{ws, ws[1:]}
	case len(ws) == 2 && ws[0].Is(words.Capital) && !ws[0].Is(words.Everyday):
		return [][]words.Word{ws, ws[:1]}
	default:
		return [][]words.Word{ws}
	}
}

func (m *message) phrases(phrase []words.Word, role string, slot *runtime.Slot) (found []mention) {
	isSame := func(a, b words.Word) bool { return a.Text == b.Text }
	for end := len(phrase); len(phrase) > 0 && end <= len(m.words); end++ {
		said := m.words[end-len(phrase) : end]
		if slices.EqualFunc(said, phrase, isSame) {
			found = append(found, mention{said[0].Start, said[len(said)-1].End, role, slot})
		}
	}
	return found
}

// inflections returns where the message has an enum's value with other endings: "große" for "groß".
func (m *message) inflections(slot *runtime.Slot, v runtime.Value, role string) (found []mention) {
	if m.Words.Bases == nil || slot.Type != runtime.TypeEnum {
		return nil
	}
	terms := slot.In(m.Tag()).Values
	i := slices.IndexFunc(terms, func(term normalizers.Term) bool { return term.Name == v.Text() })
	if i < 0 {
		return nil
	}
	for _, name := range slices.Concat([]string{terms[i].Name}, terms[i].Synonyms) {
		size := len(m.Lexicon().Split(nil, name))
		for end := size; size > 0 && end <= len(m.words); end++ {
			said := m.words[end-size : end]
			start, stop := said[0].Start, said[size-1].End
			if m.isInflection(slot, v, m.text[start:stop], name) && !slices.ContainsFunc(said, m.mayCompare) {
				found = append(found, mention{start, stop, role, slot})
			}
		}
	}
	return found
}

// isInflection reports whether a text is a form of a value's name, and the name of no other value.
func (m *message) isInflection(slot *runtime.Slot, v runtime.Value, text, name string) bool {
	if isForm, _ := m.Lexicon().IsForm(text, name); !isForm {
		return false
	}
	read := slot.Read(text, normalizers.Options{Language: m.Tag()})
	return read.Err == nil && read.Value == v
}

func (m *message) mayCompare(w words.Word) bool {
	return m.Consent.Comparative != "" && strings.HasSuffix(w.Text, m.Consent.Comparative)
}

// isDoubt reports whether a value's words, such as "no" or "later", could as well take a yes back.
func (m *message) isDoubt(v mention) bool {
	const doubts = words.No | words.Not | words.Amend | words.Cancel | words.Pause | words.DontKnow
	return !slices.ContainsFunc(m.wordsOf(v), func(w words.Word) bool { return !w.Is(doubts) })
}

// isAddition reports whether a value starts with a word such as "plus", which the normalizers take for a sign.
func (m *message) isAddition(v mention) bool {
	ws := m.wordsOf(v)
	return len(ws) > 0 && ws[0].Is(words.And) || strings.HasPrefix(m.text[v.start:], "+")
}

// isRambling reports whether free text is so long that a front end may have taken a condition for a part of it.
func (m *message) isRambling(v mention) bool {
	const mostSmallWords = 2
	isName := func(w words.Word) bool { return w.Is(words.Capital | words.Digits | words.Definite) }
	return v.slot.Type == runtime.TypeText && len(slices.DeleteFunc(m.wordsOf(v), isName)) > mostSmallWords
}

func (m *message) wordsOf(v mention) []words.Word {
	isOutside := func(w words.Word) bool { return w.End <= v.start || w.Start >= v.end }
	return slices.DeleteFunc(slices.Clone(m.words), isOutside)
}
