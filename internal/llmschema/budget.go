package llmschema

import (
	"slices"
	"strings"
	"unicode"
)

// The limits that OpenAI documents for one schema. Sizes are counted here in
// bytes, which are never fewer than characters.
const (
	maxProperties    = 5000
	maxTotalSize     = 120_000 // of property names and enum values
	maxEnumValues    = 1000    // of all enums together
	largeEnum        = 250     // an enum with more values than this...
	maxLargeEnumSize = 15_000  // ...has a size limit of its own
	maxName          = 64
)

// maxDescription keeps a schema's prose from crowding out the conversation.
const maxDescription = 1024

// A budget is what one schema has used of the limits.
type budget struct{ size, values int }

// enum returns the values as an enum, or nil if a provider would refuse it. The
// property then takes any string, and its reader checks the value.
func (b *budget) enum(values []string) []any {
	var enum []any
	seen, size := map[string]bool{}, 0
	for _, v := range values {
		if !seen[v] {
			enum, seen[v], size = append(enum, v), true, size+len(v)
		}
	}
	if b.values+len(enum) > maxEnumValues || b.size+size > maxTotalSize ||
		len(enum) > largeEnum && size > maxLargeEnumSize || slices.ContainsFunc(values, needsEscape) {
		return nil
	}
	b.values, b.size = b.values+len(enum), b.size+size
	return enum
}

// needsEscape reports whether JSON can't hold text as it is. OpenAI refuses
// quotes and line breaks in an enum.
func needsEscape(text string) bool {
	return strings.ContainsAny(text, "\"\\\ufffd") || strings.ContainsFunc(text, unicode.IsControl)
}
