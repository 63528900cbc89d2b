package runtime_test

import (
	"bytes"
	"fmt"
	"log/slog"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

const secretPIN = "73911"

func cardSchema() (schema *runtime.Schema, pin, count *runtime.Slot) {
	pin = &runtime.Slot{Name: "pin", Sensitive: true}
	count = &runtime.Slot{Name: "count", Type: runtime.TypeInt, Max: "8"}
	return runtime.MustSchema(&runtime.Service{Name: "card", Slots: []*runtime.Slot{pin, count}}), pin, count
}

func TestASecretAtTheWrongQuestionIsNotQuoted(t *testing.T) {
	_, _, count := cardSchema()
	_, parseErr := count.Parse("my pin is "+secretPIN, normalizers.Options{})
	_, boundErr := count.Parse(secretPIN, normalizers.Options{})
	_, decodeErr := count.Decode(secretPIN)
	errs := []error{parseErr, boundErr, decodeErr}
	for m := range count.Find("my pin is "+secretPIN, normalizers.Options{}) {
		errs = append(errs, m.Err)
	}
	require.Len(t, errs, 4)
	for _, err := range errs {
		require.ErrorContains(t, err, "card-count")
		assert.NotContains(t, err.Error(), secretPIN)
	}
}

// holdersOfSecret returns one of everything that can hold a sensitive value.
func holdersOfSecret(t *testing.T) []any {
	schema, pin, _ := cardSchema()
	state := runtime.NewState(schema)
	v, err := pin.Decode(secretPIN)
	require.NoError(t, err)
	changes, err := state.UpdateWithChanges(pin.Inform(v, 0.3))
	require.NoError(t, err)
	step := state.Next()
	require.NoError(t, state.Take(step))
	kept, err := runtime.NewState(runtime.MustSchema()).Restore(state.AppendSnapshot(nil, nil))
	require.NoError(t, err)
	return []any{v, pin.Inform(v, 1), pin.Tell(v), changes, step, state, state.Slot(pin), kept}
}

func TestNoVerbPrintsASecret(t *testing.T) {
	for _, holder := range holdersOfSecret(t) {
		for _, verb := range []string{"%v", "%+v", "%#v", "%s", "%q"} {
			assert.NotContains(t, fmt.Sprintf(verb, holder), secretPIN, "%s of a %T", verb, holder)
			assert.NotContains(t, fmt.Sprintf(verb, []any{holder}), secretPIN, "%s of a slice of %T", verb, holder)
		}
	}
}

func TestRedactAttrReachesNestedValues(t *testing.T) {
	type inner struct{ Held any }
	type outer struct {
		inner
		Note   string `json:"note"`
		Hidden string `json:"-"`
		Next   *outer
	}
	for _, holder := range holdersOfSecret(t) {
		looped := &outer{inner: inner{holder}, Note: "kept", Hidden: secretPIN}
		looped.Next = looped
		var out bytes.Buffer
		log := slog.New(slog.NewJSONHandler(&out, &slog.HandlerOptions{ReplaceAttr: runtime.RedactAttr}))
		log.Info("turn", "slice", []any{holder}, "map", map[int][]any{1: {&holder}}, "struct", looped, "plain", []int{1, 2})
		_, afterTime, _ := bytes.Cut(out.Bytes(), []byte(`"msg"`))
		assert.NotContains(t, string(afterTime), secretPIN, "a %T", holder)
		assert.Contains(t, out.String(), `"note":"kept"`)
		assert.Contains(t, out.String(), `"plain":[1,2]`)
	}
}

func ExampleRedactAttr() {
	_, pin, _ := cardSchema()
	v, _ := pin.Decode("73911")

	withoutTime := func(groups []string, attr slog.Attr) slog.Attr {
		if attr.Key == slog.TimeKey {
			return slog.Attr{}
		}
		return runtime.RedactAttr(groups, attr)
	}
	log := slog.New(slog.NewJSONHandler(os.Stdout, &slog.HandlerOptions{ReplaceAttr: withoutTime}))
	log.Info("heard", "values", []runtime.Value{v})
	// Output: {"level":"INFO","msg":"heard","values":["<redacted>"]}
}
