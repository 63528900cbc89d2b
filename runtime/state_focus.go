package runtime

import "iter"

// Active yields the services that the conversation is about, in the order of the
// schema: those with an intent, a slot that isn't unset, or a question or offer open.
func (s State) Active() iter.Seq[*Service] {
	return func(yield func(*Service) bool) {
		for _, service := range s.schema.services {
			if s.recency(service) != 0 && !yield(service) {
				return
			}
		}
	}
}

// Focus returns the active service that was spoken of last, or nil.
func (s State) Focus() (focus *Service) {
	var latest recency
	for _, service := range s.schema.services {
		if at := s.recency(service); at > latest {
			focus, latest = service, at
		}
	}
	return focus
}

// A recency is larger the later a service was spoken of, and 0 if it isn't active.
type recency uint32

// A part of a turn orders what happened within it.
type part uint32

const (
	valuePart part = iota + 1
	requestPart
	intentPart
	replyPart

	partsPerTurn
)

func (p part) of(turn uint32) recency { return recency(turn*uint32(partsPerTurn) + uint32(p)) }

func (s State) recency(service *Service) (latest recency) {
	now := s.dialogue().turn
	if s.dialogue().pending.offered.isOfService(service) {
		return replyPart.of(now)
	}
	if p := s.progress(service); p.intent != noIntent {
		latest = intentPart.of(p.turn)
	}
	for _, slot := range service.slots {
		if b := s.beliefAt(slot.index); b.Status() != Unset {
			latest = max(latest, valuePart.of(b.bits.turn()))
		}
		switch m := s.memoryAt(slot.index); {
		case m.flags&awaitingAnswer != 0:
			return replyPart.of(now)
		case m.flags&(requested|unclear) != 0:
			latest = max(latest, requestPart.of(now))
		case m.flags&offered != 0:
			latest = max(latest, replyPart.of(m.bits.turn()))
		}
	}
	return latest
}
