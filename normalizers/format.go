package normalizers

import (
	"fmt"
	"iter"

	"github.com/dstgen/dstgen/internal/enum"
	"github.com/dstgen/dstgen/internal/lang/formats"
	"github.com/dstgen/dstgen/internal/lang/registry"
)

// A Format is a kind of text with a canonical form, such as an email address.
// Zero is no format.
type Format uint8

// The formats, each with a canonical text.
const (
	FormatEmail      Format = iota + 1 // nora@example.org
	FormatPhone                        // +12025550147
	FormatPostcode                     // SW1A 1AA
	FormatCode                         // KT-0491
	FormatDigits                       // 0042
	FormatPersonName                   // Nora Quill
	FormatAddress                      // 41 Birch Road, Leeds
)

var formatNames = enum.Names[Format]{"", "email", "phone", "postcode", "code", "digits", "person_name", "address"}

// String returns the format's name in a schema file.
func (f Format) String() string { return formatNames.String(f) }

// MarshalText implements [encoding.TextMarshaler].
func (f Format) MarshalText() ([]byte, error) { return []byte(f.String()), nil }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (f *Format) UnmarshalText(text []byte) error { return formatNames.Unmarshal(f, "format", text) }

// Values returns every format.
func (Format) Values() []Format {
	return []Format{FormatEmail, FormatPhone, FormatPostcode, FormatCode, FormatDigits, FormatPersonName, FormatAddress}
}

// Parse reads the whole of an answer as one value, typed or dictated, and returns its canonical text.
// Chat markup, a lead-in such as "my number is" and courtesy may stand around the value.
// docs/formats.md lists what each format reads. The zero Format returns text as it is.
//
// The error is an [*AmbiguousError] if text has several readings, and a [*ParseError] if it has none
// or is longer than 1,024 bytes.
func (f Format) Parse(text string, options Options) (string, error) {
	if f == 0 {
		return text, nil
	}
	if len(text) > formats.MaxAnswer {
		return "", &ParseError{text, fmt.Sprintf("at most %d bytes", formats.MaxAnswer)}
	}
	language, err := registry.For(options.Language)
	if err != nil {
		return "", err
	}
	return f.choose(text, language.FormatReader().Parse(formats.Kind(f), text))
}

// Find yields the values in a sentence, from left to right and without overlap. A match has an error
// in place of a value that is ambiguous, incomplete, denied or corrected.
//
// It passes over what is more likely something else, so a name needs a lead-in such as "my name is",
// although [Format.Parse] would read it alone.
func (f Format) Find(sentence string, options Options) iter.Seq[Match[string]] {
	return func(yield func(Match[string]) bool) {
		language, err := registry.For(options.Language)
		if err != nil {
			yield(Match[string]{End: len(sentence), Err: err})
			return
		}
		language.FormatReader().Find(formats.Kind(f), sentence, func(start, end int, r formats.Reading) bool {
			value, err := f.choose(sentence[start:end], r)
			return yield(Match[string]{Start: start, End: end, Value: value, Err: err})
		})
	}
}

// Check returns a [*ParseError] unless text has the format's canonical shape. It is the same in every
// language, so it takes a name such as "Yes", which [Format.Parse] refuses. Success allocates nothing.
func (f Format) Check(text string) error {
	if f == 0 || formats.HasShape(formats.Kind(f), text) {
		return nil
	}
	return &ParseError{text, f.expected()}
}

func (f Format) choose(text string, r formats.Reading) (string, error) {
	switch {
	case len(r.Texts) == 1:
		return r.Texts[0], nil
	case len(r.Texts) > 1:
		return "", &AmbiguousError{Text: text, Candidates: r.Texts}
	case r.Fault == formats.WithExtension:
		return "", &ParseError{text, "a phone number without an extension"}
	case r.Fault == formats.Withdrawn:
		return "", &ParseError{text, "a value that isn't denied or corrected"}
	}
	return "", &ParseError{text, f.expected()}
}

func (f Format) expected() string {
	switch f {
	case FormatEmail:
		return `an email address such as "nora@example.org"`
	case FormatPhone:
		return `a whole phone number such as "+12025550147"`
	case FormatPostcode:
		return `a postcode such as "SW1A 1AA" or "02139"`
	case FormatCode:
		return `a code such as "KT0491"`
	case FormatDigits:
		return `digits such as "0042"`
	case FormatPersonName:
		return `a person's name such as "Nora Quill"`
	case FormatAddress:
		return `an address such as "41 Birch Road, Leeds"`
	}
	return "text in a known format"
}
