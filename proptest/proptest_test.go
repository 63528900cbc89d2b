package proptest_test

import (
	"fmt"
	"io"
	"testing"

	"github.com/leanovate/gopter"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/generated/cambridge"
	"github.com/dstgen/dstgen/generated/travel"
	"github.com/dstgen/dstgen/proptest"
	"github.com/dstgen/dstgen/runtime"
)

func TestTravel(t *testing.T) { proptest.Check(t, travel.State{}) }

func TestCambridgeWithSettings(t *testing.T) {
	var start cambridge.State
	require.NoError(t, start.Configure(runtime.OverwriteRatio(0.9)))
	proptest.Check(t, start)
}

func ExampleProperties() {
	properties := proptest.Properties(func() runtime.State { return runtime.NewState(travel.Schema()) })
	fmt.Println(properties.Run(gopter.NewFormatedReporter(false, 80, io.Discard)))
	// Output: true
}
