package normalizers

import (
	"iter"
	"strings"

	"github.com/dstgen/dstgen/internal/enum"
	"github.com/dstgen/dstgen/internal/lang/formats"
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

// Parse reads the whole of an answer as one value, and returns its canonical text.
func (f Format) Parse(text string, _ Options) (string, error) {
	value := strings.TrimSpace(text)
	switch f {
	case FormatEmail:
		value = strings.ToLower(value)
	case FormatPhone, FormatDigits:
		value = strings.NewReplacer(" ", "", "-", "", "(", "", ")", "").Replace(value)
	case FormatPostcode:
		value = strings.ToUpper(value)
	case FormatCode:
		value = strings.ToUpper(strings.ReplaceAll(value, " ", ""))
	}
	if f.Check(value) != nil {
		return "", &ParseError{text, f.expected()}
	}
	return value, nil
}

// Find yields the values in a sentence, from left to right and without overlap.
func (f Format) Find(sentence string, options Options) iter.Seq[Match[string]] {
	return func(yield func(Match[string]) bool) {
		if f != FormatEmail {
			return
		}
		start := 0
		for word := range strings.SplitSeq(sentence, " ") {
			value, err := f.Parse(word, options)
			if err == nil && !yield(Match[string]{Start: start, End: start + len(word), Value: value}) {
				return
			}
			start += len(word) + 1
		}
	}
}

// Check returns a [*ParseError] unless text is canonical. Success allocates nothing.
func (f Format) Check(text string) error {
	if f == 0 || formats.HasShape(formats.Kind(f), text) {
		return nil
	}
	return &ParseError{text, f.expected()}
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
