// Package es adds Spanish to a program. Import it for that effect:
//
//	import _ "github.com/dstgen/dstgen/languages/es"
//
// The normalizers, the front ends and package bot then take its tag as the Language of their options.
// Its word tables were written by a language model, and no native speaker has reviewed them.
package es

import (
	"github.com/dstgen/dstgen/internal/lang/es"
	"github.com/dstgen/dstgen/internal/lang/registry"
)

func init() { registry.Register(es.Language) }
