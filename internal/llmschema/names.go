package llmschema

import (
	"crypto/sha256"
	"fmt"
	"strings"
)

// legalNames returns a distinct name that providers take for each of the
// distinct names. A legal one stays. Another gets a hash of itself rather than a
// serial number, so that it doesn't change when the schema grows.
func legalNames(names []string) []string {
	legal, taken := make([]string, len(names)), map[string]bool{}
	for i, name := range names {
		if name != "" && len(name) <= maxName && name == strings.Map(legalRune, name) {
			legal[i], taken[name] = name, true
		}
	}
	for i, name := range names {
		for salt := 0; legal[i] == ""; salt++ {
			sum := sha256.Sum256(fmt.Append(nil, salt, " ", name))
			stem, suffix := strings.Map(legalRune, name), fmt.Sprintf("_%x", sum[:4])
			if short := stem[:min(len(stem), maxName-len(suffix))] + suffix; !taken[short] {
				legal[i], taken[short] = short, true
			}
		}
	}
	return legal
}

func legalRune(r rune) rune {
	if 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9' || r == '-' {
		return r
	}
	return '_'
}
