package llmschema

import (
	"slices"
	"strings"
	"unicode"
)

// The limits that OpenAI documents for one schema. Sizes are counted here in
// bytes, which are never fewer than characters.
const (
	maxProperties = 5000
	maxName       = 64

	// maxTotalSize limits all property names and enum values together.
	maxTotalSize = 120_000

	// maxEnumValues limits the values of all enums together.
	maxEnumValues = 1000

	// An enum with more values than largeEnum has a size limit of its own.
	largeEnum        = 250
	maxLargeEnumSize = 15_000
)

// maxUnions is the most nullable properties that Anthropic takes in all the tools of a request.
const maxUnions = 16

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
			seen[v] = true
			enum = append(enum, v)
			size += len(v)
		}
	}
	if !b.hasRoom(len(enum), size) || slices.ContainsFunc(values, needsEscape) || seen[""] {
		return nil
	}
	b.values += len(enum)
	b.size += size
	return enum
}

// hasRoom reports whether one more enum, with so many values of that size in all, is within the limits.
func (b *budget) hasRoom(values, size int) bool {
	fitsAlone := values <= largeEnum || size <= maxLargeEnumSize
	return fitsAlone &&
		b.values+values <= maxEnumValues &&
		b.size+size <= maxTotalSize
}

// needsEscape reports whether JSON can't hold text as it is. OpenAI refuses
// quotes and line breaks in an enum.
func needsEscape(text string) bool {
	return strings.ContainsAny(text, "\"\\\ufffd") || strings.ContainsFunc(text, unicode.IsControl)
}
