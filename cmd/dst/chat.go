package main

import (
	"bytes"
	"cmp"
	"context"
	"flag"
	"fmt"
	"io"
	"strings"
	"time"

	"golang.org/x/text/language"

	"github.com/dstgen/dstgen/bot"
	"github.com/dstgen/dstgen/bot/reply"
	"github.com/dstgen/dstgen/generated/travel"
	"github.com/dstgen/dstgen/internal/cli"
	"github.com/dstgen/dstgen/internal/text/textfile"
	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

var chatCommand = cli.Command{
	Name:    "chat",
	Summary: "Talk to a schema in the terminal, or to the built-in travel one",
	Example: "dst chat --schema schema.yaml --store sqlite:chat.db --id ann",
	Flags: func(flags *flag.FlagSet) cli.Action {
		files, stores := cli.NewSchemaFlags(flags), newStoreFlags(flags)
		var frontEnd frontEndFlags
		frontEnd.declare(flags)
		c := new(chat)
		c.now = nowFlag(flags, "the `TIME` of speaking, in RFC 3339, if not the present")
		declareLanguage(flags, &c.language)
		flags.StringVar(&c.id, "id", defaultChatID, "the `ID` of the conversation in the store")
		return func(streams cli.Streams, _ []string) (err error) {
			schema := travel.Schema()
			if len(files.Schemas)+len(files.Overlays) > 0 {
				schema, err = files.Runtime()
				if err != nil {
					return err
				}
			}
			var options bot.Options
			options.FrontEnd, err = frontEnd.open(schema)
			if err != nil {
				return err
			}
			backend, err := stores.open()
			if err != nil {
				return err
			}
			defer backend.Close()
			c.bot, err = newBot(stores.store(schema, backend, streams.Err), options, c.pretendToCall)
			if err != nil {
				return err
			}
			c.patience = storeTimeout + frontEnd.model.patience()
			c.id = cmp.Or(c.id, defaultChatID)
			c.screen = screen{out: streams.Out, isTerminal: isTerminal(streams.Out)}
			return c.run(streams)
		}
	},
}

const defaultChatID = "chat"

type chat struct {
	bot      *bot.Bot[runtime.State]
	id       string
	now      func() time.Time
	language language.Tag
	patience time.Duration // It is for one line.
	screen
}

// pretendToCall succeeds, since there is no service behind the chat.
func (c *chat) pretendToCall(_ context.Context, made *call) (bot.Outcome, error) {
	if err := refuseRealCall(made); err != nil {
		return bot.Outcome{}, err
	}
	if made.Intent.In(c.language).Prompts.Success != "" {
		return bot.Outcome{}, nil
	}
	words, err := reply.New(made.Dynamic(), c.options())
	if err != nil {
		return bot.Outcome{}, err
	}
	return bot.Succeeded(words.Step(runtime.Step{Kind: runtime.StepCall, Intent: made.Intent})), nil
}

const chatHelp = "Type /state or /history to look inside, /reset to start again, or /quit."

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
	ctx, cancel := context.WithTimeout(context.Background(), c.patience)
	defer cancel()
	switch command := strings.ToLower(text); {
	case text == "":
	case command == "/reset":
		if err := c.bot.Delete(ctx, c.id); err != nil {
			return err
		}
		return c.ask(runtime.NewState(c.bot.Schema()))
	case command == "/state":
		conversation, err := c.bot.Load(ctx, c.id)
		if err != nil {
			return err
		}
		c.note("state: %s", conversation.State)
	case command == "/history":
		conversation, err := c.bot.Load(ctx, c.id)
		if err != nil {
			return err
		}
		var lines strings.Builder
		err = conversation.Export(&lines)
		fmt.Fprint(c.out, cli.Printable(lines.String()))
		return err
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
	conversation, err := c.bot.Load(ctx, c.id)
	if err != nil {
		return err
	}
	c.note(chatHelp)
	if conversation.State.Turn() > 0 {
		c.note("resuming at %s", conversation.State)
	}
	return c.ask(*conversation.State)
}

func (c *chat) options() normalizers.Options {
	return normalizers.Options{Now: c.now(), Language: c.language}
}

func (c *chat) ask(state runtime.State) error {
	words, err := reply.New(state, c.options())
	if err != nil {
		return err
	}
	c.say(words.Question())
	return nil
}

// hear applies the user's turn, and prints what it changed and the bot's replies.
func (c *chat) hear(ctx context.Context, text string) error {
	response, err := c.bot.Receive(ctx, bot.Message{Conversation: c.id, Text: text, Options: c.options()})
	if err != nil {
		return err
	}
	for _, rejection := range response.Understood.Rejected {
		c.note("rejected: %s", rejection)
	}
	for _, change := range response.Changes {
		c.note("%s", change)
	}
	c.note("state: %s", response.Updated)
	for _, made := range response.Calls {
		c.note("a real bot would call %s here", made.Intent)
	}
	for _, line := range response.Replies {
		c.say(line)
	}
	return nil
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
