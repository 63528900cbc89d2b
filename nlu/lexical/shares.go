package lexical

import "slices"

// shareOut reads "two large pizzas, one with ham and the other with olives" as two records.
func (t *turn) shareOut() {
	for i := 0; i < len(t.groups); i++ {
		whole, end, sum := t.groups[i], i+1, 0
		for ; end < len(t.groups) && t.groups[end].isShare && sum < whole.number; end++ {
			if _, fits := narrow(whole.lists, t.groups[end].lists); !fits {
				break
			}
			sum += max(t.groups[end].number, 1)
		}
		shares := t.groups[i+1 : end]
		switch {
		case whole.head != newHead || whole.number < 2 || len(shares) == 0 || t.isOrderOfItsOwn(whole, shares[0]):
		case sum != whole.number || len(shares) == 1:
			whole.isUnclear = true
		default:
			for _, share := range shares {
				share.lists, _ = narrow(share.lists, whole.lists)
				share.items, share.isUnclear = slices.Concat(whole.items, share.items), whole.isUnclear
				share.number, share.isInDoubt = max(share.number, 1), whole.isInDoubt
			}
			t.take(whole.span)
			t.groups = slices.Delete(t.groups, i, i+1)
		}
	}
}

// isOrderOfItsOwn tells "two large with ham and one small" from "two large, one with ham".
func (t *turn) isOrderOfItsOwn(whole, share *group) bool {
	return slices.ContainsFunc(share.items, func(i int) bool { return t.pieces[i].isSingle() && t.sharesField(whole, i) })
}

// mayShareValues reports whether a group has no value of a list, and the next phrase has one that may be for both.
func (t *turn) mayShareValues(g *group, next *phrase) bool {
	isOfList := func(i int) bool { return !t.pieces[i].isSingle() }
	return !slices.ContainsFunc(g.items, isOfList) && slices.ContainsFunc(next.values, isOfList)
}
