package bot

import (
	"errors"

	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// A Message is one turn of a user.
type Message struct {
	// Conversation is the id of the conversation. It is required.
	Conversation string

	// ID tells a repeat of the message from a new one. Without it, each is new.
	ID string

	// Text is what the user said. The front end reads it, unless there are Hypotheses.
	Text string

	// Hypotheses are the turn as you have read it yourself. A generated one gives its own by its Dynamic method.
	Hypotheses []runtime.Hypothesis

	// System has acts that come before the turn, such as a key's Set for the caller's number.
	System []runtime.SystemAct

	// Options say how to read and word values, and in which language. Give Now in the user's time zone; by default
	// it is the present.
	Options normalizers.Options

	// FrontEnd reads this message in place of the bot's own.
	FrontEnd nlu.FrontEnd
}

// ErrMessage is in the error for a message that can never be taken, so that sending it again won't help.
var ErrMessage = errors.New("bad message")

// ErrDeleted is the error for a message whose conversation was deleted, or expired, during its call.
var ErrDeleted = errors.New("the conversation was deleted during a call")

// A Response is what came of a message. It is stored by the time that you have it.
type Response[S any] struct {
	// Conversation is the id of the conversation.
	Conversation string

	// Replies are for the user, in order. They are plain text, and may hold what the user typed.
	Replies []string

	// Suggestions are answers to the last of them, for buttons. A button sends its text as a message.
	Suggestions []string

	// State is the conversation's state, after the steps.
	State *S

	// Repeated says that the message had been taken before. The fields below are then empty, but for Updated and Calls.
	Repeated bool

	// Understood is what the message was read as.
	Understood nlu.Result

	// Changes are what it did to the slots, and Updated is the state just after them.
	Changes runtime.Changes
	Updated runtime.State

	// Steps are those that the bot took, and Calls has the outcomes of its calls.
	Steps []Step
	Calls []CallRecord
}

// A Step is one that the bot took.
type Step struct {
	runtime.Step

	// State is as it was at the step, so it has the arguments of a call that has since succeeded.
	State runtime.State
}

// A CallRecord says what became of a call.
type CallRecord struct {
	Intent string     `json:"intent"` // It is the intent's key.
	Key    string     `json:"key"`
	Status CallStatus `json:"status"`
}

// A CallStatus says how a call went. More may be added.
type CallStatus string

// The statuses of a call.
const (
	CallOpen      CallStatus = "open" // It is under way, or a crash has cut it short.
	CallSucceeded CallStatus = "succeeded"
	CallFailed    CallStatus = "failed"
	CallUnknown   CallStatus = "unknown" // Its handler returned an error, so the service may or may not have acted.
)
