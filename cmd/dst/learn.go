package main

import (
	"flag"
	"fmt"
	"io"

	"golang.org/x/text/language"

	"github.com/dstgen/dstgen/internal/cli"
	"github.com/dstgen/dstgen/internal/dataset/corpus"
	"github.com/dstgen/dstgen/internal/dataset/learn"
	"github.com/dstgen/dstgen/internal/text/textfile"
)

var learnCommand = cli.Command{
	Name:      "learn",
	Summary:   "Write an overlay of types, known values, cues, links and weights, from annotated dialogues",
	Arguments: "PATH...",
	Example:   "dst learn --schema train/schema.json --out learned.yaml train",
	Flags: func(flags *flag.FlagSet) cli.Action {
		files := cli.NewSchemaFlags(flags)
		out := flags.String("out", "", "the overlay `FILE` to write, as JSON if it ends in .json and otherwise as YAML")
		var tag language.Tag
		declareLanguage(flags, &tag)
		return func(streams cli.Streams, paths []string) error {
			if *out == "" || len(paths) == 0 {
				return cli.UsageError("give --out, and the files or folders of dialogues")
			}
			dialogues, err := corpus.Files(paths)
			if err != nil {
				return err
			}
			if err := refuseOverwrite([]string{*out}, dialogues, files.Schemas, files.Overlays); err != nil {
				return err
			}
			overlay, err := learnFrom(streams, files, tag, dialogues)
			if err != nil {
				return err
			}
			asYAML := textfile.Ext(*out) != ".json"
			if err := textfile.Write(*out, func(w io.Writer) error { return overlay.Write(w, asYAML) }); err != nil {
				return err
			}
			fmt.Fprintf(streams.Err, "wrote %s: %s\n", cli.Printable(*out), overlay.Summary())
			return nil
		}
	},
}

func learnFrom(streams cli.Streams, files *cli.SchemaFlags, tag language.Tag, paths []string) (*learn.Overlay, error) {
	schema, err := files.Load()
	if err != nil {
		return nil, err
	}
	ctx, stop := interruptible()
	defer stop()
	p := newProgress(streams.Err)
	defer p.clear()
	overlay, err := learn.In(ctx, tag, schema, paths, func(pass, file int) {
		p.show("pass %d, file %d of %d", pass, file+1, len(paths))
	})
	if err != nil {
		return nil, err
	}
	p.show("adapting the lexical front end")
	return overlay, overlay.Adapt(ctx, files.Schemas, files.Overlays, paths)
}
