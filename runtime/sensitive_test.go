package runtime_test

import (
	"bytes"
	"fmt"
	"log/slog"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

func TestSensitiveValuesAreRedacted(t *testing.T) {
	const secret = "987123"
	pin := &runtime.Slot{Name: "pin", Type: runtime.TypeInt, Max: "987200", Sensitive: true}
	s := runtime.NewState(runtime.MustSchema(&runtime.Service{Name: "bank", Slots: []*runtime.Slot{pin}}))
	v, err := pin.Decode(secret)
	require.NoError(t, err)
	changes, err := s.UpdateWithChanges(pin.Inform(v, 0.4))
	require.NoError(t, err)
	_, unread := pin.Parse(secret+"x", normalizers.Options{})
	_, tooLarge := pin.Decode(secret + "0")

	for _, shown := range []any{
		s, v, s.Slot(pin), runtime.Int{Belief: s.Slot(pin).Belief}, pin.Inform(v, 1), pin.Confirm(v),
		s.Next(), changes, changes[0], unread, tooLarge,
	} {
		var log bytes.Buffer
		slog.New(slog.NewJSONHandler(&log, nil)).Info("", "v", shown)
		slog.New(slog.NewTextHandler(&log, nil)).Info("", "v", shown)
		fmt.Fprintf(&log, "%v %+v", shown, shown)
		assert.NotRegexp(t, `[^.\d]`+secret, log.String())
		assert.Contains(t, fmt.Sprint(shown), "<redacted>")
	}
	assert.Equal(t, secret, v.Text())
}
