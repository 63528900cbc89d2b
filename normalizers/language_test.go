package normalizers_test

import (
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/language"

	"github.com/dstgen/dstgen/internal/testutil/testrace"
	"github.com/dstgen/dstgen/internal/text/spelling"
	_ "github.com/dstgen/dstgen/languages/de"
	_ "github.com/dstgen/dstgen/languages/es"
	"github.com/dstgen/dstgen/normalizers"
)

var (
	// otherLanguages each have a file in testdata.
	otherLanguages = []language.Tag{language.German, language.Spanish}
	allLanguages   = append([]language.Tag{language.Und}, otherLanguages...)
)

func wednesdayIn(tag language.Tag) normalizers.Options {
	return normalizers.Options{Now: wednesday.Now, Language: tag}
}

// A sample is a text with its result, or a sentence with its matches marked.
type sample struct {
	kind, text, want string
	isSentence       bool
}

// samplesOf reads a language's file. Under a heading such as "== date", a line is like those of date.txt.
// Under "== find", it is like those of find.txt.
func samplesOf(tb testing.TB, tag language.Tag) (samples []sample) {
	data, err := os.ReadFile("testdata/values-" + tag.String() + ".txt")
	require.NoError(tb, err)
	marks, kind := regexp.MustCompile(`\[([^=]*)=[^\]]*\]`), ""
	for line := range strings.Lines(string(data)) {
		left, right, _ := strings.Cut(strings.TrimSpace(line), ": ")
		switch heading, isHeading := strings.CutPrefix(left, "== "); {
		case isHeading:
			kind = heading
		case left == "" || strings.HasPrefix(left, "#"):
		case kind == "find":
			samples = append(samples, sample{left, marks.ReplaceAllString(right, "$1"), right, true})
		default:
			for text := range strings.SplitSeq(right, " | ") {
				samples = append(samples, sample{kind, text, left, false})
			}
		}
	}
	return samples
}

func (s sample) read(text string, tag language.Tag) string {
	if s.isSentence {
		return readers[s.kind].mark(text, wednesdayIn(tag))
	}
	return readers[s.kind].parse(text, wednesdayIn(tag))
}

func TestOtherLanguages(t *testing.T) {
	for _, tag := range otherLanguages {
		samples := samplesOf(t, tag)
		for _, s := range samples {
			if got := s.read(s.text, tag); got != s.want {
				t.Errorf("%s %s %q is %s, want %s", tag, s.kind, s.text, got, s.want)
			}
		}
		t.Logf("%s: %d samples", tag, len(samples))
	}
}

func TestAccentsMayBeLeftOutOrSpelledOut(t *testing.T) {
	spelledOut := strings.NewReplacer("ä", "ae", "ö", "oe", "ü", "ue", "Ü", "Ue", "ß", "ss")
	for _, tag := range otherLanguages {
		for _, s := range samplesOf(t, tag) {
			if s.isSentence || strings.ContainsAny(s.text, "½¾") {
				continue
			}
			want := s.read(s.text, tag)
			for _, text := range []string{spelling.Unaccent(s.text), spelledOut.Replace(s.text), strings.ToUpper(s.text)} {
				assert.Equal(t, want, s.read(text, tag), text)
			}
		}
	}
}

func TestSuccessAllocatesNothingInOtherLanguages(t *testing.T) {
	if testrace.Enabled {
		t.Skip("the race detector empties pools")
	}
	for _, tag := range otherLanguages {
		for _, s := range samplesOf(t, tag) {
			r, options := readers[s.kind], wednesdayIn(tag)
			if spelling.IsASCII(s.text) && r.run(s.text, options) == nil {
				assert.Zero(t, testing.AllocsPerRun(5, func() { _ = r.run(s.text, options) }), s.text)
			}
		}
	}
}

func TestRegionsSetDefaults(t *testing.T) {
	for _, c := range []struct{ tag, kind, text, want string }{
		{"de", "date", "3/7/2027", "2027-07-03"},
		{"es-MX", "date", "3/7/2027", "2027-07-03"},
		{"es-US", "date", "3/7/2027", "2027-03-07 or 2027-07-03"},
		{"en-US", "date", "3/7/2027", "2027-03-07"},
		{"en-GB", "date", "3/7/2027", "2027-07-03"},

		{"de-AT", "number", "1.250", "1250"},
		{"de-CH", "number", "1.250", "1.25"},
		{"de-CH", "number", "1'250.75", "1250.75"},
		{"es", "number", "1,250", "1.25"},
		{"es-MX", "number", "1,250", "1250"},
		{"es-419", "number", "1,250", "1250"},

		{"de", "time", "7:30", "07:30"},
		{"es-ES", "time", "a las 7:30", "07:30"},
		{"es-ES", "time", "a las siete y media", "07:30 or 19:30"},
		{"es", "time", "7:30", "07:30 or 19:30"},
		{"es", "time", "10:30", "10:30"},
		{"es-MX", "time", "10:30", "10:30 or 22:30"},

		{"es", "money", "$200", "200 USD"},
		{"es-MX", "money", "$200", "200 MXN"},
		{"es-MX", "money", "200 dólares", "200 USD"},
		{"es-AR", "money", "200 pesos", "200 ARS"},
		{"en-CA", "money", "$200", "200 USD"},

		{"es", "date", "el día de la madre", "2026-05-03 or 2026-05-10"},
		{"es-ES", "date", "el día de la madre", "2026-05-03"},
		{"es-AR", "date", "el día de la madre", "2026-10-18"},
		{"es-AR", "date", "el día de la madre en España", "2026-05-03"},
		{"de-AT", "date", "Nationalfeiertag", "2026-10-26"},
		{"de", "date", "Nationalfeiertag", "error"},
	} {
		assert.Equal(t, c.want, readers[c.kind].parse(c.text, wednesdayIn(language.MustParse(c.tag))), "%q in %s", c.text, c.tag)
	}
}

func TestOptionsOverrideTheRegion(t *testing.T) {
	options := wednesdayIn(language.German)
	options.DateOrder, options.DecimalMark, options.Clock = normalizers.MonthFirst, normalizers.DecimalPoint, normalizers.Clock12
	assert.Equal(t, "2027-03-07", readers["date"].parse("3/7/2027", options))
	assert.Equal(t, "1.25", readers["number"].parse("1.250", options))
	assert.Equal(t, "07:30 or 19:30", readers["time"].parse("7:30", options))
	options.Clock = normalizers.Clock24
	assert.Equal(t, "06:30", readers["time"].parse("halb sieben", options))
}

func TestBoundsMoveAWrittenTimeToTheEvening(t *testing.T) {
	dinner := normalizers.Times.AtLeast(normalizers.NewTime(17, 0))
	for text, want := range map[string]string{
		"7:30": "19:30", "7.30 Uhr": "19:30", "7 Uhr 30": "19:30", "halb acht": "19:30", "8 Uhr": "20:00", "07:30 Uhr": "error",
	} {
		assert.Equal(t, want, result(dinner.Parse(text, wednesdayIn(language.German))), text)
	}
}

func TestUnsupportedLanguageIsAnError(t *testing.T) {
	french := wednesdayIn(language.French)
	for kind, r := range readers {
		err := r.run("1", french)
		require.ErrorIs(t, err, normalizers.ErrLanguage, kind)
		assert.ErrorContains(t, err, `"fr": this program has de, en, es`, kind)
		assert.Equal(t, "[tomorrow at 5=error]", r.mark("tomorrow at 5", french), kind)
	}
}
