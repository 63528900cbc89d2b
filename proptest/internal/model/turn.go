package model

import (
	"github.com/dstgen/dstgen/runtime"
)

// A turn is what the user has said at once, while it is read and applied.
type turn struct {
	*Model
	said  []runtime.Hypothesis
	asked questions // The bot had asked these when the user spoke.
	heard map[*slot]*heard

	answer    runtime.Hypothesis // This is the strongest yes or no.
	selection runtime.Hypothesis // This is the strongest select.
	corrects  bool               // The turn gives or denies a value, so that a no isn't about everything.
	starts    map[*runtime.Service]runtime.Hypothesis

	hasPoint       bool // The turn was understood in some way that gives no slot a value.
	hasReservation bool // It has talk about the conversation or a choice of nothing, so its yes allows no call.

	readings []choice // These will be the candidates.
	left     repair   // The next steps will go by this.
	changes  []Change
}

// heard is what a turn comes down to for one slot.
type heard struct {
	proposal     *proposal // This is the strongest value.
	faint        *proposal // This is the strongest of those below the noise floor.
	denial       *denial
	deniedOffers []runtime.Value // These are among several that the bot offered.
	heldOver     belief          // A yes to the next read-back will take this value.
	isUnclear    bool
	isAmbiguous  bool // The user's words have several readings.
	isEmptied    bool
	deniesAny    bool // The user denied some value outright.
	refutesBot   bool // The user denied what the bot last said of the slot.
	deniesDoubt  bool // The user denied something that the slot held only weakly.
	deniesFaint  bool
	isAgreed     bool // A yes took the value that was read back.

	edits   []edit       // These are for a list of values.
	added   int          // The user asked for this many new records outright.
	named   map[int]bool // The user gave these records a value.
	removed map[int]bool

	// These say what came of it.
	hasChanged bool
	isAltered  bool // The turn emptied the slot, or changed a list or tried to.
	isCarried  bool
}

func (h heard) givesValue() bool { return h.proposal != nil || len(h.edits) > 0 }

type proposal struct {
	belief
	cause runtime.Cause
	from  *runtime.Slot
}

// A denial sums up those of the value that a slot holds.
type denial struct {
	belief
	amount float64
	cause  runtime.Cause
}

// A Change is what [runtime.Change] must say, without the entries.
type Change struct {
	Slot    *runtime.Slot
	Outcome runtime.Outcome
	Cause   runtime.Cause
	From    *runtime.Slot
}

// about returns what the turn says of a slot, which from now on counts as spoken of.
func (t *turn) about(s *slot) *heard {
	if t.heard[s] == nil {
		t.heard[s] = new(heard)
	}
	return t.heard[s]
}

func (t *turn) speaksOf(s *slot) bool { return t.heard[s] != nil }

// of is like about, for reading alone.
func (t *turn) of(s *slot) heard {
	if t.speaksOf(s) {
		return *t.heard[s]
	}
	return heard{}
}

func (t *turn) note(s *slot, outcome runtime.Outcome, cause runtime.Cause) {
	t.changes = append(t.changes, Change{Slot: s.Slot, Outcome: outcome, Cause: cause})
}

// Update is "A turn" in docs/tracking.md. It returns the changes, each slot's in their order.
func (m *Model) Update(said []runtime.Hypothesis) []Change {
	t := &turn{
		Model:  m,
		said:   m.withoutNoise(said),
		heard:  map[*slot]*heard{},
		starts: map[*runtime.Service]runtime.Hypothesis{},
	}
	proofs := make([]string, len(m.slots))
	for i, s := range m.slots {
		proofs[i] = m.proofIn(s)
	}

	t.readTalk()
	t.interrupt()
	t.asked = m.questions
	t.gather()
	t.chooseCandidate()
	t.chooseOffer()
	t.readAnswer()
	t.endQuestions()

	m.turn++
	old := t.applyValues()
	t.storeCandidates()
	t.applyCancels()
	t.answerAboutIntents()
	t.applyStarts(old)
	t.keepOrder(old)
	t.answerReadBackOfIntent()
	t.removeRecords()
	for i, s := range m.slots {
		m.checkNewProof(s, proofs[i])
		m.checkProof(s, proofs[i])
	}
	t.moveOn()
	m.repair = t.left
	m.dropEnded()
	return t.changes
}

// applyValues returns what the slots that follow others held before their new values.
func (t *turn) applyValues() (old map[*slot]contents) {
	requested, spokenOf := t.requested(), t.where(t.speaksOf)
	for _, s := range spokenOf {
		t.applyRemove(s)
	}
	old = t.valuesToFallBackOn()
	for _, s := range spokenOf {
		t.applyDenial(s)
		t.applyProposal(s)
		t.applyFloor(s)
		t.applyEdits(s)
	}
	t.countRecords()
	for _, s := range requested {
		s.isRequested = true
	}
	for _, s := range t.where(t.speaksOf) {
		t.leaveQuestions(s)
	}
	return old
}

func (t *turn) applyRemove(s *slot) {
	if !t.of(s).isEmptied || s.held.isUnset() {
		return
	}
	t.noteRemoved(s.parts())
	s.empty()
	t.about(s).isAltered, t.about(s).hasChanged = true, true
}

func (t *turn) noteRemoved(slots []*slot) {
	for _, s := range slots {
		if !s.held.isUnset() {
			t.note(s, runtime.Removed, runtime.CauseSaid)
		}
	}
}

func (t *turn) applyDenial(s *slot) {
	d := t.of(s).denial
	if d == nil {
		return
	}
	t.note(s, runtime.Denied, d.cause)
	if !s.held.isSame(d.belief) {
		return // A remove has come first.
	}
	t.about(s).hasChanged, s.isSettled = true, false
	s.held.confidence -= float32(d.amount)
	if s.held.confidence <= 0 {
		s.empty()
	}
}

func (t *turn) applyProposal(s *slot) {
	p := t.of(s).proposal
	if p == nil {
		return
	}
	outcome := outcomeOf(s, p.belief)
	switch outcome {
	case runtime.Reinforced:
		s.reinforce(p.confidence, t.turn)
	case runtime.Ignored:
		s.held.ignored++
	default:
		s.store(p.belief, t.turn)
		t.about(s).hasChanged = true
	}
	t.changes = append(t.changes, Change{s.Slot, outcome, p.cause, p.from})
}

func outcomeOf(s *slot, b belief) runtime.Outcome {
	switch {
	case s.held.isUnset():
		return runtime.Stored
	case s.held.isSame(b):
		return runtime.Reinforced
	case b.confidence < s.ratio*s.held.confidence:
		return runtime.Ignored
	default:
		return runtime.Overwritten
	}
}

// leaveQuestions sets what the bot's next words about a slot must take into account.
func (t *turn) leaveQuestions(s *slot) {
	h := t.of(s)
	if !h.heldOver.isUnset() {
		s.mention, s.isHeldOver = h.heldOver, true
	}
	if h.refutesBot {
		s.dropMention()
	}
	s.isUnclear = h.isUnclear && h.proposal == nil
}
