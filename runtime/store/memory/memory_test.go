package memory

import (
	"fmt"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/runtime/store"
	"github.com/dstgen/dstgen/runtime/store/storetest"
)

func TestBackend(t *testing.T) { storetest.Run(t, new(Backend)) }

func TestExpiredValuesAreFreed(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var b Backend
		for i := range 1000 {
			_, err := b.Put(t.Context(), store.Write{Key: fmt.Sprint(i), New: 1, Expiry: 10 * time.Second})
			require.NoError(t, err)
			time.Sleep(time.Second)
		}
		require.Less(t, len(b.values), 30)
	})
}
