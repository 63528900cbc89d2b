package lang_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"unicode"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// ruleFiles hold rules for reading text, and must have no word of any language.
var ruleFiles = []string{
	"calendar/*.go", "clauses/*.go", "formats/*.go", "values/*.go", "words/*.go",
	"../../normalizers/*.go", "../../nlu/lexical/*.go", "../../nlu/llm/words.go", "../../nlu/llm/support.go",
	"../../nlu/internal/consent/*.go", "../repair/*.go", "patterns/*.go",
}

// notation has the letters that the rules may look for, since they belong to a format and not to a language.
var notation = []string{
	"e", "eExX_", // exponents, and other spellings of a number that Go reads
	"t",                          // of ISO 8601
	"ABCDEFGHIJKLMNOPQRSTUVWXYZ", // of currency codes
	"true", "false",              // canonical text
}

var searchesText = regexp.MustCompile(`^(strings|bytes|slices)\.(Contains|Cut|Equal|Fields|Has|Index|Split|Trim)`)

// soughtWords returns the strings with letters that a file compares with text, searches text for, or lists.
// Messages are none of those.
func soughtWords(file *ast.File) (found []string) {
	ast.Inspect(file, func(node ast.Node) bool {
		for _, operand := range soughtBy(node) {
			literal, ok := operand.(*ast.BasicLit)
			if !ok || literal.Kind != token.STRING {
				continue
			}
			text, _ := strconv.Unquote(literal.Value)
			if strings.ContainsFunc(text, unicode.IsLetter) && !slices.Contains(notation, text) {
				found = append(found, text)
			}
		}
		return true
	})
	return found
}

func soughtBy(node ast.Node) []ast.Expr {
	switch node := node.(type) {
	case *ast.BinaryExpr:
		if node.Op == token.EQL || node.Op == token.NEQ {
			return []ast.Expr{node.X, node.Y}
		}
	case *ast.CaseClause:
		return node.List
	case *ast.KeyValueExpr:
		return []ast.Expr{node.Key}
	case *ast.CallExpr:
		if searchesText.MatchString(types.ExprString(node.Fun)) {
			return node.Args
		}
	case *ast.CompositeLit:
		if _, isList := node.Type.(*ast.ArrayType); isList {
			return node.Elts
		}
	}
	return nil
}

func TestRulesHaveNoWords(t *testing.T) {
	for _, pattern := range ruleFiles {
		paths, err := filepath.Glob(pattern)
		require.NoError(t, err)
		require.NotEmpty(t, paths, pattern)
		for _, path := range paths {
			if strings.HasSuffix(path, "_test.go") {
				continue
			}
			file, err := parser.ParseFile(token.NewFileSet(), path, nil, 0)
			require.NoError(t, err)
			assert.Empty(t, soughtWords(file), "%s: give these a class or a keyword, and list them in each language", path)
		}
	}
}

func TestStrayWordsAreNoticed(t *testing.T) {
	file, err := parser.ParseFile(token.NewFileSet(), "", `package p
		var small = []string{"of"}
		var short = map[string]bool{"dr": true}
		func f(w string) error {
			switch w {
			case "nicht":
			}
			if w == "no" || w == "-" || strings.HasSuffix(w, "s") {
				return errors.New("a message")
			}
			return nil
		}`, 0)
	require.NoError(t, err)
	assert.Equal(t, []string{"of", "dr", "nicht", "no", "s"}, soughtWords(file))
}
