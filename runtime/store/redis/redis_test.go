package redis_test

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	goredis "github.com/redis/go-redis/v9"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/internal/testutil/testserver"
	"github.com/dstgen/dstgen/runtime"
	"github.com/dstgen/dstgen/runtime/store"
	"github.com/dstgen/dstgen/runtime/store/internal/deadlinetest"
	"github.com/dstgen/dstgen/runtime/store/redis"
	"github.com/dstgen/dstgen/runtime/store/storetest"
)

func open(t *testing.T, url string) *redis.Backend {
	b, err := redis.Open(t.Context(), url)
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, b.Close()) })
	return b
}

// asUser gives the servers a user with some ACL rules, and returns that user's URL for the first.
func asUser(t *testing.T, name, rules string, servers ...*testserver.Server) string {
	command := []any{"acl", "setuser", name, "on", ">" + testserver.Password, "~dstgen:*"}
	for rule := range strings.FieldsSeq(rules) {
		command = append(command, rule)
	}
	for _, server := range servers {
		send(t, server, command...)
	}
	return strings.Replace(servers[0].URL, "//:", "//"+name+":", 1)
}

func send(t *testing.T, server *testserver.Server, command ...any) {
	client := goredis.NewClient(&goredis.Options{Addr: server.Address, Password: testserver.Password})
	defer client.Close()
	require.NoError(t, client.Do(t.Context(), command...).Err())
}

// storesManyKeys uses enough keys to reach each node of a cluster.
func storesManyKeys(t *testing.T, b store.Backend) {
	for i := range 20 {
		key := fmt.Sprint("many", i)
		stored, err := b.Put(t.Context(), store.Write{Key: key, Data: []byte("a"), New: 1})
		require.NoError(t, err)
		require.True(t, stored)
		data, _, err := b.Get(t.Context(), key)
		require.NoError(t, err)
		require.Equal(t, "a", string(data))
		require.NoError(t, b.Delete(t.Context(), key))
	}
}

func refused(t *testing.T, url, want string) {
	t.Helper()
	_, err := redis.Open(t.Context(), url)
	require.ErrorContains(t, err, want)
	assert.NotContains(t, err.Error(), testserver.Password)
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
	t.Run("a user with few rights", func(t *testing.T) {
		storesManyKeys(t, open(t, asUser(t, "careful", "+@all -@dangerous", server)))
		storesManyKeys(t, open(t, asUser(t, "least", "+ping +get +getrange +set +del +eval +evalsha", server)))
	})
	t.Run("seeds that are no cluster", func(t *testing.T) {
		refused(t, server.URL+"?addr="+server.Address, "cluster support disabled")
	})
	t.Run("the example", func(t *testing.T) {
		t.Setenv("REDIS_URL", server.URL)
		Example()
		assert.Contains(t, client.Get(t.Context(), "dstgen:user-7").Val(), "friday")
	})
}

func TestCluster(t *testing.T) {
	nodes := testserver.RedisCluster(t)
	t.Run("open", func(t *testing.T) {
		b := open(t, nodes[0].URL)
		storetest.Run(t, b)
		for i := range 20 { // These keys reach every node.
			_, err := b.Put(t.Context(), store.Write{Key: fmt.Sprint("spread", i), Data: []byte("a"), New: 1})
			require.NoError(t, err)
		}
		for _, node := range nodes {
			client := goredis.NewClient(&goredis.Options{Addr: node.Address, Password: testserver.Password})
			assert.Positive(t, client.DBSize(t.Context()).Val(), "a node got no keys")
			assert.NoError(t, client.Close())
		}
	})
	t.Run("own client", func(t *testing.T) {
		options := &goredis.ClusterOptions{Addrs: []string{nodes[0].Address}, Password: testserver.Password}
		client := goredis.NewClusterClient(options)
		defer client.Close()
		storetest.Run(t, redis.New(client))
	})
	t.Run("a user without dangerous commands", func(t *testing.T) {
		url := asUser(t, "careful", "+@all -@dangerous", nodes...)
		storesManyKeys(t, open(t, url))
		storesManyKeys(t, open(t, url+"?protocol=2"))
	})
	t.Run("a user who may not list the nodes", func(t *testing.T) {
		refused(t, asUser(t, "blind", "+@all -@dangerous -cluster", nodes...), "NOPERM")
	})
	t.Run("seeds", func(t *testing.T) {
		seeds := "?addr=" + nodes[1].Address + "&addr=" + nodes[2].Address
		storesManyKeys(t, open(t, nodes[0].URL+seeds))
		storesManyKeys(t, open(t, nodes[0].URL+"/0?max_redirects=5"))

		down := testserver.Redis(t)
		down.Crash()
		storesManyKeys(t, open(t, down.URL+seeds+"&dialer_retries=1"))
		refused(t, down.URL+"?dialer_retries=1&addr="+down.Address, "connection refused")

		refused(t, strings.Replace(nodes[0].URL, "@", "x@", 1)+seeds, "WRONGPASS")
		refused(t, nodes[0].URL+"?addr="+testserver.Password, "the URL is invalid")
		refused(t, nodes[0].URL+"/1"+seeds, "only database 0")
		for _, option := range []string{"read_only", "route_by_latency", "route_randomly"} {
			refused(t, nodes[0].URL+seeds+"&"+option+"=true", option)
		}
	})
	t.Run("deadlines", func(t *testing.T) {
		b := open(t, nodes[0].URL+"?read_timeout=200ms")
		storesManyKeys(t, b)
		for _, node := range nodes {
			pause(t, node)
		}
		deadlinetest.Stalled(t, b)
	})
}

// pause stops a server from answering for the rest of the test.
func pause(t *testing.T, server *testserver.Server) {
	send(t, server, "client", "pause", time.Hour.Milliseconds())
}

func TestDeadlines(t *testing.T) {
	server := testserver.Redis(t)
	opened := open(t, server.URL+"?read_timeout=200ms&max_retries=-1")
	client := goredis.NewClient(&goredis.Options{
		Addr:        server.Address,
		Password:    testserver.Password,
		ReadTimeout: 20 * time.Millisecond,
		MaxRetries:  -1,
	})
	defer client.Close()
	pause(t, server)

	t.Run("open", func(t *testing.T) { deadlinetest.Stalled(t, opened) })
	t.Run("own client", func(t *testing.T) { deadlinetest.Stalled(t, redis.New(client)) })
	t.Run("the client's own timeout", func(t *testing.T) {
		assert.ErrorIs(t, redis.New(client).Delete(t.Context(), "c"), context.DeadlineExceeded)
	})
	t.Run("while opening", func(t *testing.T) {
		for _, options := range []string{"?max_retries=-1", "?addr=" + server.Address} {
			ctx, cancel := context.WithTimeout(t.Context(), 10*time.Millisecond)
			_, err := redis.Open(ctx, server.URL+options)
			cancel()
			assert.ErrorIs(t, err, context.DeadlineExceeded)
		}
	})
}

func TestAServerThatQuotesThePassword(t *testing.T) {
	server := testserver.Redis(t, "--rename-command", "auth", "", "--rename-command", "hello", "")
	refused(t, server.URL, "unknown command")
	refused(t, server.URL+"?addr="+server.Address, "unknown command")
}
