package store_test

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/generated/travel"
	"github.com/dstgen/dstgen/generated/travel/hotel"
	"github.com/dstgen/dstgen/runtime"
	"github.com/dstgen/dstgen/runtime/store"
	"github.com/dstgen/dstgen/runtime/store/memory"
)

func friday(s *travel.State) error { return s.Update(hotel.Day.Inform(hotel.DayFriday, 0.9)) }

func update(t *testing.T, s *store.Store[travel.State], messageID string) (turn int, repeated bool) {
	t.Helper()
	state, repeated, err := s.Update(t.Context(), "c", messageID, friday)
	require.NoError(t, err)
	return state.Turn(), repeated
}

func stored(t *testing.T, b store.Backend) (data []byte, version int64) {
	t.Helper()
	data, version, err := b.Get(t.Context(), "c")
	require.NoError(t, err)
	return data, version
}

func TestAFailedChangeStoresNothing(t *testing.T) {
	s, refusal := store.New[travel.State](new(memory.Backend), store.Options{}), errors.New("no")
	_, _, err := s.Update(t.Context(), "c", "m", func(s *travel.State) error { return errors.Join(friday(s), refusal) })
	require.ErrorIs(t, err, refusal)
	assert.Panics(t, func() { _, _, _ = s.Update(t.Context(), "c", "m", func(*travel.State) error { panic("no") }) })
	turn, repeated := update(t, s, "m")
	assert.Equal(t, 1, turn)
	assert.False(t, repeated)
}

func TestOneStoreQueuesItsWriters(t *testing.T) {
	s := store.New[travel.State](new(memory.Backend), store.Options{})
	calls := 0
	var running sync.WaitGroup
	for range 32 {
		running.Go(func() {
			_, _, err := s.Update(t.Context(), "c", "", func(*travel.State) error {
				calls++
				time.Sleep(time.Millisecond)
				return nil
			})
			assert.NoError(t, err)
		})
	}
	running.Wait()
	assert.Equal(t, 32, calls)
}

func TestAQueuedWriterEndsWithItsContext(t *testing.T) {
	s := store.New[travel.State](new(memory.Backend), store.Options{})
	_, _, err := s.Update(t.Context(), "c", "", func(*travel.State) error {
		ctx, cancel := context.WithTimeout(t.Context(), time.Millisecond)
		defer cancel()
		_, _, err := s.Update(ctx, "c", "", friday)
		return err
	})
	assert.ErrorIs(t, err, context.DeadlineExceeded)
}

// resending stores each write and reports a rival, as a client does that sends
// it again after a lost reply.
type resending struct{ memory.Backend }

func (b *resending) Put(ctx context.Context, w store.Write) (bool, error) {
	_, err := b.Backend.Put(ctx, w)
	return false, err
}

func TestAResentWriteAppliesOnce(t *testing.T) {
	s := store.New[travel.State](new(resending), store.Options{})
	for i, messageID := range []string{"", "m"} {
		turn, _ := update(t, s, messageID)
		assert.Equal(t, i+1, turn)
	}
}

// vague fails when the context ends, with an error that doesn't say so.
type vague struct{ memory.Backend }

func (*vague) Put(ctx context.Context, _ store.Write) (bool, error) {
	<-ctx.Done()
	return false, io.ErrClosedPipe
}

func TestAnyBackendsErrorMatchesTheContexts(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	_, _, err := store.New[travel.State](new(vague), store.Options{}).Update(ctx, "c", "", func(*travel.State) error {
		cancel()
		return nil
	})
	assert.ErrorIs(t, err, context.Canceled)
	assert.ErrorIs(t, err, io.ErrClosedPipe)
}

func TestWhatIsStoredIsBounded(t *testing.T) {
	b := new(memory.Backend)
	s := store.New[travel.State](b, store.Options{})
	const turns = 3 * store.DefaultMessageIDs
	for i := range turns {
		update(t, s, fmt.Sprint(i))
	}
	data, _ := stored(t, b)
	assert.Less(t, len(data), 8*store.DefaultMessageIDs+100)
	_, repeated := update(t, s, fmt.Sprint(turns-store.DefaultMessageIDs))
	assert.True(t, repeated)
	_, repeated = update(t, s, fmt.Sprint(turns-store.DefaultMessageIDs-1))
	assert.False(t, repeated)

	update(t, store.New[travel.State](b, store.Options{MessageIDs: 1}), "last")
	data, _ = stored(t, b)
	assert.Less(t, len(data), 100)

	_, _, err := s.Update(t.Context(), "c", "", func(s *travel.State) error {
		return s.Update(hotel.Name.Inform(strings.Repeat("x", runtime.MaxSnapshotSize), 1))
	})
	assert.ErrorContains(t, err, "larger than 16 MiB")
	after, _ := stored(t, b)
	assert.Equal(t, data, after)
}

func TestDamageIsNeverOverwritten(t *testing.T) {
	b := new(memory.Backend)
	s := store.New[travel.State](b, store.Options{})
	update(t, s, "m")
	good, version := stored(t, b)
	check := func(data []byte, want error) {
		_, err := b.Put(t.Context(), store.Write{Key: "c", Data: data, Old: version, New: version})
		require.NoError(t, err)
		_, err = s.Load(t.Context(), "c")
		require.ErrorIs(t, err, want)
		_, _, err = s.Update(t.Context(), "c", "", friday)
		require.ErrorIs(t, err, want)
		require.ErrorContains(t, err, `conversation "c"`)
		after, _ := stored(t, b)
		require.Equal(t, data, after)
	}
	for i := range good {
		check(good[:i], runtime.ErrCorrupt)
		changed, want := bytes.Clone(good), runtime.ErrCorrupt
		changed[i] += 100 // No format has come that far.
		isFormatByte := i == len("dsc") || bytes.HasSuffix(good[:i], []byte("dst"))
		if isFormatByte {
			want = runtime.ErrNewer
		}
		check(changed, want)
	}
	require.NoError(t, s.Delete(t.Context(), "c"))
	turn, _ := update(t, s, "m")
	assert.Equal(t, 1, turn)
}

func TestExpiryCountsFromTheLastUpdate(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := store.New[travel.State](new(memory.Backend), store.Options{Expiry: time.Hour})
		for i := range 3 {
			time.Sleep(59 * time.Minute)
			turn, _ := update(t, s, fmt.Sprint(i))
			require.Equal(t, i+1, turn)
		}
		time.Sleep(61 * time.Minute)
		turn, _ := update(t, s, "0")
		assert.Equal(t, 1, turn)
	})
}

func TestNamespacesAndIDsDoNotCollide(t *testing.T) {
	b := new(memory.Backend)
	for _, name := range []struct{ namespace, id string }{
		{"", "a/b/c"}, {"a", "b/c"}, {"a/b", "c"}, {"a", "b"}, {"", "a/b"}, {"", "b"}, {"a", ""},
	} {
		s := store.New[travel.State](b, store.Options{Namespace: name.namespace})
		state, _, err := s.Update(t.Context(), name.id, "", friday)
		require.NoError(t, err)
		assert.Equal(t, 1, state.Turn(), name)
	}
}

func TestOptions(t *testing.T) {
	b := new(memory.Backend)
	update(t, store.New[travel.State](b, store.Options{}), "")
	cautious := store.Options{Settings: []runtime.Setting{runtime.ConfirmThreshold(0.95)}}
	state, err := store.New[travel.State](b, cautious).Load(t.Context(), "c")
	require.NoError(t, err)
	assert.Equal(t, runtime.StepConfirm, state.Next().Kind)

	for _, bad := range []store.Options{
		{Expiry: -1},
		{MessageIDs: -1},
		{Settings: []runtime.Setting{runtime.ConfirmThreshold(2)}},
	} {
		_, _, err := store.New[travel.State](b, bad).Update(t.Context(), "c", "", friday)
		assert.Error(t, err)
	}
}

func TestAnotherSchemaReportsMisfitsAndKeepsThem(t *testing.T) {
	var log bytes.Buffer
	defer slog.SetDefault(slog.Default())
	slog.SetDefault(slog.New(slog.NewTextHandler(&log, nil)))

	b := new(memory.Backend)
	current := store.New[travel.State](b, store.Options{})
	update(t, current, "")
	day := &runtime.Slot{Name: "day", Type: runtime.TypeDate}
	other := runtime.MustSchema(&runtime.Service{Name: "hotel", Slots: []*runtime.Slot{day}})
	emptyTurn := func(s *runtime.State) error { return s.Update() }
	_, _, err := store.NewDynamic(other, b, store.Options{}).Update(t.Context(), "c", "", emptyTurn)
	require.NoError(t, err)
	assert.Contains(t, log.String(), `conversation=c error="hotel-day: `)

	state, err := current.Load(t.Context(), "c")
	require.NoError(t, err)
	assert.Equal(t, "turn 2, hotel-day=friday (0.9)", state.String())
}
