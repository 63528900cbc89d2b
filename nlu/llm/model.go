package llm

import (
	"context"
	"encoding/json"
	"errors"
)

// A Model is a language model. The openai package has one for any compatible
// server. It must be safe for concurrent use.
type Model interface {
	// Complete returns the model's next message. Where they apply, its error
	// wraps [ErrRefused], [ErrTruncated] or [ErrRateLimited].
	Complete(ctx context.Context, request Request) (Reply, error)
}

// A Request is one call of a model. Fields may be added.
type Request struct {
	// System and Format are the same in every request about a schema and a language, so a
	// provider can cache them. With [Options.Small], Format isn't.
	System string
	Format Format

	Messages  []Message // the first and the last are the user's, and they alternate
	MaxTokens int

	// FollowsCutOff says that the last reply was cut off, so any limit of the model's own should be raised too.
	FollowsCutOff bool
}

// A Message is one turn of the exchange with a model.
type Message struct {
	Role Role
	Text string
}

// A Role says who wrote a message.
type Role string

// The roles, as providers spell them.
const (
	User      Role = "user"
	Assistant Role = "assistant"
)

// A Reply is a model's message. Fields may be added.
type Reply struct {
	Text string

	// These are zero unless the server counts them. A reply that was cut off or refused has them too.
	InputTokens, OutputTokens int
	ReusedTokens              int // These of the input were in the server's cache.
}

// A Format is the JSON Schema of a reply or of a tool's arguments, in the subset
// that the strict modes of OpenAI and Anthropic take.
type Format struct {
	Name        string          `json:"name"`
	Description string          `json:"description"`
	Schema      json.RawMessage `json:"schema"`
}

// MaxReplySize is the most bytes that a reply or a tool's arguments may have.
const MaxReplySize = 64 << 10

const kibibyte = 1 << 10

// Test for these errors with [errors.Is]. More may be added.
var (
	ErrInvalidReply = errors.New("the model's reply is invalid") // malformed, too large, or not about this schema
	ErrRefused      = errors.New("the model refused")
	ErrTruncated    = errors.New("the model's reply was cut off")
	ErrRateLimited  = errors.New("the model's rate limit was reached")
	ErrTimeout      = errors.New("the model didn't answer in time")
)
