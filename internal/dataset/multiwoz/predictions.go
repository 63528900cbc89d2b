package multiwoz

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/dstgen/dstgen/internal/text/jsonl"
)

// A Turn is what a system said and believed.
type Turn struct {
	Written string // the response, as in the file
	State   State
	Active  []string // domains

	response string // normalised
}

// A Dialogue is the predicted turns of a dialogue that has a goal.
type Dialogue struct {
	ID    string
	Turns []Turn
}

// Predictions are a system's dialogues, ready to judge.
type Predictions struct {
	Dialogues []Dialogue // by id

	MissingDialogues, MissingTurns int // the turns of dialogues that are there
	ExtraDialogues, ExtraTurns     int // left out
	Stateless                      int // turns
	GoldStates, EstimatedDomains   bool
	UnknownPlaceholders            map[string]int
}

// ReadPredictions reads a system's file, and supplies the states and active
// domains that it lacks.
func (d *Data) ReadPredictions(path string) (*Predictions, error) {
	p := &Predictions{}
	const example = `[{"response": "[name] is nice.", "state": {"hotel": {"area": "north"}}, ` +
		`"active_domains": ["hotel"]}]`
	written, err := readDialogues(path, example, func(id string, data []byte) ([]Turn, error) {
		if _, ok := d.goals[id]; ok {
			return readTurns(data)
		}
		if data[0] == '[' { // Anything else is an extra key, such as a system's name.
			p.ExtraDialogues++
		}
		return nil, nil
	})
	if err != nil {
		return nil, err
	}
	for _, id := range slices.Sorted(maps.Keys(d.goals)) {
		turns := written[id]
		want := len(d.references[id])
		if len(turns) == 0 {
			p.MissingDialogues++
			continue
		}
		if err := d.covers(id); err != nil {
			return nil, err
		}
		p.MissingTurns += max(want-len(turns), 0)
		p.ExtraTurns += max(len(turns)-want, 0)
		p.Dialogues = append(p.Dialogues, Dialogue{ID: id, Turns: turns[:min(len(turns), want)]})
	}
	if len(p.Dialogues) == 0 {
		const advice = "give the goals of the same split, and make dialogue ids the top-level keys"
		return nil, fmt.Errorf("%s has no turns for any dialogue of %s: %s", path, d.files.Goals, advice)
	}
	p.complete(d.states)
	return p, nil
}

// complete normalises the responses, and fills in the states and active domains that are missing.
func (p *Predictions) complete(gold map[string][]State) {
	var responses []*string
	for _, d := range p.Dialogues {
		for i := range d.Turns {
			turn := &d.Turns[i]
			responses = append(responses, &turn.response)
			p.EstimatedDomains = p.EstimatedDomains || turn.Active == nil
			if turn.State == nil {
				p.Stateless++
			}
		}
	}
	p.UnknownPlaceholders = normalize(responses)
	p.GoldStates = p.Stateless > 0 && gold != nil
	for _, d := range p.Dialogues {
		for i := range d.Turns {
			if p.GoldStates {
				d.Turns[i].State = gold[d.ID][i]
			} else if d.Turns[i].State == nil && i > 0 {
				d.Turns[i].State = d.Turns[i-1].State
			}
		}
		if p.EstimatedDomains {
			estimateDomains(d.Turns)
		}
	}
}

func readTurns(data []byte) ([]Turn, error) {
	var written []json.RawMessage
	if err := json.Unmarshal(data, &written); err != nil {
		return nil, errors.New("it isn't a list of turns")
	}
	turns := make([]Turn, len(written))
	for i := range turns {
		if err := turns[i].read(written[i]); err != nil {
			return nil, fmt.Errorf("turn %d: %w", i+1, err)
		}
	}
	return turns, nil
}

// read leaves State and Active nil if the turn lacks them.
func (t *Turn) read(data []byte) error {
	var written struct {
		Response json.RawMessage
		State    *State
		Active   json.RawMessage `json:"active_domains"`
	}
	if data[0] == '"' {
		written.Response = data
	} else if err := json.Unmarshal(data, &written); err != nil {
		return jsonl.Explain(err)
	}
	if written.Response == nil {
		return errors.New(`it has no "response"`)
	}
	if json.Unmarshal(written.Response, (*jsonl.Scalar)(&t.Written)) != nil {
		return errors.New(`"response" isn't a string`)
	}
	t.response = t.Written
	if written.State != nil {
		t.State = *written.State
	}
	if isNull(written.Active) {
		return nil
	}
	if written.Active[0] == '"' {
		written.Active = slices.Concat([]byte("["), written.Active, []byte("]"))
	}
	if json.Unmarshal(written.Active, &t.Active) != nil {
		return errors.New(`"active_domains" isn't a list of strings`)
	}
	for i := range t.Active {
		t.Active[i] = domainName(t.Active[i])
	}
	return nil
}
