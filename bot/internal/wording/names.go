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

func shortName(slot *runtime.Slot) string {
	return strings.TrimPrefix(slot.Name, slot.Service().Name+"-")
}

func (w Writer) isRelation(slot *runtime.Slot) bool {
	return slices.Contains(w.Names.Relations, plain(shortName(slot)))
}

// Name returns what a sentence calls a slot: "the day", or "the size of the second pizza".
func (w Writer) Name(slot *runtime.Slot) string {
	if list, _ := slot.Place(); list != nil {
		return fmt.Sprintf(w.Names.OfRecord, w.ownName(slot), w.recordName(slot))
	}
	return w.ownName(slot)
}

func (w Writer) ownName(slot *runtime.Slot) string {
	name := plain(shortName(slot))
	switch {
	case slot.Prompts.Label != "":
		return slot.Prompts.Label
	case !w.isRelation(slot):
		return fmt.Sprintf(w.Names.Definite, name)
	case slot.Description != "":
		return w.wanted(slot)
	default:
		return fmt.Sprintf(w.Values.Quoted, name)
	}
}

// wanted returns what a question about a slot asks for: "the day to check in", or "where to deliver".
func (w Writer) wanted(slot *runtime.Slot) string {
	description := inSentence(slot.Description)
	first, _, _ := strings.Cut(description, " ")
	switch {
	case description == "" || slot.Prompts.Label != "":
		return w.ownName(slot)
	case slices.Contains(w.Names.Openers, first):
		return description
	default:
		return fmt.Sprintf(w.Names.Definite, description)
	}
}

// labelled returns "day: Friday", or "from the station".
func (w Writer) labelled(slot *runtime.Slot, value string) string {
	name := plain(shortName(slot))
	switch {
	case slot.Prompts.Label != "":
		name = strings.TrimPrefix(slot.Prompts.Label, w.Names.Article+" ")
	case w.isRelation(slot):
		return name + " " + value
	}
	return fmt.Sprintf(w.Values.Labelled, name, value)
}

// noun returns what one of a list's records is called.
func (w Writer) noun(list *runtime.Slot) string { return w.Names.Singular(plain(shortName(list))) }

// recordName returns "the second pizza" for one of its fields, or "the pizza" if there is no other.
func (w Writer) recordName(field *runtime.Slot) string {
	switch list, record := field.Place(); {
	case w.state.Len(list) <= 1 || record < 0:
		return fmt.Sprintf(w.Names.Definite, w.noun(list))
	case record < len(w.Names.Ordinals):
		return fmt.Sprintf(w.Names.NthRecord, w.Names.Ordinals[record], w.noun(list))
	default:
		return fmt.Sprintf(w.Names.Numbered, w.noun(list), record+1)
	}
}

// inSentence makes the first sentence of a description fit the middle of another.
func inSentence(description string) string {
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
	if !isAcronym {
		words[0] = strings.ToLower(words[0])
	}
	return strings.TrimRight(strings.Join(words, " "), ".?!")
}

// Task returns what an intent does: "book a hotel room".
func (w Writer) Task(intent *runtime.Intent) string {
	name, description := plain(intent.Name), inSentence(intent.Description)
	verb, _, _ := strings.Cut(name, " ")
	if rest, isThirdPerson := strings.CutPrefix(description, verb+w.Names.ThirdPerson+" "); isThirdPerson {
		return verb + " " + rest
	}
	return cmp.Or(description, name)
}
