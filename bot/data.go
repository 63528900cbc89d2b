package bot

import (
	"encoding/json"
	"fmt"
	"maps"

	"github.com/dstgen/dstgen/bot/internal/journal"
)

// Data is a key to your own data of type T, which is stored atomically with a conversation's state.
// Declare each once:
//
//	var orders = bot.Data[[]Order]{Name: "orders", Keep: true}
//
// It is stored as JSON, so only exported fields last. "Go back" leaves it as it is.
type Data[T any] struct {
	// Name is what the data is stored under, so it must stay the same.
	Name string

	// Keep makes the data outlive [Bot.Reset] and the user's "start again".
	Keep bool
}

// A DataHolder is a [*Conversation] or a [*Call].
type DataHolder interface{ header() *journal.Header }

func (c *Conversation[S]) header() *journal.Header { return &c.journal.Header }

// Get returns a copy of the data, or the zero T if there is none. It is an error if what is stored no longer fits T.
func (d Data[T]) Get(c DataHolder) (value T, err error) {
	stored, isStored := c.header().Data[d.Name]
	if !isStored {
		return value, nil
	}
	if err := json.Unmarshal(stored.Value, &value); err != nil {
		return value, fmt.Errorf("reading the data %q: %w", d.Name, err)
	}
	return value, nil
}

// Set replaces the data. It is stored with the turn, the outcome or the update that it is set in.
func (d Data[T]) Set(c DataHolder, value T) error {
	encoded, err := json.Marshal(value)
	if err != nil {
		return fmt.Errorf("writing the data %q: %w", d.Name, err)
	}
	h := c.header()
	if h.Data == nil {
		h.Data = map[string]journal.Datum{}
	}
	h.Data[d.Name] = journal.Datum{Value: encoded, Keep: d.Keep}
	return nil
}

// Delete removes the data.
func (d Data[T]) Delete(c DataHolder) { delete(c.header().Data, d.Name) }

// dropData removes what doesn't outlive a reset.
func (c *Conversation[S]) dropData() {
	maps.DeleteFunc(c.journal.Data, func(_ string, d journal.Datum) bool { return !d.Keep })
}
