package normalizers_test

import (
	"errors"
	"os"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/language"

	_ "github.com/dstgen/dstgen/languages/de"
	_ "github.com/dstgen/dstgen/languages/es"
	"github.com/dstgen/dstgen/normalizers"
)

// A formatCase is a line of testdata/formats.txt, which explains its notation.
type formatCase struct {
	format     normalizers.Format
	options    normalizers.Options
	isSentence bool
	text, want string
}

// formatLanguages are those that have a file of cases.
var formatLanguages = []language.Tag{language.Und, language.German, language.Spanish}

func formatCases(t testing.TB) (cases []formatCase) {
	for _, tag := range formatLanguages {
		cases = append(cases, formatCasesIn(t, tag)...)
	}
	return cases
}

func formatCasesIn(t testing.TB, tag language.Tag) (cases []formatCase) {
	path := "testdata/formats.txt"
	if tag != language.Und {
		path = "testdata/formats-" + tag.String() + ".txt"
	}
	data, err := os.ReadFile(path)
	require.NoError(t, err)
	unquote := func(text string) string {
		if !strings.HasPrefix(text, `go "`) {
			return text
		}
		text, err := strconv.Unquote(strings.TrimPrefix(text, "go "))
		require.NoError(t, err)
		return text
	}
	c := formatCase{options: normalizers.Options{Language: tag}}
	for line := range strings.Lines(string(data)) {
		line = strings.TrimSpace(line)
		text, want, isCase := strings.Cut(line, " => ")
		switch {
		case line == "" || strings.HasPrefix(line, "# "):
		case isCase:
			c.text, c.want = unquote(text), unquote(want)
			cases = append(cases, c)
		default:
			var name string
			name, c.isSentence = strings.CutPrefix(strings.Trim(line, "[]"), "find ")
			require.NoError(t, c.format.UnmarshalText([]byte(name)))
		}
	}
	return cases
}

func formatOutcome(value string, err error) string {
	if ambiguous, ok := errors.AsType[*normalizers.AmbiguousError](err); ok {
		return "? " + strings.Join(ambiguous.Candidates, " | ")
	}
	if _, ok := errors.AsType[*normalizers.ParseError](err); ok {
		return "!"
	}
	return value
}

func (c formatCase) outcome() string {
	if !c.isSentence {
		return formatOutcome(c.format.Parse(c.text, c.options))
	}
	var outcomes []string
	for m := range c.format.Find(c.text, c.options) {
		outcomes = append(outcomes, formatOutcome(m.Value, m.Err))
	}
	if outcomes == nil {
		return "-"
	}
	return strings.Join(outcomes, " ; ")
}

func TestFormatsReadWhatPeopleWrite(t *testing.T) {
	for _, c := range formatCases(t) {
		if got := c.outcome(); got != c.want {
			t.Errorf("%s, %s: %q gives %q, want %q", c.options.Language, c.format, c.text, got, c.want)
		}
	}
}

func TestFormatCheckAllocatesNothing(t *testing.T) {
	for _, c := range formatCases(t) {
		value, err := c.format.Parse(c.text, c.options)
		if err == nil {
			assert.Zero(t, testing.AllocsPerRun(2, func() { err = c.format.Check(value) }), value)
			assert.NoError(t, err)
		}
	}
}

func TestFormatMatchesCoverTheirMarkup(t *testing.T) {
	const link = "<tel:+12025550147|(202) 555‑0147>"
	sentence := "très bien, ring " + link + " or （２０２） 555-0148."
	var found []string
	for m := range normalizers.FormatPhone.Find(sentence, normalizers.Options{}) {
		found = append(found, sentence[m.Start:m.End])
	}
	assert.Equal(t, []string{link, "（２０２） 555-0148"}, found)
	for range normalizers.FormatPhone.Find(sentence, normalizers.Options{}) {
		break // Find must not yield again.
	}
}

func TestFormatLimits(t *testing.T) {
	for format, longest := range map[normalizers.Format]string{
		normalizers.FormatEmail:      strings.Repeat("a", 64) + "@example.org",
		normalizers.FormatCode:       strings.Repeat("7", 64),
		normalizers.FormatDigits:     strings.Repeat("7", 64),
		normalizers.FormatPersonName: strings.Repeat("a", 200),
		normalizers.FormatAddress:    strings.Repeat("7", 289) + " Birch Road",
	} {
		assert.NoError(t, format.Check(longest), format)
		assert.Error(t, format.Check(longest[:1]+longest), format)
	}
	padded := strings.Repeat(" ", 1020) + "0042"
	assert.Equal(t, "0042", formatOutcome(normalizers.FormatDigits.Parse(padded, normalizers.Options{})))
	_, err := normalizers.FormatDigits.Parse(" "+padded, normalizers.Options{})
	assert.ErrorContains(t, err, "at most 1024 bytes")
}

func TestFormatErrorsSayWhatToChange(t *testing.T) {
	for text, want := range map[string]string{
		"202 555":          "a whole phone number",
		"202 555 0147 x12": "without an extension",
		"not 202 555 0147": "isn't denied",
	} {
		_, err := normalizers.FormatPhone.Parse(text, normalizers.Options{})
		assert.ErrorContains(t, err, want)
	}
}

func TestFormatNames(t *testing.T) {
	var f normalizers.Format
	require.Len(t, f.Values(), 7)
	for _, want := range f.Values() {
		name, err := want.MarshalText()
		require.NoError(t, err)
		require.NoError(t, f.UnmarshalText([]byte(strings.ToUpper(string(name)))))
		assert.Equal(t, want, f)
	}
	assert.ErrorContains(t, f.UnmarshalText([]byte("emial")), "email")
	assert.NoError(t, normalizers.Format(0).Check("any text"))
	assert.Error(t, normalizers.Format(99).Check("any text"))
}

// A stored value must open in every release, whatever words the language has gained by then.
func TestFormatCheckKnowsNoWords(t *testing.T) {
	for format, text := range map[normalizers.Format]string{
		normalizers.FormatPersonName: "Yes",
		normalizers.FormatAddress:    "the usual",
		normalizers.FormatCode:       "CANCEL",
	} {
		assert.NoError(t, format.Check(text))
		_, err := format.Parse(text, normalizers.Options{})
		assert.Error(t, err, text)
	}
}
