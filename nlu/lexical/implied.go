package lexical

import (
	"slices"
	"strconv"
	"strings"

	"github.com/dstgen/dstgen/internal/lang"
	"github.com/dstgen/dstgen/internal/lang/en"
	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/internal/lesson"
	"github.com/dstgen/dstgen/internal/linear"
	"github.com/dstgen/dstgen/runtime"
)

// An impliedValue is one of a slot's few values, which users may give in words of their own: "nothing fancy".
type impliedValue struct {
	runtime.Value
	words []feature
}

// impliedValues returns those of a bool, a short enum or a number of people.
func (x *index) impliedValues(s *slot) (all []impliedValue) {
	const mostValues, largestParty = 8, 4
	add := func(text string, ws []feature) {
		if v, err := s.Decode(text); err == nil {
			all = append(all, impliedValue{v, ws})
		}
	}
	switch {
	case s.MaxItems > 0 || s.Range:
	case s.isBool():
		for _, truth := range []bool{true, false} {
			ws := x.boolFeatures(s)
			for i := range ws {
				ws[i] = ws[i].And(pattern(truth))
			}
			add(strconv.FormatBool(truth), ws)
		}
	case s.isEnum() && len(s.own.Values) <= mostValues:
		for _, term := range s.own.Values {
			if !strings.EqualFold(term.Name, s.service.Name) { // Everyone who wants lodging says "hotel".
				add(term.Name, schemaFeatures([]string{x.inEnglish(strings.ToLower(term.Name))}))
			}
		}
	case s.plays(lang.Party):
		for size := 1; size <= largestParty; size++ {
			add(strconv.Itoa(size), []feature{linear.Named("party").And(linear.Number(size))})
		}
	}
	return all
}

func (x *index) boolFeatures(s *slot) []feature {
	english := s.In(en.Language.Tag()).Name
	if english == s.own.Name {
		return nameFeatures(x.allInEnglish(x.contentWords(english)))
	}
	return nameFeatures(contentWords(en.Language, english))
}

// readImplied has the model read the words that are left, for each slot that has got nothing.
// They may say that anything will do, or give a value without naming it.
func (t *turn) readImplied() {
	for _, w := range t.aims {
		if w.service == nil {
			continue
		}
		single, pairs := t.wording(w.part)
		for _, s := range w.service.slots {
			if t.mayBeImplied(s) {
				t.readImpliedFor(s, w.part, single, pairs)
			}
		}
	}
}

// mayBeImplied leaves a bool that was asked for to the words of yes and no.
func (t *turn) mayBeImplied(s *slot) bool {
	isAnswered := s.isBool() && t.onlyAsked() == s && t.says(words.Yes|words.No|words.Approval)
	isFound := t.anyFound(func(h runtime.Hypothesis) bool { return h.Slot() == s.Slot })
	return t.mayBeGiven(s) && s.MaxItems == 0 && !isAnswered && !isFound
}

func (t *turn) readImpliedFor(s *slot, part span, single, pairs []feature) {
	name := t.nameIn(part, s)
	d := t.decide(lesson.Acts)
	d.Option(s.service.group())
	d.Option(s.service.group())
	t.describeIndifference(d, s, name, single, pairs)
	for _, v := range s.implied {
		d.Option(s.service.group())
		signs := signsFor{d, linear.Named("implied").And(s.sort), linear.Named("implied")}
		t.describeOpenSlot(signs, s, name)
		signs.add(t.State.Slot(s.Slot).Text() == v.Text(), "the held value")
		for _, word := range v.words {
			addEach(d, word, single)
			addEach(d, word, pairs)
		}
	}
	hypothesis := func(option int, chance float32) runtime.Hypothesis {
		if option == 1 {
			return s.DontCare(confidence(chance))
		}
		return s.Inform(s.implied[option-2].Value, confidence(chance))
	}
	const evenChance = 0.5
	chances := d.Chances()
	if t.isLearning(lesson.Acts) {
		t.teachImplied(s, hypothesis)
	}
	if best := slices.Index(chances, slices.Max(chances)); best > 0 && chances[best] >= evenChance {
		t.add(hypothesis(best, chances[best]))
	}
}

// nameIn returns the place of a slot's name in a part, or an empty span.
func (t *turn) nameIn(part span, s *slot) span {
	isName := func(c cue) bool { return c.slot == s && c.isStrong() && c.place != words.Before }
	for i := range t.hits {
		if h := &t.hits[i]; part.contains(h.span) && !t.isTaken(h.span) && slices.ContainsFunc(h.cuesOf(s.service), isName) {
			return h.span
		}
	}
	return span{}
}

func (t *turn) describeOpenSlot(signs signsFor, s *slot, name span) {
	signs.add(true, "always")
	signs.add(t.wasAsked(s), "asked")
	signs.add(t.wasReadBack(s), "read back")
	signs.add(t.mayBeChanged(s), "may be changed")
	signs.add(name.size() > 0, "named")
	signs.add(t.holds(s), "held")
	signs.add(t.found(runtime.UserRequest), "beside a request")
	signs.add(t.offer != nil, "beside an offer")
	signs.add(t.lacksQuestions(), "the questions are unknown")
}

func (t *turn) describeIndifference(d *linear.Decision, s *slot, name span, single, pairs []feature) {
	const around = 4 // words
	anything := linear.Named("anything will do")
	signs := signsFor{d, anything.And(pattern(t.wasAsked(s), name.size() > 0)), anything}
	t.describeOpenSlot(signs, s, name)
	signs.add(s.isFilter, "a search takes it")
	signs.add(t.says(words.DontCare), "words of indifference")
	signs.add(t.says(words.Any), "a word such as any")
	signs.add(t.found(runtime.UserDontCare), "another slot is waved aside")
	addEach(d, signs.narrow, single)
	if t.wasAsked(s) {
		addEach(d, signs.narrow, pairs)
	}
	if t.says(words.DontCare | words.Any | words.Not | words.No) {
		for _, word := range s.nameWords {
			addEach(d, anything.And(word), single)
		}
	}
	if name.size() == 0 {
		return
	}
	clause := t.clause(name.start)
	for i := max(clause.start, name.start-around); i < min(clause.end, name.end+around); i++ {
		d.Add(anything.And(pattern(i < name.start, i == name.start-1)).And(t.tokens[i].word))
	}
}
