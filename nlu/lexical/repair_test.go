package lexical

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/runtime"
)

const (
	held        = "book a table on March 10 at 7pm for 4 people / "
	threePlaces = "book a table / !table-place=Swan Inn&Old Bell&Red Lion Inn / "
	threeTimes  = "book a table / !table-time=19:00&18:00&20:30 / "
	aroundSix   = "book a table / ?table-time / around 6 / > / "
)

// hear plays a script in which "!slot=a&b" offers several values at once, and returns what its last line gave.
func hear(t *testing.T, state runtime.State, frontEnd *FrontEnd, script string) (heard string) {
	for line := range strings.SplitSeq(script, " / ") {
		key, texts, isOffer := strings.Cut(line[1:], "=")
		if !isOffer {
			heard = brief(playOn(t, state, frontEnd, line))
			continue
		}
		slot, err := state.Schema().Slot(key)
		require.NoError(t, err)
		var acts []runtime.SystemAct
		for text := range strings.SplitSeq(texts, "&") {
			v, err := slot.Decode(text)
			require.NoError(t, err)
			acts = append(acts, slot.Offer(v))
		}
		require.NoError(t, state.Say(acts...))
	}
	return heard
}

// assertHolds checks a slot's value after each answer. The empty value stands for none.
func assertHolds(t *testing.T, script, key string, answers map[string][]string) {
	schema, frontEnd := setUpWith(t, "testdata/repair.yaml")
	slot, err := schema.Slot(key)
	require.NoError(t, err)
	for want, texts := range answers {
		for _, text := range texts {
			state := runtime.NewState(schema)
			heard := hear(t, state, frontEnd, script+text)
			got := ""
			if v, ok := state.Slot(slot).Get(); ok {
				got = v.Text()
			}
			assert.Equal(t, want, got, "%q gave %s", text, heard)
		}
	}
}

func TestChoosing(t *testing.T) {
	assertHolds(t, threePlaces, "table-place", map[string][]string{
		"Swan Inn": {"the Swan", "the former", "1", "book the swan for Friday", "first one pls"},
		"Old Bell": {
			"the second one", "2nd", "number two", "option 2", "not the first, the second", "no, the second", "book the second one",
		},
		"Red Lion Inn": {"the last", "the latter", "I'll take the third, thanks", "red lion"},
		"": {
			"none of those", "neither", "any of them", "the inn", "the fifth one", "not the first one", "the first or the second",
			"is the second one far?", "the second one is too dear", "I don't want the Swan",
		},
	})
	assertHolds(t, threeTimes, "table-time", map[string][]string{
		"18:00": {"the earliest", "the earlier one", "the second", "6", "at 6"},
		"20:30": {"the latest", "the last one", "8:30"},
		"":      {"2", "either", "one second", "on the second"},
	})
	assertHolds(t, "book a table / !table-date=2026-04-02&2026-04-09 / ", "table-date", map[string][]string{
		"2026-04-09": {"the second one", "the 9th", "the later one"},
		"":           {"the second", "the 2nd"},
	})
	assertHolds(t, "book a table / !table-guests=2&4 / ", "table-guests", map[string][]string{"4": {"4", "option 2"}, "": {"2"}})
	assertHolds(t, "book a table / ?table-place / ", "table-place", map[string][]string{"": {"the second one"}})
}

func TestSettlingCandidates(t *testing.T) {
	assertHolds(t, aroundSix, "table-time", map[string][]string{
		"06:00": {"in the morning", "am", "a.m.", "the first", "hm what / > / morning"},
		"18:00": {"pm", "evening", "at night", "the later one", "6 pm", "not in the morning", "in the evening, for 4 people"},
		"19:00": {"7 in the evening", "no, seven pm"},
		"":      {"good morning", "6", "I am not sure"},
	})
	assertHolds(t, "book a table / ?table-date / 3/7 / > / ", "table-date", map[string][]string{
		"2026-03-07": {"March", "the one in march"},
		"2026-07-03": {"July", "the later one"},
		"2026-03-09": {"March 9"},
	})
	assertHolds(t, "book a table / ?table-date / next Friday / > / ", "table-date", map[string][]string{
		"2026-03-06": {"this one", "this week"},
		"2026-03-13": {"next week", "the one after"},
	})
	assertHolds(t, "book a table / ?table-seating / front terrace or back terrace / > / ", "table-seating", map[string][]string{
		"front terrace": {"front"},
		"back terrace":  {"back", "the back one"},
	})
}

func TestAdjusting(t *testing.T) {
	assertHolds(t, held, "table-guests", map[string][]string{
		"6": {"two more", "another two", "2 more people please", "add two more"},
		"5": {"add one more person", "one extra guest", "one more person and an hour later"},
		"3": {"one less", "one person fewer"},
		"4": {"not two more", "one more thing", "two more, no, three more", "one more time"},
	})
	assertHolds(t, held, "table-time", map[string][]string{
		"19:30": {"half an hour later", "push it back by 30 minutes", "can we do 30 mins later?"},
		"18:00": {"make it an hour earlier", "bring the booking forward an hour"},
		"20:30": {"an hour and a half later"},
		"19:00": {"move it back an hour", "don't make it an hour later", "an hour earlier or later"},
	})
	assertHolds(t, held, "table-date", map[string][]string{
		"2026-03-11": {"a day later", "the day after"},
		"2026-03-03": {"bring it forward a week"},
		"2026-03-10": {"a month later", "move it forward a week"},
	})
	assertHolds(t, "book a table / ?table-time / ", "table-time", map[string][]string{"": {"half an hour later"}})
	assertHolds(t, held+"?table-budget / 50 dollars / ", "table-budget", map[string][]string{
		"60 USD": {"10 dollars more", "$10 more", "raise the budget by 10"},
	})
	assertHolds(t, "heating / ?heating-temperature / 20 / ", "heating-temperature", map[string][]string{
		"18": {"down by 2 degrees", "turn it down 2", "two degrees cooler"},
	})
}

func TestTalk(t *testing.T) {
	schema, frontEnd := setUpWith(t, "testdata/repair.yaml")
	for want, texts := range map[string][]string{
		"repeat":   {"pardon?", "sorry, what?", "say that again", "didn't catch that", "could you repaet that please"},
		"help":     {"help", "what can I say", "what are my options", "what do you mean", "I don't understand", "HELPPP"},
		"skip":     {"skip", "next question", "I'd rather not say", "can we skip this one?"},
		"restart":  {"start over", "from the beginning", "let's start again please"},
		"back":     {"go back", "undo", "previous question"},
		"handover": {"speak to a human", "agent", "real person please", "representative", "this is useless, let me talk to someone"},
	} {
		for _, text := range texts {
			for _, question := range []string{"?table-note", "?table-caller", "?table-time"} {
				script := "book a table / " + question + " / " + text
				assert.Equal(t, want, hear(t, runtime.NewState(schema), frontEnd, script), script)
			}
		}
	}
	talk := []string{"repeat", "help", "skip", "restart", "back", "handover", "courtesy"}
	for _, text := range []string{
		"help me book a table", "I need to go back to London", "skip the olives", "a table for one person", "repeat prescription",
		"don't start over", "if that fails, start over", "start over, no wait, don't", "operator", "no, sorry", "hi, book a table", "xqzt",
	} {
		heard := strings.Split(hear(t, runtime.NewState(schema), frontEnd, held+text), ", ")
		assert.False(t, slices.ContainsFunc(heard, func(h string) bool { return slices.Contains(talk, h) }), "%q gave %s", text, heard)
	}
	for _, text := range []string{"hello", "thanks a lot!", "thank you, bye"} {
		assert.Equal(t, "courtesy", hear(t, runtime.NewState(schema), frontEnd, text))
	}
}

func TestRepairsMakeNoUnwantedCall(t *testing.T) {
	schema, frontEnd := setUpWith(t, "testdata/repair.yaml")
	const rooms = "heating / ?heating-temperature / 20 / !heating-room=Hall&Study / "
	const degrees = "heating / ?heating-room / Hall / !heating-temperature=20 / "
	for script, isCalled := range map[string]bool{
		rooms + "the second one":                   true,
		rooms + "the second one, if it is empty":   false,
		rooms + "the second one?":                  false,
		rooms + "the second one ❌":                 false,
		rooms + "the second one, hang on":          false,
		rooms + "the Study, but ask my wife first": false,
		degrees + "2 degrees warmer":               true,
		degrees + "2 degrees warmer, no, stop":     false,
		degrees + "yes, what do you mean?":         false,
	} {
		state := runtime.NewState(schema)
		heard := hear(t, state, frontEnd, script)
		calls := slices.ContainsFunc(slices.Collect(state.Steps()), func(s runtime.Step) bool { return s.Kind == runtime.StepCall })
		assert.Equal(t, isCalled, calls, "%s gave %s", script, heard)
	}
}

func TestInterruptions(t *testing.T) {
	schema, frontEnd := setUpWith(t, "../../schemas/clinic/clinic.yaml")
	verify, err := schema.Intent("caller-Verify")
	require.NoError(t, err)
	const booking = "book the nurse for Friday at 9am / > / "
	const both = booking + "no / > / actually, first cancel my appointment on Monday"
	for script, want := range map[string]string{
		both:                                         "inform appointment-date=2026-03-09, intent appointment-Cancel",
		both + " / > / never mind":                   "cancel appointment-Cancel",
		both + " / > / back to the booking":          "intent appointment-Book",
		both + " / > / cancel the booking":           "cancel appointment-Book",
		both + " / > / cancel everything":            "cancel appointment-Book, cancel appointment-Cancel",
		both + " / > / yes, cancel it":               "affirm",
		booking + "cancel that":                      "cancel appointment-Book",
		booking + "I also need to refill my insulin": "inform pharmacy-medicine=insulin, intent pharmacy-Refill",
	} {
		state := runtime.NewState(schema)
		hear(t, state, frontEnd, "verify me / ?caller-patient_number / 123456 / ?caller-date_of_birth / 3 May 1980 / >")
		require.NoError(t, state.Say(verify.Succeeded()))
		assert.Equal(t, want, hear(t, state, frontEnd, script), script)
	}
	heard := hear(t, runtime.NewState(schema), frontEnd, "verify me / > / book the nurse for Friday")
	assert.Equal(t, "inform appointment-clinician=nurse, inform appointment-date=2026-03-06, intent appointment-Book", heard)
}

func TestAValueOfANeededIntentStaysOutOfTheWantedOne(t *testing.T) {
	schema, frontEnd := setUpWith(t, "../../schemas/clinic/clinic.yaml")
	for _, text := range []string{"book a nurse for Friday, my date of birth is 3 May 1980", "I was born on 3 May 1980, book Friday"} {
		state := runtime.NewState(schema)
		hear(t, state, frontEnd, text)
		assert.Contains(t, state.String(), "caller-date_of_birth=", text)
		assert.Contains(t, state.String(), "appointment-date=2026-03-06", text)
	}
}

func TestWhatFollowsARestartIsReadAsANewConversation(t *testing.T) {
	schema, frontEnd := setUpWith(t, "testdata/booking.yaml")
	for _, text := range []string{"for 3 people", "my name is Ann Lee"} {
		alone := strings.Split(hear(t, runtime.NewState(schema), frontEnd, text), ", ")
		restarted := strings.Split(hear(t, runtime.NewState(schema), frontEnd, "buy entry to the zoo / start over, "+text), ", ")
		assert.ElementsMatch(t, append(alone, "restart"), restarted, text)
	}
}
