// Package cli runs the subcommands of dstgen and dst.
package cli

import (
	"errors"
	"flag"
	"fmt"
	"io"
	"runtime/debug"
	"slices"
	"strings"
	"unicode"

	"github.com/dstgen/dstgen/internal/schema/load"
	"github.com/dstgen/dstgen/internal/text/spelling"
)

// The exit codes.
const (
	ExitOK      = 0
	ExitFinding = 1 // There is a finding, or the input is bad.
	ExitUsage   = 2 // The call is wrong.
)

// Streams are a command's standard input, output and error.
type Streams struct {
	In       io.Reader
	Out, Err io.Writer
}

// A Program is a set of commands.
type Program struct {
	Name, Summary string
	Commands      []Command
}

// A Command is one subcommand.
type Command struct {
	Name, Summary string
	Arguments     string // It shows what follows the flags, and is "" if nothing may.
	Example       string

	// Flags declares the flags and returns the function that runs the command.
	Flags func(*flag.FlagSet) Action
}

// An Action runs a command on the arguments that aren't flags.
type Action func(streams Streams, args []string) error

// A UsageError is a wrong call, as opposed to bad input.
type UsageError string

func (e UsageError) Error() string { return string(e) }

// Run runs the command that args name, and returns the exit code.
func (p Program) Run(args []string, streams Streams) int {
	if len(args) == 0 {
		p.help(streams.Err)
		return ExitUsage
	}
	var names []string
	for _, command := range p.Commands {
		if command.Name == args[0] {
			return p.run(command, args[1:], streams)
		}
		names = append(names, command.Name)
	}
	switch strings.TrimLeft(args[0], "-") {
	case "help", "h":
		if len(args) > 1 {
			return p.Run([]string{args[1], "--help"}, streams)
		}
		p.help(streams.Out)
	case "version":
		fmt.Fprintln(streams.Out, p.Name, version())
	default:
		fmt.Fprintf(streams.Err, "%s: unknown command %s: %s\n",
			p.Name, spelling.Quote(args[0]), spelling.Advice(args[0], names))
		return ExitUsage
	}
	return ExitOK
}

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}

func (p Program) help(w io.Writer) {
	fmt.Fprintf(w, "%s %s\n\nCommands:\n", p.Name, p.Summary)
	for _, command := range p.Commands {
		fmt.Fprintf(w, "  %-11s %s\n", command.Name, command.Summary)
	}
	fmt.Fprintf(w, "\nRun \"%s COMMAND --help\" for a command's flags and an example.\n", p.Name)
}

func (p Program) run(command Command, args []string, streams Streams) int {
	name := p.Name + " " + command.Name
	flags := flag.NewFlagSet(name, flag.ContinueOnError)
	flags.SetOutput(io.Discard)
	action := command.Flags(flags)

	rest, err := parse(flags, args)
	switch {
	case errors.Is(err, flag.ErrHelp):
		command.help(streams.Out, flags)
		return ExitOK
	case err != nil:
		err = UsageError(err.Error())
	case len(rest) > 0 && command.Arguments == "":
		err = UsageError("unexpected argument " + spelling.Quote(rest[0]))
	default:
		err = action(streams, rest)
	}

	if err == nil {
		return ExitOK
	}
	if faults, ok := errors.AsType[load.Faults](err); ok {
		fmt.Fprintln(streams.Err, Printable(faults.Error())) // Editors want the position first.
		return ExitFinding
	}
	fmt.Fprintf(streams.Err, "%s: %s\n", name, Printable(err.Error()))
	if _, ok := errors.AsType[UsageError](err); ok {
		fmt.Fprintf(streams.Err, "Run \"%s --help\" for usage.\n", name)
		return ExitUsage
	}
	return ExitFinding
}

// parse lets flags follow arguments, up to a "--".
func parse(flags *flag.FlagSet, args []string) (rest []string, err error) {
	var literal []string
	if i := slices.Index(args, "--"); i >= 0 {
		args, literal = args[:i], args[i+1:]
	}
	for {
		err := flags.Parse(args)
		if err != nil || flags.NArg() == 0 {
			return append(rest, literal...), err
		}
		rest, args = append(rest, flags.Arg(0)), flags.Args()[1:]
	}
}

func (c Command) help(w io.Writer, flags *flag.FlagSet) {
	synopsis := strings.TrimSpace(flags.Name() + " [flags] " + c.Arguments)
	fmt.Fprintf(w, "%s.\n\nUsage:\n  %s\n\nFlags:\n", c.Summary, synopsis)
	flags.VisitAll(func(f *flag.Flag) {
		value, usage := flag.UnquoteUsage(f)
		fmt.Fprintf(w, "  %-22s %s\n", "--"+f.Name+" "+value, usage)
	})
	fmt.Fprintf(w, "  %-22s print this text\n\nExample:\n  %s\n", "--help", c.Example)
}

// Printable replaces the characters that would command a terminal.
func Printable(text string) string {
	return strings.Map(func(r rune) rune {
		isCommand := unicode.IsControl(r) && r != '\n'
		if isCommand || unicode.Is(unicode.Bidi_Control, r) {
			return unicode.ReplacementChar
		}
		return r
	}, text)
}
