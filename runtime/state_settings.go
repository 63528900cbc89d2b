package runtime

import "fmt"

// The settings of a new state.
const (
	DefaultOverwriteRatio   = 0.5
	DefaultConfirmThreshold = 0.6
)

// settings holds what was changed from the defaults, so that a zero state has them.
type settings struct {
	overwriteRatio    Optional[float32]
	confirmThreshold  Optional[float32]
	noiseFloor        float32
	hasRandomCallKeys bool
	needContext       actBits // With a noise floor, no act is plain.
}

// A Setting changes how a state tracks. See [State.Configure].
type Setting struct {
	name  string
	value float32
	apply func(*settings)
}

// OverwriteRatio sets how much weaker than the held value a different value
// may be and still replace it: it does unless new < ratio × held.
// A ratio that the schema gives a slot takes precedence.
func OverwriteRatio(ratio float32) Setting {
	return Setting{"overwrite ratio", ratio, func(s *settings) { s.overwriteRatio = Some(ratio) }}
}

// ConfirmThreshold sets the confidence below which a slot needs confirming.
// A threshold that the schema gives a slot takes precedence.
func ConfirmThreshold(threshold float32) Setting {
	return Setting{"confirm threshold", threshold, func(s *settings) { s.confirmThreshold = Some(threshold) }}
}

// NoiseFloor sets the confidence below which a hypothesis may be mere noise, as in
// speech. Such a value is remembered and can be reinforced, but its slot reads as
// unset and nothing is asked about it. It is 0 by default, and a floor that the
// schema gives a slot takes precedence.
func NoiseFloor(floor float32) Setting {
	return Setting{"noise floor", floor, func(s *settings) {
		s.noiseFloor, s.needContext = floor, 0
		if floor > 0 {
			s.needContext = plainActs
		}
	}}
}

// RandomCallKeys mixes a random number into each [Call.Key]. Use it if a
// conversation can start again under the same id, after a reset, a deletion or
// its expiry. A user who then said the same things again would otherwise get the
// same key, and the service would take the new order for a repeat of the old.
//
// Two states that play the same turns are then no longer equal.
func RandomCallKeys() Setting {
	return Setting{apply: func(s *settings) { s.hasRandomCallKeys = true }}
}

// Configure changes the state's settings from now on. If one is outside 0 to
// 1, it returns an error and changes none.
func (s State) Configure(changes ...Setting) error {
	next := s.dialogue().settings
	for _, change := range changes {
		if !isShare(change.value) {
			return fmt.Errorf("the %s is %v: it must be from 0 to 1", change.name, change.value)
		}
		if change.apply != nil {
			change.apply(&next)
		}
	}
	s.dialogue().settings = next
	return nil
}

// OverwriteRatio returns the ratio that the state uses for intents, and for slots without one of their own.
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

// overwriteRatioAt takes the index of a slot.
func (s State) overwriteRatioAt(i uint16) float32 {
	return s.schema.cells[i].OverwriteRatio.Or(s.OverwriteRatio())
}

// NoiseFloor returns the floor that the state uses for a slot.
func (s State) NoiseFloor(slot *Slot) float32 {
	return slot.NoiseFloor.Or(s.dialogue().settings.noiseFloor)
}
