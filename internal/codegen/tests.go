package codegen

import "github.com/dave/jennifer/jen"

const proptestPath = Module + "/proptest"

// testFile writes the test and the benchmark that stand beside the state.
func (p *plan) testFile() *jen.File {
	f := jen.NewFilePathName(p.ImportPath, p.Package)
	f.HeaderComment(Header)
	f.ImportName(proptestPath, "proptest")
	write := func(name, doc, param, typ, call string) {
		comment(f.Group, name+" "+doc)
		f.Func().Id(name).Params(jen.Id(param).Op("*").Qual("testing", typ)).
			Block(jen.Qual(proptestPath, call).Call(jen.Id(param), jen.Id("State").Values()))
		f.Line()
	}
	write("TestStateProperties", "checks the tracker's invariants on this schema, with the default settings.",
		"t", "T", "Check")
	write("BenchmarkStateTurn", "measures a turn of this schema's random dialogues.",
		"b", "B", "Benchmark")
	return f
}
