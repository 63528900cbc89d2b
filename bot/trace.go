package bot

import (
	"context"

	"github.com/dstgen/dstgen/runtime"
)

// A Trace has functions that a bot calls as it works. Any may be nil, and all may be called
// concurrently. None is given a slot's value or the user's words, though an error may quote them.
//
// Those that return a function are called at the start of something, and that function at its end.
type Trace struct {
	Message  func(context.Context) (context.Context, func(Summary, error))
	FrontEnd func(context.Context) (context.Context, func(error))
	Call     func(ctx context.Context, intent *runtime.Intent, attempt int) (context.Context, func(CallStatus))

	// Conflict is called when another replica has stored a conversation first.
	Conflict func(context.Context)
}

// A Summary describes a message that has been taken.
type Summary struct {
	Repeated      bool
	Misunderstood bool
	Steps         []runtime.StepKind
}

func (t Trace) withDefaults() Trace {
	if t.Message == nil {
		t.Message = func(ctx context.Context) (context.Context, func(Summary, error)) { return ctx, func(Summary, error) {} }
	}
	if t.FrontEnd == nil {
		t.FrontEnd = func(ctx context.Context) (context.Context, func(error)) { return ctx, func(error) {} }
	}
	if t.Call == nil {
		t.Call = func(ctx context.Context, _ *runtime.Intent, _ int) (context.Context, func(CallStatus)) {
			return ctx, func(CallStatus) {}
		}
	}
	if t.Conflict == nil {
		t.Conflict = func(context.Context) {}
	}
	return t
}

// summary is empty for a nil response.
func (r *Response[S]) summary() Summary {
	if r == nil {
		return Summary{}
	}
	s := Summary{Repeated: r.Repeated, Misunderstood: !r.Repeated && r.Updated.Misunderstandings() > 0}
	for _, step := range r.Steps {
		s.Steps = append(s.Steps, step.Kind)
	}
	return s
}
