package codegen

import (
	"bytes"
	"slices"
)

// groupImports moves the standard library's imports into a group of their own,
// as goimports would. Jennifer writes one sorted group.
func groupImports(source []byte) []byte {
	const open, closing = "\nimport (\n", ")\n"
	head, rest, _ := bytes.Cut(source, []byte(open))
	imports, tail, found := bytes.Cut(rest, []byte(closing))
	if !found {
		return source
	}
	var standard, other []byte
	for line := range bytes.Lines(imports) {
		if host, _, _ := bytes.Cut(line, []byte("/")); bytes.ContainsRune(host, '.') {
			other = append(other, line...)
		} else {
			standard = append(standard, line...)
		}
	}
	if len(standard) == 0 {
		return source
	}
	return slices.Concat(head, []byte(open), standard, []byte("\n"), other, []byte(closing), tail)
}
