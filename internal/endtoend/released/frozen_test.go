package released_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/mod/sumdb/dirhash"
)

func TestTheBotIsAsReleased(t *testing.T) {
	hash, err := dirhash.HashDir("bot", "", dirhash.Hash1)
	require.NoError(t, err)
	assert.Equal(t, "h1:BeGhjbFsaGSnsQS40TGpTWG+uvxDLySIZySgHWxs0co=", hash,
		"the bot was changed: restore it, and fix the change that broke it")
}
