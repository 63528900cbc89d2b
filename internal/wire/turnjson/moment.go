package turnjson

import (
	"fmt"
	"strings"
	"time"

	"github.com/dstgen/dstgen/internal/text/spelling"
)

// momentLayouts are RFC 3339 and its shorter forms.
var momentLayouts = []string{
	time.RFC3339,
	"2006-01-02T15:04:05Z0700",
	"2006-01-02T15:04:05",
	"2006-01-02T15:04Z07:00",
	"2006-01-02T15:04",
	time.DateOnly,
}

// ParseMoment reads RFC 3339, with or without an offset or a time.
func ParseMoment(text string) (time.Time, error) {
	standard := strings.ToUpper(strings.Replace(strings.TrimSpace(text), " ", "T", 1))
	for _, layout := range momentLayouts {
		if t, err := time.Parse(layout, standard); err == nil {
			return t, nil
		}
	}
	const example = "2027-03-01T09:30:00-05:00"
	return time.Time{}, fmt.Errorf("can't read the moment %s: write it as %s", spelling.Quote(text), example)
}
