package runtime

import (
	"errors"

	"github.com/dstgen/dstgen/internal/wire/snapshot"
)

// Errors from this package wrap one of these, or an error of the normalizers package.
var (
	ErrUnknownService = errors.New("unknown service")    // the schema has no such service
	ErrUnknownSlot    = errors.New("unknown slot")       // the schema has no such slot
	ErrUnknownIntent  = errors.New("unknown intent")     // the schema has no such intent
	ErrConfidence     = errors.New("invalid confidence") // NaN, or outside 0 to 1
	ErrValue          = errors.New("invalid value")      // of another type, or outside the slot's enum or bounds

	ErrCorrupt = snapshot.ErrCorrupt // the data is damaged, or no snapshot
	ErrNewer   = snapshot.ErrNewer   // the snapshot's format is later than this release
)
