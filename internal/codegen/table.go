package codegen

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/dave/jennifer/jen"

	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

// tableFile writes the package that describes the schema to the runtime.
func (p *plan) tableFile() *jen.File {
	f := p.newFile(p.tablePath(), "schema", "Package schema describes the services to the runtime.")

	comment(f.Group, p.marker+" marks hypotheses, so that only this schema's state takes them.")
	f.Type().Id(p.marker).Struct()
	f.Line()
	for _, set := range p.valueSets {
		const listed = 6
		keys := strings.Join(set.keys[:min(len(set.keys), listed)], ", ")
		if len(set.keys) > listed {
			keys += " and others"
		}
		comment(f.Group, fmt.Sprintf("%s marks the enums that have the same values: %s.", set.id, keys))
		f.Type().Id(set.id).Struct()
		f.Line()
	}

	comment(f.Group, "Table holds the schema, and makes the keys of its slots.")
	f.Var().Id("Table").Op("=").Add(rt("NewTable")).Types(jen.Id(p.marker)).CustomFunc(onLines("(", ")"), func(g *jen.Group) {
		for _, d := range p.domains {
			g.Op("&").Add(rt("Service")).Custom(onLines("{", "}"), serviceFields(d)...)
		}
	})
	return f
}

// A record collects the fields of a struct literal that aren't zero.
type record []jen.Code

func (r *record) text(name, value string) {
	if value != "" {
		*r = append(*r, field(name, jen.Lit(value)))
	}
}

func (r *record) texts(name string, values []string) {
	if len(values) > 0 {
		*r = append(*r, field(name, jen.Index().String().ValuesFunc(func(g *jen.Group) {
			for _, value := range values {
				g.Lit(value)
			}
		})))
	}
}

func (r *record) flag(name string, value bool) {
	if value {
		*r = append(*r, field(name, jen.True()))
	}
}

func (r *record) share(name string, value runtime.Optional[float32]) {
	if value.Valid {
		*r = append(*r, field(name, rt("Some").Types(jen.Float32()).Call(jen.Id(strconv.FormatFloat(float64(value.Value), 'f', -1, 32)))))
	}
}

func (r *record) list(name string, typ *jen.Statement, items []jen.Code) {
	if len(items) > 0 {
		*r = append(*r, field(name, typ.Custom(onLines("{", "}"), items...)))
	}
}

func serviceFields(d *domain) record {
	var slots, intents []jen.Code
	for _, s := range d.slots {
		slots = append(slots, jen.Custom(onLines("{", "}"), slotFields(&s.Slot.Slot)...))
	}
	for _, in := range d.intents {
		intents = append(intents, jen.Custom(onLines("{", "}"), intentFields(&in.Intent.Intent)...))
	}
	var r record
	r.text("Name", d.Name)
	r.texts("FormerNames", d.FormerNames)
	r.text("Description", d.Description)
	r.texts("Cues", d.Cues)
	r.list("Slots", jen.Index().Op("*").Add(rt("Slot")), slots)
	r.list("Intents", jen.Index().Op("*").Add(rt("Intent")), intents)
	return r
}

func slotFields(s *runtime.Slot) record {
	var r record
	r.text("Name", s.Name)
	r.texts("FormerNames", s.FormerNames)
	r.text("Description", s.Description)
	r.texts("Cues", s.Cues)
	r = append(r, field("Type", rt("Type"+typeName(s.Type))))
	r.list("Values", jen.Index().Qual(normalizersPath, "Term"), terms(s.Values))
	r.list("FormerValues", jen.Map(jen.String()).String(), sortedPairs(s.FormerValues))
	r.text("Min", s.Min)
	r.text("Max", s.Max)
	r.text("Currency", s.Currency)
	if options := optionFields(s.Options); len(options) > 0 {
		r = append(r, field("Options", jen.Qual(normalizersPath, "Options").Values(options...)))
	}
	r.share("ConfirmThreshold", s.ConfirmThreshold)
	r.flag("Sensitive", s.Sensitive)
	r.texts("CarryFrom", s.CarryFrom)
	r.share("CarryConfidence", s.CarryConfidence)
	if take, ok := s.TakeFromOffer.Get(); ok {
		r = append(r, field("TakeFromOffer", rt("Some").Call(jen.Lit(take))))
	}
	return r
}

func optionFields(o normalizers.Options) record {
	var r record
	constant := func(name string, value uint8, constants ...string) {
		if value != 0 {
			r = append(r, field(name, jen.Qual(normalizersPath, constants[value-1])))
		}
	}
	constant("DateOrder", uint8(o.DateOrder), "MonthFirst", "DayFirst", "EitherFirst")
	constant("NextWeekday", uint8(o.NextWeekday), "NextWeek", "NextComing", "NextEither")
	constant("Prefer", uint8(o.Prefer), "Future", "Past")
	constant("Clock", uint8(o.Clock), "Clock12", "Clock24")
	constant("DecimalMark", uint8(o.DecimalMark), "DecimalPoint", "DecimalComma")
	if seconds := o.Unit.Seconds(); seconds != 0 {
		r = append(r, field("Unit", jen.Qual(normalizersPath, "NewDuration").Call(number(seconds))))
	}
	return r
}

func terms(values []normalizers.Term) []jen.Code {
	var items []jen.Code
	for _, term := range values {
		var r record
		r.text("Name", term.Name)
		r.texts("Synonyms", term.Synonyms)
		items = append(items, jen.Values(r...))
	}
	return items
}

func sortedPairs(m map[string]string) []jen.Code {
	var pairs []jen.Code
	for _, key := range slices.Sorted(maps.Keys(m)) {
		pairs = append(pairs, jen.Lit(key).Op(":").Lit(m[key]))
	}
	return pairs
}

func intentFields(in *runtime.Intent) record {
	var defaults []jen.Code
	for _, name := range in.Optional {
		if text, ok := in.Defaults[name]; ok {
			defaults = append(defaults, jen.Lit(name).Op(":").Lit(text))
		}
	}
	var r record
	r.text("Name", in.Name)
	r.texts("FormerNames", in.FormerNames)
	r.text("Description", in.Description)
	r.texts("Cues", in.Cues)
	r.flag("Transactional", in.Transactional)
	r.texts("Required", in.Required)
	r.texts("Optional", in.Optional)
	r.list("Defaults", jen.Map(jen.String()).String(), defaults)
	r.texts("Results", in.Results)
	r.flag("SkipConfirm", in.SkipConfirm)
	r.flag("KeepSlots", in.KeepSlots)
	return r
}
