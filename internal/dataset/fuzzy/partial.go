package fuzzy

// PartialMatch reports whether fuzzywuzzy's partial ratio is at least least: the
// best [Ratio] of the shorter string with a stretch of the longer one that lines
// up with a run they share. An empty string matches only itself.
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
	enough := func(shared, stretch int) bool { return percentShared(shared, len(short)+stretch) >= least }
	// No stretch shares more than the whole does, which rules out most pairs.
	if most := common(short, long); !enough(most, most) {
		return false
	}
	for _, shift := range appendShifts([]int{len(long) - len(short)}, short, long, 0) {
		stretch := long[max(shift, 0):]
		stretch = stretch[:min(len(stretch), len(short))]
		if enough(common(short, stretch), len(stretch)) {
			return true
		}
	}
	return false
}

// appendShifts appends how much later in y than in x their longest shared run
// starts, and so on for the runs on each side of it.
func appendShifts(shifts []int, x, y []rune, base int) []int {
	var atX, atY, size int
	for i := range x {
		for j := range y {
			n := 0
			for i+n < len(x) && j+n < len(y) && x[i+n] == y[j+n] {
				n++
			}
			if n > size {
				atX, atY, size = i, j, n
			}
		}
	}
	if size == 0 {
		return shifts
	}
	shift := base + atY - atX
	shifts = appendShifts(append(shifts, shift), x[:atX], y[:atY], base)
	return appendShifts(shifts, x[atX+size:], y[atY+size:], shift)
}
