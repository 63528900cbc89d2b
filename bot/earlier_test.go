package bot_test

import (
	"context"
	"errors"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/bot"
	"github.com/dstgen/dstgen/runtime"
	"github.com/dstgen/dstgen/runtime/store"
	"github.com/dstgen/dstgen/runtime/store/memory"
	"github.com/dstgen/dstgen/schemas"
)

const (
	stands      = "Your earlier request to book a hotel room still stands."
	mayHaveGone = "Your earlier request to book a hotel room may have gone through."
	additional  = " This would be a second one."
)

func timeOut(context.Context, *travelCall) (bot.Outcome, error) {
	return bot.Outcome{}, errors.New("no answer")
}

func TestASecondOrderIsCalledThat(t *testing.T) {
	r := send(t, simpleBot(t, new(desk)), bookOldBell, "yes", "no, book the Old Bell for Monday")
	assert.Equal(t, stands+additional, r.Replies[0])

	r = send(t, simpleBot(t, &desk{act: timeOut}), bookOldBell, "yes", "no", "Monday")
	assert.Equal(t, mayHaveGone+additional, r.Replies[0])
}

func TestAnUnknownOutcomeOutlastsAFailureAndARestart(t *testing.T) {
	d := &desk{act: timeOut}
	b := simpleBot(t, d)
	send(t, b, bookOldBell, "yes")
	d.act = func(context.Context, *travelCall) (bot.Outcome, error) { return bot.Failed(""), nil }
	assert.Contains(t, send(t, b, "yes").Replies, mayHaveGone)
	assert.Contains(t, send(t, b, "start again").Replies, mayHaveGone)
}

func TestAnAbandonedCallLendsItsKeyForAnHour(t *testing.T) {
	for wait, isSameKey := range map[time.Duration]bool{time.Minute: true, 2 * time.Hour: false} {
		d := &desk{act: timeOut}
		b := simpleBot(t, d)
		send(t, b, bookOldBell, "yes", "never mind")
		for _, text := range []string{bookOldBell, "yes"} {
			m := message("", text)
			m.Options.Now = m.Options.Now.Add(wait)
			r, err := b.Receive(t.Context(), m)
			require.NoError(t, err)
			if text == bookOldBell {
				assert.Equal(t, isSameKey, strings.Contains(r.Replies[0], "I can't tell whether"))
			}
		}
		assert.Equal(t, isSameKey, d.keys[0] == d.keys[1])
	}
}

const cafe = `
- service_name: member
  slots: [{name: pin, format: digits, pattern: "[0-9]{4}", sensitive: true}]
  intents: [{name: Verify, description: Verify your membership., required_slots: [pin]}]
- service_name: drink
  slots: [{name: kind, possible_values: [latte, mocha]}]
  intents: [{name: Order, description: Order a drink., is_transactional: true, needs: member-Verify, required_slots: [kind]}]
- service_name: tip
  slots: [{name: amount, type: money}]
  intents: [{name: Give, description: Give a tip., is_transactional: true, confirm: false, required_slots: [amount]}]`

// A till answers every call of the cafe with its outcome or its error.
type till struct {
	calls   []string
	outcome bot.Outcome
	err     error
}

func cafeBot(t *testing.T, service *till) *bot.Bot[runtime.State] {
	schema, err := schemas.LoadFS(fstest.MapFS{"s.yaml": {Data: []byte(cafe)}}, []string{"s.yaml"}, nil)
	require.NoError(t, err)
	var parts []bot.Part[runtime.State]
	for _, intent := range schema.Intents() {
		parts = append(parts, bot.HandleIntent(intent, func(context.Context, *bot.Call[runtime.State]) (bot.Outcome, error) {
			service.calls = append(service.calls, intent.Name)
			return service.outcome, service.err
		}))
	}
	options := bot.Options{FrontEnd: frontEndOf(schema), Logger: quiet}
	b, err := bot.New(store.NewDynamic(schema, new(memory.Backend), store.Options{}), options, parts...)
	require.NoError(t, err)
	return b
}

func TestAnUnconfirmedTransactionIsSentAgainOnlyAfterAYes(t *testing.T) {
	service := &till{err: errors.New("no answer")}
	b := cafeBot(t, service)
	send(t, b, "give a tip of 5 dollars", "please don't send it again", "thanks", "yes, after I check my bank", "no", "no", "hello")
	require.Len(t, service.calls, 1)
	service.err = nil
	send(t, b, "yes")
	require.Len(t, service.calls, 2)

	assert.Contains(t, send(t, b, "no, make the tip 6 dollars").Replies[0], additional)
	assert.Len(t, service.calls, 2)
}

func TestANeededIntentStaysInTheBackground(t *testing.T) {
	service := &till{outcome: bot.Failed("PIN 1111 is wrong.")}
	b := cafeBot(t, service)
	assert.Equal(t, []string{"I won't order a drink.", "Anything else?"}, send(t, b, "order a latte", "never mind").Replies)
	assert.Equal(t, []string{"PIN 1111 is wrong.", "Please tell me the pin."}, send(t, b, "order a latte", "1111").Replies)
	assert.Equal(t, "PIN ••• is wrong.", send(t, b, "repeat that").Replies[0])

	service.outcome = bot.Outcome{}
	assert.Equal(t, "Back to your request to order a drink.", send(t, b, "4321").Replies[0])
	assert.Contains(t, send(t, b, "yes", "cancel my order").Replies[0], "order a drink has already gone through")
	send(t, b, "order a mocha", "yes")
	assert.Equal(t, []string{"Verify", "Verify", "Order", "Order"}, service.calls)
}
