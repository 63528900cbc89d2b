package runtime

// A talkSet says what the user's last turn said about the conversation itself.
// Its bits are stored as the snapshot's TalkWords, in their order.
type talkSet uint8

const (
	// Each of these lasts until the bot has taken its step.
	wantsHandover talkSet = 1 << iota
	wantsRestart
	wantsBack
	wantsHelp
	wantsSkip
	wantsRepeat

	isHandedOver   // The bot has taken that step, and has nothing more to say.
	questionsStand // The pending questions are those from before the user's turn.

	// These leave the conversation where it was.
	asksAboutQuestion = wantsHelp | wantsRepeat
)

// talkSteps are in the order in which Next gives them.
var talkSteps = [...]StepKind{StepHandover, StepRestart, StepBack, StepHelp, StepSkip, StepRepeat}

// Misunderstandings returns how many of the user's turns in a row, up to the last,
// told the tracker nothing that it could use. A bot may put its question another way
// after one, and hand over to a person after a few. The count stops at 255.
func (s State) Misunderstandings() int { return int(s.dialogue().pending.misunderstandings) }

// nextOfTalk returns the step for the user's talk about the conversation, if the bot has yet to take it.
func (s State) nextOfTalk() Step {
	p := &s.dialogue().pending
	for _, kind := range talkSteps {
		switch {
		case p.talk&stepKinds[kind].talk == 0:
		case p.talkedOver == noSlot:
			return Step{Kind: kind}
		default:
			return s.step(kind, s.schema.cells[p.talkedOver.index()])
		}
	}
	return Step{}
}

func (s State) takeTalk(kind StepKind) {
	p := &s.dialogue().pending
	p.talk &^= stepKinds[kind].talk
	if kind == StepHandover {
		p.talk = isHandedOver
	}
	s.tidy()
}

// questionToRepeat returns the step that asks a standing question again. There is
// none if the bot made an offer, or asked more than one thing.
func (s State) questionToRepeat() Step {
	p, slot := &s.dialogue().pending, s.onlyFlagged(awaitingAnswer)
	switch {
	case p.talk&questionsStand == 0 || slot == nil:
		return Step{}
	case p.asksBeyondSlots() || s.has(slot, justOffered):
		return Step{}
	case s.has(slot, confirming):
		if h := s.mention(slot, 1); s.entry(slot).asInform(1) == h {
			return s.step(StepConfirm, slot)
		}
		return Step{}
	}
	if step := s.stepOf(s.Intent(slot.service)); step.Slot == slot && !s.has(slot, unclear) {
		return step
	}
	return s.step(StepAskAgain, slot)
}

// replaceStandingQuestions makes way for the first question of a reply. An answer
// would otherwise be read against both.
func (s State) replaceStandingQuestions() {
	p := &s.dialogue().pending
	if p.talk&questionsStand == 0 {
		return
	}
	p.talk &^= questionsStand
	p.offered, p.question = noIntent, 0
	s.unflag(awaitingAnswer, awaitingAnswer)
	s.tidy()
}
