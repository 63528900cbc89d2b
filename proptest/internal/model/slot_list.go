package model

import (
	"slices"
	"strings"

	"github.com/dstgen/dstgen/runtime"
)

// IsSameItem reports whether a list takes two values for one.
func IsSameItem(list *runtime.Slot, a, b runtime.Value) bool {
	return a == b || (list.Type == runtime.TypeText && strings.EqualFold(a.Text(), b.Text()))
}

// indexOf returns the place of a value in a list, whether it is wanted or excluded, or -1.
func (s *slot) indexOf(v runtime.Value) int {
	return slices.IndexFunc(s.items, func(item runtime.Item) bool { return IsSameItem(s.Slot, item.Value, v) })
}

func (s *slot) wants(v runtime.Value) bool {
	i := s.indexOf(v)
	return i >= 0 && !s.items[i].Excluded
}

func (s *slot) countItems(excluded bool) (n int) {
	for _, item := range s.items {
		if item.Excluded == excluded {
			n++
		}
	}
	return n
}

// length is the number of a list's records or wanted values.
func (s *slot) length() int { return s.records + s.countItems(false) }

// sumUpItems gives a list the confidence of its weakest item.
func (s *slot) sumUpItems(turn int) {
	if len(s.items) == 0 {
		s.contents = contents{}
		return
	}
	s.held = belief{status: runtime.Set, confidence: 1, turn: turn}
	for _, item := range s.items {
		s.held.confidence = min(s.held.confidence, item.Confidence)
	}
}

func roundedDown(confidence float32) float32 {
	hundredths := float32(100)
	for hundredths/100 > confidence {
		hundredths--
	}
	return hundredths / 100
}

// record returns the fields of one record.
func (s *slot) record(i int) []*slot { return s.fields[i*len(s.Fields) : (i+1)*len(s.Fields)] }

// fieldsInUse returns the fields of the records that a slot holds.
func (s *slot) fieldsInUse() []*slot { return s.fields[:s.records*len(s.Fields)] }

// recordIndex returns which record a field belongs to.
func (s *slot) recordIndex() int {
	_, i := s.Place()
	return i
}

func (s *slot) isEmptyRecord(i int) bool {
	return !slices.ContainsFunc(s.record(i), func(field *slot) bool { return !field.held.isUnset() })
}

func (s *slot) setRecordCount(count, turn int) {
	s.contents = contents{}
	if count > 0 {
		s.contents = contents{held: belief{status: runtime.Set, confidence: 1, turn: turn}, records: count}
	}
}

// removeRecord moves the later records up, with what the bot has said of them.
func (s *slot) removeRecord(removed, turn int) {
	for i := removed; i < s.records; i++ {
		for j, field := range s.record(i) {
			field.forget()
			if i+1 < s.records {
				field.takeOver(s.record(i + 1)[j])
			}
		}
	}
	s.setRecordCount(s.records-1, turn)
}

// takeOver gives a field all that the same field of another record has. A value knows its slot, so each is made anew.
func (s *slot) takeOver(from *slot) {
	renew := func(v *runtime.Value) {
		if *v != (runtime.Value{}) {
			*v, _ = s.Decode(v.Text())
		}
	}
	s.contents, s.talk = from.contents, from.talk
	renew(&s.held.value)
	renew(&s.mention.value)
	for i := range s.items {
		renew(&s.items[i].Value)
	}
}
