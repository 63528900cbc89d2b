// This program answers the lines of dst track through typed keys, fields and
// argument structs alone. The test writes bind.go, which names them.
package main

import (
	"bufio"
	"encoding"
	"encoding/json"
	"fmt"
	"io"
	"iter"
	"log"
	"os"
	"reflect"
	"slices"

	"example.com/bot/state"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

type act struct {
	Act, Slot, Intent string
	Value             *string
	Conf              *float32
}

type key[T any] interface {
	Slot() *runtime.Slot
	Inform(T, float32) state.Hypothesis
	Deny(T, float32) state.Hypothesis
	DontCare(float32) state.Hypothesis
	Request() state.Hypothesis
	Ask() state.SystemAct
	Confirm(T) state.SystemAct
	ConfirmHeld() state.SystemAct
	Offer(T) state.SystemAct
	Tell(T) state.SystemAct
	Parse(string, normalizers.Options) (T, error)
}

type field interface {
	Status() runtime.Status
	Confidence() float32
	Turn() int
	String() string
}

// The keys of user and system are the name of an act, followed by the slot or intent that it is about.
var (
	s         state.State
	user      = map[string]func(a act, conf float32) state.Hypothesis{}
	system    = map[string]func(act) state.SystemAct{}
	fields    = map[string]field{}
	arguments = map[*runtime.Intent]func() any{}
)

func bind[T any](k key[T], f field) {
	name := k.Slot().Key()
	value := func(a act) T {
		if text, ok := any(*a.Value).(T); ok {
			return text
		}
		v, err := k.Parse(*a.Value, normalizers.Options{})
		check(err)
		return v
	}
	fields[name] = f
	user["inform"+name] = func(a act, conf float32) state.Hypothesis { return k.Inform(value(a), conf) }
	user["deny"+name] = func(a act, conf float32) state.Hypothesis { return k.Deny(value(a), conf) }
	user["dontcare"+name] = func(_ act, conf float32) state.Hypothesis { return k.DontCare(conf) }
	user["request"+name] = func(act, float32) state.Hypothesis { return k.Request() }
	system["request"+name] = func(act) state.SystemAct { return k.Ask() }
	system["offer"+name] = func(a act) state.SystemAct { return k.Offer(value(a)) }
	system["inform"+name] = func(a act) state.SystemAct { return k.Tell(value(a)) }
	system["confirm"+name] = func(a act) state.SystemAct {
		if a.Value == nil {
			return k.ConfirmHeld()
		}
		return k.Confirm(value(a))
	}
}

func bindIntent[A any](k interface {
	Intent() *runtime.Intent
	Start(float32) state.Hypothesis
	Offer() state.SystemAct
	Succeeded() state.SystemAct
	Failed() state.SystemAct
}, args func() (A, bool)) {
	name := k.Intent().Key()
	user["intent"+name] = func(_ act, conf float32) state.Hypothesis { return k.Start(conf) }
	system["offer_intent"+name] = func(act) state.SystemAct { return k.Offer() }
	system["success"+name] = func(act) state.SystemAct { return k.Succeeded() }
	system["failure"+name] = func(act) state.SystemAct { return k.Failed() }
	arguments[k.Intent()] = func() any {
		a, ready := args()
		if !ready {
			log.Fatalf("%s isn't ready", name)
		}
		return a
	}
}

func main() {
	bindAll()
	user["affirm"] = func(_ act, conf float32) state.Hypothesis { return state.Yes(conf) }
	user["negate"] = func(_ act, conf float32) state.Hypothesis { return state.No(conf) }
	user["select"] = func(_ act, conf float32) state.Hypothesis { return state.Select(conf) }
	user["courtesy"] = func(_ act, conf float32) state.Hypothesis { return state.Courtesy(conf) }
	system["request_more"] = func(act) state.SystemAct { return state.AskMore() }

	file, err := os.Open(os.Args[1])
	check(err)
	out := bufio.NewWriter(os.Stdout)
	lines := json.NewDecoder(file)
	id := ""
	for {
		var line struct {
			ID           string
			System, User []act
		}
		err := lines.Decode(&line)
		if err == io.EOF {
			check(out.Flush())
			return
		}
		check(err)
		if line.ID != id {
			s, id = state.State{}, line.ID
		}
		for _, a := range line.System {
			check(s.Say(system[a.Act+a.Slot+a.Intent](a)))
		}
		var hyps []state.Hypothesis
		for _, a := range line.User {
			if a.Conf == nil {
				a.Conf = new(float32(1))
			}
			hyps = append(hyps, user[a.Act+a.Slot+a.Intent](a, *a.Conf))
		}
		check(s.Update(hyps...))
		check(json.NewEncoder(out).Encode(describe()))
	}
}

type object = map[string]any

func describe() object {
	slots := object{}
	for name, f := range fields {
		if f.Status() == runtime.Set {
			slots[name] = object{"status": f.Status(), "conf": f.Confidence(), "turn": f.Turn(), "value": f.String()}
		} else if f.Status() != runtime.Unset {
			slots[name] = object{"status": f.Status(), "conf": f.Confidence(), "turn": f.Turn()}
		}
	}
	d := object{
		"turn":          s.Turn(),
		"slots":         slots,
		"requested":     keys(s.Requested()),
		"needs_confirm": keys(s.NeedsConfirm()),

		"misunderstandings": s.Dynamic().Misunderstandings(),
	}
	if step := s.Next(); step.Kind != runtime.StepWait {
		next := object{"step": step.Kind.String()}
		if step.Intent != nil {
			next["intent"] = step.Intent.Key()
		}
		if step.Slot != nil {
			next["slot"] = step.Slot.Key()
		} else if args := texts(step.Intent); len(args) > 0 {
			next["arguments"] = args
		}
		if step.Kind == runtime.StepAskAgain {
			var candidates []string
			for v := range s.Dynamic().Choices(step.Slot) {
				candidates = append(candidates, v.Text())
			}
			next["candidates"] = candidates
		}
		d["next"] = next
	}
	return d
}

// texts returns the fields of an intent's argument struct, which are in the order of its slots.
func texts(intent *runtime.Intent) object {
	all, args := object{}, reflect.ValueOf(arguments[intent]())
	for i, slot := range intent.Slots() {
		v := args.Field(i)
		_, isValue := v.Interface().(encoding.TextMarshaler)
		isOptional := !isValue && v.Kind() == reflect.Struct
		if isOptional {
			if !v.FieldByName("Valid").Bool() {
				continue
			}
			v = v.FieldByName("Value")
		}
		all[slot.Key()] = fmt.Sprint(v)
	}
	return all
}

func keys(slots iter.Seq[*runtime.Slot]) []string {
	all := []string{}
	for slot := range slots {
		all = append(all, slot.Key())
	}
	slices.Sort(all)
	return all
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
