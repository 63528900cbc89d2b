package values

import (
	"unicode/utf8"

	"github.com/dstgen/dstgen/internal/text/spelling"
)

// longestCompound is more bytes than any number below a million has, written as one word.
const longestCompound = 96

// numberPiece may stand anywhere in a number that is written as one word.
const numberPiece = Cardinal | Tens | Hundreds | Scale | Fraction | Part | Parts | Ordinal

// A compound is a word that the tables lack, while it is split into some that they have.
type compound struct {
	key      [longestCompound]byte
	size     int
	ends     [longestCompound + 1]int // where each prefix of the key ends in the text, or 0 if within a letter
	hopeless [longestCompound]bool    // the rest from here on has failed, so that the search stays quadratic
}

// splitCompound replaces an unknown word at the end of tokens with its pieces, if it is a number,
// a fraction of a unit, or a day with a part of it.
func (g *Grammar) splitCompound(tokens []token, text string) []token {
	const shortest = 6
	last := len(tokens) - 1
	whole := tokens[last]
	if whole.word != nil && len(whole.word.senses) > 0 || whole.size < shortest || whole.hasApostrophe {
		return tokens
	}
	var c compound
	if !c.spell(text, whole.start, whole.end) {
		return tokens
	}
	pieces, ok := g.appendPieces(tokens[:last], &c, 0)
	if !ok {
		return append(tokens[:last], whole)
	}
	pieces[last].touches = whole.touches
	return pieces
}

// spell folds a word, and reports whether it fits.
func (c *compound) spell(text string, start, end int) bool {
	c.ends[0] = start
	key := c.key[:0]
	for i, r := range text[start:end] {
		var buf [4 * utf8.UTFMax]byte
		letter := append(buf[:0], byte(r|lowerCase))
		if r >= utf8.RuneSelf {
			letter = spelling.AppendFold(buf[:0], string(r))
		}
		if len(key)+len(letter) > longestCompound {
			return false
		}
		key = append(key, letter...)
		c.ends[len(key)] = start + i + utf8.RuneLen(r)
	}
	c.size = len(key)
	return true
}

// appendPieces appends the words of a compound from a position on. It tries the longest first.
func (g *Grammar) appendPieces(tokens []token, c *compound, from int) ([]token, bool) {
	before := &edge
	if from > 0 {
		before = &tokens[len(tokens)-1]
	}
	for to := min(c.size, from+longestWord); to > from && !c.hopeless[from]; to-- {
		w := g.words[string(c.key[from:to])]
		if w == nil || c.ends[to] == 0 {
			continue
		}
		// The pieces of a number touch, so that none is a value alone. A day and its part stand apart.
		piece := token{start: c.ends[from], end: c.ends[to], size: to - from, touches: !before.is(Weekday | NamedDay)}
		piece.mean(w, letters)
		if !mayFollowInWord(before, &piece, to == c.size) {
			continue
		}
		if to == c.size {
			return append(tokens, piece), true
		}
		if all, ok := g.appendPieces(append(tokens, piece), c, to); ok {
			return all, true
		}
	}
	c.hopeless[from] = true
	return tokens, false
}

// mayFollowInWord reports whether a piece of a compound may follow another, or the edge.
func mayFollowInWord(before, piece *token, isLast bool) bool {
	switch {
	case before == &edge:
		return piece.is(numberPiece | Weekday | NamedDay)
	case before.is(Weekday | NamedDay):
		return isLast && piece.is(PartOfDay)
	case piece.is(numberPiece):
		return true
	case isLast:
		return piece.is(Unit) && piece.size > 2 && before.is(Part|Fraction)
	default:
		return before.is(numberPiece) && (piece.has(TensJoiner) || piece.is(Point))
	}
}
