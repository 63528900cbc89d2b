package bot

import (
	"strings"
	"time"

	"github.com/dstgen/dstgen/internal/wire/turnjson"
)

// A Turn is the record of one message. It has no sensitive value.
type Turn struct {
	MessageID string    `json:"message_id,omitempty"`
	Time      time.Time `json:"time"`

	// Text is what the user said. It is empty, with Withheld set, if it may have had a sensitive value.
	Text     string `json:"text,omitempty"`
	Withheld bool   `json:"withheld,omitempty"`

	// Understood and Changes describe the turn's hypotheses, and what they did. Their form may change.
	Understood []string `json:"understood,omitempty"`
	Changes    []string `json:"changes,omitempty"`

	Calls   []CallRecord `json:"calls,omitempty"`
	Replies []string     `json:"replies,omitempty"`
}

// History returns the conversation's latest stored turns, with the oldest first. See [Options.History].
func (c *Conversation[S]) History() (turns []Turn, err error) {
	for _, entry := range c.journal.Stored() {
		record, err := entry.Turn()
		if err != nil {
			return nil, about(c.ID, err)
		}
		turn := Turn{
			MessageID: record.MessageID,
			Time:      record.Time,
			Text:      record.Text,
			Withheld:  record.IsWithheld,
			Changes:   record.Changes,
			Calls:     callRecords(record.Calls),
			Replies:   record.All(),
		}
		for _, act := range record.User {
			turn.Understood = append(turn.Understood, describe(act))
		}
		turns = append(turns, turn)
	}
	return turns, nil
}

// describe returns "inform hotel-day=friday".
func describe(act turnjson.Act) string {
	text := strings.TrimSpace(act.Act + " " + act.Slot + act.Intent)
	if act.Value != nil {
		text += "=" + string(*act.Value)
	}
	return text
}
