package snapshot

import (
	"encoding/binary"
	"math"
	"slices"
)

// A snapshot starts with magic, and then has a byte for its format.
const (
	magic    = "dst"
	formatAt = len(magic)
)

// essentialBit marks a record as essential, in the byte of its kind.
const essentialBit = 0x80

// A Writer appends a snapshot to a buffer, in the oldest format that holds all
// its records. A bot that uses nothing new can therefore roll back.
type Writer struct {
	data  []byte
	start int
}

// NewWriter starts a snapshot at the end of b.
func NewWriter(b []byte, turn uint32, flags Flags) Writer {
	w := Writer{data: append(b, magic...), start: len(b)}
	w.data = append(w.data, Format1)
	w.data = binary.AppendUvarint(w.data, uint64(turn))
	w.data = binary.AppendUvarint(w.data, uint64(flags))
	return w
}

// Add appends a record. If appendValue isn't nil, it supplies the record's value,
// which spares the caller from making a string of it.
func (w *Writer) Add(r *Record, appendValue func([]byte) []byte) {
	format := &w.data[w.start+formatAt]
	*format = max(*format, byte(r.oldestFormat()))

	kind := byte(r.Kind)
	if r.Essential {
		kind |= essentialBit
	}
	lengthAt := len(w.data)
	b := w.data
	b = append(b, 0, kind, byte(r.Status))
	b = binary.AppendUvarint(b, uint64(r.Flags))
	b = binary.AppendUvarint(b, uint64(r.Written))
	b = binary.AppendUvarint(b, uint64(r.Turn))
	b = binary.AppendUvarint(b, uint64(r.ServiceLength))
	b = binary.AppendUvarint(b, uint64(len(r.Key)+len(r.Suffix)))
	b = binary.LittleEndian.AppendUint32(b, math.Float32bits(r.Confidence))
	b = append(b, r.Key...)
	b = append(b, r.Suffix...)
	b = append(b, r.Value...)
	if appendValue != nil {
		b = appendValue(b)
	}
	w.data = fillInLength(b, lengthAt)
}

// fillInLength replaces one byte with the length of what follows it.
func fillInLength(b []byte, at int) []byte {
	const largestInOneByte = 127
	length := len(b) - at - 1
	if length <= largestInOneByte {
		b[at] = byte(length)
		return b
	}
	var buf [binary.MaxVarintLen64]byte
	return slices.Replace(b, at, at+1, binary.AppendUvarint(buf[:0], uint64(length))...)
}

// Finish ends the snapshot, and returns the buffer.
func (w *Writer) Finish() []byte { return Seal(w.data, w.start) }

// AtTurn returns a snapshot as if it had been written in a later turn, with its questions still open.
func AtTurn(data []byte, turn int) ([]byte, error) {
	s, err := Parse(data)
	if err != nil {
		return nil, err
	}
	later := max(s.Turn, uint32(min(turn, MaxTurn)))
	w := NewWriter(nil, later, s.Flags)
	for _, r := range slices.Concat(s.Skipped, s.Records) {
		if r.Written == s.Turn {
			r.Written = later
		}
		w.Add(&r, nil)
	}
	return w.Finish(), nil
}
