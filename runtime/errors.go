package runtime

import (
	"errors"

	"github.com/dstgen/dstgen/internal/wire/snapshot"
)

// Errors from this package wrap one of these, or an error of the normalizers package.
var (
	ErrUnknownService = errors.New("unknown service")    // The schema has no such service.
	ErrUnknownSlot    = errors.New("unknown slot")       // The schema has no such slot.
	ErrUnknownIntent  = errors.New("unknown intent")     // The schema has no such intent.
	ErrConfidence     = errors.New("invalid confidence") // It is NaN, or outside 0 to 1.
	ErrValue          = errors.New("invalid value")      // It is of another type, or outside the slot's enum or bounds.

	ErrCorrupt = snapshot.ErrCorrupt // The data is damaged, or is no snapshot.
	ErrNewer   = snapshot.ErrNewer   // Only a later release can read all of the snapshot.
)
