package main

import (
	"encoding/json"
	"flag"
	"fmt"

	"github.com/dstgen/dstgen/internal/text/jsonl"
	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/nlu/lexical"
	"github.com/dstgen/dstgen/runtime"
)

type frontEndFlags struct {
	calibration string
	model       modelFlags
}

func (f *frontEndFlags) declare(flags *flag.FlagSet) {
	flags.StringVar(&f.calibration, "calibration", "", "map the front end's confidences by `FILE`, from dst eval --fit")
	f.model.declare(flags)
}

func (f *frontEndFlags) open(schema *runtime.Schema) (nlu.FrontEnd, error) {
	frontEnd, err := f.uncalibrated(schema)
	if err != nil || f.calibration == "" {
		return frontEnd, err
	}
	calibration, err := readCalibration(f.calibration)
	if err != nil {
		return nil, fmt.Errorf("%w; give a file that dst eval --fit wrote", err)
	}
	calibrated, err := nlu.Calibrate(frontEnd, calibration)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", f.calibration, err)
	}
	return calibrated, nil
}

func (f *frontEndFlags) uncalibrated(schema *runtime.Schema) (nlu.FrontEnd, error) {
	if err := f.model.check(); err != nil {
		return nil, err
	}
	if !f.model.isUsed() {
		return lexical.New(schema, lexical.Options{Talk: true})
	}
	costly, err := f.model.open()
	if err != nil || !f.model.cascades {
		return forgivingFrontEnd{costly}, err
	}
	quick, err := lexical.New(schema, lexical.Options{Talk: true})
	return nlu.Cascade(quick, costly), err
}

func readCalibration(path string) (nlu.Calibration, error) {
	const largest = 1 << 20
	data, err := jsonl.ReadFile(path, largest)
	if err != nil {
		return nil, err
	}
	var points []struct{ Confidence, Accuracy *float32 } // Pointers tell a missing number from 0.
	if err := json.Unmarshal(data, &points); err != nil {
		return nil, fmt.Errorf("%s: %w", path, jsonl.Explain(err))
	}
	if points == nil {
		return nil, fmt.Errorf("%s: it is null, not a list of points", path)
	}
	calibration := make(nlu.Calibration, len(points))
	for i, p := range points {
		if p.Confidence == nil || p.Accuracy == nil {
			return nil, fmt.Errorf(`%s: point %d needs both "confidence" and "accuracy"`, path, i+1)
		}
		calibration[i] = nlu.Point{Confidence: *p.Confidence, Accuracy: *p.Accuracy}
	}
	return calibration, nil
}
