package main

import (
	"cmp"
	_ "embed"
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// ruleFiles match the code of the update, the answers, the intents' progress and the steps.
var ruleFiles = []string{
	"runtime/update*.go",
	"runtime/step*.go",
	"runtime/state_call.go",
	"runtime/state_choices.go",
	"runtime/state_needs.go",
	"runtime/state_progress.go",
	"runtime/state_ready.go",
	"runtime/state_recall.go",
	"runtime/state_resume.go",
	"runtime/state_switch.go",
	"runtime/state_talk.go",
}

// A mutant is one fault. All are compiled in at once, and the environment switches one on.
type mutant struct {
	number     int // It counts from 1.
	file       string
	line       int
	text       string
	isNegation bool
}

func (m mutant) String() string { return fmt.Sprintf("%s:%d: %s", m.file, m.line, m.text) }

// An insertion adds text to a file. Mutants only ever add, so that one may lie within another.
type insertion struct {
	offset int
	text   string
}

// switchSource becomes a file of the runtime, which every other package that is changed imports.
//
//go:embed switch.go.txt
var switchSource string

// instrument returns the files that replace or join those under root, and the mutants in them.
func instrument(root string) (sources map[string]string, mutants []mutant, err error) {
	negated, err := findRuleFiles(root)
	if err != nil {
		return nil, nil, err
	}
	files := slices.AppendSeq(slices.Clone(negated), maps.Keys(faults))
	slices.Sort(files)
	sources = map[string]string{"runtime/mutant_switch.go": switchSource}
	for _, path := range slices.Compact(files) {
		f, err := readFile(root, path, len(mutants))
		if err != nil {
			return nil, nil, err
		}
		if slices.Contains(negated, path) {
			f.negateConditions()
		}
		for _, fault := range faults[path] {
			if err := f.addFault(fault); err != nil {
				return nil, nil, err
			}
		}
		sources[path], mutants = f.rewritten(), append(mutants, f.mutants...)
	}
	return sources, mutants, nil
}

func findRuleFiles(root string) (paths []string, err error) {
	for _, pattern := range ruleFiles {
		found, _ := filepath.Glob(filepath.Join(root, pattern)) // The patterns are well formed.
		if len(found) == 0 {
			return nil, fmt.Errorf("no file matches %s: run this from the module's root", pattern)
		}
		for _, path := range found {
			if !strings.HasSuffix(path, "_test.go") {
				paths = append(paths, "runtime/"+filepath.Base(path))
			}
		}
	}
	return paths, nil
}

// A file is one that is being given its mutants.
type file struct {
	path, source string
	syntax       *ast.File
	positions    *token.FileSet

	earlier    int // Other files have this many mutants.
	mutants    []mutant
	insertions []insertion
}

func readFile(root, path string, earlier int) (*file, error) {
	source, err := os.ReadFile(filepath.Join(root, path))
	if err != nil {
		return nil, err
	}
	return parseFile(path, string(source), earlier)
}

func parseFile(path, source string, earlier int) (f *file, err error) {
	f = &file{path: path, source: source, positions: token.NewFileSet(), earlier: earlier}
	f.syntax, err = parser.ParseFile(f.positions, path, source, parser.SkipObjectResolution)
	return f, err
}

func (f *file) span(n ast.Node) (from, to int) {
	return f.positions.Position(n.Pos()).Offset, f.positions.Position(n.End()).Offset
}

// add notes a mutant at an offset, and returns the expression that is true while it is switched on.
func (f *file) add(offset int, text string, isNegation bool) (isOn string) {
	m := mutant{f.earlier + len(f.mutants) + 1, f.path, 1 + strings.Count(f.source[:offset], "\n"), text, isNegation}
	f.mutants = append(f.mutants, m)
	return fmt.Sprintf("%sIsMutant(%d)", f.qualifier(), m.number)
}

func (f *file) qualifier() string {
	if f.syntax.Name.Name == "runtime" {
		return ""
	}
	return "runtime."
}

// negateConditions makes a mutant of each condition of an if, a for and a switch without a tag.
func (f *file) negateConditions() {
	for n := range ast.Preorder(f.syntax) {
		for _, condition := range conditionsOf(n) {
			from, to := f.span(condition)
			isOn := f.add(from, strings.Join(strings.Fields(f.source[from:to]), " "), true)
			f.insertions = append(f.insertions, insertion{from, isOn + " != ("}, insertion{to, ")"})
		}
	}
}

func conditionsOf(n ast.Node) (conditions []ast.Expr) {
	switch n := n.(type) {
	case *ast.IfStmt:
		return []ast.Expr{n.Cond}
	case *ast.ForStmt:
		if n.Cond != nil {
			return []ast.Expr{n.Cond}
		}
	case *ast.SwitchStmt:
		for i := 0; n.Tag == nil && i < len(n.Body.List); i++ {
			conditions = append(conditions, n.Body.List[i].(*ast.CaseClause).List...)
		}
	}
	return conditions
}

// addFault finds a fault's expression, and has the switch choose between it and the faulty one.
func (f *file) addFault(fault fault) error {
	for _, declaration := range f.syntax.Decls {
		function, ok := declaration.(*ast.FuncDecl)
		if !ok || function.Name.Name != fault.function {
			continue
		}
		for n := range ast.Preorder(function.Body) {
			_, isExpression := n.(ast.Expr)
			if from, to := f.span(n); isExpression && f.source[from:to] == fault.right {
				isOn := f.add(from, fault.name, false)
				opening := fmt.Sprintf("%sChooseMutant(%s, %s, ", f.qualifier(), isOn, fault.wrong)
				f.insertions = append(f.insertions, insertion{from, opening}, insertion{to, ")"})
				return nil
			}
		}
	}
	return fmt.Errorf("%s in %s no longer has %q: update the fault %q", fault.function, f.path, fault.right, fault.name)
}

func (f *file) rewritten() string {
	slices.SortStableFunc(f.insertions, func(a, b insertion) int { return cmp.Compare(a.offset, b.offset) })
	var b strings.Builder
	done := 0
	for _, in := range f.insertions {
		b.WriteString(f.source[done:in.offset] + in.text)
		done = in.offset
	}
	return b.String() + f.source[done:]
}
