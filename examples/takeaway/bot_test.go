package main

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/bot"
	"github.com/dstgen/dstgen/runtime/store/memory"
)

func TestAnOrder(t *testing.T) {
	k := newKitchen()
	b, err := newBot(new(memory.Backend), k)
	require.NoError(t, err)
	for _, turn := range [][2]string{
		{"two large pizzas with ham, and a pizza with mushrooms", "What size for the second pizza: small, medium or large?"},
		{"small", "Is that for delivery or collection?"},
		{"delivered between 7 and 7:30pm", "Sorry, the kitchen is full then. How about 6:15 pm to 6:45 pm or 8:15 pm to 8:45 pm?"},
		{"8:15 pm to 8:45 pm", "What name is it for?"},
		{"Nora Quill", "What is your phone number?"},
		{"07700 900461", "Where shall we deliver?"},
		{"12 Mill Road", "Please tell me the postcode."},
		{"cb1 2ab", "Please check: method: delivery; name: Nora Quill; phone number: 07700900461; address: 12 Mill Road; " +
			"postcode: CB1 2AB; time: 8:15 pm to 8:45 pm. Shall I order 2 large pizzas with ham; 1 small pizza with mushrooms?"},
		{"yes", "Thank you, Nora Quill. Your order is number 1. Anything else?"},
	} {
		response, err := b.Receive(t.Context(), bot.Message{Conversation: "nora", Text: turn[0]})
		require.NoError(t, err)
		require.Equal(t, turn[1], strings.Join(response.Replies, " "), turn[0])
	}
	assert.Len(t, k.numbers, 1)
}
