package main

import (
	"bytes"
	"context"
	"encoding/json"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/generated/clinic"
	"github.com/dstgen/dstgen/internal/wire/turnjson"
	"github.com/dstgen/dstgen/nlu"
)

// actsAsText is a front end for which the user types acts, as dst track reads them.
type actsAsText struct{}

func (actsAsText) Understand(_ context.Context, in nlu.Input) (nlu.Result, error) {
	var line turnjson.Line
	if err := json.Unmarshal([]byte(`{"user":[`+in.Text+`]}`), &line); err != nil {
		return nlu.Result{}, err
	}
	turn, err := line.Read(in.State.Schema(), in.Options)
	return nlu.Result{Hypotheses: turn.User}, err
}

// clinicChat returns a function that plays a turn of acts, and returns what the bot says.
func clinicChat(t *testing.T) func(acts ...string) []string {
	var out bytes.Buffer
	c := &chat{schema: clinic.Schema(), frontEnd: actsAsText{}, id: "c", now: time.Now, screen: screen{out: &out}}
	c.conversations = new(storeFlags).store(c.schema, new(inMemory), &out)
	return func(acts ...string) (said []string) {
		out.Reset()
		require.NoError(t, c.hear(t.Context(), strings.Join(acts, ",")))
		for line := range strings.Lines(out.String()) {
			if text, ok := strings.CutPrefix(line, "bot> "); ok {
				said = append(said, strings.TrimSpace(text))
			}
		}
		return said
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

const (
	askForTime  = "Please tell me the time of the appointment (07:00 to 21:00)."
	backToVisit = "Back to your request to book an appointment."
)

func TestChatSaysWhyANeededIntentComesFirst(t *testing.T) {
	say := clinicChat(t)
	const why = "Before I can book an appointment, I need to verify the caller."
	assert.Equal(t, []string{why, "Please tell me the number on the patient's card."}, say(bookingWithoutTime))
	assert.NotContains(t, say(valueAct("inform", "caller-patient_number", "123456")), why)
	assert.Equal(t, []string{backToVisit, askForTime}, say(credentials)[1:])
	assert.Contains(t, say(intentAct("intent", "pharmacy-Refill"))[0], "Before I can refill a prescription, I need to check that")
}

func TestChatResumesAfterACancel(t *testing.T) {
	say := clinicChat(t)
	say(bookingWithoutTime, credentials)
	readBack := say(nineOClock)
	say(intentAct("intent", "appointment-Cancel"), valueAct("inform", "appointment-date", "2027-03-01"))
	want := append([]string{"I won't cancel an existing appointment.", backToVisit}, readBack...)
	assert.Equal(t, want, say(intentAct("cancel", "appointment-Cancel")))

	assert.Equal(t, []string{"I won't book an appointment.", "Anything else?"}, say(intentAct("cancel", "appointment-Book")))
	assert.Equal(t, []string{"Please tell me the day of the appointment."}, say(intentAct("intent", "appointment-Book")))
	said := say(nineOClock, valueAct("inform", "appointment-date", "2027-03-05"), valueAct("inform", "appointment-clinician", "nurse"))
	assert.Equal(t, readBack, said, "the interpreter has keep")
}

func TestChatNamesTheCandidates(t *testing.T) {
	say := clinicChat(t)
	say(bookingWithoutTime, credentials)
	want := []string{"For the time, do you mean 8:30 am or 8:30 pm?"}
	assert.Equal(t, want, say(valueAct("inform", "appointment-time", "half past eight")))
	assert.Equal(t, want, say(plainAct("repeat")))
	assert.Contains(t, say(`{"act":"select","index":-1}`)[0], "time: 20:30")
}

func TestChatAnswersTalk(t *testing.T) {
	say := clinicChat(t)
	assert.Contains(t, say(plainAct("courtesy"))[0], "Hello. I can verify the caller")
	assert.Contains(t, say(plainAct("help"))[1], "What would you like?")
	assert.Equal(t, "There is no question to skip.", say(plainAct("skip"))[0])
	assert.Equal(t, say(bookingWithoutTime, credentials), say(plainAct("repeat")))

	help := say(plainAct("help"))
	assert.Equal(t, `You can say a time, such as "9:30 am" (07:00 to 21:00).`, help[0])
	assert.Equal(t, []string{askForTime}, help[2:])
	assert.Equal(t, []string{"I can't skip that, since I need the time.", askForTime}, say(plainAct("skip")))
	assert.Equal(t, []string{askForTime}, say(plainAct("courtesy")))
	assert.Contains(t, say(plainAct("back"))[0], "I can't go back")
	say(`{"act":"inform","slot":"appointment-length","value":"1200","conf":0.3}`)
	assert.Equal(t, []string{"All right, I'll skip the length.", askForTime}, say(plainAct("skip")))

	assert.Equal(t, say(nineOClock), say(plainAct("repeat")))
	assert.Contains(t, say(plainAct("skip"))[0], "I need your yes")
	assert.Equal(t, say(plainAct("affirm")), say(plainAct("repeat")))
	assert.Equal(t, []string{"All right."}, say(plainAct("negate"), plainAct("courtesy")))
	assert.Equal(t, []string{"Here a real bot would pass you to a person."}, say(plainAct("handover"), bookingWithoutTime))
	restart := say(plainAct("restart"))
	assert.Equal(t, "All right, let's start again.", restart[0])
	assert.Contains(t, restart[1], "What would you like?")
}

func TestChatRephrasesAndThenOffersAPerson(t *testing.T) {
	say := clinicChat(t)
	say(bookingWithoutTime, credentials)
	for count := 1; count <= offerPersonAt; count++ {
		said := strings.Join(say(), "\n")
		assert.Contains(t, said, "I still need the time. You can say a time")
		assert.Equal(t, count == offerPersonAt, strings.Contains(said, "talk to a person"))
	}
}
