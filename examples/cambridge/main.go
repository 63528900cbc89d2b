// Cambridge is a tourist desk for MultiWOZ's domains. Each turn sees only the
// user's utterance and the state. README.md says how to run it.
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"os"
)

const usage = `Usage:
  cambridge chat --db DIR [--store FILE] [--id ID]
  cambridge predict --db DIR DIALOGUES

DIR is MultiWOZ's db folder, and DIALOGUES a MultiWOZ 2.1 file, which may be gzipped`

var errUsage = errors.New(usage) //nolint:staticcheck // printed on its own

func main() {
	switch err := run(context.Background(), os.Args[1:], os.Stdin, os.Stdout); {
	case errors.Is(err, flag.ErrHelp):
		fmt.Println(usage)
	case errors.Is(err, errUsage):
		fmt.Fprintln(os.Stderr, err)
		os.Exit(2)
	case err != nil:
		fmt.Fprintln(os.Stderr, "cambridge:", printable(err.Error()))
		os.Exit(1)
	}
}

func run(ctx context.Context, args []string, in io.Reader, out io.Writer) error {
	flags := flag.NewFlagSet("cambridge", flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	dir := flags.String("db", "", "")
	file := flags.String("store", "cambridge.db", "")
	id := flags.String("id", "chat", "")
	var words []string
	for len(args) > 0 { // Parse stops at each word, but flags may follow it.
		if err := flags.Parse(args); err != nil {
			return fmt.Errorf("%w\n%w", err, errUsage)
		}
		args = flags.Args()
		if len(args) > 0 {
			words = append(words, args[0])
			args = args[1:]
		}
	}
	isChat := len(words) == 1 && words[0] == "chat"
	isPredict := len(words) == 2 && words[0] == "predict"
	isCommand := isChat || isPredict
	if !isCommand || *dir == "" {
		return errUsage
	}
	b, err := newBot(*dir)
	if err != nil {
		return err
	}
	if isChat {
		return b.chat(ctx, *file, *id, in, out)
	}
	return b.predict(ctx, words[1], out)
}
