package main

import (
	"flag"

	"golang.org/x/text/language"

	"github.com/dstgen/dstgen/internal/lang/registry"
	_ "github.com/dstgen/dstgen/languages/de"
	_ "github.com/dstgen/dstgen/languages/es"
)

func declareLanguage(flags *flag.FlagSet, tag *language.Tag) {
	flags.Func("language", "the `TAG` of the user's language, such as de or es-MX; by default English", func(text string) (err error) {
		*tag, err = registry.Parse(text)
		return err
	})
}
