package runtime

import (
	"log/slog"
	"strconv"
)

// An Entry is a copy of one slot of a dynamic [State].
type Entry struct {
	Belief
	slot *Slot
}

// Get returns the value if the status is [Set].
func (e Entry) Get() (v Value, ok bool) {
	if e.Status() != Set {
		return Value{}, false
	}
	return Value{e.slot, e.value}, true
}

// String returns the value as [Value.String] does, or the status in angle brackets.
func (e Entry) String() string {
	if v, ok := e.Get(); ok {
		return v.String()
	}
	return e.placeholder()
}

// Text is like String, but doesn't redact. It is for the bot's own words to the user.
func (e Entry) Text() string {
	if v, ok := e.Get(); ok {
		return v.Text()
	}
	return e.placeholder()
}

// LogValue implements [slog.LogValuer].
func (e Entry) LogValue() slog.Value { return slog.StringValue(e.String()) }

// describe is String for logs: free text is quoted, and the confidence follows.
func (e Entry) describe() string { return e.quoted() + inBrackets(e.confidence) }

func (e Entry) quoted() string {
	if v, ok := e.Get(); ok {
		return v.quoted()
	}
	return e.String()
}

func inBrackets(confidence float32) string {
	const digits = 3
	return " (" + strconv.FormatFloat(float64(confidence), 'g', digits, 32) + ")"
}
