package multiwoz

import (
	"fmt"
	"maps"
	"slices"
	"strings"
)

// An Outcome is how a dialogue went in one domain of its goal.
type Outcome struct {
	Domain   string
	Informed bool
	Answered bool // every request

	Attributes, Provided int // the goal's constraints, and those met

	Faults []Fault // why it wasn't informed or answered
}

// A Fault is one cause of failure. Turn counts from 1, and is 0 if none is to blame.
type Fault struct {
	Kind, Text string
	Turn       int
}

// Judge returns the outcome in each domain of a dialogue's goal.
func (d *Data) Judge(dialogue Dialogue) (outcomes []Outcome) {
	for _, g := range d.goals[dialogue.ID] {
		j := judge{goal: g, table: d.tables[g.domain], turns: dialogue.Turns, booked: d.booked[dialogue.ID]}
		outcomes = append(outcomes, j.outcome())
	}
	return outcomes
}

// Overlap returns a dialogue's counts for BLEU.
func (d *Data) Overlap(dialogue Dialogue) (b BLEU) {
	for i, turn := range dialogue.Turns {
		b.Add(turn.response, d.references[dialogue.ID][i])
	}
	return b
}

// A judge follows one domain of a goal through a dialogue.
type judge struct {
	goal
	table  *table // nil if the domain has no venues
	turns  []Turn
	booked [][]string
}

// An offer is the venues that a system may have meant at a turn, from 1.
type offer struct {
	venues []int
	turn   int
}

func (j *judge) outcome() Outcome {
	o := Outcome{Domain: j.domain, Attributes: len(j.constraints)}
	offered := j.offer()
	unmet := j.unmet(offered)
	o.Provided = o.Attributes - len(unmet)
	o.Informed = j.informed(offered)
	if !o.Informed {
		o.Faults = append(o.Faults, j.offerFault(offered, unmet))
	}
	o.Answered = true
	for _, class := range j.requests {
		if fault, given := j.answer(class); !given {
			o.Answered = false
			o.Faults = append(o.Faults, fault)
		}
	}
	return o
}

// says reports whether a response has a class of placeholder while the domain is active.
func (j *judge) says(turn Turn, class string) bool {
	return slices.Contains(turn.Active, j.domain) && strings.Contains(turn.response, class)
}

// offerClass returns the class of placeholder that offers a venue.
func (j *judge) offerClass() string {
	if j.domain == "train" {
		return "TRAINID"
	}
	return "NAME"
}

func (j *judge) offer() (o offer) {
	if j.table == nil {
		return o
	}
	for i, turn := range j.turns {
		if !j.says(turn, j.offerClass()) {
			continue
		}
		var venues []int
		if slots := turn.State.Of(j.domain); slots != nil {
			venues = j.table.query(slots)
		}
		if len(o.venues) == 0 || !j.table.within(o.venues, venues) {
			o = offer{venues: venues, turn: i + 1}
		}
	}
	return o
}

func (j *judge) informed(o offer) bool {
	switch {
	case j.table == nil || j.constraints["name"] != "":
		return true
	case len(o.venues) == 0:
		return j.domain == "train" && !slices.Contains(j.requests, "TRAINID")
	}
	return j.table.within(o.venues, j.table.query(j.constraints))
}

// unmet returns the constraints that the offer doesn't meet throughout. Where
// there are no venues to offer, the last state stands for one.
func (j *judge) unmet(o offer) Slots {
	last := j.turns[len(j.turns)-1].State.Of(j.domain)
	unmet := maps.Clone(j.constraints)
	maps.DeleteFunc(unmet, func(slot, want string) bool {
		switch {
		case j.table != nil:
			return len(o.venues) > 0 && j.table.allMeet(o.venues, slot, want)
		case slot == "leave" || slot == "arrive": // A taxi's times are exact, and not bounds.
			return last[slot] == want
		}
		return satisfies(slot, last[slot], want)
	})
	return unmet
}

func (j *judge) offerFault(o offer, unmet Slots) Fault {
	if o.turn == 0 {
		text := fmt.Sprintf("no response had %s while the domain was active", j.offerClass())
		return Fault{Kind: "no_offer", Text: text}
	}
	state := j.turns[o.turn-1].State.Of(j.domain)
	if len(o.venues) == 0 {
		text := fmt.Sprintf("no venue matches the state (%s)", state)
		return Fault{Kind: "no_match", Text: text, Turn: o.turn}
	}
	text := fmt.Sprintf("the goal has %s, but the state (%s) matches other venues", unmet, state)
	return Fault{Kind: "wrong_offer", Text: text, Turn: o.turn}
}

// answer reports whether a request was answered, and if not, the nearest miss.
func (j *judge) answer(class string) (fault Fault, given bool) {
	fault = Fault{Kind: "not_given", Text: class + " was requested, but no response had it while the domain was active"}
	for i, turn := range j.turns {
		if !j.says(turn, class) {
			continue
		}
		if class != "REFERENCE" || slices.Contains(j.booked[i], j.domain) {
			return Fault{}, true
		}
		fault = Fault{Kind: "not_booked", Text: "REFERENCE came at a turn where the data has no booking", Turn: i + 1}
	}
	return fault, false
}

// String lists the slots by name.
func (s Slots) String() string {
	if len(s) == 0 {
		return "empty"
	}
	var pairs []string
	for _, slot := range slices.Sorted(maps.Keys(s)) {
		pairs = append(pairs, slot+"="+s[slot])
	}
	return strings.Join(pairs, ", ")
}
