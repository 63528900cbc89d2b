package snapshot

import (
	"encoding/binary"
	"fmt"
	"hash/crc32"
	"math"
	"slices"
	"strings"
)

const magic = "dst"

var castagnoli = crc32.MakeTable(crc32.Castagnoli)

// AppendHeader starts a snapshot.
func AppendHeader(b []byte, turn uint32, flags Flags) []byte {
	b = append(append(b, magic...), Format)
	return binary.AppendUvarint(binary.AppendUvarint(b, uint64(turn)), uint64(flags))
}

// Begin appends a record. More of its value may be appended before [End].
func (r *Record) Begin(b []byte) []byte {
	b = append(b, 0, byte(r.Kind), r.Status) // End fills in the length
	for _, n := range [...]uint64{uint64(r.Flags), uint64(r.Written), uint64(r.Turn), uint64(r.Service), uint64(len(r.Key))} {
		b = binary.AppendUvarint(b, n)
	}
	b = binary.LittleEndian.AppendUint32(b, math.Float32bits(r.Confidence))
	return append(append(b, r.Key...), r.Value...)
}

// End ends the record that began at start.
func End(b []byte, start int) []byte {
	size := len(b) - start - 1
	if size < 0x80 {
		b[start] = byte(size)
		return b
	}
	var buf [binary.MaxVarintLen64]byte
	return slices.Replace(b, start, start+1, binary.AppendUvarint(buf[:0], uint64(size))...)
}

// Seal appends the checksum of what follows start.
func Seal(b []byte, start int) []byte {
	return binary.LittleEndian.AppendUint32(b, crc32.Checksum(b[start:], castagnoli))
}

// Unseal checks and removes what [Seal] added.
func Unseal(data []byte) ([]byte, error) {
	end := len(data) - crc32.Size
	if end < 0 || binary.LittleEndian.Uint32(data[end:]) != crc32.Checksum(data[:end], castagnoli) {
		return nil, Corrupt("its checksum is wrong, so it was cut short or changed")
	}
	return data[:end], nil
}

// Parse reads a snapshot. The result shares no memory with data.
func Parse(data []byte) (s Snapshot, err error) {
	switch {
	case len(data) > MaxSize:
		return s, Corrupt(fmt.Sprintf("it is larger than %d MiB", MaxSize>>20))
	case len(data) <= len(magic) || string(data[:len(magic)]) != magic:
		return s, Corrupt("it doesn't start as one does")
	}
	if err = CheckFormat(int(data[len(magic)])); err == nil {
		data, err = Unseal(data)
	}
	if err != nil {
		return s, err
	}
	in := reader{rest: string(data)}
	in.take(len(magic) + 1)
	s.Turn, s.Flags = in.number(), Flags(in.number())
	const usualRecord = 24
	s.Records = make([]Record, 0, min(len(data)/usualRecord, 256))
	for in.rest != "" && !in.failed {
		body := reader{rest: in.take(int(in.number()))}
		s.Records = append(s.Records, body.record())
		in.failed = in.failed || body.failed
	}
	if in.failed {
		return s, Corrupt("a record is cut short")
	}
	return s, s.check()
}

// A reader yields zeros once it has failed.
type reader struct {
	rest   string
	failed bool
}

func (in *reader) take(n int) (taken string) {
	if n < 0 || n > len(in.rest) {
		in.failed = true
		return strings.Repeat("\x00", min(max(n, 0), 4))
	}
	taken, in.rest = in.rest[:n], in.rest[n:]
	return taken
}

func (in *reader) number() uint32 {
	n, size := binary.Uvarint([]byte(in.rest[:min(len(in.rest), binary.MaxVarintLen32)]))
	if size <= 0 || n > math.MaxInt32 {
		in.failed = true
		return 0
	}
	in.rest = in.rest[size:]
	return uint32(n)
}

func (in *reader) record() (r Record) {
	head := in.take(2)
	r.Kind, r.Status = Kind(head[0]), head[1]
	r.Flags, r.Written, r.Turn, r.Service = Flags(in.number()), in.number(), in.number(), int(in.number())
	keySize := int(in.number())
	r.Confidence = math.Float32frombits(binary.LittleEndian.Uint32([]byte(in.take(4))))
	r.Key = in.take(keySize)
	r.Value = in.rest
	return r
}
