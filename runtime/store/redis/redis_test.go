package redis_test

import (
	"testing"

	goredis "github.com/redis/go-redis/v9"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/internal/testutil/testserver"
	"github.com/dstgen/dstgen/runtime"
	"github.com/dstgen/dstgen/runtime/store"
	"github.com/dstgen/dstgen/runtime/store/redis"
	"github.com/dstgen/dstgen/runtime/store/storetest"
)

func open(t *testing.T, url string) *redis.Backend {
	b, err := redis.Open(t.Context(), url)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, b.Close()) })
	return b
}

func TestOneServer(t *testing.T) {
	server := testserver.Redis(t)
	client := goredis.NewClient(&goredis.Options{Addr: server.Address, Password: testserver.Password})
	defer client.Close()
	b := redis.New(client)

	t.Run("open", func(t *testing.T) { storetest.Run(t, open(t, server.URL+"/1")) })
	t.Run("own client", func(t *testing.T) {
		storetest.Run(t, b)
		require.NoError(t, b.Close())
		assert.NoError(t, client.Ping(t.Context()).Err())
	})
	t.Run("a resent write succeeds", func(t *testing.T) {
		for range 2 {
			stored, err := b.Put(t.Context(), store.Write{Key: "resent", Data: []byte("a"), New: 1})
			require.NoError(t, err)
			assert.True(t, stored)
		}
	})
	t.Run("a key that holds something else", func(t *testing.T) {
		require.NoError(t, client.Set(t.Context(), "dstgen:other", "x", 0).Err())
		_, _, err := b.Get(t.Context(), "other")
		assert.ErrorIs(t, err, runtime.ErrCorrupt)
	})
	t.Run("the example", func(t *testing.T) {
		t.Setenv("REDIS_URL", server.URL)
		Example()
		assert.Contains(t, client.Get(t.Context(), "dstgen:user-7").Val(), "friday")
	})
}

func TestCluster(t *testing.T) {
	nodes := testserver.RedisCluster(t)
	t.Run("open", func(t *testing.T) { storetest.Run(t, open(t, nodes[0].URL)) })
	t.Run("own client", func(t *testing.T) {
		options := &goredis.ClusterOptions{Addrs: []string{nodes[0].Address}, Password: testserver.Password}
		client := goredis.NewClusterClient(options)
		defer client.Close()
		storetest.Run(t, redis.New(client))
	})
	for _, node := range nodes {
		client := goredis.NewClient(&goredis.Options{Addr: node.Address, Password: testserver.Password})
		assert.Positive(t, client.DBSize(t.Context()).Val(), "a node got no keys")
		assert.NoError(t, client.Close())
	}
}
