package redis

import (
	"context"
	"errors"
	"fmt"
	neturl "net/url"
	"slices"
	"strings"

	"github.com/redis/go-redis/v9"

	"github.com/dstgen/dstgen/runtime/store/internal/dburl"
)

// Open connects to a server, or to a cluster through any of its nodes, by a URL
// such as redis://:password@host:6379. Each ?addr=host:port names another node
// to try. No error holds the password.
func Open(ctx context.Context, url string) (*Backend, error) {
	client, err := connect(ctx, url)
	if err != nil {
		return nil, fmt.Errorf("redis: %w", explain(ctx, withoutArguments(err)))
	}
	return &Backend{client: client, owned: true}, nil
}

// withoutArguments cuts short the error of a server that has no AUTH command, which quotes the password.
func withoutArguments(err error) error {
	if before, _, quotes := strings.Cut(err.Error(), ", with args beginning with"); quotes {
		return errors.New(before)
	}
	return err
}

func connect(ctx context.Context, url string) (redis.UniversalClient, error) {
	options, err := dburl.Parse(url, redis.ParseURL)
	if err != nil {
		return connectToCluster(ctx, url) // Only a cluster's URL takes addr and some other options.
	}
	options.ContextTimeoutEnabled = true
	client := redis.NewClient(options)
	clustered, err := isClusterNode(ctx, client)
	if err == nil && !clustered {
		return client, nil
	}
	_ = client.Close()
	if err != nil {
		return nil, err
	}
	return connectToCluster(ctx, url)
}

// isClusterNode asks in two ways, since an ACL may forbid INFO and a server before
// Redis 6.2 has no plain HELLO. A server that refuses both is taken to be single.
func isClusterNode(ctx context.Context, client *redis.Client) (bool, error) {
	if err := client.Ping(ctx).Err(); err != nil {
		return false, err
	}
	hello, err := client.Do(ctx, "hello").Result()
	if isUnanswered(err) {
		return false, err
	}
	if modeOf(hello) == "cluster" {
		return true, nil
	}
	info, err := client.Info(ctx, "cluster").Result()
	if isUnanswered(err) {
		return false, err
	}
	return strings.Contains(info, "cluster_enabled:1"), nil
}

// isUnanswered tells a failure to reach the server from the server's refusal.
func isUnanswered(err error) bool {
	_, refused := errors.AsType[redis.Error](err)
	return err != nil && !refused
}

// modeOf reads the reply to HELLO, which is a map in version 3 of the protocol and a list of pairs in version 2.
func modeOf(hello any) any {
	switch reply := hello.(type) {
	case map[any]any:
		return reply["mode"]
	case []any:
		for pair := range slices.Chunk(reply, 2) {
			if len(pair) == 2 && pair[0] == "mode" {
				return pair[1]
			}
		}
	}
	return nil
}

func connectToCluster(ctx context.Context, url string) (redis.UniversalClient, error) {
	options, err := dburl.Parse(url, redis.ParseClusterURL)
	switch {
	case err != nil:
		return nil, err
	case options.ReadOnly || options.RouteByLatency || options.RouteRandomly:
		return nil, errors.New("a replica may lack the latest turn: leave out read_only, route_by_latency and route_randomly")
	case namesAnotherDatabase(url):
		return nil, errors.New("a cluster has only database 0: leave out the URL's path")
	}
	options.ContextTimeoutEnabled = true
	client := redis.NewClusterClient(options)
	// This makes the client find the nodes now. A ping would fail while any one of them is down.
	if err := client.ForEachMaster(ctx, func(context.Context, *redis.Client) error { return nil }); err != nil {
		_ = client.Close()
		return nil, fmt.Errorf("listing the cluster's nodes: %w", err)
	}
	return client, nil
}

// namesAnotherDatabase looks at the URL's path, which the cluster's client ignores.
func namesAnotherDatabase(url string) bool {
	parsed, err := neturl.Parse(url)
	return err == nil && strings.Trim(parsed.Path, "/0") != ""
}
