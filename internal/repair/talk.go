package repair

import (
	"github.com/dstgen/dstgen/internal/lang"
	"github.com/dstgen/dstgen/internal/lang/patterns"
	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/runtime"
)

type talkRules struct {
	lead, tail, courtesy, resume patterns.Pattern
	condition                    patterns.Pattern
	acts                         []talkAct
}

type talkAct struct {
	clause, alone patterns.Pattern
	build         func(*runtime.Schema, float32) runtime.Hypothesis
}

func newTalkRules(c *patterns.Compiler, w *lang.TalkWords) talkRules {
	act := func(p lang.TalkPhrases, build func(*runtime.Schema, float32) runtime.Hypothesis) talkAct {
		return talkAct{c.Compile(p.Clause...), c.Compile(p.Alone...), build}
	}
	return talkRules{
		lead: c.Compile(w.Lead), tail: c.Compile(w.Tail), courtesy: c.Compile(w.Courtesy), resume: c.Compile(w.Resume),
		condition: c.Compile(w.Condition),
		acts: []talkAct{
			act(w.Handover, (*runtime.Schema).Handover),
			act(w.Restart, (*runtime.Schema).Restart),
			act(w.Back, (*runtime.Schema).Back),
			act(w.Skip, (*runtime.Schema).Skip),
			act(w.Help, (*runtime.Schema).Help),
			act(w.Repeat, (*runtime.Schema).Repeat),
		},
	}
}

// IsCourtesy reports whether a message has nothing but greetings, thanks and farewells.
func (r *Reader) IsCourtesy(text string) bool {
	m := r.newMessage(Turn{}, text)
	return m != nil && m.matches(m.whole(), r.talk.courtesy)
}

// SaysResume reports whether a message has words of going back to a task.
func (r *Reader) SaysResume(text string) bool {
	m := r.newMessage(Turn{}, text)
	return m != nil && m.after(at(len(m.words))-1, r.talk.resume) != 0
}

// readTalk reads the clauses that are about the conversation. Each must say nothing else.
func (m *message) readTalk() bool {
	var used []span
	for start := 0; start < len(m.words); start++ {
		if !m.isBreak(start) {
			continue
		}
		if end := m.readTalkAt(start); end > start {
			used = append(used, span{start, end})
			start = end - 1
		}
	}
	if used != nil {
		m.leave(used)
	}
	return used != nil
}

// readTalkAt returns the end of the talk that starts at a break, or 0.
func (m *message) readTalkAt(start int) int {
	starts := m.after(at(start), m.talk.lead)
	for _, act := range m.talk.acts {
		h := act.build(m.State.Schema(), m.Confidence)
		end := m.endOfTalk(starts, act.clause, m.isBreak)
		if end == 0 && start == 0 {
			end = m.endOfTalk(starts, act.alone, func(i int) bool { return i == len(m.words) })
		}
		if end == 0 || h.Kind() == runtime.UserRestart && m.isHedged(span{start, end}) {
			continue
		}
		if h.Kind() == runtime.UserRepeat && m.isApology(span{start, end}, act) {
			continue
		}
		m.add(h)
		return end
	}
	return 0
}

func (m *message) endOfTalk(starts patterns.Places, phrase patterns.Pattern, mayEnd func(int) bool) (last int) {
	if m.after(starts, phrase) == 0 {
		return 0
	}
	for start := range each(starts) {
		for phraseEnd := range each(m.after(at(start), phrase)) {
			if m.IsOwn != nil && m.IsOwn(start, phraseEnd) || m.namesOption(span{start, phraseEnd}) {
				return 0
			}
			for end := range each(m.after(at(phraseEnd), m.talk.tail)) {
				if mayEnd(end) {
					last = max(last, end)
				}
			}
		}
	}
	return last
}

// namesOption reads "back" after "the front terrace or the back terrace?"
func (m *message) namesOption(s span) bool {
	return m.listed().where(func(c column, v runtime.Value) bool { return m.names(m.words[s.start:s.end], c.slot, v.Text(), false) }) != nil
}

// isHedged reads "if that fails, start over" and "start over, no wait, don't".
func (m *message) isHedged(s span) bool {
	before, after := span{0, s.start}, span{s.end, len(m.words)}
	endsInRefusal := s.end < len(m.words) && m.words[len(m.words)-1].Is(words.Not|words.No)
	followsRefusal := s.start > 0 && m.words[s.start-1].Is(words.Not)
	return m.anyIs(before, words.Whether) ||
		m.hasCondition() ||
		m.anyIs(after, words.Whether|words.Pause|words.Retract|words.Cancel) ||
		endsInRefusal ||
		followsRefusal ||
		m.isNegatedAcross(s.start)
}

func (m *message) hasCondition() bool {
	return m.language.Repair.Talk.Condition != "" && m.after(at(len(m.words))-1, m.talk.condition) != 0
}

// isNegatedAcross reads "I don't want to cancel and start over".
func (m *message) isNegatedAcross(i int) bool {
	for j := i - 1; j >= 0 && m.words[j].Clause == m.words[i].Clause; j-- {
		if m.words[j].Is(words.Not | words.Wh) {
			return true
		}
	}
	return false
}

// isApology tells "no, sorry" from "sorry?"
func (m *message) isApology(s span, repeat talkAct) bool {
	isSpeltOut := m.after(at(s.start), m.talk.lead, repeat.clause) != 0
	return !isSpeltOut && !m.anyIs(s, words.Wh) && m.anyIs(s, words.Yes|words.No|words.Approval|words.Closing|words.Pause)
}
