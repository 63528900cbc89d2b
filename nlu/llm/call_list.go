package llm

import (
	"fmt"
	"slices"

	"github.com/dstgen/dstgen/runtime"
)

// A listDifference is how a call's arrays differ from what a list holds and excludes.
type listDifference struct {
	kept, dropped        []runtime.Item
	newValues, newDenied []scalar
}

func (r *reader) compareList(list *runtime.Slot, a argument) (d listDifference) {
	isBlank := func(s scalar) bool { return r.isBlank(list, argument{value: s}) }
	d.newValues = slices.DeleteFunc(slices.Clone(a.values), isBlank)
	d.newDenied = slices.DeleteFunc(slices.Clone(a.excluded), isBlank)
	for item := range r.in.State.Items(list) {
		repeats := func(s scalar) bool { return r.repeats(list, argument{value: s}, item.Value) }
		same, opposite, isGiven := &d.newValues, d.newDenied, a.values != nil
		if item.Excluded {
			same, opposite, isGiven = &d.newDenied, d.newValues, a.excluded != nil
		}
		before := len(*same)
		*same = slices.DeleteFunc(*same, repeats)
		switch {
		case slices.ContainsFunc(opposite, repeats): // It changes sides, by its new inform or denial.
		case len(*same) < before || !isGiven:
			d.kept = append(d.kept, item)
		default:
			d.dropped = append(d.dropped, item)
		}
	}
	return d
}

func (r *reader) readList(list *runtime.Slot, a argument) {
	if max(countDistinct(a.values), countDistinct(a.excluded)) > list.MaxItems {
		r.ask(list, errTooMany(list))
		return
	}
	d, rejections := r.compareList(list, a), len(r.result.Rejected)
	values, denied := r.values(list, d.newValues), r.values(list, d.newDenied)
	if r.isContradictory(list, a) {
		r.ask(list, fmt.Errorf("%s: %w: a value is both wanted and excluded", list, runtime.ErrValue))
		return
	}
	// A value that couldn't be read may be one of those that seem to have gone.
	if len(d.dropped) > 0 && len(r.result.Rejected) == rejections {
		r.drop(list, d)
	}
	for _, item := range d.kept {
		if !item.Excluded && r.isSinglyPending(list) && r.isListed(list, a.values, item.Value) {
			r.inform(list, r.weigh(list, item.Value, item.Value.Text()))
		}
	}
	for _, v := range values {
		r.inform(list, v)
	}
	for _, v := range denied {
		r.deny(list, v)
	}
}

func countDistinct(values []scalar) int {
	distinct := map[string]bool{"": true}
	for _, v := range values {
		distinct[v.text] = true
	}
	return len(distinct) - 1
}

func (r *reader) values(list *runtime.Slot, written []scalar) (values []reading) {
	for i, s := range written {
		if slices.Contains(written[:i], s) {
			continue
		}
		if v, ok := r.value(list, s); ok {
			values = append(values, v)
		}
	}
	return values
}

func (r *reader) isListed(list *runtime.Slot, written []scalar, v runtime.Value) bool {
	return slices.ContainsFunc(written, func(s scalar) bool { return r.repeats(list, argument{value: s}, v) })
}

func (r *reader) isContradictory(list *runtime.Slot, a argument) bool {
	return slices.ContainsFunc(a.excluded, func(s scalar) bool {
		words, ok := r.wordsOf(list, s)
		m := r.parse(list, s, words)
		return ok && m.Err == nil && r.isListed(list, a.values, m.Value)
	})
}

// drop takes items out without excluding them. No act does that, so it empties the list and puts
// the rest back as they were.
func (r *reader) drop(list *runtime.Slot, d listDifference) {
	isUnnamed := func(item runtime.Item) bool { return !r.namesValue(list, item.Value) }
	isUnnamedDenial := func(item runtime.Item) bool { return item.Excluded && isUnnamed(item) }
	isSupported := r.supportsRemoval(list, !slices.ContainsFunc(d.dropped, isUnnamed))
	if slices.ContainsFunc(d.dropped, isUnnamedDenial) && !r.isAsked(list) {
		isSupported = false // It may be an allergy, and "only ham" doesn't take that back.
	}
	isSupported = isSupported || len(d.kept) == 0 && r.names(list) && r.hasWord(r.support.Removal)
	if !isSupported && list.Sensitive {
		return // A model may never have seen a secret.
	}
	r.add(list.Remove(r.editConfidence(list, isSupported)))
	if !isSupported {
		return
	}
	for _, item := range d.kept {
		if item.Excluded {
			r.add(list.Deny(item.Value, item.Confidence))
		} else {
			r.add(list.Inform(item.Value, item.Confidence))
		}
	}
}
