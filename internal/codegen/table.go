package codegen

import (
	"fmt"
	"strings"

	"github.com/dave/jennifer/jen"
)

// tableFile writes the package that describes the schema to the runtime.
func (p *plan) tableFile() *jen.File {
	f := p.newFile(p.tablePath(), "schema", "Package schema describes the services to the runtime.")

	comment(f.Group, p.marker+" marks hypotheses, so that only this schema's state takes them.")
	f.Type().Id(p.marker).Struct()
	f.Line()
	for _, set := range p.valueSets {
		const listed = 6 // The comment names no more keys than this.
		keys := strings.Join(set.keys[:min(len(set.keys), listed)], ", ")
		if len(set.keys) > listed {
			keys += " and others"
		}
		comment(f.Group, fmt.Sprintf("%s marks the enums that have the same values: %s.", set.id, keys))
		f.Type().Id(set.id).Struct()
		f.Line()
	}

	var services []jen.Code
	for _, service := range p.schema.RuntimeServices() {
		services = append(services, literalOf(service))
	}
	comment(f.Group, "Table holds the schema, and makes the keys of its slots.")
	f.Var().Id("Table").Op("=").Add(rt("NewTable")).Types(jen.Id(p.marker)).Custom(onLines("(", ")"), services...)
	return f
}
