package snapshot

import "fmt"

// A Kind says what a record describes. It is below 128.
type Kind uint8

// The kinds. Their numbers are part of the format.
const (
	Belief Kind = 1 // The record has what the user said of a slot.
	Talk   Kind = 2 // It has what was asked and told about a slot.
	Intent Kind = 3 // It has an intent's progress.
	Item   Kind = 4 // It has one value of a list.
	Count  Kind = 5 // It has the number of a list's records, whose fields are slots of their own.
)

// kinds has the format that brought each kind, and the flags that it may have.
var kinds = [...]struct {
	format int
	flags  Flags
}{
	Belief: {Format1, Archived | Settled | IgnoredOnce | Contested | Faint | Aside},
	Talk:   {Format1, UntilNextTurn | Offered | Several | Told},
	Intent: {Format1, Confirming | Offered | Current | Confirmed | Declined | Called | CalledLast | Calling |
		Goal | Interrupted | Succeeded},
	Item:  {Format2, Settled | Excluded | Aside},
	Count: {Format2, Settled | Aside},
}

func (k Kind) isKnown() bool { return int(k) < len(kinds) && kinds[k].format != 0 }

// A Status says whether a record has a value.
type Status uint8

// The statuses. Their numbers are part of the format.
const (
	Unset    Status = 0
	Set      Status = 1
	DontCare Status = 2
	Unknown  Status = 3
)

// statusNames has the name that each status has in JSON.
var statusNames = [...]string{Unset: "", Set: "set", DontCare: "dontcare", Unknown: "unknown"}

func (s Status) isKnown() bool { return int(s) < len(statusNames) }

// A Record describes one slot or intent.
type Record struct {
	Kind Kind

	// Essential makes a reader that doesn't know all of the record refuse the
	// snapshot. It is for facts without which a conversation would go wrong.
	Essential bool

	Key           string // The key is service-slot or service-intent.
	Suffix        string // A writer puts it after Key, and a reader leaves it there. See [CutSuffix].
	ServiceLength int    // This many bytes of Key are the service's name.
	Flags         Flags

	// Written is the state's turn when the record was written. It stays as it is
	// while replicas that don't know the record pass it on, which shows its age.
	Written uint32

	Turn       uint32
	Confidence float32
	Status     Status
	Value      string // The value is in canonical text.
}

// Service returns the name of the service that the record is about, or "".
func (r *Record) Service() string { return r.Key[:r.ServiceLength] }

// NewerError says that a later release wrote the record.
func (r *Record) NewerError() error {
	return Newer(fmt.Sprintf("this one doesn't know its record of kind %d for %.80q", r.Kind, r.Key))
}

func (r *Record) impossible() error {
	return Corrupt(fmt.Sprintf("its record for %.80q is impossible", r.Key))
}

// isKnown reports whether this release knows the record's kind, status and flags.
func (r *Record) isKnown() bool {
	return r.Kind.isKnown() && r.Status.isKnown() && r.Flags&^kinds[r.Kind].flags == 0
}

// oldestFormat returns the first format that can hold the record.
func (r *Record) oldestFormat() int {
	if r.Essential || !r.isKnown() || r.Flags&^format1Flags != 0 {
		return Format2
	}
	return kinds[r.Kind].format
}

// cutUnknown takes out what this release doesn't know. That is the whole record,
// unless only some flags are unknown: those become a record of their own.
func (r *Record) cutUnknown() (unknown Record, hasKnownPart bool) {
	if !r.Kind.isKnown() || !r.Status.isKnown() {
		return *r, false
	}
	unknown = *r
	unknown.Flags &^= kinds[r.Kind].flags
	unknown.Status, unknown.Value, unknown.Confidence = Unset, "", 0
	r.Flags &= kinds[r.Kind].flags
	return unknown, r.Flags != 0 || r.Status != Unset
}

// isWithin checks what holds for a record of any kind, in a snapshot of a turn.
func (r *Record) isWithin(turn uint32) bool {
	return r.ServiceLength <= len(r.Key) && r.Turn <= turn && r.Written <= turn
}

// isPossible reports whether a state could have written a known record.
func (r *Record) isPossible() bool {
	isShare := r.Confidence >= 0 && r.Confidence <= 1 // NaN is neither.
	switch {
	case !isShare:
		return false
	case r.Status != Set && r.Value != "":
		return false
	case r.Kind == Item || r.Kind == Count:
		return r.Status == Set
	case r.Kind != Talk:
		return true
	case r.Flags.Has(HeldOver|Confirming) && r.Status == Unset:
		return false
	case r.Flags.Has(Offered|Told) && r.Status != Set:
		return false
	case r.Flags.Has(JustOffered|Several) && !r.Flags.Has(Offered):
		return false
	default:
		return true
	}
}
