package runtime

// Next returns the next step, and changes nothing. A bot that follows it calls
// [State.Take]; one with a policy of its own calls [State.Say] instead.
func (s State) Next() Step {
	for slot := range s.flagged(requested) {
		if !s.has(slot, answered) {
			return s.step(StepAnswer, slot)
		}
	}
	if s.isWaiting() {
		return Step{}
	}
	for slot := range s.flagged(unclear) {
		return s.step(StepAskAgain, slot)
	}
	if slot := s.mostRecentDoubt(); slot != nil {
		return s.step(StepConfirm, slot)
	}
	return s.nextOfIntents()
}

// nextOfIntents returns the step of the service that was spoken of last.
func (s State) nextOfIntents() (next Step) {
	var latest recency
	for _, service := range s.schema.services {
		step := s.stepOf(s.Intent(service))
		switch {
		case step.Kind == StepWait:
		case step.Kind == StepCall && step.Intent.Transactional:
			return step // A question about another service would put it off.
		case next.Kind == StepWait || s.recency(service) > latest:
			next, latest = step, s.recency(service)
		}
	}
	return next
}

// isWaiting reports whether the bot has asked something since the user spoke.
func (s State) isWaiting() bool {
	for range s.flagged(awaitingAnswer) {
		return true
	}
	return s.dialogue().pending.asksBeyondSlots()
}

func (s State) step(kind StepKind, slot *Slot) Step {
	return Step{Kind: kind, Slot: slot, Held: s.Slot(slot), Intent: s.Intent(slot.service)}
}

// mostRecentDoubt returns a contested slot, or else the weak one that was set last.
func (s State) mostRecentDoubt() (doubt *Slot) {
	for _, slot := range s.schema.slots {
		switch b := s.beliefAt(slot.index); {
		case b.Status() == Unset:
		case b.IsContested():
			return slot
		case !s.isWeak(slot):
		case doubt == nil || b.Turn() > s.beliefAt(doubt.index).Turn():
			doubt = slot
		}
	}
	return doubt
}

func (s State) stepOf(in *Intent) Step {
	if in == nil || s.phase(in).hasCall() {
		return Step{}
	}
	for _, slot := range in.RequiredSlots() {
		if !s.beliefAt(slot.index).IsSet() {
			return s.step(StepAsk, slot)
		}
	}
	switch ph := s.phase(in); {
	case ph == declined:
		return Step{Kind: StepAskChange, Intent: in}
	case ph == confirmed || !in.needsYes():
		return Step{Kind: StepCall, Intent: in}
	default:
		return Step{Kind: StepConfirmIntent, Intent: in}
	}
}
