package lexical

import (
	"slices"

	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/internal/lesson"
	"github.com/dstgen/dstgen/internal/linear"
	"github.com/dstgen/dstgen/runtime"
)

// A reply is what an utterance says to the bot's offer or question. To take an offer is to say yes to it.
type reply int

const (
	saysNeither reply = iota
	saysYes
	saysNo

	replies
)

// weighReply has the model read the whole utterance, and what has been found in it, as a reply.
func (t *turn) weighReply(s stance) (likeliest reply, chance float32) {
	group := linear.Group{Number: -1}
	if focus := t.focus(); focus != nil {
		group = focus.group()
	}
	question := pattern(len(t.confirming) > 0, t.question.offersIntent, t.offer != nil)
	single, pairs := t.wording(t.whole())
	d := t.decide(lesson.Acts)
	d.Option(group)
	for r := saysYes; r < replies; r++ {
		d.Option(group)
		wide := linear.Named("reply").And(linear.Number(int(r)))
		signs := signsFor{d, wide.And(question), wide}
		t.describeReply(signs, s)
		addEach(d, signs.wide, single)
		addEach(d, signs.narrow, single)
		addEach(d, signs.narrow, pairs)
	}
	chances := d.Chances()
	if t.isLearning(lesson.Acts) {
		t.teachReply()
	}
	best := slices.Index(chances, slices.Max(chances))
	return reply(best), chances[best]
}

func (t *turn) describeReply(signs signsFor, s stance) {
	focus := t.lastTopic
	isStart := func(h runtime.Hypothesis) bool { return h.Kind() == runtime.UserStart }
	isElsewhere := func(h runtime.Hypothesis) bool {
		service := serviceOf(h.Slot(), h.Intent())
		return service != nil && service != focus
	}
	signs.add(true, "always")
	signs.add(s.yes, "yes")
	signs.add(s.approves, "approval")
	signs.add(s.no, "no")
	signs.add(s.amends, "amends")
	signs.add(t.says(words.Closing), "closing")
	signs.add(t.says(words.Questioned), "a question")
	signs.add(t.wantsAnother(), "wants another")
	signs.add(t.question.offers, "just offered")
	signs.add(t.startsTransaction(), "starts a transaction")
	signs.add(t.anyFound(isStart), "starts an intent")
	signs.add(t.anyFound(isElsewhere), "turns to another service")
	signs.add(t.found(runtime.UserRequest), "a request")
	signs.add(t.found(runtime.UserInform, runtime.UserDontCare), "a value")
	signs.add(t.anyFound(func(h runtime.Hypothesis) bool { return t.isChange(h) && !isElsewhere(h) }), "a change")
	signs.add(len(t.result.Hypotheses) == 0, "nothing else")
	if focus != nil && t.State.Intent(focus) != nil {
		signs.add(t.State.Intent(focus).Transactional, "within a transaction")
	}
}
