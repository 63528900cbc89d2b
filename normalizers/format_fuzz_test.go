package normalizers_test

import (
	"errors"
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/leanovate/gopter"
	"github.com/leanovate/gopter/gen"
	"github.com/leanovate/gopter/prop"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/language"

	"github.com/dstgen/dstgen/internal/text/spelling"
	"github.com/dstgen/dstgen/normalizers"
)

// checkFormat returns an error if reading text gives anything that isn't canonical, or matches out of order.
func checkFormat(f normalizers.Format, text string, options normalizers.Options) error {
	value, err := f.Parse(text, options)
	values := valuesOf(value, err)
	end := 0
	for m := range f.Find(text, options) {
		if m.Start < end || m.End <= m.Start || m.End > len(text) {
			return fmt.Errorf("%s: a match at %d to %d in %q", f, m.Start, m.End, text)
		}
		values, end = append(values, valuesOf(m.Value, m.Err)...), m.End
	}
	for _, value := range values {
		again, _ := f.Parse(value, options)
		if f.Check(value) != nil || again != value {
			return fmt.Errorf("%s: %q gives %q, which isn't canonical", f, text, value)
		}
	}
	return nil
}

func valuesOf(value string, err error) []string {
	if ambiguous, ok := errors.AsType[*normalizers.AmbiguousError](err); ok {
		return ambiguous.Candidates
	}
	if err != nil {
		return nil
	}
	return []string{value}
}

func newFormatProperties() *gopter.Properties {
	parameters := gopter.DefaultTestParametersWithSeed(1)
	parameters.MinSuccessfulTests = 1000
	return gopter.NewProperties(parameters)
}

func TestFormatProperties(t *testing.T) {
	for _, tag := range formatLanguages {
		t.Run(tag.String(), func(t *testing.T) { checkSplicedFormats(t, formatCasesIn(t, tag)) })
	}
}

func checkSplicedFormats(t *testing.T, cases []formatCase) {
	properties := newFormatProperties()
	anyCase, anyOffset := gen.IntRange(0, len(cases)-1), gen.IntRange(0, 1000)
	properties.Property("what is read from spliced texts is canonical", prop.ForAll(func(a, b, i, j int) (bool, error) {
		head, tail := cases[a].text, cases[b].text
		text := head[:i%(len(head)+1)] + tail[j%len(tail):]
		err := errors.Join(checkFormat(cases[a].format, text, cases[a].options), checkFormat(cases[b].format, text, cases[b].options))
		return err == nil, err
	}, anyCase, anyCase, anyOffset, anyOffset))
	properties.TestingRun(t)
}

// formatPatterns give the canonical texts that are the same in every language.
var formatPatterns = map[normalizers.Format]string{
	normalizers.FormatEmail:    `[a-z]{1,6}([._+-][a-z0-9]{1,6})?@[a-z]{1,6}\.(org|co\.uk)`,
	normalizers.FormatPhone:    `\+1[2-9][0-9]{9}|0[1-9][0-9]{9}`,
	normalizers.FormatPostcode: `[0-9]{4,6}|[A-Z]{1,2}[0-9]{1,2} [0-9][A-Z]{2}|[A-Z][0-9][A-Z] [0-9][A-Z][0-9]`,
	normalizers.FormatCode:     `[A-Z]{1,3}-?[0-9]{3,6}[A-Z]?`,
	normalizers.FormatDigits:   `[0-9]{1,20}`,
}

func TestCanonicalTextIsUnchangedAloneOrInAnAnswer(t *testing.T) {
	for tag, c := range map[language.Tag]struct{ answer, name, address string }{
		language.Und: {
			"Sure, it's **%s**, thanks!", `[A-Z][a-z]{2,5}qa (van |O')?[A-Z][a-z]{2,5}zo`,
			`(Flat [1-9], )?[1-9][0-9]? [A-Z][a-z]{2,5}qa (Road|Street)`,
		},
		language.German: {
			"Ja klar, das ist **%s**, danke!", `[A-Z][a-zäöü]{2,5}qa (von |von der )?[A-Z][a-zß]{2,5}zo`,
			`[A-Z][a-z]{2,5}qa(straße|weg| Allee|str\.) [1-9][0-9]?[a-c]?(, [0-9]{5} [A-Z][a-z]{2,5}zo)?`,
		},
		language.Spanish: {
			"¡Claro! Es **%s**, gracias.", `[A-Z][a-záéñ]{2,5}qa (de la |del )?[A-Z][a-z]{2,5}zo [A-Z][a-z]{2,5}qez`,
			`(Calle|Av\.|C/|Plaza de) [A-Z][a-z]{2,5}qa,? [1-9][0-9]?(, [1-9]º [A-F])?(, [0-9]{5} [A-Z][a-z]{2,5}zo)?`,
		},
	} {
		properties, options := newFormatProperties(), normalizers.Options{Language: tag}
		patterns := maps.Clone(formatPatterns)
		patterns[normalizers.FormatPersonName], patterns[normalizers.FormatAddress] = c.name, c.address
		for _, format := range normalizers.Format(0).Values() {
			properties.Property(fmt.Sprint(tag, " ", format), prop.ForAll(func(text string) bool {
				alone, _ := format.Parse(text, options)
				inAnswer, _ := format.Parse(fmt.Sprintf(c.answer, text), options)
				return format.Check(text) == nil && alone == text && inAnswer == text
			}, gen.RegexMatch(patterns[format])))
		}
		properties.TestingRun(t)
	}
}

func TestDigitsDictatedInPairsAreReadBack(t *testing.T) {
	for tag, say := range map[language.Tag]func(tens, units int) string{
		language.German:  germanPair,
		language.Spanish: spanishPair,
	} {
		properties := newFormatProperties()
		properties.Property(tag.String(), prop.ForAll(func(digits string) bool {
			var pairs []string
			for i := 0; i < len(digits); i += 2 {
				pairs = append(pairs, say(int(digits[i]-'0'), int(digits[i+1]-'0')))
			}
			said := strings.Join(pairs, " ")
			written, _ := normalizers.FormatDigits.Parse(said, normalizers.Options{Language: tag})
			unaccented, _ := normalizers.FormatDigits.Parse(spelling.Unaccent(said), normalizers.Options{Language: tag})
			return written == digits && unaccented == digits
		}, gen.RegexMatch(`([0-9]{2}){1,6}`)))
		properties.TestingRun(t)
	}
}

func germanPair(tens, units int) string {
	ones := strings.Fields("null eins zwei drei vier fünf sechs sieben acht neun")
	teens := strings.Fields("zehn elf zwölf dreizehn vierzehn fünfzehn sechzehn siebzehn achtzehn neunzehn")
	rounds := strings.Fields("null zehn zwanzig dreißig vierzig fünfzig sechzig siebzig achtzig neunzig")
	switch {
	case tens == 0:
		return "null " + ones[units]
	case tens == 1:
		return teens[units]
	case units == 0:
		return rounds[tens]
	case units == 1:
		return "einund" + rounds[tens]
	}
	return ones[units] + "und" + rounds[tens]
}

func spanishPair(tens, units int) string {
	low := strings.Fields(`cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince dieciséis
		diecisiete dieciocho diecinueve veinte veintiuno veintidós veintitrés veinticuatro veinticinco veintiséis veintisiete
		veintiocho veintinueve`)
	rounds := strings.Fields("cero diez veinte treinta cuarenta cincuenta sesenta setenta ochenta noventa")
	switch {
	case tens == 0:
		return "cero " + low[units]
	case tens < 3:
		return low[10*tens+units]
	case units == 0:
		return rounds[tens]
	}
	return rounds[tens] + " y " + low[units]
}

func FuzzFormats(f *testing.F) {
	for _, c := range formatCases(f) {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, format := range normalizers.Format(0).Values() {
			for _, tag := range formatLanguages {
				require.NoError(t, checkFormat(format, text, normalizers.Options{Language: tag}), tag)
			}
		}
	})
}

// BenchmarkFormatFind has a steady rate in MB/s across sizes if time is linear.
func BenchmarkFormatFind(b *testing.B) {
	for tag, units := range map[language.Tag][]string{
		language.Und:     {"a ", "1-", "one-", "a@", "at a dot ", "*a ", "[", "<a href=", "1 Elm Road, ", "name is A ", ")"},
		language.German:  {"Ulmweg 1, ", "Am ", "Ulm ", "hundert ", "einund", "Haus 1 "},
		language.Spanish: {"de ", "Calle ", "Calle Sol 1, ", "mil ", "a y ", "ka arroba ", "3º "},
	} {
		for _, unit := range units {
			for _, size := range []int{4 << 10, 64 << 10} {
				text := strings.Repeat(unit, size/len(unit))
				b.Run(fmt.Sprintf("%s/%s/%d", tag, unit, size), func(b *testing.B) { findEveryFormat(b, text, tag) })
			}
		}
	}
}

func findEveryFormat(b *testing.B, text string, tag language.Tag) {
	b.SetBytes(int64(len(text)))
	for b.Loop() {
		for _, format := range normalizers.Format(0).Values() {
			for m := range format.Find(text, normalizers.Options{Language: tag}) {
				_ = m
			}
		}
	}
}
