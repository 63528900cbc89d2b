package main

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/internal/cli"
	"github.com/dstgen/dstgen/internal/testutil/testserver"
	"github.com/dstgen/dstgen/runtime/store"
	"github.com/dstgen/dstgen/runtime/store/sqlite"
)

const fridayLine = `{"id":"c","message_id":"m1",` +
	`"user":[{"act":"inform","slot":"hotel-day","value":"friday","conf":0.7}]}` + "\n"

func TestARepeatedMessageAppliesOnce(t *testing.T) {
	const state = `{"id":"c","turn":1,"slots":{"hotel-day":{"status":"set","value":"friday","conf":0.7,"turn":1}},` +
		`"requested":[],"needs_confirm":[]`
	const applied, repeated = state + "}\n", state + `,"repeated":true}` + "\n"
	stored := []string{"--store", "sqlite:" + filepath.Join(t.TempDir(), "bot.db")}
	for _, run := range []struct {
		flags []string
		want  string
	}{{nil, applied + repeated}, {stored, applied + repeated}, {stored, repeated + repeated}} {
		args := append([]string{"track", "--schema", travelSchema}, run.flags...)
		out, stderr, code := dst(fridayLine+fridayLine, args...)
		assert.Equal(t, cli.ExitOK, code, stderr)
		assert.Equal(t, run.want, out)
	}
}

func TestTrackForgetsAnExpiredConversation(t *testing.T) {
	url := "sqlite:" + filepath.Join(t.TempDir(), "bot.db")
	for range 2 {
		out, _, _ := dst(`{"id":"c","user":[]}`, "track", "--schema", travelSchema, "--store", url, "--expiry", "1ms")
		assert.Contains(t, out, `"turn":1`)
		time.Sleep(10 * time.Millisecond)
	}
}

func TestTrackWarnsOfAMisfit(t *testing.T) {
	dir := t.TempDir()
	url := "sqlite:" + filepath.Join(dir, "bot.db")
	other := filepath.Join(dir, "other.yaml")
	const onlyMonday = "{service_name: hotel, slots: [{name: day, possible_values: [monday]}]}"
	require.NoError(t, os.WriteFile(other, []byte(onlyMonday), 0o600))
	dst(fridayLine, "track", "--schema", travelSchema, "--store", url)
	out, stderr, code := dst(`{"id":"c","user":[]}`, "track", "--schema", other, "--store", url)
	assert.Equal(t, cli.ExitOK, code)
	assert.Contains(t, out, `"turn":2,"slots":{}`)
	assert.Contains(t, stderr, `hotel-day: can't read "friday"`)
	out, _, _ = dst(`{"id":"c","user":[]}`, "track", "--schema", travelSchema, "--store", url)
	assert.Contains(t, out, `"value":"friday"`)
}

func TestWrongStoreFlags(t *testing.T) {
	for _, flag := range []string{"--store=", "--store=bot.db", "--store=mysql://bot:hush@", "--expiry=-1s"} {
		_, stderr, code := dst("", "track", "--schema", travelSchema, flag)
		assert.Equal(t, cli.ExitUsage, code, flag)
		assert.NotContains(t, stderr, "hush")
	}
}

// However a driver splits these URLs, their host is the test's own server.
func TestPasswordsStayOutOfErrors(t *testing.T) {
	servers := map[string]*testserver.Server{"postgres": testserver.Postgres(t), "redis": testserver.Redis(t)}
	for scheme, server := range servers {
		check := func(rest string) {
			url := scheme + "://" + strings.ReplaceAll(rest, "HOST", server.Address)
			out, stderr, code := dst(fridayLine, "track", "--schema", travelSchema, "--store", url)
			assert.Equal(t, cli.ExitFinding, code, url)
			assert.Contains(t, stderr, scheme+": ", url)
			assert.NotContains(t, out+stderr, "hush", url)
		}
		for _, rest := range []string{
			"bot:hush@HOST", "bot:hush%zz@HOST", "bot:hush hush@HOST", "bot:hush@HOST/a/b?what=1",
			"bot@HOST?password=hush", "bot@HOST?password=hush&connect_timeout=x",
			"HOST/hush@HOST", "HOST/hush?a=b@HOST", "HOST#hush@HOST", "bot:a@HOST/hush?a=b@HOST",
		} {
			check(rest)
		}
		server.Crash()
		check("bot:hush@HOST")
	}
}

func TestAStoreFailureIsNoBadLine(t *testing.T) {
	path := filepath.Join(t.TempDir(), "bot.db")
	backend, err := sqlite.Open(t.Context(), path)
	require.NoError(t, err)
	_, err = backend.Put(t.Context(), store.Write{Key: "c", Data: []byte("corrupt"), New: 1})
	require.NoError(t, errors.Join(err, backend.Close()))

	const line = `{"id":"c","user":[]}` + "\n"
	for input, want := range map[string]string{
		line:                 "dst track: lines that the store failed on: 1;",
		line + line + "{}\n": "dst track: bad lines: 1; lines that the store failed on: 2;",
	} {
		_, stderr, code := dst(input, "track", "--schema", travelSchema, "--store", "sqlite:"+path)
		assert.Equal(t, cli.ExitFinding, code)
		assert.Contains(t, stderr, want)
	}
}
