package journal

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/klauspost/compress/snappy"

	"github.com/dstgen/dstgen/internal/wire/snapshot"
)

// A stored journal has its magic, a byte for its format, and then its parts in one block of Snappy.
const (
	magic        = "dsj"
	latestFormat = 1
)

// Encode returns the stored form.
func (j *Journal) Encode() ([]byte, error) {
	header, err := json.Marshal(j.Header)
	if err != nil {
		return nil, err
	}
	size := len(header)
	for _, e := range j.Entries {
		const overhead = 32
		size += len(e.Before) + len(e.turn) + len(e.secrets) + overhead
	}
	if size > snapshot.MaxSize {
		return nil, fmt.Errorf("the conversation's data and history are larger than %d MiB: store less", snapshot.MaxSize>>20)
	}
	parts := appendPart(make([]byte, 0, size+binary.MaxVarintLen64), header)
	for _, e := range j.Entries {
		parts = appendPart(parts, append(e.Message[:], byte(e.Undo)))
		parts = appendPart(parts, e.Before)
		parts = appendPart(parts, e.turn)
		parts = appendPart(parts, e.secrets)
	}
	return append(append([]byte(magic), latestFormat), snappy.Encode(nil, parts)...), nil
}

func appendPart(b, part []byte) []byte {
	return append(binary.AppendUvarint(b, uint64(len(part))), part...)
}

var errForeign = errors.New("something other than a bot has attached data to it: give each its own store.Options.Namespace")

// Decode reads the stored form. No data gives the zero Journal.
func Decode(data []byte) (*Journal, error) {
	j := new(Journal)
	if len(data) == 0 {
		return j, nil
	}
	data, hasMagic := bytes.CutPrefix(data, []byte(magic))
	if !hasMagic || len(data) == 0 {
		return nil, errForeign
	}
	if err := snapshot.CheckFormat(int(data[0]), latestFormat); err != nil {
		return nil, err
	}
	parts, ok := splitParts(data[1:])
	const partsOfEntry = 4
	if !ok || len(parts)%partsOfEntry != 1 {
		return nil, errDamaged
	}
	for rest := parts[1:]; len(rest) > 0; rest = rest[partsOfEntry:] {
		head := rest[0]
		if len(head) != len(MessageHash{})+1 {
			return nil, errDamaged
		}
		j.Entries = append(j.Entries, Entry{
			Message: MessageHash(head), Undo: Undo(head[len(head)-1]), Before: rest[1], turn: rest[2], secrets: rest[3],
		})
	}
	if err := unmarshal(parts[0], &j.Header); err != nil {
		return nil, err
	}
	if j.Lease != nil && j.Last() == nil {
		return nil, errDamaged
	}
	return j, nil
}

var errDamaged = snapshot.Corrupt("its history is damaged")

func splitParts(block []byte) (parts [][]byte, ok bool) {
	if size, err := snappy.DecodedLen(block); err != nil || size > 2*snapshot.MaxSize {
		return nil, false
	}
	rest, err := snappy.Decode(nil, block)
	for len(rest) > 0 {
		size, used := binary.Uvarint(rest)
		if used <= 0 || size > uint64(len(rest)-used) {
			return nil, false
		}
		rest = rest[used:]
		parts = append(parts, rest[:size:size])
		rest = rest[size:]
	}
	return parts, err == nil
}
