package eval

import (
	"context"
	"errors"
	"maps"
	"slices"

	"github.com/dstgen/dstgen/internal/dataset/multiwoz"
)

// ResponseOptions name the files that [ScoreResponses] scores against. All but
// States are required. docs/scoring.md has their formats.
type ResponseOptions struct {
	Goals      string // each dialogue's goal
	Booked     string // the domains booked at each turn
	References string // the response to compare at each turn
	DB         string // the folder of hotel_db.json and the like

	// States, if set, has the gold state at each turn. They replace all the
	// predicted states if any turn lacks one.
	States string
}

// ScoreResponses scores a file of a system's responses to MultiWOZ's dialogues:
// inform, success and BLEU. It scores the dialogues and turns that the file has,
// and counts those that it lacks. docs/scoring.md defines the metrics.
func ScoreResponses(ctx context.Context, predictions string, options ResponseOptions) (*ResponseReport, error) {
	if slices.Contains([]string{options.Goals, options.Booked, options.References, options.DB}, "") {
		return nil, errors.New("eval: ResponseOptions need Goals, Booked, References and DB")
	}
	data, err := multiwoz.Read(multiwoz.Files(options))
	if err != nil {
		return nil, err
	}
	p, err := data.ReadPredictions(predictions)
	if err != nil {
		return nil, err
	}
	r := &ResponseReport{
		Predictions:         predictions,
		References:          options.References,
		MissingDialogues:    p.MissingDialogues,
		MissingTurns:        p.MissingTurns,
		ExtraDialogues:      p.ExtraDialogues,
		ExtraTurns:          p.ExtraTurns,
		StatelessTurns:      p.Stateless,
		GoldStates:          p.GoldStates,
		EstimatedDomains:    p.EstimatedDomains,
		UnknownPlaceholders: p.UnknownPlaceholders,
	}
	var all responseTally
	byDomain := map[string]*responseTally{}
	for _, d := range p.Dialogues {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		outcomes := data.Judge(d)
		overlap := data.Overlap(d)
		v := newVerdict(d, outcomes)
		all.add(outcomes, v.Inform, overlap)
		for i, o := range outcomes {
			entry(byDomain, o.Domain).add(outcomes[i:i+1], v.Inform, overlap)
		}
		r.Turns += len(d.Turns)
		r.Verdicts = append(r.Verdicts, v)
	}
	r.ResponseMetrics = all.finish()
	for _, domain := range slices.Sorted(maps.Keys(byDomain)) {
		r.Domains = append(r.Domains, DomainMetrics{domain, byDomain[domain].finish()})
	}
	r.Notes = r.notes()
	return r, nil
}

func newVerdict(d multiwoz.Dialogue, outcomes []multiwoz.Outcome) Verdict {
	informed, answered := passed(outcomes)
	v := Verdict{Dialogue: d.ID, Inform: informed, Success: informed && answered, AttributeSuccess: answered}
	for _, o := range outcomes {
		for _, f := range o.Faults {
			v.Reasons = append(v.Reasons, Reason{Domain: o.Domain, Kind: f.Kind, Turn: f.Turn, Text: f.Text})
		}
	}
	if !v.Success {
		for _, turn := range d.Turns {
			v.Turns = append(v.Turns, Response{Text: turn.Written, Domains: turn.Active})
		}
	}
	return v
}

// passed reports whether every outcome was informed, and whether every one was answered.
func passed(outcomes []multiwoz.Outcome) (informed, answered bool) {
	informed, answered = true, true
	for _, o := range outcomes {
		informed = informed && o.Informed
		answered = answered && o.Answered
	}
	return informed, answered
}

// A responseTally sums dialogues, in all their domains or in one.
type responseTally struct {
	metrics ResponseMetrics
	overlap multiwoz.BLEU
}

func (t *responseTally) add(outcomes []multiwoz.Outcome, dialogueInformed bool, overlap multiwoz.BLEU) {
	m := &t.metrics
	informed, answered := passed(outcomes)
	m.Dialogues++
	m.Inform.add(point(informed))
	m.Success.add(point(dialogueInformed && answered))
	m.AttributeSuccess.add(point(answered))
	for _, o := range outcomes {
		m.AttributeInform.merge(Mean{Sum: float64(o.Provided), Count: o.Attributes})
	}
	t.overlap.Merge(overlap)
}

func (t *responseTally) finish() ResponseMetrics {
	m := t.metrics
	m.BLEU = t.overlap.Percent()
	m.Combined = (m.Inform.Percent()+m.Success.Percent())/2 + m.BLEU
	return m
}
