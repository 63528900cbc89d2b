package corpus

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/generated/cambridge"
	"github.com/dstgen/dstgen/internal/testutil/shareddata"
	"github.com/dstgen/dstgen/runtime"
	"github.com/dstgen/dstgen/schemas"
)

func fileOf(t *testing.T, text string) string {
	path := filepath.Join(t.TempDir(), "data")
	require.NoError(t, os.WriteFile(path, []byte(text), 0o666))
	return path
}

func spellings(turn Turn) (all []string) {
	for _, m := range turn.Mentions {
		all = append(all, m.Slot.Name+": "+m.Spelling+" = "+m.Canonical)
	}
	return all
}

func TestReadRestaurants8k(t *testing.T) {
	schema, err := schemas.Load([]string{shareddata.Path(t, "data/restaurants8k/schema.json")}, nil)
	require.NoError(t, err)
	path := fileOf(t, `{"text": "the whole gang at 09:30 PM", "asked": ["time"], "spans": {"time": "09:30", "people": "the whole gang"}}
{"text": "", "asked": ["table"]}`)
	var read []*Dialogue
	var last error
	for d, err := range ReadRestaurants8k(path, schema) {
		read, last = append(read, d), err
	}
	assert.ErrorContains(t, last, "data:2: ")
	turn := read[0].Turns[0]
	assert.Equal(t, []string{"people: the whole gang = ", "time: 09:30 PM = 21:30"}, spellings(turn))
	require.Len(t, turn.User, 1)
	assert.Equal(t, []runtime.SystemAct{turn.User[0].Slot().Ask()}, turn.System)

	var lines, heldOut, spans, unread int
	for d, err := range ReadRestaurants8k(shareddata.Path(t, "data/restaurants8k/train.jsonl.gz"), schema) {
		require.NoError(t, err)
		lines, spans, unread = lines+1, spans+len(d.Mentions), unread+d.Rejected
		if IsHeldOut(d) {
			heldOut++
		}
	}
	t.Logf("%d spans, of which %d are only mentions", spans, unread)
	assert.Less(t, unread, spans/6, "a span such as \"4 people\" is read")
	assert.Equal(t, []int{8198, 1639}, []int{lines, heldOut})
}

func TestReadMultiWOZStates(t *testing.T) {
	path := fileOf(t, "id\tturn\tlast\tsystem\tuser\thotel-type\thotel-book stay\ttrain-leaveat\t\n"+
		"A\t0\tFalse\t\tit s for 2 night -s .\tfalse\t2\tnone\n"+
		"A\t1\tTrue\twhen ?\tany time , and 3\tfalse\t3\tdo not care\n"+
		"B\t0\tTrue\t\t3\tnone\t3\tnone\n")
	var read []*Dialogue
	for d, err := range ReadMultiWOZStates(path, cambridge.Schema()) {
		require.NoError(t, err)
		read = append(read, d)
	}
	require.Len(t, read, 2)
	first, second := read[0].Turns[0], read[0].Turns[1]
	assert.Equal(t, "it's for 2 nights.", first.Text)
	assert.Equal(t, []string{"type: guesthouse = guesthouse", "stay: 2 = 2"}, spellings(first))
	assert.Equal(t, "when?", second.Prompt)
	require.Len(t, second.User, 2)
	assert.Equal(t, runtime.UserDontCare, second.User[1].Kind())
	assert.Len(t, second.Gold[0].Values, 2)
	assert.Equal(t, []string{"stay: 3 = 3"}, spellings(read[1].Turns[0]))

	var turns, values, refused int
	for d, err := range ReadMultiWOZStates(shareddata.Path(t, "data/multiwoz/train-states.tsv.gz"), cambridge.Schema()) {
		require.NoError(t, err)
		turns, values, refused = turns+len(d.Turns), values+len(d.Mentions), refused+d.Rejected
	}
	t.Logf("%d values, and %d that their slots refuse", values, refused)
	assert.Equal(t, 54984, turns)
	assert.Less(t, refused, values/100)
}
