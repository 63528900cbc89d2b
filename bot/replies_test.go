package bot_test

import (
	"context"
	"encoding/json"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/bot"
	"github.com/dstgen/dstgen/generated/clinic"
	"github.com/dstgen/dstgen/internal/wire/turnjson"
	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/runtime/store"
	"github.com/dstgen/dstgen/runtime/store/memory"
	"github.com/dstgen/dstgen/schemas"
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
	b := newClinicBot(t, new(memory.Backend), bot.Options{FrontEnd: actsAsText{}})
	return func(acts ...string) []string { return send(t, b, strings.Join(acts, ",")).Replies }
}

func plainAct(name string) string { return `{"act":"` + name + `"}` }

func intentAct(name, intent string) string { return `{"act":"` + name + `","intent":"` + intent + `"}` }

func informAct(slot, value string) string {
	return `{"act":"inform","slot":"` + slot + `","value":"` + value + `"}`
}

var (
	bookingWithoutTime = strings.Join([]string{
		intentAct("intent", "appointment-Book"),
		informAct("appointment-date", "2027-03-05"),
		informAct("appointment-clinician", "nurse"),
		informAct("appointment-interpreter", "false"),
	}, ",")
	credentials = informAct("caller-patient_number", "123456") + "," + informAct("caller-date_of_birth", "1980-05-01")
	nineOClock  = informAct("appointment-time", "09:00")
)

const (
	askForTime  = "Please tell me the time of the appointment (7 am to 9 pm)."
	backToVisit = "Back to your request to book an appointment."
)

func TestTheBotSaysWhyANeededIntentComesFirst(t *testing.T) {
	say := clinicChat(t)
	const why = "Before I can book an appointment, I need to verify the caller."
	assert.Equal(t, []string{why, "Please tell me the number on the patient's card."}, say(bookingWithoutTime))
	assert.NotContains(t, say(informAct("caller-patient_number", "123456")), why)
	assert.Equal(t, []string{backToVisit, askForTime}, say(credentials)[1:])
	assert.Contains(t, say(intentAct("intent", "pharmacy-Refill"))[0], "Before I can refill a prescription, I need to check that")
}

func TestTheBotResumesAfterACancel(t *testing.T) {
	say := clinicChat(t)
	say(bookingWithoutTime, credentials)
	readBack := say(nineOClock)
	say(intentAct("intent", "appointment-Cancel"), informAct("appointment-date", "2027-03-01"))
	want := append([]string{"I won't cancel an existing appointment.", backToVisit}, readBack...)
	assert.Equal(t, want, say(intentAct("cancel", "appointment-Cancel")))

	assert.Equal(t, []string{"I won't book an appointment.", "Anything else?"}, say(intentAct("cancel", "appointment-Book")))
	assert.Equal(t, []string{"Please tell me the day of the appointment."}, say(intentAct("intent", "appointment-Book")))
	said := say(nineOClock, informAct("appointment-date", "2027-03-05"), informAct("appointment-clinician", "nurse"))
	assert.Equal(t, readBack, said, "the interpreter has keep")
}

func TestTheBotNamesTheCandidates(t *testing.T) {
	say := clinicChat(t)
	say(bookingWithoutTime, credentials)
	want := []string{"For the time, do you mean 8:30 am or 8:30 pm?"}
	assert.Equal(t, want, say(informAct("appointment-time", "half past eight")))
	assert.Equal(t, want, say(plainAct("repeat")))
	assert.Contains(t, say(`{"act":"select","index":-1}`)[0], "time: 8:30 pm")
}

func TestTheBotAnswersTalk(t *testing.T) {
	say := clinicChat(t)
	assert.Contains(t, say(plainAct("courtesy"))[0], "Hello. I can find the free times")
	assert.Contains(t, say(plainAct("help"))[1], "What would you like?")
	assert.Equal(t, "There is no question to skip.", say(plainAct("skip"))[0])
	assert.Equal(t, say(bookingWithoutTime, credentials), say(plainAct("repeat")))

	help := say(plainAct("help"))
	assert.Contains(t, help[0], `You can say a time, such as "11:30 am" (7 am to 9 pm).`)
	assert.Equal(t, []string{askForTime}, help[1:])
	assert.Equal(t, []string{"I can't skip that, since I need the time.", askForTime}, say(plainAct("skip")))
	assert.Equal(t, []string{askForTime}, say(plainAct("courtesy")))
	assert.Contains(t, say(plainAct("back"))[0], "I can't go back", "the caller has been verified")
	say(`{"act":"inform","slot":"appointment-length","value":"1200","conf":0.3}`)
	assert.Equal(t, []string{"All right, I'll skip the length.", askForTime}, say(plainAct("skip")))

	assert.Equal(t, say(nineOClock), say(plainAct("repeat")))
	assert.Contains(t, say(plainAct("skip"))[0], "I need your yes")
	assert.Equal(t, say(plainAct("affirm")), say(plainAct("repeat")))
	assert.Equal(t, []string{"All right."}, say(plainAct("negate"), plainAct("courtesy")))
	assert.Equal(t, []string{"Sorry, I can't pass you to a person here."}, say(plainAct("handover"), bookingWithoutTime))
	restart := say(plainAct("restart"))
	assert.Equal(t, "All right, let's start again.", restart[0])
	assert.Contains(t, restart[1], "What would you like?")
}

func TestTheBotRephrasesAndOffersAPersonIfThereIsOne(t *testing.T) {
	for prompts, hasPerson := range map[string]bool{"{}": false, "{handover: One moment.}": true} {
		source := "{service_name: shop, prompts: " + prompts + ", slots: [{name: time}], intents: [{name: Visit, required_slots: [time]}]}"
		schema, err := schemas.LoadFS(fstest.MapFS{"s.yaml": {Data: []byte(source)}}, []string{"s.yaml"}, nil)
		require.NoError(t, err)
		b, err := bot.New(store.NewDynamic(schema, new(memory.Backend), store.Options{}), bot.Options{FrontEnd: actsAsText{}})
		require.NoError(t, err)
		assert.Equal(t, []string{"Please tell me the time."}, send(t, b, intentAct("intent", "shop-Visit")).Replies)
		for count := 1; count <= 3; count++ {
			said := strings.Join(send(t, b, "").Replies, "\n")
			assert.Contains(t, said, "I still need the time. You can say a time")
			assert.Equal(t, count == 3 && hasPerson, strings.Contains(said, "talk to a person"))
		}
		assert.Equal(t, hasPerson, send(t, b, plainAct("handover")).Replies[0] == "One moment.")
	}
}

func TestAQuestionSaysWhichRequestItIsAbout(t *testing.T) {
	b := simpleBot(t, new(desk))
	assert.Equal(t, []string{"What shall I change before I book a hotel room?"}, send(t, b, bookOldBell, "no").Replies)
	assert.Equal(t, []string{"Please tell me the number of guests (1 to 8)."}, send(t, b, "the guests").Replies)
	assert.Contains(t, send(t, b, "I also need a taxi to the airport").Replies[0], "About your request to order a taxi: ")
}

// Each button of each question is pressed, in random conversations.
func TestEverySuggestionIsUnderstood(t *testing.T) {
	answers := []string{"tomorrow", "half past eight", "123456", "17 May 1983", "insulin", "hello"}
	frontEnd, random, pressed := frontEndOf(clinic.Schema()), rand.New(rand.NewPCG(1, 2)), map[string]bool{}
	for range 40 {
		b := newClinicBot(t, new(memory.Backend), bot.Options{FrontEnd: frontEnd})
		r := send(t, b, "hello")
		for range 25 {
			if len(r.Suggestions) == 0 {
				r = send(t, b, answers[random.IntN(len(answers))])
				continue
			}
			question, button := r.Replies, r.Suggestions[random.IntN(len(r.Suggestions))]
			r, pressed[button] = send(t, b, button), true
			require.Zero(t, r.Updated.Misunderstandings(), "%q after %q", button, question)
		}
	}
	assert.Greater(t, len(pressed), 12)
}
