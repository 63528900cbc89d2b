package codegen

import (
	"reflect"
	"slices"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/dstgen/dstgen/internal/schema/slottype"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// typeName is how the runtime spells a type in its own names, such as Date and NewDateKey.
func typeName(t runtime.Type) string { return camel(t.String()) }

// goType returns the type of one of the slot's values.
func (s *slot) goType() *jen.Statement {
	if s.Range {
		return jen.Qual(normalizersPath, "Range").Types(s.basicType())
	}
	return s.basicType()
}

// basicType is like goType, but for a range it is the type of an end.
func (s *slot) basicType() *jen.Statement {
	if s.Type == runtime.TypeEnum {
		return jen.Id(s.enum)
	}
	return typeExpression(slottype.Of(s.Type).GoType)
}

// fieldType returns the type that holds the slot in a state.
func (s *slot) fieldType() *jen.Statement {
	cells, isPacked := s.ItemCells()
	room := jen.Index(jen.Lit(cells)).Add(rt("Belief"))
	if isPacked {
		room = jen.Index(jen.Lit(cells)).Add(rt("PackedItems"))
	}
	switch {
	case s.HasRecords():
		return rt("Records").Types(jen.Id(s.fieldsType), jen.Index(jen.Lit(s.MaxItems)).Id(s.fieldsType))
	case s.IsList() && s.Type == runtime.TypeEnum:
		return rt("EnumList").Types(s.goType(), room)
	case s.IsList():
		return rt("List").Types(s.goType(), room)
	case s.Range:
		return rt("Range").Types(s.basicType())
	case s.Type == runtime.TypeEnum:
		return rt("Enum").Types(s.goType())
	default:
		return rt(typeName(s.Type))
	}
}

// keyType returns the type of the key of a record's field.
func (p *plan) keyType(s *slot) *jen.Statement {
	switch {
	case s.IsList():
		return rt("ListKey").Types(p.table(p.marker), s.goType())
	case s.Type == runtime.TypeEnum:
		return jen.Op("*").Add(rt("EnumKey")).Types(p.table(p.marker), s.goType(), p.table(s.values.id))
	default:
		return jen.Op("*").Add(rt("Key")).Types(p.table(p.marker), s.goType())
	}
}

// goValue returns the expression for one of the slot's values. The loader has checked that the text is canonical.
func (s *slot) goValue(text string) *jen.Statement {
	if !s.Range {
		return s.basicValue(text)
	}
	maker := func(name string) *jen.Statement { return jen.Qual(normalizersPath, name).Types(s.basicType()) }
	switch from, to, _ := strings.Cut(text, ".."); {
	case from == "":
		return maker("AtMost").Call(s.basicValue(to))
	case to == "":
		return maker("AtLeast").Call(s.basicValue(from))
	default:
		return maker("Between").Call(s.basicValue(from), s.basicValue(to))
	}
}

func (s *slot) basicValue(text string) *jen.Statement {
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
