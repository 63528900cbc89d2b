package runtime

// Talk about the conversation stores no value, and a yes that comes with it allows
// no call. Below the confirm threshold it counts as a misunderstanding.

// Repeat asks the bot to say its last reply again. It leads to [StepRepeat], and the bot's question stands.
func (s *Schema) Repeat(confidence float32) Hypothesis {
	return s.hypothesis(UserRepeat, 0, confidence)
}

// Help asks what the user can say. It leads to [StepHelp], and the bot's question stands.
func (s *Schema) Help(confidence float32) Hypothesis { return s.hypothesis(UserHelp, 0, confidence) }

// Skip declines to answer the bot's question. It leads to [StepSkip]. A value
// that the bot was unsure of is dropped, and a required slot is asked for again.
func (s *Schema) Skip(confidence float32) Hypothesis { return s.hypothesis(UserSkip, 0, confidence) }

// Restart forgets every intent, and every slot without [Slot.Keep], before the
// rest of the turn applies. It leads to [StepRestart].
func (s *Schema) Restart(confidence float32) Hypothesis {
	return s.hypothesis(UserRestart, 0, confidence)
}

// Back asks to undo the last answer. It leads to [StepBack]. A state has no
// history, so the undoing is the bot's.
func (s *Schema) Back(confidence float32) Hypothesis { return s.hypothesis(UserBack, 0, confidence) }

// Handover asks for a person. It leads to [StepHandover], and no step follows that in its turn.
func (s *Schema) Handover(confidence float32) Hypothesis {
	return s.hypothesis(UserHandover, 0, confidence)
}

// Courtesy is a greeting, thanks or a farewell. It changes nothing, but its turn
// isn't one of the [State.Misunderstandings].
func (s *Schema) Courtesy(confidence float32) Hypothesis {
	return s.hypothesis(UserCourtesy, 0, confidence)
}
