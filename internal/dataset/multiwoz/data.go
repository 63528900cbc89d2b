package multiwoz

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/dstgen/dstgen/internal/text/spelling"
)

// Files name what predictions are scored against. States may be empty.
type Files struct{ Goals, Booked, References, DB, States string }

// Data is the contents of [Files], by dialogue. It is not safe for concurrent use.
type Data struct {
	files      Files
	goals      map[string][]goal
	booked     map[string][][]string
	references map[string][]string
	states     map[string][]State
	tables     map[string]*table // by domain
}

// A goal is what the user wants in one domain.
type goal struct {
	domain      string
	constraints Slots
	requests    []string // from requestable
}

var requestable = []string{"ADDRESS", "PHONE", "POST", "REFERENCE", "TRAINID"}

// Read reads the files.
func Read(files Files) (*Data, error) {
	const (
		goalExample      = `{"hotel": {"informable": {"area": "north"}, "requestable": ["PHONE"]}}`
		bookedExample    = `[[], ["hotel"]]`
		referenceExample = `["NAME is in the AREA."]`
		stateExample     = `[{"hotel": {"area": "north"}}]`
	)
	d := &Data{files: files}
	var err error
	d.goals, err = readDialogues(files.Goals, goalExample, readGoals)
	if err != nil {
		return nil, err
	}
	d.booked, err = readDialogues(files.Booked, bookedExample, readBooked)
	if err != nil {
		return nil, err
	}
	d.references, err = readDialogues(files.References, referenceExample, decode[[]string])
	if err != nil {
		return nil, err
	}
	if files.States != "" {
		d.states, err = readDialogues(files.States, stateExample, decode[[]State])
		if err != nil {
			return nil, err
		}
	}
	d.tables, err = readDatabase(files.DB)
	if err != nil {
		return nil, err
	}
	var responses []*string
	for _, turns := range d.references {
		for i := range turns {
			responses = append(responses, &turns[i])
		}
	}
	normalize(responses)
	return d, nil
}

func readBooked(id string, data []byte) ([][]string, error) {
	turns, err := decode[[][]string](id, data)
	if err != nil {
		return nil, err
	}
	for turn, booked := range turns {
		for i := range booked {
			booked[i], err = knownDomain(booked[i])
			if err != nil {
				return nil, fmt.Errorf("turn %d: %w", turn+1, err)
			}
		}
	}
	return turns, nil
}

func knownDomain(text string) (string, error) {
	if domain := domainName(text); slices.Contains(domains, domain) {
		return domain, nil
	}
	return "", fmt.Errorf("unknown domain %s: %s", spelling.Quote(text), spelling.Advice(text, domains))
}

func readGoals(id string, data []byte) (goals []goal, err error) {
	written, err := decode[map[string]json.RawMessage](id, data)
	if err != nil {
		return nil, err
	}
	for _, key := range slices.Sorted(maps.Keys(written)) {
		domain, err := knownDomain(key)
		if err != nil {
			return nil, err
		}
		g := goal{domain: domain, constraints: Slots{}}
		if err := g.read(id, written[key]); err != nil {
			return nil, fmt.Errorf("%s: %w", g.domain, err)
		}
		goals = append(goals, g)
	}
	return goals, nil
}

func (g *goal) read(id string, data []byte) error {
	written, err := decode[struct {
		Informable  map[string]any
		Requestable []string
	}](id, data)
	if err != nil {
		return err
	}
	if written.Informable == nil && written.Requestable == nil {
		return errors.New(`the goal has neither "informable" nor "requestable"`)
	}
	for _, slot := range written.Requestable {
		class := classOf(slot)
		if !slices.Contains(requestable, class) {
			return fmt.Errorf("%s can't be requested: %s", spelling.Quote(slot), spelling.Advice(slot, requestable))
		}
		if !slices.Contains(g.requests, class) {
			g.requests = append(g.requests, class)
		}
	}
	return g.constraints.add(g.domain, written.Informable)
}

// covers returns an error unless every file has all the turns of a dialogue.
func (d *Data) covers(id string) error {
	var path string
	switch turns := len(d.references[id]); {
	case turns == 0:
		path = d.files.References
	case len(d.booked[id]) < turns:
		path = d.files.Booked
	case d.states != nil && len(d.states[id]) < turns:
		path = d.files.States
	default:
		return nil
	}
	return fmt.Errorf("%s lacks dialogue %s, or some of its turns: give the file for the same split as %s",
		path, spelling.Quote(id), d.files.Goals)
}
