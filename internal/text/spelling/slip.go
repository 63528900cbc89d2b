package spelling

// IsSlip reports whether typed is a long word with two letters swapped, or with one missing or added,
// and not at either end. That seldom makes another word, as a changed letter does of "Iceland".
func IsSlip(typed, word string) bool {
	const shortest = 6 // bytes
	same := 0
	for same < min(len(typed), len(word)) && typed[same] == word[same] {
		same++
	}
	a, b := typed[same:], word[same:]
	if len(word) < shortest || same == 0 || a == "" || b == "" {
		return false
	}
	isSwap := len(a) > 1 && len(a) == len(b) && a[0] == b[1] && a[1] == b[0] && a[2:] == b[2:]
	return isSwap || a[1:] == b || a == b[1:]
}
