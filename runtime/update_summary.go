package runtime

// A summary describes a hypothesis in one word, so that a single pass over a turn
// shows whether it is plain: whether it needs no context, and has at most one
// inform and one denial for each slot.
//
//	bits 0-7    actBits
//	bits 16-31  one bit for the slot of a denial
//	bits 32-63  one bit for the slot of an inform
//
// In a large schema some slots share a bit. Two such informs look like rivals, and
// take the longer way to the same result.
type summary uint64

// actBits say what sorts of act a hypothesis or a turn has.
type actBits uint8

const (
	informBit actBits = 1 << iota // Dontcare and unknown are informs too.
	denyBit
	requestBit
	contextBit // The act has to be read against the conversation.
	faultyBit  // No state accepts the hypothesis.
	ruledBit   // The slot has rules of its own, as a list or a field has.
	guessBit   // The value needs confirming.

	plainActs = informBit | denyBit | requestBit
	notPlain  = contextBit | faultyBit | ruledBit | guessBit
)

const (
	firstDenyBit, denyBitCount     = 16, 16
	firstInformBit, informBitCount = 32, 32

	allActs        summary = 1<<8 - 1
	allDenySlots   summary = (1<<denyBitCount - 1) << firstDenyBit
	allInformSlots summary = (1<<informBitCount - 1) << firstInformBit
)

// A kind's summary has the bits of all slots and ruledBit, and a slot's mask leaves its own.
const (
	informSummary  = summary(informBit|ruledBit) | allInformSlots
	denySummary    = summary(denyBit|ruledBit) | allDenySlots
	requestSummary = summary(requestBit | ruledBit)
	contextSummary = summary(contextBit)
)

func summaryMaskOf(slotIndex uint16) summary {
	deny := summary(1) << (firstDenyBit + slotIndex%denyBitCount)
	inform := summary(1) << (firstInformBit + slotIndex%informBitCount)
	return allActs&^summary(ruledBit) | deny | inform
}

func (s summary) has(acts actBits) bool { return actBits(s)&acts != 0 }
func (s summary) hasSlots() bool        { return s&^allActs != 0 }
