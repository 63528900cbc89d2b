package formats

import "strings"

// isDateOrAmount reports whether some groups of digits are written as a date or as a number with a fraction.
func isDateOrAmount(text string) bool {
	var groups [3]string
	n := 0
	for rest := text; rest != ""; n++ {
		if n == len(groups) {
			return false
		}
		after := strings.TrimLeftFunc(rest, isDigit)
		groups[n], rest = rest[:len(rest)-len(after)], after[min(len(after), 1):]
	}
	a, b, c := groups[0], groups[1], groups[2]
	switch {
	case n == 2:
		return strings.Contains(text, ".") && len(b) <= 2
	case isYear(a):
		return isDayAndMonth(b, c)
	}
	return isDayAndMonth(a, b) && (isYear(c) || len(c) == 2 && strings.Contains(text, "/"))
}

func (r *Reader) isDottedDate(text string) bool {
	return r.language.DottedDates && strings.Count(text, ".") == 2 && isDateOrAmount(strings.ReplaceAll(text, ".", "/"))
}

func isYear(digits string) bool { return len(digits) == 4 && digits >= "1900" && digits < "2100" }

func isDayAndMonth(a, b string) bool {
	upTo := func(digits, most string) bool { return len(digits) == 1 || len(digits) == 2 && digits <= most }
	return upTo(a, "31") && upTo(b, "12") || upTo(a, "12") && upTo(b, "31")
}

// isOtherNumber reports whether groups of digits are a span of years, a social security number,
// an amount in thousands, a decimal or an IP address.
func isOtherNumber(groups []string, marks string) bool {
	if len(groups) == 2 && isYear(groups[0]) && isYear(groups[1]) {
		return true
	}
	if marks == "--" && len(groups) == 3 && fits(strings.Join(groups, "-"), "199-99-9999") {
		return true
	}
	if marks == "" || strings.Trim(marks, ".") != "" || groups[0][0] == '0' {
		return false
	}
	isAmount, isIP := len(groups[0]) < 3, len(groups) == 4
	for _, group := range groups[1:] {
		isAmount = isAmount && len(group) == 3
		isIP = isIP && (len(group) < 3 || len(group) == 3 && group <= "255")
	}
	isDecimal := len(groups) == 2 && len(groups[0]) < 3
	return isAmount || isIP || isDecimal
}
