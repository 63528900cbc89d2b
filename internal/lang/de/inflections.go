package de

import "strings"

var (
	inflectedEndings = list{"en", "em", "er", "es", "e"}

	// An "er" or an "es" is taken off only after one of these, since "Leber" is no form of "leben".
	inflectedAdjectives = list{
		"isch", "ig", "lich", "bar", "sam", "haft", "los", "al", "ell", "iv", "an", "ar", "ern", "gross", "klein", "ter",
		"her", "ger", "rer", "ler", "ber", "st",
	}
)

// inflectedPairs pair the ending of a place with that of its adjective, and those of a few irregular adjectives.
var inflectedPairs = [...][2]string{
	{"ik", "isch"}, {"ika", "ikanisch"}, {"land", "landisch"}, {"lan", "lanisch"},
	{"anisch", "an"}, {"erisch", "er"}, {"ienisch", "ien"}, {"esisch", "es"}, {"chisch", "ch"},
	{"izza", "izz"}, {"ittel", "ittler"}, {"hoch", "hoh"},
}

// inflectionBases returns a word without its ending, and the "teur" that "teuer" has before one.
func inflectionBases(word string) (bases []string) {
	const shortest = 3
	for _, ending := range inflectedEndings {
		stem, ok := strings.CutSuffix(word, ending)
		if !ok || len(stem) < shortest {
			continue
		}
		if ending == "en" || ending == "e" && len(stem) > shortest || hasInflectedSuffix(stem, inflectedAdjectives) {
			bases = append(bases, stem)
		}
	}
	bare := word
	if len(bases) > 0 {
		bare = bases[0]
	}
	for _, endings := range inflectedPairs {
		if stem, ok := strings.CutSuffix(bare, endings[0]); ok && len(stem+endings[0]) > shortest {
			bases = append(bases, stem+endings[1])
		}
	}
	switch last := len(word) - 1; {
	case last <= shortest:
	case hasInflectedSuffix(word, list{"uer", "el"}):
		bases = append(bases, word[:last-1]+word[last:])
	case hasInflectedSuffix(word, list{"eln", "ern", "ons", "ps", "els", "os", "as", "is"}):
		bases = append(bases, word[:last])
	}
	return bases
}

func hasInflectedSuffix(word string, suffixes []string) bool {
	for _, suffix := range suffixes {
		if strings.HasSuffix(word, suffix) {
			return true
		}
	}
	return false
}
