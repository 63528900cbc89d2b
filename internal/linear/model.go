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
	count   int
}

type entry struct {
	feature Feature
	weight  float32 // It is 0 in a free entry.
}

func newModel(room int) *Model {
	size := bits.Len(uint(2 * max(room, 1)))
	return &Model{entries: make([]entry, 1<<size), shift: uint8(32 - size)}
}

// find returns the entry that has a feature, or the free one that would.
func (m *Model) find(f Feature) *entry {
	for i := int(f >> m.shift); ; i++ {
		if e := &m.entries[i&(len(m.entries)-1)]; e.feature == f || e.weight == 0 {
			return e
		}
	}
}

// Weight returns the weight of a feature, or 0.
func (m *Model) Weight(f Feature) float32 {
	if m == nil {
		return 0
	}
	return m.find(f).weight
}

// Len returns the number of weights.
func (m *Model) Len() int { return m.count }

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
	var all []entry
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
		all = append(all, entry{Feature(feature), float32(int8(data[size])) / stepsPerUnit})
		data = data[size+1:]
	}
	m := newModel(len(all))
	for i, e := range all {
		// Real hashes are spread out. A long run of near ones would make the table slow.
		if i >= longestRun && e.feature>>m.shift-all[i-longestRun].feature>>m.shift < longestRun {
			return nil, errDamaged
		}
		*m.find(e.feature) = e
	}
	m.count = len(all)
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
