// Package prompt reads the wording that a schema gives a reply, such as "A table for {guests}[ at {time}]?"
package prompt

import (
	"errors"
	"iter"
	"strings"
)

// RecordName stands for "the second pizza" in the prompt of a field.
const RecordName = "record"

// A Prompt is a series of passages.
type Prompt []passage

type passage struct {
	pieces     []piece
	isOptional bool // It is left out unless each of its names has a value.
}

type piece struct {
	text   string
	isName bool
}

const doubling = ", or double it to keep it as text"

// Parse reads a prompt. A brace or a bracket that is doubled is text.
func Parse(text string) (Prompt, error) {
	p := Prompt{{}}
	for text != "" {
		current := &p[len(p)-1]
		at := strings.IndexAny(text, "{}[]")
		if at < 0 {
			current.add(text, false)
			break
		}
		current.add(text[:at], false)
		mark := text[at : at+1]
		rest, isDoubled := strings.CutPrefix(text[at+1:], mark)
		switch {
		case isDoubled:
			current.add(mark, false)
		case mark == "{":
			name, after, isClosed := strings.Cut(rest, "}")
			if !isClosed {
				return nil, errors.New("a { has no }: close it" + doubling)
			}
			current.add(strings.TrimSpace(name), true)
			rest = after
		case mark == "[" && !current.isOptional:
			p = append(p, passage{isOptional: true})
		case mark == "]" && current.isOptional:
			p = append(p, passage{})
		default:
			return nil, errors.New("a " + mark + " is out of place: remove it" + doubling)
		}
		text = rest
	}
	if p[len(p)-1].isOptional {
		return nil, errors.New("a [ has no ]: close it" + doubling)
	}
	return p, nil
}

func (p *passage) add(text string, isName bool) { p.pieces = append(p.pieces, piece{text, isName}) }

// Names yields what the prompt has in braces.
func (p Prompt) Names() iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, passage := range p {
			for _, piece := range passage.pieces {
				if piece.isName && !yield(piece.text) {
					return
				}
			}
		}
	}
}

// Fill replaces each name by its value, which is "" if it has none, and returns the names whose values are in the text.
// It isn't complete if a name outside brackets has no value. A value is never read as a prompt.
func (p Prompt) Fill(valueOf func(name string) string) (text string, said []string, isComplete bool) {
	var whole strings.Builder
	for _, passage := range p {
		text, names, isComplete := passage.fill(valueOf)
		if !isComplete && !passage.isOptional {
			return "", nil, false
		}
		whole.WriteString(text)
		said = append(said, names...)
	}
	return strings.TrimSpace(whole.String()), said, true
}

func (p passage) fill(valueOf func(string) string) (text string, names []string, isComplete bool) {
	var whole strings.Builder
	for _, piece := range p.pieces {
		if !piece.isName {
			whole.WriteString(piece.text)
			continue
		}
		value := valueOf(piece.text)
		if value == "" {
			return "", nil, false
		}
		whole.WriteString(value)
		names = append(names, piece.text)
	}
	return whole.String(), names, true
}
