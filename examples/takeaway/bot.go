package main

import (
	"context"
	"fmt"

	"github.com/dstgen/dstgen/bot"
	"github.com/dstgen/dstgen/generated/takeaway"
	"github.com/dstgen/dstgen/generated/takeaway/catering"
	"github.com/dstgen/dstgen/generated/takeaway/shop"
	"github.com/dstgen/dstgen/nlu/lexical"
	"github.com/dstgen/dstgen/runtime/store"
)

type (
	conversation = bot.Conversation[takeaway.State]
	call         = bot.Call[takeaway.State]
)

func newBot(backend store.Backend, k *kitchen) (*bot.Bot[takeaway.State], error) {
	frontEnd, err := lexical.New(takeaway.Schema(), lexical.Options{Talk: true})
	if err != nil {
		return nil, err
	}
	return bot.New(store.New[takeaway.State](backend, store.Options{}), bot.Options{FrontEnd: frontEnd},
		bot.Check(shop.Window, k.checkWindow),
		bot.Handle(takeaway.Intents.Shop.Order, k.order),
		bot.Handle(takeaway.Intents.Catering.RequestQuote, requestQuote),
	)
}

func (k *kitchen) checkWindow(_ context.Context, _ *conversation, wanted window) (*bot.Rejection[window], error) {
	if k.canCookWithin(wanted) {
		return nil, nil
	}
	return &bot.Rejection[window]{Reason: "Sorry, the kitchen is full then.", Alternatives: aroundTheRush}, nil
}

func (k *kitchen) order(_ context.Context, c *call, order shop.OrderArgs) (bot.Outcome, error) {
	return bot.Succeeded(fmt.Sprintf("Thank you, %s. Your order is number %d.", order.Name, k.place(c.Key, order))), nil
}

func requestQuote(_ context.Context, _ *call, quote catering.RequestQuoteArgs) (bot.Outcome, error) {
	return bot.Succeeded("We will send a quote to " + quote.Email + "."), nil
}
