package lexical

import (
	"slices"

	"github.com/dstgen/dstgen/internal/lang/words"
)

// A group is the part of an order that is about one record: "two large pizzas with ham".
type group struct {
	span  // of the words that open it
	wish  // at its start
	head  head
	lists []*slot // Its record is in one of these. It is nil until something narrows them.
	items []int   // These are the pieces that give or deny its values.

	number     int   // how many are wanted
	quantityAt span  // where "make it two" says so
	ordinal    int   // of "the second one"
	described  []int // the pieces of "the large one"
	hasNoun    bool
	isPlural   bool
	isEvery    bool // "both"
	isAdded    bool // "another", "and a"
	isOne      bool // "a large one"
	isClosed   bool // It has had its items, as in "olives on the first one".
	isShare    bool // "one with ham", "the other with olives"
	isUnclear  bool
}

// A head says how a group points to its record.
type head uint8

const (
	noHead  head = iota // "no olives"
	newHead             // "a large one"
	oldHead             // "the large one"
)

// A phrase is the values and the noun that stand together: "large ham pizza".
type phrase struct {
	end       int // the index of the piece after it
	lists     []*slot
	values    []int
	hasNoun   bool
	isNamed   bool // Its noun is a list's, and not just "one".
	hasSingle bool
}

func (ph *phrase) isEmpty() bool { return !ph.hasNoun && len(ph.values) == 0 }

// listsOf returns the lists that a piece is a value or the noun of.
func (p *piece) listsOf() []*slot {
	lists := slices.Clone(p.nouns)
	for _, v := range p.values {
		if !slices.Contains(lists, v.slot.list) {
			lists = append(lists, v.slot.list)
		}
	}
	return lists
}

// narrow returns the lists that are in both sets, and whether there are any. Nil stands for all lists.
func narrow(a, b []*slot) (both []*slot, ok bool) {
	if a == nil || b == nil {
		return slices.Concat(a, b), true
	}
	both = filter(a, func(list *slot) bool { return slices.Contains(b, list) })
	return both, both != nil
}

// phraseAt reads the phrase that starts at a piece. It may cross an "and" on its way to a noun: "ham and olive pizza".
func (t *turn) phraseAt(start int, mayCross bool) phrase {
	const mostUnknown = 2 // words in a row
	ph, beforeAnd := phrase{end: start}, (*phrase)(nil)
	for i := start; i < len(t.pieces) && i-ph.end <= mostUnknown; i++ {
		p := &t.pieces[i]
		if p.is(words.Joining) || i > start && t.opensClause(i) {
			if !mayCross || t.is(p.start, words.Opening) {
				break
			}
			if beforeAnd == nil {
				beforeAnd = new(ph)
			}
		}
		lists, fits := narrow(ph.lists, p.listsOf())
		switch {
		case !fits, p.isSingle() && beforeAnd != nil && t.isParted(i) && t.piece(i-1).is(words.Joining):
		case p.isKind() && p.isSingle() && t.hasKind(ph.values), t.describesNextKind(i) && t.hasKind(ph.values):
		case t.countsNext(i) && !t.isDefinite(start):
		case len(p.values) > 0:
			ph.end, ph.lists, ph.values = i+1, lists, append(ph.values, i)
			ph.hasSingle = ph.hasSingle || p.isSingle()
			continue
		case len(p.nouns) > 0, p.is(words.One) && !t.isParted(i):
			ph.end, ph.lists, ph.hasNoun, ph.isNamed = i+1, lists, true, len(p.nouns) > 0
			t.addAdjectives(&ph)
			return ph
		case p.is(words.Within | words.Container | words.Joining), t.isUnknownPiece(i) && beforeAnd == nil, len(p.leads) > 0:
			continue
		}
		break
	}
	if beforeAnd != nil {
		return *beforeAnd
	}
	return ph
}

// addAdjectives extends a phrase to the values that follow its noun: "la pizza grande de jamón".
func (t *turn) addAdjectives(ph *phrase) {
	for i := ph.end; t.language.Words.AdjectivesAfter && !t.opensClause(i); i++ {
		p := t.piece(i)
		lists, fits := narrow(ph.lists, p.listsOf())
		switch {
		case p.is(words.Within):
		case fits && len(p.values) > 0 && p.denial == nil:
			ph.end, ph.lists, ph.values = i+1, lists, append(ph.values, i)
			ph.hasSingle = ph.hasSingle || p.isSingle()
		default:
			return
		}
	}
}

// findGroups divides an order among its records.
func (t *turn) findGroups() {
	t.groups = append(t.groups, &group{})
	for i := 0; i < len(t.pieces); i++ {
		if t.pieces[i].isAsked {
			continue
		}
		if end := t.openOldGroup(i); end > i {
			i = end - 1
			continue
		}
		i = t.openNewGroup(i)
		t.extendGroup(i)
	}
}

func (t *turn) lastGroup() *group { return t.groups[len(t.groups)-1] }

func (g *group) isEmpty() bool { return g.head == noHead && len(g.items) == 0 && g.number == 0 }

// extendGroup adds a piece to the group that it belongs to.
func (t *turn) extendGroup(i int) {
	p, g := t.piece(i), t.lastGroup()
	namesField := slices.ContainsFunc(p.names, func(s *slot) bool { return s.list != nil && s.IsList() })
	emptiesField := namesField && t.isEmptiedAt(i)
	if len(p.values)+len(p.nouns) == 0 && !emptiesField {
		return
	}
	isApart := t.isParted(t.skipBack(i)+1) || p.denial != nil
	if _, fits := narrow(g.lists, p.listsOf()); !fits || g.isClosed && isApart {
		g = &group{span: p.span}
		t.groups = append(t.groups, g)
	}
	g.lists, _ = narrow(g.lists, p.listsOf())
	if g.size() == 0 {
		g.span = p.span
	}
	if len(p.values) > 0 || emptiesField {
		g.items = append(g.items, i)
	} else {
		g.hasNoun, g.isPlural = true, t.isPlural(p)
		t.take(p.span)
	}
}

func (t *turn) isPlural(p *piece) bool {
	word := t.words[p.end-1].Text
	return t.language.Schemas.Singular(word) != word
}

// fieldOf returns the value that a piece has in a list, and whether no other field could as well take it.
// The field's cue decides, and then the bot's question. A field with a cue such as "extra _" needs it.
func (t *turn) fieldOf(i int, list *slot) (v value, isSure bool) {
	values := filter(t.pieces[i].values, func(v value) bool { return v.slot.list == list })
	before, after := t.leadOf(i), t.piece(i+1)
	asked := t.askedField()
	for _, prefers := range []func(value) bool{
		func(v value) bool {
			return slices.Contains(before.leads, v.slot) || slices.Contains(after.trails, v.slot)
		},
		func(v value) bool { return asked != nil && asked.list == list && asked.position == v.slot.position },
		func(v value) bool { return !v.slot.needsLead },
		func(v value) bool {
			return slices.Contains(before.names, v.slot) || slices.Contains(after.names, v.slot)
		},
	} {
		if preferred := filter(values, prefers); preferred != nil {
			values = preferred
		}
	}
	if len(values) == 0 {
		return v, false
	}
	return values[0], len(values) == 1
}

// leadOf returns the piece where a value's cue would stand.
func (t *turn) leadOf(i int) *piece {
	if t.piece(i - 1).is(words.The) {
		i--
	}
	return t.piece(i - 1)
}

// sharesField reports whether a group already has a value of the field that a piece is for.
func (t *turn) sharesField(g *group, i int) bool {
	return slices.ContainsFunc(g.items, func(j int) bool {
		return t.pieces[j].denial == nil && slices.ContainsFunc(t.pieces[j].values, func(v value) bool {
			return slices.ContainsFunc(t.pieces[i].values, func(w value) bool { return v.slot == w.slot })
		})
	})
}
