// Package today reads and writes a date's bounds that count from today, such as "today+90".
package today

import (
	"fmt"
	"regexp"
	"strconv"
)

var form = regexp.MustCompile(`^(?i:today) *(?:([+-]) *([0-9]{1,6}))?$`)

// Parse returns how many days after today a bound lies.
func Parse(text string) (days int, ok bool) {
	parts := form.FindStringSubmatch(text)
	if parts == nil {
		return 0, false
	}
	days, _ = strconv.Atoi(parts[1] + parts[2]) // Without digits it is 0.
	return days, true
}

// Text returns the canonical text of the bound that lies some days after today.
func Text(days int) string {
	if days == 0 {
		return "today"
	}
	return fmt.Sprintf("today%+d", days)
}
