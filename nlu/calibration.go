package nlu

import (
	"context"
	"errors"
	"slices"

	"github.com/dstgen/dstgen/runtime"
)

// A Calibration maps a front end's confidence in a value to how often such values
// are right, so that the confirm threshold means what it says. The eval package
// fits one. Its points are in rising order, with straight lines between them.
type Calibration []Point

// A Point is one confidence and its accuracy, both from 0 to 1.
type Point struct {
	Confidence float32 `json:"confidence"`
	Accuracy   float32 `json:"accuracy"`
}

// Apply returns the accuracy for a confidence. Beyond its ends a calibration is
// level, and an empty one changes nothing.
func (c Calibration) Apply(confidence float32) float32 {
	switch i := slices.IndexFunc(c, func(p Point) bool { return p.Confidence >= confidence }); {
	case len(c) == 0:
		return confidence
	case i < 0:
		return c[len(c)-1].Accuracy
	case i == 0:
		return c[0].Accuracy
	default:
		low, high := c[i-1], c[i]
		share := (confidence - low.Confidence) / (high.Confidence - low.Confidence)
		return min(low.Accuracy+float32(share*(high.Accuracy-low.Accuracy)), high.Accuracy)
	}
}

// Calibrate returns a front end that applies a calibration to the informs and
// dontcares of another.
func Calibrate(frontEnd FrontEnd, c Calibration) (FrontEnd, error) {
	last := Point{Confidence: -1} // Any first point rises from this.
	for _, p := range c {
		rises := p.Confidence > last.Confidence && p.Accuracy >= last.Accuracy
		if !rises || !isShare(p.Confidence) || !isShare(p.Accuracy) {
			return nil, errors.New("a calibration's confidences and accuracies must rise, and be from 0 to 1")
		}
		last = p
	}
	return calibrated{frontEnd, slices.Clone(c)}, nil
}

func isShare(f float32) bool { return f >= 0 && f <= 1 }

type calibrated struct {
	frontEnd    FrontEnd
	calibration Calibration
}

func (c calibrated) Understand(ctx context.Context, in Input) (Result, error) {
	result, err := c.frontEnd.Understand(ctx, in)
	result.Hypotheses = slices.Clone(result.Hypotheses)
	for i, h := range result.Hypotheses {
		if h.Kind() == runtime.UserInform || h.Kind() == runtime.UserDontCare {
			result.Hypotheses[i] = h.WithConfidence(c.calibration.Apply(h.Confidence()))
		}
	}
	return result, err
}
