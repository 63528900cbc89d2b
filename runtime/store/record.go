package store

import (
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"hash/crc32"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/wire/snapshot"
)

// This file is the stored form of keys and records, which can't change.

// keyOf keeps everyday ids readable, and hashes any other.
func keyOf(namespace, id string) string {
	if namespace == "" {
		return tame(id)
	}
	return tame(namespace) + "/" + tame(id)
}

func tame(text string) string {
	const longest = 127
	isOdd := func(r rune) bool {
		return (r < '0' || r > '9') && (r|0x20 < 'a' || r|0x20 > 'z') && !strings.ContainsRune("-_.:@+", r)
	}
	if text != "" && len(text) <= longest && !strings.ContainsFunc(text, isOdd) {
		return text
	}
	sum := sha256.Sum256([]byte(text))
	return "#" + hex.EncodeToString(sum[:])
}

// A message is the hash of a message id.
type message [messageSize]byte

const messageSize = 8

// messageOf makes one up for an update that has no id.
func messageOf(id string) (m message) {
	if id == "" {
		binary.LittleEndian.PutUint64(m[:], rand.Uint64())
		return m
	}
	sum := sha256.Sum256([]byte(id))
	return message(sum[:])
}

// messages are side by side, the oldest first.
type messages []byte

func (ms messages) contains(m message) bool {
	for one := range slices.Chunk(ms, messageSize) {
		if message(one) == m {
			return true
		}
	}
	return false
}

const (
	recordMagic = "dsc"
	headSize    = len(recordMagic) + 1 + 4
)

// appendRecord appends what comes before the snapshot, with one more message.
func (ms messages) appendRecord(b []byte, m message, remembered int) []byte {
	start := len(b)
	count := min(len(ms)/messageSize, remembered-1)
	b = binary.LittleEndian.AppendUint32(append(append(b, recordMagic...), snapshot.Format), uint32(count+1))
	b = append(append(b, ms[len(ms)-count*messageSize:]...), m[:]...)
	return snapshot.Seal(b, start)
}

func splitRecord(data []byte) (ms messages, state []byte, err error) {
	if len(data) < headSize || string(data[:len(recordMagic)]) != recordMagic {
		return nil, nil, snapshot.Corrupt("it doesn't start as a stored conversation does")
	}
	if err := snapshot.CheckFormat(int(data[len(recordMagic)])); err != nil {
		return nil, nil, err
	}
	end := int64(headSize) + int64(binary.LittleEndian.Uint32(data[len(recordMagic)+1:]))*messageSize + crc32.Size
	if end > int64(len(data)) {
		return nil, nil, snapshot.Corrupt("it is cut short")
	}
	head, err := snapshot.Unseal(data[:end])
	if err != nil {
		return nil, nil, err
	}
	return head[headSize:], data[end:], nil
}
