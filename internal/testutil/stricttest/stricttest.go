// Package stricttest holds JSON Schemas to the rules that OpenAI and Anthropic
// document for their strict modes. It shares no code with the builder.
package stricttest

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/santhosh-tekuri/jsonschema/v6"
)

// The limits of one schema.
const (
	maxProperties = 5000
	maxEnumValues = 1000
	maxCharacters = 120_000 // Property names and enum values count.
	maxDepth      = 10

	// An enum with more values than largeEnum has a limit of its own.
	largeEnum              = 250
	maxLargeEnumCharacters = 15_000
)

// maxUnions limits the properties with several types, in all the schemas of a request.
const maxUnions = 16

var legalName = regexp.MustCompile(`^[a-zA-Z0-9_-]{1,64}$`)

// A node has the keywords that both providers take and dstgen uses. Bounds on
// numbers and on the length of arrays aren't among them, so decoding refuses those.
type node struct {
	Type                 types
	Description          string
	Enum                 []string
	Items                *node
	Properties           map[string]*node
	Required             []string
	AdditionalProperties *bool
}

// types has one type, or those of a union.
type types []string

func (t *types) UnmarshalJSON(data []byte) error {
	if data[0] == '[' {
		return json.Unmarshal(data, (*[]string)(t))
	}
	*t = types{""}
	return json.Unmarshal(data, &(*t)[0])
}

// CheckRequest holds schemas to the limit that they share when they are sent together.
func CheckRequest(schemas ...[]byte) error {
	var c census
	for _, schema := range schemas {
		var root node
		if err := json.Unmarshal(schema, &root); err != nil {
			return err
		}
		c.visit(&root, 1)
	}
	if c.unions > maxUnions {
		return fmt.Errorf("%d properties with several types", c.unions)
	}
	return nil
}

// Compile checks a named schema against the providers' rules and the JSON Schema
// metaschema, and returns its validator.
func Compile(name string, schema []byte) (*jsonschema.Schema, error) {
	var root node
	decoder := json.NewDecoder(bytes.NewReader(schema))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&root); err != nil {
		return nil, err
	}
	var c census
	c.check(legalName.MatchString(name), "the name %q is illegal", name)
	c.check(slices.Equal(root.Type, types{"object"}), "the root is no object")
	c.visit(&root, 1)
	c.check(c.properties <= maxProperties, "%d properties", c.properties)
	c.check(c.values <= maxEnumValues, "%d enum values", c.values)
	c.check(c.characters <= maxCharacters, "%d characters in names and values", c.characters)
	if err := errors.Join(c.faults...); err != nil {
		return nil, err
	}

	document, err := jsonschema.UnmarshalJSON(bytes.NewReader(schema))
	if err != nil {
		return nil, err
	}
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource("urn:schema", document); err != nil {
		return nil, err
	}
	return compiler.Compile("urn:schema")
}

// Validate checks a JSON text against a schema.
func Validate(schema *jsonschema.Schema, text string) error {
	v, err := jsonschema.UnmarshalJSON(strings.NewReader(text))
	if err != nil {
		return err
	}
	return schema.Validate(v)
}

// A census counts what a schema uses of the limits, and collects its faults.
type census struct {
	properties, values, characters, unions int
	faults                                 []error
}

func (c *census) check(ok bool, format string, args ...any) {
	if !ok {
		c.faults = append(c.faults, fmt.Errorf(format, args...))
	}
}

func (c *census) visit(n *node, depth int) {
	c.check(depth <= maxDepth, "%d levels of nesting", depth)
	c.check(len(n.Type) > 0, "a schema has no type")
	c.check(n.Items != nil || !slices.Contains(n.Type, "array"), "an array has no items")
	if len(n.Type) > 1 {
		c.unions++
	}
	all := strings.Join(n.Enum, "")
	size := utf8.RuneCountInString(all)
	c.values += len(n.Enum)
	c.characters += size
	c.check(len(n.Enum) <= largeEnum || size <= maxLargeEnumCharacters,
		"%d characters in an enum of %d values", size, len(n.Enum))
	c.check(!slices.Contains(n.Enum, ""), "an empty value in an enum, which Gemini refuses")
	c.check(!strings.ContainsAny(all, "\"\n"), "a quote or a line break in an enum")
	c.check(len(slices.Compact(slices.Sorted(slices.Values(n.Enum)))) == len(n.Enum), "an enum repeats a value")
	if n.Items != nil {
		c.visit(n.Items, depth+1)
	}
	if !slices.Contains(n.Type, "object") {
		return
	}
	c.check(n.AdditionalProperties != nil && !*n.AdditionalProperties, "additionalProperties isn't false")
	requiresAll := n.Properties != nil &&
		n.Required != nil &&
		slices.Equal(slices.Sorted(maps.Keys(n.Properties)), slices.Sorted(slices.Values(n.Required)))
	c.check(requiresAll, "not every property is required")
	for name, property := range n.Properties {
		c.check(legalName.MatchString(name), "the property name %q is illegal", name)
		c.properties++
		c.characters += len(name)
		c.visit(property, depth+1)
	}
}
