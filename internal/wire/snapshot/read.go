package snapshot

import (
	"encoding/binary"
	"math"
)

// Parse reads a snapshot. The result shares no memory with data.
func Parse(data []byte) (Snapshot, error) {
	switch {
	case len(data) > MaxSize:
		return Snapshot{}, errTooLarge
	case len(data) <= formatAt || string(data[:formatAt]) != magic:
		return Snapshot{}, Corrupt("it doesn't start as one does")
	}
	s := Snapshot{Format: int(data[formatAt])}
	if err := CheckFormat(s.Format, latestFormat); err != nil {
		return s, err
	}
	data, err := Unseal(data)
	if err != nil {
		return s, err
	}
	in := reader{rest: string(data)}
	in.take(formatAt + 1)
	s.Turn = in.number()
	s.Flags = Flags(in.wideNumber())

	const usualRecordSize, mostToReserve = 24, 256
	s.Records = make([]Record, 0, min(len(data)/usualRecordSize, mostToReserve))
	for in.rest != "" && !in.failed {
		body := reader{rest: in.take(int(in.number()))}
		s.Records = append(s.Records, body.record())
		in.failed = in.failed || body.failed
	}
	if in.failed {
		return s, Corrupt("a record is cut short")
	}
	err = s.check()
	return s, err
}

// A reader yields zeros for what it can't read, and remembers that it failed.
type reader struct {
	rest   string
	failed bool
}

func (in *reader) take(n int) string {
	if n > len(in.rest) {
		in.failed = true
		return ""
	}
	taken := in.rest[:n]
	in.rest = in.rest[n:]
	return taken
}

func (in *reader) byte() byte {
	var b [1]byte
	copy(b[:], in.take(len(b)))
	return b[0]
}

func (in *reader) float() float32 {
	var b [4]byte
	copy(b[:], in.take(len(b)))
	return math.Float32frombits(binary.LittleEndian.Uint32(b[:]))
}

func (in *reader) wideNumber() uint64 {
	n, size := binary.Uvarint([]byte(in.rest[:min(len(in.rest), binary.MaxVarintLen64)]))
	if size <= 0 {
		in.failed = true
		return 0
	}
	in.rest = in.rest[size:]
	return n
}

// number reads one that fits an int on every architecture.
func (in *reader) number() uint32 {
	n := in.wideNumber()
	if n > math.MaxInt32 {
		in.failed = true
		return 0
	}
	return uint32(n)
}

func (in *reader) record() (r Record) {
	kind := in.byte()
	r.Kind = Kind(kind &^ essentialBit)
	r.Essential = kind&essentialBit != 0
	r.Status = Status(in.byte())
	r.Flags = Flags(in.wideNumber())
	r.Written = in.number()
	r.Turn = in.number()
	r.ServiceLength = int(in.number())
	keyLength := int(in.number())
	r.Confidence = in.float()
	r.Key = in.take(keyLength)
	r.Value = in.rest
	return r
}
