package consent

import (
	"slices"

	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// A record is what the bot read back of one record, or of a list of values.
//
// To name one of its values isn't enough for a repeat: "yes, a large one with ham" may ask for a second
// pizza, or for one without the olives. So a list is repeated whole and once, or not at all.
type record struct {
	count int // how many of it are wanted
	nouns []string
	facts []fact
}

// A fact is one value of a record.
type fact struct {
	slot       *runtime.Slot
	places     []mention // where the message has it
	isExcluded bool
}

// listMentions returns where a message repeats each list that is an argument.
func (a *answer) listMentions(m *message) (found []mention) {
	for _, list := range a.intent.Slots() {
		var records []record
		role := recordsValue
		switch {
		case list.IsList():
			role, records = textValue, []record{a.newRecord(m, list, list)}
		case list.HasRecords():
			for i := range a.State.Len(list) {
				records = append(records, a.newRecord(m, list, list.Record(i)...))
			}
		}
		for start := 0; start < len(m.words) && records != nil; start++ {
			if end := m.repeatAll(start, records); end > start {
				found = append(found, mention{m.words[start].Start, m.words[end-1].End, role, list})
				break
			}
		}
	}
	return found
}

func (a *answer) newRecord(m *message, list *runtime.Slot, fields ...*runtime.Slot) record {
	r := record{count: 1, nouns: m.nouns(list)}
	for _, field := range fields {
		v, ok := a.State.Slot(field).Get()
		switch {
		case field.IsList():
			for item := range a.State.Items(field) {
				r.facts = append(r.facts, fact{field, m.places(field, item.Value, a.Options), item.Excluded})
			}
		case ok && field.Type == runtime.TypeInt && m.isCount(field, list):
			r.count, _ = normalizers.Ints.Decode(v.Text())
		case ok && field.Type != runtime.TypeBool:
			r.facts = append(r.facts, fact{field, m.places(field, v, a.Options), false})
		}
	}
	return r
}

// nouns returns what a list is called, in the singular.
func (g *grammar) nouns(list *runtime.Slot) []string {
	nouns := g.contentWords(g.nameOf(list))
	for _, text := range list.In(g.Tag()).Cues {
		if c, err := words.ParseCue(text); err == nil && c.Place == words.Naming {
			nouns = append(nouns, g.Schemas.Singular(g.rules.Fold(c.Phrase)))
		}
	}
	return nouns
}

// places returns where a message has a value. That of a field with a cue such as "extra _" counts only after the cue.
func (m *message) places(slot *runtime.Slot, v runtime.Value, options normalizers.Options) (found []mention) {
	var leads []mention
	needsLead := false
	for _, text := range slot.In(m.Tag()).Cues {
		list, _ := slot.Place()
		if c, err := words.ParseCue(text); err == nil && c.Place == words.Before && list != nil {
			leads, needsLead = append(leads, m.phrases(m.Lexicon().Split(nil, c.Phrase), "", slot)...), true
		}
	}
	values := m.mentions(slot, v, options)
	if !needsLead {
		return values
	}
	for _, value := range values {
		for _, lead := range leads {
			if lead.end+len(" ") == value.start {
				found = append(found, mention{lead.start, value.end, value.role, slot})
			}
		}
	}
	return found
}

// repeatAll returns the end of the words from start on that repeat each record once, in any order.
// It is start if they don't.
func (m *message) repeatAll(start int, records []record) (end int) {
	left, end := slices.Clone(records), start
	for at := start; len(left) > 0; at = end {
		if at > start && m.roleAt(at)&words.Joining != 0 {
			at++
		}
		best := -1
		for i := range left {
			if next := m.repeatOne(at, &left[i], len(records) == 1); next > max(at, end) {
				best, end = i, next
			}
		}
		if best < 0 {
			return start
		}
		left = slices.Delete(left, best, best+1)
	}
	if !m.hasOnlyPauses(start, end) {
		return start
	}
	return end
}

// repeatOne returns the end of the words from start on that are true of a record, or start if none are.
func (m *message) repeatOne(start int, r *record, isAlone bool) (end int) {
	at, ok := m.skipQuantity(start, r)
	if !ok || at == start && !isAlone {
		return start
	}
	said := make([]bool, len(r.facts))
	end = start
	isDenied, hasNoun := false, false
	for at < len(m.words) {
		role := m.roleAt(at)
		isNoun := role&words.One != 0 || slices.Contains(r.nouns, m.Schemas.Singular(m.words[at].Text))
		switch i, next := m.factAt(at, r, said, isDenied); {
		case i >= 0:
			said[i], at, end = true, next, next
		case isNoun && !hasNoun && !isDenied && (end == at || end == start && at > start):
			hasNoun, at, end = true, at+1, at+1
		case role&words.Without != 0 && role&words.Removing == 0 && !isDenied && m.words[at].Clause == m.clauseAt(at+1):
			isDenied, at = true, at+1
		case at > start && (role&words.Joining != 0 || role&words.Choosing != 0 && isDenied):
			at++
		case at > start && m.words[at].Has(words.With):
			isDenied, at = false, at+1
		case at > start && !isDenied && slices.Contains(m.Consent.ItemLinks, m.words[at].Text):
			at++
		default:
			at = len(m.words)
		}
	}
	if r.isRepeatedInPart(said) || !slices.Contains(said, true) && r.count == 1 { // "Yes, a pizza" may be one more.
		return start
	}
	return end
}

// skipQuantity returns the index of the word after "a" or "two", and whether that is true of the record.
func (m *message) skipQuantity(at int, r *record) (next int, ok bool) {
	if at >= len(m.words) {
		return at, false
	}
	if m.roleAt(at)&words.The != 0 {
		return at + 1, true
	}
	if m.roleAt(at)&words.Article != 0 {
		return at + 1, r.count == 1
	}
	n, err := normalizers.Ints.Parse(m.words[at].Text, normalizers.Options{Language: m.Tag()})
	if err != nil {
		return at, true
	}
	return at + 1, n == r.count && !slices.Contains(m.ordinals, m.words[at].Text)
}

// factAt returns the longest fact at a word that hasn't been said yet, and the index of the word after it.
// The index is -1 if there is none.
func (m *message) factAt(at int, r *record, said []bool, isDenied bool) (index, next int) {
	index, next = -1, at
	for i, f := range r.facts {
		for _, place := range f.places {
			end := at + len(m.wordsOf(place))
			if !said[i] && f.isExcluded == isDenied && place.start == m.words[at].Start && end > next {
				index, next = i, end
			}
		}
	}
	return index, next
}

// isRepeatedInPart reports whether some of the values of one of the record's lists were said, and others left out.
func (r *record) isRepeatedInPart(said []bool) bool {
	for i, f := range r.facts {
		for j, other := range r.facts {
			if said[i] && !said[j] && f.slot == other.slot && !f.isExcluded && !other.isExcluded {
				return true
			}
		}
	}
	return false
}

func (m *message) roleAt(at int) words.Role {
	if at >= len(m.words) {
		return 0
	}
	return m.listRoles[m.words[at].Text]
}

func (m *message) clauseAt(at int) int {
	if at >= len(m.words) {
		return -1
	}
	return m.words[at].Clause
}

// hasOnlyPauses reports whether nothing but spaces, commas and hyphens stand between some words.
func (m *message) hasOnlyPauses(start, end int) bool {
	for i := start + 1; i < end; i++ {
		for _, r := range m.text[m.words[i-1].End:m.words[i].Start] {
			if r != ' ' && r != ',' && r != '-' {
				return false
			}
		}
	}
	return true
}
