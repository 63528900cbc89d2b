package repair

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/dstgen/dstgen/internal/lang"
	"github.com/dstgen/dstgen/internal/lang/patterns"
	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/internal/text/spelling"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

const (
	anywhere      = ^patterns.Places(0)
	longestAmount = 7 // words
)

type changeRules struct {
	lead, tail, uneven, signs patterns.Pattern
	frames                    []frame
	measures                  [][]string
}

type frame struct {
	lang.Frame
	before, after patterns.Pattern
}

func newChangeRules(c *patterns.Compiler, w *lang.ChangeWords, singular func(string) string) changeRules {
	rules := changeRules{lead: c.Compile(w.Lead), tail: c.Compile(w.Tail), uneven: c.Compile(w.Uneven), signs: c.Compile(w.Signs)}
	for _, f := range w.Frames {
		rules.frames = append(rules.frames, frame{f, c.Compile(f.Before), c.Compile(f.After)})
	}
	for _, group := range w.Measures {
		group = c.FoldAll(group)
		for i := range group {
			group[i] = singular(group[i])
		}
		rules.measures = append(rules.measures, group)
	}
	return rules
}

// A change is one way to read a part of a message as an adjustment.
type change struct {
	slot    *runtime.Slot
	amount  string // It is canonical text with its sign, or empty if the words leave either open.
	isNamed bool
	isShift bool
}

// readChanges reads the clauses that move one of some slots by an amount.
func (m *message) readChanges(slots []*runtime.Slot) bool {
	if !m.mayChange() {
		return false
	}
	asked, focus := m.pending(runtime.SystemAsk), m.State.Focus()
	slots = slices.DeleteFunc(slices.Clone(slots), func(s *runtime.Slot) bool {
		isExpected := s == m.about || slices.Contains(asked, s)
		return !s.CanAdjust() || !isExpected && (!isInput(s) || s.Service() != focus && !m.State.Slot(s).IsSet())
	})
	used := m.readParts(func(s span) bool {
		c, ok := m.likeliest(m.changesIn(s, slots))
		if ok {
			m.adjust(c)
		}
		return ok
	})
	if used != nil {
		m.leave(used)
	}
	return used != nil
}

// mayChange is a quick test that spares most messages the work of naming slots.
func (m *message) mayChange() bool {
	m.markSlot(anywhere, anywhere)
	return m.after(at(len(m.words))-1, m.change.signs) != 0
}

// fitsAnyFrame is a closer test, for one span. It lets any word stand for a slot's.
func (m *message) fitsAnyFrame(s span) bool {
	m.markSlot(anywhere, anywhere)
	starts := m.after(at(s.start), m.change.lead)
	return slices.ContainsFunc(m.change.frames, func(f frame) bool {
		ends := m.after(starts, f.before)
		if f.Amount == "" {
			var afterAmount patterns.Places
			for first := range each(ends) {
				afterAmount |= (at(longestAmount) - 1) << (first + 1)
			}
			ends = m.after(afterAmount, f.after)
		}
		return m.after(ends, m.change.tail)&at(s.end) != 0
	})
}

func isLength(slot *runtime.Slot) bool { return slot.Type == runtime.TypeDuration }

func isInput(slot *runtime.Slot) bool {
	intents := slot.Service().Intents
	return len(intents) == 0 || slices.ContainsFunc(intents, func(in *runtime.Intent) bool { return slices.Contains(in.Slots(), slot) })
}

func (m *message) adjust(c change) {
	isRepeat := slices.Contains(m.reading.Slots, c.slot) // "Two more, no, three more."
	m.reading.Hypotheses = slices.DeleteFunc(m.reading.Hypotheses, func(h runtime.Hypothesis) bool { return h.Slot() == c.slot })
	m.reading.Slots = append(m.reading.Slots, c.slot)
	h := c.slot.Unclear()
	if c.amount != "" && !isRepeat {
		h, _ = c.slot.AdjustText(c.amount, m.Options, m.Confidence) // With an error, the slot is unclear.
	}
	m.add(h)
}

// changesIn returns a change for each slot that a span could move.
func (m *message) changesIn(s span, slots []*runtime.Slot) (changes []change) {
	if !m.fitsAnyFrame(s) {
		return nil
	}
	for _, slot := range slots {
		named := m.nameSlot(slot)
		starts := m.after(at(s.start), m.change.lead)
		for _, f := range m.change.frames {
			if c, ok := m.changeBy(f, slot, starts, s.end); ok {
				c.isNamed = named&(at(s.end)-at(s.start)) != 0
				changes = append(changes, c)
				break
			}
		}
	}
	return changes
}

// changeBy reads the words from one of some starts up to an end as a frame and its amount.
func (m *message) changeBy(f frame, slot *runtime.Slot, starts patterns.Places, end int) (change, bool) {
	for first := range each(m.after(starts, f.before)) {
		if f.Amount != "" && m.matches(span{first, end}, m.change.tail) {
			return m.changeOf(f, slot, f.Amount, span{furthest(starts & (at(first) - 1)), first})
		}
		for last := first + 1; f.Amount == "" && last <= min(end, first+longestAmount); last++ {
			frameEnds := m.after(at(last), f.after)
			if m.after(frameEnds, m.change.tail)&at(end) == 0 {
				continue
			}
			isUneven := m.after(at(last)-at(first), m.change.uneven) != 0
			if isUneven && f.Moves == lang.Moments && slot.Type == runtime.TypeDate {
				return change{slot: slot, isShift: true}, true
			}
			if c, ok := m.changeOf(f, slot, m.amountText(span{first, last}), span{last, min(end, furthest(frameEnds))}); ok && !isUneven {
				return c, true
			}
		}
	}
	return change{}, false
}

// amountText returns an amount's words with the currency's symbol, if there is one.
func (m *message) amountText(s span) string {
	start := m.words[s.start].Start
	before := m.text[:start]
	if s.start > 0 {
		before = m.text[m.words[s.start-1].End:start]
	}
	amount := strings.TrimLeft(before, " ,.;!?¡¿") + m.textOf(s)
	if symbol, _ := utf8.DecodeRuneInString(strings.TrimLeft(m.text[m.words[s.end-1].End:], " \u00a0")); unicode.Is(unicode.Sc, symbol) {
		return amount + " " + string(symbol)
	}
	return amount
}

// changeOf reads an amount for a slot. The frame's words may have its unit.
func (m *message) changeOf(f frame, slot *runtime.Slot, amount string, frameWords span) (change, bool) {
	unit := ""
	for i := frameWords.start; i < frameWords.end; i++ {
		if m.tokens.Get(unitToken)&at(i) != 0 {
			unit = m.words[i].Text
		}
	}
	text, ok := m.canonicalAmount(f.Moves, slot, amount, unit)
	c := change{slot: slot, isShift: f.Moves == lang.Moments}
	switch {
	case !ok || strings.HasPrefix(text, "-"):
		return c, false
	case f.Sign > 0:
		c.amount = text
	case f.Sign < 0:
		c.amount = "-" + text
	}
	return c, true
}

func (m *message) canonicalAmount(moves lang.Movable, slot *runtime.Slot, amount, unit string) (string, bool) {
	const day = 24 * 60 * 60
	withUnit := strings.TrimSpace(amount + " " + unit)
	number, numberErr := normalizers.Numbers.Parse(amount, m.Options)
	isBare := numberErr == nil && unit == ""
	switch slot.Type {
	case runtime.TypeDate, runtime.TypeTime:
		length, err := normalizers.Durations.Parse(amount, m.plainOptions())
		seconds := length.Seconds()
		fits := moves == lang.Moments && err == nil && !isBare && seconds > 0
		if slot.Type == runtime.TypeDate {
			return strconv.FormatInt(seconds/day, 10), fits && seconds%day == 0
		}
		return length.String(), fits && seconds < day
	case runtime.TypeDuration:
		options := m.plainOptions()
		options.Unit = slot.Options.Unit
		length, err := normalizers.Durations.Parse(withUnit, options)
		return length.String(), moves&lang.Lengths != 0 && err == nil && (!isBare || m.about == slot && slot.Options.Unit.Seconds() > 0)
	case runtime.TypeMoney:
		options := m.Options
		if slot.Currency != "" {
			options.Currency = slot.Currency
		}
		sum, err := normalizers.Amounts.Parse(withUnit, options)
		return sum.String(), moves&lang.Prices != 0 && err == nil
	default:
		fits := moves&lang.Numbers != 0 || moves&lang.Sizes != 0 && unit != ""
		return strconv.FormatFloat(number, 'f', -1, 64), fits && numberErr == nil
	}
}

// likeliest returns the change of the slot that is named, asked for or read back, or the only one with a value.
// If several are as likely, it has no amount.
func (m *message) likeliest(changes []change) (change, bool) {
	asked, readBack := m.pending(runtime.SystemAsk), m.pending(runtime.SystemConfirm)
	narrow := func(isLikelier func(change) bool) {
		if slices.ContainsFunc(changes, isLikelier) {
			changes = slices.DeleteFunc(changes, func(c change) bool { return !isLikelier(c) })
		}
	}
	changes = slices.DeleteFunc(changes, func(c change) bool {
		isElsewhere := m.about == nil && c.slot.Service() != m.State.Focus() && !slices.Contains(asked, c.slot)
		return !c.isNamed && (isElsewhere || !c.isShift && m.hasRecords())
	})
	narrow(func(c change) bool { return c.isNamed })
	if !slices.ContainsFunc(changes, func(c change) bool { return c.isNamed }) && slices.ContainsFunc(asked, isLength) {
		changes = slices.DeleteFunc(changes, func(c change) bool { return c.isShift }) // "How long before?" "An hour earlier."
	}
	narrow(func(c change) bool { return slices.Contains(asked, c.slot) })
	narrow(func(c change) bool { return slices.Contains(readBack, c.slot) })
	narrow(func(c change) bool { return m.hasBase(c.slot) })
	narrow(func(c change) bool { return c.slot.Service() == m.State.Focus() })
	narrow(func(c change) bool { return m.State.Slot(c.slot).IsSet() })
	if len(changes) == 0 {
		return change{}, false
	}
	c := changes[0]
	followsOther := c.slot.Type == runtime.TypeDate && c.slot.Earlier() != nil // "A week later" may count from that one.
	if !m.hasBase(c.slot) {
		return change{slot: c.slot}, m.about != nil && !followsOther || c.isShift && c.slot.Type == runtime.TypeTime
	}
	if len(changes) > 1 || followsOther && slices.Contains(asked, c.slot) {
		c.amount = ""
	}
	return c, true
}

// hasBase reports whether a slot has a value to count from.
func (m *message) hasBase(slot *runtime.Slot) bool {
	if m.State.Slot(slot).IsSet() || slices.Contains(m.pending(runtime.SystemConfirm), slot) {
		return true
	}
	for act := range m.State.StandingOffer() {
		if act.Slot() == slot {
			return true
		}
	}
	if in := m.State.Intent(slot.Service()); in != nil {
		_, hasDefault := in.Default(slot)
		return hasDefault
	}
	return false
}

// These are the tokens of a [lang.Frame] that depend on the slot.
const (
	unitToken  = "$unit"
	thingToken = "$thing"
)

func (m *message) markSlot(units, things patterns.Places) {
	m.tokens.Set(unitToken, units)
	m.tokens.Set(thingToken, things)
}

// nameSlot marks the words that speak of a slot, and returns those that name it.
func (m *message) nameSlot(slot *runtime.Slot) (named patterns.Places) {
	singular := m.language.Schemas.Singular
	tag := m.language.Tag()
	said, serviceSaid := slot.In(tag), slot.Service().In(tag)
	var own, related []string
	for _, w := range m.wordsOf(said.Name, said.Cues) {
		own = append(own, singular(w))
	}
	for _, w := range m.wordsOf(said.Description, nil) {
		related = append(related, singular(w))
		if singular(w) != w { // It counts the "packs" of "the number of packs".
			own = append(own, singular(w))
		}
	}
	service := m.wordsOf(serviceSaid.Name, serviceSaid.Cues)
	for _, in := range slot.Service().Intents {
		intentSaid := in.In(tag)
		related = append(related, m.wordsOf(intentSaid.Name, intentSaid.Cues)...)
	}
	var units, things patterns.Places
	for i := range m.words {
		w := singular(m.respell(&m.words[i]))
		isOwn := slices.Contains(own, w) || m.measures(w, own)
		isUnit := m.isUnitOf(slot, &m.words[i])
		if isOwn || slices.ContainsFunc(service, func(s string) bool { return singular(s) == w }) {
			named |= at(i)
		}
		if isOwn && slot.Type != runtime.TypeDate && slot.Type != runtime.TypeTime || isUnit {
			units |= at(i)
		}
		if named&at(i) != 0 || slices.Contains(related, w) || m.words[i].Is(words.Transact) {
			things |= at(i)
		}
		if isUnit || slot.Type == runtime.TypeDate && m.isDurationUnit(&m.words[i]) {
			named &^= at(i) // The "day" of "a day later" names no slot.
		}
	}
	m.markSlot(units, things)
	return named
}

// wordsOf returns the words of a name and its cues, but for those that only link others.
func (m *message) wordsOf(name string, cues []string) (found []string) {
	text := strings.Join(append(spelling.Words(name), cues...), " ")
	for _, w := range m.language.Lexicon().Split(nil, text) {
		if !w.Is(words.Definite|words.Filler|words.Toward|words.And|words.Subject|words.Auxiliary) && !w.Has(words.Comparative) {
			found = append(found, w.Text)
		}
	}
	return found
}

func (m *message) measures(word string, slotWords []string) bool {
	return slices.ContainsFunc(m.change.measures, func(group []string) bool {
		return group[0] == word && slices.ContainsFunc(group, func(w string) bool { return slices.Contains(slotWords, w) })
	})
}

func (m *message) isUnitOf(slot *runtime.Slot, w *words.Word) bool {
	if slot.Type == runtime.TypeMoney {
		sum, err := normalizers.Amounts.Parse("1 "+w.Text, m.plainOptions())
		return err == nil && sum.Currency() != ""
	}
	return slot.Type == runtime.TypeDuration && m.isDurationUnit(w)
}

func (m *message) isDurationUnit(w *words.Word) bool {
	length, err := normalizers.Durations.Parse("2 "+w.Text, m.plainOptions())
	return err == nil && length.Seconds() > 2 && !w.Is(words.Digits)
}
