package runtime

import (
	"log/slog"
	"math"

	"github.com/dstgen/dstgen/normalizers"
)

// Money is a money slot of a generated state.
type Money struct{ Belief }

// Get returns the value if the status is [Set].
func (f Money) Get() (v normalizers.Money, ok bool) { return get(f.Belief, moneyCodec{}).Get() }

// Or returns the value if the status is [Set], and v otherwise.
func (f Money) Or(v normalizers.Money) normalizers.Money { return get(f.Belief, moneyCodec{}).Or(v) }

// String is like [Entry.String].
func (f Money) String() string { return show(f.Belief, moneyCodec{}) }

// LogValue implements [slog.LogValuer].
func (f Money) LogValue() slog.Value { return slog.StringValue(f.String()) }

// NewMoneyKey is for generated code only. It returns the key of a money slot.
func NewMoneyKey[S any](t Table[S], key string) *Key[S, normalizers.Money] {
	return newKey(t, key, TypeMoney, moneyCodec{})
}

var moneyType = withRanges(parsedType[normalizers.Money]{
	name:       "money",
	codec:      moneyCodec{},
	parser:     normalizers.Amounts,
	least:      normalizers.NewMoney(-math.MaxInt64, normalizers.MoneyDecimals, ""),
	most:       normalizers.NewMoney(math.MaxInt64, normalizers.MoneyDecimals, ""),
	appendText: appendValid[normalizers.Money],
})

type moneyCodec struct{}

func (moneyCodec) text(v normalizers.Money) string { return v.String() }

func (moneyCodec) encode(s *Slot, v normalizers.Money) scalar {
	amount, _ := v.Amount(normalizers.MoneyDecimals)
	if v.Currency() == "" {
		return scalar{s.Currency, amount}
	}
	return scalar{v.Currency(), amount}
}

func (moneyCodec) decode(v scalar) normalizers.Money {
	return normalizers.NewMoney(v.number, normalizers.MoneyDecimals, v.text)
}
