package runtime

import "fmt"

// The settings of a new state.
const (
	DefaultOverwriteRatio   = 0.5
	DefaultConfirmThreshold = 0.6
)

// settings holds what was changed from the defaults, so that a zero state has them.
type settings struct {
	overwriteRatio   Optional[float32]
	confirmThreshold Optional[float32]
}

// A Setting changes how a state tracks. See [State.Configure].
type Setting struct {
	name  string
	value float32
	field func(*settings) *Optional[float32]
}

// OverwriteRatio sets how much weaker than the held value a different value
// may be and still replace it: it does unless new < ratio × held.
func OverwriteRatio(ratio float32) Setting {
	field := func(s *settings) *Optional[float32] { return &s.overwriteRatio }
	return Setting{"overwrite ratio", ratio, field}
}

// ConfirmThreshold sets the confidence below which a slot needs confirming.
// A threshold that the schema gives a slot takes precedence.
func ConfirmThreshold(threshold float32) Setting {
	field := func(s *settings) *Optional[float32] { return &s.confirmThreshold }
	return Setting{"confirm threshold", threshold, field}
}

// Configure changes the state's settings from now on. If one is outside 0 to
// 1, it returns an error and changes none.
func (s State) Configure(changes ...Setting) error {
	next := s.dialogue().settings
	for _, change := range changes {
		if !isShare(change.value) {
			return fmt.Errorf("the %s is %v: it must be from 0 to 1", change.name, change.value)
		}
		if change.field != nil {
			*change.field(&next) = Some(change.value)
		}
	}
	s.dialogue().settings = next
	return nil
}

// OverwriteRatio returns the ratio that the state uses.
func (s State) OverwriteRatio() float32 {
	return s.dialogue().settings.overwriteRatio.Or(DefaultOverwriteRatio)
}

// ConfirmThreshold returns the threshold that the state uses for a slot.
func (s State) ConfirmThreshold(slot *Slot) float32 {
	return slot.ConfirmThreshold.Or(s.defaultThreshold())
}

func (s State) defaultThreshold() float32 {
	return s.dialogue().settings.confirmThreshold.Or(DefaultConfirmThreshold)
}
