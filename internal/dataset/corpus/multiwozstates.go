package corpus

import (
	"fmt"
	"iter"
	"slices"
	"strings"

	"github.com/dstgen/dstgen/runtime"
)

// The columns of MultiWOZ's table of states. Each of the rest is a slot.
const (
	idColumn        = 0
	promptColumn    = 3
	textColumn      = 4
	firstSlotColumn = 5
)

// ReadMultiWOZStates yields the dialogues of a table with a row for each user turn and
// a column for each slot. The table has no acts, so a turn has no system acts, and its
// user acts are the changes to the state. A value may thus be one that the user only
// accepted, and a mention's spelling is the label, which the text may not have.
// The text is in lower case, and has "1" for every "one". An error is the last thing yielded.
func ReadMultiWOZStates(path string, schema *runtime.Schema) iter.Seq2[*Dialogue, error] {
	return func(yield func(*Dialogue, error) bool) {
		r := statesReader{wozReader: wozReader{schema: schema}}
		isWanted := true
		err := eachLine(path, func(number int, line string) (bool, error) {
			row := strings.Split(strings.TrimRight(line, "\t"), "\t")
			if number == 1 {
				return true, r.readHeader(row)
			}
			if r.Dialogue != nil && r.ID != row[idColumn] {
				isWanted = yield(r.Dialogue, nil)
				r.Dialogue = nil
			}
			if !isWanted {
				return false, nil
			}
			return true, r.readRow(row)
		})
		switch {
		case err != nil:
			yield(nil, err)
		case r.Dialogue != nil:
			yield(r.Dialogue, nil)
		}
	}
}

type statesReader struct {
	wozReader
	slots  []*runtime.Slot // by column
	labels []string        // of the turn before, by column
	golds  []Gold          // what those labels mean
}

func (r *statesReader) readHeader(row []string) error {
	if len(row) <= firstSlotColumn {
		return fmt.Errorf("the header has %d columns and no slots: give MultiWOZ's table of states", len(row))
	}
	for _, heading := range row[firstSlotColumn:] {
		domain, name, _ := strings.Cut(heading, "-")
		slot, err := r.slot(domain, strings.TrimPrefix(name, "book "))
		if err != nil {
			return err
		}
		r.slots = append(r.slots, slot)
	}
	return nil
}

func (r *statesReader) readRow(row []string) error {
	if want := firstSlotColumn + len(r.slots); len(row) != want {
		return fmt.Errorf("the row has %d columns: give it the header's %d", len(row), want)
	}
	if r.Dialogue == nil {
		r.Dialogue = &Dialogue{ID: row[idColumn], Format: MultiWOZ}
		r.labels, r.golds = make([]string, len(r.slots)), make([]Gold, len(r.slots))
	}
	t := Turn{Prompt: rejoin(row[promptColumn]), Text: rejoin(row[textColumn]), Gold: []Frame{}}
	for i, label := range row[firstSlotColumn:] {
		if label != r.labels[i] {
			r.labels[i], r.golds[i] = label, r.readChange(&t, r.slots[i], label)
		}
		if r.golds[i].Spellings != nil {
			t.addGold(r.slots[i], r.golds[i])
		}
	}
	r.Turns = append(r.Turns, t)
	return nil
}

// lodgings has what the table's labels for the type of a hotel stand for.
var lodgings = map[string]string{"true": "hotel", "false": "guesthouse"}

func (r *statesReader) readChange(t *Turn, slot *runtime.Slot, label string) Gold {
	if wozStatus(label) == runtime.Unset {
		return Gold{}
	}
	if lodging, ok := lodgings[label]; ok && slot.Type != runtime.TypeBool {
		label = lodging
	}
	gold := wozGold(slot, label)
	r.readAct(t, "inform", slot, gold.Spellings[0], true)
	return gold
}

func (t *Turn) addGold(slot *runtime.Slot, gold Gold) {
	at := slices.IndexFunc(t.Gold, func(f Frame) bool { return f.Service == slot.Service() })
	if at < 0 {
		at = len(t.Gold)
		t.Gold = append(t.Gold, Frame{Service: slot.Service(), Values: map[*runtime.Slot]Gold{}})
	}
	t.Gold[at].Values[slot] = gold
}

// endings has what the table split from the ends of words, and how each was written.
var endings = map[string]string{"-s": "s", "-ly": "ly", "-er": "er", "s": "'s", ".": ".", ",": ",", "?": "?", "!": "!"}

// rejoin undoes the table's splitting of words, as in "that s 2 hotel -s ."
func rejoin(text string) string {
	var joined strings.Builder
	for word := range strings.FieldsSeq(text) {
		ending, isEnding := endings[word]
		switch {
		case joined.Len() == 0:
			joined.WriteString(word)
		case isEnding:
			joined.WriteString(ending)
		default:
			joined.WriteString(" " + word)
		}
	}
	return joined.String()
}
