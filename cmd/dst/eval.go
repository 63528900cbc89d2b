package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
	"os/signal"
	"path/filepath"
	"slices"

	"github.com/dstgen/dstgen/eval"
	"github.com/dstgen/dstgen/internal/cli"
	"github.com/dstgen/dstgen/internal/dataset/corpus"
	"github.com/dstgen/dstgen/internal/text/jsonl"
	"github.com/dstgen/dstgen/internal/text/textfile"
	"github.com/dstgen/dstgen/internal/wire/turnjson"
	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/runtime"
)

var evalCommand = cli.Command{
	Name:      "eval",
	Summary:   "Replay annotated SGD or MultiWOZ dialogues, and score the states",
	Arguments: "PATH...",
	Example:   "dst eval --schema dev/schema.json --overlay learned.yaml --from acts --html report.html dev",
	Flags: func(flags *flag.FlagSet) cli.Action {
		e := &evaluation{files: cli.NewSchemaFlags(flags)}
		flags.StringVar(&e.from, "from", "",
			"the tracker's `INPUT`: acts, for the annotated user acts, or text, for a front end")
		e.frontEnd.declare(flags)
		flags.StringVar(&e.fit, "fit", "", "write the calibration that fits the front end to `FILE`")
		flags.Func("now", "the `TIME` of speaking, in RFC 3339, if not the data set's", func(text string) (err error) {
			e.options.Now, err = turnjson.ParseMoment(text)
			return err
		})
		flags.StringVar(&e.predictions, "predictions", "", "write the dialogues to `FILE` with the predicted states")
		declareLanguage(flags, &e.options.Language)
		e.output.declare(flags)
		return e.run
	},
}

type evaluation struct {
	files                  *cli.SchemaFlags
	from, predictions, fit string
	frontEnd               frontEndFlags
	output                 output
	options                eval.Options
}

func (e *evaluation) checkFlags() error {
	if e.from != "acts" && e.from != "text" {
		return cli.UsageError("give --from acts or --from text")
	}
	fits, calibrates := e.fit != "", e.frontEnd.calibration != ""
	needsText := fits || calibrates
	lacksText := needsText && e.from != "text"
	hasBoth := fits && calibrates
	if lacksText || hasBoth {
		return cli.UsageError("--fit and --calibration need --from text, and don't go together")
	}
	if e.frontEnd.model.isUsed() && e.from != "text" {
		return cli.UsageError("--model needs --from text")
	}
	return e.frontEnd.model.check()
}

// openFrontEnd keeps a model's replies, unless there is nowhere to.
func (e *evaluation) openFrontEnd(streams cli.Streams, schema *runtime.Schema) (nlu.FrontEnd, error) {
	model := &e.frontEnd.model
	if caches, err := os.UserCacheDir(); err == nil && model.isUsed() && model.cache == "" {
		model.cache = filepath.Join(caches, "dstgen", "replies")
		fmt.Fprintf(streams.Err, "keeping the model's replies in %s\n", cli.Printable(model.cache))
	}
	frontEnd, err := e.frontEnd.open(schema)
	return reachingFrontEnd{frontEnd}, err
}

func (e *evaluation) run(streams cli.Streams, paths []string) error {
	if err := e.checkFlags(); err != nil {
		return err
	}
	if len(paths) == 0 {
		return cli.UsageError("name the files or folders of dialogues")
	}
	schema, err := e.files.Runtime()
	if err != nil {
		return err
	}
	files, err := corpus.Files(paths)
	if err != nil {
		return err
	}
	outputs := []string{e.predictions, e.fit, e.output.html}
	inputs := slices.Concat(files, e.files.Schemas, e.files.Overlays, []string{e.frontEnd.calibration})
	if err := refuseOverwrite(outputs, inputs); err != nil {
		return err
	}
	if e.from == "text" {
		e.options.FrontEnd, err = e.openFrontEnd(streams, schema)
		if err != nil {
			return err
		}
	}
	report, err := e.evaluate(streams, schema, paths)
	if err != nil {
		return err
	}
	if e.fit != "" {
		if err := writeCalibration(e.fit, report.Calibration); err != nil {
			return err
		}
	}
	if model := &e.frontEnd.model; model.isUsed() {
		model.usage.counts.Name = model.name
		return e.output.write(streams, reportWithModel{report, model.usage.counts})
	}
	return e.output.write(streams, report)
}

func writeCalibration(path string, c *eval.Calibration) error {
	if len(c.Bins) == 0 {
		return errors.New("--fit needs dialogues with gold states, in which the front end finds values")
	}
	return textfile.Write(path, func(w io.Writer) error { return jsonl.NewEncoder(w).Encode(c.Mapping) })
}

func (e *evaluation) evaluate(streams cli.Streams, schema *runtime.Schema, paths []string) (*eval.Report, error) {
	ctx, stop := interruptible()
	defer stop()
	p := newProgress(streams.Err)
	defer p.clear()
	e.options.Progress = func(at eval.Progress) {
		p.show("file %d of %d, %d dialogues", at.File, at.Files, at.Dialogues)
	}
	if e.predictions == "" {
		return eval.Run(ctx, schema, paths, e.options)
	}
	var report *eval.Report
	err := textfile.Write(e.predictions, func(w io.Writer) (err error) {
		e.options.Predictions = w
		report, err = eval.Run(ctx, schema, paths, e.options)
		return err
	})
	return report, err
}

// interruptible returns a context that ends at Ctrl-C, so that a command can
// remove the file that it had half written.
func interruptible() (context.Context, context.CancelFunc) {
	return signal.NotifyContext(context.Background(), os.Interrupt)
}

// output has the flags that say how to write a report.
type output struct {
	json bool
	html string
}

func (o *output) declare(flags *flag.FlagSet) {
	flags.BoolVar(&o.json, "json", false, "print the report as JSON")
	flags.StringVar(&o.html, "html", "", "write the report to `FILE` as a web page")
}

type report interface {
	fmt.Stringer
	WriteHTML(io.Writer) error
}

func (o *output) write(streams cli.Streams, r report) (err error) {
	if o.json {
		e := jsonl.NewEncoder(streams.Out)
		e.SetIndent("", "  ")
		err = e.Encode(r)
	} else {
		_, err = io.WriteString(streams.Out, cli.Printable(r.String()))
	}
	if err != nil || o.html == "" {
		return err
	}
	return textfile.Write(o.html, r.WriteHTML)
}
