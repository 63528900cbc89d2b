package runtime

import "fmt"

// The verb %#v prints unexported fields, and ignores String methods. These
// methods keep it from printing a sensitive value.

// GoString implements [fmt.GoStringer].
func (b Belief) GoString() string {
	if b.bits&sensitiveBit != 0 {
		b.value = scalar{text: redacted}
	}
	return fmt.Sprintf("runtime.Belief{status:%s, text:%q, number:%d, confidence:%v, turn:%d}",
		b.Status(), b.value.text, b.value.number, b.confidence, b.bits.turn())
}

// GoString implements [fmt.GoStringer].
func (e Entry) GoString() string { return goString("Entry", e.describe()) }

// GoString implements [fmt.GoStringer].
func (f List[T, Room]) GoString() string { return goString("List", f.String()) }

// GoString implements [fmt.GoStringer].
func (f EnumList[E, Room]) GoString() string { return goString("EnumList", f.String()) }

// GoString implements [fmt.GoStringer].
func (f Records[R, Room]) GoString() string { return goString("Records", f.String()) }

// GoString implements [fmt.GoStringer].
func (v Value) GoString() string { return goString("Value", v.String()) }

// GoString implements [fmt.GoStringer].
func (h Hypothesis) GoString() string { return goString("Hypothesis", h.String()) }

// GoString implements [fmt.GoStringer].
func (h HypothesisFor[S]) GoString() string { return h.h.GoString() }

// GoString implements [fmt.GoStringer].
func (a SystemAct) GoString() string { return goString("SystemAct", a.String()) }

// GoString implements [fmt.GoStringer].
func (a SystemActFor[S]) GoString() string { return a.a.GoString() }

// GoString implements [fmt.GoStringer].
func (l *Leftover) GoString() string { return goString("Leftover", l.String()) }

// String gives the number of records alone, since this schema can't tell which are sensitive.
func (l *Leftover) String() string {
	if l == nil {
		return "nothing left over"
	}
	return fmt.Sprintf("%d left over", len(l.records))
}

func goString(typeName, description string) string {
	return fmt.Sprintf("runtime.%s(%q)", typeName, description)
}
