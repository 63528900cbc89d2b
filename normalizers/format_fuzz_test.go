package normalizers_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/leanovate/gopter"
	"github.com/leanovate/gopter/gen"
	"github.com/leanovate/gopter/prop"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/normalizers"
)

// checkFormat returns an error if reading text gives anything that isn't canonical, or matches out of order.
func checkFormat(f normalizers.Format, text string) error {
	value, err := f.Parse(text, normalizers.Options{})
	values := valuesOf(value, err)
	end := 0
	for m := range f.Find(text, normalizers.Options{}) {
		if m.Start < end || m.End <= m.Start || m.End > len(text) {
			return fmt.Errorf("%s: a match at %d to %d in %q", f, m.Start, m.End, text)
		}
		values, end = append(values, valuesOf(m.Value, m.Err)...), m.End
	}
	for _, value := range values {
		again, _ := f.Parse(value, normalizers.Options{})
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

func TestFormatProperties(t *testing.T) {
	parameters := gopter.DefaultTestParametersWithSeed(1)
	parameters.MinSuccessfulTests = 1000
	properties := gopter.NewProperties(parameters)
	cases := formatCases(t)
	anyCase, anyOffset := gen.IntRange(0, len(cases)-1), gen.IntRange(0, 1000)
	properties.Property("what is read from spliced texts is canonical", prop.ForAll(func(a, b, i, j int) (bool, error) {
		head, tail := cases[a].text, cases[b].text
		text := head[:i%(len(head)+1)] + tail[j%len(tail):]
		err := errors.Join(checkFormat(cases[a].format, text), checkFormat(cases[b].format, text))
		return err == nil, err
	}, anyCase, anyCase, anyOffset, anyOffset))

	for format, pattern := range map[normalizers.Format]string{
		normalizers.FormatEmail:      `[a-z]{1,6}([._+-][a-z0-9]{1,6})?@[a-z]{1,6}\.(org|co\.uk)`,
		normalizers.FormatPhone:      `\+1[2-9][0-9]{9}|0[1-9][0-9]{9}`,
		normalizers.FormatPostcode:   `[0-9]{4,6}|[A-Z]{1,2}[0-9]{1,2} [0-9][A-Z]{2}|[A-Z][0-9][A-Z] [0-9][A-Z][0-9]`,
		normalizers.FormatCode:       `[A-Z]{1,3}-?[0-9]{3,6}[A-Z]?`,
		normalizers.FormatDigits:     `[0-9]{1,20}`,
		normalizers.FormatPersonName: `[A-Z][a-z]{2,5}qa (van |O')?[A-Z][a-z]{2,5}zo`,
		normalizers.FormatAddress:    `(Flat [1-9], )?[1-9][0-9]? [A-Z][a-z]{2,5}qa (Road|Street)`,
	} {
		properties.Property(format.String()+" is unchanged, alone or in an answer", prop.ForAll(func(text string) bool {
			alone, _ := format.Parse(text, normalizers.Options{})
			inAnswer, _ := format.Parse("Sure, it's **"+text+"**, thanks!", normalizers.Options{})
			return format.Check(text) == nil && alone == text && inAnswer == text
		}, gen.RegexMatch(pattern)))
	}
	properties.TestingRun(t)
}

func FuzzFormats(f *testing.F) {
	for _, c := range formatCases(f) {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		for _, format := range normalizers.Format(0).Values() {
			require.NoError(t, checkFormat(format, text))
		}
	})
}

// BenchmarkFormatFind has a steady rate in MB/s across sizes if time is linear.
func BenchmarkFormatFind(b *testing.B) {
	units := []string{"a ", "1-", "one-", "a@", "at a dot ", "*a ", "[", "<a href=", "1 Elm Road, ", "name is A ", ")"}
	for _, unit := range units {
		for _, size := range []int{4 << 10, 64 << 10} {
			text := strings.Repeat(unit, size/len(unit))
			b.Run(fmt.Sprintf("%s/%d", unit, size), func(b *testing.B) {
				b.SetBytes(int64(len(text)))
				for b.Loop() {
					for _, format := range normalizers.Format(0).Values() {
						for m := range format.Find(text, normalizers.Options{}) {
							_ = m
						}
					}
				}
			})
		}
	}
}
