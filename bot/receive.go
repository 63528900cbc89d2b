package bot

import (
	"cmp"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"time"

	"github.com/dstgen/dstgen/bot/internal/wording"
	"github.com/dstgen/dstgen/internal/backoff"
	"github.com/dstgen/dstgen/internal/lang/registry"
	"github.com/dstgen/dstgen/nlu"
)

// Receive takes a message, and returns the replies once they are stored.
//
// It first waits for any call of the conversation that is under way, and makes again one that a crash
// has cut short. Once it has begun a call, it sees that through even if ctx ends.
//
// After an error the message may or may not have been taken. Unless the error has [ErrMessage], send it again with the same ID.
func (b *Bot[S]) Receive(ctx context.Context, m Message) (response *Response[S], err error) {
	ctx, end := b.options.Trace.Message(ctx)
	defer func() { end(response.summary(), err) }()

	m.FrontEnd = cmp.Or(m.FrontEnd, b.options.FrontEnd)
	if err := m.check(); err != nil {
		return nil, fmt.Errorf("%w: %w", ErrMessage, err)
	}
	if m.Options.Now.IsZero() {
		m.Options.Now = time.Now()
	}
	// A message without an id gets one, so that its own turn is known if the store's answer is lost.
	d := &delivery[S]{bot: b, Message: m, storedID: cmp.Or(m.ID, rand.Text())}
	unlock, err := b.locks.Lock(ctx, m.Conversation, func() { d.lookBeforeWaiting(ctx) })
	if err != nil {
		return nil, about(m.Conversation, err)
	}
	defer unlock()
	for attempt := 0; ; attempt++ {
		response, err := d.try(ctx)
		if !errors.Is(err, errOvertaken) {
			return response, err
		}
		if err := backoff.Wait(ctx, attempt); err != nil {
			return nil, about(m.Conversation, err)
		}
	}
}

func (m *Message) check() error {
	switch {
	case m.Conversation == "":
		return errors.New("it names no conversation")
	case len(m.Text) > nlu.MaxTextLength:
		return nlu.ErrTooLong
	case m.Hypotheses == nil && m.FrontEnd == nil:
		return errors.New("it has no hypotheses, and the bot has no front end to read its text")
	}
	_, err := registry.For(m.Options.Language)
	return err
}

// errOvertaken says that another writer has stored the conversation first.
var errOvertaken = errors.New("another writer came first")

// A delivery is one message, over all the tries that it takes to store it.
type delivery[S any] struct {
	Message
	bot      *Bot[S]
	storedID string
	isStored bool

	asked   *question // It is what the user could have seen when they sent the message.
	reading *reading  // It is the front end's latest.
}

func (d *delivery[S]) lookBeforeWaiting(ctx context.Context) {
	d.asked = &unseenQuestion
	if c, err := d.bot.Load(ctx, d.Conversation); err == nil {
		d.asked = new(questionSeenIn(c))
	}
}

func (d *delivery[S]) try(ctx context.Context) (*Response[S], error) {
	c, err := d.bot.loadSettled(ctx, d.Conversation, func(c *Conversation[S]) {
		if d.asked == nil {
			d.asked = new(questionSeenIn(c))
		}
	})
	if err != nil {
		return nil, err
	}
	c.Now, c.Language = d.Options.Now, d.Options.Language
	switch {
	case c.stored.HasApplied(d.storedID):
		return d.repeat(ctx, c)
	case d.isStored:
		return nil, about(c.ID, ErrDeleted)
	}
	t, err := d.play(ctx, c)
	if err != nil {
		return nil, err
	}
	if err := t.save(ctx, d.storedID); err != nil {
		return nil, err
	}
	d.isStored = true
	return t.makeCalls(ctx)
}

// repeat answers a message that has been taken before.
func (d *delivery[S]) repeat(ctx context.Context, c *Conversation[S]) (*Response[S], error) {
	entry := c.journal.Find(d.storedID)
	replies, err := entry.Replies()
	if err != nil {
		return nil, about(c.ID, err)
	}
	r := &Response[S]{Conversation: c.ID, Replies: replies.All(), State: c.State, Updated: c.Dynamic().Clone(), Repeated: true}
	if entry == nil {
		return r, nil
	}
	record, err := entry.Turn()
	if err != nil {
		return nil, about(c.ID, err)
	}
	r.Calls = callRecords(record.Calls)
	if entry != c.journal.Last() {
		return r, nil
	}
	if replies.Question != "" {
		r.Suggestions = wording.New(c.Dynamic(), c.Now, c.Language).Suggestions()
	}
	if c.journal.IsUntold {
		c.journal.IsUntold = false
		_, _ = d.bot.save(ctx, c, "") // If this fails, the user is told twice.
	}
	return r, nil
}
