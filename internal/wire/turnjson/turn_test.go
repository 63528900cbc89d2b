package turnjson

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/dstgen/dstgen/runtime"
)

// A kind exists if its name reads back as itself.
func TestEveryActHasARow(t *testing.T) {
	var users, systems int
	for n := 1; n <= math.MaxUint8; n++ {
		var user runtime.UserKind
		if user.UnmarshalText([]byte(runtime.UserKind(n).String())) == nil && int(user) == n {
			assert.NotNil(t, userActs[user], "userActs has no row for %s", user)
			users++
		}
		var system runtime.SystemKind
		if system.UnmarshalText([]byte(runtime.SystemKind(n).String())) == nil && int(system) == n {
			assert.NotNil(t, systemActs[system], "systemActs has no row for %s", system)
			systems++
		}
	}
	assert.Len(t, userActs, users)
	assert.Len(t, systemActs, systems)
}
