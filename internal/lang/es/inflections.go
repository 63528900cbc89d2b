package es

import "strings"

// inflectionBases returns a word's singular and its other gender, and an infinitive with the pronouns that join it.
func inflectionBases(word string) (bases []string) {
	const shortest, shortestVerb = 4, 5
	if len(word) < shortest {
		return nil
	}
	singular := inflectionSingular(word)
	if singular != word {
		bases = append(bases, singular)
	}
	stem, last := singular[:len(singular)-1], singular[len(singular)-1]
	switch {
	case last == 'o':
		bases = append(bases, stem+"a")
	case strings.HasSuffix(singular, "esa"), strings.HasSuffix(singular, "ola"), strings.HasSuffix(singular, "ora"):
		bases = append(bases, stem) // "francesa", "española"
	case last == 'a':
		bases = append(bases, stem+"o")
	case last == 'z':
		bases = append(bases, stem+"c") // "nueces"
	case last == 'r' && len(word) >= shortestVerb && !strings.HasSuffix(word, "or"):
		bases = append(bases, word+"lo", word+"la", word+"me")
	case strings.HasSuffix(word, "es"), strings.HasSuffix(word, "ol"), strings.HasSuffix(word, "an"), strings.HasSuffix(word, "or"):
		bases = append(bases, word+"a") // "francés", "alemán"
	}
	return bases
}

// inflectionSingular takes off a regular plural's ending.
func inflectionSingular(word string) string {
	const shortest = 3
	stem, isPlural := strings.CutSuffix(word, "s")
	if !isPlural || len(stem) < shortest || !strings.ContainsAny(stem[len(stem)-1:], "aeo") {
		return word
	}
	bare, hasE := strings.CutSuffix(stem, "e")
	followsVowel := len(bare) >= shortest && strings.ContainsAny(bare[len(bare)-2:len(bare)-1], "aeiou")
	switch {
	case !hasE || !followsVowel:
		return stem
	case strings.HasSuffix(bare, "c"):
		return bare[:len(bare)-1] + "z"
	case strings.ContainsAny(bare[len(bare)-1:], "dlnr"):
		return bare
	default:
		return stem
	}
}
