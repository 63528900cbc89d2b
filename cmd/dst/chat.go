package main

import (
	"bytes"
	"context"
	"flag"
	"fmt"
	"io"
	"strings"
	"time"

	"github.com/dstgen/dstgen/generated/travel"
	"github.com/dstgen/dstgen/internal/cli"
	"github.com/dstgen/dstgen/internal/text/textfile"
	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
	"github.com/dstgen/dstgen/runtime/store"
)

var chatCommand = cli.Command{
	Name:    "chat",
	Summary: "Talk to a schema in the terminal, or to the built-in travel one",
	Example: "dst chat --schema schema.yaml --store sqlite:chat.db --id ann",
	Flags: func(flags *flag.FlagSet) cli.Action {
		files, stores := cli.NewSchemaFlags(flags), newStoreFlags(flags)
		var frontEnd frontEndFlags
		frontEnd.declare(flags)
		c := &chat{schema: travel.Schema()}
		c.now = nowFlag(flags, "the `TIME` of speaking, in RFC 3339, if not the present")
		flags.StringVar(&c.id, "id", "chat", "the `ID` of the conversation in the store")
		return func(streams cli.Streams, _ []string) (err error) {
			if len(files.Schemas)+len(files.Overlays) > 0 {
				c.schema, err = files.Runtime()
				if err != nil {
					return err
				}
			}
			c.frontEnd, err = frontEnd.open(c.schema)
			if err != nil {
				return err
			}
			backend, err := stores.open()
			if err != nil {
				return err
			}
			defer backend.Close()
			c.conversations = stores.store(c.schema, backend, streams.Err)
			c.screen = screen{out: streams.Out, isTerminal: isTerminal(streams.Out)}
			return c.run(streams)
		}
	},
}

type chat struct {
	schema        *runtime.Schema
	frontEnd      nlu.FrontEnd
	conversations *store.Store[runtime.State]
	id            string
	now           func() time.Time
	last          response // The bot says it again if it is asked to.
	screen
}

const chatHelp = "Type /state to see the state, /reset to start again, or /quit."

func (c *chat) run(streams cli.Streams) error {
	if err := c.greet(); err != nil {
		return err
	}
	c.prompt()
	for line, err := range textfile.Lines(textfile.UTF8(streams.In)) {
		if err != nil {
			fmt.Fprintln(c.out)
			return err
		}
		text := string(line.Text)
		if line.TooLong {
			text = "…"
		}
		if !isTerminal(streams.In) { // A terminal has already shown the line.
			fmt.Fprintln(c.out, cli.Printable(text))
		}
		if strings.EqualFold(text, "/quit") {
			return nil
		}
		if err := checkUtterance(line); err != nil {
			c.note("that wasn't read: %v", err)
		} else if err := c.handle(text); err != nil {
			c.note("that wasn't stored, so try again: %v", err)
		}
		c.prompt()
	}
	fmt.Fprintln(c.out)
	return nil
}

func checkUtterance(line textfile.Line) error {
	switch {
	case !line.TooLong && !textfile.IsText(line.Text): // A long line may be cut inside a character.
		return fmt.Errorf("the line %w", textfile.ErrEncoding)
	case bytes.ContainsRune(line.Text, '\r'):
		return textfile.ErrCR
	case line.TooLong || len(line.Text) > nlu.MaxTextLength:
		return nlu.ErrTooLong
	}
	return nil
}

// handle runs a command, or else takes the text as the user's turn.
func (c *chat) handle(text string) error {
	ctx, cancel := context.WithTimeout(context.Background(), storeTimeout)
	defer cancel()
	switch command := strings.ToLower(text); {
	case text == "":
	case command == "/reset":
		if err := c.conversations.Delete(ctx, c.id); err != nil {
			return err
		}
		c.answer(response{question: offerOfHelp(c.schema)})
	case command == "/state":
		state, err := c.conversations.Load(ctx, c.id)
		if err != nil {
			return err
		}
		c.note("state: %s", state)
	case text[0] == '/':
		c.note(chatHelp)
	default:
		return c.hear(ctx, text)
	}
	return nil
}

// greet takes up a stored conversation where it stopped.
func (c *chat) greet() error {
	ctx, cancel := context.WithTimeout(context.Background(), storeTimeout)
	defer cancel()
	state, err := c.conversations.Load(ctx, c.id)
	if err != nil {
		return err
	}
	c.note(chatHelp)
	if state.Turn() > 0 {
		c.note("resuming at %s", state)
	}
	c.answer(response{question: openQuestion(*state)})
	return nil
}

// hear applies the user's turn, and prints what it changed and the bot's replies.
func (c *chat) hear(ctx context.Context, text string) error {
	var (
		result  nlu.Result
		changes runtime.Changes
		heard   string // the state before the bot's replies change it
		answer  response
	)
	_, _, err := c.conversations.Update(ctx, c.id, "", func(state *runtime.State) (err error) {
		in := nlu.Input{Text: text, State: *state, Options: normalizers.Options{Now: c.now()}}
		result, err = c.frontEnd.Understand(ctx, in)
		if err != nil {
			return err
		}
		before := agendaOf(*state)
		changes, err = state.UpdateWithChanges(result.Hypotheses...)
		if err != nil {
			return err
		}
		heard = state.String()
		answer, err = (&responder{state: *state, heard: result, changes: changes, agenda: before, last: c.last}).respond()
		return err
	})
	if err != nil {
		return err
	}
	for _, rejection := range result.Rejected {
		c.note("rejected: %s", rejection)
	}
	for _, change := range changes {
		c.note("%s", change)
	}
	c.note("state: %s", heard)
	c.answer(answer)
	return nil
}

func (c *chat) answer(r response) {
	c.last = r
	for _, line := range r.lines() {
		c.say(line)
	}
}

// A screen prints text that may be a user's or a schema's.
type screen struct {
	out        io.Writer
	isTerminal bool
}

func (s screen) prompt()         { fmt.Fprint(s.out, "you> ") }
func (s screen) say(text string) { fmt.Fprintln(s.out, "bot>", cli.Printable(text)) }

func (s screen) note(format string, args ...any) {
	text := cli.Printable(fmt.Sprintf(format, args...))
	if s.isTerminal {
		const faint, normal = "\x1b[2m", "\x1b[0m"
		text = faint + text + normal
	}
	fmt.Fprintln(s.out, "    ", text)
}
