package load_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestFormerNamesReachTheRuntime(t *testing.T) {
	source, err := loadText("s.yaml", `
- service_name: hotel
  former_names: [inn]
  slots:
    - {name: area, former_names: [zone], possible_values: [centre, north], former_values: {centre: [center]}}
  intents:
    - {name: Book, former_names: [Reserve]}
- service_name: taxi # another scope, so the same names are free
  slots: [{name: to, former_names: [zone, area]}]
  intents: [{name: Call, former_names: [Reserve, Book]}]`, `
services:
  hotel:
    former_names: [lodging]
    slots: {area: {former_names: [hotel-part], former_values: {centre: [middle], north: [top]}}}
    intents: {Book: {former_names: [Hold]}}`)
	require.NoError(t, err)
	schema, err := source.Runtime()
	require.NoError(t, err)
	hotel := schema.Services()[0]
	assert.Equal(t, []string{"inn", "lodging"}, hotel.FormerNames)
	assert.Equal(t, []string{"zone", "hotel-part"}, hotel.Slots[0].FormerNames)
	assert.Equal(t, map[string]string{"center": "centre", "middle": "centre", "top": "north"},
		hotel.Slots[0].FormerValues)
	assert.Equal(t, []string{"Reserve", "Hold"}, hotel.Intents[0].FormerNames)
}
