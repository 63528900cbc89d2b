package codegen

import (
	"slices"
	"strconv"

	"github.com/dave/jennifer/jen"

	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// typeName is how the runtime spells a type in its own names: Text, TypeText.
func typeName(t runtime.Type) string { return camel(t.String()) }

// goType returns the type of the slot's values.
func (s *slot) goType() *jen.Statement {
	switch s.Type {
	case runtime.TypeText:
		return jen.String()
	case runtime.TypeEnum:
		return jen.Id(s.enum)
	case runtime.TypeBool:
		return jen.Bool()
	case runtime.TypeInt:
		return jen.Int()
	case runtime.TypeNumber:
		return jen.Float64()
	default:
		return jen.Qual(normalizersPath, typeName(s.Type))
	}
}

// literal returns the expression for a value. The loader has checked that the
// text is canonical, so it parses.
func (s *slot) literal(text string) *jen.Statement {
	switch s.Type {
	case runtime.TypeText:
		return jen.Lit(text)
	case runtime.TypeEnum:
		return jen.Id(s.constants[slices.IndexFunc(s.Values, func(t normalizers.Term) bool { return t.Name == text })])
	case runtime.TypeDate:
		date, _ := normalizers.Dates.Decode(text)
		year, month, day := date.Date()
		return jen.Qual(normalizersPath, "NewDate").Call(jen.Lit(year), jen.Lit(int(month)), jen.Lit(day))
	case runtime.TypeTime:
		clock, _ := normalizers.Times.Decode(text)
		return jen.Qual(normalizersPath, "NewTime").Call(jen.Lit(clock.Hour()), jen.Lit(clock.Minute()))
	case runtime.TypeDuration:
		duration, _ := normalizers.Durations.Decode(text)
		return jen.Qual(normalizersPath, "NewDuration").Call(number(duration.Seconds()))
	case runtime.TypeMoney:
		money, _ := normalizers.Amounts.Decode(text)
		for decimals := 0; ; decimals += 2 {
			if amount, exact := money.Amount(decimals); exact {
				return jen.Qual(normalizersPath, "NewMoney").Call(number(amount), jen.Lit(decimals), jen.Lit(money.Currency()))
			}
		}
	default: // the canonical text of a bool or a number is Go already
		return jen.Id(text)
	}
}

// number writes an untyped constant, where jen.Lit would write int64(n).
func number(n int64) *jen.Statement { return jen.Id(strconv.FormatInt(n, 10)) }
