// Prints what go/types takes each call in the current module to name, as the JSON of score.ts's `Truth`.
package main

import (
	"encoding/json"
	"go/ast"
	"go/build"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"path/filepath"
)

type place struct {
	Path string `json:"path"`
	Line int    `json:"line"`
	Name string `json:"name"`
}

type call struct {
	place
	Kind    string  `json:"kind"`
	Targets []place `json:"targets"`
}

var (
	positions = token.NewFileSet()
	root, _   = os.Getwd()
)

func placeOf(position token.Pos, name string) place {
	at := positions.PositionFor(position, false)
	path, _ := filepath.Rel(root, at.Filename)
	return place{filepath.ToSlash(path), at.Line, name}
}

func calleeName(expression ast.Expr, info *types.Info) *ast.Ident {
	switch node := ast.Unparen(expression).(type) {
	case *ast.Ident:
		return node
	case *ast.SelectorExpr:
		return node.Sel
	case *ast.IndexExpr:
		if info.Types[node.Index].IsType() {
			return calleeName(node.X, info)
		}
	case *ast.IndexListExpr:
		return calleeName(node.X, info)
	}
	return nil
}

func classify(name *ast.Ident, object types.Object) call {
	result := call{placeOf(name.Pos(), name.Name), "other", []place{}}
	if object == nil {
		result.Kind = "open"
		return result
	}
	_, isFunction := object.(*types.Func)
	_, isVariable := object.(*types.Var)
	target := placeOf(object.Pos(), object.Name())
	isOwn := object.Pos().IsValid() && filepath.IsLocal(target.Path)
	if isOwn && (isFunction || isVariable && object.Parent() == object.Pkg().Scope()) {
		result.Kind, result.Targets = "declared", []place{target}
	}
	return result
}

func main() {
	build.Default.CgoEnabled = false
	config := types.Config{Importer: importer.ForCompiler(positions, "source", nil), Error: func(error) {}}
	files, calls := []string{}, []call{}
	filepath.WalkDir(root, func(folder string, entry fs.DirEntry, _ error) error {
		found, err := build.ImportDir(folder, 0)
		if !entry.IsDir() || err != nil {
			return nil
		}
		for _, names := range [][]string{append(found.GoFiles, found.TestGoFiles...), found.XTestGoFiles} {
			var trees []*ast.File
			for _, name := range names {
				if tree, err := parser.ParseFile(positions, filepath.Join(folder, name), nil, 0); err == nil {
					trees = append(trees, tree)
					files = append(files, placeOf(tree.Pos(), "").Path)
				}
			}
			info := &types.Info{Uses: map[*ast.Ident]types.Object{}, Types: map[ast.Expr]types.TypeAndValue{}}
			config.Check(folder, positions, trees, info)
			for _, tree := range trees {
				for node := range ast.Preorder(tree) {
					if expression, isCall := node.(*ast.CallExpr); isCall {
						if name := calleeName(expression.Fun, info); name != nil {
							calls = append(calls, classify(name, info.Uses[name]))
						}
					}
				}
			}
		}
		return nil
	})
	json.NewEncoder(os.Stdout).Encode(map[string]any{"files": files, "calls": calls})
}
