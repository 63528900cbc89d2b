package runtime

import (
	"fmt"
	"slices"

	"github.com/dstgen/dstgen/internal/schema/sequence"
)

// A needSet has a bit for each intent of a service that another intent needs.
type needSet uint16

// This compiles only if a needSet has enough bits.
const _ needSet = 1 << (sequence.MaxNeeded - 1)

// Needed returns the intent that [Intent.Needs] names, or nil.
func (in *Intent) Needed() *Intent { return in.needed }

// leadsTo reports whether an intent is another, or comes before it by way of Needs.
func (in *Intent) leadsTo(later *Intent) bool {
	for ; later != nil; later = later.needed {
		if later == in {
			return true
		}
	}
	return false
}

func (s *Schema) linkNeeds() error {
	for _, in := range s.intents {
		if err := in.findNeeded(); err != nil {
			return fmt.Errorf("service %q: intent %q: %w", in.service.Name, in.Name, err)
		}
	}
	for _, in := range s.intents {
		length := 0
		for earlier := in.needed; earlier != nil; earlier = earlier.needed {
			length++
			if length > sequence.MaxChain {
				return fmt.Errorf("intent %q: Needs leads in a circle, or through more than %d intents", in, sequence.MaxChain)
			}
		}
	}
	needsAnother := func(in *Intent) bool { return in.needed != nil }
	for _, service := range s.services {
		if service.Resume || slices.ContainsFunc(service.Intents, needsAnother) {
			s.sequenced = append(s.sequenced, service)
		}
	}
	if len(s.sequenced) > 0 {
		// Any turn may give another intent its turn, so none is plain.
		for _, slot := range s.slots {
			slot.summaryMask |= summary(ruledBit)
		}
	}
	return nil
}

func (in *Intent) findNeeded() (err error) {
	if in.Needs == "" {
		return nil
	}
	schema := in.service.schema
	in.needed = schema.intentByKey[in.service.Name+"-"+in.Needs]
	if in.needed == nil {
		in.needed, err = schema.Intent(in.Needs)
	}
	if err != nil {
		return err
	}
	return in.needed.markAsNeeded()
}

func (in *Intent) markAsNeeded() error {
	switch {
	case in.needBit != 0:
		return nil
	case in.service.neededCount == sequence.MaxNeeded:
		return fmt.Errorf("at most %d intents of the service %q may be needed by others", sequence.MaxNeeded, in.service.Name)
	}
	in.needBit = 1 << in.service.neededCount
	in.service.neededCount++
	for _, slot := range in.slots {
		if slot.vouchesFor == 0 {
			slot.schema.vouching = append(slot.schema.vouching, slot)
		}
		slot.vouchesFor |= in.needBit
		slot.summaryMask |= summary(ruledBit)
	}
	return nil
}
