package eval

import (
	"math"
	"slices"

	"github.com/dstgen/dstgen/internal/dataset/corpus"
	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/runtime"
)

// A Calibration says how well a front end's confidence in its informs and
// dontcares matches how often the gold state has them.
type Calibration struct {
	Bins []Bin `json:"bins"` // those that aren't empty, in rising order

	// Error is the mean gap between confidence and accuracy over the bins, by their counts.
	Error Mean `json:"expected_error"`

	// Mapping is the rising function that fits the bins best. See [nlu.Calibrate].
	Mapping nlu.Calibration `json:"mapping"`
}

// A Bin is the values whose confidence lies in one tenth of the range.
type Bin struct {
	Count      int  `json:"count"`
	Confidence Mean `json:"confidence"`
	Accuracy   Mean `json:"accuracy"`
}

func (b *Bin) merge(other Bin) {
	b.Count += other.Count
	b.Confidence.merge(other.Confidence)
	b.Accuracy.merge(other.Accuracy)
}

// bins has a Bin for each tenth of the range of confidence.
type bins [10]Bin

// add scores a turn's hypotheses.
func (bs *bins) add(turn *corpus.Turn) {
	if turn.Gold == nil {
		return
	}
	for _, h := range turn.User {
		if h.Kind() != runtime.UserInform && h.Kind() != runtime.UserDontCare {
			continue
		}
		hasValue := func(f corpus.Frame) bool { return f.Values[h.Slot()].Has(h.Value()) }
		tenth := min(int(h.Confidence()*float32(len(bs))), len(bs)-1) // A confidence of 1 goes in the last.
		b := &bs[tenth]
		b.Count++
		b.Confidence.add(float64(h.Confidence()))
		b.Accuracy.add(point(slices.ContainsFunc(turn.Gold, hasValue)))
	}
}

func (bs *bins) calibration() *Calibration {
	c := &Calibration{Bins: []Bin{}, Mapping: nlu.Calibration{}}
	var pooled []Bin
	for _, b := range bs {
		if b.Count == 0 {
			continue
		}
		c.Bins = append(c.Bins, b)
		c.Error.merge(Mean{Sum: math.Abs(b.Confidence.Sum - b.Accuracy.Sum), Count: b.Count})
		// Neighbours that would make the mapping fall are pooled.
		for len(pooled) > 0 && pooled[len(pooled)-1].Accuracy.Percent() >= b.Accuracy.Percent() {
			b.merge(pooled[len(pooled)-1])
			pooled = pooled[:len(pooled)-1]
		}
		pooled = append(pooled, b)
	}
	for _, b := range pooled {
		c.Mapping = append(c.Mapping, nlu.Point{Confidence: b.Confidence.rounded(), Accuracy: b.Accuracy.rounded()})
	}
	return c
}

// rounded returns the mean from 0 to 1, to the nearest hundredth of a percent.
func (m Mean) rounded() float32 {
	hundredths := math.Round(100 * m.Percent())
	return float32(hundredths / (100 * 100))
}
