package runtime_test

import (
	"encoding/json"
	"math/bits"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/internal/schema/load"
	"github.com/dstgen/dstgen/internal/wire/snapshot"
	"github.com/dstgen/dstgen/runtime"
)

// format1 returns the fixture, and its schema, which has a slot of each type.
func format1(tb testing.TB) (*runtime.Schema, []byte) {
	loaded, err := load.Files([]string{"testdata/format1/schema.yaml"}, nil)
	require.NoError(tb, err)
	schema, err := loaded.Runtime()
	require.NoError(tb, err)
	data, err := os.ReadFile("testdata/format1/snapshot.bin")
	require.NoError(tb, err)
	return schema, data
}

func TestFormat1Opens(t *testing.T) {
	schema, data := format1(t)
	text, err := os.ReadFile("testdata/format1/snapshot.json")
	require.NoError(t, err)
	fromBinary, fromJSON := runtime.NewState(schema), runtime.NewState(schema)
	require.NoError(t, fromBinary.UnmarshalBinary(data))
	require.NoError(t, json.Unmarshal(text, &fromJSON))
	assert.True(t, fromBinary.Equal(fromJSON))
	assert.Equal(t, `turn 4, hotel-Book, hotel-name="The Old Bell" (1), hotel-area=north (0.9), hotel-parking=false (1), `+
		`hotel-guests=2 (0.5), hotel-rating=4.5 (1), hotel-budget=120.50 GBP (1), hotel-date=2027-03-05 (1), `+
		`hotel-arrival=18:30 (1), hotel-stay=172800 (1), hotel-card=<redacted> (1), hotel-view=<dontcare> (1), `+
		`hotel-floor=<unknown> (1), hotel-phone?`, fromBinary.String())

	// A state that fits format 1 is written in it, so that a bot can roll back.
	assert.Equal(t, data, fromJSON.AppendSnapshot(nil, nil))
	written, err := json.Marshal(fromBinary)
	require.NoError(t, err)
	assert.JSONEq(t, string(text), string(written))
}

func storedMoment(t *testing.T, file string) []byte {
	data, err := os.ReadFile("testdata/format1/moments/" + file)
	require.NoError(t, err)
	return data
}

// withoutNotes returns a snapshot as the first release would write it back.
func withoutNotes(t *testing.T, data []byte) []byte {
	parsed, err := snapshot.Parse(data)
	require.NoError(t, err)
	require.Equal(t, snapshot.Format1, parsed.Format)
	w := snapshot.NewWriter(nil, parsed.Turn, parsed.Flags)
	for _, record := range parsed.Records {
		if record.Kind == snapshot.Intent {
			record.Status, record.Value = snapshot.Unset, ""
		}
		if !record.IsNote() {
			w.Add(&record, nil)
		}
	}
	return w.Finish()
}

func TestFormat1ConversationsGoOn(t *testing.T) {
	schema, _ := format1(t)
	for name, moment := range moments {
		t.Run(name, func(t *testing.T) {
			data, text := storedMoment(t, name+".bin"), storedMoment(t, name+".json")
			played := player{t, runtime.NewState(schema)}
			moment.play(played)
			assert.Equal(t, withoutNotes(t, data), withoutNotes(t, played.state.AppendSnapshot(nil, nil)))

			fromBinary, fromJSON := runtime.NewState(schema), runtime.NewState(schema)
			require.NoError(t, fromBinary.UnmarshalBinary(data))
			require.NoError(t, fromJSON.UnmarshalJSON(text))
			assert.True(t, fromBinary.Equal(fromJSON))
			assert.Equal(t, withoutNotes(t, data), withoutNotes(t, fromBinary.AppendSnapshot(nil, nil)))
			moment.goOn(player{t, fromBinary})
		})
	}
}

func TestFormat1FixturesHaveEveryFlag(t *testing.T) {
	const flagsOfFormat1 = 22
	var seen snapshot.Flags
	for name := range moments {
		parsed, err := snapshot.Parse(storedMoment(t, name+".bin"))
		require.NoError(t, err)
		seen |= parsed.Flags
		for _, record := range parsed.Records {
			seen |= record.Flags
		}
	}
	assert.Equal(t, flagsOfFormat1, bits.OnesCount64(uint64(seen)))
}

// A moment is a point in a conversation that the first release stored, under
// testdata/format1/moments. Play leads up to it, and goOn checks what follows.
type moment struct{ play, goOn func(player) }

const (
	readBackBooking = "confirm_intent hotel-Book"
	callBooking     = "call hotel-Book"
)

func readBack(p player) {
	p.user(p.intent("hotel-Book").Start(0.9), p.inform("hotel-name", "Bell", 1), p.inform("hotel-date", "2027-03-05", 1))
	p.follow()
}

func confirmed(p player) {
	readBack(p)
	p.user(p.yes())
}

func calling(p player) {
	confirmed(p)
	p.follow()
}

func declined(p player) {
	readBack(p)
	p.user(p.no())
}

var moments = map[string]moment{
	"read-back": {readBack, func(p player) {
		p.user(p.yes())
		assert.Equal(p, []string{callBooking}, p.follow())
	}},
	"confirmed": {confirmed, func(p player) {
		assert.Equal(p, []string{callBooking}, p.follow())
	}},
	"calling": {calling, func(p player) {
		p.user(p.yes())
		assert.Empty(p, p.follow())
		assert.Equal(p, "hotel-Book", slices.Collect(p.state.Unfinished())[0].Key())
	}},
	"declined": {declined, func(p player) {
		assert.Equal(p, []string{"ask_change hotel-Book"}, p.follow())
	}},
	"asked-change": {
		play: func(p player) {
			declined(p)
			p.follow()
		},
		goOn: func(p player) {
			p.user(p.no())
			assert.Equal(p, []string{readBackBooking}, p.follow())
		},
	},
	"failed": {
		play: func(p player) {
			calling(p)
			p.bot(p.intent("hotel-Book").Failed(), p.state.Schema().AskMore())
		},
		goOn: func(p player) {
			assert.Empty(p, slices.Collect(p.state.Unfinished()))
			p.user(p.no())
			assert.Nil(p, p.state.Intent(p.intent("hotel-Book").Service()))
		},
	},
	"changed-after-failure": {
		play: func(p player) {
			calling(p)
			p.bot(p.intent("hotel-Book").Failed())
			p.user(p.inform("hotel-name", "Lodge", 1))
		},
		goOn: func(p player) {
			assert.Equal(p, []string{readBackBooking}, p.follow())
		},
	},
	"archived": {
		play: func(p player) {
			calling(p)
			p.bot(p.intent("hotel-Book").Succeeded(), p.intent("taxi-Order").Offer())
		},
		goOn: func(p player) {
			p.user(p.yes(), p.slot("taxi-to").SameAs(p.slot("hotel-name"), 1))
			assert.Equal(p, `turn 3, taxi-Order, taxi-to="Bell" (1)`, p.state.String())
		},
	},
	"doubts": {
		play: func(p player) {
			p.user(p.inform("hotel-name", "Bell", 1), p.inform("hotel-area", "north", 1))
			p.user(p.inform("hotel-name", "Lodge", 0.1))
			p.user(p.inform("hotel-name", "Lodge", 0.1), p.inform("hotel-area", "centre", 0.1),
				p.slot("hotel-guests").Unclear(), p.slot("hotel-phone").Request())
		},
		goOn: func(p player) {
			assert.Equal(p, []string{"answer hotel-phone", "ask_again hotel-guests"}, p.follow())
			p.user(p.inform("hotel-area", "centre", 0.1))
			assert.True(p, p.state.Slot(p.slot("hotel-name")).IsContested())
			assert.True(p, p.state.Slot(p.slot("hotel-area")).IsContested())
		},
	},
	"offers": {
		play: func(p player) {
			p.user()
			p.bot(p.offer("hotel-name", "Bell"), p.offer("hotel-name", "Lodge"),
				p.offer("hotel-area", "north"), p.slot("hotel-date").Ask())
		},
		goOn: func(p player) {
			p.user(p.yes())
			assert.Equal(p, "turn 2, hotel-area=north (1)", p.state.String())
		},
	},
	"held-over": {
		play: func(p player) {
			p.bot(p.confirm("hotel-guests", "2"), p.confirm("hotel-area", "north"))
			p.user(p.no(), p.inform("hotel-area", "centre", 1))
		},
		goOn: func(p player) {
			p.bot(p.slot("hotel-area").ConfirmHeld())
			p.user(p.yes())
			assert.Equal(p, "turn 2, hotel-area=centre (1), hotel-guests=2 (1)", p.state.String())
		},
	},
}

func TestFormat1CallsSurviveANewArgument(t *testing.T) {
	text, err := os.ReadFile("testdata/format1/schema.yaml")
	require.NoError(t, err)
	const arguments = "required_slots: [name, date]"
	grown := schemaFrom(t, strings.Replace(string(text), arguments, arguments+", optional_slots: {guests: 1}", 1))
	for name, want := range map[string]struct {
		steps      []string
		unfinished int
	}{
		"calling":               {unfinished: 1},
		"failed":                {},
		"confirmed":             {steps: []string{readBackBooking}},
		"changed-after-failure": {steps: []string{readBackBooking}},
	} {
		p := player{t, runtime.NewState(grown)}
		require.NoError(t, p.state.UnmarshalBinary(storedMoment(t, name+".bin")))
		p.user()
		assert.Equal(t, want.steps, p.follow(), name)
		assert.Len(t, slices.Collect(p.state.Unfinished()), want.unfinished, name)
	}
}
