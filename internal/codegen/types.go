package codegen

import (
	"reflect"
	"slices"

	"github.com/dave/jennifer/jen"

	"github.com/dstgen/dstgen/internal/schema/slottype"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// typeName is how the runtime spells a type in its own names, such as Date and NewDateKey.
func typeName(t runtime.Type) string { return camel(t.String()) }

// goType returns the type of the slot's values.
func (s *slot) goType() *jen.Statement {
	if s.Type == runtime.TypeEnum {
		return jen.Id(s.enum)
	}
	return typeExpression(slottype.Of(s.Type).GoType)
}

// goValue returns the expression for one of the slot's values. The loader has checked that the text is canonical.
func (s *slot) goValue(text string) *jen.Statement {
	facts := slottype.Of(s.Type)
	switch {
	case s.Type == runtime.TypeEnum:
		i := slices.IndexFunc(s.Values, func(t normalizers.Term) bool { return t.Name == text })
		return jen.Id(s.constants[i])
	case facts.Construct != nil:
		return construction(s.Type, text)
	case facts.GoType.Kind() == reflect.String:
		return jen.Lit(text)
	default: // The canonical text of a bool or a number is Go already.
		return jen.Id(text)
	}
}

// construction returns the call that makes a value of the type from its canonical text.
func construction(t runtime.Type, text string) *jen.Statement {
	function, arguments := slottype.Of(t).Construct(text)
	return jen.Qual(normalizersPath, function).CallFunc(func(g *jen.Group) {
		for _, argument := range arguments {
			g.Add(literalOf(argument))
		}
	})
}
