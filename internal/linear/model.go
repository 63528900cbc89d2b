package linear

import (
	"encoding/base64"
	"encoding/binary"
	"errors"
	"maps"
	"math"
	"math/bits"
	"slices"
)

// A Model has the weights of features. A nil Model has none.
type Model struct {
	// The entries are a hash table with open addressing, at most half full. A map takes
	// several times as long, and reading an utterance is mostly looking up weights.
	entries []entry
	shift   uint8

	// Most features have no weight. These bits say so for nearly all, and fit in a processor's cache.
	mayHave []uint64
}

// An entry has the lower 24 bits of a feature, and then the byte of its weight. The upper bits
// are in its place in the table. A free entry is 0, and no weight is.
type entry uint32

const weightBits = 8

func (e entry) weight() float32 { return float32(int8(e)) / stepsPerUnit }

// A word of mayHave has four bits for each of this many entries.
const entriesPerWord = 16

// filter returns the word of mayHave for a feature, and the feature's two bits in it.
func (m *Model) filter(f Feature) (word *uint64, mask uint64) {
	return &m.mayHave[f>>m.shift/entriesPerWord], 1<<(f>>2&63) | 1<<(f>>8&63)
}

func newModel(room int) *Model {
	const smallest = 12 // bits, so that the places and the entries together tell features apart
	size := max(smallest, bits.Len(uint(2*room)))
	return &Model{entries: make([]entry, 1<<size), shift: uint8(32 - size), mayHave: make([]uint64, 1<<size/entriesPerWord)}
}

// find returns the entry that has a feature, or the free one that would.
func (m *Model) find(f Feature) *entry {
	for i := int(f >> m.shift); ; i++ {
		if e := &m.entries[i&(len(m.entries)-1)]; *e == 0 || *e>>weightBits == entry(f)<<weightBits>>weightBits {
			return e
		}
	}
}

// Weight returns the weight of a feature, or 0.
func (m *Model) Weight(f Feature) float32 {
	if m == nil {
		return 0
	}
	if word, mask := m.filter(f); *word&mask != mask {
		return 0
	}
	return m.find(f).weight()
}

// A weight is stored as a signed byte that counts these steps.
const (
	stepsPerUnit = 16
	mostSteps    = math.MaxInt8
)

// Encode returns the stored form of some weights. It has each feature in rising order, as
// a varint of its distance from the last, followed by the byte of its weight.
func Encode(weights map[Feature]float32) (data []byte) {
	var last Feature
	for _, f := range slices.Sorted(maps.Keys(weights)) {
		steps := max(-mostSteps, min(math.Round(float64(weights[f])*stepsPerUnit), mostSteps))
		if steps != 0 {
			data = append(binary.AppendUvarint(data, uint64(f-last)), byte(int8(steps)))
			last = f
		}
	}
	return data
}

var errDamaged = errors.New("the weights are damaged")

// longestRun is more features than ever fall into as many neighbouring entries by chance.
const longestRun = 256

// Decode reads what [Encode] wrote.
func Decode(data []byte) (*Model, error) {
	var features []Feature
	var weights []byte
	var feature uint64
	for len(data) > 0 {
		distance, size := binary.Uvarint(data)
		feature += distance
		switch {
		case size <= 0 || size == len(data) || data[size] == 0:
			return nil, errDamaged
		case distance > math.MaxUint32 || feature > math.MaxUint32:
			return nil, errDamaged
		}
		features, weights = append(features, Feature(feature)), append(weights, data[size])
		data = data[size+1:]
	}
	m := newModel(len(features))
	for i, f := range features {
		// Real hashes are spread out. A long run of near ones would make the table slow.
		if i >= longestRun && f>>m.shift-features[i-longestRun]>>m.shift < longestRun {
			return nil, errDamaged
		}
		word, mask := m.filter(f)
		*word |= mask
		*m.find(f) = entry(f)<<weightBits | entry(weights[i])
	}
	return m, nil
}

// EncodeText is like [Encode], for a schema.
func EncodeText(weights map[Feature]float32) string {
	return base64.RawStdEncoding.EncodeToString(Encode(weights))
}

// DecodeText reads what [EncodeText] wrote. The model of an empty text is nil.
func DecodeText(text string) (*Model, error) {
	data, err := base64.RawStdEncoding.DecodeString(text)
	switch {
	case err != nil:
		return nil, errDamaged
	case len(data) == 0:
		return nil, nil
	default:
		return Decode(data)
	}
}
