package learn

import (
	"cmp"
	"maps"
	"slices"

	"github.com/dstgen/dstgen/internal/corpus"
	"github.com/dstgen/dstgen/runtime"
)

// A start is a moment at which a link could have filled a slot.
type start struct {
	filled  bool // the gold state has a value that the user didn't give
	sources map[*runtime.Slot]source
}

type source struct {
	turn  int
	right bool
}

// observeStart notes what each other slot had, when an intent began without one of its own.
func (e *evidence) observeStart(turn *corpus.Turn, frame *corpus.Frame, before, after runtime.State) {
	intent := after.Intent(frame.Service)
	restarted := slices.ContainsFunc(turn.User, func(h runtime.Hypothesis) bool { return h.Intent() == intent })
	if intent == nil || intent == before.Intent(frame.Service) && !restarted {
		return
	}
	offered := map[*runtime.Slot]bool{}
	for act := range before.Offer() {
		offered[act.Slot()] = says(turn, runtime.UserSelect, runtime.UserYes) && after.Slot(act.Slot()).Turn() == after.Turn()
	}
	for _, slot := range intent.Slots() {
		if before.Slot(slot).Status() != runtime.Unset || informs(turn, slot) || offered[slot] {
			continue
		}
		gold, filled := frame.Values[slot]
		s := start{filled, map[*runtime.Slot]source{}}
		for _, from := range after.Schema().Slots() {
			if from.Service() == frame.Service || !slot.CanCopy(from) || from.Sensitive && !slot.Sensitive {
				continue
			}
			recalled := after.Recall(from)
			if v, ok := recalled.Get(); ok {
				if copied, err := slot.Decode(v.Text()); err == nil {
					s.sources[from] = source{recalled.Turn(), slices.Contains(gold.Values, copied)}
				}
			}
		}
		if len(s.sources) > 0 {
			e.starts[slot] = append(e.starts[slot], s)
		}
	}
}

// gain counts the starts that some links would get right, less those at which
// they would fill a slot that should stay unset.
func gain(starts []start, links []*runtime.Slot) (n int) {
	for _, s := range starts {
		best := source{turn: -1}
		for _, from := range links {
			if candidate, ok := s.sources[from]; ok && candidate.turn > best.turn {
				best = candidate
			}
		}
		if best.right {
			n++
		} else if best.turn >= 0 && !s.filled {
			n--
		}
	}
	return n
}

// chooseLinks adds the link that gains most, until none gains.
func chooseLinks(starts []start) (links []*runtime.Slot) {
	everRight := map[*runtime.Slot]bool{}
	for _, s := range starts {
		for from, candidate := range s.sources {
			if candidate.right {
				everRight[from] = true
			}
		}
	}
	candidates := slices.SortedFunc(maps.Keys(everRight), func(a, b *runtime.Slot) int { return cmp.Compare(a.Key(), b.Key()) })
	for best := 0; ; {
		chosen := -1
		for i, from := range candidates {
			if n := gain(starts, append(slices.Clip(links), from)); n > best {
				best, chosen = n, i
			}
		}
		if chosen < 0 {
			return links
		}
		links = append(links, candidates[chosen])
	}
}
