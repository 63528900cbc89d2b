package storetest_test

import (
	"testing"

	"github.com/dstgen/dstgen/runtime/store/memory"
	"github.com/dstgen/dstgen/runtime/store/storetest"
)

func ExampleRun() {
	// Declare this as TestBackend, with your own back end.
	_ = func(t *testing.T) {
		storetest.Run(t, new(memory.Backend))
	}
}
