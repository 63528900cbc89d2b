package normalizers

import (
	"strconv"
	"strings"
)

// decodeInt reads a whole number's canonical text.
func decodeInt(text string) (int, error) {
	n, err := strconv.Atoi(text)
	if err != nil {
		return 0, &ParseError{text, "a whole number such as 4"}
	}
	return n, nil
}

// decodeNumber reads a number's canonical text, a plain decimal. The result is
// finite, and never negative zero.
func decodeNumber(text string) (float64, error) {
	f, err := strconv.ParseFloat(text, 64)
	if err != nil || strings.Trim(text, "+-.0123456789") != "" || strings.ContainsAny(text, "eExX_") {
		return 0, &ParseError{text, "a number such as 4.5"}
	}
	if f == 0 {
		return 0, nil
	}
	return f, nil
}

// formatNumber returns the canonical text of f: the shortest plain decimal
// that reads back as f.
func formatNumber(f float64) string {
	const usual = 24
	return string(appendNumber(make([]byte, 0, usual), f))
}

func appendNumber(b []byte, f float64) []byte {
	if f == 0 {
		return append(b, '0')
	}
	return strconv.AppendFloat(b, f, 'f', -1, 64)
}

// decodeBool reads "true" or "false", in any letter case.
func decodeBool(text string) (bool, error) {
	isTrue := strings.EqualFold(text, "true")
	if !isTrue && !strings.EqualFold(text, "false") {
		return false, &ParseError{text, "true or false"}
	}
	return isTrue, nil
}
