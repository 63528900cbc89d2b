package formats

import (
	"html"
	"strings"
	"unicode"
	"unicode/utf8"
)

// A plainText is a message without its markup and invisible characters.
type plainText struct {
	kind    Kind
	message string
	bytes   []byte
	sources []extent // where in the message each byte came from
}

type extent struct{ start, end int }

func (p *plainText) text() string { return string(p.bytes) }

// source returns the offsets in the message of some of the plain text.
func (p *plainText) source(start, end int) (int, int) {
	return p.sources[start].start, p.sources[end-1].end
}

func removeMarkup(kind Kind, message string) *plainText {
	p := &plainText{kind: kind, message: message, sources: make([]extent, 0, len(message))}
	closers := map[int]int{} // the size of each mark that ends emphasis, by its offset
	for i := 0; i < len(message); {
		size := closers[i]
		if size == 0 {
			size = p.readAt(i, closers)
		}
		i += size
	}
	return p
}

// readAt reads one character or piece of markup, and returns its size.
func (p *plainText) readAt(i int, closers map[int]int) int {
	rest := p.message[i:min(i+MaxAnswer, len(p.message))]
	text, size := "", 0
	switch rest[0] {
	case '<':
		text, size = p.angled(rest)
	case '[':
		text, size = p.markdownLink(rest)
	case '&':
		text, size = entity(rest)
	case '\\':
		if len(rest) > 1 && strings.ContainsRune("_*.-+", rune(rest[1])) {
			text, size = rest[1:2], 2
		}
	case '*', '_', '`':
		before, _ := utf8.DecodeLastRuneInString(p.message[:i])
		if marks, closer := emphasis(before, rest); marks > 0 {
			closers[i+closer], size = marks, marks
		}
	}
	if size == 0 {
		_, size = utf8.DecodeRuneInString(rest)
		text = rest[:size]
	}
	for _, r := range text {
		p.write(r, extent{i, i + size})
	}
	return size
}

func (p *plainText) write(r rune, source extent) {
	switch {
	case isJoiner(r) && p.kind.isVerbatim() && p.needsJoiner():
	case unicode.In(r, unicode.Cf, unicode.Variation_Selector):
		return
	case r == '\n' || r == '\u2028':
		r = '\n'
	case unicode.IsSpace(r):
		r = ' '
	case unicode.IsControl(r):
		r = utf8.RuneError
	case !p.kind.isVerbatim():
		r = toASCII(r)
	}
	p.bytes = utf8.AppendRune(p.bytes, r)
	for len(p.sources) < len(p.bytes) {
		p.sources = append(p.sources, source)
	}
}

func (p *plainText) needsJoiner() bool {
	last, _ := utf8.DecodeLastRune(p.bytes)
	return takesJoiner(last)
}

// takesJoiner reports whether r is of a script without capitals, where a joiner can be part of the spelling.
func takesJoiner(r rune) bool { return unicode.In(r, unicode.Lo, unicode.M) }

// entity reads an HTML entity such as "&amp;".
func entity(rest string) (text string, size int) {
	const longest = 12
	size = strings.IndexByte(rest[:min(len(rest), longest)], ';') + 1
	text = html.UnescapeString(rest[:size])
	if utf8.RuneCountInString(text) != 1 {
		return "", 0
	}
	return text, size
}

// emphasis returns the number of marks that open bold, italics or code, and the offset of those that close it.
// Marks without a pair stay, since they may hide part of a value: "****1234".
func emphasis(before rune, rest string) (marks, closer int) {
	const most = 3
	inside := strings.TrimLeft(rest[:min(len(rest), most+1)], rest[:1])
	marks = min(len(rest), most+1) - len(inside)
	if inside == "" || isAlphanumeric(before) || before == rune(rest[0]) {
		return 0, 0
	}
	if inside[0] == ' ' && rest[0] != '`' {
		return 0, 0
	}
	for closer = marks + 1; ; closer++ {
		found := strings.Index(rest[closer:], rest[:marks])
		if found < 0 {
			return 0, 0
		}
		closer += found
		after, _ := utf8.DecodeRuneInString(rest[closer+marks:])
		if !isAlphanumeric(after) && after != '@' && after != rune(rest[0]) {
			return marks, closer
		}
	}
}

func isAlphanumeric(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
