package main

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/internal/cli"
	"github.com/dstgen/dstgen/internal/wire/turnjson"
)

func trackLines(t *testing.T, lines []string, flags ...string) (answers []turnjson.Answer) {
	out, _, _ := dst(strings.Join(lines, "\n"), append([]string{"track", "--schema", travelSchema}, flags...)...)
	for line := range strings.Lines(out) {
		var answer turnjson.Answer
		require.NoError(t, json.Unmarshal([]byte(line), &answer))
		answers = append(answers, answer)
	}
	require.Len(t, answers, len(lines))
	return answers
}

func says(id, text string) string { return fmt.Sprintf(`{"id":%q,"text":%q,"follow":true}`, id, text) }

func stepsOf(answer turnjson.Answer) (steps []string) {
	for _, step := range answer.Steps {
		steps = append(steps, strings.TrimSpace(step.Step+" "+step.Intent+" "+step.Slot))
	}
	return steps
}

func TestAYesBooksInItsOwnTurn(t *testing.T) {
	const dialogue = "Book the Old Bell for Friday\nyes and a taxi from the station\nno, cancel everything"
	var lines []string
	for text := range strings.SplitSeq(dialogue, "\n") {
		lines = append(lines, says("c", text))
	}
	answers := trackLines(t, lines)
	assert.Equal(t, []string{"confirm_intent hotel-BookRoom"}, stepsOf(answers[0]))
	assert.Equal(t, "call hotel-BookRoom", stepsOf(answers[1])[0])
	assert.Contains(t, answers[1].Slots, "hotel-name", "the slots are those from before the steps")
	assert.NotContains(t, stepsOf(answers[2]), "call hotel-BookRoom")

	out, _, code := dst(dialogue, "chat")
	require.Equal(t, cli.ExitOK, code)
	before, after, _ := strings.Cut(out, "no, cancel everything")
	assert.Contains(t, before, "I will now book")
	assert.NotContains(t, after, "I will now book")
}

func TestTrackGivesEachCallItsKey(t *testing.T) {
	order := func(id string) []string { return []string{says(id, "Book the Old Bell for Friday"), says(id, "yes")} }
	lines := append(append(order("ann"), order("ann")...), order("bob")...)
	keysOf := func(answers []turnjson.Answer) []string {
		assert.Equal(t, answers[1].Next, answers[1].Steps[0])
		return []string{answers[1].Steps[0].Key, answers[3].Steps[0].Key, answers[5].Steps[0].Key}
	}
	keys := keysOf(trackLines(t, lines))
	assert.NotContains(t, keys[1:], keys[0])
	assert.Equal(t, keys, keysOf(trackLines(t, lines)))
	assert.NotEqual(t, keysOf(trackLines(t, lines, "--expiry", "1h")), keysOf(trackLines(t, lines, "--expiry", "1h")))
}

func TestTrackTiesAnOutcomeToItsKey(t *testing.T) {
	confirmed := []string{says("c", "Book the Old Bell for Friday"), `{"id":"c","user":[{"act":"affirm"}]}`}
	key := trackLines(t, confirmed)[1].Next.Key
	success := fmt.Sprintf(`{"id":"c","system":[{"act":"success","intent":"hotel-BookRoom","key":%q}],"user":[]}`, key)
	answers := trackLines(t, append(confirmed, success, says("c", "Book Linden Lodge"), success))
	assert.Empty(t, answers[2].Slots)
	assert.Contains(t, answers[4].Slots, "hotel-name")
	assert.Equal(t, map[string]string{"hotel": "BookRoom"}, answers[4].Intents)
}

func TestTrackSaysWhichBytesWereNotRead(t *testing.T) {
	answers := trackLines(t, []string{says("a", "a taxi at 5pm, zorbly"), says("b", "a taxi at 5pm")})
	assert.Equal(t, [][2]int{{15, 21}}, answers[0].Unread)
	assert.Empty(t, answers[1].Unread)
}

func TestTrackReadsTextAndNow(t *testing.T) {
	answers := trackLines(t, []string{
		`{"id":"a","text":"a taxi tomorrow at seven","now":"2027-03-01T09:00:00Z"}`,
		`{"id":"b","text":{"note":1},"user":[],"follow":true}`,
		`{"id":"c","text":null}`,
		`{"id":"d","text":"hi","now":"soon"}`,
		`{"id":"e","text":"` + strings.Repeat("x", 20_000) + `"}`,
		`{"id":"f","system":[{"act":"request_more","key":"k"}],"user":[]}`,
	})
	assert.Equal(t, "2027-03-02", *answers[0].Slots["taxi-date"].Value)
	assert.Len(t, answers[0].Rejected, 1)
	assert.Nil(t, answers[0].Steps)
	assert.Empty(t, answers[1].Error)
	assert.NotNil(t, answers[1].Steps)
	for i, want := range []string{`"text" must be a string`, `"now": can't read`, "longer than 16 KiB", `takes no "key"`} {
		assert.Contains(t, answers[2+i].Error, want)
	}
}
