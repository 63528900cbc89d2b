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
		return keyPart(id)
	}
	return keyPart(namespace) + "/" + keyPart(id)
}

// keyCharacters are those that an id may have and still be its own key.
const keyCharacters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_.:@+"

func keyPart(text string) string {
	const longest = 127 // Two parts and a slash then fit the 255 bytes of a key.
	if text != "" && len(text) <= longest && strings.Trim(text, keyCharacters) == "" {
		return text
	}
	sum := sha256.Sum256([]byte(text))
	return "#" + hex.EncodeToString(sum[:])
}

// A message is the hash of a message id.
type message [messageSize]byte

const messageSize = 8

// messageOf hashes an id, or makes up a hash for an update that has none.
func messageOf(id string) (m message) {
	if id == "" {
		binary.LittleEndian.PutUint64(m[:], rand.Uint64())
		return m
	}
	sum := sha256.Sum256([]byte(id))
	return message(sum[:])
}

// messages are hashes side by side, with the oldest first.
type messages []byte

func (ms messages) contains(m message) bool {
	for one := range slices.Chunk(ms, messageSize) {
		if message(one) == m {
			return true
		}
	}
	return false
}

// A stored conversation is a head and then a snapshot. The head has its magic,
// a byte for its format, the count of its messages, those, and a checksum.
const (
	headMagic = "dsc"

	// headFormat is counted apart from the snapshot's, so that either can change alone.
	headFormat = 1

	formatAt   = len(headMagic)
	countAt    = formatAt + 1
	messagesAt = countAt + 4
)

// appendRecord appends the head, with one more message.
func (ms messages) appendRecord(b []byte, m message, remembered int) []byte {
	start := len(b)
	count := min(len(ms)/messageSize, remembered-1)
	b = append(b, headMagic...)
	b = append(b, headFormat)
	b = binary.LittleEndian.AppendUint32(b, uint32(count+1))
	b = append(b, ms[len(ms)-count*messageSize:]...)
	b = append(b, m[:]...)
	return snapshot.Seal(b, start)
}

func splitRecord(data []byte) (ms messages, state []byte, err error) {
	if len(data) < messagesAt || string(data[:formatAt]) != headMagic {
		return nil, nil, snapshot.Corrupt("it doesn't start as a stored conversation does")
	}
	if err := snapshot.CheckFormat(int(data[formatAt]), headFormat); err != nil {
		return nil, nil, err
	}
	count := int64(binary.LittleEndian.Uint32(data[countAt:]))
	end := int64(messagesAt) + count*messageSize + crc32.Size
	if end > int64(len(data)) {
		return nil, nil, snapshot.Corrupt("it is cut short")
	}
	head, err := snapshot.Unseal(data[:end])
	if err != nil {
		return nil, nil, err
	}
	return head[messagesAt:], data[end:], nil
}
