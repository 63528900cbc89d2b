// Package patterns matches the words of a message against a grammar. [lang.ConsentWords] explains the notation.
package patterns

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/dstgen/dstgen/internal/lang"
	"github.com/dstgen/dstgen/internal/lang/words"
)

// Places is a set of places in a message. Bit i stands for the place before token i.
type Places uint64

// MostTokens leaves a bit for the place after the last token.
const MostTokens = 63

// These tokens take up no text.
const (
	Asked = "$asked"
	End   = "$end"
)

// A Pattern returns all the places where a match can end, given those where it can start.
// Following them all at once needs no backtracking.
type Pattern func(tokens *Tokens, from Places) Places

func literal(text string) Pattern {
	if text == Asked || text == End {
		return func(tokens *Tokens, from Places) Places { return from & tokens.Get(text) }
	}
	bit := bitOf(text)
	return func(tokens *Tokens, from Places) Places {
		if tokens.lacks(bit) {
			return 0
		}
		return (from & tokens.Get(text)) << 1
	}
}

func sequence(items []Pattern) Pattern {
	return func(tokens *Tokens, at Places) Places {
		for i := 0; i < len(items) && at != 0; i++ {
			at = items[i](tokens, at)
		}
		return at
	}
}

// An alternative is one of several patterns.
type alternative struct {
	Pattern
	needs   filterBit // It can't match without this word, if it has one.
	hasWord bool
}

func either(choices []alternative) Pattern {
	return func(tokens *Tokens, from Places) (to Places) {
		for i := range choices {
			if choice := &choices[i]; !choice.hasWord || !tokens.lacks(choice.needs) {
				to |= choice.Pattern(tokens, from)
			}
		}
		return to
	}
}

func optional(p Pattern) Pattern {
	return func(tokens *Tokens, from Places) Places { return from | p(tokens, from) }
}

func repeated(p Pattern) Pattern {
	return func(tokens *Tokens, reached Places) Places {
		for fresh := reached; fresh != 0; reached |= fresh {
			fresh = p(tokens, fresh) &^ reached
		}
		return reached
	}
}

// A Compiler turns a language's rules into patterns. It panics on a fault in them, which that language's tests find.
type Compiler struct {
	language *words.Language
	accented map[string]bool // The rules mind the accents of these folded words.
	sources  map[string][]string
	compiled map[string]Pattern
	Literals map[string]bool // These are the words of the rules that have been compiled, folded.
}

// NewCompiler returns a compiler of some rules, for the messages of a language.
func NewCompiler(rules []lang.Rule, language *words.Language) *Compiler {
	c := &Compiler{
		language: language,
		accented: map[string]bool{},
		sources:  map[string][]string{},
		compiled: map[string]Pattern{},
		Literals: map[string]bool{},
	}
	for _, rule := range rules {
		c.sources[rule.Name] = rule.Patterns
	}
	return c
}

var patternItems = regexp.MustCompile(`<[^>]+>|[()\[\]{}|]|[^\s()\[\]{}|<]+`)

// Rule returns the pattern of the rule with a name.
func (c *Compiler) Rule(name string) Pattern {
	if p := c.compiled[name]; p != nil {
		return p
	}
	source, ok := c.sources[name]
	if !ok {
		panic(fmt.Sprintf("patterns: the rule %q is missing, or leads back to itself", name))
	}
	delete(c.sources, name)
	c.compiled[name] = c.Compile(source...)
	return c.compiled[name]
}

// Compile returns the pattern that matches any of some alternatives, which may use the rules.
func (c *Compiler) Compile(alternatives ...string) Pattern {
	p, rest := c.choices(patternItems.FindAllString(strings.Join(alternatives, "|"), -1))
	if len(rest) > 0 {
		panic(fmt.Sprintf("patterns: %q has a stray %q", alternatives, rest[0]))
	}
	return p
}

// choices reads alternatives up to a closing bracket, which it leaves.
func (c *Compiler) choices(items []string) (p Pattern, rest []string) {
	var choices []alternative
	var current []Pattern
	var next alternative
	for len(items) > 0 && !strings.ContainsAny(items[0], ")]}") {
		if items[0] == "|" {
			next.Pattern = sequence(current)
			choices, current, next, items = append(choices, next), nil, alternative{}, items[1:]
			continue
		}
		if strings.ContainsAny(items[0][:1], "<([{") {
			p, items = c.item(items)
		} else {
			token := c.tokenOf(items[0])
			next.needs, next.hasWord = bitOf(token), true // The last word is the least likely to be there.
			p, items = literal(token), items[1:]
		}
		current = append(current, p)
	}
	next.Pattern = sequence(current)
	return either(append(choices, next)), items
}

// item reads a rule's name, or a group in brackets.
func (c *Compiler) item(items []string) (p Pattern, rest []string) {
	switch first := items[0]; first[0] {
	case '<':
		return c.Rule(strings.Trim(first, "<>")), items[1:]
	case '(':
		return c.group(items, ")")
	case '[':
		p, rest = c.group(items, "]")
		return optional(p), rest
	default:
		p, rest = c.group(items, "}")
		return repeated(p), rest
	}
}

func (c *Compiler) group(items []string, closing string) (p Pattern, rest []string) {
	p, rest = c.choices(items[1:])
	if len(rest) == 0 || rest[0] != closing {
		panic(fmt.Sprintf("patterns: %q lacks a %q", strings.Join(items, " "), closing))
	}
	return p, rest[1:]
}
