package wording

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/dstgen/dstgen/internal/text/spelling"
	"github.com/dstgen/dstgen/runtime"
)

// plain turns a name such as BookRoom into words.
func plain(name string) string {
	return cmp.Or(strings.ToLower(strings.Join(spelling.Words(name), " ")), name)
}

// bareName returns the word for a slot, with no article. One that was written for the language stays as it is.
func (w Writer) bareName(slot *runtime.Slot) string {
	if own := slot.Languages[w.language.Code].Name; own != "" {
		return own
	}
	name := plain(strings.TrimPrefix(slot.Name, slot.Service().Name+"-"))
	if w.Names.HasCapitalNouns {
		return capitalised(name)
	}
	return name
}

func (w Writer) isRelation(slot *runtime.Slot) bool {
	return slices.Contains(w.Names.Relations, w.bareName(slot))
}

// Name returns what a sentence calls a slot: "the day", or "the size of the second pizza".
func (w Writer) Name(slot *runtime.Slot) string {
	if list, _ := slot.Place(); list != nil {
		return fmt.Sprintf(w.Names.OfRecord, w.ownName(slot), w.recordName(slot))
	}
	return w.ownName(slot)
}

func (w Writer) ownName(slot *runtime.Slot) string {
	name := w.bareName(slot)
	switch {
	case slot.In(w.tag).Prompts.Label != "":
		return slot.In(w.tag).Prompts.Label
	case !w.isRelation(slot):
		return fmt.Sprintf(w.Names.Definite, name)
	case slot.In(w.tag).Description != "":
		return w.wanted(slot)
	default:
		return fmt.Sprintf(w.Values.Quoted, name)
	}
}

// wanted returns what a question about a slot asks for: "the day to check in", or "where to deliver".
func (w Writer) wanted(slot *runtime.Slot) string {
	description := w.inSentence(slot.In(w.tag).Description)
	first, _, _ := strings.Cut(description, " ")
	switch {
	case description == "" || slot.In(w.tag).Prompts.Label != "":
		return w.ownName(slot)
	case slices.Contains(w.Names.Openers, first):
		return description
	default:
		return fmt.Sprintf(w.Names.Definite, description)
	}
}

// labelled returns "day: Friday", or "from the station".
func (w Writer) labelled(slot *runtime.Slot, value string) string {
	name := w.bareName(slot)
	switch {
	case slot.In(w.tag).Prompts.Label != "":
		name = strings.TrimPrefix(slot.In(w.tag).Prompts.Label, w.Names.Article+" ")
	case w.isRelation(slot):
		return name + " " + value
	}
	return fmt.Sprintf(w.Values.Labelled, name, value)
}

// noun returns what one of a list's records is called.
// A cue that starts as the list's name does is taken for its singular, which no rule gives in some languages.
func (w Writer) noun(list *runtime.Slot) string {
	const stem = 4 // bytes
	name := w.bareName(list)
	for _, cue := range list.In(w.tag).Cues {
		isShorterWord := len(cue) >= stem && len(cue) <= len(name) && !strings.ContainsAny(cue, " _")
		if isShorterWord && cue != name && strings.EqualFold(cue[:stem], name[:stem]) {
			return cue
		}
	}
	return w.Names.Singular(name)
}

// recordName returns "the second pizza" for one of its fields, or "the pizza" if there is no other.
func (w Writer) recordName(field *runtime.Slot) string {
	switch list, record := field.Place(); {
	case w.state.Len(list) <= 1 || record < 0:
		return fmt.Sprintf(w.Names.OnlyRecord, w.noun(list))
	case record < len(w.Names.Ordinals):
		return fmt.Sprintf(w.Names.NthRecord, w.Names.Ordinals[record], w.noun(list))
	default:
		return fmt.Sprintf(w.Names.Numbered, w.noun(list), record+1)
	}
}

// inSentence makes the first sentence of a description fit the middle of another.
func (w Writer) inSentence(description string) string {
	words := strings.Fields(description)
	for i, word := range words {
		const longestAbbreviation = len("e.g.")
		if len(word) > longestAbbreviation && strings.HasSuffix(word, ".") {
			words = words[:i+1]
			break
		}
	}
	if len(words) == 0 {
		return ""
	}
	isAcronym := strings.ContainsFunc(withFirst(words[0], unicode.ToLower), unicode.IsUpper)
	mayBeNoun := w.Names.HasCapitalNouns && !slices.Contains(w.Names.Openers, strings.ToLower(words[0]))
	if !isAcronym && !mayBeNoun {
		words[0] = strings.ToLower(words[0])
	}
	return strings.TrimRight(strings.Join(words, " "), ".?!")
}

// Task returns what an intent does: "book a hotel room".
func (w Writer) Task(intent *runtime.Intent) string {
	name, description := cmp.Or(intent.Languages[w.language.Code].Name, plain(intent.Name)), w.inSentence(intent.In(w.tag).Description)
	verb, _, _ := strings.Cut(name, " ")
	if rest, isThirdPerson := strings.CutPrefix(description, verb+w.Names.ThirdPerson+" "); isThirdPerson {
		return verb + " " + rest
	}
	return cmp.Or(description, name)
}
