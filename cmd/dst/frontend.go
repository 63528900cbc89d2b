package main

import (
	"encoding/json"
	"flag"
	"fmt"
	"io"

	"github.com/dstgen/dstgen/internal/jsonl"
	"github.com/dstgen/dstgen/internal/textfile"
	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/nlu/lexical"
	"github.com/dstgen/dstgen/runtime"
)

type frontEndFlags struct{ calibration string }

func (f *frontEndFlags) declare(flags *flag.FlagSet) {
	flags.StringVar(&f.calibration, "calibration", "", "map the front end's confidences by `FILE`, from dst eval --fit")
}

func (f *frontEndFlags) open(schema *runtime.Schema) (nlu.FrontEnd, error) {
	frontEnd, err := lexical.New(schema, lexical.Options{})
	if err != nil || f.calibration == "" {
		return frontEnd, err
	}
	file, err := textfile.Open(f.calibration)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	const largest = 1 << 20
	var calibration nlu.Calibration
	in := json.NewDecoder(io.LimitReader(file, largest))
	in.DisallowUnknownFields()
	if err := in.Decode(&calibration); err != nil {
		return nil, fmt.Errorf("%s: %w; give a file that dst eval --fit wrote", f.calibration, jsonl.Explain(err))
	}
	calibrated, err := nlu.Calibrate(frontEnd, calibration)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", f.calibration, err)
	}
	return calibrated, nil
}
