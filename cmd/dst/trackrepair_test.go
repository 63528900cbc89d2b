package main

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/internal/wire/turnjson"
)

// atClinic tracks some turns after a booking that lacks only its time, and returns the last answer and the standard error.
func atClinic(t *testing.T, turns ...string) (last turnjson.Answer, stderr string) {
	lines := append([]string{turnOf("", bookingWithoutTime, credentials)}, turns...)
	out, stderr, _ := dst(strings.Join(lines, "\n"), "track", "--schema", "../../schemas/clinic/clinic.yaml")
	answers := strings.Split(strings.TrimSpace(out), "\n")
	require.Len(t, answers, len(lines), stderr)
	require.NoError(t, json.Unmarshal([]byte(answers[len(turns)]), &last))
	return last, stderr
}

func turnOf(system string, user ...string) string {
	return `{"id":"c","follow":true,"system":[` + system + `],"user":[` + strings.Join(user, ",") + `]}`
}

func TestTrackChangesATimeByEachAct(t *testing.T) {
	const slot = "appointment-time"
	offers := valueAct("offer", slot, "08:00") + "," + valueAct("offer", slot, "10:00") + "," + valueAct("offer", slot, "11:00")
	const unclear = `{"act":"unclear","slot":"appointment-time","candidates":["08:00","20:00"]}`
	atNine := turnOf("", nineOClock)
	for name, c := range map[string]struct {
		turns      []string
		time       string
		candidates []string
	}{
		"second":          {turns: []string{turnOf(offers, `{"act":"select","index":2}`)}, time: "10:00"},
		"last":            {turns: []string{turnOf(offers, `{"act":"select","index":-1}`)}, time: "11:00"},
		"no such choice":  {turns: []string{turnOf(offers, `{"act":"select","index":4}`)}, candidates: []string{"08:00", "10:00", "11:00"}},
		"candidates":      {turns: []string{turnOf("", unclear)}, candidates: []string{"08:00", "20:00"}},
		"ambiguous words": {turns: []string{turnOf("", valueAct("inform", slot, "eight"))}, candidates: []string{"08:00", "20:00"}},
		"settled":         {turns: []string{turnOf("", unclear), turnOf("", `{"act":"select","index":2}`)}, time: "20:00"},
		"adjust":          {turns: []string{atNine, turnOf("", valueAct("adjust", slot, "-1800"))}, time: "08:30"},
		"set":             {turns: []string{turnOf(valueAct("set", slot, "12:00"))}, time: "12:00"},
		"clear":           {turns: []string{atNine, turnOf(`{"act":"clear","slot":"appointment-time"}`)}},
		"reject":          {turns: []string{atNine, turnOf(`{"act":"reject","slot":"appointment-time"}`)}},
		"reject another":  {turns: []string{atNine, turnOf(valueAct("reject", slot, "10:00"))}, time: "09:00"},
	} {
		t.Run(name, func(t *testing.T) {
			answer, _ := atClinic(t, c.turns...)
			require.Empty(t, answer.Error)
			assert.Equal(t, c.candidates, answer.Next.Candidates)
			if c.time == "" {
				assert.NotContains(t, answer.Slots, slot)
				assert.Equal(t, slot, answer.Next.Slot)
			} else {
				assert.Equal(t, &c.time, answer.Slots[slot].Value)
			}
		})
	}
}

func TestTrackAnswersTalk(t *testing.T) {
	const ask = "ask appointment-Book appointment-time"
	for act, want := range map[string][]string{
		"repeat":   {"repeat appointment-Book appointment-time", ask},
		"help":     {"help appointment-Book appointment-time", ask},
		"skip":     {"skip appointment-Book appointment-time", ask},
		"back":     {"back appointment-Book appointment-time", ask},
		"handover": {"handover appointment-Book appointment-time"},
		"restart":  {"restart"},
		"courtesy": {ask},
	} {
		answer, _ := atClinic(t, turnOf("", plainAct(act)))
		assert.Equal(t, want, stepsOf(answer), act)
		assert.Zero(t, answer.Misunderstandings, act)
	}
}

func TestTrackListsWhatWaitsAndCountsMisunderstandings(t *testing.T) {
	answer, _ := atClinic(t, turnOf("", intentAct("intent", "appointment-Cancel")), turnOf(""), turnOf(""))
	assert.Equal(t, []string{"appointment-Book"}, answer.Waiting)
	assert.Equal(t, "Cancel", answer.Intents["appointment"])
	assert.Equal(t, 2, answer.Misunderstandings)
}

func TestTrackRefusesBadRepairs(t *testing.T) {
	for line, want := range map[string]string{
		turnOf("", `{"act":"select","index":0}`):                                            "count from 1",
		turnOf("", `{"act":"select","index":1,"value":"9"}`):                                "give one",
		turnOf("", `{"act":"affirm","index":1}`):                                            "only select does",
		turnOf("", `{"act":"help","candidates":["a"]}`):                                     "only unclear does",
		turnOf("", `{"act":"unclear","slot":"appointment-time","candidates":["soon","x"]}`): "appointment-time",
		turnOf("", `{"act":"adjust","slot":"appointment-time"}`):                            `"value"`,
		turnOf("", valueAct("adjust", "appointment-time", "later")):                         "number of seconds",
		turnOf("", valueAct("adjust", "appointment-clinician", "1")):                        "can be adjusted",
		turnOf(`{"act":"set","slot":"appointment-time"}`):                                   `"value"`,
		turnOf(`{"act":"reject"}`):                                                          `"slot"`,
		turnOf(`{"act":"offer","slot":"appointment-time","value":"09:00","index":1}`):       `takes no "index"`,
		turnOf(valueAct("set", "appointment-time", "23:00")):                                "appointment-time",
		turnOf(valueAct("set", "appointment-time", "eight")):                                "appointment-time",
		turnOf(valueAct("set", "caller-patient_number", "12")):                              "caller-patient_number",
		turnOf(valueAct("reject", "appointment-services", "massage")):                       "appointment-services",
		turnOf(valueAct("clear", "appointment-time", "09:00")):                              "use reject",
	} {
		answer, stderr := atClinic(t, line)
		assert.Contains(t, answer.Error, want, line)
		assert.Contains(t, stderr, "bad lines: 1", line)
	}
}

func TestTrackRefusesAnAnswerToNothing(t *testing.T) {
	for slot, words := range map[string]string{
		"appointment-time": "in the morning", "appointment-clinician": "the last", "pharmacy-packs": "two more",
	} {
		line := turnOf(valueAct("set", "appointment-room", "5"), plainAct("affirm"), valueAct("inform", slot, words))
		answer, stderr := atClinic(t, line)
		assert.Contains(t, answer.Error, "line 2: user act 2: "+slot)
		assert.Contains(t, stderr, "bad lines: 1")

		answer, _ = atClinic(t, line, turnOf(""))
		assert.Equal(t, 2, answer.Turn)
		assert.NotContains(t, answer.Slots, "appointment-room")
	}
}

func TestTrackFollowsRepairsInText(t *testing.T) {
	const (
		slot     = "appointment-time"
		about    = " appointment-Book " + slot
		readBack = "confirm_intent appointment-Book"
	)
	offers := valueAct("offer", slot, "08:00") + "," + valueAct("offer", slot, "10:00") + "," + valueAct("offer", slot, "11:00")
	text := func(system, words string) string {
		return `{"id":"c","follow":true,"system":[` + system + `],"text":"` + words + `"}`
	}
	for name, c := range map[string]struct {
		turns []string
		time  string
		steps []string
	}{
		"choice":     {[]string{text(offers, "um, the 2nd one")}, "10:00", []string{readBack}},
		"no choice":  {[]string{text(offers, "none of those")}, "", []string{"ask_again" + about}},
		"candidates": {[]string{text("", "around 8"), text("", "pardon?"), text("", "in the evening")}, "20:00", []string{readBack}},
		"adjustment": {[]string{text("", "3pm"), text("", "half an hour later pls")}, "15:30", []string{readBack}},
		"help":       {[]string{text("", "what can i say")}, "", []string{"help" + about, "ask" + about}},
		"handover":   {[]string{text("", "let me talk to a person")}, "", []string{"handover" + about}},
	} {
		t.Run(name, func(t *testing.T) {
			answer, _ := atClinic(t, c.turns...)
			require.Empty(t, answer.Error)
			assert.Equal(t, c.steps, stepsOf(answer))
			if c.time == "" {
				assert.NotContains(t, answer.Slots, slot)
			} else {
				assert.Equal(t, &c.time, answer.Slots[slot].Value)
			}
		})
	}
}

func plainAct(name string) string { return `{"act":"` + name + `"}` }

func intentAct(name, intent string) string { return `{"act":"` + name + `","intent":"` + intent + `"}` }

func valueAct(name, slot, value string) string {
	return `{"act":"` + name + `","slot":"` + slot + `","value":"` + value + `"}`
}

var (
	bookingWithoutTime = strings.Join([]string{
		intentAct("intent", "appointment-Book"),
		valueAct("inform", "appointment-date", "2027-03-05"),
		valueAct("inform", "appointment-clinician", "nurse"),
		valueAct("inform", "appointment-interpreter", "false"),
	}, ",")
	credentials = valueAct("inform", "caller-patient_number", "123456") + "," + valueAct("inform", "caller-date_of_birth", "1980-05-01")
	nineOClock  = valueAct("inform", "appointment-time", "09:00")
)
