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
	dialogue *corpus.Dialogue
	gold     map[*runtime.Service]map[*runtime.Slot]corpus.Gold // as last labelled

	all      Metrics
	services map[string]*Metrics
	errors   map[string]*SlotErrors
	failure  *Failure
}

func newScore(d *corpus.Dialogue) *score {
	return &score{
		dialogue: d, gold: map[*runtime.Service]map[*runtime.Slot]corpus.Gold{},
		services: map[string]*Metrics{}, errors: map[string]*SlotErrors{},
	}
}

// done lets go of the dialogue, while the score waits for its turn to be added.
func (s *score) done() *score {
	s.dialogue, s.gold = nil, nil
	return s
}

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
	if s.dialogue.Format == corpus.MultiWOZ { // where each label is the whole state
		clear(s.gold)
	}
	for _, frame := range turn.Gold {
		s.gold[frame.Service] = frame.Values
	}
	var differences []Difference
	for _, service := range state.Schema().Services() {
		known := len(differences)
		differences = s.compare(differences, service, state)
		at := slices.IndexFunc(turn.Gold, func(f corpus.Frame) bool { return f.Service == service })
		if at >= 0 {
			entry(s.services, service.Name).JointGoal.add(point(len(differences) == known))
			frame := s.scoreFrame(i, &turn.Gold[at], state)
			s.all.merge(&frame)
			s.services[service.Name].merge(&frame)
		}
	}
	s.all.JointGoal.add(point(differences == nil))
	if differences != nil && s.failure == nil {
		const shown = 3
		s.failure = &Failure{Dialogue: s.dialogue.ID, Turn: i + 1, Differences: differences}
		for _, t := range s.dialogue.Turns[max(i+1-shown, 0) : i+1] {
			s.failure.Exchanges = append(s.failure.Exchanges, Exchange{t.Prompt, t.Text})
		}
	}
}

// compare appends the slots of a service that differ from their labels.
func (s *score) compare(differences []Difference, service *runtime.Service, state corpus.View) []Difference {
	labels := s.gold[service]
	for _, slot := range service.Slots {
		e := state.Slot(slot)
		gold, labelled := labels[slot]
		d := Difference{slot.Key(), strings.Join(gold.Spellings, " / "), ""}
		switch {
		case !labelled && !corpus.IsLabelled(e), labelled && gold.Matches(e):
			continue
		case !labelled:
			entry(s.errors, d.Slot).Extra++
			d.Gold = "<unset>"
		case !corpus.IsLabelled(e):
			entry(s.errors, d.Slot).Missing++
		default:
			entry(s.errors, d.Slot).Wrong++
		}
		if d.Predicted = e.String(); slot.Sensitive && labelled {
			d.Gold = "<redacted>"
		}
		differences = append(differences, d)
	}
	return differences
}

// scoreFrame gives the figures of SGD's script for one frame.
func (s *score) scoreFrame(turn int, frame *corpus.Frame, state corpus.View) (m Metrics) {
	if !frame.HasIntent {
		return m
	}
	joint, filled := 1.0, Mean{}
	var asked, labelled, both float64
	for _, slot := range frame.Service.Slots {
		gold, isFilled := frame.Values[slot]
		credit := point(!isFilled && !corpus.IsLabelled(state.Slot(slot)))
		if isFilled {
			credit = s.credit(turn, slot, gold, state.Slot(slot))
			filled.add(credit)
		}
		joint *= credit
		predicted, wanted := state.IsRequested(slot), slices.Contains(frame.Requested, slot.Name)
		asked, labelled, both = asked+point(predicted), labelled+point(wanted), both+point(predicted && wanted)
	}
	m.FrameJointGoal.add(joint)
	if filled.Count > 0 {
		m.AverageGoal.add(filled.Percent() / 100)
	}
	if asked+labelled == 0 {
		m.RequestedF1.add(1)
	} else {
		m.RequestedF1.add(2 * both / (asked + labelled))
	}
	intent := state.Intent(frame.Service)
	m.ActiveIntent.add(point(intent == nil && frame.Intent == "" || intent != nil && strings.EqualFold(intent.Name, frame.Intent)))
	return m
}

// credit compares spellings, as SGD's script would in a file of predictions.
func (s *score) credit(turn int, slot *runtime.Slot, gold corpus.Gold, e runtime.Entry) float64 {
	if !corpus.IsLabelled(e) {
		return 0
	}
	predicted := s.dialogue.Spell(turn, slot, e)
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
		want, err := slot.Decode(text)
		if !given {
			want, _ = call.Intent.Default(slot)
		} else if matched++; err != nil {
			return false
		}
		if v != want {
			return false
		}
	}
	return matched == len(call.Arguments)
}
