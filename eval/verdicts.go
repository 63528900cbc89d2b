package eval

import (
	"slices"

	"github.com/dstgen/dstgen/internal/dataset/corpus"
	"github.com/dstgen/dstgen/runtime"
)

// Verdicts count values or turns by what they would cost a user.
type Verdicts struct {
	Right int `json:"right"`          // as labelled, and in no need of confirming
	Asked int `json:"asked"`          // weak, unclear, contested or missing
	Wrong int `json:"silently_wrong"` // not as labelled, and nothing asks about it
}

// Total returns the sum of the counts.
func (v Verdicts) Total() int { return v.Right + v.Asked + v.Wrong }

func (v *Verdicts) merge(other Verdicts) {
	v.Right += other.Right
	v.Asked += other.Asked
	v.Wrong += other.Wrong
}

// worst returns one count for a turn, from the counts of its values. A turn without any is right.
func (v Verdicts) worst() Verdicts {
	switch {
	case v.Wrong > 0:
		return Verdicts{Wrong: 1}
	case v.Asked > 0:
		return Verdicts{Asked: 1}
	default:
		return Verdicts{Right: 1}
	}
}

// A verdictRow is a line of a report's table of verdicts.
type verdictRow struct {
	Name                string
	Total               int
	Right, Asked, Wrong Mean
}

func (v Verdicts) row(name string) verdictRow {
	share := func(count int) Mean { return Mean{Sum: float64(count), Count: v.Total()} }
	return verdictRow{name, v.Total(), share(v.Right), share(v.Asked), share(v.Wrong)}
}

func (r *Report) verdictRows() []verdictRow {
	return []verdictRow{r.TurnVerdicts.row("User turns"), r.ValueVerdicts.row("Values")}
}

// A standing is what the label and the tracker have for one slot.
type standing struct {
	gold corpus.Gold
	held runtime.Entry
}

func (s standing) hasGold() bool { return len(s.gold.Spellings) > 0 }

func holdTheSame(a, b runtime.Entry) bool {
	valueOfA, _ := a.Get()
	valueOfB, _ := b.Get()
	return a.Status() == b.Status() && valueOfA == valueOfB
}

// judgeValues gives a verdict to each slot that the turn set, in the label or in the
// tracker, or left unclear. So a wrong value counts once, however long it stays.
func (s *score) judgeValues(turn *corpus.Turn, state corpus.View) (v Verdicts) {
	weak := slices.Collect(state.NeedsConfirm())
	unclear := unclearSlots(turn)
	for _, service := range state.Schema().Services() {
		labels := s.gold[service]
		for _, slot := range service.Slots {
			now, before := standing{labels[slot], state.Slot(slot)}, s.standings[slot]
			isHeld := corpus.IsLabelled(now.held)
			isNewlyHeld := !holdTheSame(now.held, before.held)
			isUnclear := unclear[slot] && !isNewlyHeld // Otherwise an offer settled it.
			if !isNewlyHeld && !isUnclear && now.gold.Agrees(before.gold) {
				continue
			}
			s.standings[slot] = now
			switch {
			case isUnclear, now.held.IsContested(), slices.Contains(weak, slot):
				v.Asked++
			case now.gold.Matches(now.held):
				v.Right++
			case isHeld:
				v.Wrong++
			case now.hasGold():
				v.Asked++
			}
		}
	}
	return v
}

func unclearSlots(turn *corpus.Turn) map[*runtime.Slot]bool {
	unclear := map[*runtime.Slot]bool{}
	for _, h := range turn.User {
		if h.Kind() == runtime.UserUnclear {
			unclear[h.Slot()] = true
		}
	}
	return unclear
}
