package lexical

import (
	"slices"

	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/runtime"
)

// A contender is a service that a part of an utterance may be about.
type contender struct {
	service *service
	serviceSigns
}

func (t *turn) contendersFor(part span) []contender {
	t.contenders = t.contenders[:0]
	for _, s := range t.services {
		if t.inScope(s) && t.mayBeTopic(s) {
			t.contenders = append(t.contenders, contender{s, t.signsOf(part, s)})
		}
	}
	return t.contenders
}

// isPossibleTopic has what the data sets can't teach, since their users never interrupt the bot or
// chat. One who names a service means it, and one who turns to another gives some sign of that.
func (t *turn) isPossibleTopic(part span, c contender, all []contender) bool {
	s, focus := c.service, t.focus()
	isCued := slices.ContainsFunc(s.Intents, func(in *runtime.Intent) bool { return t.cueWeight(part, in) >= partOfName })
	switch {
	case c.naming != notNamed || c.isOrdered || c.namesResult || isCued:
		return true
	case slices.ContainsFunc(all, func(other contender) bool { return t.explainsBetter(part, other, c) }):
		return false
	case t.ordered != nil && part == t.whole():
		return false
	case c.namesOther && (t.hasSlotQuestion() || part != t.whole()):
		return false
	case focus == nil || s == focus || t.anyIs(part, asking|words.Search|words.Transact) && !t.hasSlotQuestion():
		return true
	default:
		return c.values > t.signsOf(part, focus).values || c.namesSlot
	}
}

// explainsBetter reports whether a part has plainer signs of one service than of another, which it doesn't name.
func (t *turn) explainsBetter(part span, better, worse contender) bool {
	takesAsMuch := better.values >= worse.values
	switch {
	case better.service == worse.service:
		return false
	case better.naming == newName: // "a restaurant in Ely", where trains go
		return better.values+1 >= worse.values
	case better.namesResult:
		return takesAsMuch
	case t.hasFocus(worse.service): // "How about a museum?", while a room is being booked
		isWish := t.anyIs(part, asking|words.Search|words.Suggest)
		isSought := better.naming == recalledName ||
			better.listsResult && !t.anyIs(part, words.Same) ||
			better.hasOwnValue && (better.namesSlot || !worse.namesSlot)
		return isWish && worse.values == 0 && isSought || better.naming == recalledName && better.sureValues > worse.values
	case better.listsResult: // "information on the Old Bell", where taxis go
		return takesAsMuch
	case better.isFocus: // "in the north", where a restaurant could be too
		return takesAsMuch && (better.hasOwnValue || better.namesSlot && worse.namesSlot)
	default:
		return better.hasOwnValue && worse.hasOwnValue && better.sureValues > worse.values
	}
}
