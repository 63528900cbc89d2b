package runtime

import "log/slog"

// A SystemActFor is a [SystemAct] that only the generated state of schema S
// accepts. The methods of [Key] and [IntentKey] make them.
type SystemActFor[S any] struct{ a SystemAct }

// Dynamic returns the act for use with a dynamic [State].
func (a SystemActFor[S]) Dynamic() SystemAct { return a.a }

// String describes the act, as in "confirm hotel-day=friday".
func (a SystemActFor[S]) String() string { return a.a.String() }

// LogValue implements [slog.LogValuer].
func (a SystemActFor[S]) LogValue() slog.Value { return a.a.LogValue() }

// An IntentKey names an intent of schema S, and makes hypotheses and system
// acts about it. A generated package has one for each intent.
type IntentKey[S any] struct{ intent *Intent }

// Intent returns the intent's description, as a [Step] has it.
func (k IntentKey[S]) Intent() *Intent { return k.intent }

// String returns the intent's key, such as "hotel-BookRoom".
func (k IntentKey[S]) String() string { return k.intent.key }

// Start says that the user wants the intent. See [Intent.Start].
func (k IntentKey[S]) Start(confidence float32) HypothesisFor[S] {
	return HypothesisFor[S]{k.intent.Start(confidence)}
}

// Cancel says that the user no longer wants the intent.
func (k IntentKey[S]) Cancel(confidence float32) HypothesisFor[S] {
	return HypothesisFor[S]{k.intent.Cancel(confidence)}
}

// Offer proposes the intent: "Shall I book it?"
func (k IntentKey[S]) Offer() SystemActFor[S] { return SystemActFor[S]{k.intent.Offer()} }

// Confirm reads back the intent's arguments. See [Intent.Confirm].
func (k IntentKey[S]) Confirm() SystemActFor[S] { return SystemActFor[S]{k.intent.Confirm()} }

// AskChange follows a no to the read-back: "What shall I change?"
func (k IntentKey[S]) AskChange() SystemActFor[S] { return SystemActFor[S]{k.intent.AskChange()} }

// Succeeded says that the intent's call worked. See [Intent.Succeeded].
func (k IntentKey[S]) Succeeded() SystemActFor[S] { return SystemActFor[S]{k.intent.Succeeded()} }

// Failed says that the intent's call didn't work. See [Intent.Failed].
func (k IntentKey[S]) Failed() SystemActFor[S] { return SystemActFor[S]{k.intent.Failed()} }

// A Signature ties an intent to its arguments A in the generated state S, so that a handler
// with other arguments doesn't compile. A generated package has each intent's in its variable Intents.
type Signature[S, A any] struct {
	Intent    *Intent
	Arguments func(*S) (arguments A, ready bool)
}
