package linear

import "math"

// A Decision scores options by their features, and gives the chance that each is the right one.
// It can be used again, and then allocates nothing.
type Decision struct {
	model  *Model
	extra  *Model // The current option's group adds its weights.
	scores []float32

	isRecorded bool
	example    Example
}

// Begin forgets the last decision. A recorded one keeps its features for [Decision.Example].
func (d *Decision) Begin(model *Model, isRecorded bool) {
	*d = Decision{model: model, scores: d.scores[:0], isRecorded: isRecorded}
}

// A Group is a set of options that has weights of its own besides the model's.
type Group struct {
	Number int
	Extra  *Model // It may be nil.
}

// Option starts the next option, to which the following features belong.
func (d *Decision) Option(group Group) {
	d.scores, d.extra = append(d.scores, 0), group.Extra
	if d.isRecorded {
		d.example.Options = append(d.example.Options, Option{Group: group.Number})
	}
}

// Add says that a feature holds for the current option.
func (d *Decision) Add(f Feature) {
	d.scores[len(d.scores)-1] += d.model.Weight(f) + d.extra.Weight(f)
	if d.isRecorded {
		option := &d.example.Options[len(d.example.Options)-1]
		option.Features = append(option.Features, f)
	}
}

// Chances ends the decision, and returns a chance for each option. They add up to 1,
// and last until the next Begin.
func (d *Decision) Chances() []float32 {
	softmax(d.scores)
	return d.scores
}

// Example returns a recorded decision, given a test for its right options.
func (d *Decision) Example(isRight func(option int) bool) Example {
	for i := range d.example.Options {
		d.example.Options[i].IsRight = isRight(i)
	}
	return d.example
}

// softmax turns scores into chances.
func softmax(scores []float32) {
	top := float32(math.Inf(-1))
	for _, score := range scores {
		top = max(top, score)
	}
	var sum float32
	for i, score := range scores {
		scores[i] = exp(score - top)
		sum += scores[i]
	}
	for i := range scores {
		scores[i] /= sum
	}
}

// exp is e to a power of at most 0, as (1 + x/n) to the power of n. Unlike math.Exp it rounds
// alike on every processor, so the same data always trains the same weights.
func exp(x float32) float32 {
	const squarings = 12
	y := max(0, 1+float64(float64(x)/(1<<squarings)))
	for range squarings {
		y *= y
	}
	return float32(y)
}
