package load

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/text/spelling"
	"github.com/dstgen/dstgen/runtime"
)

// A sense is what a noun says about a slot's values.
type sense uint8

const (
	senseNone   sense = iota
	senseLabel        // a name, place, kind or code
	senseDate         // a date
	senseDay          // a date or a weekday
	senseClock        // a time of day
	senseSpan         // a length of time
	senseMoney        // an amount of money
	senseCount        // a whole number
	senseNumber       // a measurement
)

var senses = func() map[string]sense {
	m := map[string]sense{}
	for s, nouns := range map[sense]string{
		senseLabel: `name title id identifier code reference ref phone telephone contact address city location
			place area type category class kind genre range band level tier zone format unit currency method status
			description note text message list option preference plan period window`,
		senseDate:   "date birthday birthdate",
		senseDay:    "day",
		senseClock:  "time showtime",
		senseSpan:   "duration length",
		senseMoney:  "price pricing cost fare rent balance charge charges funds money subtotal salary",
		senseCount:  "count quantity",
		senseNumber: "temperature humidity percentage percent probability chance speed mph",
	} {
		for noun := range strings.FieldsSeq(nouns) {
			m[noun] = s
		}
	}
	return m
}()

// A phrase is a name or a description, as words in lower case.
type phrase []string

func newPhrase(text string) phrase {
	words := spelling.Words(text)
	for i, word := range words {
		words[i] = strings.ToLower(word)
	}
	return words
}

// has returns the first of some words, or pairs joined by "_", that p holds.
func (p phrase) has(wanted string) (found string, ok bool) {
	text := " " + strings.Join(p, " ") + " "
	for word := range strings.FieldsSeq(wanted) {
		word = strings.ReplaceAll(word, "_", " ")
		if strings.Contains(text, " "+word+" ") {
			return word, true
		}
	}
	return "", false
}

func (p phrase) mentions(wanted string) bool {
	_, ok := p.has(wanted)
	return ok
}

var afterSubject = strings.Fields("of for to at on per from by in when where that which the is will should with if and")

// head returns the noun that p is about: "price" for "total price per night".
// It is the last word with a sense before the first preposition or clause.
func (p phrase) head() (noun string, s sense) {
	for i, word := range p {
		if i > 0 && slices.Contains(afterSubject, word) && (s != senseNone || word != "in" && word != "the" && word != "is") {
			break
		}
		if senses[word] != senseNone {
			noun, s = word, senses[word]
		}
	}
	return noun, s
}

// qualifiers can follow a noun in a name without displacing it: "date_start".
var qualifiers = strings.Fields("start begin end return departure arrival min max total due paid")

// modifies reports whether noun only describes the word after it, as in "cost_center".
func (p phrase) modifies(noun string) bool {
	next := slices.Index(p, noun) + 1
	return next > 0 && p[len(p)-1] != noun && !slices.Contains(afterSubject, p[next]) && !slices.Contains(qualifiers, p[next])
}

// inferFromWords types a slot by its name and description.
func inferFromWords(nameText, descriptionText string) (runtime.Type, string) {
	name, description := newPhrase(nameText), newPhrase(descriptionText)
	both := slices.Concat(name, phrase{"."}, description)
	nameNoun, nameSense := name.head()
	descriptionNoun, descriptionSense := description.head()

	if nameSense != senseLabel && name.modifies(nameNoun) && descriptionSense != nameSense {
		nameSense = senseNone
	}

	if word, ok := both.has("phone telephone whether full_time part_time first_time one_time"); ok {
		return runtime.TypeText, says("it", word)
	}
	if typ, reason, ok := inferQuantity(both, nameSense, descriptionSense); ok {
		return typ, reason
	}
	switch {
	case nameSense == senseLabel && descriptionSense != senseNumber:
		return runtime.TypeText, says("its name", nameNoun)
	case descriptionSense == senseLabel:
		return runtime.TypeText, says("its description", descriptionNoun)
	}

	s, reason := nameSense, says("its name", nameNoun)
	switch {
	case s == senseNone || s == senseLabel || s == senseDay && descriptionSense == senseDate:
		s, reason = descriptionSense, says("its description", descriptionNoun)
	case s == senseDate && descriptionSense == senseDay, s == senseClock && descriptionSense == senseSpan:
	case descriptionSense != senseNone && descriptionSense != s:
		return runtime.TypeText, fmt.Sprintf("%s, but %s", reason, says("its description", descriptionNoun))
	}
	return typeOf(s, reason, both)
}

func typeOf(s sense, reason string, both phrase) (runtime.Type, string) {
	switch s {
	case senseDate:
		if both.mentions("date_and_time date_time time_and_date date_range") {
			return runtime.TypeText, reason + ", but it holds more than a date"
		}
		return runtime.TypeDate, reason
	case senseDay:
		if both.mentions("date day_and_month month_and_day") {
			return runtime.TypeDate, reason
		}
		return runtime.TypeText, reason + ", which may be a weekday; set type: date or list the values"
	case senseClock, senseSpan:
		if s == senseSpan || both.mentions(spanWords) {
			return runtime.TypeText, "it is a length with no unit; set type: duration or number"
		}
		if both.mentions("date_and_time date_time time_and_date") {
			return runtime.TypeText, reason + ", but it holds more than a time"
		}
		return runtime.TypeTime, reason
	case senseMoney:
		return runtime.TypeMoney, reason
	case senseCount:
		return runtime.TypeInt, reason
	case senseNumber:
		return runtime.TypeNumber, reason
	default:
		return runtime.TypeText, "nothing suggests another type"
	}
}

// spanWords turn "time" from a time of day into a length of time.
const spanWords = `wait waiting standby duration length how_long long will_take takes taken needed required elapsed remaining spent
	amount_of_time total_time travel_time ride_time trip_time journey_time running_time run_time lead_time
	processing_time cooking_time prep_time preparation_time response_time`

// inferQuantity recognises the phrases that announce a number wherever they stand.
func inferQuantity(both phrase, heads ...sense) (_ runtime.Type, reason string, ok bool) {
	if slices.ContainsFunc(heads, func(s sense) bool { return s == senseLabel || s == senseDate || s == senseMoney }) {
		return 0, "", false
	}
	// "Number of the airport" is its code.
	isCode := both.mentions("number_of_the number_of_a number_of_your")
	if word, ok := both.has("number_of num how_many in_days in_nights"); ok && !isCode {
		return runtime.TypeInt, says("it", word), true
	}
	const measures = `in_seconds in_minutes in_hours in_miles in_kilometres in_kilometers
		percentage how_likely fahrenheit celsius`
	if word, ok := both.has(measures); ok {
		return runtime.TypeNumber, says("it", word), true
	}
	if word, ok := both.has("how_much_money amount_of_money sum_of_money"); ok {
		return runtime.TypeMoney, says("it", word), true
	}
	// A rating may be "PG-13", unless it is averaged, scaled or given by users.
	isScaled := both.mentions("average aggregate mean scale star stars review user customer customers guest out_of")
	isScore := both.mentions("rating ratings score average")
	if word, ok := both.has("rating ratings score review"); ok && isScaled && isScore {
		return runtime.TypeNumber, says("it", word), true
	}
	return 0, "", false
}

func says(who, word string) string { return fmt.Sprintf("%s says %q", who, word) }
