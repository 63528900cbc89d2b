package eval

import (
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/dataset/corpus"
	"github.com/dstgen/dstgen/internal/dataset/fuzzy"
	"github.com/dstgen/dstgen/runtime"
)

// A score compares one dialogue's states with its labels.
type score struct {
	dialogue  *corpus.Dialogue
	gold      map[*runtime.Service]map[*runtime.Slot]corpus.Gold // as last labelled
	standings map[*runtime.Slot]standing                         // as last judged

	all      Metrics
	services map[string]*Metrics
	errors   map[string]*SlotErrors
	failure  *Failure

	turnVerdicts, valueVerdicts Verdicts
}

func newScore(d *corpus.Dialogue) *score {
	return &score{
		dialogue:  d,
		gold:      map[*runtime.Service]map[*runtime.Slot]corpus.Gold{},
		standings: map[*runtime.Slot]standing{},
		services:  map[string]*Metrics{},
		errors:    map[string]*SlotErrors{},
	}
}

// done lets go of the dialogue, so that a score that waits to be added holds little memory.
func (s *score) done() *score {
	s.dialogue, s.gold, s.standings = nil, nil, nil
	return s
}

// point returns the score of an answer that is either right or wrong.
func point(right bool) float64 {
	if right {
		return 1
	}
	return 0
}

// add scores the state after a turn.
func (s *score) add(i int, state corpus.View) {
	turn := &s.dialogue.Turns[i]
	if call := turn.Call; call != nil {
		right := point(sameCall(call, state))
		s.all.CallArguments.add(right)
		entry(s.services, call.Intent.Service().Name).CallArguments.add(right)
	}
	if turn.Gold == nil {
		return
	}
	if s.dialogue.Format == corpus.MultiWOZ { // There, each label is the whole state.
		clear(s.gold)
	}
	for _, frame := range turn.Gold {
		s.gold[frame.Service] = frame.Values
	}
	var wrong []*runtime.Slot
	areFramesRight := true
	for _, service := range state.Schema().Services() {
		before := len(wrong)
		wrong = s.compare(wrong, service, state)
		at := slices.IndexFunc(turn.Gold, func(f corpus.Frame) bool { return f.Service == service })
		if at >= 0 {
			isRight := len(wrong) == before
			areFramesRight = areFramesRight && isRight
			entry(s.services, service.Name).JointGoal.add(point(isRight))
			frame := scoreFrame(&turn.Gold[at], state)
			s.all.merge(&frame)
			s.services[service.Name].merge(&frame)
		}
	}
	s.all.JointGoal.add(point(wrong == nil))
	if s.dialogue.Format == corpus.SGD {
		s.all.AllFrames.add(point(areFramesRight))
	}
	verdicts := s.judgeValues(turn, state)
	s.valueVerdicts.merge(verdicts)
	s.turnVerdicts.merge(verdicts.worst())
	if wrong != nil && s.failure == nil {
		s.failure = s.describeFailure(i, wrong, state)
	}
}

// compare counts and appends the slots of a service that differ from their labels.
func (s *score) compare(wrong []*runtime.Slot, service *runtime.Service, state corpus.View) []*runtime.Slot {
	labels := s.gold[service]
	for _, slot := range service.Slots {
		e := state.Slot(slot)
		gold, inGold := labels[slot]
		inState := corpus.IsLabelled(e)
		if !inGold && !inState {
			continue
		}
		if inGold && gold.Matches(e) {
			continue
		}
		switch counts := entry(s.errors, slot.Key()); {
		case !inGold:
			counts.Extra++
		case !inState:
			counts.Missing++
		default:
			counts.Wrong++
		}
		wrong = append(wrong, slot)
	}
	return wrong
}

func (s *score) describeFailure(turn int, wrong []*runtime.Slot, state corpus.View) *Failure {
	const shown = 3
	f := &Failure{Dialogue: s.dialogue.ID, Turn: turn + 1}
	for _, t := range s.dialogue.Turns[max(turn+1-shown, 0) : turn+1] {
		f.Exchanges = append(f.Exchanges, Exchange{System: t.Prompt, User: t.Text})
	}
	for _, slot := range wrong {
		d := Difference{Slot: slot.Key(), Predicted: state.Slot(slot).String()}
		switch gold, inGold := s.gold[slot.Service()][slot]; {
		case !inGold:
			d.Gold = "<unset>"
		case slot.Sensitive:
			d.Gold = "<redacted>"
		default:
			d.Gold = strings.Join(gold.Spellings, " / ")
		}
		f.Differences = append(f.Differences, d)
	}
	return f
}

// scoreFrame gives the figures of SGD's script for one frame.
func scoreFrame(frame *corpus.Frame, state corpus.View) (m Metrics) {
	if !frame.HasIntent {
		return m
	}
	joint := 1.0
	var filled Mean
	for _, slot := range frame.Service.Slots {
		gold, isFilled := frame.Values[slot]
		earned := point(!isFilled && !corpus.IsLabelled(state.Slot(slot)))
		if isFilled {
			earned = credit(slot, gold, state)
			filled.add(earned)
		}
		joint *= earned
	}
	m.FrameJointGoal.add(joint)
	if filled.Count > 0 {
		m.AverageGoal.add(filled.Percent() / 100)
	}
	m.RequestedF1.add(requestedF1(frame, state))
	m.ActiveIntent.add(point(sameIntent(frame, state)))
	return m
}

// requestedF1 compares the slots that the state and the frame have as requested.
func requestedF1(frame *corpus.Frame, state corpus.View) float64 {
	var predicted, labelled, both float64
	for _, slot := range frame.Service.Slots {
		inState := state.IsRequested(slot)
		inGold := slices.Contains(frame.Requested, slot.Name)
		predicted += point(inState)
		labelled += point(inGold)
		both += point(inState && inGold)
	}
	if predicted+labelled == 0 {
		return 1
	}
	return 2 * both / (predicted + labelled)
}

func sameIntent(frame *corpus.Frame, state corpus.View) bool {
	intent := state.Intent(frame.Service)
	if intent == nil {
		return frame.Intent == ""
	}
	return strings.EqualFold(intent.Name, frame.Intent)
}

// credit compares spellings, as SGD's script would in a file of predictions.
func credit(slot *runtime.Slot, gold corpus.Gold, state corpus.View) float64 {
	if !corpus.IsLabelled(state.Slot(slot)) {
		return 0
	}
	predicted := state.Spell(slot)
	if corpus.IsCategorical(slot) {
		return point(strings.EqualFold(predicted, gold.Spellings[0]))
	}
	best := 0
	for _, text := range gold.Spellings {
		best = max(best, fuzzy.TokenSortRatio(text, predicted))
	}
	return float64(best) / 100
}

// sameCall reports whether the state would make the call. SGD leaves it to the
// service to apply some defaults.
func sameCall(call *corpus.Call, state corpus.View) bool {
	if state.Intent(call.Intent.Service()) != call.Intent {
		return false
	}
	matched := 0
	for slot, v := range state.Arguments(call.Intent) {
		text, given := call.Arguments[slot]
		if !given {
			if byDefault, _ := call.Intent.Default(slot); v != byDefault {
				return false
			}
			continue
		}
		if want, err := slot.Decode(text); err != nil || v != want {
			return false
		}
		matched++
	}
	return matched == len(call.Arguments)
}
