package fuzzy

import "math"

// PartialMatch reports whether the shorter string has a [Ratio] of at least
// least with some stretch of the longer one. A stretch is as long as the shorter
// string, or is cut off by the end. An empty string matches only itself.
func PartialMatch(a, b string, least int) bool {
	if a == b {
		return true
	}
	short, long := []rune(a), []rune(b)
	if len(short) > len(long) {
		short, long = long, short
	}
	if len(short) == 0 || len(long) > longest {
		return false
	}
	enough := func(shared, stretch int) bool {
		return math.RoundToEven(200*float64(shared)/float64(len(short)+stretch)) >= float64(least)
	}
	// No stretch shares more than the whole does, which rules out most pairs.
	if most := common(short, long); !enough(most, most) {
		return false
	}
	for start := range long {
		stretch := long[start:min(start+len(short), len(long))]
		if enough(common(short, stretch), len(stretch)) {
			return true
		}
	}
	return false
}
