package testserver

import (
	"net"
	"strings"
	"testing"

	"github.com/redis/go-redis/v9"
	"github.com/stretchr/testify/require"
)

// RedisCluster starts three primaries that share the hash slots evenly.
func RedisCluster(tb testing.TB) []*Server {
	const nodes = 3
	const slots = 16384 // Every Redis cluster has this many hash slots.
	var servers []*Server
	var clients []*redis.Client
	for i := range nodes {
		bus := freePort(tb) // The default, 10000 above the server's own port, may be out of range.
		s := Redis(tb, "--cluster-enabled", "yes", "--cluster-port", bus)
		client := redis.NewClient(&redis.Options{Addr: s.Address, Password: Password})
		defer client.Close()
		require.NoError(tb, client.Do(tb.Context(), "cluster", "set-config-epoch", i+1).Err())
		require.NoError(tb, client.ClusterAddSlotsRange(tb.Context(), i*slots/nodes, (i+1)*slots/nodes-1).Err())
		host, port, _ := net.SplitHostPort(s.Address)
		for _, earlier := range clients {
			require.NoError(tb, earlier.Do(tb.Context(), "cluster", "meet", host, port, bus).Err())
		}
		servers = append(servers, s)
		clients = append(clients, client)
	}
	for _, client := range clients {
		require.Eventually(tb, func() bool {
			return strings.Contains(client.ClusterInfo(tb.Context()).Val(), "cluster_state:ok")
		}, startTimeout, pollInterval, "the cluster didn't form")
	}
	return servers
}
