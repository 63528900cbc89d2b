package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/dstgen/dstgen/generated/cambridge"
	"github.com/dstgen/dstgen/runtime"
)

// A recording is all that is read of a MultiWOZ dialogue.
type recording struct {
	Log []struct {
		Text *string `json:"text"`
	} `json:"log"`
}

type prediction struct {
	Response string                       `json:"response"`
	State    map[string]map[string]string `json:"state"`
	Domains  []string                     `json:"active_domains"`
}

func (b *bot) predict(ctx context.Context, path string, out io.Writer) error {
	predictions := map[string][]prediction{}
	err := readEach(path, object, func(key string, r recording) (err error) {
		id := strings.TrimSuffix(strings.ToLower(key), ".json")
		if predictions[id] != nil {
			return errors.New("it is there twice: remove one")
		}
		predictions[id], err = b.replay(ctx, r)
		return err
	})
	if err != nil {
		return fmt.Errorf("%w; give a MultiWOZ 2.1 file, an object of dialogues by their ids", err)
	}
	return json.NewEncoder(out).Encode(predictions)
}

// replay answers each of the user's turns. The recorded answers between them aren't read.
func (b *bot) replay(ctx context.Context, r recording) (turns []prediction, err error) {
	if len(r.Log) == 0 {
		return nil, fmt.Errorf("it has no %q of turns", "log")
	}
	var state cambridge.State
	if err := state.Configure(settings...); err != nil {
		return nil, err
	}
	for i := 0; i < len(r.Log); i += 2 {
		if r.Log[i].Text == nil {
			return nil, fmt.Errorf("turn %d has no %q", i+1, "text")
		}
		reply, err := b.respond(ctx, &state, *r.Log[i].Text)
		if err != nil {
			return nil, fmt.Errorf("turn %d: %w", i+1, err)
		}
		turns = append(turns, prediction{
			Response: reply.template(),
			State:    labels(state.Dynamic()),
			Domains:  reply.domains(),
		})
	}
	return turns, nil
}

// labels returns a state as MultiWOZ spells it.
func labels(state runtime.State) map[string]map[string]string {
	domains := map[string]map[string]string{}
	for _, slot := range state.Schema().Slots() {
		v, isSet := state.Slot(slot).Get()
		text := strings.ReplaceAll(strings.ToLower(v.Text()), "'", "")
		switch {
		case state.Slot(slot).Status() == runtime.DontCare && isPreference(slot):
			text = "dontcare"
		case !isSet:
			continue
		case slot.Type == runtime.TypeBool:
			text = yesOrNo(text == "true")
		}
		if domains[slot.Service().Name] == nil {
			domains[slot.Service().Name] = map[string]string{}
		}
		domains[slot.Service().Name][slot.Name] = text
	}
	return domains
}

// isPreference reports whether MultiWOZ has dontcare for a slot. It seldom does
// for parking, internet, or the details of a booking or a journey.
func isPreference(slot *runtime.Slot) bool {
	name := nameSlots[slot.Service()]
	return name != nil &&
		slot != name &&
		slot.Type != runtime.TypeBool &&
		slices.Contains(searchOf(slot.Service()).Slots(), slot)
}

func yesOrNo(yes bool) string {
	if yes {
		return "yes"
	}
	return "no"
}
