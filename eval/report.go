package eval

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
)

// A Report is the result of [Run].
type Report struct {
	Formats []string `json:"formats"` // of the data, such as "SGD"
	Paths   []string `json:"paths"`
	Input   string   `json:"input"` // what the tracker was given: "acts" or "text"

	Dialogues int `json:"dialogues"`
	Turns     int `json:"turns"`
	Rejected  int `json:"rejected_values"` // annotated values that their slot doesn't take

	Metrics
	Services []ServiceMetrics `json:"services"` // by name
	Errors   []SlotErrors     `json:"errors"`   // the commonest first

	// ValueVerdicts judge each value in the turn that sets it, and TurnVerdicts each user turn by its worst value.
	TurnVerdicts  Verdicts `json:"turn_verdicts"`
	ValueVerdicts Verdicts `json:"value_verdicts"`

	Calibration *Calibration `json:"calibration,omitempty"` // of a front end

	Failed   int       `json:"failed_dialogues"`
	Failures []Failure `json:"failures"` // the first [MaxFailures]
}

// MaxFailures is the most failed dialogues that a report describes.
const MaxFailures = 100

// Metrics are the scores of some turns.
type Metrics struct {
	// JointGoal is the share of user turns whose whole state equals the gold
	// state. For a service, it is the share of its frames that do.
	JointGoal Mean `json:"joint_goal_accuracy"`

	// These are the figures of SGD's own script, which scores each frame, and
	// gives part of the credit for a similar spelling.
	FrameJointGoal Mean `json:"frame_joint_goal_accuracy"`
	AverageGoal    Mean `json:"average_goal_accuracy"`
	ActiveIntent   Mean `json:"active_intent_accuracy"`
	RequestedF1    Mean `json:"requested_slots_f1"`

	// CallArguments is the share of the system's calls for which the state had
	// the same intent and arguments.
	CallArguments Mean `json:"call_arguments_accuracy"`

	// AllFrames is the share of SGD's user turns in which every frame has exactly the gold
	// values. Unlike JointGoal, it overlooks the services that the turn has no frame for.
	AllFrames Mean `json:"all_frames_accuracy"`
}

func (m *Metrics) all() []*Mean {
	return []*Mean{&m.JointGoal, &m.FrameJointGoal, &m.AverageGoal, &m.ActiveIntent, &m.RequestedF1, &m.CallArguments, &m.AllFrames}
}

// metricNames are in the order of [Metrics.all].
var metricNames = []string{
	"Joint goal", "Frame joint goal", "Average goal", "Active intent", "Requested F1", "Call arguments", "All frames",
}

func (m *Metrics) merge(other *Metrics) {
	from := other.all()
	for i, mean := range m.all() {
		mean.merge(*from[i])
	}
}

// ServiceMetrics are the scores of one service's frames.
type ServiceMetrics struct {
	Service string `json:"service"`
	Frames  int    `json:"frames"`
	Metrics
}

// A Mean is the average of some scores from 0 to 1.
type Mean struct {
	Sum   float64
	Count int
}

func (m *Mean) add(score float64) { m.merge(Mean{Sum: score, Count: 1}) }

func (m *Mean) merge(other Mean) {
	m.Sum += other.Sum
	m.Count += other.Count
}

// Percent returns the mean from 0 to 100. It is 0 if nothing was scored.
func (m Mean) Percent() float64 { return 100 * m.Sum / float64(max(m.Count, 1)) }

// String returns the percentage with two decimals, or "-" if nothing was scored.
func (m Mean) String() string {
	if m.Count == 0 {
		return "-"
	}
	return fmt.Sprintf("%.2f", m.Percent())
}

// MarshalJSON writes the percentage, or null if nothing was scored.
func (m Mean) MarshalJSON() ([]byte, error) {
	if m.Count == 0 {
		return []byte("null"), nil
	}
	const decimals = 4
	return strconv.AppendFloat(nil, m.Percent(), 'f', decimals, 64), nil
}

// SlotErrors counts the turns in which a slot was wrong.
type SlotErrors struct {
	Slot    string `json:"slot"`
	Missing int    `json:"missing"` // only the gold state had it
	Extra   int    `json:"extra"`   // only the tracker had it
	Wrong   int    `json:"wrong"`   // their values differed
}

// Total returns the sum of the counts.
func (e SlotErrors) Total() int { return e.Missing + e.Extra + e.Wrong }

// A Failure is the first wrong turn of a dialogue.
type Failure struct {
	Dialogue    string       `json:"dialogue"`
	Turn        int          `json:"turn"`      // counting the user's, from 1
	Exchanges   []Exchange   `json:"exchanges"` // the last few, ending with that turn
	Differences []Difference `json:"differences"`
}

// An Exchange is a user's utterance, after the system's.
type Exchange struct {
	System string `json:"system"`
	User   string `json:"user"`
}

// A Difference is a slot on which the tracker and the gold state disagree.
type Difference struct {
	Slot      string `json:"slot"`
	Gold      string `json:"gold"`
	Predicted string `json:"predicted"`
}

// totals adds up replays.
type totals struct {
	report   Report
	services map[string]*Metrics
	errors   map[string]*SlotErrors
	bins     bins
}

func newTotals(paths []string) *totals {
	return &totals{
		// The lists are empty rather than nil, so that the JSON has no null for them.
		report: Report{
			Formats:  []string{},
			Paths:    paths,
			Input:    "acts",
			Services: []ServiceMetrics{},
			Errors:   []SlotErrors{},
			Failures: []Failure{},
		},
		services: map[string]*Metrics{},
		errors:   map[string]*SlotErrors{},
	}
}

// entry returns the value under a key, which it adds if it is missing.
func entry[T any](m map[string]*T, key string) *T {
	if m[key] == nil {
		m[key] = new(T)
	}
	return m[key]
}

func (t *totals) add(from *replay) {
	r, s := &t.report, from.score
	r.Dialogues++
	r.Turns += from.turns
	r.Rejected += from.rejected
	if !slices.Contains(r.Formats, string(from.format)) {
		r.Formats = append(r.Formats, string(from.format))
	}
	r.merge(&s.all)
	r.TurnVerdicts.merge(s.turnVerdicts)
	r.ValueVerdicts.merge(s.valueVerdicts)
	for i, b := range from.bins {
		t.bins[i].merge(b)
	}
	for name, m := range s.services {
		entry(t.services, name).merge(m)
	}
	for key, e := range s.errors {
		sum := entry(t.errors, key)
		sum.Slot = key
		sum.Missing += e.Missing
		sum.Extra += e.Extra
		sum.Wrong += e.Wrong
	}
	if s.failure != nil {
		r.Failed++
		if r.Failed <= MaxFailures {
			r.Failures = append(r.Failures, *s.failure)
		}
	}
}

func (t *totals) finish() *Report {
	r := &t.report
	if r.Input == "text" {
		r.Calibration = t.bins.calibration()
	}
	for _, name := range slices.Sorted(maps.Keys(t.services)) {
		m := t.services[name]
		r.Services = append(r.Services, ServiceMetrics{Service: name, Frames: m.JointGoal.Count, Metrics: *m})
	}
	for _, e := range t.errors {
		r.Errors = append(r.Errors, *e)
	}
	slices.SortFunc(r.Errors, func(a, b SlotErrors) int {
		return cmp.Or(cmp.Compare(b.Total(), a.Total()), cmp.Compare(a.Slot, b.Slot))
	})
	return r
}
