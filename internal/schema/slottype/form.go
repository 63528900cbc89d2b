package slottype

import (
	"math/rand"
	"regexp/syntax"
	"slices"
	"strings"

	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// EdgeForms returns a few texts that have a slot's format and pattern. It may find none.
func EdgeForms(slot *runtime.Slot) (texts []string) {
	const enough, mostTries = 4, 5000
	keep := func(text string) {
		if _, err := slot.Decode(text); err == nil && text != "" && !slices.Contains(texts, text) {
			texts = append(texts, text)
		}
	}
	if slot.Format != 0 {
		for _, text := range SamplesOf(slot.Format).Edges {
			keep(text)
		}
	}
	r := rand.New(rand.NewSource(1))
	for try := 0; try < mostTries && len(texts) < enough; try++ {
		keep(AnyForm(r, slot))
	}
	return texts
}

// AnyForm returns a text of the slot's format or of its pattern, which may lack the other.
func AnyForm(r *rand.Rand, slot *runtime.Slot) string {
	var sample string
	if slot.Format != 0 {
		sample = SamplesOf(slot.Format).Random(r)
	}
	if slot.Pattern == "" || (sample != "" && r.Intn(4) == 0) {
		return sample
	}
	parsed, _ := syntax.Parse(slot.Pattern, syntax.Perl) // The schema has compiled it.
	const mostRepeats = 16
	w := patternWriter{Rand: r, alphabet: oneOf(r, alphabets), mostRepeats: 1 + r.Intn(mostRepeats), sample: sample}
	w.write(parsed)

	// What a user says has no space around it.
	text := strings.TrimSpace(w.text.String())
	if canonical, err := slot.Format.Parse(text, normalizers.Options{}); err == nil {
		return canonical
	}
	return text
}

// A text keeps to one of the alphabets where its pattern allows, since a format seldom takes a mixture.
var alphabets = []string{
	"abcdefghijklmnopqrstuvwxyz",
	"ABCDEFGHIJKLMNOPQRSTUVWXYZ",
	"0123456789",
	"ABCXYZ0123456789",
	"abcXYZ019 -_.é",
}

// A patternWriter writes a random text for a regular expression. It ignores
// assertions such as \b, so the text may not match.
type patternWriter struct {
	*rand.Rand
	alphabet    string
	mostRepeats int    // An open repeat has up to this many more than it must.
	sample      string // A part of this text, which has the slot's format, may stand for ".*".
	text        strings.Builder
}

func (w *patternWriter) write(re *syntax.Regexp) {
	switch re.Op {
	case syntax.OpLiteral:
		w.text.WriteString(string(re.Rune))
	case syntax.OpCharClass:
		w.writeOneOf(re.Rune)
	case syntax.OpAnyChar, syntax.OpAnyCharNotNL:
		w.text.WriteRune(oneOf(w.Rand, []rune(w.alphabet)))
	case syntax.OpAlternate:
		w.write(oneOf(w.Rand, re.Sub))
	case syntax.OpQuest:
		w.repeat(re.Sub[0], 0, 1)
	case syntax.OpStar:
		w.repeat(re.Sub[0], 0, noLimit)
	case syntax.OpPlus:
		w.repeat(re.Sub[0], 1, noLimit)
	case syntax.OpRepeat:
		w.repeat(re.Sub[0], re.Min, re.Max)
	default:
		for _, part := range re.Sub {
			w.write(part)
		}
	}
}

// noLimit is the Max of a [syntax.Regexp] that repeats without end.
const noLimit = -1

func (w *patternWriter) repeat(re *syntax.Regexp, least, most int) {
	isAnyText := most == noLimit && (re.Op == syntax.OpAnyChar || re.Op == syntax.OpAnyCharNotNL)
	if isAnyText && w.sample != "" && w.Intn(2) == 0 {
		cut := w.Intn(len(w.sample))
		w.text.WriteString(oneOf(w.Rand, []string{w.sample[:cut], w.sample[cut:]}))
		return
	}
	if most == noLimit {
		most = least + w.mostRepeats
	}
	const longEnough = 100 // Repeats within repeats would otherwise grow without bound.
	for i := range least + w.Intn(most-least+1) {
		if i >= least && w.text.Len() > longEnough {
			return
		}
		w.write(re)
	}
}

// writeOneOf writes a character of a class, which has the first and last of each of its runs.
func (w *patternWriter) writeOneOf(class []rune) {
	var inAlphabet, inASCII, others []rune
	for run := range slices.Chunk(class, 2) {
		for _, c := range w.alphabet {
			if c >= run[0] && c <= run[1] {
				inAlphabet = append(inAlphabet, c)
			}
		}
		for c := max(run[0], '!'); c <= min(run[1], '~'); c++ {
			inASCII = append(inASCII, c)
		}
		others = append(others, run...)
	}
	if slices.Contains(others, ' ') {
		others = []rune{' '} // The rest of such a class is tabs and line breaks.
	}
	for _, choices := range [][]rune{inAlphabet, inASCII, others} {
		if len(choices) > 0 {
			w.text.WriteRune(oneOf(w.Rand, choices))
			return
		}
	}
}

func oneOf[T any](r *rand.Rand, all []T) T { return all[r.Intn(len(all))] }
