package llmschema

import (
	"crypto/sha256"
	"fmt"
	"strings"
)

// hashSize is how many bytes of its hash tell a name from others that look like it.
const hashSize = 4

// legalNames returns a distinct name that providers take for each of the
// distinct names. A legal one stays. Another gets a hash of itself rather than a
// serial number, so that it doesn't change when the schema grows.
func legalNames(names []string) []string {
	legal, taken := make([]string, len(names)), map[string]bool{}
	for i, name := range names {
		if isLegal(name) {
			legal[i], taken[name] = name, true
		}
	}
	for i, name := range names {
		for salt := 0; legal[i] == ""; salt++ {
			sum := sha256.Sum256(fmt.Append(nil, salt, " ", name))
			stem, suffix := strings.Map(legalRune, name), fmt.Sprintf("_%x", sum[:hashSize])
			if short := stem[:min(len(stem), maxName-len(suffix))] + suffix; !taken[short] {
				legal[i], taken[short] = short, true
			}
		}
	}
	return legal
}

func isLegal(name string) bool {
	return name != "" &&
		len(name) <= maxName &&
		name == strings.Map(legalRune, name)
}

// legalRune replaces a character that a name can't have with an underscore.
func legalRune(r rune) rune {
	switch {
	case 'a' <= r && r <= 'z', 'A' <= r && r <= 'Z', '0' <= r && r <= '9', r == '-':
		return r
	default:
		return '_'
	}
}
