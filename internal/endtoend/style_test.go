package endtoend

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/internal/testutil/shareddata"
)

// No linter has this rule. An action before the semicolon is easily read as part of the test.
func TestInitialisersOnlyDeclare(t *testing.T) {
	positions := token.NewFileSet()
	for _, folder := range goFolders(t) {
		paths, err := filepath.Glob(filepath.Join(shareddata.Root(), folder, "*.go"))
		require.NoError(t, err)
		for _, path := range paths {
			file, err := parser.ParseFile(positions, path, nil, parser.SkipObjectResolution)
			require.NoError(t, err)
			for node := range ast.Preorder(file) {
				if statement := initialiserOf(node); statement != nil && !declares(statement) {
					t.Errorf("%s: give this statement a line of its own", positions.Position(statement.Pos()))
				}
			}
		}
	}
}

func initialiserOf(node ast.Node) ast.Stmt {
	switch node := node.(type) {
	case *ast.IfStmt:
		return node.Init
	case *ast.SwitchStmt:
		return node.Init
	default:
		return nil
	}
}

func declares(statement ast.Stmt) bool {
	assignment, ok := statement.(*ast.AssignStmt)
	return ok && assignment.Tok == token.DEFINE
}
