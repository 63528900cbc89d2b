package normalizers_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/leanovate/gopter/gen"
	"github.com/leanovate/gopter/prop"
	"golang.org/x/text/language"

	"github.com/dstgen/dstgen/normalizers"
)

// A speaker puts values into the words of a language, apart from the grammar's tables.
type speaker struct {
	number   func(n int) string
	date     string // a format for the day, the month and the year
	months   []string
	sentence string // a format for a number
}

var speakers = map[language.Tag]speaker{
	language.German: {
		germanNumber, "am %d. %s %d",
		strings.Fields("Januar Februar März April Mai Juni Juli August September Oktober November Dezember"),
		"Ein Saal für %s Gäste, bitte",
	},
	language.Spanish: {
		spanishNumber, "el %d de %s de %d",
		strings.Fields("enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre"),
		"Una sala para %s invitados, por favor",
	},
}

func germanNumber(n int) string {
	small := strings.Split(" ein zwei drei vier fünf sechs sieben acht neun zehn elf zwölf dreizehn vierzehn fünfzehn "+
		"sechzehn siebzehn achtzehn neunzehn", " ")
	tens := strings.Fields("zwanzig dreißig vierzig fünfzig sechzig siebzig achtzig neunzig")
	switch {
	case n >= 1e6:
		return germanNumber(n/1e6) + " Millionen " + germanNumber(n%1e6)
	case n >= 1000:
		return germanNumber(n/1000) + "tausend" + germanNumber(n%1000)
	case n >= 100:
		return small[n/100] + "hundert" + germanNumber(n%100)
	case n < 20:
		return small[n]
	case n%10 == 0:
		return tens[n/10-2]
	default:
		return small[n%10] + "und" + tens[n/10-2]
	}
}

func spanishNumber(n int) string {
	small := strings.Split(" un dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince dieciséis diecisiete "+
		"dieciocho diecinueve veinte veintiún veintidós veintitrés veinticuatro veinticinco "+
		"veintiséis veintisiete veintiocho veintinueve", " ")
	tens := strings.Fields("treinta cuarenta cincuenta sesenta setenta ochenta noventa")
	hundreds := strings.Fields("ciento doscientos trescientos cuatrocientos quinientos seiscientos setecientos ochocientos novecientos")
	switch {
	case n >= 1e6:
		return spanishNumber(n/1e6) + " millones " + spanishNumber(n%1e6)
	case n >= 2000:
		return spanishNumber(n/1000) + " mil " + spanishNumber(n%1000)
	case n >= 1000:
		return "mil " + spanishNumber(n%1000)
	case n == 100:
		return "cien"
	case n > 100:
		return hundreds[n/100-1] + " " + spanishNumber(n%100)
	case n < 30:
		return small[n]
	case n%10 == 0:
		return tens[n/10-3]
	default:
		return tens[n/10-3] + " y " + small[n%10]
	}
}

func TestSayingThenParsingReturnsTheValue(t *testing.T) {
	p := properties()
	for tag, s := range speakers {
		options := wednesdayIn(tag)
		p.Property(tag.String()+" number", prop.ForAll(func(n int, shift uint8) bool {
			n = max(n>>(shift%30), 2)
			said := strings.TrimSpace(s.number(n))
			marked := fmt.Sprintf(s.sentence, fmt.Sprintf("[%s=%d]", said, n))
			got, err := normalizers.Ints.Parse(said, options)
			return err == nil && got == n && readers["int"].mark(fmt.Sprintf(s.sentence, said), options) == marked
		}, gen.IntRange(0, 1e9-1), gen.UInt8()))
		p.Property(tag.String()+" date", prop.ForAll(func(days int) bool {
			want := normalizers.NewDate(1900, 1, 1).AddDays(days)
			year, month, day := want.Date()
			got, err := normalizers.Dates.Parse(fmt.Sprintf(s.date, day, s.months[month-1], year), options)
			return err == nil && got == want
		}, gen.IntRange(0, 100_000)))
	}
	p.TestingRun(t)
}
