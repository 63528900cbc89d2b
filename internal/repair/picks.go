package repair

import (
	"regexp"
	"slices"
	"strconv"
	"time"

	"github.com/dstgen/dstgen/internal/lang"
	"github.com/dstgen/dstgen/internal/lang/patterns"
	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

type choiceRules struct {
	lead, tail, order, link, refusal, none, any              patterns.Pattern
	article, optionalArticle, noun, label, dated             patterns.Pattern
	former, middle, latter, thisWeek, nextWeek               patterns.Pattern
	ordinals, cardinals, fromEnd, dayParts, months, weekdays []patterns.Pattern
	extremes                                                 []extreme

	refusalAfter, undated patterns.Pattern // They are nil if the language has no such words.
	omitsNoun             bool
}

// An extreme picks the option whose values of some types come first, or last.
type extreme struct {
	pattern patterns.Pattern
	sign    int
	types   []runtime.Type
}

func newChoiceRules(c *patterns.Compiler, w *lang.ChoiceWords) choiceRules {
	all := func(sources []string) (compiled []patterns.Pattern) {
		for _, source := range sources {
			compiled = append(compiled, c.Compile(source))
		}
		return compiled
	}
	moments := []runtime.Type{runtime.TypeDate, runtime.TypeTime}
	sizes := []runtime.Type{runtime.TypeInt, runtime.TypeNumber, runtime.TypeMoney, runtime.TypeDuration}
	rules := choiceRules{
		lead: c.Compile(w.Lead), tail: c.Compile(w.Tail), order: c.Compile(w.Order), link: c.Compile(w.Link),
		refusal: c.Compile(w.Refusal), none: c.Compile(w.None), any: c.Compile(w.Any),
		article: c.Compile(w.Article), optionalArticle: c.Compile(w.Article, ""), noun: c.Compile(w.Noun),
		label: c.Compile(w.Label), dated: c.Compile(w.Dated), former: c.Compile(w.Former), latter: c.Compile(w.Latter),
		middle: c.Compile(w.Middle), thisWeek: c.Compile(w.ThisWeek), nextWeek: c.Compile(w.NextWeek),
		ordinals: all(w.Ordinals), cardinals: all(w.Cardinals), fromEnd: all(w.FromEnd),
		months: all(w.Months), weekdays: all(w.Weekdays),
		omitsNoun: w.OmitsNoun,
		extremes: []extreme{
			{c.Compile(w.Earliest), -1, moments},
			{c.Compile(w.Latest), 1, moments},
			{c.Compile(w.Least), -1, sizes},
			{c.Compile(w.Most), 1, sizes},
			{c.Compile(w.Cheapest), -1, []runtime.Type{runtime.TypeMoney}},
		},
	}
	if w.RefusalAfter != "" {
		rules.refusalAfter = c.Compile(w.RefusalAfter)
	}
	if w.Undated != "" {
		rules.undated = c.Compile(w.Undated)
	}
	for _, part := range w.DayParts {
		rules.dayParts = append(rules.dayParts, c.Compile(part.Pattern))
	}
	return rules
}

// A pick is a phrase that points to options.
type pick struct {
	span
	options []int // They count from 0. There are several if the phrase has several readings.
	role    role

	isMarked   bool // It can only be a choice, as "the second one" can and "the second" can't.
	isPartial  bool // It could be a part of a new value, as "in the evening" could.
	isFromEnd  bool
	mayGoOn    bool // It needn't end its clause.
	endsClause bool
	mayBeTaken bool // Its refusal could be a plain no that lacks its comma.
}

// A role says what the user makes of a pick.
type role uint8

const (
	mentioned role = iota // "Is the second one far?"
	taken
	refused
)

// where returns the options with a value that passes a test.
func (l listing) where(passes func(column, runtime.Value) bool) (options []int) {
	for _, c := range l.columns {
		for i, v := range c.values {
			if !slices.Contains(options, i) && passes(c, v) {
				options = append(options, i)
			}
		}
	}
	return options
}

func (l listing) all() []int {
	return l.where(func(column, runtime.Value) bool { return true })
}

// pickAt returns the longest pick that starts at a word. Its end is 0 if there is none.
func (m *message) pickAt(l listing, i int) (best pick) {
	for _, p := range slices.Concat(m.byName(l, i), m.byPlace(l, i), m.byNumber(l, i), m.byOrder(l, i), m.byMoment(l, i)) {
		switch {
		case p.end > best.end:
			best = p
		case p.end == best.end: // The words have two readings: "the first" of "Grand" and "First Inn".
			best.options = union(best.options, p.options)
		}
	}
	return best
}

func union(a, b []int) []int {
	return slices.Compact(slices.Sorted(slices.Values(slices.Concat(a, b))))
}

// phrase returns the pick of a pattern at a word, with any article and noun.
func (m *message) phrase(i int, pattern patterns.Pattern) (p pick, ok bool) {
	ends := m.after(at(i), m.choice.optionalArticle, pattern)
	marked := m.after(ends, m.choice.noun)
	return pick{span: span{i, furthest(ends | marked)}, isMarked: marked != 0}, ends != 0
}

func (l listing) place(i int) []int {
	if i < 0 || i >= l.count {
		return nil
	}
	return []int{i}
}

// byPlace reads "the second", "the last one" and "the former".
func (m *message) byPlace(l listing, i int) (picks []pick) {
	for n, ordinal := range m.choice.ordinals {
		p, ok := m.phrase(i, ordinal)
		if !ok || m.isAdverb(p) {
			continue
		}
		p.options = l.place(n)
		p.mayGoOn = m.after(at(i), m.choice.article) != 0 && !l.has(runtime.TypeDate)
		if p.isMarked || m.isUndated(i) || m.weighAsDay(l, &p, n+1) {
			picks = append(picks, p)
		}
	}
	add := func(pattern patterns.Pattern, place int, isFromEnd bool) {
		if p, ok := m.phrase(i, pattern); ok && !m.isAdverb(p) {
			p.options, p.isFromEnd, p.mayGoOn = l.place(place), isFromEnd, m.after(at(i), m.choice.article) != 0
			picks = append(picks, p)
		}
	}
	for n, pattern := range m.choice.fromEnd {
		add(pattern, l.count-1-n, true)
	}
	add(m.choice.former, 0, false)
	if l.count%2 == 1 {
		add(m.choice.middle, l.count/2, false)
	}
	add(m.choice.latter, l.count-1, true)
	return picks
}

// isAdverb reports whether a place with no article or noun is more likely the "first" of "first, tell me the price".
func (m *message) isAdverb(p pick) bool {
	return m.choice.omitsNoun && !p.isMarked && m.after(at(p.start), m.choice.article) == 0 && !m.saysOnly([]pick{p})
}

// isUndated reports whether the article at a word rules out a day of the month.
func (m *message) isUndated(i int) bool {
	return m.choice.undated != nil && m.after(at(i), m.choice.undated) != 0
}

// weighAsDay adds the reading of an ordinal as a day of the month, and reports whether it may still be a choice.
func (m *message) weighAsDay(l listing, p *pick, day int) bool {
	onDay := l.where(func(c column, v runtime.Value) bool {
		return dateOf(c, v).Day() == day && c.slot.Type == runtime.TypeDate
	})
	hasDigits := m.anyIs(p.span, words.Digits)
	switch {
	case onDay != nil:
		p.options = union(p.options, onDay)
	case p.options == nil && l.count > 0:
		return !hasDigits && !l.has(runtime.TypeDate)
	case hasDigits && l.has(runtime.TypeDate):
		p.options = nil
	}
	return true
}

// byNumber reads "option 2", and a bare "2".
func (m *message) byNumber(l listing, i int) (picks []pick) {
	labelled := m.after(at(i), m.choice.label)
	start := i
	if m.choice.omitsNoun && (m.isUndated(i) || !l.has(runtime.TypeDate)) { // "The 2."
		start = max(i, furthest(m.after(at(i), m.choice.article)))
	}
	for n, cardinal := range m.choice.cardinals {
		if end := furthest(m.after(labelled, cardinal)); end > 0 {
			picks = append(picks, pick{span: span{i, end}, options: l.place(n), isMarked: true})
		}
		number := span{start, start + 1}
		p := pick{span: span{i, number.end}, options: l.place(n)}
		isAlone := m.matches(number, cardinal) && m.saysOnly([]pick{p})
		if !isAlone || l.count == 0 {
			continue
		}
		same, isValue := m.asValue(l, m.textOf(number), n+1)
		switch {
		case same != nil && l.isCandidates && len(same) > 1:
			p.options = nil
		case same != nil:
			p.options = union(p.options, same)
		case p.options == nil:
			continue
		case isValue:
			p.options = nil
		}
		picks = append(picks, p)
	}
	return picks
}

// asValue returns the options that a number names by their value, and whether it could be such a value at all.
func (m *message) asValue(l listing, text string, number int) (options []int, isValue bool) {
	for _, c := range l.columns {
		isValue = isValue || c.slot.Type.Ordered() && c.slot.Type != runtime.TypeDate
	}
	return l.where(func(c column, v runtime.Value) bool {
		switch c.slot.Type {
		case runtime.TypeDate:
			return dateOf(c, v).Day() == number
		case runtime.TypeTime:
			clock := clockOf(v)
			return clock.Hour()%12 == number%12 && clock.Minute() == 0 && (number <= 12 || clock.Hour() == number)
		default:
			read := c.slot.Read(text, m.Options)
			return read.Err == nil && read.Value == v || v.Text() == strconv.Itoa(number)
		}
	}), isValue
}

// byOrder reads "the earlier one" and "the cheapest".
func (m *message) byOrder(l listing, i int) (picks []pick) {
	for _, e := range m.choice.extremes {
		p, ok := m.phrase(i, e.pattern)
		hasArticle := m.after(at(i), m.choice.article) != 0
		if !ok || !hasArticle && !p.isMarked && !l.isCandidates || !slices.ContainsFunc(e.types, l.has) && !p.isMarked {
			continue // A bare "later" may ask for something later than all of an offer.
		}
		p.options, p.mayGoOn = l.extremes(e), hasArticle
		picks = append(picks, p)
	}
	return picks
}

func (l listing) extremes(e extreme) (options []int) {
	var columns []column
	for _, t := range e.types {
		for _, c := range l.columns {
			if c.slot.Type == t && len(c.values) == l.count {
				columns = append(columns, c)
			}
		}
	}
	isDateAndTime := len(columns) == 2 && columns[0].slot.Type == runtime.TypeDate && columns[1].slot.Type == runtime.TypeTime
	if len(columns) != 1 && !isDateAndTime {
		return nil
	}
	options = l.all()
	for _, c := range columns {
		rivals := slices.Clone(options)
		options = slices.DeleteFunc(options, func(i int) bool {
			return slices.ContainsFunc(rivals, func(j int) bool { return c.values[j].Compare(c.values[i])*e.sign > 0 })
		})
	}
	return options
}

// byMoment reads "in the evening", "March", "the Friday one" and "next week".
func (m *message) byMoment(l listing, i int) (picks []pick) {
	add := func(ends patterns.Places, of runtime.Type, passes func(column, runtime.Value) bool) {
		if ends == 0 || !l.has(of) {
			return
		}
		marked := m.after(ends, m.choice.noun)
		p := pick{span: span{i, furthest(ends | marked)}, isMarked: marked != 0, isPartial: true, mayGoOn: l.isCandidates}
		p.options = l.where(func(c column, v runtime.Value) bool { return c.slot.Type == of && passes(c, v) })
		if p.options != nil || l.count == 0 {
			picks = append(picks, p)
		}
	}
	for n, part := range m.language.Repair.Choice.DayParts {
		add(m.after(at(i), m.choice.dayParts[n]), runtime.TypeTime, func(_ column, v runtime.Value) bool {
			const day = 24
			return (clockOf(v).Hour()-part.From+day)%day < (part.To-part.From+day)%day
		})
	}
	dated := m.after(at(i), m.choice.dated)
	for n, month := range m.choice.months {
		add(m.after(dated, month), runtime.TypeDate, func(c column, v runtime.Value) bool { return int(dateOf(c, v).Month()) == n+1 })
	}
	for n, day := range m.choice.weekdays {
		add(m.after(dated, day), runtime.TypeDate, func(c column, v runtime.Value) bool { return int(dateOf(c, v).Weekday()) == n })
	}
	if !l.isCandidates {
		return picks
	}
	isWeekFromOther := func(days int) func(column, runtime.Value) bool {
		return func(c column, v runtime.Value) bool {
			other := dateOf(c, v).AddDate(0, 0, days)
			return slices.ContainsFunc(c.values, func(w runtime.Value) bool { return dateOf(c, w).Equal(other) })
		}
	}
	const week = 7
	add(m.after(at(i), m.choice.thisWeek), runtime.TypeDate, isWeekFromOther(week))
	add(m.after(at(i), m.choice.nextWeek), runtime.TypeDate, isWeekFromOther(-week))
	return picks
}

// These find the first end of a range too, in canonical text.
var (
	firstDate = regexp.MustCompile(`\d{4}-\d\d-\d\d`)
	firstTime = regexp.MustCompile(`\d\d:\d\d`)
)

func dateOf(c column, v runtime.Value) (date time.Time) {
	if c.slot.Type == runtime.TypeDate {
		date, _ = time.Parse(time.DateOnly, firstDate.FindString(v.Text()))
	}
	return date
}

func clockOf(v runtime.Value) normalizers.Time {
	clock, _ := normalizers.Times.Decode(firstTime.FindString(v.Text()))
	return clock
}

// byName reads a name or a part of one: "the Swan" for "Swan Inn".
func (m *message) byName(l listing, i int) (picks []pick) {
	start := max(i, furthest(m.after(at(i), m.choice.article)))
	for end := start + 1; end <= len(m.words); end++ {
		said := m.words[start:end]
		named := func(isWhole bool) []int {
			return l.where(func(c column, v runtime.Value) bool {
				isNamed := c.slot.Type == runtime.TypeText || c.slot.Type == runtime.TypeEnum
				return isNamed && !c.slot.IsList() && m.names(said, c.slot, v.Text(), isWhole)
			})
		}
		options := named(false)
		if options == nil {
			break
		}
		exact := named(true)
		tellsReadings := l.isCandidates && len(options) == 1 && !said[0].Is(words.Filler)
		isTelling := tellsReadings || slices.ContainsFunc(said, func(w words.Word) bool { return !w.Is(words.Everyday | words.Digits) })
		if exact == nil && (!isTelling || m.isOtherValue(l, said)) {
			continue
		}
		if exact != nil {
			options = exact
		}
		last := max(end, furthest(m.after(at(end), m.choice.noun)))
		picks = append(picks, pick{span: span{i, last}, options: options, isMarked: last > end, mayGoOn: true})
	}
	return picks
}

// names reports whether some words are a part of a value, or of what it is called in the user's language.
func (m *message) names(said []words.Word, slot *runtime.Slot, value string, isWhole bool) bool {
	isNamed := func(name string) bool { return m.isPartOf(said, name, isWhole) }
	return isNamed(value) || slices.ContainsFunc(slot.Languages[m.language.Code].Values, func(term normalizers.Term) bool {
		return term.Name == value && slices.ContainsFunc(term.Synonyms, isNamed)
	})
}

// isPartOf reports whether a name has some words in a row, or is just those but for an article.
func (m *message) isPartOf(said []words.Word, name string, isWhole bool) bool {
	ws := m.language.Lexicon().Split(nil, name)
	isSame := func(a, b words.Word) bool { return a.Text == b.Text }
	for i := 0; i+len(said) <= len(ws); i++ {
		isAll := i+len(said) == len(ws) && (i == 0 || i == 1 && ws[0].Is(words.Definite))
		if (isAll || !isWhole) && slices.EqualFunc(said, ws[i:i+len(said)], isSame) {
			return true
		}
	}
	return false
}

// isOtherValue reports whether the words are the whole name of a value that the schema knows.
func (m *message) isOtherValue(l listing, said []words.Word) bool {
	return slices.ContainsFunc(l.columns[0].slot.Service().Slots, func(s *runtime.Slot) bool {
		return slices.ContainsFunc(s.Values, func(term normalizers.Term) bool { return m.names(said, s, term.Name, true) })
	})
}
