package eval

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/internal/schema/load"
	"github.com/dstgen/dstgen/internal/testutil/sgdtest"
	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/nlu/lexical"
	"github.com/dstgen/dstgen/runtime"
)

func TestFromText(t *testing.T) {
	split := sgdtest.NewSplit(t)
	run := func(schema *runtime.Schema, path string, calibration nlu.Calibration) *Report {
		raw, err := lexical.New(schema, lexical.Options{})
		require.NoError(t, err)
		frontEnd, err := nlu.Calibrate(raw, calibration)
		require.NoError(t, err)
		report, err := Run(t.Context(), schema, []string{path}, Options{FrontEnd: frontEnd})
		require.NoError(t, err)
		return report
	}
	bare, err := load.Files([]string{split.Schema}, nil)
	require.NoError(t, err)
	t.Log("without an overlay:", run(sgdtest.Runtime(t, bare), split.HeldOut, nil).JointGoal)

	schema := sgdtest.Runtime(t, split.Load(t))
	report := run(schema, split.HeldOut, nil)
	t.Log(report)
	assert.Greater(t, report.JointGoal.Percent(), 60.0)

	calibrated := run(schema, split.HeldOut, run(schema, split.Learned, nil).Calibration.Mapping)
	t.Log("calibrated on the first half:", calibrated.Calibration.Error, "with joint goal", calibrated.JointGoal)
	assert.Less(t, calibrated.Calibration.Error.Percent(), report.Calibration.Error.Percent())

	var page strings.Builder
	require.NoError(t, report.WriteHTML(&page))
	assert.Equal(t, len(report.Calibration.Bins), strings.Count(page.String(), "<circle"))
}

func TestCalibrationPoolsWhatWouldFall(t *testing.T) {
	var bs bins
	bs[2] = Bin{10, Mean{2, 10}, Mean{1, 10}}
	bs[6] = Bin{10, Mean{6, 10}, Mean{9, 10}}
	bs[8] = Bin{30, Mean{24, 30}, Mean{21, 30}}
	c := bs.calibration()
	assert.Equal(t, nlu.Calibration{{Confidence: 0.2, Accuracy: 0.1}, {Confidence: 0.75, Accuracy: 0.75}}, c.Mapping)
	assert.Equal(t, "14.00", c.Error.String()) // (1 + 3 + 3) / 50
}
