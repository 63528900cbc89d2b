package normalizers

import (
	"bytes"
	"errors"
	"math"
	"strconv"
	"strings"
)

// MoneyDecimals is the number of decimal places that a [Money] keeps. No
// currency of ISO 4217 has more.
const MoneyDecimals = 4

const (
	moneyScale    = 10_000 // 10^MoneyDecimals
	invalidAmount = math.MinInt64
)

// A Money is an exact amount, with its currency if one is known.
// The zero Money is 0 with no currency.
type Money struct {
	amount   int64 // in units of 1/moneyScale
	currency string
}

// NewMoney returns amount × 10^-decimals of a currency, which is an ISO 4217
// code in upper case or "". NewMoney(1250, 2, "GBP") is £12.50.
//
// If the amount is too large, decimals is not 0 to [MoneyDecimals] or the
// currency is not three capitals, the result is not valid and no slot accepts it.
func NewMoney(amount int64, decimals int, currency string) Money {
	if decimals < 0 || decimals > MoneyDecimals || currency != "" && !looksLikeCode(currency) {
		return Money{amount: invalidAmount}
	}
	for range MoneyDecimals - decimals {
		if amount > math.MaxInt64/10 || amount < math.MinInt64/10 {
			return Money{amount: invalidAmount}
		}
		amount *= 10
	}
	return Money{amount, currency}
}

func looksLikeCode(code string) bool {
	capital := func(c byte) bool { return c >= 'A' && c <= 'Z' }
	return len(code) == 3 && capital(code[0]) && capital(code[1]) && capital(code[2])
}

// decodeMoney reads an amount's canonical text: a decimal, then a space and an
// ISO 4217 code if it has a currency.
func decodeMoney(text string) (Money, error) {
	number, code, hasCode := strings.Cut(text, " ")
	whole, fraction, _ := strings.Cut(number, ".")
	amount, err := strconv.ParseInt(whole+fraction, 10, 64)
	m := NewMoney(amount, len(fraction), code)
	if err != nil || !m.IsValid() || strings.ContainsAny(fraction, "+-") || hasCode && code == "" {
		return Money{}, &ParseError{text, "an amount such as 12.50 or 12.50 GBP"}
	}
	return m, nil
}

// IsValid reports whether m is an amount.
func (m Money) IsValid() bool { return m.amount != invalidAmount }

// Currency returns the ISO 4217 code, or "" if none is known.
func (m Money) Currency() string { return m.currency }

// Amount returns m in units of 10^-decimals, for decimals from 0 to
// [MoneyDecimals]: Amount(2) is in cents. If that cuts digits off, exact is false.
func (m Money) Amount(decimals int) (amount int64, exact bool) {
	amount, exact = m.amount, m.IsValid() && decimals >= 0 && decimals <= MoneyDecimals
	for range MoneyDecimals - max(decimals, 0) {
		amount, exact = amount/10, exact && amount%10 == 0
	}
	return amount, exact
}

// Decimal returns the amount without its currency: "12", "12.50" or "0.125".
func (m Money) Decimal() string { return Money{amount: m.amount}.String() }

// String returns the amount and its currency, such as "12.50 GBP".
func (m Money) String() string {
	text, err := m.AppendText(nil)
	if err != nil {
		return "invalid amount"
	}
	return string(text)
}

// AppendText implements [encoding.TextAppender].
func (m Money) AppendText(b []byte) ([]byte, error) {
	if !m.IsValid() {
		return b, errors.New("normalizers: invalid amount")
	}
	amount := m.amount
	if amount < 0 {
		b, amount = append(b, '-'), -amount
	}
	b = strconv.AppendInt(b, amount/moneyScale, 10)
	if fraction := amount % moneyScale; fraction != 0 {
		// The leading 1 keeps the fraction's leading zeros, then makes way for the point.
		point := len(b)
		b = strconv.AppendInt(b, moneyScale+fraction, 10)
		b[point] = '.'
		b = b[:max(len(bytes.TrimRight(b, "0")), point+len(".00"))]
	}
	if m.currency != "" {
		b = append(append(b, ' '), m.currency...)
	}
	return b, nil
}

// MarshalText implements [encoding.TextMarshaler].
func (m Money) MarshalText() ([]byte, error) { return m.AppendText(nil) }

// UnmarshalText implements [encoding.TextUnmarshaler].
func (m *Money) UnmarshalText(text []byte) error { return unmarshal(m, text, decodeMoney) }
