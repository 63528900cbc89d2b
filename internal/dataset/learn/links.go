package learn

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/dataset/corpus"
	"github.com/dstgen/dstgen/runtime"
)

// A start is a moment at which a link could have filled a slot.
type start struct {
	filled  bool // the gold state has a value that the user didn't give
	sources map[*runtime.Slot]source
	count   int // of the moments like it
}

// starts has one start of each kind, by its key, so that it doesn't grow with the data.
type starts map[string]start

// key is the same for starts at which any links would do the same. Of the
// sources' turns, only the order matters.
func (s start) key() string {
	var turns []int
	for _, candidate := range s.sources {
		turns = append(turns, candidate.turn)
	}
	slices.Sort(turns)
	turns = slices.Compact(turns)
	var parts []string
	for from, candidate := range s.sources {
		parts = append(parts, fmt.Sprintf("%q %d %t", from.Key(), slices.Index(turns, candidate.turn), candidate.right))
	}
	slices.Sort(parts)
	return fmt.Sprint(s.filled, strings.Join(parts, ","))
}

func (e *evidence) addStart(slot *runtime.Slot, key string, s start) {
	if e.starts[slot] == nil {
		e.starts[slot] = starts{}
	}
	s.count += e.starts[slot][key].count
	e.starts[slot][key] = s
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
	for act := range before.StandingOffer() {
		isFresh := after.Slot(act.Slot()).Turn() == after.Turn()
		offered[act.Slot()] = isFresh && says(turn, runtime.UserSelect, runtime.UserYes)
	}
	for _, slot := range intent.Slots() {
		if before.Slot(slot).Status() != runtime.Unset || informs(turn, slot) || offered[slot] {
			continue
		}
		gold, filled := frame.Values[slot]
		s := start{filled: filled, sources: map[*runtime.Slot]source{}, count: 1}
		for _, from := range after.Schema().Slots() {
			if from.Service() == frame.Service || !slot.CanCopy(from) || from.Sensitive && !slot.Sensitive {
				continue
			}
			recalled := after.Latest(from)
			if v, ok := recalled.Get(); ok {
				if copied, err := slot.Decode(v.Text()); err == nil {
					s.sources[from] = source{recalled.Turn(), slices.Contains(gold.Values, copied)}
				}
			}
		}
		if len(s.sources) > 0 {
			e.addStart(slot, s.key(), s)
		}
	}
}

// gain counts the starts that some links would get right, less those at which
// they would fill a slot that should stay unset.
func gain(starts starts, links []*runtime.Slot) (n int) {
	for _, s := range starts {
		best := source{turn: -1}
		for _, from := range links {
			if candidate, ok := s.sources[from]; ok && candidate.turn > best.turn {
				best = candidate
			}
		}
		if best.right {
			n += s.count
		} else if best.turn >= 0 && !s.filled {
			n -= s.count
		}
	}
	return n
}

// chooseLinks adds the link that gains most, until none gains.
func chooseLinks(starts starts) (links []*runtime.Slot) {
	everRight := map[*runtime.Slot]bool{}
	for _, s := range starts {
		for from, candidate := range s.sources {
			if candidate.right {
				everRight[from] = true
			}
		}
	}
	byKey := func(a, b *runtime.Slot) int { return cmp.Compare(a.Key(), b.Key()) }
	candidates := slices.SortedFunc(maps.Keys(everRight), byKey)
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
