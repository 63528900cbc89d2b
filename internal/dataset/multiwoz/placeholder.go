package multiwoz

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// classes lists the slots that each class of placeholder stands for.
var classes = map[string]string{
	"NAME":       "name",
	"TRAINID":    "trainid id train",
	"PHONE":      "phone phonenumber",
	"ADDRESS":    "address addr",
	"POST":       "postcode post",
	"REFERENCE":  "reference ref referencenumber",
	"AREA":       "area",
	"TIME":       "time leave arrive duration",
	"DAY":        "day",
	"PLACE":      "place departure destination depart dest",
	"FOOD":       "food",
	"PRICE":      "price pricerange entrancefee fee ticket",
	"COUNT":      "count choice stars people stay nights",
	"TYPE":       "type car cartype",
	"INTERNET":   "internet",
	"PARKING":    "parking",
	"DEPARTMENT": "department",
	"OPEN":       "openhours open",
	"ID":         "", // of anything but a train
}

var classOfSlot = func() map[string]string {
	of := map[string]string{}
	for class, slots := range classes {
		for slot := range strings.FieldsSeq(slots) {
			of[slot] = class
		}
	}
	return of
}()

var (
	domains  = []string{"attraction", "hospital", "hotel", "police", "restaurant", "taxi", "train"}
	prefixes = append([]string{"", "value", "booking"}, domains...)

	placeholder = regexp.MustCompile(`\[([\w\s-]+)\](?:-?e?s)?`)
	endings     = strings.NewReplacer("-s", "", "-ly", "")
)

// classOf returns the class of what is between a placeholder's brackets, or "".
func classOf(name string) string {
	name = slotName(name)
	for _, prefix := range prefixes {
		slot, ok := strings.CutPrefix(name, prefix)
		if !ok {
			continue
		}
		isVenueDomain := prefix != "train" && slices.Contains(domains, prefix)
		if slot == "id" && isVenueDomain {
			return "ID"
		}
		if class := classOfSlot[slotName(strings.TrimPrefix(slot, "book"))]; class != "" {
			return class
		}
	}
	return ""
}

// normalize rewrites all of a file's responses in lower case, with a class for
// each placeholder. It counts the placeholders that have none, and drops them.
func normalize(responses []*string) (unknown map[string]int) {
	unknown = map[string]int{}
	if isNormalized(responses) {
		for _, r := range responses {
			*r = lowerAroundClasses(*r)
		}
		return unknown
	}
	for _, r := range responses {
		text := placeholder.ReplaceAllStringFunc(strings.ToLower(*r), func(match string) string {
			name, _, _ := strings.Cut(match[1:], "]")
			class := classOf(name)
			if class == "" {
				unknown["["+name+"]"]++
			}
			return class
		})
		*r = respace(endings.Replace(text))
	}
	return unknown
}

// isNormalized reports whether a file has bare classes in place of placeholders.
// It asks that of the whole file because, beside brackets, NAME is only a word.
func isNormalized(responses []*string) (bare bool) {
	for _, r := range responses {
		for _, match := range placeholder.FindAllStringSubmatch(*r, -1) {
			if classOf(match[1]) != "" {
				return false
			}
		}
		bare = bare || lowerAroundClasses(*r) != strings.ToLower(*r)
	}
	return bare
}

func lowerAroundClasses(text string) string {
	var b strings.Builder
	for text != "" {
		r, size := utf8.DecodeRuneInString(text)
		if class := classAt(text); class != "" {
			size, _ = b.WriteString(class)
		} else {
			b.WriteRune(unicode.ToLower(r))
		}
		text = text[size:]
	}
	return b.String()
}

// classAt returns the class that text starts with. No class starts another.
func classAt(text string) string {
	if text[0] < 'A' || text[0] > 'Z' {
		return ""
	}
	for class := range classes {
		if strings.HasPrefix(text, class) {
			return class
		}
	}
	return ""
}
