// Package enum holds the text methods that the module's own enums share.
package enum

import (
	"fmt"
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/text/spelling"
)

// Names has the name of each value of T. The zero value's may be empty.
type Names[T ~uint8] []string

// String returns v's name.
func (names Names[T]) String(v T) string {
	if int(v) >= len(names) {
		return fmt.Sprintf("%T(%d)", v, uint8(v))
	}
	return names[v]
}

// Unmarshal sets v to the value that text names, in any letter case. What
// names the enum in an error.
func (names Names[T]) Unmarshal(v *T, what string, text []byte) error {
	i := slices.Index(names, strings.ToLower(string(text)))
	if i < 0 {
		advice := spelling.Advice(string(text), names.Listed())
		return fmt.Errorf("unknown %s %s: %s", what, spelling.Quote(string(text)), advice)
	}
	*v = T(i)
	return nil
}

// Listed returns the names that aren't empty.
func (names Names[T]) Listed() []string {
	if names[0] == "" {
		return names[1:]
	}
	return names
}

// NamesOf returns the names in a table that has a row for each value of T.
func NamesOf[T ~uint8, Row any](table []Row, name func(Row) string) Names[T] {
	names := make(Names[T], len(table))
	for i, row := range table {
		names[i] = name(row)
	}
	return names
}
