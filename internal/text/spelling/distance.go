// Package spelling compares names the way a forgiving reader would.
package spelling

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// longest is the length in characters past which two strings are never near.
const longest = 64

// Distance returns the number of characters to insert, delete, replace or
// swap to turn a into b, or limit+1 if that is more than limit.
func Distance(a, b string, limit int) int {
	var bufA, bufB [longest]rune
	x, fitsA := runes(bufA[:0], a)
	y, fitsB := runes(bufB[:0], b)
	if !fitsA || !fitsB {
		return limit + 1
	}
	return distance(x, y, limit)
}

func distance(x, y []rune, limit int) int {
	if max(len(x)-len(y), len(y)-len(x)) > limit {
		return limit + 1
	}
	var rows [3][longest + 1]uint8
	older, above, row := &rows[0], &rows[1], &rows[2]
	for j := range len(y) + 1 {
		above[j] = uint8(j)
	}
	for i := range x {
		row[0] = uint8(i + 1)
		least := row[0]
		for j := range y {
			cost := above[j]
			if x[i] != y[j] {
				cost = min(cost, above[j+1], row[j]) + 1
			}
			if i > 0 && j > 0 && x[i] == y[j-1] && x[i-1] == y[j] {
				cost = min(cost, older[j-1]+1)
			}
			row[j+1] = cost
			least = min(least, cost)
		}
		if int(least) > limit {
			return limit + 1
		}
		older, above, row = above, row, older
	}
	return min(int(above[len(y)]), limit+1)
}

func runes(buf []rune, s string) (_ []rune, fits bool) {
	for _, r := range s {
		if len(buf) == cap(buf) {
			return nil, false
		}
		buf = append(buf, r)
	}
	return buf, true
}

// Nearest returns the name that word is most likely a misspelling of.
func Nearest(word string, names []string) (nearest string, ok bool) {
	word = Fold(word)
	const lettersPerSlip, mostSlips = 3, 3
	limit := min(max(len(word)/lettersPerSlip, 1), mostSlips)
	for _, name := range names {
		if d := Distance(word, Fold(name), limit); d <= limit {
			nearest, ok, limit = name, true, d-1
		}
	}
	return nearest, ok
}

// Advice tells someone who wrote word what to write instead.
func Advice(word string, names []string) string {
	if nearest, ok := Nearest(word, names); ok {
		return fmt.Sprintf("did you mean %s?", Quote(nearest))
	}
	if len(names) == 0 {
		return "there are none"
	}
	return "use " + Choice(names)
}

// Choice lists names as alternatives, leaving out the tail of a long list.
func Choice(names []string) string {
	const most = 16
	var quoted []string
	for _, name := range names[:min(len(names), most)] {
		quoted = append(quoted, Quote(name))
	}
	if len(names) > most {
		quoted = append(quoted, fmt.Sprintf("one of %d more", len(names)-most))
	}
	last := len(quoted) - 1
	if last < 1 {
		return strings.Join(quoted, "")
	}
	return strings.Join(quoted[:last], ", ") + " or " + quoted[last]
}

// Quote makes a user's text safe and short enough for a message.
func Quote(text string) string {
	const most = 80
	if len(text) > most {
		return fmt.Sprintf("%q…", strings.ToValidUTF8(text[:most], ""))
	}
	return fmt.Sprintf("%q", text)
}

// IsTypo reports whether typed could be a slip for word. Both are folded. A
// short word allows none, a long one two, and no slip changes a digit.
func IsTypo(typed []byte, word string) bool {
	const shortestWithOne, shortestWithTwo = 5, 9 // characters
	limit := 0
	switch size := utf8.RuneCountInString(word); {
	case size >= shortestWithTwo:
		limit = 2
	case size >= shortestWithOne:
		limit = 1
	}
	bytesApart := max(len(typed)-len(word), len(word)-len(typed))
	if limit == 0 || len(typed) < shortestWithOne-1 || bytesApart > limit*utf8.UTFMax {
		return false
	}
	var a, b [longest]rune
	x := a[:0]
	for _, r := range string(typed) {
		x = append(x, r)
	}
	y, fitsY := runes(b[:0], word)
	if len(x) > longest || !fitsY || distance(x, y, limit) > limit {
		return false
	}
	notDigit := func(r rune) bool { return !unicode.IsDigit(r) }
	return slices.Equal(slices.DeleteFunc(x, notDigit), slices.DeleteFunc(y, notDigit))
}

// SameLabels reports whether two names have the same words of one or two
// letters and the same Roman numerals. Like digits, those tell "terminal A" from
// "terminal B", so a difference in them is no slip.
func SameLabels(a, b string) bool {
	for {
		var x, y string
		x, a = nextLabel(a)
		y, b = nextLabel(b)
		if same := strings.EqualFold(x, y); !same || x == "" {
			return same
		}
	}
}

func nextLabel(text string) (label, rest string) {
	inWord := func(r rune) bool { return unicode.In(r, unicode.Letter, unicode.Mark) || r == '\'' || r == '’' }
	for text != "" {
		text = strings.TrimLeftFunc(text, func(r rune) bool { return !inWord(r) })
		rest = strings.TrimLeftFunc(text, inWord)
		word := text[:len(text)-len(rest)]
		if len(word) <= 2 || strings.Trim(word, "ivxIVX") == "" {
			return word, rest
		}
		text = rest
	}
	return "", ""
}
