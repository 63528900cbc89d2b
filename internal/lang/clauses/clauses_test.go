package clauses_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/dstgen/dstgen/internal/lang/clauses"
	"github.com/dstgen/dstgen/internal/lang/en"
)

// parse marks each day and each fruit as a value, and returns where they are.
func parse(text string) (m *clauses.Message, values []clauses.Span) {
	ws := en.Language.Lexicon().Split(nil, text)
	m = new(clauses.Message)
	m.Reset(text, ws)
	m.IsAnswer = true
	for i, w := range ws {
		var role clauses.Role
		switch word := strings.TrimSuffix(w.Text, "s"); {
		case slices.Contains([]string{"monday", "tuesday"}, word):
			role = clauses.Value | clauses.Moment
		case slices.Contains([]string{"plum", "fig"}, word):
			role = clauses.Value
		default:
			continue
		}
		values = append(values, clauses.Span{Start: i, End: i + 1})
		m.Mark(values[len(values)-1], role)
	}
	en.Language.ClauseParser().Parse(m)
	return m, values
}

func TestStanceOfTheLastValue(t *testing.T) {
	for want, texts := range map[clauses.Stance][]string{
		clauses.Refused: {
			"we can't come on Monday", "Monday's no good", "Monday is off the table", "I don't think we can manage Monday",
			"Monday we can't", "Monday? I'm tied up", "neither Monday nor Tuesday", "he hates plums", "plums are too sweet",
			"there's no way we can do Monday", "not too keen, so not plum", "Monday just won't suit us",
		},
		clauses.Aside:    {"I'm abroad on Monday", "I phoned on Monday", "she thinks it's a plum"},
		clauses.Recalled: {"it broke on Monday", "Monday it broke"},
		clauses.Doubtful: {"we might come on Monday", "if it snows on Monday", "sweeter than plum", "the plums are bad"},
		clauses.Reason:   {"the match is on Monday so then"},
		clauses.Stated: {
			"Monday", "no Monday", "Monday, can't wait", "why not Monday", "can't we come on Monday?", "my plums aren't ripe",
			"I phoned about a table for Monday", "see if they open on Monday", "I'm so tired of waiting, Monday",
		},
		clauses.Chosen: {
			"Monday is no problem", "Monday would be best", "can't do Monday Tuesday is fine", "Monday doesn't work Tuesday does",
			"I was hoping for Monday", "I'm abroad Monday so Tuesday",
		},
	} {
		for _, text := range texts {
			m, values := parse(text)
			assert.Equal(t, want, m.Stance(values[len(values)-1]), text)
		}
	}
}

func TestLinks(t *testing.T) {
	for want, texts := range map[clauses.Link][]string{
		clauses.Replaces:    {"Monday, no, Tuesday", "monday sorry tuesday", "plum, or rather fig", "plum. Make it fig", "plum *fig"},
		clauses.MayReplace:  {"plum no fig"},
		clauses.Alternative: {"Monday or maybe Tuesday", "Monday, failing that Tuesday", "plum/fig"},
		clauses.Listed:      {"plum and fig", "plum, fig"},
		clauses.Unlinked:    {"plum, sorry, and a box of figs", "Monday, sorry, not Tuesday", "from Monday to Tuesday"},
	} {
		for _, text := range texts {
			m, values := parse(text)
			assert.Equal(t, want, m.Link(values[0], values[1]), text)
		}
	}
}

func TestAdditions(t *testing.T) {
	for text, want := range map[string]bool{
		"figs too please": true, "I'd also like figs": true, "oh and figs": true,
		"figs": false, "figs if they aren't too dear": false, "and make it figs": false,
	} {
		m, values := parse(text)
		assert.Equal(t, want, m.IsAdded(values[0]), text)
	}
}

func FuzzAnySpanHasAStance(f *testing.F) {
	f.Add("no Monday, not plum or fig so I can't, sorry - Tuesday's out")
	f.Fuzz(func(t *testing.T, text string) {
		m, _ := parse(text)
		count := len(en.Language.Lexicon().Split(nil, text))
		for i := range count {
			word := clauses.Span{Start: i, End: i + 1}
			assert.LessOrEqual(t, m.Stance(word), clauses.Chosen)
			assert.LessOrEqual(t, m.Link(clauses.Span{End: 1}, word), clauses.Listed)
			if predicate, ok := m.Predicate(word); ok {
				assert.Less(t, predicate, count)
			}
		}
	})
}
