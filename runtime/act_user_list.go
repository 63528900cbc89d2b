package runtime

// Remove says that the slot should hold nothing: "forget the note". A list is
// emptied before the turn's informs apply, so with those it is "only ham".
//
// Like [Slot.AddRecord] and [Slot.RemoveRecord], it can't be half believed. Below
// the confirm threshold it changes nothing, and the next step asks about the slot.
func (s *Slot) Remove(confidence float32) (h Hypothesis) {
	h.set(s, UserRemove, confidence)
	h.value.number = noRecord
	return h
}

// AddRecord adds a record with no fields yet to a list of records: "another pizza".
// The turn's informs for that record fill it, and add no second one.
func (s *Slot) AddRecord(confidence float32) (h Hypothesis) {
	h.set(s, UserAdd, confidence)
	if !s.HasRecords() {
		h.markFaulty()
	}
	return h
}

// RemoveRecord removes record i of a list of records, counting from 0. The later
// ones move up once the turn is over, so all its indexes are those from before it.
// If there is no such record, the next step asks about the list.
func (s *Slot) RemoveRecord(i int, confidence float32) (h Hypothesis) {
	if s.HasRecords() && (i < 0 || i >= s.MaxItems) {
		return s.Unclear()
	}
	h.set(s, UserRemove, confidence)
	h.value.number = int64(i)
	if !s.HasRecords() {
		h.markFaulty()
	}
	return h
}

// Record returns the index of the record that the hypothesis removes, or -1.
func (h Hypothesis) Record() int {
	if h.Kind() != UserRemove {
		return noRecord
	}
	return int(h.value.number)
}

// noRecordBit marks the status of a hypothesis about one of a list's Fields, which belongs to no record.
const noRecordBit statusBits = 1 << 7

func (h *Hypothesis) isOfNoRecord() bool { return h.status&noRecordBit != 0 }
