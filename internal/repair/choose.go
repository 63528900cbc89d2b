package repair

import (
	"slices"

	"github.com/dstgen/dstgen/internal/lang/patterns"
	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/runtime"
)

// A listing is what the user may pick from. An option is a row, with a value in each column.
type listing struct {
	columns      []column
	count        int  // of the options
	isCandidates bool // They are the readings of the user's own words, and no offer.
}

type column struct {
	slot   *runtime.Slot
	values []runtime.Value
}

func (l listing) has(t runtime.Type) bool {
	return slices.ContainsFunc(l.columns, func(c column) bool { return c.slot.Type == t })
}

func (m *message) listOf(slot *runtime.Slot) listing {
	values := slices.Collect(m.State.Choices(slot))
	var offered []runtime.Value
	for act := range m.State.StandingOffer() {
		if v, ok := act.Value(); ok && act.Slot() == slot {
			offered = append(offered, v)
		}
	}
	return listing{[]column{{slot, values}}, len(values), !slices.Equal(values, offered)}
}

// listed returns the candidates of the slot that was asked for, or else the first candidates, or else the offer.
func (m *message) listed() (offer listing) {
	for _, slots := range [][]*runtime.Slot{m.pending(runtime.SystemAsk), m.State.Schema().Slots()} {
		for _, slot := range slots {
			if !HasChoices(m.State, slot) {
				continue
			}
			l := m.listOf(slot)
			switch {
			case l.isCandidates:
				return l
			case !slices.ContainsFunc(offer.columns, func(c column) bool { return c.slot == slot }):
				offer.columns, offer.count = append(offer.columns, l.columns...), max(offer.count, l.count)
			}
		}
	}
	return offer
}

// readChoice reads which option the user takes. Words that point to none, or to several, make the bot ask again.
func (m *message) readChoice(l listing) bool {
	if l.count == 0 {
		return m.readChoiceOfNothing()
	}
	for _, c := range l.columns {
		m.reading.Slots = append(m.reading.Slots, c.slot)
	}
	if m.choice.omitsNoun {
		m.markSlot(0, m.nameSlot(l.columns[0].slot))
	}
	switch rules := &m.choice; {
	case m.matches(m.whole(), rules.lead, rules.none, rules.tail):
		m.add(m.State.Schema().No(m.Confidence))
		return true
	case m.matches(m.whole(), rules.lead, rules.any, rules.tail) && !m.asksOther(l):
		m.add(m.askWhich(l))
		return true
	}
	picks := m.findPicks(l)
	if len(picks) == 0 {
		m.reading.Slots = nil
		return false
	}
	m.add(m.settle(l, picks))
	if !m.saysOnly(picks) {
		var used []span
		for _, p := range picks {
			used = append(used, p.span)
		}
		m.leave(used)
	}
	return true
}

// readChoiceOfNothing keeps "the second one" from being a value when the bot has listed one option, or none.
func (m *message) readChoiceOfNothing() bool {
	if m.hasRecords() || len(m.pending(runtime.SystemConfirm))+len(m.pending(runtime.SystemConfirmIntent)) > 0 {
		return false
	}
	rules := &m.choice
	starts := m.after(at(0), rules.lead, rules.optionalArticle)
	var nounless patterns.Places
	if rules.omitsNoun && m.awaitsName() {
		nounless = m.after(at(0), rules.lead, rules.article)
	}
	for i, ordinal := range rules.ordinals {
		ends := m.after(starts, ordinal, rules.noun) | m.after(nounless, ordinal)
		if m.after(ends, rules.tail)&at(len(m.words)) != 0 {
			m.add(m.State.Schema().Choose(i+1, m.Confidence))
			return true
		}
	}
	return false
}

// awaitsName reports whether the bot has asked for free text or offered some, so that "the first" is no date or number.
func (m *message) awaitsName() bool {
	slots := m.pending(runtime.SystemAsk)
	if len(slots) == 0 {
		slots = m.pending(runtime.SystemOffer)
	}
	isName := func(s *runtime.Slot) bool { return s.Type == runtime.TypeText }
	isDate := func(s *runtime.Slot) bool { return s.Type == runtime.TypeDate }
	return slices.ContainsFunc(slots, isName) && !slices.ContainsFunc(slots, isDate)
}

// asksOther reports whether the bot has gone on to ask about a slot that isn't listed.
func (m *message) asksOther(l listing) bool {
	asked := m.pending(runtime.SystemAsk)
	isListed := func(c column) bool { return slices.Contains(asked, c.slot) }
	return m.about == nil && len(asked) > 0 && !slices.ContainsFunc(l.columns, isListed)
}

// findPicks returns the phrases that point to options.
func (m *message) findPicks(l listing) (picks []pick) {
	for i := 0; i < len(m.words); i++ {
		p := m.pickAt(l, i)
		if p.end <= i {
			continue
		}
		p = m.withRole(p, picks)
		switch {
		case !p.isMarked && (p.role == mentioned && !m.isAlternative(p) || m.asksOther(l) && !l.isCandidates):
		case !p.isMarked && !p.endsClause && !p.mayGoOn:
		case m.hasRecords() && (p.role == mentioned || m.asksOther(l)):
		case p.isPartial && m.hasValueBeside(l, p.span):
			return nil
		default:
			picks = append(picks, p)
			i = p.end - 1
		}
	}
	return picks
}

// isAlternative reads "the first or the second".
func (m *message) isAlternative(p pick) bool {
	isOr := func(i int) bool { return i >= 0 && i < len(m.words) && m.words[i].Has(words.Or) }
	return p.mayGoOn && !p.isPartial && (isOr(p.start-1) || isOr(p.end))
}

// withRole says what the words around a pick make of it. Those of the earlier picks say nothing of it.
func (m *message) withRole(p pick, earlier []pick) pick {
	rules := &m.choice
	if p, ok := m.withRefusalAfter(p); ok {
		return p
	}
	isLinked := false
	for end := range each(m.after(at(p.end), rules.tail)) {
		p.endsClause = p.endsClause || m.isBreak(end)
		isLinked = isLinked || m.after(at(end), rules.link) != 0
	}
	for start := 0; start <= p.start; start++ {
		isFree := len(earlier) == 0 || start >= earlier[len(earlier)-1].end
		switch before := (span{start, p.start}); {
		case isFree && m.matches(before, rules.refusal) && !m.matches(before, rules.lead):
			p.role, p.start = refused, start
			p.mayBeTaken = before.end-before.start == 1 && m.words[start].Has(words.BareNo)
			return p
		case !m.isBreak(start), !p.endsClause && !isLinked && m.after(at(p.end), rules.refusal) == 0:
		case m.matches(before, rules.lead), m.matches(before, rules.lead, rules.order):
			p.role = taken
		}
	}
	if m.after(at(p.end), rules.refusal) != 0 {
		p.endsClause = true // "The second not the first."
	}
	if words.IsNegated(m.words, p.start) && !m.words[max(p.start-1, 0)].Has(words.BareNo) {
		p.role = mentioned
	}
	return p
}

// withRefusalAfter reads "the first not", and reports whether such a refusal follows a pick.
func (m *message) withRefusalAfter(p pick) (pick, bool) {
	if m.choice.refusalAfter == nil {
		return p, false
	}
	ends := m.after(at(p.end), m.choice.refusalAfter)
	end := furthest(ends)
	switch {
	case ends == 0, m.isBreak(p.end) && !m.isBreak(end): // "The second, not the first."
		return p, false
	case m.isBreak(p.end), !m.isBreak(end): // "The second, no?" and "the second not the first" could mean either.
		p.role, p.isMarked = mentioned, true
	default:
		p.role, p.end, p.endsClause = refused, end, true
	}
	return p, true
}

// hasValueBeside tells "7, in the evening" from "in the evening".
func (m *message) hasValueBeside(l listing, s span) bool {
	rest := m.text[:m.words[s.start].Start] + m.text[m.words[s.end-1].End:]
	for _, c := range l.columns {
		for range c.slot.Find(rest, m.Options) {
			return true
		}
		isTime := c.slot.Type == runtime.TypeTime
		if isTime && s.start > 0 && m.words[s.start-1].Is(words.Digits) {
			return true
		}
		for _, cardinal := range m.choice.cardinals {
			if isTime && s.start > 0 && m.matches(span{s.start - 1, s.start}, cardinal) {
				return true
			}
		}
	}
	return false
}

// saysOnly reports whether the words around the picks add nothing.
func (m *message) saysOnly(picks []pick) bool {
	start := 0
	for _, p := range picks {
		if !m.matches(span{start, p.start}, m.choice.tail, m.choice.lead) {
			return false
		}
		start = p.end
	}
	return m.matches(span{start, len(m.words)}, m.choice.tail)
}

// settle returns the hypothesis for the one option that the picks leave.
func (m *message) settle(l listing, picks []pick) runtime.Hypothesis {
	var options []int
	hasTaken := false
	for _, p := range picks {
		switch {
		case p.role == mentioned:
			return m.askWhich(l)
		case p.role == taken && !hasTaken:
			options, hasTaken = p.options, true
		case p.role == taken:
			options = slices.DeleteFunc(options, func(i int) bool { return !slices.Contains(p.options, i) })
		}
	}
	for _, p := range picks {
		if p.role != refused {
			continue
		}
		if !hasTaken && l.isCandidates && len(p.options) == 1 && !p.mayBeTaken { // One of the readings was meant, so it is another.
			options, hasTaken = l.all(), true
		}
		options = slices.DeleteFunc(options, func(i int) bool { return slices.Contains(p.options, i) })
	}
	if len(options) != 1 {
		return m.askWhich(l)
	}
	if c := l.columns[0]; l.isCandidates || m.about != nil {
		return c.slot.Inform(c.values[options[0]], m.Confidence)
	}
	if l.count == runtime.MaxChoices && options[0] == l.count-1 && picks[0].isFromEnd { // The offer may have been cut short.
		return m.askWhich(l)
	}
	if picks[0].isFromEnd && len(picks) == 1 {
		return m.State.Schema().Choose(options[0]-l.count, m.Confidence)
	}
	return m.State.Schema().Choose(options[0]+1, m.Confidence)
}

// askWhich chooses a number that no list has, so that the options stand and the bot asks again.
func (m *message) askWhich(l listing) runtime.Hypothesis {
	if c := l.columns[0]; l.isCandidates {
		return c.slot.Unclear()
	}
	return m.State.Schema().Choose(runtime.MaxChoices+1, m.Confidence)
}

// mayChoose reports whether the whole message could pick among values of a slot.
func (m *message) mayChoose(slot *runtime.Slot) bool {
	rules := &m.choice
	if m.matches(m.whole(), rules.lead, rules.none, rules.tail) || m.matches(m.whole(), rules.lead, rules.any, rules.tail) {
		return true
	}
	l := listing{columns: []column{{slot: slot}}, isCandidates: true}
	if slot.Type == runtime.TypeEnum {
		for _, term := range slot.Values {
			if v, err := slot.Decode(term.Name); err == nil {
				l.columns[0].values = append(l.columns[0].values, v)
			}
		}
	}
	var picks []pick
	for i := 0; i < len(m.words); i++ {
		if p := m.pickAt(l, i); p.end > i {
			picks, i = append(picks, m.withRole(p, picks)), p.end-1
		}
	}
	return picks != nil && m.saysOnly(picks)
}
