package lang

import "golang.org/x/text/language"

// Conventions say how the people of a region write values. The zero Conventions leave each to the grammar's default.
type Conventions struct {
	DayFirst, MonthFirst bool // With both, "3/7" is ambiguous.
	DecimalComma         bool
	Clock                Clock
}

// A Clock says how a region writes the time.
type Clock uint8

// The clocks.
const (
	Writes12 Clock = iota + 1 // "10:30" may be in the evening.
	Writes24                  // "7:30" is in the morning, though a time in words may still be in either half of the day.
)

// ConventionsOf returns those of a tag's region, or else the language's usual ones.
func (l *Language) ConventionsOf(tag language.Tag) Conventions {
	if tag == language.Und {
		return l.Usual
	}
	_, _, region := tag.Raw()
	if own, ok := l.Regions[region.String()]; ok {
		return own
	}
	if l.Elsewhere != nil && region != (language.Region{}) {
		return *l.Elsewhere
	}
	return l.Usual
}

// Tag returns the tag of the language, with no region.
func (l *Language) Tag() language.Tag {
	l.tagOnce.Do(func() { l.tag = language.MustParse(l.Code) })
	return l.tag
}
