package snapshot

// Flags are facts about a record or the whole conversation.
type Flags uint64

// The flags. Their numbers and names are part of the format, so a new one goes last.
const (
	// These are about a belief.
	Archived Flags = 1 << iota
	Settled
	IgnoredOnce
	Contested

	// These are about talk. Confirming and Offered can be about an intent too.
	Requested
	Unclear
	HeldOver
	Answered
	Asked
	Confirming
	JustOffered
	Offered
	Several
	Told

	// These are about an intent.
	Current
	Confirmed
	Declined
	Called
	CalledLast

	// These are about the conversation.
	AskedMore
	AskedChange

	// This one is about an intent, and is the last of format 1.
	Calling

	// This one is about an item.
	Excluded

	// This one is about a belief.
	Faint

	// This one is about a belief, an item or a count that an interrupted intent has kept.
	Aside

	// These are about an intent.
	Goal
	Interrupted
	Succeeded
)

const (
	// UntilNextTurn are the flags of talk that the next user turn ends.
	UntilNextTurn = Requested | Unclear | HeldOver | Answered | Asked | Confirming | JustOffered

	conversationFlags = AskedMore | AskedChange
	format1Flags      = Calling<<1 - 1
)

type namedFlag struct {
	flag Flags
	name string
}

// flagNames has the name that each flag has in JSON.
var flagNames = []namedFlag{
	{Archived, "archived"},
	{Settled, "settled"},
	{IgnoredOnce, "ignored_once"},
	{Contested, "contested"},
	{Requested, "requested"},
	{Unclear, "unclear"},
	{HeldOver, "held_over"},
	{Answered, "answered"},
	{Asked, "asked"},
	{Confirming, "confirming"},
	{JustOffered, "just_offered"},
	{Offered, "offered"},
	{Several, "several"},
	{Told, "told"},
	{Current, "current"},
	{Confirmed, "confirmed"},
	{Declined, "declined"},
	{Called, "called"},
	{CalledLast, "called_last"},
	{AskedMore, "asked_more"},
	{AskedChange, "asked_change"},
	{Calling, "calling"},
	{Excluded, "excluded"},
	{Faint, "faint"},
	{Aside, "aside"},
	{Goal, "goal"},
	{Interrupted, "interrupted"},
	{Succeeded, "succeeded"},
}

// Has reports whether f has any of the others.
func (f Flags) Has(others Flags) bool { return f&others != 0 }
