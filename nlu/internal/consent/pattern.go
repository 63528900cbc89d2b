package consent

import (
	"fmt"
	"regexp"
	"strings"

	"github.com/dstgen/dstgen/internal/lang"
)

// places is a set of places in a message. Bit i stands for the place before token i.
type places uint64

// mostTokens leaves a bit for the place after the last token.
const mostTokens = 63

// A tokenIndex has the places before each word, mark and role of a message.
type tokenIndex map[string]places

// A pattern returns all the places where a match can end, given those where it can start.
// Following them all at once needs no backtracking.
type pattern func(tokens tokenIndex, from places) places

func literal(text string) pattern {
	if text == asked {
		return func(tokens tokenIndex, from places) places { return from & tokens[asked] }
	}
	return func(tokens tokenIndex, from places) places { return (from & tokens[text]) << 1 }
}

func sequence(items []pattern) pattern {
	return func(tokens tokenIndex, at places) places {
		for i := 0; i < len(items) && at != 0; i++ {
			at = items[i](tokens, at)
		}
		return at
	}
}

func either(choices []pattern) pattern {
	return func(tokens tokenIndex, from places) (to places) {
		for _, choice := range choices {
			to |= choice(tokens, from)
		}
		return to
	}
}

func optional(p pattern) pattern {
	return func(tokens tokenIndex, from places) places { return from | p(tokens, from) }
}

func repeated(p pattern) pattern {
	return func(tokens tokenIndex, reached places) places {
		for fresh := reached; fresh != 0; reached |= fresh {
			fresh = p(tokens, fresh) &^ reached
		}
		return reached
	}
}

// A compiler turns a language's rules into patterns. It panics on a fault in them, which that language's tests find.
type compiler struct {
	sources  map[string][]string
	compiled map[string]pattern
	literals map[string]bool
}

func newCompiler(rules []lang.Rule) *compiler {
	c := &compiler{sources: map[string][]string{}, compiled: map[string]pattern{}, literals: map[string]bool{}}
	for _, rule := range rules {
		c.sources[rule.Name] = rule.Patterns
	}
	return c
}

var patternItems = regexp.MustCompile(`<[^>]+>|[()\[\]{}|]|[^\s()\[\]{}|<]+`)

func (c *compiler) rule(name string) pattern {
	if p := c.compiled[name]; p != nil {
		return p
	}
	source, ok := c.sources[name]
	if !ok {
		panic(fmt.Sprintf("consent: the rule %q is missing, or leads back to itself", name))
	}
	delete(c.sources, name)
	p, rest := c.choices(patternItems.FindAllString(strings.Join(source, "|"), -1))
	if len(rest) > 0 {
		panic(fmt.Sprintf("consent: the rule %q has a stray %q", name, rest[0]))
	}
	c.compiled[name] = p
	return p
}

// choices reads alternatives up to a closing bracket, which it leaves.
func (c *compiler) choices(items []string) (p pattern, rest []string) {
	var choices, current []pattern
	for len(items) > 0 && !strings.ContainsAny(items[0], ")]}") {
		if items[0] == "|" {
			choices, current, items = append(choices, sequence(current)), nil, items[1:]
			continue
		}
		p, items = c.item(items)
		current = append(current, p)
	}
	return either(append(choices, sequence(current))), items
}

func (c *compiler) item(items []string) (p pattern, rest []string) {
	switch first := items[0]; first[0] {
	case '<':
		return c.rule(strings.Trim(first, "<>")), items[1:]
	case '(':
		return c.group(items, ")")
	case '[':
		p, rest = c.group(items, "]")
		return optional(p), rest
	case '{':
		p, rest = c.group(items, "}")
		return repeated(p), rest
	default:
		c.literals[first] = true
		return literal(first), items[1:]
	}
}

func (c *compiler) group(items []string, closing string) (p pattern, rest []string) {
	p, rest = c.choices(items[1:])
	if len(rest) == 0 || rest[0] != closing {
		panic(fmt.Sprintf("consent: %q lacks a %q", strings.Join(items, " "), closing))
	}
	return p, rest[1:]
}
