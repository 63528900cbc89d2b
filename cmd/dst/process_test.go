package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"testing"

	"github.com/stretchr/testify/require"
)

// TestMain lets a test run this binary as dst, with the race detector if it is on.
func TestMain(m *testing.M) {
	if os.Getenv("DST_TEST_MAIN") != "" {
		main()
	}
	m.Run()
}

// A process is a running dst track.
type process struct {
	cmd *exec.Cmd
	in  io.WriteCloser
	out *bufio.Reader
}

func command(tb testing.TB, args ...string) *exec.Cmd {
	self, err := os.Executable()
	require.NoError(tb, err)
	cmd := exec.CommandContext(tb.Context(), self, args...)
	cmd.Env = append(os.Environ(), "DST_TEST_MAIN=1", "GORACE=halt_on_error=1")
	return cmd
}

func startTrack(t *testing.T, url string) *process {
	cmd := command(t, "track", "--schema", travelSchema, "--store", url)
	cmd.Stderr = os.Stderr
	in, err := cmd.StdinPipe()
	require.NoError(t, err)
	p := &process{cmd: cmd, in: in}
	out, err := p.cmd.StdoutPipe()
	require.NoError(t, err)
	p.out = bufio.NewReader(out)
	require.NoError(t, p.cmd.Start())
	t.Cleanup(func() { _ = p.cmd.Wait() })
	return p
}

type trackAnswer struct {
	Turn     int
	Repeated bool
	Error    string
}

// send plays one turn. It returns an error if the process died before answering.
func (p *process) send(id string, message int) (r trackAnswer, err error) {
	const line = `{"id":%q,"message_id":"m%d","user":[{"act":"inform","slot":"hotel-name","value":"Inn %[2]d"}]}`
	if _, err := fmt.Fprintf(p.in, line+"\n", id, message); err != nil {
		return r, err
	}
	answer, err := p.out.ReadBytes('\n')
	if err != nil {
		return r, err
	}
	err = json.Unmarshal(answer, &r)
	return r, err
}
