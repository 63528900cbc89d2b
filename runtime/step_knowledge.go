package runtime

// applyKnowledge changes a slot on the bot's own word, with no user turn.
func (s State) applyKnowledge(a *SystemAct) {
	slot, whole := a.slot, a.slot.whole()
	former := s.voucherOf(whole)
	var hasChanged bool
	switch {
	case a.kind == SystemSet:
		hasChanged = s.setKnown(slot, a.value)
	case a.status == Set:
		hasChanged = s.takeOutValue(slot, a.value)
	default:
		hasChanged = s.takeOutAll(slot)
	}
	isRejected := a.kind == SystemReject && (hasChanged || a.status != Set)
	if hasChanged || isRejected {
		s.withdrawValue(slot)
	}
	if isRejected {
		s.askAgain(slot)
	}
	s.checkVoucher(whole, former)
	s.tidy()
}

// withdrawValue follows a change to a slot. A yes to what the bot has asked can then
// neither bring back the old value, nor allow a call with one that the user hasn't heard.
func (s State) withdrawValue(slot *Slot) {
	s.beliefAt(slot.whole().index).bits &^= settledBit
	s.memoryAt(slot.whole().index).flags &^= confirming | heldOver
	if !s.has(slot, justOffered) {
		s.dropMention(slot)
	}
	s.memoryAt(slot.index).flags &^= confirming | heldOver
	s.tidy()
}

// askAgain has the next step ask for a slot. A read-back of its intent gives way to that.
func (s State) askAgain(slot *Slot) {
	if in := s.schema.intentNumbered(s.dialogue().pending.confirming); in != nil && in.takes(slot.whole()) {
		s.withdrawReadBack(slot.service)
	}
	s.flag(slot.index, unclear)
}

func (s State) setKnown(slot *Slot, v scalar) (hasChanged bool) {
	s.memoryAt(slot.index).flags &^= asked | unclear
	s.tidy()
	var h Hypothesis
	h.set(slot, UserInform, 1)
	h.value = v
	switch b, turn := s.beliefAt(slot.index), s.dialogue().turn; {
	case slot.IsList():
		hasChanged = s.setKnownItem(slot, v)
	case b.holds(&h):
		b.reinforce(&h, turn)
	default:
		b.store(&h, turn)
		s.orderAround(slot)
		hasChanged = true
	}
	if list := slot.list; list != nil && hasChanged {
		s.setCount(list, max(s.Len(list), slot.record+1), s.dialogue().turn)
	}
	return hasChanged
}

func (s State) setKnownItem(list *Slot, v scalar) (hasChanged bool) {
	l, known := s.list(list), item{value: v, confidence: 1}
	hasChanged = !l.holds(v)
	switch i := l.find(v); {
	case hasChanged && l.countOf(false) == list.MaxItems:
		s.askAgain(list)
		return false
	case i >= 0:
		l.set(i, known)
	default:
		l.add(known)
	}
	l.sumUp(list, s.dialogue().turn)
	return hasChanged
}

// orderAround takes out the user's values that are out of order with a known one, and has them asked for again.
func (s State) orderAround(known *Slot) {
	for earlier := known.earlier; earlier != nil && s.isOutOfOrder(known); earlier = earlier.earlier {
		s.takeOutOfOrder(earlier)
	}
	for _, follower := range known.followers {
		if s.isOutOfOrder(follower) {
			s.takeOutOfOrder(follower)
		}
	}
}

func (s State) takeOutOfOrder(slot *Slot) {
	if !s.beliefAt(slot.index).IsSet() {
		return
	}
	former := s.voucherOf(slot.whole())
	s.unset(slot)
	s.withdrawValue(slot)
	s.askAgain(slot)
	s.checkVoucher(slot.whole(), former)
}

func (s State) takeOutValue(slot *Slot, v scalar) (hasChanged bool) {
	if !slot.IsList() {
		held, isSet := s.Slot(slot).Get()
		return isSet && held.scalar == v && s.takeOutAll(slot)
	}
	l := s.list(slot)
	if !l.holds(v) {
		return false
	}
	l.remove(l.find(v))
	l.sumUp(slot, s.dialogue().turn)
	return true
}

// takeOutAll also drops what the slot has archived, since a link would bring that back.
func (s State) takeOutAll(slot *Slot) (hasChanged bool) {
	b := s.beliefAt(slot.index)
	hasChanged, wasSettled := b.Status() != Unset, b.bits&settledBit
	if slot.HasRecords() {
		s.noteRemovedRecord(slot, noRecord)
	}
	if slot.IsList() {
		s.noteEmptiedList(slot)
	}
	s.unset(slot)
	if slot.HasRecords() {
		s.dropList(slot)
	}
	b.bits |= wasSettled
	return hasChanged
}
